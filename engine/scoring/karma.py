"""Two ledgers, of turns and of calls, and the one aggregator that sums either."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from itertools import accumulate, groupby
from typing import NamedTuple

from engine.conversation.assessment import STRONG_HIT_SHIFT, Assessment
from engine.conversation.records import Session, Turn
from engine.conversation.skills import Quality
from engine.scoring.rules import CALL_STEPS

_MOST_NOTABLE = 3


class Karma(StrEnum):
    PERFECT = "Perfect"
    INSPIRED = "Inspired"
    MISSED = "Missed"
    RED_CARD = "Red card"


VALUES = {Karma.PERFECT: 1.5, Karma.INSPIRED: 1.0, Karma.MISSED: 0.0, Karma.RED_CARD: -1.0}


class Step(IntEnum):
    SHUTS_DOWN = -2
    PULLS_BACK = -1
    NO_CHANGE = 0
    EASES = 1
    OPENS_UP = 2

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Entry(NamedTuple):
    session: Session
    turn: Turn
    karma: Karma | None
    """None when the turn is unscored."""
    experience: int
    """How many sessions the trainee had played before."""


@dataclass(frozen=True)
class Aggregate:
    counts: dict[Karma, int]
    net: float
    graded: int
    ungraded: int
    best_streak: tuple[Entry, ...]
    red_streak: tuple[Entry, ...]
    notable: tuple[Entry, ...]
    notable_misses: tuple[Entry, ...]
    trend: tuple[float, ...]
    """The net after each graded entry."""
    by_experience: dict[int, tuple[float, int]]
    """The net, and the entries graded, for each number of earlier sessions."""


def turn_karma(assessment: Assessment) -> Karma | None:
    if assessment.quality is Quality.HIT:
        return Karma.PERFECT if assessment.trust_shift >= STRONG_HIT_SHIFT else Karma.INSPIRED
    if assessment.quality is Quality.UNSCORED:
        return None
    return Karma.RED_CARD if assessment.quality is Quality.MISS else Karma.MISSED


def step_taken(trust_change: float) -> Step:
    size = sum(abs(trust_change) >= step for step in CALL_STEPS)
    return Step(size if trust_change > 0 else -size)


def call_karma(call: int, taken: int) -> Karma:
    if call == taken:
        # Calling "no change" is safe, so being right about it earns less.
        return Karma.PERFECT if call else Karma.INSPIRED
    if call * taken > 0:
        return Karma.INSPIRED
    return Karma.MISSED if abs(call - taken) == 1 else Karma.RED_CARD


def net_karma(session: Session) -> float:
    """Only a first take counts, or one good line could be rewound to and earned for ever."""
    turns = () if session.take else session.turns
    return sum(VALUES[karma] for turn in turns if (karma := turn_karma(turn.assessment)))


def turn_ledger(sessions: Iterable[Session]) -> list[Entry]:
    return [
        Entry(session, turn, turn_karma(turn.assessment), experience)
        for session, experience in _with_experience(sessions)
        for turn in session.played
    ]


def call_ledger(sessions: Iterable[Session]) -> list[Entry]:
    return [
        entry._replace(karma=entry.karma and call_karma(entry.turn.calls[-1], _taken(entry)))
        for entry in turn_ledger(sessions)
        if entry.turn.calls
    ]


def best_constant_call(calls: Sequence[Entry]) -> tuple[Step, float]:
    """What making the same call every time would have earned, at best."""
    taken = Counter(_taken(entry) for entry in calls if entry.karma)
    nets = {
        call: sum(VALUES[call_karma(call, step)] * count for step, count in taken.items())
        for call in Step
    }
    return max(nets.items(), key=lambda item: item[1])


def aggregate(entries: Iterable[Entry]) -> Aggregate:
    ordered = sorted(entries, key=lambda entry: (*entry.session.order, entry.turn.number))
    graded = [entry for entry in ordered if entry.karma]
    values = [VALUES[entry.karma] for entry in ordered if entry.karma]
    counts = Counter(entry.karma for entry in graded)
    by_experience: dict[int, list[float]] = defaultdict(list)
    by_trainee: dict[str, list[tuple[Entry, float]]] = defaultdict(list)
    for entry, value in zip(graded, values, strict=True):
        by_experience[entry.experience].append(value)
        by_trainee[entry.session.trainee].append((entry, value))
    # A streak belongs to one trainee, however their sessions interleave with others'.
    runs = [
        (sign, tuple(entry for entry, _ in run))
        for own in by_trainee.values()
        for sign, run in groupby(own, key=lambda item: (item[1] > 0) - (item[1] < 0))
    ]
    return Aggregate(
        counts={karma: counts[karma] for karma in Karma},
        net=sum(values),
        graded=len(graded),
        ungraded=len(ordered) - len(graded),
        best_streak=max((run for sign, run in runs if sign > 0), key=len, default=()),
        red_streak=max((run for sign, run in runs if sign < 0), key=len, default=()),
        notable=_notable(graded, Karma.PERFECT) or _notable(graded, Karma.INSPIRED),
        notable_misses=_notable(graded, Karma.RED_CARD),
        trend=tuple(accumulate(values)),
        by_experience={n: (sum(v), len(v)) for n, v in sorted(by_experience.items())},
    )


def _notable(graded: Sequence[Entry], karma: Karma) -> tuple[Entry, ...]:
    """Those that moved trust most, the latest first, and no wording twice."""
    latest_of_each = {entry.turn.text: entry for entry in graded if entry.karma is karma}
    latest_of_each.pop("", None)
    ranked = sorted(latest_of_each.values(), key=lambda e: abs(e.session.trust_change(e.turn)))
    return tuple(reversed(ranked[-_MOST_NOTABLE:]))


def _taken(entry: Entry) -> Step:
    return step_taken(entry.session.trust_change(entry.turn))


def _with_experience(sessions: Iterable[Session]) -> Iterator[tuple[Session, int]]:
    played: Counter[str] = Counter()
    for session in sorted((s for s in sessions if not s.take), key=lambda session: session.order):
        yield session, played[session.trainee]
        played[session.trainee] += bool(session.turns)
