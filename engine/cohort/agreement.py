"""How far coaches and the judge agree."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import Turn


@dataclass(frozen=True)
class Agreement:
    pairs: Counter[tuple[Quality, Quality]]
    """The judge's verdict, then the coach's."""
    undecided: int
    """Turns that a coach ruled on where the judge had given no verdict."""

    @property
    def count(self) -> int:
        return self.pairs.total()

    @property
    def agreed(self) -> int:
        return sum(self.pairs[quality, quality] for quality in Quality)

    @property
    def kappa(self) -> float | None:
        """Cohen's. There is none until more than one verdict has been used."""
        judged = Counter(judge for judge, _ in self.pairs.elements())
        ruled = Counter(coach for _, coach in self.pairs.elements())
        by_chance = sum(judged[quality] * ruled[quality] for quality in Quality)
        room = self.count**2 - by_chance
        return (self.agreed * self.count - by_chance) / room if room else None


def ruled_turns(sessions: Iterable[Session]) -> Iterator[tuple[Session, Turn]]:
    """Upheld or overruled. A turn that several takes share comes once."""
    for session in sessions:
        if session.notes:
            yield from ((session, t) for t in session.own_turns if t.number in session.rulings)


def teachable_turns(sessions: Iterable[Session]) -> Iterator[tuple[Session, Turn]]:
    """Those ruled on that have both words and a verdict."""
    for session, turn in ruled_turns(sessions):
        if turn.text and turn.assessment.quality is not Quality.UNSCORED:
            yield session, turn


def agreement(sessions: Iterable[Session]) -> Agreement:
    pairs = [
        (turn.as_played.assessment.quality, turn.assessment.quality)
        for _, turn in ruled_turns(sessions)
    ]
    decided = Counter(pair for pair in pairs if Quality.UNSCORED not in pair)
    return Agreement(decided, len(pairs) - decided.total())
