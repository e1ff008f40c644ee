"""What is kept of one turn, and of how it came about."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from engine.conversation.assessment import Assessment
from engine.conversation.mechanics import TrustStep
from engine.conversation.memory import Memory, Stage
from engine.conversation.message import words
from engine.conversation.result import Mood, TurnResult
from engine.conversation.skills import Flag, Quality, Skill


@dataclass(frozen=True)
class Standing:
    """Where the character stands after a turn."""

    trust: float
    openness: float
    rapport: float
    mood: Mood
    stage: Stage
    open_cue: str | None
    stung: bool
    """Whether the turn was taken as hurtful, whatever it may be labelled later."""

    @classmethod
    def of(cls, memory: Memory) -> "Standing":
        return cls(
            memory.confidence_level,
            memory.npc_openness,
            memory.rapport_score,
            memory.npc_mood,
            memory.stage,
            memory.open_cue,
            stung=memory.qualities[-1:] == (Quality.MISS,),
        )


@dataclass(frozen=True)
class Citation:
    """A passage of a coach's guidance, as it read when the turn was played."""

    source: str
    text: str
    similarity: float


@dataclass(frozen=True)
class Suggestion:
    """A line that the judge has passed for one moment of one session."""

    signal: str
    """What the character had just signalled."""
    skill: Skill
    example: str


class HintStep(IntEnum):
    NONE = 0
    SIGNAL = 1
    SKILL = 2
    EXAMPLE = 3


@dataclass(frozen=True)
class OpenHint:
    """As much of a hint as the trainee has asked to see, for the coming turn."""

    suggestion: Suggestion
    step: HintStep


@dataclass(frozen=True)
class Turn:
    number: int
    text: str
    """Empty when the trainee stayed quiet."""
    reply: str
    assessment: Assessment
    standing: Standing
    engine_ms: float
    """Not counting the wait for a chat model."""
    judge_ms: float = 0.0
    calls: tuple[int, ...] = ()
    """Each draft of the trainee's call, from -2 to 2. The last one counts."""
    guidance: Citation | None = None
    hint: HintStep = HintStep.NONE
    """The last step seen. Sending a line that was suggested earlier counts as the example."""
    better: Suggestion | None = None
    """What would have landed in its place, if it hurt or left a cue unmet."""
    opinions: tuple[Quality, ...] = ()
    """The local judge's and the chat model's, when both gave one."""
    overruled: "Turn | None" = None
    """The turn as it was played, when a coach has changed its verdict. This is never stored."""

    @property
    def as_played(self) -> "Turn":
        return self.overruled or self

    @property
    def judges_disagree(self) -> bool:
        return len(set(self.opinions) - {Quality.UNSCORED}) > 1

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @property
    def word_count(self) -> int:
        return len(self.words)

    @property
    def paused(self) -> bool:
        """The scene stepped out of role for the trainee's sake, and the turn did not count."""
        return Flag.DISTRESS in self.assessment.flags

    @property
    def withheld(self) -> bool:
        """A pause as anybody but the trainee gets it, with nothing in it to show."""
        return self.paused and not self.text


def withheld_turn(number: int, standing: Standing) -> Turn:
    return Turn(number, "", "", Assessment(Quality.UNSCORED, flags=(Flag.DISTRESS,)), standing, 0)


@dataclass(frozen=True)
class Span:
    name: str
    start_ms: float
    duration_ms: float


@dataclass(frozen=True)
class Trace:
    """How a turn came about."""

    voice: str
    opinions: tuple[Assessment, ...]
    result: TurnResult | None
    """None for a pause."""
    trust_steps: tuple[TrustStep, ...]
    retrieved: tuple[str, ...]
    prompt: str
    raw_output: str
    input_tokens: int | None
    output_tokens: int | None
    spans: tuple[Span, ...]
    stood_in: str | None = None
    """Why a generated reply gave way to a written line."""
