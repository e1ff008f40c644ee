from dataclasses import replace

import pytest

from engine.scoring.karma import Karma, Step, call_karma, step_taken, turn_karma
from engine.scoring.ledger import aggregate, best_constant_call, call_ledger, turn_ledger
from tests.fakes import assessed
from tests.scoring.sessions import build, outlined

PERFECT, INSPIRED, MISSED, RED = Karma


def test_the_worked_example_nets_25():
    [entry] = turn_ledger(outlined([build("reflection")]))
    counts = {PERFECT: 14, INSPIRED: 39, MISSED: 16, RED: 35, None: 2}
    total = aggregate([entry._replace(karma=k) for k, n in counts.items() for _ in range(n)])
    assert (total.net, total.graded, total.ungraded) == (25, 104, 2)


@pytest.mark.parametrize(
    ("name", "shift", "karma"),
    [
        ("reflection", 0.15, PERFECT),
        ("reflection", 0.14, INSPIRED),
        ("small_talk", 0.2, MISSED),
        ("advice", -0.15, RED),
        ("unscored", 0, None),
    ],
)
def test_turn_verdicts(name, shift, karma):
    assert turn_karma(assessed(name, shift=shift)) == karma


def test_every_call_against_every_outcome():
    expected = ["PIRRR", "IPMRR", "RMIMR", "RRMPI", "RRRIP"]
    assert ["".join(call_karma(call, taken)[0] for taken in Step) for call in Step] == expected


@pytest.mark.parametrize(
    ("change", "step"), [(-0.25, -2), (-0.05, -1), (0.04, 0), (0.05, 1), (0.14, 1), (0.15, 2)]
)
def test_steps(change, step):
    assert step_taken(change) == step


def test_a_call_is_graded_on_what_he_really_did_after_caps():
    session = build("advice", "advice", "reflection", "unscored", "advice", calls=[-2, 0, 1, 1])
    ledger = call_ledger(outlined([session]))
    assert [entry.karma for entry in ledger] == [PERFECT, RED, MISSED, None]
    assert best_constant_call(ledger) == (Step.SHUTS_DOWN, 2.0)


def test_the_last_draft_is_the_call():
    session = build("reflection")
    session = replace(session, turns=(replace(session.turns[0], calls=(-2, 1)),))
    assert call_ledger(outlined([session]))[0].karma == PERFECT


def test_streaks_cross_sessions_but_not_trainees():
    sessions = [
        build("advice", "reflection", "reflection"),
        build("advice", "advice", "small_talk", "advice", day=1, trainee="Bo"),
        build("unscored", "reflection", "small_talk", day=2),
    ]
    total = aggregate(turn_ledger(outlined(sessions)))
    assert (len(total.best_streak), len(total.red_streak)) == (3, 2)
    assert total.by_experience == {0: (-2, 7), 1: (1, 2)}
    assert total.trend[:4] == (-1, 0, 1, 0)
