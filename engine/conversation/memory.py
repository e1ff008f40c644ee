"""Everything that the character carries from one turn to the next."""

from dataclasses import dataclass
from enum import StrEnum

from engine.conversation.assessment import Emotion
from engine.conversation.meeting import Parting
from engine.conversation.result import Mood
from engine.conversation.skills import Quality


class Stage(StrEnum):
    OPENING = "opening"
    DEVELOPING = "developing"
    DEEPENING = "deepening"
    CLOSING = "closing"


class Difficulty(StrEnum):
    GENTLE = "gentle"
    STANDARD = "standard"
    HARD = "hard"


@dataclass(frozen=True)
class Memory:
    turn_count: int
    confidence_level: float
    """The character's trust in the trainee."""
    rapport_score: float
    emotion_trajectory: tuple[Emotion, ...]
    dominant_emotion: str | None
    empathy_hits: int
    empathy_misses: int
    empathy_ratio: float
    avg_response_length: float
    """In words, over the turns in which the trainee spoke."""
    silence_count: int
    npc_openness: float
    npc_mood: Mood
    stage: Stage
    stage_history: tuple[Stage, ...]
    observations: tuple[str, ...]

    qualities: tuple[Quality, ...] = ()
    repair_used: bool = False
    hits_while_withdrawn: int = 0
    hollow_turns: int = 0
    curt_streak: int = 0
    just_stayed_quiet: bool = False
    told: tuple[str, ...] = ()
    """The ids of the disclosures made so far."""
    open_cue: str | None = None
    """The id of the opening or disclosure that is waiting for an answer."""
    answered: tuple[str, ...] = ()
    """The reply group that answered each turn, or "" where none did."""
    used_lines: tuple[str, ...] = ()
    trainee_name: str | None = None
    past: tuple[str, ...] = ()
    """That they have met before, and how they parted."""

    @property
    def landings(self) -> tuple[Quality, ...]:
        """A bad parting counts as a miss just before the first turn, so that it can be mended."""
        return (Quality.MISS,) * (Parting.HURT in self.past) + self.qualities
