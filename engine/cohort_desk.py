"""The service for a coach's view of everybody."""

from collections import defaultdict
from functools import cached_property

from engine.cohort.agreement import Agreement, agreement
from engine.cohort.overview import Overview, by_need, overview
from engine.conversation.records import Session
from engine.record_book import RecordBook, Selection
from engine.roster import Roster
from engine.scoring.outline import Outline


class CohortDesk:
    """Shows the cohort as it stood when first asked."""

    def __init__(self, book: RecordBook, roster: Roster, *, sample: bool = False) -> None:
        book.store.viewer.require_coach()
        self._book = book.seen_by(book.store.viewer.reviewing())
        self._roster = roster
        self._sample = sample

    def overviews(self) -> list[Overview]:
        """Whoever most needs help first."""
        theirs: dict[str, list[Outline]] = defaultdict(list)
        if not self._sample:
            theirs.update((person.name, []) for person in self._roster.trainees())
        for session in self._outlines:
            theirs[session.trainee].append(session)
        return by_need([overview(name, sessions) for name, sessions in theirs.items()])

    def queue(self) -> list[Outline]:
        """The most pressing first; then that with most to look at, and then the oldest."""
        waiting = (session for session in self._outlines if session.concerns)
        return sorted(waiting, key=lambda s: (s.concerns[0].reason, -len(s.concerns)))

    def agreement(self) -> Agreement:
        return agreement(self.sessions_with_notes())

    def sessions_with_notes(self) -> list[Session]:
        return self._book.store.some(s.id for s in self._outlines if s.has_notes)

    @cached_property
    def _outlines(self) -> list[Outline]:
        return self._book.outlines(Selection(self._sample))
