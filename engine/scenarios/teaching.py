"""The parts of a scenario that teach rather than act. docs/scenario-format.md has each field."""

from typing import Annotated

from pydantic import AfterValidator, Field

from engine.conversation.cues import Cue
from engine.conversation.skills import HELPFUL_SKILLS, Flag, Quality, Skill
from engine.scenarios.base import Id, Name, Part, Text


def _helpful(skill: Skill) -> Skill:
    if skill not in HELPFUL_SKILLS:
        raise ValueError(f"this must be a helping skill: {', '.join(sorted(HELPFUL_SKILLS))}")
    return skill


class Hint(Part):
    """For a moment at which no cue is waiting."""

    mentions: tuple[Name, ...] = ()
    after: Id | None = None
    """The latest memory told or, before any, the opening."""
    needs: Id | None = None
    unless: tuple[Id, ...] = ()
    signal: Text
    skill: Annotated[Skill, AfterValidator(_helpful)]
    examples: Annotated[tuple[Text, ...], Field(min_length=1)]


class Thoughts(Part):
    """What the character makes of one kind of message, and does not say."""

    quality: Quality
    skills: tuple[Skill | Flag, ...] = ()
    silent: bool = False
    after: Id | None = None
    """The cue that the message had to answer."""
    wary: tuple[Text, ...] = ()
    warm: tuple[Text, ...] = ()
    withdrawn: tuple[Text, ...] = ()


class Exercise(Part):
    """A single moment for a drill. It gives away none of the story."""

    you_said: Text | None = None
    """A slip of the trainee's, to which `say` is the answer."""
    say: Text
    cue: Cue
