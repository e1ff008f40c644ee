import pytest

from engine.coaching.focus import focus
from engine.coaching.growth import growth
from engine.coaching.reflection import reflection
from engine.conversation.skills import Skill
from engine.record_book import RecordBook
from engine.scoring.progress import Ratio, harms, level, miti_ratios, skills_landed
from tests.fakes import play

CLEAN = ("presence", "reflection", "open_question", "validation", "goodbye")
PUSHY = ("presence", "advice", "reflection", "small_talk", "goodbye")


@pytest.mark.parametrize(
    ("xp", "expected"),
    [(0, (1, 0, 500)), (499, (1, 0, 500)), (500, (2, 500, 1500)), (3000, (4, 3000, 5000))],
)
def test_each_level_takes_one_step_more(xp, expected):
    assert level(xp) == expected


@pytest.mark.parametrize(
    ("part", "whole", "standing"),
    [(3, 4, "below fair"), (4, 4, "fair"), (8, 4, "good"), (5, 0, "good")],
)
def test_a_ratio_stands_against_its_thresholds(part, whole, standing):
    assert Ratio(part, whole, 1, 2, is_enough=True).standing == standing


def test_skills_harms_and_miti_counts(practice, james):
    turns = ("reflection", "reflection+advice", "open_question", "small_talk: which bus is yours?")
    session = play(practice, james, *turns)
    assert skills_landed(session) == {Skill.REFLECTION: 1, Skill.OPEN_QUESTION: 1}
    assert harms(session) == {Skill.ADVICE: 1}
    balance, depth = miti_ratios([session])
    assert (balance.part, balance.whole, depth.whole) == (2, 2, 2)
    assert depth.standing == "too few to say"


def test_the_focus_is_the_remedy_for_a_habit_until_it_is_dropped(practice, james):
    assert focus([]).skill is Skill.REFLECTION
    sessions = [play(practice, james, "presence", "minimising", "goodbye")]
    assert focus(sessions).skill is Skill.VALIDATION
    assert "hurt once in your last session" in focus(sessions).why
    sessions += [play(practice, james, *CLEAN) for _ in range(3)]
    assert "hurt once" not in focus(sessions).why


def test_the_reflection_speaks_of_earlier_sessions_only_with_evidence(practice, james):
    def remark(*turns, trainee="Ada"):
        session = play(practice, james, *turns, trainee=trainee)
        earlier = RecordBook(practice.store).evaluation(session.id).earlier
        said = growth(session, earlier)
        assert said is None or said in reflection(session, earlier)
        return said

    assert remark(*PUSHY) is None
    assert remark(*PUSHY) is None
    assert "as it did in 2 of your last 2 scored sessions" in remark(*PUSHY)
    assert "in 3 of your last 3 scored sessions, and not once in this one" in remark(*CLEAN)
    assert remark(*CLEAN, trainee="Ben") is None
