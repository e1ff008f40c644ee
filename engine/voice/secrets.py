"""Whether a reply gives away a memory that is still locked.

No prompt holds one, but a model can be told it by a trainee who has played before, or can guess.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from engine.conversation.message import sentences, speech_in, stems, words
from engine.conversation.uptake import general_stems
from engine.models.encoder import SentenceEncoder
from engine.scenarios.schema import Disclosure, Scenario

_RETELLS = 0.62
# Less alike than that is enough for each of the memory's own words that it has, up to two.
_FOR_ITS_WORD, _MOST_WORDS = 0.1, 2
# A word in this many lines that anybody may hear, such as "door", belongs to no memory.
_EVERYDAY = 12
_SHORTEST_RETELLING = 4
_SHORTEST_WORDING = 6
_WITHIN_A_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}")
_NOT_NAMES = re.compile(r"\w+day|th\w{1,3}|she|her|his|god|mom|dad|christmas|may|march")


class Secrets:
    def __init__(self, scenario: Scenario, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        self._memories = scenario.memories
        self._wordings = encoder.index([_wordings(item) for item in scenario.memories])
        known = [*scenario.facts, *sentences(scenario.persona), speech_in(scenario.opening.say)]
        self._known = encoder.index([known])
        open_lines = [
            line for g in scenario.replies if not (g.needs or g.after) for line in g.lines
        ]
        public = _words(
            [*known, scenario.character, scenario.briefing, scenario.scene, *open_lines]
        )
        self._names = {name for item in scenario.memories for name in _names(item)} - public
        uses = Counter(stem for line in open_lines for stem in stems(words(speech_in(line))))
        plain = general_stems() | stems(words(f"{scenario.scene} {scenario.persona}"))
        plain |= {stem for stem, count in uses.items() if count >= _EVERYDAY}
        self._stems = [stems(_words(_wordings(item))) - plain for item in scenario.memories]

    def are_told_by(self, reply: str, unlocked: Sequence[Disclosure]) -> bool:
        heard = _words(text for item in unlocked for text in (item.fact, item.say))
        if (_words([reply]) - heard) & self._names:
            return True
        speech = speech_in(reply)
        # The whole as well, as a story can be told in sentences that are each too short to match.
        parts = {
            part for part in (speech, *sentences(speech)) if len(words(part)) >= _SHORTEST_RETELLING
        }
        told = " ".join(speech_in(item.say) for item in unlocked)
        return any(self._retells(part, unlocked) for part in parts if part not in told)

    def _retells(self, part: str, unlocked: Sequence[Disclosure]) -> bool:
        said, used = self._encoder.embed([part]), stems(_words([part]))
        near = list(zip(self._memories, self._wordings.best(said), self._stems, strict=True))
        allowed = max([*self._known.best(said), *(n for item, n, _ in near if item in unlocked)])
        return any(
            similarity > max(allowed, _RETELLS - _FOR_ITS_WORD * min(len(own & used), _MOST_WORDS))
            for _, similarity, own in near
        )


def _wordings(item: Disclosure) -> list[str]:
    said = speech_in(item.say)
    return [item.fact, said, *(s for s in sentences(said) if len(words(s)) >= _SHORTEST_WORDING)]


def _names(item: Disclosure) -> set[str]:
    """Capitalised within a sentence or, as a name may only ever start one, in both wordings."""
    said = speech_in(item.say)
    in_both = set(_CAPITALISED.findall(item.fact)) & set(_CAPITALISED.findall(said))
    found = _words([*_WITHIN_A_SENTENCE.findall(f"{item.fact}\n{said}"), *in_both])
    return {word for word in found if not _NOT_NAMES.fullmatch(word)}


def _words(texts: Iterable[str]) -> set[str]:
    """Split at apostrophes too, so that a name is seen in its possessive."""
    return {word for text in texts for word in re.findall("[a-z]+", text.lower())}
