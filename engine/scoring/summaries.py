"""Figures over many evaluations: by period, and the weights that trainees' answers suggest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from statistics import fmean

from engine.conversation.records import Fairness
from engine.scoring.grade import grade_for
from engine.scoring.outline import Outline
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


def summaries(sessions: Iterable[Outline], period: Period) -> list[Summary]:
    """Of the scored first takes among sessions that are oldest first. The latest period first."""
    by_start: dict[date, list[Outline]] = defaultdict(list)
    for session in sessions:
        if session.marks and not (session.take or session.imported):
            by_start[period.start_of(session.day)].append(session)
    return [_summary(start, by_start[start]) for start in sorted(by_start, reverse=True)]


def latest_answers(sessions: Iterable[Outline]) -> list[Fairness]:
    """One for each trainee, so that playing a lot does not buy more say."""
    return list({s.trainee: s.fairness for s in sessions if s.fairness}.values())


def suggested_weights(answers: Sequence[Fairness]) -> dict[Factor, float]:
    """Always a step from the defaults, so that adopting it twice does not move twice."""
    pulled = {}
    for factor, weight in DEFAULT_WEIGHTS.items():
        votes = sum((a.too_little is factor) - (a.too_much is factor) for a in answers)
        pulled[factor] = weight * (1 + _LARGEST_PULL * votes / max(len(answers), 1))
    weights = {factor: round(value / sum(pulled.values()), 2) for factor, value in pulled.items()}
    weights[Factor.FORM] = round(weights[Factor.FORM] + 1 - sum(weights.values()), 2)
    return weights


def _summary(start: date, sessions: Sequence[Outline]) -> Summary:
    scores = [session.marks.overall for session in sessions if session.marks]
    letters = Counter(grade_for(score).letter for score in scores)
    answers = latest_answers(sessions)
    return Summary(
        start=start,
        count=len(scores),
        mean_score=fmean(scores),
        grades={grade.letter: letters[grade.letter] for grade in GRADES},
        mean_judge_ms=sum(s.judge_ms for s in sessions) / sum(len(s.own_turns) for s in sessions),
        answered=len(answers),
        called_fair=sum(answer.fair for answer in answers),
    )
