"""Reads session documents back in."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.access import trainee_name
from engine.conversation.message import storable
from engine.conversation.overruling import with_rulings
from engine.conversation.records import Session
from engine.errors import InputError
from engine.exports.documents import Document, session_document
from engine.exports.record import unpack
from engine.imports.speech import Dialogue, Exchange
from engine.scenarios.schema import Scenario
from engine.scoring.evaluation import evaluate
from engine.store.session_rows import MEMORY, TRACE, TURN, Whole

_ID = re.compile("[0-9a-f]{32}")
# Near the ends of the calendar, a change of time zone overflows.
_FIRST_YEAR, _LAST_YEAR = 1971, 2999


def looks_like_json(text: str) -> bool:
    """By its keys too, so that JSON under a stray line is refused as JSON, and not misread."""
    return bool(re.match(r"\s*(?:\{|\[\s*(?:[{\]]|\Z))", text)) or '"session_id": "' in text


def documents_in(text: str) -> list[Document]:
    """One document, a list of them, or a trainee's download."""
    try:
        content = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise InputError("This is not JSON that the app wrote.") from None
    if isinstance(content, dict):
        content = content.get("sessions", [content])
    if not isinstance(content, list) or not all(map(_is_a_document, content)):
        raise InputError('This JSON is not a session document: it needs "turns", each with "text".')
    if not content:
        raise InputError("There is no session in it.")
    return content


def owner_of(document: Document) -> str:
    return _words(document.get("trainee"))


def as_dialogue(document: Document, trainee: str | None) -> Dialogue:
    """For a document that has no record, and so has to be judged again."""
    exchanges = tuple(
        Exchange(number, _words(turn["text"]), _words(turn.get("reply")))
        for number, turn in enumerate(document["turns"], 1)
        if _words(turn["text"])
    )
    partner = _words(document.get("character") or document.get("scenario")).title() or "Partner"
    name = owner_of(document) or trainee or ""
    return Dialogue(name, partner, _words(document.get("opening")), exchanges)


def as_whole(document: Document, scenario_with: Callable[[str], Scenario | None]) -> Whole:
    """`scenario_with` finds one by its digest."""
    try:
        whole, digest = unpack(document["record"])
        session = whole.session
        _check(session)
        _check_storable(whole)
        # Whatever cannot be shown now would otherwise break every page that lists it.
        again = session_document(evaluate(with_rulings(session)))
        json.dumps(again, allow_nan=False)
    except (ValueError, LookupError, ArithmeticError, TypeError):
        raise InputError("A session's record is damaged. Export it again.") from None
    if _said(again) != _said(document):
        raise InputError(
            f"Session {session.id} has been edited, and no longer matches its record. "
            'Remove its "record" to have it judged as a transcript.'
        )
    return replace(
        whole, session=replace(session, scenario=scenario_with(digest) or session.scenario)
    )


def _is_a_document(item: Any) -> bool:
    turns = item.get("turns") if isinstance(item, dict) else None
    return isinstance(turns, list) and all(
        isinstance(turn, dict) and isinstance(turn.get("text"), str) for turn in turns
    )


def _check(session: Session) -> None:
    take, played = session.take, {None, *(turn.number for turn in session.played)}
    is_sound = (
        all(map(_ID.fullmatch, (session.id, *((take.of, take.first) if take else ()))))
        and (take is None or 0 <= take.kept <= len(session.turns))
        and session.trainee == trainee_name(session.trainee)
        and session.started_at.tzinfo is not None
        and _FIRST_YEAR <= session.started_at.year <= _LAST_YEAR
        and 0 <= session.seed < 2**31
        and 0 <= session.notes_seen <= len(session.notes)
        and all(note.turn in played for note in session.notes)
        and all(turn.overruled is None for turn in session.turns)
        and all(abs(call) <= 2 for turn in session.turns for call in turn.calls)
    )
    if not is_sound:
        raise ValueError("not a session that the app could have stored")


def _check_storable(whole: Whole) -> None:
    """A NaN or an infinity is stored as null, and no list of sessions could be read again."""
    for turn, memory, trace in zip(whole.session.turns, whole.memories, whole.traces, strict=True):
        TURN.validate_json(TURN.dump_json(turn))
        MEMORY.validate_json(MEMORY.dump_json(memory))
        TRACE.validate_json(TRACE.dump_json(trace))


def _said(document: Document) -> list[object]:
    turns = ((turn["text"], turn.get("reply")) for turn in document["turns"])
    return [document.get("session_id"), document.get("trainee"), *turns]


def _words(value: object) -> str:
    return storable(value).strip() if isinstance(value, str) else ""
