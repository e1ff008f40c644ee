"""The `record` key of a session document: all that is needed to bring the session back."""

import base64
import zlib
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from engine.conversation.memory import Memory
from engine.conversation.records import Session
from engine.conversation.turns import Trace, withheld_turn
from engine.errors import InputError
from engine.scenarios.schema import Scenario
from engine.store.session_rows import Whole, version_of

FORMAT = 1
_LARGEST_UNPACKED = 20_000_000
_MOST_TURNS = 10_000
# A built-in character's lines run to a megabyte, and every copy of the app has them already.
_LARGEST_SCENARIO = 200_000
_ONLY_FOR_PLAYING = {"replies": (), "hints": (), "thoughts": (), "drills": (), "facts": ()}


@dataclass(frozen=True)
class _Record:
    session: Session
    """Without its withheld turns."""
    turn_count: int
    scenario_digest: str
    memories: tuple[Memory | None, ...]
    traces: tuple[Trace | None, ...]


_RECORD = TypeAdapter(_Record)


class Packer:
    """Compresses, as prompts repeat: a cohort would otherwise be too large to import again."""

    def __init__(self, *, with_lines: bool) -> None:
        self._with_lines = with_lines
        self._outlines: dict[int, tuple[Scenario, str, Scenario]] = {}

    def pack(self, whole: Whole) -> dict[str, Any]:
        session = whole.session.as_played
        _, digest, outline = self._outline(session.scenario)
        shown = tuple(turn for turn in session.turns if not turn.withheld)
        record = _Record(
            replace(session, scenario=outline, turns=shown),
            len(session.turns),
            digest,
            whole.memories,
            whole.traces,
        )
        packed = zlib.compress(_RECORD.dump_json(record))
        return {"format": FORMAT, "packed": base64.b64encode(packed).decode()}

    def _outline(self, scenario: Scenario) -> tuple[Scenario, str, Scenario]:
        if id(scenario) not in self._outlines:
            digest, content = version_of(scenario)
            is_whole = self._with_lines and len(content) <= _LARGEST_SCENARIO
            outline = scenario if is_whole else scenario.model_copy(update=_ONLY_FOR_PLAYING)
            self._outlines[id(scenario)] = scenario, digest, outline
        return self._outlines[id(scenario)]


def unpack(record: object) -> tuple[Whole, str]:
    """With the digest of the scenario that it was played with. Raises ValueError if damaged."""
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise ValueError("no format")
    if record["format"] > FORMAT:
        raise InputError("It was exported by a newer version. Upgrade the app to import it.")
    try:
        packed = base64.b64decode(str(record.get("packed")))
        content = zlib.decompressobj().decompress(packed, _LARGEST_UNPACKED)
    except zlib.error as error:
        raise ValueError("not compressed") from error
    found = _RECORD.validate_json(content)
    if not len(found.memories) == len(found.traces) == found.turn_count <= _MOST_TURNS:
        raise ValueError("parts of different lengths")
    shown = {turn.number: turn for turn in found.session.turns}
    turns, standing = [], found.session.standing_before(1)
    for number in range(1, found.turn_count + 1):
        turns.append(shown.pop(number) if number in shown else withheld_turn(number, standing))
        standing = turns[-1].standing
    if shown:
        raise ValueError("turns out of range")
    session = replace(found.session, turns=tuple(turns))
    return Whole(session, found.memories, found.traces), found.scenario_digest
