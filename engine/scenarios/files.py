"""Scenarios from YAML and back, with errors that name the field and the line."""

from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.conversation.cues import Cue
from engine.conversation.skills import Flag, Skill
from engine.errors import InputError
from engine.scenarios import plain_yaml
from engine.scenarios.plain_yaml import Document
from engine.scenarios.schema import (
    ClosingBeat,
    Disclosure,
    Form,
    Goal,
    MisplacedError,
    Place,
    ReplyGroup,
    Reunion,
    Scenario,
)
from engine.scenarios.teaching import Exercise, Hint, Thoughts
from engine.scoring.rules import Rules
from engine.text_files import read_text

_MOST_PROBLEMS, _MOST_EXPLAINED = 5, 200
_PARTS = (Scenario, Disclosure, ReplyGroup, Cue, Goal, ClosingBeat, Rules, Reunion)
_TEACHING = (Hint, Thoughts, Exercise)
_FIELDS = sorted({name for part in _PARTS + _TEACHING for name in part.model_fields})
_PLAIN_WORDS = {
    "missing": "this field is needed",
    "string_too_short": "this cannot be empty",
    "string_type": "this must be text. Put quotes round text that holds a colon",
    "string_pattern_mismatch": "use lower-case letters, digits and _, starting with a letter",
    "tuple_type": "this must be a list, with a dash before each item",
    "model_type": "this must hold fields, one on each line, as name: value",
}


def parse_scenario(text: str, source: str) -> Scenario:
    document = _as_fields(plain_yaml.read(text, source))
    return _validated(document.content, lambda place: _where(document, place))


def from_fields(fields: dict[str, Any]) -> Scenario:
    """For fields from a form, which has no lines to name."""
    return _validated(fields, lambda _: "")


def fields_of(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", exclude_defaults=True)


def as_yaml(scenario: Scenario) -> str:
    return plain_yaml.write(fields_of(scenario))


def read_document(path: Path) -> Document:
    return plain_yaml.read(read_text(path, plain_yaml.MAX_LENGTH), path.name)


def stock(kind: str) -> Any:
    """The lines, hints or thoughts that stand behind every scenario's own."""
    return read_document(Path(__file__).with_name(f"stock_{kind}.yaml")).content


def load_folder(folder: Path) -> Scenario:
    """A built-in scenario keeps its long lists in files of their own."""
    main = _as_fields(read_document(folder / "scenario.yaml"))
    origins: dict[Place, tuple[Document, int]] = {}
    parts = {name: f"{name}.yaml" for name in ("facts", "memories", "hints", "thoughts", "drills")}
    for field, pattern in (parts | {"replies": "replies/*.yaml"}).items():
        for part in map(read_document, sorted(folder.glob(pattern))):
            if not isinstance(part.content, list):
                raise InputError(f"{part.source} must hold a list.")
            items = main.content.setdefault(field, [])
            origins |= {(field, len(items) + n): (part, n) for n in range(len(part.content))}
            items += part.content

    def where(place: Place) -> str:
        if place[:2] not in origins:
            return _where(main, place)
        part, index = origins[place[:2]]
        return _where(part, (index, *place[2:]))

    return _validated(main.content, where)


def _as_fields(document: Document) -> Document:
    if document.content is None:
        raise InputError(f"{document.source} is empty.")
    if not isinstance(document.content, dict):
        raise InputError(f"{document.source}, line 1: a scenario has fields, such as title: ...")
    return document


def _where(document: Document, place: Place) -> str:
    return f"{document.source}, line {document.line_of(place)}, "


def _validated(fields: dict[str, Any], where: Callable[[Place], str]) -> Scenario:
    try:
        return Scenario.model_validate(fields)
    except ValidationError as error:
        # A misspelt field is also a missing one, and the misspelling is the one with a line.
        found = sorted(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
    # Guessing what was meant is slow, and a file can have thousands of problems.
    problems = dict(map(_explained, found[:_MOST_EXPLAINED]))
    told = [f"{where(place)}{_name(place)}: {problem}." for place, problem in problems.items()]
    rest = "many" if len(found) > _MOST_EXPLAINED else len(told) - _MOST_PROBLEMS
    more = [f"And {rest} more."] if len(told) > _MOST_PROBLEMS else []
    raise InputError(" ".join(told[:_MOST_PROBLEMS] + more))


def _explained(details: ErrorDetails) -> tuple[Place, str]:
    place, kind = details["loc"], details["type"]
    if isinstance(cause := details.get("ctx", {}).get("error"), MisplacedError):
        return cause.place, str(cause)
    if place[:1] == ("replies",) and place[2:3] == ("skills",) and len(place) > 4:
        guess = _guess(details["input"], [*Skill, *Flag, *Form])
        return place[:4], f"there is no such skill, flag or form{guess}"
    if kind == "extra_forbidden":
        return place, f"there is no such field here{_guess(place[-1], _FIELDS)}"
    message = details["msg"].removeprefix("Value error, ").replace("Input should", "this must")
    return tuple(part for part in place if part != "[key]"), _PLAIN_WORDS.get(kind, message)


def _guess(given: object, known: list[str]) -> str:
    close = get_close_matches(str(given)[:60], [name for name in known if name != given], n=1)
    return f" (the nearest is {close[0]})" if close else ""


def _name(place: Place) -> str:
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in place)
    return "".join(parts).removeprefix(".")
