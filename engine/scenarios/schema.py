"""The shape of a scenario."""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.conversation.cues import Cue, CueKind
from engine.conversation.endings import EndReason
from engine.conversation.meeting import PAST, Parting
from engine.conversation.memory import Memory
from engine.conversation.skills import Flag, Quality, Skill
from engine.scenarios.base import Id, Name, Part, Text
from engine.scenarios.teaching import Exercise, Hint, Thoughts
from engine.scoring.rules import Rules

BLANK = re.compile(r"\{(\w+)\}")
BLANKS = ("name", "recalled", "subject")
Place = tuple[str | int, ...]
_PLAIN_BEATS = {
    EndReason.DEEP_CONNECTION: "{} breathes out, and is in no hurry to go.",
    EndReason.GOODBYE: "{} nods goodbye.",
    EndReason.MAX_TURNS: "{} notices the time, and has to go.",
    EndReason.WITHDRAWAL: "{} turns away, and says no more.",
    EndReason.DISENGAGEMENT: "The talk runs out, and {} looks elsewhere.",
    EndReason.ERROR: "Something interrupts, and {} waits.",
}


def _with_known_blanks(line: str) -> str:
    if unknown := [name for name in BLANK.findall(line) if name not in BLANKS]:
        raise ValueError(f"{{{unknown[0]}}} is not one of {{{'}, {'.join(BLANKS)}}}")
    return line


Line = Annotated[Text, AfterValidator(_with_known_blanks)]


class Form(StrEnum):
    """What a message is, apart from any skill that it shows."""

    SILENCE = "silence"
    QUESTION = "question"
    PERSONAL_QUESTION = "personal_question"
    OFFER = "offer"
    INTRODUCTION = "introduction"
    ANSWER = "answer"
    RECALL = "recall"
    # The lines for these two go before another group's answer.
    ASKED_AGAIN = "asked_again"
    NAME_GIVEN = "name_given"


class MisplacedError(ValueError):
    """A mistake that only shows in the scenario as a whole, and the field to mend."""

    def __init__(self, problem: str, *place: str | int) -> None:
        super().__init__(problem)
        self.place: Place = place


class _Named(Part):
    id: Id


class Opening(_Named):
    id: Id = "opening"
    say: Text
    thought: Text | None = None
    cue: Cue | None = None


class Disclosure(_Named):
    thread: Id = "story"
    layer: Annotated[int, Field(ge=1, le=3)] = 1
    fact: Text
    say: Text
    invited_by: tuple[Text, ...] = ()
    prompted_by: Skill | None = None
    """Told only in answer to this skill, whatever the thread and the layer."""
    needs: Id | None = None
    until: Id | None = None
    thought: Text | None = None
    cue: Cue | None = None


class ReplyGroup(_Named):
    """Lines that answer one kind of message; docs/scenario-format.md explains each field."""

    heard: tuple[Text, ...] = ()
    quality: tuple[Quality, ...] = (Quality.NEUTRAL, Quality.HIT)
    skills: tuple[Skill | Flag | Form, ...] = ()
    needs: Id | None = None
    until: Id | None = None
    after: Id | None = None
    leads: bool = False
    wary: tuple[Line, ...] = ()
    warm: tuple[Line, ...] = ()
    withdrawn: tuple[Line, ...] = ()

    @property
    def lines(self) -> tuple[str, ...]:
        return self.wary + self.warm + self.withdrawn

    def is_available(self, memory: Memory) -> bool:
        said = memory.told + memory.answered + memory.past
        return (
            (self.needs is None or self.needs in said)
            and self.until not in said
            and self.after in (None, memory.open_cue, *memory.answered[-1:])
        )


class Sample(Part):
    """Shows a model how the character answers. It is never said."""

    heard: Text
    say: Text


class Goal(Part):
    """Something that the talk must reach before it can end well."""

    any_of: Annotated[tuple[Id, ...], Field(min_length=1)]
    missed: Text
    """What the coaching says if it was not reached."""


class ClosingBeat(Part):
    say: Text
    warm: Text | None = None
    """Used instead when the conversation went well."""


class Reunion(Part):
    """Takes the place of the opening line when the character remembers the trainee."""

    say: Text
    by_name: Line | None = None
    """Used instead when the trainee gave a name."""
    thought: Text | None = None


