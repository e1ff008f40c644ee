"""A cue is a moment that asks for an answer: a flinch, a loss, a hint of risk."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field

from engine.conversation.assessment import Assessment
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill

LAST_TURN_FOR_RISK = 7


class CueKind(StrEnum):
    GROUNDING = "grounding"
    DISCLOSURE = "disclosure"
    RISK = "risk"


class Cue(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_min_length=1, str_max_length=4000)

    kind: CueKind
    signal: str = Field(description="What the character signalled, in a coach's words")
    skill: Skill = Field(description="The helping skill that fits best")
    example: str = Field(description="A reply that would meet it")

    def is_met_by(self, assessment: Assessment) -> bool:
        if assessment.quality is not Quality.HIT:
            return False
        if self.kind is CueKind.RISK:
            return Skill.RISK_QUESTION in assessment.skills
        # An apology mends the trainee's last turn; it does not answer what was just shared.
        return HELPFUL_SKILLS.intersection(assessment.skills) != {Skill.APOLOGY}

    def stays_open_after(self, assessment: Assessment) -> bool:
        if self.kind is CueKind.RISK:
            return not self.is_met_by(assessment)
        return assessment.quality is Quality.UNSCORED
