"""How well each group of written lines fits a message.

Embeddings alone confuse "what color is your jacket?" with "what color is your hair?", and "I pay
too much rent" with "how much is your rent?". So the wording is weighed beside the meaning.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.conversation.memory import Memory
from engine.conversation.message import speech_in, stems, words
from engine.conversation.questions import reads_as_question
from engine.models.encoder import SentenceEncoder
from engine.scenarios.schema import ReplyGroup

_RELATED = 0.42
_MOST_MATCHES = 12
# From a logistic regression on 1,646 model-labelled pairs of a message and a candidate line.
_FOR_UNKNOWN_WORDS, _FOR_ASKING_OR_TELLING, _FOR_THE_OTHER_PERSON = 0.18, 0.15, 0.16
_SPEAKER = frozenset({"i", "i'm", "im", "i've", "ive", "my"})
_LISTENER = frozenset({"you", "you're", "youre", "your", "u", "ur"})


@dataclass(frozen=True)
class Match:
    group: ReplyGroup
    heard: str
    """The example that the message is nearest to."""
    score: float
    """Their similarity, less what the wording tells against it."""


class Matcher:
    def __init__(self, groups: Sequence[ReplyGroup], encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        self._examples = [(group, text) for group in groups for text in group.heard]
        self._index = encoder.index([(text,) for _, text in self._examples])
        self._vocabulary = {
            group.id: stems(words(" ".join((*group.heard, *map(speech_in, group.wary)))))
            for group in groups
            if group.heard
        }
        self._groups_with = Counter(stem for known in self._vocabulary.values() for stem in known)

    def matches(self, parts: Sequence[str], memory: Memory, *, asks: bool) -> tuple[Match, ...]:
        """The best first. A group is as good as its fit to any one of the message's `parts`."""
        best: dict[str, Match] = {}
        for part in parts:
            for match in self._matches_of(part, memory, asks=asks):
                held = best.setdefault(match.group.id, match)
                best[match.group.id] = max(held, match, key=lambda found: found.score)
        return tuple(sorted(best.values(), key=lambda match: -match.score))[:_MOST_MATCHES]

    def _matches_of(self, part: str, memory: Memory, *, asks: bool) -> list[Match]:
        rarity = {stem: self._rarity(stem) for stem in sorted(stems(words(part)))}
        found: dict[str, Match] = {}
        for position, similarity in self._index.nearest(self._encoder.embed([part]), _RELATED):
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
            found[group.id] = Match(group, heard, similarity - against)
            if len(found) == 2 * _MOST_MATCHES:
                break
        return list(found.values())

    def _rarity(self, stem: str) -> float:
        return math.log((len(self._vocabulary) + 2) / (self._groups_with[stem] + 1))


def _person(text: str) -> int:
    said = words(text.replace("\u2019", "'"))
    return _LISTENER.isdisjoint(said) - _SPEAKER.isdisjoint(said)
