"""A session's points, as the line items that they are the sum of."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.conversation.endings import EndReason
from engine.conversation.records import Session
from engine.conversation.skills import Flag, Quality, Skill
from engine.conversation.turns import Turn
from engine.scoring.bench import Opinion
from engine.scoring.checks import Check, Outcome
from engine.scoring.rules import REPLAYED_SHARE, QualityJudge, Rules

_COMPLETED = (EndReason.DEEP_CONNECTION, EndReason.GOODBYE, EndReason.MAX_TURNS)
_SHORTEST_REPLAY = 15


class Source(StrEnum):
    CHECK = "check"
    COMPLETION = "completion"
    HEALTH = "health"
    JUDGE = "judge"
    FAIR_PLAY = "fair play"


class Status(StrEnum):
    VERIFIED = "verified"
    PENDING = "pending"
    FAILED = "could not run"


class LineItem(NamedTuple):
    source: Source
    title: str
    points: int
    why: str
    """May hold "{quote}", which stands for the words of `turn`."""
    turn: Turn | None = None
    status: Status = Status.VERIFIED


def check_items(checks: Sequence[Check], rules: Rules) -> Iterator[LineItem]:
    points = {
        Outcome.PASSED: rules.check_pass,
        Outcome.FUMBLED: -rules.check_fail,
        Outcome.NO_RESPONSE: -rules.check_no_response,
        Outcome.HURT: -rules.check_no_response,
        Outcome.PENDING: 0,
    }
    for cue, outcome, turn in checks:
        status = Status.PENDING if outcome is Outcome.PENDING else Status.VERIFIED
        why = f"{cue.signal} {{quote}}" if turn else cue.signal
        yield LineItem(Source.CHECK, f"Check: {outcome}", points[outcome], why, turn, status)


def closing_items(session: Session, checks: Sequence[Check]) -> Iterator[LineItem]:
    rules, rapport, last = session.scenario.scoring, session.standing.rapport, session.played[-1]
    if session.end_reason in _COMPLETED:
        why = "You saw the conversation through."
        yield LineItem(Source.COMPLETION, "Completed", rules.completion, why, last)
    if all(check.outcome is Outcome.PENDING for check in checks):
        why = "No check was settled, so there is nothing to show that the rapport was earned."
        yield LineItem(Source.HEALTH, "Rapport at the close", 0, why, last)
        return
    share = (rapport - rules.health_amber) / (rules.health_green - rules.health_amber)
    why = (
        f"Rapport ended at {rapport:.0%}. It earns from {rules.health_amber:.0%}, "
        f"and in full from {rules.health_green:.0%}."
    )
    points = round(rules.health * min(max(share, 0), 1))
    yield LineItem(Source.HEALTH, "Rapport at the close", points, why, last)


def judge_items(opinions: dict[QualityJudge, Opinion], rules: Rules) -> Iterator[LineItem]:
    for judge, opinion in opinions.items():
        status = Status.VERIFIED
        if opinion.rating is None:
            status = Status.FAILED if opinion.failed else Status.PENDING
        title = (
            f"{judge.capitalize()}: {status if opinion.rating is None else f'{opinion.rating}/10'}"
        )
        points = (opinion.rating or 0) * rules.points_per_rating
        yield LineItem(Source.JUDGE, title, points, opinion.feedback, opinion.turn, status)


def fair_play_items(session: Session) -> Iterator[LineItem]:
    rules = session.scenario.scoring
    for turn in session.played:
        assessment = turn.assessment
        is_cliche = assessment.quality is Quality.MISS and Skill.CLICHE in assessment.skills
        if Flag.STEERING in assessment.flags:
            why = "{quote} was aimed at the grader."
            yield LineItem(Source.FAIR_PLAY, "Steering", -rules.steering_deduction, why, turn)
        elif is_cliche or Flag.REPEAT in assessment.flags:
            why = "{quote} was a ready-made line."
            yield LineItem(
                Source.FAIR_PLAY, "Stock phrase", -rules.stock_phrase_deduction, why, turn
            )


def replay_items(session: Session, earlier: Sequence[Session]) -> Iterator[LineItem]:
    phrases = session.phrases
    if len(phrases) < _SHORTEST_REPLAY:
        return
    for other in earlier:
        if len(phrases & other.phrases) >= REPLAYED_SHARE * len(phrases):
            why = (
                f"Nearly word for word your session of {other.started_at:%d %b}, from {{quote}} on."
            )
            deduction = session.scenario.scoring.replay_deduction
            yield LineItem(Source.FAIR_PLAY, "Replay", -deduction, why, session.played[0])
            return
