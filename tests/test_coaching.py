from engine.coaching.principles import PRINCIPLES, principles_for
from engine.coaching.reflection import reflection
from engine.coaching.review import review
from engine.conversation.message import Message
from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS
from tests.fakes import play


def test_twelve_principles_cover_every_helpful_and_harmful_skill():
    assert len(PRINCIPLES) == 12
    assert all(principles_for([skill]) for skill in HELPFUL_SKILLS | HARMFUL_SKILLS)


def test_it_quotes_the_best_and_costliest_moments_and_offers_a_better_line(
    make_practice, judge, james
):
    lines = (
        "It sounds like that shook you. Take your time.",
        "You should try yoga.",
        "I'm sorry, you didn't ask for my advice.",
        "Goodbye.",
    )
    practice = make_practice(judge)
    session = practice.play_through(practice.start(james, seed=1), map(Message, lines))
    found, text = review(session), reflection(session)
    assert (found.best.number, found.costliest.number) == (1, 2)
    assert found.costliest.instead == session.cue_before(2).example
    assert found.practise_next.title == "With them, not for them"
    for part in (
        "that shook you",
        "try yoga",
        found.costliest.instead,
        "2 landed, 1 neutral, 1 hurt",
    ):
        assert part in text
    assert "opening \u2192 developing \u2192 closing" in text
    uses = {use.principle.title: (use.kept_in, use.broken_in) for use in found.principles}
    assert uses["Say back what you heard"] == ((1,), ())
    assert uses["With them, not for them"] == ((), (2,))


def test_with_no_miss_the_costliest_moment_is_the_cue_that_was_passed_by(practice, james):
    found = review(play(practice, james, "small_talk", "small_talk", "goodbye"))
    assert (found.best, found.costliest.number) == (None, 1)
    assert found.costliest.signal == james.opening.cue.signal


def test_a_flawless_session_is_given_no_fault(practice, james):
    assert review(play(practice, james, *["reflection"] * 7)).costliest is None


def test_leaving_is_not_called_disengagement(practice, james):
    session = practice.start(james)
    practice.store.leave(session.id)
    assert review(practice.store.get(session.id)).outcome == "You stepped away"
