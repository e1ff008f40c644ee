"""Two ledgers, of turns and of calls, and the one aggregator that sums either."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import accumulate, groupby
from typing import NamedTuple

from engine.scoring.karma import VALUES, Karma, Step, call_karma, step_taken
from engine.scoring.outline import Outline, TurnOutline

_MOST_NOTABLE = 3
_SIGNS: dict[Karma | None, int] = {k: (value > 0) - (value < 0) for k, value in VALUES.items()}


class Entry(NamedTuple):
    session: Outline
    turn: TurnOutline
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


def turn_ledger(sessions: Iterable[Outline]) -> list[Entry]:
    """In the order played."""
    return [
        Entry(session, turn, turn.karma, experience)
        for session, experience in _with_experience(sessions)
        for turn in session.own_turns
    ]


def call_ledger(sessions: Iterable[Outline]) -> list[Entry]:
    return [
        Entry(session, turn, turn.karma and call_karma(turn.call, _taken(turn)), experience)
        for session, experience in _with_experience(sessions)
        for turn in session.own_turns
        if turn.call is not None
    ]


def best_constant_call(calls: Sequence[Entry]) -> tuple[Step, float]:
    """What making the same call every time would have earned, at best."""
    taken = Counter(_taken(entry.turn) for entry in calls if entry.karma)
    nets = {
        call: sum(VALUES[call_karma(call, step)] * count for step, count in taken.items())
        for call in Step
    }
    return max(nets.items(), key=lambda item: item[1])


def aggregate(ordered: Sequence[Entry]) -> Aggregate:
    graded = [entry for entry in ordered if entry.karma]
    values = [VALUES[entry.karma] for entry in ordered if entry.karma]
    counts = Counter(entry.karma for entry in graded)
    by_experience: dict[int, list[float]] = defaultdict(list)
    by_trainee: dict[str, list[Entry]] = defaultdict(list)
    for entry, value in zip(graded, values, strict=True):
        by_experience[entry.experience].append(value)
        by_trainee[entry.session.trainee].append(entry)
    # A streak belongs to one trainee, however their sessions interleave with others'.
    runs = [
        (sign, tuple(run))
        for own in by_trainee.values()
        for sign, run in groupby(own, key=lambda entry: _SIGNS[entry.karma])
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
    latest_first = reversed(latest_of_each.values())
    return tuple(nlargest(_MOST_NOTABLE, latest_first, key=lambda e: abs(e.turn.trust_change)))


def _taken(turn: TurnOutline) -> Step:
    return step_taken(turn.trust_change)


def _with_experience(sessions: Iterable[Outline]) -> Iterator[tuple[Outline, int]]:
    played: Counter[str] = Counter()
    firsts = (session for session in sessions if session.is_on_the_record)
    for session in sorted(firsts, key=lambda session: (session.started_at, session.id)):
        yield session, played[session.trainee]
        played[session.trainee] += 1
