"""The shape of a scenario. Unknown keys are refused, so that a typo cannot silently do nothing."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from engine.conversation.cues import Cue, CueKind
from engine.conversation.endings import EndReason
from engine.conversation.memory import Memory
from engine.conversation.skills import Flag, Quality, Skill
from engine.scoring.rules import Rules

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,63}$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]


class Form(StrEnum):
    """What a message is, apart from any skill that it shows."""

    SILENCE = "silence"
    QUESTION = "question"
    INTRODUCTION = "introduction"


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Opening(_Part):
    id: Id
    say: Text
    cue: Cue | None = None


class Disclosure(_Part):
    id: Id
    thread: Id
    layer: Literal[1, 2, 3]
    fact: Text
    say: Text
    invited_by: tuple[Text, ...] = ()
    thought: Text | None = None
    cue: Cue | None = None


class ReplyGroup(_Part):
    """Lines that answer one kind of message; docs/scenarios.md explains each field."""

    id: Id
    heard: tuple[Text, ...] = ()
    quality: tuple[Quality, ...] = (Quality.NEUTRAL, Quality.HIT)
    skills: tuple[Skill | Flag | Form, ...] = ()
    needs: Id | None = None
    until: Id | None = None
    after: Id | None = None
    leads: bool = False
    wary: tuple[Text, ...] = ()
    warm: tuple[Text, ...] = ()
    withdrawn: tuple[Text, ...] = ()

    def is_available(self, memory: Memory) -> bool:
        return (
            (self.needs is None or self.needs in memory.told)
            and self.until not in memory.told
            and self.after in (None, memory.open_cue)
        )


class ClosingBeat(_Part):
    say: Text
    warm: Text | None = None
    """Used instead when the conversation went well."""


class Scenario(_Part):
    id: Id
    title: Text
    character: Text
    pronoun: Literal["he", "she", "they"] = "they"
    briefing: Text
    content_note: Text
    opt_in: bool = False
    scene: Text
    topics: tuple[Text, ...] = ()
    """Words that show a message to be about this scene, besides those in `scene`."""
    persona: Text
    safe_line: Text
    """A kind thing to say at any point, suggested when no cue offers something more exact."""
    scoring: Rules = Rules()
    opening: Opening
    endings: dict[EndReason, ClosingBeat]
    memories: tuple[Disclosure, ...] = ()
    replies: tuple[ReplyGroup, ...] = ()

    def cue(self, moment: str | None) -> Cue | None:
        return self._cues.get(moment) if moment else None

    def is_warning_sign(self, moment: str | None) -> bool:
        cue = self.cue(moment)
        return cue is not None and cue.kind is CueKind.RISK

    @cached_property
    def _cues(self) -> dict[str, Cue | None]:
        return {self.opening.id: self.opening.cue} | {item.id: item.cue for item in self.memories}

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        moments = [self.opening.id, *(item.id for item in self.memories)]
        for ids in (moments, [group.id for group in self.replies]):
            if twice := [name for name, count in Counter(ids).items() if count > 1]:
                raise ValueError(f"the id {twice[0]!r} is used twice")
        for group in self.replies:
            for reference in (group.needs, group.until, group.after):
                if reference and reference not in moments:
                    raise ValueError(f"{group.id!r} refers to {reference!r}, which is no memory")
        if missing := set(EndReason) - set(self.endings):
            raise ValueError(f"endings has no {min(missing)}")
        if not self.opt_in and any(map(self.is_warning_sign, moments)):
            raise ValueError("a scenario with a risk cue must set opt_in: true")
        return self
