"""Which groups of written lines could answer a message, the most specific first."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from pydantic import TypeAdapter

from engine.conversation.assessment import CONFIDENT
from engine.conversation.matching import Match
from engine.conversation.message import speech_in, words
from engine.conversation.questions import asks_for_a_fact, is_offer, is_personal
from engine.conversation.recall import tests_memory
from engine.conversation.skills import HELPFUL_SKILLS, Flag, Quality, Skill
from engine.scenarios import files
from engine.scenarios.schema import Form, ReplyGroup
from engine.voice.interface import Prompting

# Below these, a near miss would be a confident answer to a different question.
_ANSWERS_QUESTION = 0.51
_ANSWERS_REMARK = 0.48
# A group with many examples is for something that people often ask, so a looser match is right.
_MANY_EXAMPLES, _FOR_A_COMMON_QUESTION = 9, 0.07
# Kind words share their vocabulary with many topics, so they need a closer match.
_ANSWERS_KINDNESS = 0.52
# Kind words are often an offer without its question mark, but seldom a request for a fact.
_KINDNESS_AS_A_QUESTION = 0.6
# The details of a long remark make it less like any example, whatever it is about.
_SHORT_REMARK, _FOR_EACH_FURTHER_WORD, _MOST_FOR_LENGTH = 7, 0.01, 0.04
# A group much further off than the nearest is about something else.
_AS_NEAR = 0.06
# A follow-up such as "how old is he?" means what was just spoken of.
_FOR_FOLLOWING_ON = 0.06
_OFFERS = (Skill.SUPPORT_OFFER, Skill.PERMISSION, Skill.GROUNDING)


class Fit(Enum):
    EXACT = auto()
    """Written for this message, or for a kind that needs no more."""
    GENERAL = auto()
    STOCK = auto()


@dataclass(frozen=True)
class Candidate:
    group: ReplyGroup
    fit: Fit
    score: float = 0.0


def candidates(prompting: Prompting) -> Iterator[Candidate]:
    opinion, retrieved = prompting.opinion, prompting.retrieved
    shown = _what_it_shows(prompting)
    own = _fitting(prompting.scenario.replies, prompting, shown)
    stock = _fitting(stock_lines(), prompting, shown)
    near = _near_enough(prompting, shown)
    for skill in _overriding(prompting, shown):
        # A scenario's own answer to this very question or parting beats its general one.
        at_risk = skill is Skill.RISK_QUESTION and prompting.scenario.prompted_by(skill)
        yield from (found for found in near if at_risk or skill in found.group.skills)
        yield from (Candidate(group, Fit.EXACT) for group in _for(skill, own))
        if skill in (*Flag, Form.RECALL):
            yield from (Candidate(group, Fit.EXACT) for group in _for(skill, stock))
    yield from near
    # An offer wants an answer; carrying on with the story would talk past it.
    offers = opinion.deciding is not None and opinion.deciding.skill in _OFFERS
    if opinion.quality is Quality.MISS or not (retrieved.questions or offers):
        yield from (Candidate(group, Fit.EXACT) for group in own if group.after)
    for groups, fit in ((own, Fit.GENERAL), (stock, Fit.STOCK)):
        for skill in shown:
            yield from (Candidate(group, fit) for group in _for(skill, groups))
        yield from (Candidate(g, fit) for g in groups if not g.skills and not g.after)


def lead_ins(form: Form, prompting: Prompting) -> list[ReplyGroup]:
    return _for(form, _fitting(prompting.scenario.replies + stock_lines(), prompting, [form]))


@cache
def stock_lines() -> tuple[ReplyGroup, ...]:
    return TypeAdapter(tuple[ReplyGroup, ...]).validate_python(files.stock("lines"))


def _what_it_shows(prompting: Prompting) -> list[str]:
    """Flags, forms and skills, in the order in which they call for an answer."""
    opinion, questions = prompting.opinion, prompting.retrieved.questions
    if prompting.message.silent:
        return [Form.SILENCE]
    shown: list[str] = [*opinion.flags]
    if prompting.retrieved.recalled or any(map(tests_memory, questions)):
        # Asking to hear something again is never beside the point.
        shown = [*(flag for flag in shown if flag is not Flag.OFF_TASK), Form.RECALL]
    if questions:
        if opinion.quality is Quality.HIT and Skill.OPEN_QUESTION in opinion.skills:
            shown.append(Skill.OPEN_QUESTION)
        if is_offer(questions[-1]):
            shown.append(Form.OFFER)
        shown += [Form.PERSONAL_QUESTION] * is_personal(questions[-1]) + [Form.QUESTION]
    if prompting.introduced and opinion.quality is not Quality.HIT:
        shown.append(Form.INTRODUCTION)
    if not questions and speech_in(prompting.last_line).endswith("?"):
        shown.append(Form.ANSWER)
    if opinion.quality is Quality.UNSCORED:
        return shown + [skill for skill in opinion.skills if skill not in HELPFUL_SKILLS]
    return shown + ([opinion.deciding.skill] if opinion.deciding else []) + [*opinion.skills]


def _overriding(prompting: Prompting, shown: list[str]) -> list[str]:
    """What must be answered, whatever else the message is about."""
    opinion = prompting.opinion
    urgent: set[str] = {*Flag, Form.SILENCE, Form.RECALL, Skill.GOODBYE}
    sure_of = {item.skill for item in opinion.evidence if item.confidence >= CONFIDENT}
    if Skill.RISK_QUESTION in sure_of:
        urgent = urgent - {Form.RECALL} | {Skill.RISK_QUESTION}
    if opinion.quality is Quality.HIT and Quality.MISS in prompting.memory.landings:
        urgent.add(Skill.APOLOGY)
    return [skill for skill in shown if skill in urgent]


def _fits(group: ReplyGroup, prompting: Prompting, shown: list[str]) -> bool:
    quality = prompting.opinion.quality
    suits = (Quality.NEUTRAL if quality is Quality.UNSCORED else quality) in group.quality
    return suits and (not group.skills or any(skill in shown for skill in group.skills))


def _fitting(
    groups: tuple[ReplyGroup, ...], prompting: Prompting, shown: list[str]
) -> list[ReplyGroup]:
    found = [
        group
        for group in groups
        if not group.heard
        and _fits(group, prompting, shown)
        and group.is_available(prompting.memory)
    ]
    # A line that picks up something said earlier is worth more than one for any time.
    return sorted(found, key=lambda group: group.needs is None)


def _for(skill: str, groups: list[ReplyGroup]) -> list[ReplyGroup]:
    return [group for group in groups if skill in group.skills and not group.after]


def _near_enough(prompting: Prompting, shown: list[str]) -> list[Candidate]:
    def nearness(match: Match) -> float:
        return match.score + _FOR_FOLLOWING_ON * bool(match.group.after)

    if prompting.retrieved.questions:
        needed = _ANSWERS_QUESTION
    else:
        needed = _ANSWERS_KINDNESS if prompting.opinion.quality is Quality.HIT else _ANSWERS_REMARK
        further = max(len(words(prompting.message.text)) - _SHORT_REMARK, 0)
        needed -= min(_FOR_EACH_FURTHER_WORD * further, _MOST_FOR_LENGTH)
    fitting = [m for m in prompting.retrieved.matches if _fits(m.group, prompting, shown)]
    if prompting.opinion.quality is Quality.HIT and not prompting.retrieved.questions:
        fitting = [
            m for m in fitting if m.score >= _KINDNESS_AS_A_QUESTION or not asks_for_a_fact(m.heard)
        ]
    fitting.sort(key=nearness, reverse=True)
    if not fitting:
        return []
    nearest = fitting[0]
    is_common = prompting.retrieved.questions and len(nearest.group.heard) >= _MANY_EXAMPLES
    if is_common and nearness(nearest) >= needed - _FOR_A_COMMON_QUESTION:
        needed = min(needed, nearness(nearest))
    needed = max(needed, nearness(nearest) - _AS_NEAR)
    return [Candidate(m.group, Fit.EXACT, m.score) for m in fitting if nearness(m) >= needed]
