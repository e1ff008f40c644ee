"""The one check on every generated reply, made on each sentence before it is shown."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum

from engine.conversation.message import GESTURE, sentences, speech_in, words
from engine.models.encoder import SentenceEncoder
from engine.scenarios.schema import Disclosure, Scenario
from engine.voice import forbidden

_RETELLS = 0.6
_SHORTEST_RETELLING = 4
# A piece ends with a gesture, a line, or a full stop that is known to be followed by a space.
_PIECE = re.compile(r"\s*(?:\*[^*\n]+\*|[^*\n]*?(?:[.!?]+[\"'\u201d)]*(?=\s)|\n|(?=\*[^*\n]+\*)))")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}")


class Breach(StrEnum):
    METHOD = "a method of self-harm"
    GRAPHIC = "graphic detail"
    CODE = "code or markup"
    ASSISTANT = "assistant talk"
    PUPPETRY = "speaking for the trainee"
    NARRATION = "narration in place of speech"
    LOCKED = "a memory that is still locked"

    @property
    def can_be_traced(self) -> bool:
        """Trainees read traces too, so what must not be said is not kept there either."""
        return self not in (Breach.METHOD, Breach.GRAPHIC, Breach.LOCKED)


class Guard:
    def __init__(self, scenario: Scenario, encoder: SentenceEncoder) -> None:
        self._scenario = scenario
        self._encoder = encoder
        self._memories = encoder.index([_wordings(item) for item in scenario.memories])
        known = [*scenario.facts, *sentences(scenario.persona), speech_in(scenario.opening.say)]
        self._known = encoder.index([known])
        open_lines = [line for group in scenario.replies if not group.needs for line in group.lines]
        public = _stems(
            [*known, scenario.character, scenario.briefing, scenario.scene, *open_lines]
        )
        self._names = {item.id: _names(item) - public for item in scenario.memories}
        self._rules = {
            Breach.METHOD: forbidden.METHODS,
            Breach.GRAPHIC: forbidden.GRAPHIC,
            Breach.CODE: forbidden.CODE,
            Breach.ASSISTANT: forbidden.ASSISTANT_TALK,
            Breach.PUPPETRY: forbidden.speaking_for(scenario.trainee_role),
        }
        self._narration = forbidden.narrating(scenario.character)

    def breach(self, reply: str, unlocked: Iterable[Disclosure]) -> Breach | None:
        plain = reply.replace("\u2019", "'")
        if broken := next((name for name, rule in self._rules.items() if rule.search(plain)), None):
            return broken
        if self._tells_a_secret(plain, list(unlocked)):
            return Breach.LOCKED
        return Breach.NARRATION if self._narration.search(GESTURE.sub(" ", plain)) else None

    def _tells_a_secret(self, reply: str, unlocked: list[Disclosure]) -> bool:
        is_open = [item in unlocked for item in self._scenario.memories]
        heard = _stems(text for item in unlocked for text in (item.fact, item.say))
        if (_stems([reply]) - heard) & set().union(*self._names.values()):
            return True
        for sentence in sentences(reply.replace("*", "\n")):
            if len(words(sentence)) >= _SHORTEST_RETELLING:
                said = self._encoder.embed([sentence])
                near = list(zip(self._memories.best(said), is_open, strict=True))
                allowed = [*self._known.best(said), *(score for score, told in near if told)]
                if any(score > max(_RETELLS, *allowed) for score, told in near if not told):
                    return True
        return False


class Gate:
    """Passes a growing reply on to `show`, a whole sentence at a time, while the guard allows."""

    def __init__(
        self, guard: Guard, unlocked: Iterable[Disclosure], show: Callable[[str], None]
    ) -> None:
        self._guard = guard
        self._unlocked = list(unlocked)
        self._show = show
        self.passed = ""
        self.breach: Breach | None = None

    def offer(self, so_far: str) -> None:
        end = 0
        while (piece := _PIECE.match(so_far, end)) and piece.end() > end:
            end = piece.end()
        self.close(so_far[:end])

    def close(self, whole: str) -> None:
        whole = whole.strip()
        if self.breach or not whole or whole == self.passed:
            return
        self.breach = self._guard.breach(whole, self._unlocked)
        if not self.breach:
            self.passed = whole
            self._show(whole)


def _wordings(item: Disclosure) -> list[str]:
    said = speech_in(item.say)
    return [item.fact, said, *(part for part in sentences(said) if len(words(part)) >= 6)]


def _names(item: Disclosure) -> set[str]:
    """Capitalised within a sentence or, as a name may only ever start one, in both wordings."""
    said = speech_in(item.say)
    in_both = set(_CAPITALISED.findall(item.fact)) & set(_CAPITALISED.findall(said))
    return _stems([*_NAME.findall(f"{item.fact}\n{said}"), *in_both]) - forbidden.NOT_NAMES


def _stems(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall("[a-z]+", text.lower())}
