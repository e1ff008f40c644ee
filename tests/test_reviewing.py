from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.coaching.their_side import their_side
from engine.cohort.agreement import Agreement
from engine.cohort.assignments import Status
from engine.cohort.concerns import Reason, concerns
from engine.conversation.records import Rating
from engine.conversation.skills import Quality, Skill
from engine.errors import InputError
from engine.exports.documents import session_document
from engine.record_book import Selection, ledger_of
from engine.reviewing import Reviewing
from engine.scenarios import builtin
from engine.scoring.rules import QualityJudge
from tests.chat_server import turn_result
from tests.fakes import add_drill, play, tagged

HIT, NEUTRAL, MISS = Quality.HIT, Quality.NEUTRAL, Quality.MISS
GOOD = ("presence", "reflection", "validation", "goodbye")
BAD = ("advice", "judging", "prying")
on_both = pytest.mark.usefixtures("either_database")


def to_hit(coach, session, number):
    coach.reviewing.overrule(session.id, number, HIT, [Skill.REFLECTION], "It fitted.")


@on_both
def test_a_ruling_rescores_and_leaves_the_character_as_it_was(seen_by, coach, james):
    ada = seen_by("Ada")
    session = play(ada.practice, james, "presence", "advice", "reflection", "validation", "goodbye")
    before = session_document(ada.book.evaluation(session.id))
    to_hit(coach, session, 2)
    ruled = ada.book.evaluation(session.id)
    after = session_document(ruled)
    assert all(after["score"][key] > before["score"][key] for key in ("technique", "points", "xp"))
    assert after["score"]["net_karma"] == before["score"]["net_karma"] + 2.5
    turn = after["turns"][1]
    assert (turn["quality"], turn["judge_quality"], turn["decided_by"]) == ("hit", "miss", "coach")
    for key in ("reply", "trust", "openness", "rapport", "mood"):
        assert [t[key] for t in after["turns"]] == [t[key] for t in before["turns"]]
    assert (after["closing"], after["end_reason"]) == (before["closing"], before["end_reason"])
    thoughts = [[b.reaction for b in their_side(s).beats] for s in (session, ruled.session)]
    assert thoughts[0] == thoughts[1]
    assert ledger_of(ada.book.listed(), Selection())[1].karma == "Perfect"

    coach.reviewing.uphold(session.id, 2)
    restored = session_document(ada.book.evaluation(session.id))
    assert (restored["score"], restored["turns"]) == (before["score"], before["turns"])
    history = [(note["quality"], note["text"], note["author"]) for note in restored["notes"]]
    assert history == [("hit", "It fitted.", coach.viewer.name), (None, "", coach.viewer.name)]


def test_a_ruling_in_mid_conversation_does_not_change_what_follows(practice, coach, james):
    script = tagged("reflection", "advice", "judging", "apology")
    untouched = practice.play_through(practice.start(james, seed=3), script)
    session = practice.play_through(practice.start(james, seed=3), script[:2])
    to_hit(coach, session, 2)
    session = practice.play_through(session, script[2:])
    assert [(t.reply, t.standing) for t in session.turns] == [
        (t.reply, t.standing) for t in untouched.turns
    ]


@pytest.mark.parametrize("was_heard", [False, True])
def test_a_ruling_decides_whether_suicide_was_asked_about(practice, coach, was_heard):
    asking = "risk_question" if was_heard else "closed_question"
    session = play(practice, builtin.load("theo"), *GOOD[:3], asking, "affirmation", "goodbye")
    assert session.risk_unanswered is not was_heard
    ruling = (NEUTRAL, []) if was_heard else (HIT, [Skill.RISK_QUESTION])
    coach.reviewing.overrule(session.id, 4, *ruling, "Read it again.")
    titles = [item.title for item in coach.book.evaluation(session.id).items]
    assert ("Safety: 2/10" if was_heard else "Safety: 10/10") in titles
    assert ("Missed a warning sign" in coach.cohort().overviews()[0].worries) is was_heard


