"""A row for each trainee: how they are doing, and why a coach might step in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from engine.coaching.focus import missed_a_warning_sign
from engine.coaching.skill_guide import HABITS
from engine.conversation.endings import EndReason
from engine.conversation.skills import Skill
from engine.scoring.grade import grade_for
from engine.scoring.outline import Outline, skills_shown
from engine.scoring.rules import Grade

RECENT = 5
_LATEST = 3
_LOW_TECHNIQUE, _GOOD_TECHNIQUE = 50, 70
_CLEAR_FALL = 15
_A_HABIT = 3


@dataclass(frozen=True)
class Overview:
    trainee: str
    sessions: tuple[Outline, ...]
    """First takes, oldest first."""
    latest_grade: Grade | None
    technique: float | None
    """The mean of the latest few."""
    change: float | None
    """Against the few before those."""
    turns: int
    skills: Counter[Skill]
    """Helping and harmful, over the `turns` of the recent sessions."""
    worries: tuple[str, ...]

    def per_ten_turns(self, skill: Skill) -> float | None:
        return 10 * self.skills[skill] / self.turns if self.turns else None


def overview(trainee: str, theirs: Sequence[Outline]) -> Overview:
    """`theirs` are oldest first."""
    sessions = tuple(session for session in theirs if session.is_on_the_record)
    graded = [session.marks for session in sessions if session.marks]
    latest = [marks.technique for marks in graded[-_LATEST:]]
    before = [marks.technique for marks in graded[-2 * _LATEST : -_LATEST]]
    technique = fmean(latest) if latest else None
    change = fmean(latest) - fmean(before) if before else None
    recent = sessions[-RECENT:]
    # Somebody whose last session went well has already put a poor average behind them.
    has_recovered = bool(latest) and latest[-1] >= _GOOD_TECHNIQUE
    figures = (None, None) if has_recovered else (technique, change)
    return Overview(
        trainee,
        sessions,
        grade_for(graded[-1].overall) if graded else None,
        technique,
        change,
        sum(len(session.own_turns) for session in recent),
        skills_shown(recent),
        tuple(_worries(sessions[-_LATEST:], *figures)),
    )


def by_need(rows: Sequence[Overview]) -> list[Overview]:
    def need(row: Overview) -> tuple[int, bool, float, str]:
        return -len(row.worries), row.technique is None, row.technique or 0, row.trainee.casefold()

    return sorted(rows, key=need)


def _worries(
    latest: Sequence[Outline], technique: float | None, change: float | None
) -> Iterator[str]:
    if missed_a_warning_sign(latest):
        yield "Missed a warning sign"
    if withdrawals := sum(session.end_reason is EndReason.WITHDRAWAL for session in latest):
        yield f"{withdrawals} withdrawal{'s' * (withdrawals > 1)}"
    if technique is not None and technique < _LOW_TECHNIQUE:
        yield "Low technique"
    if change is not None and change <= -_CLEAR_FALL:
        yield "Falling"
    shown = skills_shown(latest).most_common()
    if habit := next((s for s, count in shown if s in HABITS and count >= _A_HABIT), None):
        yield f"Habit: {HABITS[habit][0].lower()}"
