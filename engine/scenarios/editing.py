"""Changes to one part of a scenario, as a form makes them. Each result is checked as a whole."""

import re
from itertools import count
from pathlib import Path
from typing import Any, Literal

from engine.conversation.meeting import PAST
from engine.scenarios.files import fields_of, from_fields
from engine.scenarios.schema import Scenario

Part = Literal["memories", "replies"]
Fields = dict[str, Any]
_WORDS_IN_AN_ID = 4


def starter() -> str:
    return Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8")


def with_fields(scenario: Scenario, changes: Fields) -> Scenario:
    return from_fields(_merged(fields_of(scenario), changes))


def with_item(scenario: Scenario, part: Part, item_id: str | None, changes: Fields) -> Scenario:
    """Changes a memory or a reply group or, with no id, adds one."""
    items = fields_of(scenario).get(part, [])
    if item_id is None:
        about = changes.get("fact") or " ".join(changes.get("heard", ()))
        items.append(_merged({"id": _free_id(scenario, about)}, changes))
    else:
        items = [_merged(item, changes) if item["id"] == item_id else item for item in items]
    return with_fields(scenario, {part: items})


def without_item(scenario: Scenario, item_id: str) -> Scenario:
    """Lines that wait for the item go too, as they could never be said. Memories stay."""
    fields, gone = fields_of(scenario), {item_id}
    while waiting := {g.id for g in scenario.replies if gone & {g.needs, g.after}} - gone:
        gone |= waiting
    kept = {
        name: [
            _merged(item, {key: None for key in ("needs", "until") if item.get(key) in gone})
            for item in fields.get(name, ())
            if item["id"] not in gone
        ]
        for name in ("memories", "replies")
    }
    for name in ("hints", "thoughts"):
        kept[name] = [
            _merged(item, {"unless": [m for m in item.get("unless", ()) if m not in gone]})
            for item in fields.get(name, ())
            if gone.isdisjoint((item.get("needs"), item.get("after")))
        ]
    kept["goals"] = [
        {"any_of": left, "missed": goal.missed}
        for goal in scenario.goals
        if (left := [moment for moment in goal.any_of if moment not in gone])
    ]
    return with_fields(scenario, kept)


def as_id(text: str) -> str:
    found = re.findall(r"[a-z][a-z0-9]{0,12}", text.lower())
    return "_".join(found[:_WORDS_IN_AN_ID])


def _free_id(scenario: Scenario, about: str) -> str:
    items = (scenario.opening, *scenario.memories, *scenario.replies)
    taken = {*PAST, *(item.id for item in items)}
    stem = as_id(about) or "item"
    ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(candidate for candidate in ids if candidate not in taken)


def _merged(fields: Fields, changes: Fields) -> Fields:
    """A field left blank is left out, and so takes its default."""
    return {key: value for key, value in (fields | changes).items() if value not in (None, "", [])}
