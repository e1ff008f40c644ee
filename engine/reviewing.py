"""The service for notes on a session: a coach's rulings and comments, and a trainee's answers."""

from collections.abc import Sequence
from datetime import UTC, datetime

from engine.access import OPERATOR
from engine.conversation.message import storable
from engine.conversation.notes import Comment, Dispute, Note, ReplyRating, Reviewed, Ruling
from engine.conversation.overruling import check_ruling
from engine.conversation.records import Session
from engine.conversation.skills import Quality, Skill
from engine.conversation.turns import Turn
from engine.errors import InputError
from engine.store.notes import add_note
from engine.store.sessions import SessionStore

MAX_NOTE_LENGTH = 2000
_EMPTY = "Write something first."


class Reviewing:
    def __init__(self, store: SessionStore) -> None:
        self._store = store
        self._viewer = store.viewer

    def overrule(
        self, session_id: str, number: int, quality: Quality, skills: Sequence[Skill], reason: str
    ) -> None:
        self._viewer.require_coach()
        session, turn = self._turn(session_id, number)
        check_ruling(quality, skills)
        judged = turn.as_played.assessment
        if (quality, set(skills)) == (judged.quality, set(judged.skills)) and not judged.flags:
            self.uphold(session_id, number, reason)
            return
        why = _written(reason, "Give a reason: the trainee will read it.")
        self._add(
            session, Ruling(*self._from_coach(number), why, quality, tuple(dict.fromkeys(skills)))
        )

    def uphold(self, session_id: str, number: int, reason: str = "") -> None:
        """Agrees with the judge, which also takes back an overruling."""
        self._viewer.require_coach()
        session, _ = self._turn(session_id, number)
        self._add(session, Ruling(*self._from_coach(number), _written(reason), None))

    def comment(self, session_id: str, number: int | None, text: str) -> None:
        self._viewer.require_coach()
        session = self._turn(session_id, number)[0] if number else self._open(session_id)
        self._add(
            session, Comment(*self._from_coach(number), _written(text, _EMPTY), by_coach=True)
        )

    def answer(self, session_id: str, number: int, text: str) -> None:
        """A comment from the trainee."""
        session, _ = self._turn(session_id, number)
        self._viewer.require_to_be(session.trainee)
        comment = Comment(*_from_trainee(session, number), _written(text, _EMPTY), by_coach=False)
        self._add(session, comment)

    def dispute(self, session_id: str, number: int, text: str) -> None:
        session, _ = self._turn(session_id, number)
        self._viewer.require_to_be(session.trainee)
        self._add(session, Dispute(*_from_trainee(session, number), _written(text)))

    def rate_reply(self, session_id: str, number: int, *, good: bool, better: str = "") -> None:
        self._viewer.require_coach()
        session, _ = self._turn(session_id, number)
        if session.imported:
            raise InputError("That reply was a person's, so there is no character to rate.")
        instead = _written(better)
        if good and instead:
            raise InputError(
                "A reply that fits needs no better one. Clear it, or change the rating."
            )
        self._add(session, ReplyRating(*self._from_coach(number), instead, good))

    def mark_reviewed(self, session_id: str) -> None:
        self._viewer.require_coach()
        session = self._open(session_id)
        self._add(session, Reviewed(*self._from_coach(None), "", had_ended=session.is_over))

    def _open(self, session_id: str) -> Session:
        session = self._store.get(session_id)
        if session.is_sealed:
            raise InputError("An assessment can be reviewed once it has ended.")
        return session

    def _turn(self, session_id: str, number: int) -> tuple[Session, Turn]:
        session = self._open(session_id)
        if turn := next((turn for turn in session.played if turn.number == number), None):
            return session, turn
        raise InputError(f"That session has no turn {number} to review.")

    def _from_coach(self, number: int | None) -> tuple[str, datetime, int | None]:
        # Alone, the profile is usually that of whoever practised last, and not the coach's.
        author = OPERATOR.name if self._viewer.owns_the_computer else self._viewer.name
        return author, datetime.now(UTC), number

    def _add(self, session: Session, note: Note) -> None:
        add_note(self._store.database, session, note)


def _from_trainee(session: Session, number: int) -> tuple[str, datetime, int]:
    return session.trainee, datetime.now(UTC), number


def _written(text: str, if_empty: str | None = None) -> str:
    if len(text) > MAX_NOTE_LENGTH:
        raise InputError(f"That has {len(text):,} characters; the limit is {MAX_NOTE_LENGTH:,}.")
    clean = storable(text).strip()
    if if_empty and not clean:
        raise InputError(if_empty)
    return clean
