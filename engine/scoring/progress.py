"""One trainee's figures over many sessions. A suggested line shows no skill of their own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.conversation.records import Session
from engine.conversation.skills import (
    HARMFUL_SKILLS,
    HELPFUL_SKILLS,
    QUESTION_SKILLS,
    Quality,
    Skill,
)
from engine.conversation.turns import Turn
from engine.scoring import rules


class Level(NamedTuple):
    number: int
    starts_at: int
    next_at: int


@dataclass(frozen=True)
class Ratio:
    """A MITI-inspired measure, with the counts behind it."""

    part: int
    whole: int
    fair: float
    good: float
    is_enough: bool
    """Whether there are enough counts for it to mean anything."""

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None

    @property
    def standing(self) -> str:
        if not self.is_enough:
            return "too few to say"
        if self.part >= self.good * self.whole:
            return "good"
        return "fair" if self.part >= self.fair * self.whole else "below fair"


def level(xp: int) -> Level:
    """Each level takes one step more than the last."""
    number, starts_at = 1, 0
    while xp >= starts_at + number * rules.LEVEL_STEP:
        number, starts_at = number + 1, starts_at + number * rules.LEVEL_STEP
    return Level(number, starts_at, starts_at + number * rules.LEVEL_STEP)


def skills_landed(session: Session) -> Counter[Skill]:
    return _shown(session.unaided, Quality.HIT, HELPFUL_SKILLS)


def harms(session: Session) -> Counter[Skill]:
    return _shown(session.played, Quality.MISS, HARMFUL_SKILLS)


def miti_ratios(sessions: Sequence[Session]) -> tuple[Ratio, Ratio]:
    """Reflections to questions, and the share of reflections that are complex."""
    turns = [
        turn
        for session in sessions
        for turn in session.unaided
        if turn.assessment.quality is not Quality.UNSCORED and not turn.assessment.flags
    ]
    reflections = [turn.assessment for turn in turns if Skill.REFLECTION in turn.assessment.skills]
    complex_ones = sum(item.adds_meaning and item.quality is Quality.HIT for item in reflections)
    questions = sum(
        "?" in turn.text or not QUESTION_SKILLS.isdisjoint(turn.assessment.skills) for turn in turns
    )
    count, fewest = len(reflections), rules.FEWEST_FOR_A_RATIO
    return (
        Ratio(count, questions, *rules.REFLECTIONS_TO_QUESTIONS, count + questions >= fewest),
        Ratio(complex_ones, count, *rules.COMPLEX_REFLECTIONS, count >= fewest),
    )


def _shown(turns: Sequence[Turn], quality: Quality, among: frozenset[Skill]) -> Counter[Skill]:
    return Counter(
        skill
        for turn in turns
        if turn.assessment.quality is quality
        for skill in turn.assessment.skills
        if skill in among
    )
