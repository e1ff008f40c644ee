"""Sessions into the database and out again. Each method is one transaction."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    true,
    update,
)

from engine.conversation.endings import EndReason
from engine.conversation.meeting import LastMeeting
from engine.conversation.memory import Difficulty, Memory
from engine.conversation.records import Fairness, OpenHint, Rating, Session, Take, Trace, Turn
from engine.errors import InputError, StaleTurnError
from engine.scenarios.schema import Scenario
from engine.store import tables
from engine.store.database import Database

_TURN, _MEMORY, _TRACE = TypeAdapter(Turn), TypeAdapter(Memory), TypeAdapter(Trace)
_CALLS, _RATINGS = TypeAdapter(tuple[int | None, ...]), TypeAdapter(tuple[Rating, ...])
_FAIRNESS, _HINT, _MEETING = TypeAdapter(Fairness), TypeAdapter(OpenHint), TypeAdapter(LastMeeting)
_sessions, _turns, _versions = tables.sessions.c, tables.turns.c, tables.scenario_versions.c
_CAN_GO_ON = or_(_sessions.end_reason.is_(None), _sessions.end_reason == EndReason.ERROR)
_IDS_PER_QUERY = 500
MOVED_ON = "This conversation has moved on in another tab, so that message was not sent."


class SessionStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._scenarios: dict[str, Scenario] = {}
        self._held: dict[str, tuple[int, Session]] = {}

    def add(self, session: Session) -> None:
        """Adding it twice adds it once. A take is given the turns that it keeps."""
        take, meeting = session.take, session.last_meeting
        content = session.scenario.model_dump_json(exclude_defaults=True)
        digest = hashlib.sha256(content.encode()).hexdigest()
        with self.database.writing() as connection:
            if connection.scalar(select(_sessions.id).where(_sessions.id == session.id)):
                return
            if not connection.scalar(select(_versions.digest).where(_versions.digest == digest)):
                connection.execute(
                    insert(tables.scenario_versions).values(digest=digest, content=content)
                )
            connection.execute(
                insert(tables.sessions).values(
                    id=session.id,
                    trainee=session.trainee,
                    scenario_digest=digest,
                    difficulty=session.difficulty,
                    seed=session.seed,
                    started_at=session.started_at,
                    offline=session.offline,
                    sample=session.sample,
                    assessment=session.assessment,
                    last_meeting=meeting and _MEETING.dump_json(meeting).decode(),
                    take_of=take and take.of,
                    first_take=take and take.first,
                    kept_turns=take and take.kept,
                )
            )
            if take:
                kept = select(literal(session.id), *list(_turns)[1:]).where(
                    _turns.session_id == take.of, _turns.number <= take.kept
                )
                connection.execute(insert(tables.turns).from_select(list(_turns), kept))
        self._scenarios.setdefault(digest, session.scenario)

    def get(self, session_id: str) -> Session:
        found = self._load(_sessions.id == session_id)
        if not found:
            raise InputError("There is no such session. It may have been removed.")
        return found[0]

    def all(self) -> list[Session]:
        """Oldest first."""
        return self._load(true())

    def of_trainee(self, trainee: str) -> list[Session]:
        return self._load(_sessions.trainee == trainee)

    def takes(self, session: Session) -> list[Session]:
        """The first take and every later one, in order."""
        first = session.first_take
        return self._load((_sessions.id == first) | (_sessions.first_take == first))

    def last_trainee(self) -> str | None:
        with self.database.reading() as connection:
            latest = select(_sessions.trainee).order_by(_sessions.started_at.desc()).limit(1)
            name: str | None = connection.scalar(latest.where(~_sessions.sample))
        return name

    def memory(self, session: Session, after_turn: int) -> Memory:
        if after_turn == 0:
            return session.first_memory
        return _MEMORY.validate_json(self._turn_column(_turns.memory, session.id, after_turn))

    def trace(self, session_id: str, number: int) -> Trace:
        return _TRACE.validate_json(self._turn_column(_turns.trace, session_id, number))

    def keep_unsent(self, session: Session, text: str) -> None:
        self._change(session.id, _still_at(session), unsent=text)

    def commit_turn(
        self,
        session: Session,
        turn: Turn,
        memory: Memory,
        trace: Trace,
        end_reason: EndReason | None,
    ) -> None:
        """Adds the turn, or puts it in the place of a pause, provided that nothing came first."""
        with self.database.writing() as connection:
            still_open = self._update(
                connection,
                session.id,
                _CAN_GO_ON,
                end_reason=end_reason,
                unsent=None,
                fault=None,
                draft_calls=None,
                hint=None,
            )
            mine = _turns.session_id == session.id
            latest = connection.execute(
                select(_turns.turn).where(mine).order_by(_turns.number.desc()).limit(1)
            ).scalar()
            expected = session.turns[-1] if session.turns else None
            if not still_open or (_TURN.validate_json(latest) if latest else None) != expected:
                raise StaleTurnError(MOVED_ON)
            connection.execute(delete(tables.turns).where(mine, _turns.number == turn.number))
            connection.execute(
                insert(tables.turns).values(
                    session_id=session.id,
                    number=turn.number,
                    turn=_TURN.dump_json(turn).decode(),
                    memory=_MEMORY.dump_json(memory).decode(),
                    trace=_TRACE.dump_json(trace).decode(),
                )
            )

    def record_fault(self, session: Session, fault: str) -> None:
        self._change(session.id, _still_at(session), end_reason=EndReason.ERROR, fault=fault)

    def draft_call(self, session: Session, step: int | None) -> None:
        """Notes a call for the turn after those in `session`, unless that turn has been played."""
        with self.database.writing() as connection:
            stored = connection.scalar(
                select(_sessions.draft_calls).where(_sessions.id == session.id)
            )
            drafts = _CALLS.dump_json((*_CALLS.validate_json(stored or "[]"), step)).decode()
            self._update(connection, session.id, _still_at(session), draft_calls=drafts)

    def open_hint(self, session: Session, hint: OpenHint) -> None:
        self._change(session.id, _still_at(session), hint=_HINT.dump_json(hint).decode())

    def go_offline(self, session_id: str) -> None:
        self._change(session_id, offline=True)

    def leave(self, session_id: str) -> None:
        ended = EndReason.DISENGAGEMENT
        self._change(session_id, _CAN_GO_ON, end_reason=ended, left_early=True, fault=None)

    def save_reflection(self, session_id: str, text: str) -> None:
        self._change(session_id, model_reflection=text)

    def save_ratings(self, session_id: str, ratings: Iterable[Rating]) -> None:
        self._change(session_id, ratings=_RATINGS.dump_json(tuple(ratings)).decode())

    def save_fairness(self, session_id: str, answer: Fairness) -> None:
        self._change(session_id, fairness=_FAIRNESS.dump_json(answer).decode())

    def remove_samples(self) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(tables.sessions).where(_sessions.sample))

    def _change(self, session_id: str, *only_if: ColumnElement[bool], **values: Any) -> None:
        with self.database.writing() as connection:
            self._update(connection, session_id, *only_if, **values)

    @staticmethod
    def _update(
        connection: Connection, session_id: str, *only_if: ColumnElement[bool], **values: Any
    ) -> bool:
        statement = update(tables.sessions).where(_sessions.id == session_id, *only_if)
        result = connection.execute(statement.values(revision=_sessions.revision + 1, **values))
        return result.rowcount == 1

    def _turn_column(self, column: ColumnElement[str], session_id: str, number: int) -> str:
        with self.database.reading() as connection:
            key = (_turns.session_id == session_id, _turns.number == number)
            content = connection.scalar(select(column).where(*key))
        if content is None:
            raise InputError(f"That session has no turn {number}.")
        return content

    def _load(self, which: ColumnElement[bool]) -> list[Session]:
        """Reads the turns of only those sessions that have changed since they were last read."""
        in_order = (_sessions.started_at, _sessions.id)
        with self.database.reading() as connection:
            revisions = select(_sessions.id, _sessions.revision).where(which).order_by(*in_order)
            keys = [(key, revision) for key, revision in connection.execute(revisions)]
            held = {key: self._held.get(key) for key, _ in keys}
            found = {key: h[1] for key, revision in keys if (h := held[key]) and h[0] == revision}
            stale = [key for key, _ in keys if key not in found]
            for start in range(0, len(stale), _IDS_PER_QUERY):
                found |= self._read(connection, stale[start : start + _IDS_PER_QUERY])
        return [found[key] for key, _ in keys]

    def _read(self, connection: Connection, ids: list[str]) -> dict[str, Session]:
        turns = defaultdict(list)
        query = select(_turns.session_id, _turns.turn).where(_turns.session_id.in_(ids))
        for session_id, content in connection.execute(
            query.order_by(*tables.turns.primary_key)
        ).all():
            turns[session_id].append(_TURN.validate_json(content))
        found = {}
        for row in connection.execute(select(tables.sessions).where(_sessions.id.in_(ids))).all():
            scenario = self._scenario(connection, row.scenario_digest)
            found[row.id] = _session(row, scenario, tuple(turns[row.id]))
            self._held[row.id] = (row.revision, found[row.id])
        return found

    def _scenario(self, connection: Connection, digest: str) -> Scenario:
        if digest not in self._scenarios:
            query = select(_versions.content).where(_versions.digest == digest)
            content = connection.execute(query).scalar_one()
            self._scenarios[digest] = Scenario.model_validate_json(content)
        return self._scenarios[digest]


def _still_at(session: Session) -> ColumnElement[bool]:
    count = select(func.count()).where(_turns.session_id == session.id).scalar_subquery()
    return _CAN_GO_ON & (count == len(session.turns))


def _session(row: Row[Any], scenario: Scenario, turns: tuple[Turn, ...]) -> Session:
    return Session(
        id=row.id,
        trainee=row.trainee,
        scenario=scenario,
        difficulty=Difficulty(row.difficulty),
        seed=row.seed,
        # SQLite keeps no time zone, and every time is written in UTC.
        started_at=row.started_at.replace(tzinfo=row.started_at.tzinfo or UTC),
        turns=turns,
        end_reason=EndReason(row.end_reason) if row.end_reason else None,
        left=row.left_early,
        offline=row.offline,
        unsent=row.unsent,
        fault=row.fault,
        model_reflection=row.model_reflection,
        sample=row.sample,
        draft_calls=_CALLS.validate_json(row.draft_calls) if row.draft_calls else (),
        ratings=_RATINGS.validate_json(row.ratings) if row.ratings else (),
        fairness=_FAIRNESS.validate_json(row.fairness) if row.fairness else None,
        take=Take(row.take_of, row.first_take, row.kept_turns) if row.take_of else None,
        assessment=row.assessment,
        last_meeting=_MEETING.validate_json(row.last_meeting) if row.last_meeting else None,
        hint=_HINT.validate_json(row.hint) if row.hint else None,
    )
