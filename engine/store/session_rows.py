"""A session as the rows that hold it."""

import hashlib
import secrets
from collections import deque
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row

from engine.conversation.endings import EndReason
from engine.conversation.meeting import LastMeeting
from engine.conversation.memory import Difficulty, Memory
from engine.conversation.notes import Note
from engine.conversation.overruling import with_rulings
from engine.conversation.records import Fairness, Rating, Session, Take
from engine.conversation.turns import OpenHint, Trace, Turn
from engine.scenarios.schema import Scenario

TURN = TypeAdapter(Turn)
MEMORY: TypeAdapter[Memory | None] = TypeAdapter(Memory | None)
TRACE: TypeAdapter[Trace | None] = TypeAdapter(Trace | None)
_AS_JSON: dict[str, TypeAdapter[Any]] = {
    "draft_calls": TypeAdapter(tuple[int | None, ...]),
    "ratings": TypeAdapter(tuple[Rating, ...]),
    "fairness": TypeAdapter(Fairness),
    "last_meeting": TypeAdapter(LastMeeting),
    "hint": TypeAdapter(OpenHint),
    "notes": TypeAdapter(tuple[Note, ...]),
}
_AS_THEY_ARE = (
    *("id", "trainee", "seed", "started_at", "offline", "unsent", "fault", "model_reflection"),
    *("sample", "assessment", "imported", "notes_seen"),
)
_VERSIONS: deque[tuple[Scenario, tuple[str, str]]] = deque(maxlen=8)


@dataclass(frozen=True)
class Whole:
    """A session with all that is stored beside it. A withheld or imported turn has neither."""

    session: Session
    memories: tuple[Memory | None, ...]
    traces: tuple[Trace | None, ...]


def version_of(scenario: Scenario) -> tuple[str, str]:
    """Its digest and its content. They take as long as a turn does, so the latest are kept."""
    if found := next((version for known, version in tuple(_VERSIONS) if known is scenario), None):
        return found
    content = scenario.model_dump_json(exclude_defaults=True)
    version = hashlib.sha256(content.encode()).hexdigest(), content
    _VERSIONS.append((scenario, version))
    return version


def packed(column: str, value: object) -> str | None:
    return _AS_JSON[column].dump_json(value).decode() if value else None


def unpacked(column: str, content: str | None) -> Any:
    return _AS_JSON[column].validate_json(content) if content else getattr(Session, column)


def first_revision() -> int:
    """Random, so that a session which is removed and brought back is not taken for a held one."""
    return secrets.randbelow(2**30)


def session_values(session: Session, digest: str) -> dict[str, object]:
    take = session.take
    return {
        **{name: getattr(session, name) for name in _AS_THEY_ARE},
        **{name: packed(name, getattr(session, name)) for name in _AS_JSON},
        "scenario_digest": digest,
        "difficulty": session.difficulty.value,
        "end_reason": session.end_reason and session.end_reason.value,
        "left_early": session.left,
        "take_of": take and take.of,
        "first_take": take and take.first,
        "kept_turns": take and take.kept,
        "revision": first_revision(),
    }


def turn_values(
    session_id: str, turn: Turn, memory: Memory | None, trace: Trace | None
) -> dict[str, object]:
    return {
        "session_id": session_id,
        "number": turn.number,
        "turn": TURN.dump_json(turn.as_played).decode(),
        "memory": MEMORY.dump_json(memory).decode(),
        "trace": TRACE.dump_json(trace).decode(),
    }


def session_from(row: Row[Any], scenario: Scenario, turns: tuple[Turn, ...]) -> Session:
    stored = row._mapping
    session = Session(
        **{name: stored[name] for name in _AS_THEY_ARE},
        **{name: unpacked(name, stored[name]) for name in _AS_JSON},
        scenario=scenario,
        difficulty=Difficulty(row.difficulty),
        turns=turns,
        end_reason=EndReason(row.end_reason) if row.end_reason else None,
        left=row.left_early,
        take=Take(row.take_of, row.first_take, row.kept_turns) if row.take_of else None,
    )
    return with_rulings(session)
