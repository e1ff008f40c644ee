"""The service for people: who they are, what they have been set, and their say over their data."""

import uuid
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime

from engine.access import MAX_NAME_LENGTH, Role, trainee_name
from engine.cohort.assignments import Assignment, Completion, completion
from engine.conversation.message import storable
from engine.errors import AccessError, InputError
from engine.reviewing import MAX_NOTE_LENGTH
from engine.scenarios.schema import Scenario
from engine.settings import Settings
from engine.store import assignments, people
from engine.store.people import Person
from engine.store.sessions import SessionStore


class Roster:
    def __init__(self, settings: Settings, store: SessionStore) -> None:
        self._settings = settings
        self._store = store
        self._viewer = store.viewer
        self._database = store.database

    def join(self, full_name: str | None = None) -> None:
        """So that a coach sees them before they have played."""
        shown = full_name and " ".join(storable(full_name).split())[:MAX_NAME_LENGTH]
        people.save(self._database, self._viewer.name, full_name=shown or None)

    def me(self) -> Person:
        return people.get(self._database, self._viewer.name)

    def everybody(self) -> list[Person]:
        self._viewer.require_coach()
        known = {person.name: person for person in people.everybody(self._database)}
        invited = {name for name in self._settings.trainees if not name.startswith("@")}
        return [known.get(name, Person(name)) for name in sorted({*known, *invited})]

    def trainees(self) -> list[Person]:
        return [person for person in self.everybody() if person.name not in self._settings.coaches]

    def ask_for_check_in(self) -> None:
        """The request names no session and carries no words."""
        if self._viewer.role is Role.VISITOR:
            raise AccessError("This demo has no coach.")
        people.save(self._database, self._viewer.name, check_in_asked=datetime.now(UTC))

    def close_check_in(self, name: str) -> None:
        if name != self._viewer.name:
            self._viewer.require_coach()
        people.save(self._database, name, check_in_asked=None)

    def turns_left(self) -> int | None:
        """None where there is no limit."""
        if self._viewer.role is not Role.VISITOR:
            return None
        return max(self._settings.demo_turns - self.me().turns_used, 0)

    def count_turn(self, turns: int = 1) -> None:
        limit = self._settings.demo_turns
        if self._viewer.role is not Role.VISITOR:
            return
        if not people.count_turns(self._database, self._viewer.name, turns, limit):
            raise AccessError(
                f"You have used this demo's {limit} turns. What you played is still here to read."
            )

    def rename(self, old: str, new: str) -> None:
        if not self._viewer.owns_the_computer:
            raise AccessError("Names are changed at the command line.")
        people.rename(self._database, old, trainee_name(new))

    def erase(self, name: str) -> None:
        self._viewer.require_to_be(name)
        people.erase(self._database, name)

    def assign(
        self,
        scenario: Scenario,
        *,
        assessment: bool,
        trainees: Sequence[str] = (),
        due: date | None = None,
        note: str = "",
    ) -> Assignment:
        """With no `trainees`, it is for everybody."""
        self._viewer.require_coach()
        if len(note) > MAX_NOTE_LENGTH:
            raise InputError(f"A note can have at most {MAX_NOTE_LENGTH:,} characters.")
        names = tuple(dict.fromkeys(map(trainee_name, trainees))) or None
        key, now, said = uuid.uuid4().hex, datetime.now(UTC), storable(note).strip()
        assignment = Assignment(key, scenario.id, scenario.title, assessment, names, now, due, said)
        assignments.add(self._database, assignment)
        return assignment

    def unassign(self, assignment_id: str) -> None:
        self._viewer.require_coach()
        assignments.remove(self._database, assignment_id)

    def assignments(self) -> list[tuple[Assignment, list[Completion]]]:
        """The latest first, each with how far its trainees have got."""
        everybody = [person.name for person in self.trainees()]
        played = defaultdict(list)
        for session in self._store.outlines():
            played[session.trainee].append(session)
        return [
            (item, [completion(item, name, played[name]) for name in names])
            for item in assignments.everything(self._database)
            for names in [everybody if item.trainees is None else item.trainees]
        ]

    def my_assignments(self) -> list[tuple[Assignment, Completion]]:
        name = self._viewer.name
        if self._viewer.role is Role.VISITOR or name in self._settings.coaches:
            return []
        mine = [item for item in assignments.everything(self._database) if item.is_for(name)]
        sessions = self._store.outlines(name) if mine else []
        return [(item, completion(item, name, sessions)) for item in mine]
