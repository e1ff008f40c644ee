"""The coaching principles, and which skills bear on each."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from engine.conversation.skills import Skill


@dataclass(frozen=True)
class Principle:
    title: str
    advice: str
    example: str
    source: str
    kept_by: tuple[Skill, ...] = ()
    broken_by: tuple[Skill, ...] = ()


PRINCIPLES = TypeAdapter(tuple[Principle, ...]).validate_python(
    yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
)
_BY_SKILL = {skill: item for item in PRINCIPLES for skill in item.kept_by + item.broken_by}


def principles_for(skills: Iterable[Skill]) -> tuple[Principle, ...]:
    return tuple(dict.fromkeys(_BY_SKILL[skill] for skill in skills if skill in _BY_SKILL))