def test_a_dispute_on_a_take_with_no_turn_of_its_own_is_queued(practice, coach, james):
    take = practice.rewind(play(practice, james, "advice").id, 1)
    Reviewing(practice.store).dispute(take.id, 1, "")
    assert [waiting.id for waiting in coach.cohort().queue()] == [take.id]


def test_a_models_ratings_give_way_once_the_verdicts_they_read_are_changed(practice, coach, james):
    session = play(practice, james, "presence", "advice", "reflection", "goodbye")
    practice.store.save_ratings(session.id, [Rating(QualityJudge.SAFETY, 2, "That hurt.")])
    to_hit(coach, session, 2)
    assert "Safety: 10/10" in [item.title for item in coach.book.evaluation(session.id).items]


@on_both
def test_a_ruling_reaches_the_takes_that_share_the_turn_and_counts_once(practice, coach, james):
    first = play(practice, james, "presence", "advice")
    sharing = practice.play_through(practice.rewind(first.id, 2), tagged("apology"))
    apart = practice.play_through(practice.rewind(first.id, 1), tagged("judging"))
    to_hit(coach, sharing, 2)
    later = practice.rewind(first.id, 2, seed=9)
    found = [practice.store.get(s.id).turns[1].assessment.quality for s in (first, later, apart)]
    assert found == [HIT, HIT, MISS]
    assert coach.cohort().agreement().count == 1


@on_both
def test_notes_written_at_once_are_all_kept(practice, coach, james):
    session = play(practice, james, "advice")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: coach.reviewing.comment(session.id, 1, f"Note {n}"), range(24)))
    assert len({note.text for note in practice.store.get(session.id).notes}) == 24


@pytest.mark.parametrize(
    ("number", "quality", "skills", "reason", "problem"),
    [
        (1, HIT, [Skill.REFLECTION], " ", "reason"),
        (1, HIT, [Skill.REFLECTION], "x" * 2001, "limit"),
        (1, HIT, [], "Why", "helping skill"),
        (1, NEUTRAL, [Skill.ADVICE], "Why", "harm"),
        (1, MISS, [Skill.REFLECTION], "Why", "what hurt"),
        (2, NEUTRAL, [], "Why", "no turn 2"),
    ],
    ids=range(6),
)
def test_a_bad_ruling_changes_nothing(
    practice, coach, james, number, quality, skills, reason, problem
):
    session = play(practice, james, "advice")
    with pytest.raises(InputError, match=problem):
        coach.reviewing.overrule(session.id, number, quality, skills, reason)
    assert practice.store.get(session.id) == session


@pytest.mark.parametrize(
    ("pairs", "kappa"),
    [
        ({(HIT, HIT): 20, (HIT, MISS): 5, (MISS, HIT): 10, (MISS, MISS): 15}, 0.4),
        ({(HIT, MISS): 3, (MISS, HIT): 3}, -1),
        ({(HIT, HIT): 4}, None),
        ({}, None),
    ],
)
def test_kappa(pairs, kappa):
    assert Agreement(Counter(pairs), 0).kappa == kappa


def test_agreement_counts_only_what_both_ruled_on(practice, coach, james):
    session = play(practice, james, "presence", "advice", "unscored", "reflection")
    coach.reviewing.uphold(session.id, 1)
    to_hit(coach, session, 2)
    to_hit(coach, session, 3)
    agreement = coach.cohort().agreement()
    assert (agreement.pairs, agreement.undecided) == ({(HIT, HIT): 1, (MISS, HIT): 1}, 1)


