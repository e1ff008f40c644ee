"""Written lines, chosen by meaning, skill, mood and what has been told, and never used twice."""

import random
import re
from collections.abc import Callable, Iterator

from engine.conversation.result import Mood
from engine.conversation.retrieval import Match
from engine.conversation.skills import HELPFUL_SKILLS, Flag, Quality, Skill
from engine.scenarios.schema import Form, ReplyGroup
from engine.voice.interface import Prompting, Speech

# Below these, a near miss would be a confident answer to a different question.
_ANSWERS_QUESTION = 0.62
_ANSWERS_REMARK = 0.60
# Kind words share their vocabulary with many topics, so they need a closer match.
_ANSWERS_KINDNESS = 0.72
_OFFERS = (Skill.SUPPORT_OFFER, Skill.PERMISSION, Skill.GROUNDING)
_GESTURE = re.compile(r"\*[^*]*\*\s*")
_OUT_OF_LINES = "..."


class ScriptedVoice:
    name = "scripted"
    judges = False

    def speak(self, prompting: Prompting, show: Callable[[str], None]) -> Speech:
        speech = _compose(prompting)
        show(speech.text)
        return speech


def _compose(prompting: Prompting) -> Speech:
    memory = prompting.memory
    rng = random.Random(f"{prompting.seed} {memory.turn_count}")
    for group in _fitting_groups(prompting):
        if lines := _fresh_lines(group, prompting):
            line = rng.choice(lines)
            text = line.replace("{name}", memory.trainee_name or "")
            disclosure = prompting.retrieved.disclosure
            earned = prompting.opinion.quality is Quality.HIT and _can_lead(group)
            if disclosure and earned and not prompting.is_last:
                both = _joined(text, disclosure.say)
                return Speech(both, f"{group.id} + {disclosure.id}", disclosure, (line,))
            return Speech(text, group.id, lines=(line,))
    return Speech(_OUT_OF_LINES, "no line was left")


def _fitting_groups(prompting: Prompting) -> Iterator[ReplyGroup]:
    """Every group that could answer the message, the most specific first."""
    opinion = prompting.opinion
    quality = Quality.NEUTRAL if opinion.quality is Quality.UNSCORED else opinion.quality
    shown = _what_it_shows(prompting)

    def fits(group: ReplyGroup) -> bool:
        return quality in group.quality and (
            not group.skills or not {*shown}.isdisjoint(group.skills)
        )

    general = [
        group
        for group in prompting.scenario.replies
        if not group.heard and group.is_available(prompting.memory) and fits(group)
    ]

    def for_skill(skill: str) -> list[ReplyGroup]:
        return [group for group in general if skill in group.skills and not group.after]

    overriding = {*Flag, Form.SILENCE, Skill.GOODBYE, Skill.APOLOGY, Skill.RISK_QUESTION}
    for skill in shown:
        if skill in overriding:
            yield from for_skill(skill)
    for match in prompting.retrieved.matches:
        if fits(match.group) and _is_close_enough(match, prompting):
            yield match.group
    # An offer wants an answer; carrying on with the story would talk past it.
    offers = opinion.deciding is not None and opinion.deciding.skill in _OFFERS
    if quality is Quality.MISS or not (prompting.retrieved.is_question or offers):
        yield from (group for group in general if group.after)
    for skill in shown:
        yield from for_skill(skill)
    yield from (group for group in general if not group.skills and not group.after)


def _what_it_shows(prompting: Prompting) -> list[str]:
    """Flags, forms and skills, in the order in which they call for an answer."""
    opinion = prompting.opinion
    if prompting.message.silent:
        return [Form.SILENCE]
    shown: list[str] = [*opinion.flags]
    if prompting.introduced and opinion.quality is not Quality.HIT:
        shown.append(Form.INTRODUCTION)
    if prompting.retrieved.is_question:
        shown.append(Form.QUESTION)
        if opinion.quality is Quality.HIT and Skill.OPEN_QUESTION in opinion.skills:
            shown.append(Skill.OPEN_QUESTION)
    if opinion.quality is Quality.UNSCORED:
        return shown + [skill for skill in opinion.skills if skill not in HELPFUL_SKILLS]
    return shown + ([opinion.deciding.skill] if opinion.deciding else []) + [*opinion.skills]


def _is_close_enough(match: Match, prompting: Prompting) -> bool:
    if prompting.retrieved.is_question:
        return match.similarity >= _ANSWERS_QUESTION
    kind = prompting.opinion.quality is Quality.HIT
    return match.similarity >= (_ANSWERS_KINDNESS if kind else _ANSWERS_REMARK)


def _fresh_lines(group: ReplyGroup, prompting: Prompting) -> list[str]:
    memory = prompting.memory
    if memory.npc_mood is Mood.WITHDRAWN:
        preferred = [group.withdrawn]
    elif memory.npc_mood in (Mood.WARMING, Mood.OPEN):
        preferred = [group.warm, group.wary]
    else:
        preferred = [group.wary]
    for lines in preferred:
        fresh = [
            line
            for line in lines
            if line not in memory.used_lines and (memory.trainee_name or "{name}" not in line)
        ]
        if fresh:
            return fresh
    return []


def _can_lead(group: ReplyGroup) -> bool:
    # An answer about the story carries it on, unless the answer is that he is holding back.
    return group.leads or bool(group.needs and not group.until)


def _joined(lead: str, disclosure: str) -> str:
    # Two gestures in one breath read as fidgeting, and the disclosure's is the telling one.
    if disclosure.startswith("*"):
        lead = _GESTURE.sub("", lead).strip()
    return f"{lead} {disclosure}".strip()
