"""Finds the principles, and the passage of a coach's guidance, that bear on a moment."""

from collections.abc import Collection

from engine.coaching.guidance import Guidance, Passage
from engine.coaching.principles import PRINCIPLES, Principle, principles_for
from engine.conversation.skills import Skill
from engine.conversation.turns import Citation
from engine.models.encoder import Index, SentenceEncoder, Vectors

# The judge's evidence is a surer guide to a principle than likeness of wording.
_FOR_A_SKILL_SHOWN = 0.5
_BEARS_ON_IT = 0.25


class CoachingSearch:
    def __init__(self, guidance: Guidance, encoder: SentenceEncoder) -> None:
        self._guidance = guidance
        self._encoder = encoder
        self._principles = encoder.index([(item.advice, item.example) for item in PRINCIPLES])
        self._indexed: tuple[tuple[Passage, ...], Index] = ((), encoder.index([]))

    def principles(self, moment: Vectors, skills: Collection[Skill]) -> dict[Principle, float]:
        """The best two, each with its similarity."""
        near = dict(zip(PRINCIPLES, self._principles.best(moment), strict=True))
        shown = principles_for(skills)
        ranked = sorted(near, key=lambda item: -near[item] - _FOR_A_SKILL_SHOWN * (item in shown))
        return {item: near[item] for item in ranked[:2]}

    def citation(self, moment: Vectors) -> Citation | None:
        passages, index = self.current_guidance()
        if not passages:
            return None
        similarity, best = max(zip(index.best(moment), passages, strict=True), key=lambda p: p[0])
        found = Citation(best.source, best.text, round(similarity, 2))
        return found if similarity >= _BEARS_ON_IT else None

    def current_guidance(self) -> tuple[tuple[Passage, ...], Index]:
        passages = self._guidance.passages()
        if passages != self._indexed[0]:
            texts = [(f"{item.heading}. {item.text}".lstrip(". "),) for item in passages]
            self._indexed = passages, self._encoder.index(texts)
        return self._indexed
