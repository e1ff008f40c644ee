"""The service that pages and commands call to read the record."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from engine.access import Viewer
from engine.conversation.records import Session
from engine.conversation.turns import Trace, Turn
from engine.errors import InputError
from engine.garbage import in_bulk
from engine.scoring.evaluation import Evaluation, evaluate, evaluate_all
from engine.scoring.grade import Weights
from engine.scoring.ledger import Entry, call_ledger, turn_ledger
from engine.scoring.outline import Outline
from engine.store import weights
from engine.store.outlines import pasts
from engine.store.sessions import SessionStore

HIDDEN = "(hidden until the session ends)"
_SEALED = "This is an assessment, so its verdicts are hidden until it ends."


@dataclass(frozen=True)
class Selection:
    sample: bool = False
    trainee: str | None = None
    scenario: str | None = None
    since: date = date.min
    until: date = date.max
    sealed_too: bool = False
    """Whether to take in assessments that have not ended."""

    @property
    def whole_histories(self) -> "Selection":
        """Of the same trainees, which experience and consistency need."""
        return Selection(self.sample, self.trainee, sealed_too=True)

    def includes(self, session: Session | Outline) -> bool:
        return (
            session.sample == self.sample
            and (self.sealed_too or not session.is_sealed)
            and self.trainee in (None, session.trainee)
            and self.scenario in (None, session.scenario.id)
            and self.since <= session.day <= self.until
        )


class RecordBook:
    """Selections narrow what is shown, never what it is worked out from."""

    def __init__(self, store: SessionStore) -> None:
        self.store = store

    def seen_by(self, viewer: Viewer) -> Self:
        narrowed = copy(self)
        narrowed.store = self.store.seen_by(viewer)
        return narrowed

    def listed(self) -> list[Outline]:
        """Those with something in them, real and sample, oldest first."""
        return [item for item in self.store.outlines() if item.own_turns and not item.is_sealed]

    def outlines(self, selection: Selection) -> list[Outline]:
        """Oldest first."""
        return list(filter(selection.includes, self.store.outlines(selection.trainee)))

    @in_bulk()
    def evaluations(self, selection: Selection) -> list[Evaluation]:
        """Oldest first. It reads and grades every session, so a page asks for outlines."""
        trainee = selection.trainee
        stored = self.store.all() if trainee is None else self.store.of_trainee(trainee)
        sessions = filter(selection.whole_histories.includes, stored)
        everything = evaluate_all(sessions, self.weights()).values()
        return [item for item in everything if selection.includes(item.session)]

    def evaluation(self, session_id: str, *, sealed_too: bool = False) -> Evaluation:
        session = self.store.get(session_id)
        if session.is_sealed and not sealed_too:
            raise InputError(_SEALED)
        theirs = {item.id: item for item in self.store.outlines(session.trainee)}
        earlier = theirs[session_id].earlier if session_id in theirs else ()
        sessions = {other.id: other for other in self.store.some(earlier)}
        return evaluate(session, pasts(map(theirs.__getitem__, earlier), sessions), self.weights())

    def trace(self, session: Session, number: int) -> tuple[Turn, Trace | None]:
        """An imported turn went through no graph, and has no trace."""
        if session.is_sealed:
            raise InputError(_SEALED)
        turn = next((turn for turn in session.played if turn.number == number), None)
        if turn is None:
            raise InputError(f"That session has no turn {number} to show.")
        if session.imported:
            return turn, None
        trace = self.store.trace(session.id, number)
        if session.is_over:
            return turn, trace
        told = self.store.memory(session, len(session.turns)).told
        untold = [item for item in session.scenario.memories if item.id not in told]
        secrets = [text for item in untold for text in (item.fact, item.say)]
        spoken = " ".join(played.reply for played in session.turns)
        examples = [group.wary[0] for group in session.scenario.replies if group.wary]
        secrets += [session.scenario.persona, *(line for line in examples if line not in spoken)]
        return turn, replace(trace, prompt=_without(secrets, trace.prompt))

    def weights(self) -> Weights:
        return weights.current_weights(self.store.database)

    def adopt_weights(self, chosen: Weights) -> None:
        self.store.viewer.require_coach()
        weights.adopt_weights(self.store.database, chosen)


def ledger_of(
    listed: Sequence[Outline], selection: Selection, *, calls: bool = False
) -> list[Entry]:
    sessions = list(filter(selection.whole_histories.includes, listed))
    chosen = {session.id for session in sessions if selection.includes(session)}
    entries = call_ledger(sessions) if calls else turn_ledger(sessions)
    return [entry for entry in entries if entry.session.id in chosen]


def _without(secrets: Iterable[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, HIDDEN)
    return text