class Scenario(Part):
    id: Id
    title: Name
    character: Name
    pronoun: Literal["he", "she", "they"] = "they"
    trainee_role: Name = "Stranger"
    """Who the trainee is to the character."""
    briefing: Text
    content_note: Text | None = None
    opt_in: bool = False
    scene: Text
    topics: tuple[Text, ...] = ()
    """Words that show a message to be about this scene, besides those in `scene`."""
    persona: Text
    samples: tuple[Sample, ...] = ()
    safe_line: Text = "I've got time, and I'm glad to listen. Say as much or as little as you like."
    """A kind thing to say at any point, suggested when no cue or hint offers better."""
    scoring: Rules = Rules()
    opening: Opening
    reunions: dict[Parting, Reunion] = Field(default_factory=dict)
    goals: tuple[Goal, ...] = ()
    endings: dict[EndReason, ClosingBeat] = Field(default_factory=dict)
    facts: tuple[Text, ...] = ()
    """What the character would tell anybody who asked."""
    memories: tuple[Disclosure, ...] = ()
    hints: tuple[Hint, ...] = ()
    thoughts: tuple[Thoughts, ...] = ()
    drills: tuple[Exercise, ...] = ()
    replies: tuple[ReplyGroup, ...] = ()

    def cue(self, moment: str | None) -> Cue | None:
        return self._cues.get(moment) if moment else None

    def is_warning_sign(self, moment: str | None) -> bool:
        cue = self.cue(moment)
        return cue is not None and cue.kind is CueKind.RISK

    def risk_unanswered(self, told: Collection[str], open_cue: str | None) -> bool:
        """A warning sign is waiting, or the character has an answer that nobody has asked for."""
        admissions = self.prompted_by(Skill.RISK_QUESTION)
        return self.is_warning_sign(open_cue) or bool(admissions and admissions.isdisjoint(told))

    def unmet_goal(self, told: Collection[str]) -> Goal | None:
        return next((goal for goal in self.goals if set(goal.any_of).isdisjoint(told)), None)

    def can_end_well(self, told: Collection[str], open_cue: str | None) -> bool:
        return not (self.risk_unanswered(told, open_cue) or self.unmet_goal(told))

    def closing_beat(self, reason: EndReason) -> ClosingBeat:
        plain = ClosingBeat(say=f"*{_PLAIN_BEATS[reason].format(self.character)}*")
        return self.endings.get(reason, plain)

    def prompted_by(self, skill: Skill) -> frozenset[str]:
        return self._prompted.get(skill, frozenset())

    @cached_property
    def threads(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(item.thread for item in self.memories if not item.prompted_by))

    @cached_property
    def _cues(self) -> dict[str, Cue | None]:
        return {self.opening.id: self.opening.cue} | {item.id: item.cue for item in self.memories}

    @cached_property
    def _prompted(self) -> dict[Skill, frozenset[str]]:
        return {
            skill: frozenset(item.id for item in self.memories if item.prompted_by is skill)
            for skill in Skill
        }

    @model_validator(mode="after")
    def _check_as_a_whole(self) -> Self:
        ids = {self.opening.id, *PAST}
        for field, parts in (("memories", self.memories), ("replies", self.replies)):
            for index, part in enumerate(parts):
                if part.id in ids:
                    raise MisplacedError(f"the id {part.id!r} is used twice", field, index, "id")
                ids.add(part.id)
        for reference, allowed, kind, place in self._references(ids):
            if reference and reference not in allowed:
                raise MisplacedError(f"there is no {kind} with the id {reference!r}", *place)
        at_risk = (
            any(map(self.is_warning_sign, ids))
            or self.prompted_by(Skill.RISK_QUESTION)
            or any(item.cue.kind is CueKind.RISK for item in self.drills)
        )
        if at_risk and not (self.opt_in and self.content_note):
            problem = "a scenario with a risk cue needs opt_in: true and a content_note"
            raise MisplacedError(problem, "content_note" if self.opt_in else "opt_in")
        return self

    def _references(self, ids: set[str]) -> Iterator[tuple[str | None, set[str], str, Place]]:
        memories = {item.id for item in self.memories}
        for index, item in enumerate(self.memories):
            for key in ("needs", "until"):
                yield getattr(item, key), memories, "memory", ("memories", index, key)
        for index, group in enumerate(self.replies):
            for key in ("needs", "until", "after"):
                yield getattr(group, key), ids, "memory or reply", ("replies", index, key)
        moments = memories | {self.opening.id}
        for index, hint in enumerate(self.hints):
            yield hint.after, moments, "memory or opening", ("hints", index, "after")
            yield hint.needs, memories, "memory", ("hints", index, "needs")
            yield from (
                (ref, memories, "memory", ("hints", index, "unless")) for ref in hint.unless
            )
        for index, thoughts in enumerate(self.thoughts):
            yield thoughts.after, moments, "memory or opening", ("thoughts", index, "after")
        for index, goal in enumerate(self.goals):
            for reference in goal.any_of:
                yield reference, memories, "memory", ("goals", index, "any_of")
