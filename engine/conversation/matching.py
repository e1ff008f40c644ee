"""How well each group of written lines fits a message.

Embeddings alone confuse "what color is your jacket?" with "what color is your hair?", and "I pay
too much rent" with "how much is your rent?". So the wording is weighed beside the meaning.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.conversation.memory import Memory
from engine.conversation.message import speech_in, stems, words
from engine.conversation.questions import reads_as_question
from engine.conversation.skills import Quality
from engine.conversation.spelling import Speller
from engine.models.encoder import SentenceEncoder, Vectors
from engine.models.projection import projected
from engine.scenarios.schema import ReplyGroup

_RELATED = 0.35
_MOST_MATCHES = 12
# From a logistic regression on 1,053 messages, each with its nearest lines model-labelled.
_NEAREST_EXAMPLE, _ALL_EXAMPLES, _WHOLE_MESSAGE = 0.56, 0.23, 0.21
_FOR_UNKNOWN_WORDS, _FOR_ASKING_OR_TELLING, _FOR_THE_OTHER_PERSON = 0.08, 0.1, 0.18
_PLAINLY_THE_SAME, _CLOSE_RIVAL = 0.7, 0.1
_NEGATION = re.compile(r"\b(?:not|no|never|\w+n't|(?:do|ca|is|are|did|wo)nt)\b", re.IGNORECASE)
_SPEAKER = frozenset({"i", "i'm", "im", "i've", "ive", "my"})
_LISTENER = frozenset({"you", "you're", "youre", "your", "u", "ur"})


@dataclass(frozen=True)
class Match:
    group: ReplyGroup
    heard: str
    """The example that the message is nearest to."""
    score: float
    """How like that example and its group it is, less what the wording tells against it."""


class Matcher:
    def __init__(self, groups: Sequence[ReplyGroup], encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        self._examples = [(group, text) for group in groups for text in group.heard]
        index = encoder.index([(text,) for _, text in self._examples])
        self._index = replace(index, vectors=projected(index.vectors))
        self._speller = Speller((text for _, text in self._examples), encoder.knows)
        self._centres: dict[str, Vectors] = {}
        for (group, _), vector in zip(self._examples, self._index.vectors, strict=True):
            self._centres[group.id] = self._centres.get(group.id, 0) + vector
        self._vocabulary = {
            group.id: stems(words(" ".join((*group.heard, *map(speech_in, group.wary)))))
            for group in groups
            if group.heard
        }
        self._groups_with = Counter(stem for known in self._vocabulary.values() for stem in known)

    def matches(
        self, text: str, parts: Sequence[str], memory: Memory, *, asks: bool
    ) -> tuple[Match, ...]:
        """The best first. A group is as good as its fit to any one of the message's `parts`."""
        best: dict[str, Match] = {}
        for part in map(self._speller.mended, parts):
            said = projected(self._encoder.embed([part, self._speller.mended(text)]))
            for match in self._matches_of(part, said, memory, asks=asks):
                held = best.setdefault(match.group.id, match)
                best[match.group.id] = max(held, match, key=lambda found: found.score)
        return tuple(sorted(best.values(), key=lambda match: -match.score))[:_MOST_MATCHES]

    def is_harmless(self, sentence: str, memory: Memory) -> bool:
        """Whether it is plainly a message for which only friendly lines were written."""
        asks = reads_as_question(sentence)
        found = self.matches(sentence, [sentence], memory, asks=asks)
        if not found or (best := found[0]).score < _PLAINLY_THE_SAME:
            return False
        rivals = (match for match in found if match.score > best.score - _CLOSE_RIVAL)
        if any(Quality.MISS in match.group.quality for match in rivals):
            return False
        # One word turns "you are a good nurse" round, and hardly moves its embedding.
        mended = self._speller.mended(sentence)
        strange = stems(words(mended)) - self._vocabulary[best.group.id]
        same_sense = bool(_NEGATION.search(mended)) == bool(_NEGATION.search(best.heard))
        return same_sense and (asks or not strange)

    def _matches_of(self, part: str, said: Vectors, memory: Memory, *, asks: bool) -> list[Match]:
        """`said` is the part's embedding, and then the whole message's."""
        rarity = {stem: self._rarity(stem) for stem in sorted(stems(words(part)))}
        found: dict[str, Match] = {}
        for position, similarity in self._index.nearest(said[:1], _RELATED):
            group, heard = self._examples[position]
            if group.id in found or not group.is_available(memory):
                continue
            unknown = sum(
                rarity[stem] for stem in sorted(rarity.keys() - self._vocabulary[group.id])
            )
            against = (
                _FOR_UNKNOWN_WORDS * unknown / (sum(rarity.values()) or 1)
                + _FOR_ASKING_OR_TELLING * (asks not in map(reads_as_question, group.heard))
                + _FOR_THE_OTHER_PERSON * (_person(part) * _person(heard) < 0)
            )
            centre = self._centres[group.id]
            to_part, to_whole = map(float, said @ centre / np.linalg.norm(centre))
            alike = (
                _NEAREST_EXAMPLE * similarity + _ALL_EXAMPLES * to_part + _WHOLE_MESSAGE * to_whole
            )
            found[group.id] = Match(group, heard, alike - against)
            if len(found) == 2 * _MOST_MATCHES:
                break
        return list(found.values())

    def _rarity(self, stem: str) -> float:
        return math.log((len(self._vocabulary) + 2) / (self._groups_with[stem] + 1))


def _person(text: str) -> int:
    said = words(text.replace("\u2019", "'"))
    return _LISTENER.isdisjoint(said) - _SPEAKER.isdisjoint(said)
