"""The scenarios that ship with the engine, each in a folder beside this file."""

from functools import cache
from pathlib import Path
from threading import Lock

from engine.conversation.message import Message
from engine.scenarios.files import load_folder, read_document
from engine.scenarios.schema import Scenario

FOLDER = Path(__file__).parent
_LOADING = Lock()


def ids() -> list[str]:
    """The first is the default."""
    return sorted(path.parent.name for path in FOLDER.glob("*/scenario.yaml"))


def load(scenario_id: str) -> Scenario:
    # The first page and the server's warm-up both want the default at the same moment.
    with _LOADING:
        return _loaded(scenario_id)


@cache
def _loaded(scenario_id: str) -> Scenario:
    return load_folder(FOLDER / scenario_id)


@cache
def title(scenario_id: str) -> str:
    """Without reading its thousands of lines."""
    return str(read_document(FOLDER / scenario_id / "scenario.yaml").content["title"])


def default() -> Scenario:
    return load(ids()[0])


def scripted_trainees(scenario: Scenario) -> dict[str, list[list[Message]]]:
    """For each kind of trainee, its scripts."""
    kinds = read_document(FOLDER / scenario.id / "trainees.yaml").content
    return {
        kind: [[Message(line) for line in script] for script in scripts]
        for kind, scripts in kinds.items()
    }


def demo(scenario: Scenario, approach: str) -> tuple[int, list[Message]]:
    """A seed, and the script that was written to answer what that seed has the character say."""
    content = read_document(FOLDER / scenario.id / "demo.yaml").content
    return int(content["seed"]), [Message(line) for line in content[approach]]
