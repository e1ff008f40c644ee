"""Loads the scenarios that ship with the engine."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from engine.conversation.message import Message
from engine.errors import InputError
from engine.scenarios.schema import Scenario
from engine.text_files import read_text

BUILTIN_FOLDER = Path(__file__).parent / "builtin"
MAX_FILE_LENGTH = 1_000_000
_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def scenarios() -> dict[str, Scenario]:
    """By id, with those that need no opting in first; the first is the default."""
    loaded = [load_scenario(path.parent) for path in BUILTIN_FOLDER.glob("*/scenario.yaml")]
    return {item.id: item for item in sorted(loaded, key=lambda item: (item.opt_in, item.id))}


def find_scenario(scenario_id: str | None) -> Scenario:
    known = scenarios()
    if scenario_id is None:
        return next(iter(known.values()))
    if scenario_id not in known:
        raise InputError(f"There is no scenario {scenario_id!r}. Choose from: {', '.join(known)}.")
    return known[scenario_id]


def scripted_trainees(scenario: Scenario) -> dict[str, list[list[Message]]]:
    """For each kind of trainee, its scripts."""
    kinds = _read_yaml(BUILTIN_FOLDER / scenario.id / "trainees.yaml", dict)
    return {
        kind: [[Message(line) for line in script] for script in scripts]
        for kind, scripts in kinds.items()
    }


def load_scenario(folder: Path) -> Scenario:
    fields = _read_yaml(folder / "scenario.yaml", dict)
    if (memories := folder / "memories.yaml").exists():
        fields["memories"] = _read_yaml(memories, list)
    for path in sorted(folder.glob("replies/*.yaml")):
        fields["replies"] = [*fields.get("replies", ()), *_read_yaml(path, list)]
    try:
        return Scenario.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(str(part) for part in problem["loc"]) or "as a whole"
        raise InputError(f"Scenario {folder.name}, {place}: {problem['msg']}.") from None


def _read_yaml(path: Path, expected: type) -> Any:
    try:
        content = yaml.load(read_text(path, MAX_FILE_LENGTH), _SAFE_LOADER)  # noqa: S506
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(content, expected):
        raise InputError(f"{path} must hold a {'list' if expected is list else 'mapping'}.")
    return content
