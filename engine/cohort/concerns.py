"""Why a coach should read a session, and which turns in it."""

import zlib
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from engine.conversation.assessment import CONFIDENT
from engine.conversation.endings import EndReason
from engine.conversation.notes import Comment, Dispute, Note, Reviewed, Ruling
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import Turn

SAMPLED_ONE_IN = 5


class Reason(IntEnum):
    """The most pressing first."""

    DISPUTED = 0
    ASKED = 1
    WITHDRAWAL = 2
    JUDGES_DISAGREE = 3
    UNSURE = 4
    CALLED_UNFAIR = 5
    IMPORTED = 6
    SAMPLED = 7


class Concern(NamedTuple):
    reason: Reason
    turn: int | None = None


def concerns(session: Session) -> tuple[Concern, ...]:
    """The most pressing first."""
    if session.is_sealed or not session.played:
        return ()
    found = list(_unanswered(session.notes))
    is_reviewed = any(isinstance(note, Reviewed) and note.had_ended for note in session.notes)
    # A later take is private practice until the trainee asks about it.
    if session.is_over and not (is_reviewed or session.take):
        found += _noticed(session)
        # By its id, so that the sample does not change from one visit to the next.
        if not found and zlib.crc32(session.id.encode()) % SAMPLED_ONE_IN == 0:
            found.append(Concern(Reason.SAMPLED))
    return tuple(sorted(found, key=lambda concern: concern.reason))


def _unanswered(notes: Iterable[Note]) -> Iterable[Concern]:
    asked: dict[int | None, Concern] = {}
    for note in notes:
        if isinstance(note, Dispute):
            asked[note.turn] = Concern(Reason.DISPUTED, note.turn)
        elif isinstance(note, Comment) and not note.by_coach:
            asked.setdefault(note.turn, Concern(Reason.ASKED, note.turn))
        elif isinstance(note, Reviewed):
            asked.clear()
        elif isinstance(note, Comment | Ruling):
            asked.pop(note.turn, None)
    return asked.values()


def _noticed(session: Session) -> Iterator[Concern]:
    if session.end_reason is EndReason.WITHDRAWAL:
        stung = [turn.number for turn in session.played if turn.standing.stung]
        yield from [Concern(Reason.WITHDRAWAL, at) for at in stung] or [Concern(Reason.WITHDRAWAL)]
    for turn in session.played:
        if turn.number in session.rulings:
            continue
        if turn.judges_disagree:
            yield Concern(Reason.JUDGES_DISAGREE, turn.number)
        elif _is_unsure(turn):
            yield Concern(Reason.UNSURE, turn.number)
    if session.fairness and not session.fairness.fair:
        yield Concern(Reason.CALLED_UNFAIR)
    if session.imported:
        yield Concern(Reason.IMPORTED)


def _is_unsure(turn: Turn) -> bool:
    verdict = turn.assessment
    if verdict.quality is Quality.UNSCORED:
        return not verdict.flags
    return verdict.quality is not Quality.NEUTRAL and (verdict.confidence or 1) < CONFIDENT
