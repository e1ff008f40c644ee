"""The four karma verdicts, and which one a turn or a call earns."""

from enum import IntEnum, StrEnum

from engine.conversation.assessment import STRONG_HIT_SHIFT, Assessment
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.scoring.rules import CALL_STEPS


class Karma(StrEnum):
    PERFECT = "Perfect"
    INSPIRED = "Inspired"
    MISSED = "Missed"
    RED_CARD = "Red card"


VALUES = {Karma.PERFECT: 1.5, Karma.INSPIRED: 1.0, Karma.MISSED: 0.0, Karma.RED_CARD: -1.0}


class Step(IntEnum):
    SHUTS_DOWN = -2
    PULLS_BACK = -1
    NO_CHANGE = 0
    EASES = 1
    OPENS_UP = 2

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


def turn_karma(assessment: Assessment) -> Karma | None:
    if assessment.quality is Quality.HIT:
        return Karma.PERFECT if assessment.trust_shift >= STRONG_HIT_SHIFT else Karma.INSPIRED
    if assessment.quality is Quality.UNSCORED:
        return None
    return Karma.RED_CARD if assessment.quality is Quality.MISS else Karma.MISSED


def step_taken(trust_change: float) -> Step:
    size = sum(abs(trust_change) >= step for step in CALL_STEPS)
    return Step(size if trust_change > 0 else -size)


def call_karma(call: int, taken: int) -> Karma:
    if call == taken:
        # Calling "no change" is safe, so being right about it earns less.
        return Karma.PERFECT if call else Karma.INSPIRED
    if call * taken > 0:
        return Karma.INSPIRED
    return Karma.MISSED if abs(call - taken) == 1 else Karma.RED_CARD


def net_karma(session: Session) -> float:
    """Only a first take counts, or one good line could be rewound to and earned for ever."""
    turns = () if session.take else session.turns
    return sum(VALUES[karma] for turn in turns if (karma := turn_karma(turn.assessment)))
