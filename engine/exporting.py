"""The service for files that leave the app. Each holds only what its viewer may read."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain

from pydantic_core import to_jsonable_python

from engine.access import Role
from engine.cohort_desk import CohortDesk
from engine.errors import InputError
from engine.exports import fine_tuning
from engine.exports.documents import Document, sealed_document, session_document
from engine.exports.record import Packer
from engine.exports.report import report
from engine.exports.spreadsheets import cohort_csv, turns_csv
from engine.record_book import RecordBook, Selection
from engine.roster import Roster
from engine.scoring.evaluation import Evaluation
from engine.store import drills


class Exporting:
    def __init__(self, book: RecordBook, roster: Roster) -> None:
        self._viewer = book.store.viewer
        self._own_book = book
        self._book = book.seen_by(self._viewer.reviewing())
        self._roster = roster

    def sessions_json(self, trainee: str | None = None, session_id: str | None = None) -> str:
        return json.dumps(self._portable(self._book, self._chosen(trainee, session_id)), indent=2)

    def turns_csv(self, trainee: str | None = None, session_id: str | None = None) -> str:
        return turns_csv(map(session_document, self._chosen(trainee, session_id)))

    def cohort_csv(self) -> str:
        return cohort_csv(CohortDesk(self._book, self._roster).overviews())

    def report(self, session_id: str) -> str:
        return report(self._book.evaluation(session_id))

    def training_data(self, form: str, of: str | None = None) -> str:
        """`of` is "verdicts" or "replies", or None for both."""
        sessions = CohortDesk(self._book, self._roster).sessions_with_notes()
        examples = chain(
            fine_tuning.verdict_examples(sessions) if of != "replies" else (),
            fine_tuning.reply_examples(sessions) if of != "verdicts" else (),
        )
        return fine_tuning.json_lines(examples, form)

    def document(self, session_id: str, *, is_own: bool) -> Document:
        """Nothing is withheld from whoever has just typed or supplied the words."""
        book = self._own_book if is_own else self._book
        evaluation = book.evaluation(session_id, sealed_too=self._may_see_sealed)
        return self._portable(book, [evaluation])[0]

    def my_data(self) -> str:
        name, book = self._viewer.name, self._own_book
        evaluations = book.evaluations(Selection(trainee=name, sealed_too=True))
        everything = {
            "profile": asdict(self._roster.me()),
            "assignments": [
                {
                    "title": item.title,
                    "set_at": item.set_at,
                    "note": item.note,
                    "status": done.status,
                }
                for item, done in self._roster.my_assignments()
            ],
            "sessions": self._portable(book, [e for e in evaluations if not e.session.is_sealed]),
            "open_assessments": [
                sealed_document(e.session) for e in evaluations if e.session.is_sealed
            ],
            "drills": drills.of_trainee(book.store.database, name),
        }
        return json.dumps(to_jsonable_python(everything), indent=2)

    @property
    def _may_see_sealed(self) -> bool:
        return self._viewer.role is Role.OPERATOR

    def _chosen(self, trainee: str | None, session_id: str | None) -> list[Evaluation]:
        if session_id:
            return [self._book.evaluation(session_id, sealed_too=self._may_see_sealed)]
        found = self._book.evaluations(Selection(trainee=trainee, sealed_too=self._may_see_sealed))
        if trainee and not found:
            raise InputError(f"There is no session of anybody called {trainee!r}.")
        return found

    def _portable(self, book: RecordBook, evaluations: Iterable[Evaluation]) -> list[Document]:
        packer = Packer(with_lines=self._viewer.is_coach)
        return [
            session_document(item) | {"record": packer.pack(book.store.whole(item.session))}
            for item in evaluations
        ]
