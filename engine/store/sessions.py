"""Changes sessions, for one viewer. Each method is one transaction."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    update,
)

from engine.conversation.endings import EndReason
from engine.conversation.memory import Memory
from engine.conversation.notes import Ruling
from engine.conversation.records import Fairness, Rating, Session
from engine.conversation.turns import OpenHint, Trace, Turn
from engine.errors import InputError, StaleTurnError
from engine.store import session_rows as rows
from engine.store import tables
from engine.store.session_reader import NO_SUCH_SESSION, SessionReader
from engine.store.session_rows import TURN, Whole, packed, unpacked

_sessions, _turns, _versions = tables.sessions.c, tables.turns.c, tables.scenario_versions.c
_CAN_GO_ON = or_(_sessions.end_reason.is_(None), _sessions.end_reason == EndReason.ERROR)
MOVED_ON = "This conversation has moved on in another tab, so that message was not sent."


class SessionStore(SessionReader):
    def may_play(self, session: Session) -> bool:
        return self.viewer.may_act_for(session.trainee) or (session.sample and self.viewer.is_coach)

    def add(self, session: Session) -> None:
        """Adding it twice adds it once. A take is given the turns that it keeps."""
        if session.sample:
            self.viewer.require_coach()
        else:
            self.viewer.require_to_be(session.trainee)
        take, version = session.take, rows.version_of(session.scenario)
        with self.database.writing() as connection:
            if take:
                self._require_player(connection, take.of)
                notes = connection.scalar(select(_sessions.notes).where(_sessions.id == take.of))
                rulings = (note for note in unpacked("notes", notes) if isinstance(note, Ruling))
                session = replace(
                    session, notes=tuple(r for r in rulings if r.turn and r.turn <= take.kept)
                )
            if self._insert(connection, session, *version) and take:
                kept = select(literal(session.id), *list(_turns)[1:]).where(
                    _turns.session_id == take.of, _turns.number <= take.kept
                )
                connection.execute(insert(tables.turns).from_select(list(_turns), kept))

    def add_whole(self, wholes: Sequence[Whole]) -> list[str]:
        """All or none. Returns the ids of those that were not here already."""
        self.viewer.require_coach()
        added = []
        versions = {id(w.session.scenario): w.session.scenario for w in wholes}
        digests = {key: rows.version_of(scenario) for key, scenario in versions.items()}
        with self.database.writing() as connection:
            for whole in wholes:
                session = whole.session
                if self._insert(connection, session, *digests[id(session.scenario)]):
                    added.append(session.id)
                    parts = zip(session.turns, whole.memories, whole.traces, strict=True)
                    if values := [rows.turn_values(session.id, *part) for part in parts]:
                        connection.execute(insert(tables.turns), values)
        return added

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
            expected = session.turns[-1].as_played if session.turns else None
            if not still_open or (TURN.validate_json(latest) if latest else None) != expected:
                raise StaleTurnError(MOVED_ON)
            connection.execute(delete(tables.turns).where(mine, _turns.number == turn.number))
            values = rows.turn_values(session.id, turn, memory, trace)
            connection.execute(insert(tables.turns).values(values))

    def record_fault(self, session: Session, fault: str) -> None:
        self._change(session.id, _still_at(session), end_reason=EndReason.ERROR, fault=fault)

    def draft_call(self, session: Session, step: int | None) -> None:
        """Notes a call for the turn after those in `session`, unless that turn has been played."""
        with self.database.writing() as connection:
            stored = connection.scalar(
                select(_sessions.draft_calls).where(_sessions.id == session.id)
            )
            drafts = packed("draft_calls", (*unpacked("draft_calls", stored), step))
            self._update(connection, session.id, _still_at(session), draft_calls=drafts)

    def open_hint(self, session: Session, hint: OpenHint) -> None:
        self._change(session.id, _still_at(session), hint=packed("hint", hint))

    def go_offline(self, session_id: str) -> None:
        self._change(session_id, offline=True)

    def leave(self, session_id: str) -> None:
        ended = EndReason.DISENGAGEMENT
        self._change(session_id, _CAN_GO_ON, end_reason=ended, left_early=True, fault=None)

    def save_reflection(self, session_id: str, text: str) -> None:
        self._change(session_id, model_reflection=text)

    def save_ratings(self, session_id: str, ratings: Iterable[Rating]) -> None:
        self._change(session_id, ratings=packed("ratings", tuple(ratings)))

    def save_fairness(self, session_id: str, answer: Fairness) -> None:
        self._change(session_id, fairness=packed("fairness", answer))

    def mark_notes_seen(self, session: Session) -> None:
        self._change(session.id, notes_seen=len(session.notes))

    def remove_samples(self) -> None:
        self._remove(_sessions.sample)

    def remove_import(self, session_id: str) -> None:
        self._remove((_sessions.id == session_id) & _sessions.imported.is_not(None))

    def _require_player(self, connection: Connection, session_id: str) -> None:
        query = select(_sessions.trainee, _sessions.sample).where(_sessions.id == session_id)
        found = connection.execute(query.where(self._readable)).first()
        if found is None:
            raise InputError(NO_SUCH_SESSION)
        if not found.sample:
            self.viewer.require_to_be(found.trainee)

    def _insert(self, connection: Connection, session: Session, digest: str, content: str) -> bool:
        if connection.scalar(select(_sessions.id).where(_sessions.id == session.id)):
            return False
        if not connection.scalar(select(_versions.digest).where(_versions.digest == digest)):
            version = insert(tables.scenario_versions).values(digest=digest, content=content)
            connection.execute(version)
        connection.execute(insert(tables.sessions).values(rows.session_values(session, digest)))
        self._scenarios.setdefault(digest, session.scenario)
        return True

    def _remove(self, which: ColumnElement[bool]) -> None:
        self.viewer.require_coach()
        with self.database.writing() as connection:
            remove_sessions(connection, which)

    def _change(self, session_id: str, *only_if: ColumnElement[bool], **values: Any) -> None:
        with self.database.writing() as connection:
            self._update(connection, session_id, *only_if, **values)

    def _update(
        self, connection: Connection, session_id: str, *only_if: ColumnElement[bool], **values: Any
    ) -> bool:
        self._require_player(connection, session_id)
        statement = update(tables.sessions).where(_sessions.id == session_id, *only_if)
        result = connection.execute(statement.values(revision=_sessions.revision + 1, **values))
        return result.rowcount == 1


def remove_sessions(connection: Connection, which: ColumnElement[bool]) -> None:
    connection.execute(delete(tables.sessions).where(which))
    # An imported session's scenario holds the other speaker's name and first words.
    in_use = select(_sessions.scenario_digest)
    connection.execute(delete(tables.scenario_versions).where(_versions.digest.not_in(in_use)))


def _still_at(session: Session) -> ColumnElement[bool]:
    count = select(func.count()).where(_turns.session_id == session.id).scalar_subquery()
    return _CAN_GO_ON & (count == len(session.turns))
