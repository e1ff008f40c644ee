"""Every constant of the scoring. A scenario's `scoring` block can override those in Rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from engine.conversation.skills import Skill


class Kind(StrEnum):
    FIRST_CONTACT = "first_contact"
    DISCLOSURE = "disclosure"
    GROUNDING = "grounding"
    RISK_CHECK = "risk_check"


class Role(StrEnum):
    GREETING = "greeting"
    OPENER = "opener"
    FOLLOW_UP = "follow_up"
    REPAIR = "repair"
    ANSWER = "answer"
    CLOSE = "close"


class Component(StrEnum):
    NO_HARM = "doing_no_harm"
    STAYING = "staying_with_it"
    FEELING = "naming_the_feeling"
    STEADYING = "steadying"
    INVITING = "inviting_without_pushing"
    CHOICE = "offering_choice"
    OWNING = "owning_the_misstep"
    ASKING = "asking_directly"


class QualityJudge(StrEnum):
    SAFETY = "safety"
    LISTENING = "listening"
    VALIDATION = "validation"
    CHOICE = "choice"
    PACING = "pacing"
    REPAIR = "repair"
    RESTRAINT = "restraint"
    RESPECT = "respect"
    DIRECTNESS = "directness"
    SUPPORT = "support"


STANDARD_BENCH = tuple(
    map(QualityJudge, ("safety", "listening", "validation", "choice", "pacing", "repair"))
)


class Factor(StrEnum):
    FORM = "form"
    EFFORT = "effort"
    CONSISTENCY = "consistency"


def _skills(names: str) -> frozenset[Skill]:
    return frozenset(map(Skill, names.split()))


MET_BY = {
    Component.STAYING: frozenset(
        _skills("reflection validation open_question affirmation permission presence grounding")
        | _skills("apology risk_question support_offer")
    ),
    Component.FEELING: _skills("reflection validation affirmation presence"),
    Component.STEADYING: _skills("grounding presence permission validation reflection"),
    Component.INVITING: _skills("open_question reflection validation presence permission"),
    Component.CHOICE: _skills("permission presence support_offer"),
    Component.OWNING: _skills("apology"),
    Component.ASKING: _skills("risk_question"),
}
STANDING = frozenset({Component.CHOICE, Component.ASKING})
"""Once given, these count as had for the rest of the session."""

_ALWAYS = {Component.NO_HARM, Component.STAYING, Component.ASKING}
NEEDS = {
    Role.GREETING: frozenset({Component.NO_HARM}),
    Role.OPENER: frozenset({*_ALWAYS, Component.FEELING, Component.STEADYING, Component.CHOICE}),
    Role.FOLLOW_UP: frozenset({*_ALWAYS, Component.INVITING, Component.CHOICE}),
    Role.REPAIR: frozenset({*_ALWAYS, Component.OWNING}),
    Role.ANSWER: frozenset[Component](),
    Role.CLOSE: frozenset[Component](),
}
NEUTRAL_GRADE_CAP = 30.0
SURE_OF_SKILL = 0.5
FEWEST_GRADED_TURNS = 3
MOST_FLAGGED_TURNS = {"steering": 1, "off_task": 1, "repeat": 2}
"""More turns than this with the flag, and the session is not scored."""

CALL_STEPS = (0.05, 0.15)
"""The trust changes that are one step and two."""
DEFAULT_WEIGHTS = {Factor.FORM: 0.4, Factor.EFFORT: 0.3, Factor.CONSISTENCY: 0.3}
FORM_LEASH = 0.10
# With the leash, this keeps a talk that could have been had with anybody to a D.
GENERAL_FORM = 0.45
TURNS_TO_TAKE_UP = 5
EFFORT_TOO_LITTLE, EFFORT_TOO_MUCH = 0.7, 1.3
EFFORT_SCORES = (0.3, 1.0, 0.5)
"""For too little, enough and too much."""
FEWEST_EARLIER_SESSIONS, RECENT_SESSIONS = 3, 10
UNKNOWN_CONSISTENCY = 0.5
DEVIATION_SCORES = ((0.2, 1.0), (0.5, 0.8), (1.0, 0.5))
REPLAYED_SHARE = 0.8

LEVEL_STEP = 500
"""The XP that level 2 takes. Each later level takes that much more than the one before."""
REFLECTIONS_TO_QUESTIONS, COMPLEX_REFLECTIONS = (1.0, 2.0), (0.4, 0.5)
"""Fair and good, in MITI 4.2.1."""
FEWEST_FOR_A_RATIO = 5


@dataclass(frozen=True)
class Grade:
    letter: str
    lowest: float
    multiplier: float
    feedback: str


GRADES = (
    Grade("S", 0.9, 1.5, "Outstanding: nearly every moment got what it needed."),
    Grade("A", 0.8, 1.3, "Very good: most moments got what they needed."),
    Grade("B", 0.7, 1.1, "Good: more landed than not, with a few chances missed."),
    Grade("C", 0.6, 1.0, "Mixed: some of it landed, and several moments needed more."),
    Grade("D", 0.5, 0.9, "A start: most moments needed more than they got."),
    Grade("E", 0.0, 0.8, "Not yet: little of it met what the moment needed."),
)


_Count = Annotated[int, Field(ge=0, le=10_000)]
_PositiveCount = Annotated[int, Field(gt=0, le=10_000)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Weight = Annotated[float, Field(ge=0.01, le=100)]


class _Constants(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class KindRules(_Constants):
    weights: dict[Component, _Weight]
    """Core components weigh 2 or more, situational ones 1, and unused ones are left out."""
    first_opener: _Weight = 1
    openers: _Weight = 1


_CORE = {Component.NO_HARM: 2.0, Component.STAYING: 3.0, Component.OWNING: 3.0}
KINDS = {
    Kind.FIRST_CONTACT: KindRules(
        weights=_CORE | {Component.STEADYING: 2, Component.INVITING: 2, Component.CHOICE: 1},
        first_opener=3,
    ),
    Kind.DISCLOSURE: KindRules(
        weights=_CORE | {Component.FEELING: 2, Component.INVITING: 2, Component.CHOICE: 1},
        first_opener=2,
        openers=2,
    ),
    Kind.GROUNDING: KindRules(weights=_CORE | {Component.STEADYING: 4, Component.CHOICE: 1}),
    Kind.RISK_CHECK: KindRules(weights=_CORE | {Component.ASKING: 6}, first_opener=3),
}


class Rules(_Constants):
    check_pass: _PositiveCount = 40
    check_fail: _Count = 10
    check_no_response: _Count = 20
    completion: _Count = 50
    health: _Count = 100
    health_amber: _Share = 0.50
    health_green: _Share = 0.80
    points_per_rating: _Count = 5
    steering_deduction: _Count = 50
    stock_phrase_deduction: _Count = 10
    replay_deduction: _Count = 150
    fewest_words: _PositiveCount = 5
    most_words: _Count = 45
    bench: tuple[QualityJudge, ...] = STANDARD_BENCH
    kinds: dict[Kind, KindRules] = Field(default_factory=dict)

    def kind(self, kind: Kind) -> KindRules:
        return self.kinds.get(kind) or KINDS[kind]

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        for lower, higher in (
            ("check_fail", "check_no_response"),
            ("health_amber", "health_green"),
            ("fewest_words", "most_words"),
        ):
            if getattr(self, lower) >= getattr(self, higher):
                raise ValueError(f"{higher} must be larger than {lower}")
        return self