def test_the_queue_is_in_order_of_need_and_empties(make_practice, chat_server, coach, james):
    practice = make_practice()
    unsure = play(practice, james, "unscored", *GOOD)
    judged_twice = make_practice(OPENAI_BASE_URL=chat_server.url, EMPATHY_JUDGE="model")
    chat_server.answers += [turn_result(), turn_result(empathy_quality="neutral")]
    split = play(judged_twice, james, "small_talk", "goodbye")
    withdrawn, disputed = play(practice, james, *BAD), play(practice, james, *GOOD)
    coach.reviewing.mark_reviewed(disputed.id)
    Reviewing(practice.store).dispute(disputed.id, 2, "")
    assert [(w.id, w.concerns[0]) for w in coach.cohort().queue()] == [
        (disputed.id, (Reason.DISPUTED, 2)),
        (withdrawn.id, (Reason.WITHDRAWAL, 1)),
        (split.id, (Reason.JUDGES_DISAGREE, 1)),
        (unsure.id, (Reason.UNSURE, 1)),
    ]
    coach.reviewing.uphold(disputed.id, 2)
    for session in (withdrawn, split, unsure):
        coach.reviewing.mark_reviewed(session.id)
    assert coach.cohort().queue() == []


def test_a_session_read_while_open_is_queued_for_how_it_ends(practice, coach, james):
    session = play(practice, james, "advice")
    coach.reviewing.mark_reviewed(session.id)
    ended = practice.play_through(session, tagged("judging", "prying", salt=1))
    assert concerns(ended)[0].reason is Reason.WITHDRAWAL


def test_about_a_fifth_of_the_rest_is_sampled(practice, james):
    clean = play(practice, james, *GOOD)
    found = [concerns(replace(clean, id=f"{number:032x}")) for number in range(500)]
    assert set(found) == {(), ((Reason.SAMPLED, None),)}
    assert 70 < sum(map(bool, found)) < 130


def test_the_cohort_puts_first_whoever_needs_help(practice, seen_by, coach, james):
    play(practice, james, *GOOD, trainee="Ada")
    play(practice, james, *BAD, trainee="Zed")
    seen_by("Ben").roster.join()
    rows = coach.cohort().overviews()
    assert [(row.trainee, row.worries) for row in rows] == [
        ("Zed", ("1 withdrawal", "Low technique")),
        ("Ada", ()),
        ("Ben", ()),
    ]
    assert [row.per_ten_turns(Skill.REFLECTION) for row in rows] == [0, 2.5, None]


@on_both
def test_who_has_done_an_assignment(practice, seen_by, coach, james):
    def assessment(name, *turns):
        session = practice.begin(practice.plan(james, name, assessment=True))
        return practice.play_through(session, tagged(*turns))

    assessment("Early", *GOOD)
    coach.roster.assign(james, assessment=True)
    first, _ = assessment("Ada", *BAD), assessment("Ada", *GOOD)
    practice.store.leave(assessment("Ben", "presence").id)
    play(practice, james, *GOOD, trainee="Wrong mode")
    ((_, completions),) = coach.roster.assignments()
    assert {item.trainee: (item.status, item.attempts) for item in completions} == {
        "Ada": (Status.DONE, 2),
        "Ben": (Status.STARTED, 1),
        "Early": (Status.NOT_STARTED, 0),
        "Wrong mode": (Status.NOT_STARTED, 0),
    }
    coach.roster.assign(james, assessment=False, trainees=["Ben"])
    ((_, own),) = seen_by("Ada").roster.my_assignments()
    assert own.session.id == first.id


@on_both
def test_a_profile_can_be_given_to_an_account(practice, seen_by, coach, james, empathy):
    session = play(practice, james, "presence")
    add_drill(seen_by("Ada"), "Ada")
    coach.roster.assign(james, assessment=True, trainees=["Ada"])
    empathy("people", "rename", "Ada", "Ada@Example.org")
    ada = seen_by("ada@example.org")
    assert ada.practice.store.get(session.id).turns == session.turns
    assert len(ada.drills.of_trainee(ada.viewer.name)) == len(ada.roster.my_assignments()) == 1
    assert "--yes" in empathy("people", "delete", "ada@example.org", status=1)
    assert empathy("people") == "ada@example.org\n"
    empathy("people", "delete", "ada@example.org", "--yes")
    assert empathy("people") == ""
