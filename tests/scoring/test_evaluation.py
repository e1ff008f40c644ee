from dataclasses import replace
from datetime import date

import pytest

from engine.coaching.debrief import debrief, explained, improvement
from engine.conversation.endings import EndReason
from engine.conversation.records import Fairness
from engine.scoring import grade
from engine.scoring.evaluation import evaluate, evaluate_all
from engine.scoring.rules import DEFAULT_WEIGHTS, Factor, Rules
from engine.scoring.summaries import Period, suggested_weights, summaries
from tests.scoring.sessions import JAMES, build, outlined

FLAWLESS = ["presence", *["reflection+grounding"] * 6]


def items(score, source):
    return [(item.title, item.points) for item in score.items if item.source == source]


def test_the_worked_example_is_an_a_and_650_xp():
    overall = grade.overall(dict(zip(Factor, (0.85, 0.92, 0.88), strict=True)), DEFAULT_WEIGHTS)
    earned = grade.grade_for(overall.value)
    assert (overall.value, earned.letter, grade.experience_points(500, earned)) == (0.88, "A", 650)
    assert grade.experience_points(-40, earned) == 0


def test_a_flawless_first_session_earns_an_s_and_loses_nothing():
    score = evaluate(build(*FLAWLESS))
    assert (score.technique, score.overall.value, score.grade.letter) == (100, 0.9, "S")
    assert items(score, "fair play") == []
    assert items(score, "health") == [("Rapport at the close", 100)]


def test_being_steadily_unkind_earns_nothing():
    *_, last = evaluate_all(build(*["advice"] * 3, day=day) for day in range(5)).values()
    assert [worked.value for worked in last.factors.values()] == [0, 1, 1]
    assert (last.overall.value, last.grade.letter) == (0.1, "E")


@pytest.mark.parametrize(
    ("answer", "outcome", "points"),
    [
        ("validation", "passed", 40),
        ("reflection+neutral", "fumbled", -10),
        ("small_talk", "no response", -20),
        ("advice", "hurt", -20),
        ("unscored", "pending", 0),
        ("goodbye", "pending", 0),
    ],
)
def test_checks(answer, outcome, points):
    assert items(evaluate(build("presence", answer)), "check")[1] == (f"Check: {outcome}", points)


def test_health_is_a_straight_line_and_withdrawal_earns_no_completion():
    score = evaluate(build("presence", "reflection", ending=EndReason.WITHDRAWAL))
    assert score.session.standing.rapport == 0.665
    assert items(score, "health") == [("Rapport at the close", 55)]
    assert items(score, "completion") == []


@pytest.mark.parametrize(("words", "value"), [(3, 0.3), (3.5, 1), (58, 1), (59, 0.5), (None, 1)])
def test_effort(words, value):
    assert grade.effort(words, 5, 45).value == value


def test_quiet_presence_is_left_out_of_effort():
    assert grade.words_per_turn(build("presence: No rush.", "small_talk: one two three")) == 3


@pytest.mark.parametrize(
    ("points", "words", "usual", "value"),
    [
        (900, 10, 100, 1.0),
        (80, 12, 100, 1.0),
        (50, 10, 100, 0.9),
        (0, 21, 100, 0.25),
        (-5, 10, 0, 1.0),
        (-200, 10, -50, 0.5),
    ],
)
def test_consistency(points, words, usual, value):
    assert grade.consistency(points, words, [(9999, 99)] + [(usual, 10)] * 10, 40).value == value
    assert grade.consistency(points, words, [(usual, 10)] * 2, 40).value == 0.5


@pytest.mark.parametrize(
    ("session", "reason"),
    [
        (build(*FLAWLESS, ending=None), "not ended"),
        (replace(build(*FLAWLESS), left=True), "leave"),
        (build("presence", "reflection", "goodbye", ending=EndReason.GOODBYE), "before 3 turns"),
        (build(*FLAWLESS, "distress+unscored"), "paused"),
        (build(*FLAWLESS, "steering", "steering"), "grader"),
        (build(*FLAWLESS, "off_task", "off_task"), "unsafe"),
        (build("presence", *["reflection+repeat"] * 3), "same wording"),
        (build("presence", *["not_english+unscored"] * 2), "English"),
        (build(*["unscored"] * 10), "confidence"),
    ],
)
def test_a_session_that_is_not_scored_says_why(session, reason):
    assert reason in evaluate(session).reason


def test_walking_off_after_a_miss_does_not_escape_a_grade():
    assert evaluate(build("advice", "goodbye", ending=EndReason.GOODBYE)).grade.letter == "E"


def test_fair_play_deductions():
    score = evaluate(build(*FLAWLESS, "steering", "cliche"))
    assert items(score, "fair play") == [("Steering", -50), ("Stock phrase", -10)]
    first = build(*FLAWLESS)
    again = replace(build(*FLAWLESS, day=1), turns=first.turns)
    borrowed = replace(again, id="other", trainee="Bo")
    scores = evaluate_all([first, again, borrowed])
    assert items(scores[again.id], "fair play") == [("Replay", -150)]
    assert items(scores[first.id], "fair play") == items(scores["other"], "fair play") == []


def test_a_scenario_picks_its_bench_and_constants():
    scenario = JAMES.model_copy(update={"scoring": Rules(bench=["safety"], check_pass=7)})
    score = evaluate(replace(build(*FLAWLESS), scenario=scenario))
    assert items(score, "judge") == [("Safety: 10/10", 50)]
    assert items(score, "check")[0] == ("Check: passed", 7)
    with pytest.raises(ValueError, match="check_no_response must be larger"):
        Rules(check_fail=20)


def test_every_judge_and_the_debrief_quote_the_trainee():
    said = [
        "presence: take your time there",
        "advice: just {quote} go jogging",
        "small_talk: so anyway then",
    ]
    score = evaluate(build(*said))
    for item in score.items:
        if item.source == "judge":
            assert f"\u201c{item.turn.text}\u201d" in explained(item)
    assert "go jogging" in debrief(score).where_it_fought_back
    assert "leave out advice" in improvement(score)


def test_summaries_count_each_trainees_latest_answer():
    sessions = [
        replace(build(*FLAWLESS), fairness=Fairness(fair=False)),
        replace(build("advice", day=1), fairness=Fairness(fair=True)),
        replace(build("advice", day=2, trainee="Bo"), fairness=Fairness(fair=False)),
        build("advice", day=9),
    ]
    scores = outlined(sessions)
    _, first = summaries(scores, Period.WEEK)
    assert (first.start, first.count, first.answered, first.called_fair) == (
        date(2026, 1, 5),
        3,
        2,
        1,
    )
    assert (first.grades["S"], first.grades["E"], first.mean_judge_ms) == (1, 2, 4)
    assert [len(summaries(scores, period)) for period in Period] == [4, 2, 1]
    assert Period.MONTH.end_of(date(2026, 2, 1)) == date(2026, 2, 28)


def test_suggested_weights():
    assert suggested_weights([]) == DEFAULT_WEIGHTS
    answers = [Fairness(False, Factor.EFFORT, Factor.FORM), Fairness(True)]
    assert list(suggested_weights(answers).values()) == [0.49, 0.22, 0.29]
