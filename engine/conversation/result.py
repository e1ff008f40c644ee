"""What every voice yields for a turn. The descriptions are also what a chat model is told."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Mood(StrEnum):
    GUARDED = "guarded"
    CAUTIOUS = "cautious"
    WARMING = "warming"
    OPEN = "open"
    WITHDRAWN = "withdrawn"


class EmotionAssessment(BaseModel):
    model_config = ConfigDict(frozen=True)

    valence: float = Field(ge=-1, le=1, description="-1 unpleasant to 1 pleasant")
    arousal: float = Field(ge=0, le=1, description="0 calm to 1 agitated")
    label: str = Field(description="One word for the emotion")


class TurnResult(BaseModel):
    # The assessment comes first, so that a model's verdict never depends on its own reply.
    model_config = ConfigDict(frozen=True)

    observation: str = Field(description="One sentence to the trainee on what their message did")
    emotion_assessment: EmotionAssessment
    empathy_quality: Literal["hit", "neutral", "miss"]
    trust_shift: float = Field(ge=-0.3, le=0.3)
    npc_internal_mood: Mood
    response: str = Field(description="What the character says, with *body language*")
    should_end_turn: bool = Field(description="Whether the character wants the talk to stop")
    next_step: Literal["continue", "end"]
