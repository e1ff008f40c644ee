"""Finds what bears on a message. What is still locked is never found, so it cannot leak."""

from dataclasses import dataclass

from engine.coaching.principles import Principle, principles_for
from engine.conversation.assessment import Assessment
from engine.conversation.cues import LAST_TURN_FOR_RISK, CueKind
from engine.conversation.mechanics import MAX_TURNS, openness_after_hit
from engine.conversation.memory import Memory
from engine.conversation.message import Message, sentences
from engine.conversation.result import Mood
from engine.conversation.skills import QUESTION_SKILLS, Skill
from engine.models.encoder import SentenceEncoder
from engine.scenarios.schema import Disclosure, ReplyGroup, Scenario

OPENNESS_FOR_LAYER = {1: 0.50, 2: 0.60, 3: 0.70}
_RELATED = 0.5
_INVITED = 0.6
_TOLD = 0.5
_MOST_MATCHES = 12


@dataclass(frozen=True)
class Match:
    group: ReplyGroup
    similarity: float


@dataclass(frozen=True)
class Retrieved:
    matches: tuple[Match, ...] = ()
    """Written replies to messages like this one, nearest first."""
    is_question: bool = False
    told: tuple[Disclosure, ...] = ()
    disclosure: Disclosure | None = None
    """What the character may disclose if this message is a hit."""
    coaching: tuple[Principle, ...] = ()

    def summary(self) -> tuple[str, ...]:
        return (
            *(f"Lines: {match.group.id} ({match.similarity:.2f})" for match in self.matches[:3]),
            *(f"Already told: {disclosure.fact}" for disclosure in self.told),
            *(f"Coaching: {principle.title}" for principle in self.coaching),
        )


class Retriever:
    def __init__(self, scenario: Scenario, encoder: SentenceEncoder) -> None:
        self._scenario = scenario
        self._encoder = encoder
        self._groups = [group for group in scenario.replies if group.heard]
        self._heard = encoder.index([group.heard for group in self._groups])
        self._invitations = encoder.index([item.invited_by for item in scenario.memories])

    def find(self, message: Message, opinion: Assessment, memory: Memory, seed: int) -> Retrieved:
        questions = _questions(message.text, opinion)
        # A question outranks the pleasantries round it: answering "hi" would ignore it.
        parts = questions or [*sentences(message.text)[-6:], message.text]
        vectors = self._encoder.embed([part for part in dict.fromkeys(parts) if part])
        matches = [
            Match(group, similarity)
            for group, similarity in zip(self._groups, self._heard.best(vectors), strict=True)
            if similarity >= _RELATED and group.is_available(memory)
        ]
        matches.sort(key=lambda match: -match.similarity)
        return Retrieved(
            matches=tuple(matches[:_MOST_MATCHES]),
            is_question=bool(questions),
            told=tuple(item for item in self._scenario.memories if item.id in memory.told),
            disclosure=self._next_disclosure(memory, self._invitations.best(vectors), seed),
            coaching=principles_for(opinion.skills)[:2],
        )

    def reply_tells(self, reply: str, disclosure: Disclosure) -> bool:
        """Whether an improvised reply made the disclosure that it was allowed to make."""
        said = self._encoder.embed([reply, *sentences(reply)[:8]])
        meant = self._encoder.embed([disclosure.say, disclosure.fact])
        return bool((said @ meant.T).max() >= _TOLD)

    def _next_disclosure(
        self, memory: Memory, invitations: list[float], seed: int
    ) -> Disclosure | None:
        at_risk = self._scenario.is_warning_sign(memory.open_cue)
        last_turn = memory.turn_count + 1 >= MAX_TURNS
        if memory.npc_mood is Mood.WITHDRAWN or last_turn or at_risk:
            return None
        next_in_thread: dict[str, tuple[Disclosure, float]] = {}
        current_thread = None
        for item, invitation in zip(self._scenario.memories, invitations, strict=True):
            if item.id not in memory.told:
                next_in_thread.setdefault(item.thread, (item, invitation))
            elif item.id == memory.told[-1]:
                current_thread = item.thread
        ready = {
            thread: candidate
            for thread, candidate in next_in_thread.items()
            if _is_unlocked(candidate[0], memory)
        }
        # One story told through is more believable than the openings of three.
        if current_thread in next_in_thread:
            return ready[current_thread][0] if current_thread in ready else None
        if not ready:
            return None
        invited, strength = max(ready.values(), key=lambda candidate: candidate[1])
        return invited if strength >= _INVITED else [*ready.values()][seed % len(ready)][0]


def _is_unlocked(disclosure: Disclosure, memory: Memory) -> bool:
    is_risk = disclosure.cue is not None and disclosure.cue.kind is CueKind.RISK
    if is_risk and memory.turn_count + 1 > LAST_TURN_FOR_RISK:
        return False
    return openness_after_hit(memory) >= OPENNESS_FOR_LAYER[disclosure.layer]


def _questions(text: str, opinion: Assessment) -> list[str]:
    """The last question asked, by its question mark or, failing that, by the judge's evidence."""
    marked = [sentence for sentence in sentences(text) if sentence.endswith("?")]
    if marked:
        return marked[-2:]
    return [
        text[item.start : item.end]
        for item in opinion.evidence
        if item.skill in QUESTION_SKILLS or item.skill is Skill.PRYING
    ]
