"""Finds what bears on a message. What is still locked is never found, so it cannot leak."""

from dataclasses import dataclass, field
from itertools import islice

from engine.coaching.principles import Principle
from engine.coaching.search import CoachingSearch
from engine.conversation import disclosure, recall
from engine.conversation.assessment import Assessment
from engine.conversation.matching import Match, Matcher
from engine.conversation.memory import Memory
from engine.conversation.message import Message, sentences, speech_in, without_address, words
from engine.conversation.observations import observation
from engine.conversation.questions import asks_who_is_there, questions_in, without_preamble
from engine.conversation.records import Session
from engine.conversation.turns import Citation
from engine.models.encoder import SentenceEncoder, Vectors
from engine.scenarios.schema import Disclosure, Scenario

_RELATED_FACT = 0.25
_TOLD = 0.5
_LONGEST_ASIDE = 2
_MOST_FACTS = 4
# It is put in many ways, and left unmatched it would be thanked as an offer of help.
_WHO_IS_THERE, _HAS_ITS_OWN_ANSWER = "Do you have anyone to talk to?", 0.51


@dataclass(frozen=True)
class Retrieved:
    questions: tuple[str, ...] = ()
    matches: tuple[Match, ...] = ()
    """Written replies to messages like this one, nearest first."""
    facts: dict[str, float] = field(default_factory=dict)
    """With their similarities, nearest first."""
    told: tuple[Disclosure, ...] = ()
    recalled: str | None = None
    disclosure: Disclosure | None = None
    """What the character may disclose if this message is a hit."""
    principles: dict[Principle, float] = field(default_factory=dict)
    guidance: Citation | None = None

    def summary(self) -> tuple[str, ...]:
        cited = [self.guidance] if self.guidance else []
        return (
            *(f"Lines ({m.score:.2f}): {m.group.id}, for {m.heard}" for m in self.matches[:3]),
            *(f"Fact ({near:.2f}): {fact}" for fact, near in self.facts.items()),
            *(f"Already told: {item.fact}" for item in self.told),
            *([f"Recalled: {self.recalled}"] if self.recalled else []),
            *(f"Coaching ({near:.2f}): {item.title}" for item, near in self.principles.items()),
            *(f"Guidance ({c.similarity:.2f}): {c.source}: {c.text}" for c in cited),
        )


class Retriever:
    def __init__(
        self, scenario: Scenario, encoder: SentenceEncoder, coaching: CoachingSearch
    ) -> None:
        self._scenario = scenario
        self._encoder = encoder
        self.coaching = coaching
        self.matcher = Matcher(scenario.replies, encoder)
        self._facts = encoder.index([(fact,) for fact in scenario.facts])
        self._invitations = encoder.index([item.invited_by for item in scenario.memories])

    def find(
        self, message: Message, opinion: Assessment, memory: Memory, session: Session
    ) -> Retrieved:
        questions = questions_in(message.text, opinion)
        # A question outranks the pleasantries round it: answering "hi" would ignore it.
        parts = [*map(without_preamble, questions)] or _remarks(message.text)
        whole, *parts = (
            without_address(text, self._scenario.character) for text in (message.text, *parts)
        )
        said = self._embed(parts)
        moment = self._embed([*parts, self._before(session, memory), observation(opinion)])
        recalled = None
        if questions:
            recalled = recall.recalled(
                questions[-1], session.played, memory.trainee_name, self._encoder
            )
        return Retrieved(
            questions=tuple(questions),
            matches=self._matches(whole, parts, memory, asks=bool(questions)),
            facts=self._nearest_facts(said),
            told=tuple(item for item in self._scenario.memories if item.id in memory.told),
            recalled=recalled,
            disclosure=self._disclosure(message, opinion, memory, session.seed, questions),
            principles=self.coaching.principles(moment, opinion.skills),
            guidance=self.coaching.citation(moment),
        )

    def read_ahead(self, session: Session, memory: Memory) -> None:
        self._embed([self._before(session, memory)])

    def reply_tells(self, reply: str, allowed: Disclosure) -> bool:
        """Whether an improvised reply made the disclosure that it was allowed to make."""
        said = self._embed([reply, *sentences(reply)[:8]])
        return bool((said @ self._embed([allowed.say, allowed.fact]).T).max() >= _TOLD)

    def is_name(self, word: str) -> bool:
        return recall.is_name(word, self._encoder)

    def _matches(
        self, whole: str, parts: list[str], memory: Memory, *, asks: bool
    ) -> tuple[Match, ...]:
        found = self.matcher.matches(whole, parts, memory, asks=asks)
        is_answered = found and found[0].score >= _HAS_ITS_OWN_ANSWER
        if asks and not is_answered and asks_who_is_there(parts[-1]):
            return self.matcher.matches(_WHO_IS_THERE, [_WHO_IS_THERE], memory, asks=True)
        return found

    def _before(self, session: Session, memory: Memory) -> str:
        cue = self._scenario.cue(memory.open_cue)
        return cue.signal if cue else speech_in(session.last_line)

    def _embed(self, texts: list[str]) -> Vectors:
        return self._encoder.embed([text for text in dict.fromkeys(texts) if text])

    def _nearest_facts(self, said: Vectors) -> dict[str, float]:
        found = islice(self._facts.nearest(said, _RELATED_FACT), _MOST_FACTS)
        return {self._scenario.facts[position]: similarity for position, similarity in found}

    def _disclosure(
        self, message: Message, opinion: Assessment, memory: Memory, seed: int, questions: list[str]
    ) -> Disclosure | None:
        def invitations(texts: list[str]) -> dict[str, float]:
            ids = (item.id for item in self._scenario.memories)
            return dict(zip(ids, self._invitations.best(self._embed(texts)), strict=True))

        scenario = self._scenario
        if any(map(scenario.prompted_by, opinion.skills)):
            offered = invitations(sentences(message.text)[-6:])
            if answer := disclosure.prompted(scenario, memory, opinion, offered):
                return answer
        # Only a question steers the story, or whoever always opens alike would hear only one.
        return disclosure.next_in_story(scenario, memory, invitations(questions), seed)


def _remarks(text: str) -> list[str]:
    """Each sentence and the whole, but no "Okay." or "Hello there." beside something to answer."""
    full = [part for part in sentences(text)[-6:] if len(words(part)) > _LONGEST_ASIDE]
    return list(dict.fromkeys(filter(None, (*(full or sentences(text)[-6:]), text))))
