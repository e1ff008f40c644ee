"""Adds notes to sessions."""

from sqlalchemy import ColumnElement, select, update

from engine.conversation.notes import Note, Ruling
from engine.conversation.records import Session
from engine.errors import InputError
from engine.store import tables
from engine.store.database import Database
from engine.store.session_reader import NO_SUCH_SESSION, is_a_take_of
from engine.store.session_rows import packed, unpacked

_sessions, _turns = tables.sessions.c, tables.turns.c


def add_note(database: Database, session: Session, note: Note) -> None:
    """A ruling goes to every take that shares the turn, or they would grade it differently."""
    is_ruling = isinstance(note, Ruling)
    which = _sharing(session, note.turn) if is_ruling else _sessions.id == session.id
    with database.writing() as connection:
        found = connection.execute(select(_sessions.id, _sessions.notes).where(which)).all()
        if not found:
            raise InputError(NO_SUCH_SESSION)
        for session_id, stored in found:
            notes = packed("notes", (*unpacked("notes", stored), note))
            change = update(tables.sessions).where(_sessions.id == session_id)
            connection.execute(change.values(notes=notes, revision=_sessions.revision + 1))


def _sharing(session: Session, number: int | None) -> ColumnElement[bool]:
    own = tables.turns.alias()
    turn = select(own.c.turn).where(own.c.session_id == session.id, own.c.number == number)
    has_a_copy = select(_turns.number).where(
        _turns.session_id == _sessions.id,
        _turns.number == number,
        _turns.turn == turn.scalar_subquery(),
    )
    return is_a_take_of(session) & has_a_copy.exists()
