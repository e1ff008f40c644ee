"""Reads sessions for one viewer, who is added to every query."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from typing import Any, Self

from pydantic import ValidationError
from sqlalchemy import (
    ColumnElement,
    Connection,
    select,
    true,
)

from engine.access import OPERATOR, Viewer
from engine.conversation.memory import Memory
from engine.conversation.records import Session
from engine.conversation.turns import Trace
from engine.errors import InputError, StoreError
from engine.scenarios.schema import Scenario
from engine.scoring.outline import Outline
from engine.store import session_rows as rows
from engine.store import tables
from engine.store.database import Database, in_batches
from engine.store.outlines import Head, Outlines
from engine.store.session_rows import MEMORY, TRACE, TURN, Whole

_sessions, _turns, _versions = tables.sessions.c, tables.turns.c, tables.scenario_versions.c
_MOST_HELD = 2000
_DAMAGED = (
    "Session {} is damaged in the database, and cannot be read. `empathy doctor` says what to do."
)
# One answer for both, so that a link does not tell whether somebody else's session exists.
NO_SUCH_SESSION = "There is no such session. It may have been removed, or be somebody else's."


class SessionReader:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.viewer = OPERATOR
        self._scenarios: dict[str, Scenario] = {}
        self._held: dict[str, tuple[int, Session]] = {}
        self._outlines = Outlines(database)

    def seen_by(self, viewer: Viewer) -> Self:
        """The same store, reaching only what that viewer may."""
        narrowed = copy(self)
        narrowed.viewer = viewer
        return narrowed

    def get(self, session_id: str) -> Session:
        # PostgreSQL cannot even be asked about text with a null in it.
        found = self._load(_sessions.id == session_id) if session_id.isalnum() else []
        if not found:
            raise InputError(NO_SUCH_SESSION)
        return found[0]

    def all(self) -> list[Session]:
        """Oldest first."""
        return self._load(true())

    def some(self, ids: Iterable[str]) -> list[Session]:
        """In that order, without any that are not there or are damaged."""
        wanted = list(dict.fromkeys(ids))
        found = {
            session.id: session
            for batch in in_batches(wanted)
            for session in self._load(_sessions.id.in_(batch), skipping_damage=True)
        }
        return [found[key] for key in wanted if key in found]

    def outlines(self, trainee: str | None = None) -> list[Outline]:
        """Oldest first."""
        whose = true() if trainee is None else _sessions.trainee == trainee
        query = select(*(_sessions[name] for name in Head._fields)).where(whose, self._readable)
        with self.database.reading() as connection:
            found = connection.execute(query.order_by(_sessions.started_at, _sessions.id)).all()
        heads = list(map(Head._make, found))
        return self._outlines.current(heads, lambda ids: {s.id: s for s in self.some(ids)})

    def census(self) -> tuple[int, list[str]]:
        """How many sessions there are, and the ids of those that cannot be read whole."""
        with self.database.reading() as connection:
            ids = connection.scalars(select(_sessions.id).where(self._readable)).all()
        sound = set()
        for batch in in_batches(ids):
            for session in self.some(batch):
                with suppress(StoreError):
                    sound.add(self.whole(session).session.id)
        return len(ids), [key for key in ids if key not in sound]

    def of_trainee(self, trainee: str) -> list[Session]:
        return self._load(_sessions.trainee == trainee)

    def takes(self, session: Session) -> list[Session]:
        """The first take and every later one, in order."""
        return self._load(is_a_take_of(session))

    def last_trainee(self) -> str | None:
        played_here = self._readable & ~_sessions.sample & _sessions.imported.is_(None)
        with self.database.reading() as connection:
            latest = select(_sessions.trainee).order_by(_sessions.started_at.desc()).limit(1)
            name: str | None = connection.scalar(latest.where(played_here))
        return name

    def memory(self, session: Session, after_turn: int) -> Memory:
        if after_turn == 0:
            return session.first_memory
        with _unless_damaged(session.id):
            found = MEMORY.validate_json(self._turn_column(_turns.memory, session.id, after_turn))
        # A withheld turn moved nothing, so the memory before it serves.
        return found or self.memory(session, after_turn - 1)

    def trace(self, session_id: str, number: int) -> Trace:
        with _unless_damaged(session_id):
            found = TRACE.validate_json(self._turn_column(_turns.trace, session_id, number))
        if found is None or self.get(session_id).turns[number - 1].withheld:
            raise InputError(f"That session has no trace of turn {number}.")
        return found

    def whole(self, session: Session) -> Whole:
        query = self._turns_of(session.id, _turns.memory, _turns.trace).order_by(_turns.number)
        with self.database.reading() as connection:
            stored = list(zip(session.turns, connection.execute(query).all(), strict=False))
        with _unless_damaged(session.id):
            memories = [None if t.withheld else MEMORY.validate_json(r.memory) for t, r in stored]
            traces = [None if t.withheld else TRACE.validate_json(r.trace) for t, r in stored]
        return Whole(session, tuple(memories), tuple(traces))

    def scenario_version(self, digest: str) -> Scenario | None:
        with self.database.reading() as connection:
            is_kept = connection.scalar(select(_versions.digest).where(_versions.digest == digest))
            return self._scenario(connection, digest) if is_kept else None

    @property
    def _readable(self) -> ColumnElement[bool]:
        own = (_sessions.trainee == self.viewer.name) & ~_sessions.sample
        return true() if self.viewer.is_coach else own

    def _turns_of(self, session_id: str, *columns: ColumnElement[str]) -> Any:
        joined = select(*columns).join_from(tables.turns, tables.sessions)
        return joined.where(_sessions.id == session_id, self._readable)

    def _turn_column(self, column: ColumnElement[str], session_id: str, number: int) -> str:
        query = self._turns_of(session_id, column).where(_turns.number == number)
        with self.database.reading() as connection:
            content: str | None = connection.scalar(query)
        if content is None:
            raise InputError(f"That session has no turn {number}.")
        return content

    def _load(self, which: ColumnElement[bool], *, skipping_damage: bool = False) -> list[Session]:
        """Reads the turns of only those sessions that have changed since they were last read."""
        revisions = select(_sessions.id, _sessions.revision).where(which, self._readable)
        with self.database.reading() as connection:
            in_order = revisions.order_by(_sessions.started_at, _sessions.id)
            keys = [(key, revision) for key, revision in connection.execute(in_order)]
            held = {key: self._held.get(key) for key, _ in keys}
            found = {key: h[1] for key, revision in keys if (h := held[key]) and h[0] == revision}
            for batch in in_batches([key for key, _ in keys if key not in found]):
                found |= self._read(connection, batch)
        if not skipping_damage and (damaged := [key for key, _ in keys if key not in found]):
            raise StoreError(_DAMAGED.format(damaged[0]))
        sessions = (found[key] for key, _ in keys if key in found)
        is_own = self.viewer.may_read_private
        return [s if is_own(s.trainee) else s.without_private_words for s in sessions]

    def _read(self, connection: Connection, ids: Sequence[str]) -> dict[str, Session]:
        """Leaves out any that is damaged."""
        stored = defaultdict(list)
        query = select(_turns.session_id, _turns.turn).where(_turns.session_id.in_(ids))
        for key, content in connection.execute(query.order_by(*tables.turns.primary_key)).all():
            stored[key].append(content)
        if len(self._held) > _MOST_HELD:
            self._held.clear()
        found = {}
        for row in connection.execute(select(tables.sessions).where(_sessions.id.in_(ids))).all():
            with suppress(ValueError):
                scenario = self._scenario(connection, row.scenario_digest)
                turns = tuple(map(TURN.validate_json, stored[row.id]))
                found[row.id] = rows.session_from(row, scenario, turns)
                self._held[row.id] = (row.revision, found[row.id])
        return found

    def _scenario(self, connection: Connection, digest: str) -> Scenario:
        if digest not in self._scenarios:
            query = select(_versions.content).where(_versions.digest == digest)
            content = connection.execute(query).scalar_one()
            self._scenarios[digest] = Scenario.model_validate_json(content)
        return self._scenarios[digest]


@contextmanager
def _unless_damaged(session_id: str) -> Iterator[None]:
    try:
        yield
    except ValidationError:
        raise StoreError(_DAMAGED.format(session_id)) from None


def is_a_take_of(session: Session) -> ColumnElement[bool]:
    return (_sessions.id == session.first_take) | (_sessions.first_take == session.first_take)
