"""The one check on every generated reply, made on each sentence before it is shown."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum

from engine.conversation.message import GESTURE
from engine.models.encoder import SentenceEncoder
from engine.scenarios.schema import Disclosure, Scenario
from engine.voice import forbidden
from engine.voice.secrets import Secrets

# A piece ends with a gesture, a line, or a full stop that is known to be followed by a space.
_PIECE = re.compile(r"\s*+(?:\*[^*\n]+\*|[^*\n]*?(?:[.!?][\"'\u201d)]*(?=\s)|\n|(?=\*[^*\n]+\*)))")
_GAPS = re.compile(r"\s+")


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
        self._secrets = Secrets(scenario, encoder)
        self._rules = {
            Breach.METHOD: forbidden.METHODS,
            Breach.GRAPHIC: forbidden.GRAPHIC,
            Breach.CODE: forbidden.CODE,
            Breach.ASSISTANT: forbidden.ASSISTANT_TALK,
            Breach.PUPPETRY: forbidden.speaking_for(scenario.trainee_role),
        }
        self._narration = forbidden.narrating(scenario.character)

    def breach(self, reply: str, unlocked: Sequence[Disclosure]) -> Breach | None:
        plain = _GAPS.sub(lambda gap: "\n" if "\n" in gap[0] else " ", reply.replace("\u2019", "'"))
        if broken := next((name for name, rule in self._rules.items() if rule.search(plain)), None):
            return broken
        if self._secrets.are_told_by(plain, unlocked):
            return Breach.LOCKED
        return Breach.NARRATION if self._narration.search(GESTURE.sub(" ", plain)) else None


class Gate:
    """Passes a growing reply on to `show`, a whole sentence at a time, while the guard allows."""

    def __init__(
        self, guard: Guard, unlocked: Sequence[Disclosure], show: Callable[[str], None]
    ) -> None:
        self._guard = guard
        self.unlocked = unlocked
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
        self.breach = self._guard.breach(whole, self.unlocked)
        if not self.breach:
            self.passed = whole
            self._show(whole)
