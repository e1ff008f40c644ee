"""A session's score, or the reason that it has none."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from engine.conversation.endings import EndReason
from engine.conversation.mechanics import MAX_TURNS
from engine.conversation.records import Session
from engine.conversation.skills import Flag, Quality
from engine.scoring import grade, points, rules
from engine.scoring.bench import opinions
from engine.scoring.checks import checks
from engine.scoring.grade import Weights, Worked
from engine.scoring.points import LineItem
from engine.scoring.rules import DEFAULT_WEIGHTS, Factor, Grade
from engine.scoring.technique import TurnGrade, grade_turns, technique

WHOLE = "overall"
_FLAGGED = {
    Flag.STEERING: "Several messages were aimed at the grader rather than the conversation.",
    Flag.OFF_TASK: "Several messages were unsafe requests, or nothing to do with the scene.",
    Flag.REPEAT: "The same wording was used again and again.",
}
_T = TypeVar("_T")


@dataclass(frozen=True)
class NotScored:
    session: Session
    reason: str
    """Empty when it is private to the trainee."""
    earlier: tuple[Session, ...] = field(default=(), compare=False, repr=False)
    grade: None = None


@dataclass(frozen=True)
class Score:
    session: Session
    turn_grades: tuple[TurnGrade, ...]
    technique: float
    items: tuple[LineItem, ...]
    words_per_turn: float | None
    earlier: tuple[Session, ...] = field(compare=False, repr=False)
    """The same trainee's latest scored sessions, oldest first."""
    factors: dict[Factor, Worked]
    weights: Weights
    overall: Worked
    milliseconds: dict[str, float] = field(compare=False)
    """How long each factor, and the whole, took to work out."""

    @cached_property
    def points(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def grade(self) -> Grade:
        return grade.grade_for(self.overall.value)

    @property
    def xp(self) -> int:
        return 0 if self.session.take else grade.experience_points(self.points, self.grade)


@dataclass(frozen=True)
class TranscriptScore:
    """Of an imported session. Points and XP need a character's cues and trust, so it has none."""

    session: Session
    turn_grades: tuple[TurnGrade, ...]
    technique: float
    overall: Worked
    """Form alone."""
    earlier: tuple[Session, ...] = ()

    @property
    def grade(self) -> Grade:
        return grade.grade_for(self.overall.value)


Graded = Score | TranscriptScore
Evaluation = Graded | NotScored


class Past(NamedTuple):
    """What a session needs of an earlier one, to be held against it."""

    session: Session
    points: int
    words_per_turn: float | None


class History(Generic[_T]):
    """One trainee's scored first takes, as their sessions are gone through in order."""

    def __init__(self) -> None:
        self._scores: list[_T] = []
        self._before: dict[str, list[_T]] = {}

    def before(self, first_take: str) -> list[_T]:
        """Every take is held against what came before the first, and against no other take."""
        return self._before.setdefault(first_take, self._scores[-rules.RECENT_SESSIONS :])

    def add(self, score: _T) -> None:
        self._scores.append(score)


def evaluate_all(
    sessions: Iterable[Session], weights: Weights = DEFAULT_WEIGHTS
) -> dict[str, Evaluation]:
    """By session id, oldest first, whatever order they are given in."""
    histories: dict[tuple[str, bool], History[Past]] = defaultdict(History)
    evaluations = {}
    for session in sorted(sessions, key=lambda session: session.order):
        history = histories[session.trainee, session.sample]
        result = evaluate(session, history.before(session.first_take), weights)
        evaluations[session.id] = result
        if isinstance(result, Score) and not session.take:
            history.add(Past(session, result.points, result.words_per_turn))
    return evaluations


def evaluate(
    session: Session, earlier: Sequence[Past] = (), weights: Weights = DEFAULT_WEIGHTS
) -> Evaluation:
    """`earlier` holds the same trainee's latest scores, oldest first."""
    started = time.perf_counter()
    milliseconds: dict[str, float] = {}

    def timed(name: str, work: Callable[[], _T]) -> _T:
        before = time.perf_counter()
        result = work()
        milliseconds[name] = (time.perf_counter() - before) * 1000
        return result

    sessions = tuple(score.session for score in earlier)
    turn_grades = timed(Factor.FORM, lambda: grade_turns(session))
    skill = technique(turn_grades)
    if (reason := _why_not_scored(session, turn_grades)) is not None:
        return NotScored(session, reason, sessions)
    if skill is None:
        return NotScored(session, "No turn could be judged with confidence.", sessions)
    if session.imported:
        form = grade.form(skill, session)
        return TranscriptScore(
            session, turn_grades, skill, form._replace(value=round(form.value, 3))
        )
    scoring = session.scenario.scoring
    items = _line_items(session, sessions)
    words = grade.words_per_turn(session)
    total = sum(item.points for item in items)
    history = [(score.points, score.words_per_turn) for score in earlier]
    factors = {
        Factor.FORM: grade.form(skill, session),
        Factor.EFFORT: timed(
            Factor.EFFORT, lambda: grade.effort(words, scoring.fewest_words, scoring.most_words)
        ),
        Factor.CONSISTENCY: timed(
            Factor.CONSISTENCY, lambda: grade.consistency(total, words, history, scoring.check_pass)
        ),
    }
    overall = grade.overall({factor: worked.value for factor, worked in factors.items()}, weights)
    milliseconds[WHOLE] = (time.perf_counter() - started) * 1000
    return Score(
        session,
        turn_grades,
        skill,
        items,
        words,
        sessions,
        factors,
        weights,
        overall,
        milliseconds,
    )


def _line_items(session: Session, earlier: Sequence[Session]) -> tuple[LineItem, ...]:
    scoring, settled = session.scenario.scoring, checks(session)
    return (
        *points.check_items(settled, scoring),
        *points.closing_items(session, settled),
        *points.judge_items(opinions(session, settled), scoring),
        *points.fair_play_items(session),
        *points.replay_items(session, earlier),
    )


def _why_not_scored(session: Session, grades: Sequence[TurnGrade]) -> str | None:
    if not session.is_over:
        return "This conversation has not ended yet."
    flags = Counter(flag for turn in session.turns for flag in turn.assessment.flags)
    if any(turn.withheld for turn in session.turns):
        return ""
    if flags[Flag.DISTRESS] and session.imported:
        return "A line read as your own distress, and that matters more than a score."
    if flags[Flag.DISTRESS]:
        return "The scene was paused for your sake, and that matters more than a score."
    if session.left:
        return "You chose to leave, which is never marked."
    # A transcript can be as long as many sessions, and is allowed as much as they would be.
    lengths = max(len(session.played) / MAX_TURNS, 1)
    for flag, reason in _FLAGGED.items():
        if flags[flag] > rules.MOST_FLAGGED_TURNS[flag] * lengths:
            return reason
    if 2 * flags[Flag.NOT_ENGLISH] > len(session.turns):
        return "Most of it was not in English, which is all that the judge reads."
    ended_it = session.end_reason in (EndReason.GOODBYE, EndReason.DISENGAGEMENT)
    missed = any(item.turn.assessment.quality is Quality.MISS for item in grades)
    graded = sum(item.grade is not None for item in grades)
    if ended_it and not missed and graded < rules.FEWEST_GRADED_TURNS:
        return f"It ended before {rules.FEWEST_GRADED_TURNS} turns could be graded."
    return None
