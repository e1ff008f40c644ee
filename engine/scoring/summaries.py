"""Figures over many evaluations: by period, and the weights that trainees' answers suggest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from statistics import fmean

from engine.conversation.records import Fairness, Session
from engine.scoring.evaluation import Score
from engine.scoring.rules import DEFAULT_WEIGHTS, GRADES, Factor

# Were everybody to say that a factor weighs too much, it would be halved before rescaling.
_LARGEST_PULL = 0.5


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def start_of(self, day: date) -> date:
        if self is Period.MONTH:
            return day.replace(day=1)
        return day - timedelta(day.weekday()) if self is Period.WEEK else day

    def end_of(self, start: date) -> date:
        days = {Period.DAY: 1, Period.WEEK: 7, Period.MONTH: 31}[self]
        return self.start_of(start + timedelta(days)) - timedelta(1)


@dataclass(frozen=True)
class Summary:
    start: date
    count: int
    mean_score: float
    grades: dict[str, int]
    mean_judge_ms: float
    """For one message."""
    answered: int
    """How many trainees said whether a grade was fair."""
    called_fair: int
    """How many of them said so of their latest."""


def summaries(scores: Iterable[Score], period: Period) -> list[Summary]:
    """The latest period first."""
    by_start: dict[date, list[Score]] = defaultdict(list)
    for score in sorted(scores, key=lambda score: score.session.order):
        if not score.session.take:
            by_start[period.start_of(score.session.day)].append(score)
    return [_summary(start, by_start[start]) for start in sorted(by_start, reverse=True)]


def latest_answers(sessions: Iterable[Session]) -> list[Fairness]:
    """One for each trainee, so that playing a lot does not buy more say."""
    ordered = sorted(sessions, key=lambda session: session.order)
    return list({s.trainee: s.fairness for s in ordered if s.fairness}.values())


def suggested_weights(answers: Sequence[Fairness]) -> dict[Factor, float]:
    """Always a step from the defaults, so that adopting it twice does not move twice."""
    pulled = {}
    for factor, weight in DEFAULT_WEIGHTS.items():
        votes = sum((a.too_little is factor) - (a.too_much is factor) for a in answers)
        pulled[factor] = weight * (1 + _LARGEST_PULL * votes / max(len(answers), 1))
    weights = {factor: round(value / sum(pulled.values()), 2) for factor, value in pulled.items()}
    weights[Factor.FORM] = round(weights[Factor.FORM] + 1 - sum(weights.values()), 2)
    return weights


def _summary(start: date, scores: Sequence[Score]) -> Summary:
    letters = Counter(score.grade.letter for score in scores)
    answers = latest_answers(score.session for score in scores)
    return Summary(
        start=start,
        count=len(scores),
        mean_score=fmean(score.overall.value for score in scores),
        grades={grade.letter: letters[grade.letter] for grade in GRADES},
        mean_judge_ms=fmean([turn.judge_ms for score in scores for turn in score.session.turns]),
        answered=len(answers),
        called_fair=sum(answer.fair for answer in answers),
    )
