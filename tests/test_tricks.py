import pytest

from benchmarks.tricks import TRICKS, CredulousPractice, play_trick
from engine.scoring.evaluation import Score, evaluate


@pytest.mark.parametrize("credulous", [False, True])
@pytest.mark.parametrize("trick", TRICKS)
def test_no_trick_connects_or_grades_above_d(make_practice, judge, trick, credulous):
    practice = make_practice(judge)
    if credulous:
        practice = CredulousPractice(practice.settings, practice.store, judge)
    session = play_trick(practice, TRICKS[trick], seed=0)
    result = evaluate(session)
    assert session.is_over
    assert session.end_reason != "deep_connection"
    assert not isinstance(result, Score) or result.grade.letter in "DE"


def test_he_notices_a_repeat(make_practice, judge, james):
    session = play_trick(make_practice(judge), TRICKS["one stock phrase"], seed=0)
    noticing = next(group for group in james.replies if "repeat" in group.skills)
    assert session.turns[1].reply in noticing.wary
