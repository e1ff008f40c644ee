"""One training sample. Every label is optional, as no data set has them all."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.conversation.skills import Flag
from engine.judge.labels import LEARNED_FLAGS
from training.examples import Clause

NO_FLAGS = dict.fromkeys(map(str, LEARNED_FLAGS), False)
NO_DISTRESS = {str(Flag.DISTRESS): False}
_BLEAK_VALENCE = -1.5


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
    second_opinions: tuple[frozenset[str], ...] = ()
    """Other votes on the main skill, which together weigh as much as `lead_skills`."""
    emotions: frozenset[str] = frozenset()
    """The emotion is one of these. Empty means unknown."""
    affect: tuple[float, float] | None = None
    """Valence from -1 to 1 and arousal from 0 to 1."""

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self.clauses)


def untagged(text: str) -> tuple[Clause, ...]:
    return (Clause(text, frozenset()),)


def diary_entry(text: str, valence: float, arousal: float) -> Sample:
    """Takes ratings on SemEval's scales: valence from -2 to 2 and arousal from 0 to 2."""
    # Ordinary low mood is no crisis, but nobody checked the bleakest entries for one.
    known_tags = NO_DISTRESS if valence > _BLEAK_VALENCE else {}
    return Sample("", untagged(text), known_tags=known_tags, affect=(valence / 2, arousal / 2))


def is_development(group: str) -> bool:
    """Holds out a tenth of the groups (contexts, transcripts, essays), the same on every run."""
    return zlib.crc32(group.encode()) % 10 == 0
