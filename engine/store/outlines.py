"""Keeps an outline of each session, and works one out again when anything behind it changes.

The table is only a cache. Each row has a digest of its basis: the session's revision, the scores
that it is held against, the weights, and the engine's own code. So no write has to remember it.
"""

import gc
import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete, insert, select

from engine.conversation.records import Session
from engine.errors import StoreError
from engine.garbage import in_bulk
from engine.scoring.evaluation import History, Past, evaluate
from engine.scoring.grade import Weights
from engine.scoring.outline import Outline, outline_of
from engine.store import tables
from engine.store.database import Database, in_batches
from engine.store.weights import current_weights

_OUTLINE = TypeAdapter(Outline)
_outlines, _sessions = tables.outlines.c, tables.sessions.c
# When one is out of date, as after an upgrade, those after it usually are too.
_READ_AHEAD = 50
_MANY = 1000

Read = Callable[[Iterable[str]], dict[str, Session]]


class Head(NamedTuple):
    """A session's place in its trainee's history."""

    id: str
    revision: int
    trainee: str
    sample: bool
    first_take: str | None


class _Kept(NamedTuple):
    basis: str
    outline: Outline


class Outlines:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, _Kept] = {}

    def current(self, heads: Sequence[Head], read: Read) -> list[Outline]:
        """`heads` are whole histories, oldest first. What cannot be read is left out."""
        weights = current_weights(self._database)
        histories: dict[tuple[str, bool], list[Head]] = defaultdict(list)
        for head in heads:
            histories[head.trainee, head.sample].append(head)
        with in_bulk():
            unknown = [head.id for head in heads if head.id not in self._held]
            self._held |= self._stored(unknown)
            found: dict[str, _Kept] = {}
            for history in histories.values():
                found |= self._of_one_trainee(history, weights, read)
            fresh = {key: kept for key, kept in found.items() if kept is not self._held.get(key)}
            self._held |= fresh
            # A full disk must not stop anybody reading.
            with suppress(StoreError):
                self._store(fresh)
            if len(unknown) >= _MANY:
                # Or every full collection from now on would search them all for cycles.
                gc.freeze()
        return [found[head.id].outline for head in heads if head.id in found]

    def _of_one_trainee(
        self, heads: Sequence[Head], weights: Weights, read: Read
    ) -> dict[str, _Kept]:
        common = f"{_code_digest()} {[*weights.values()]}"
        history: History[str] = History()
        found: dict[str, _Kept] = {}
        sessions: dict[str, Session] = {}
        for at, head in enumerate(heads):
            scores = history.before(head.first_take or head.id)
            inputs = f"{common} {head.revision} {' '.join(scores)}"
            basis = hashlib.blake2b(inputs.encode(), digest_size=16).hexdigest()
            kept = self._held.get(head.id)
            if kept is None or kept.basis != basis:
                earlier = [found[score.partition(":")[0]].outline for score in scores]
                needed = {head.id, *(outline.id for outline in earlier)}
                if not needed <= sessions.keys():
                    sessions = read({*needed, *(h.id for h in heads[at : at + _READ_AHEAD])})
                if head.id not in sessions:
                    continue
                evaluation = evaluate(sessions[head.id], pasts(earlier, sessions), weights)
                kept = _Kept(basis, outline_of(evaluation))
            found[head.id], marks = kept, kept.outline.marks
            if marks and marks.points is not None and not head.first_take:
                history.add(f"{head.id}:{marks.points}:{marks.words_per_turn}")
        return found

    def _stored(self, ids: Sequence[str]) -> dict[str, _Kept]:
        found = {}
        for batch in in_batches(ids):
            with self._database.reading() as connection:
                query = select(tables.outlines).where(_outlines.session_id.in_(batch))
                rows = connection.execute(query).all()
            for key, basis, content in rows:
                # Another version of the engine may have written it, in another shape.
                with suppress(ValidationError):
                    found[key] = _Kept(basis, _OUTLINE.validate_json(content))
        return found

    def _store(self, fresh: dict[str, _Kept]) -> None:
        for batch in in_batches([*fresh]):
            content = {key: _OUTLINE.dump_json(fresh[key].outline).decode() for key in batch}
            with self._database.writing() as connection:
                connection.execute(delete(tables.outlines).where(_outlines.session_id.in_(batch)))
                still_here = connection.scalars(select(_sessions.id).where(_sessions.id.in_(batch)))
                rows = [
                    {"session_id": key, "basis": fresh[key].basis, "content": content[key]}
                    for key in still_here
                ]
                if rows:
                    connection.execute(insert(tables.outlines), rows)


def pasts(earlier: Iterable[Outline], sessions: dict[str, Session]) -> list[Past]:
    return [
        Past(sessions[outline.id], outline.marks.points or 0, outline.marks.words_per_turn)
        for outline in earlier
        if outline.marks and outline.id in sessions
    ]


@cache
def _code_digest() -> str:
    """A version number could be left unchanged by a change to the rules."""
    engine = Path(__file__).parent.parent
    files = [*engine.rglob("*.py"), *engine.glob("conversation/*.txt")]
    # In a wheel the pages are inside the package, and must not make it differ from a checkout.
    rules = sorted(file for file in files if "_site" not in file.relative_to(engine).parts)
    return hashlib.sha256(b"".join(file.read_bytes() for file in rules)).hexdigest()
