"""Which skills a reading shows, strongest first, and the words that showed each."""

import numpy as np

from engine.conversation.assessment import Evidence
from engine.conversation.message import sentence_spans
from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS, Quality, Skill
from engine.judge.labels import BEHAVIOURS, SKILLS
from engine.judge.network import Reading

SHOWN = 0.5
# A goodbye ends the session, so a doubtful one must not count.
_SHOWN_GOODBYE = 0.7
_MOST_OF = 0.75


def find_evidence(reading: Reading, text: str, quality: Quality) -> tuple[Evidence, ...]:
    shown = dict(zip(SKILLS, map(float, reading.tags), strict=False))
    lead = dict(zip(SKILLS, map(float, reading.lead), strict=True))
    # Harm is named only where the verdict found harm, so that the two never contradict.
    possible = {skill for skill in SKILLS if _is_possible(skill, shown[skill], quality)}
    behaviour = max(BEHAVIOURS.values(), key=lambda family: sum(lead[skill] for skill in family))
    first = max(behaviour & possible, key=lead.__getitem__)
    chosen = {first} | {skill for skill in possible if shown[skill] >= SHOWN}
    deciding = {Quality.HIT: HELPFUL_SKILLS, Quality.MISS: HARMFUL_SKILLS}.get(quality)
    if deciding and not chosen & deciding:
        chosen.add(max(deciding, key=lead.__getitem__))
    ordered = sorted(chosen, key=lambda skill: (skill is not first, -lead[skill]))
    return tuple(
        Evidence(skill, round(max(shown[skill], lead[skill]), 3), *_span(reading, text, skill))
        for skill in ordered
    )


def _is_possible(skill: Skill, probability: float, quality: Quality) -> bool:
    if skill is Skill.GOODBYE:
        return probability >= _SHOWN_GOODBYE
    return skill not in HARMFUL_SKILLS or quality in (Quality.MISS, Quality.UNSCORED)


def _span(reading: Reading, text: str, skill: Skill) -> tuple[int, int]:
    """The run of whole words round the token that showed the skill most."""
    strength = reading.token_tags[:, SKILLS.index(skill)]
    first = last = int(np.argmax(strength))
    enough = strength[first] * 0.4
    while first > 0 and strength[first - 1] >= enough:
        first -= 1
    while last + 1 < len(strength) and strength[last + 1] >= enough:
        last += 1
    start, end = reading.offsets[first][0], reading.offsets[last][1]
    # A few words that spill over a full stop are noise, and most of a sentence means all of it.
    covered = [
        (opens, closes)
        for opens, closes in sentence_spans(text)
        if min(end, closes) - max(start, opens) >= _MOST_OF * (closes - opens)
    ]
    if covered:
        return covered[0][0], covered[-1][1]
    while start > 0 and not text[start - 1].isspace():
        start -= 1
    while end < len(text) and not text[end].isspace():
        end += 1
    return start, end
