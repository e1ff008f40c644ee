"""Which memory the character may tell next."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.conversation.assessment import Assessment
from engine.conversation.cues import LAST_TURN_FOR_RISK
from engine.conversation.mechanics import MAX_TURNS, openness_after_hit
from engine.conversation.memory import Memory
from engine.conversation.result import Mood
from engine.conversation.skills import Quality, Skill
from engine.scenarios.schema import Disclosure, Scenario

OPENNESS_FOR_LAYER = {1: 0.50, 2: 0.60, 3: 0.70}
_PROMPTS = 0.5
_INVITES = 0.7

Invitations = Mapping[str, float]
"""For each memory, how near the message is to its `invited_by`."""


def prompted(
    scenario: Scenario, memory: Memory, opinion: Assessment, invitations: Invitations
) -> Disclosure | None:
    """The memory that is the answer to this very message, if there is one."""
    if opinion.quality is not Quality.HIT:
        return None
    answers = [
        item
        for item in scenario.memories
        if item.prompted_by in opinion.skills
        and item.needs in (None, *memory.told)
        and (not item.invited_by or invitations[item.id] >= _PROMPTS)
    ]
    untold = _untold(scenario, memory)
    admissions = [a for a in answers if a.prompted_by is Skill.RISK_QUESTION and a in untold]
    # The same offer made again must not be taken for the next most like it.
    nearest = max(admissions or answers, key=lambda item: invitations[item.id], default=None)
    return nearest if nearest in untold else None


def next_in_story(
    scenario: Scenario, memory: Memory, invitations: Invitations, seed: int
) -> Disclosure | None:
    at_risk = scenario.is_warning_sign(memory.open_cue)
    if memory.npc_mood is Mood.WITHDRAWN or memory.turn_count + 1 >= MAX_TURNS or at_risk:
        return None
    heads: dict[str, Disclosure] = {}
    for item in _untold(scenario, memory):
        if not item.prompted_by:
            heads.setdefault(item.thread, item)
    ready = {name: item for name, item in heads.items() if _is_unlocked(item, scenario, memory)}
    # One story told through is more believable than the openings of three.
    for current in threads_told(scenario, memory.told)[-1:]:
        if current in heads:
            return ready.get(current)
    if not ready:
        return None
    invited = max(ready.values(), key=lambda item: invitations.get(item.id, 0))
    if invitations.get(invited.id, 0) >= _INVITES:
        return invited
    return [*ready.values()][seed % len(ready)]


def threads_told(scenario: Scenario, told: Sequence[str]) -> list[str]:
    """The thread of each memory in `told` that has one."""
    threads = {item.id: item.thread for item in scenario.memories if not item.prompted_by}
    return [threads[moment] for moment in told if moment in threads]


def seed_for_a_fresh_thread(scenario: Scenario, earlier: Iterable[Sequence[str]], seed: int) -> int:
    """The first seed from this one that starts a thread heard least in the `earlier` sessions."""
    heard = Counter(thread for told in earlier for thread in {*threads_told(scenario, told)})
    threads = scenario.threads or ("",)
    return min(range(seed, seed + len(threads)), key=lambda n: heard[threads[n % len(threads)]])


def _untold(scenario: Scenario, memory: Memory) -> list[Disclosure]:
    return [item for item in scenario.memories if {item.id, item.until}.isdisjoint(memory.told)]


def _is_unlocked(item: Disclosure, scenario: Scenario, memory: Memory) -> bool:
    if scenario.is_warning_sign(item.id) and memory.turn_count + 1 > LAST_TURN_FOR_RISK:
        return False
    earned = openness_after_hit(memory) >= OPENNESS_FOR_LAYER[item.layer]
    return earned and item.needs in (None, *memory.told)
