"""What a coach has set, and who has done it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from engine.scoring.outline import Outline


@dataclass(frozen=True)
class Assignment:
    id: str
    scenario: str
    title: str
    assessment: bool
    trainees: tuple[str, ...] | None
    """None is everybody, including those who join later."""
    set_at: datetime
    due: date | None = None
    note: str = ""

    def is_for(self, trainee: str) -> bool:
        return self.trainees is None or trainee in self.trainees

    def is_attempted_in(self, session: Outline) -> bool:
        return (
            (session.scenario.id, session.assessment) == (self.scenario, self.assessment)
            and session.started_at >= self.set_at
            and session.is_on_the_record
            and not (session.imported or session.sample)
        )


class Status(StrEnum):
    NOT_STARTED = "Not started"
    STARTED = "Started"
    DONE = "Done"


class Completion(NamedTuple):
    trainee: str
    status: Status
    session: Outline | None
    """The first that was finished, so that trying again cannot replace it; or else the latest."""
    attempts: int


def completion(assignment: Assignment, trainee: str, sessions: Iterable[Outline]) -> Completion:
    """`sessions` are that trainee's, oldest first."""
    attempts = [session for session in sessions if assignment.is_attempted_in(session)]
    if done := next((s for s in attempts if s.is_over and not s.left), None):
        return Completion(trainee, Status.DONE, done, len(attempts))
    if attempts:
        return Completion(trainee, Status.STARTED, attempts[-1], len(attempts))
    return Completion(trainee, Status.NOT_STARTED, None, 0)
