"""One training sample. Every label is optional, as no data set has them all."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from training.examples import Clause


@dataclass(frozen=True)
class Sample:
    context: str
    clauses: tuple[Clause, ...]
    tagged: bool = False
    """Whether the clauses' tags are complete, so that a missing tag means "not shown"."""
    known_tags: Mapping[str, bool] = field(default_factory=dict)
    grades: frozenset[str] = frozenset()
    """The grade is one of these. Empty means unknown."""
    lead_skills: frozenset[str] = frozenset()
    """The main skill is one of these. Empty means unknown."""
    emotions: frozenset[str] = frozenset()
    """The emotion is one of these. Empty means unknown."""
    affect: tuple[float, float] | None = None
    """Valence from -1 to 1 and arousal from 0 to 1."""

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self.clauses)


def untagged(text: str) -> tuple[Clause, ...]:
    return (Clause(text, frozenset()),)


def is_development(group: str) -> bool:
    """Holds out a tenth of the groups (contexts, transcripts, essays), the same on every run."""
    return zlib.crc32(group.encode()) % 10 == 0
