"""Lays coaches' rulings over a session. What the character did is left as it happened."""

from collections.abc import Sequence
from dataclasses import replace

from engine.conversation.assessment import (
    HIT_SHIFT,
    MISS_SHIFT,
    STRONG_HIT_SHIFT,
    Assessment,
    Evidence,
    Judge,
)
from engine.conversation.cues import Cue
from engine.conversation.records import Session
from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS, Quality, Skill
from engine.conversation.turns import Turn
from engine.errors import InputError

_SHIFTS = {Quality.HIT: HIT_SHIFT, Quality.NEUTRAL: 0.0, Quality.MISS: MISS_SHIFT}


def with_rulings(session: Session) -> Session:
    if not session.notes:
        return session
    turns = list(session.turns)
    for number, ruling in session.rulings.items():
        if ruling.quality:
            cue = session.cue_before(number)
            turns[number - 1] = _overruled(turns[number - 1], ruling.quality, ruling.skills, cue)
    return replace(session, turns=tuple(turns))


def check_ruling(quality: Quality, skills: Sequence[Skill]) -> None:
    """Turn grades are made of skills, so the two must agree."""
    if quality not in _SHIFTS:
        raise InputError("A ruling is that the message landed, was neutral, or hurt.")
    if quality is Quality.MISS and HARMFUL_SKILLS.isdisjoint(skills):
        raise InputError("Choose what hurt, such as advice or minimising.")
    if quality is not Quality.MISS and not HARMFUL_SKILLS.isdisjoint(skills):
        raise InputError("Only a message that hurt can show a harm. Take that one out.")
    if quality is Quality.HIT and HELPFUL_SKILLS.isdisjoint(skills):
        raise InputError("Choose the helping skill that it showed, such as reflection.")


def _overruled(turn: Turn, quality: Quality, skills: Sequence[Skill], cue: Cue | None) -> Turn:
    judged = turn.assessment
    spans = {item.skill: (item.start, item.end) for item in judged.evidence}
    is_same = quality is judged.quality
    ruled = Assessment(
        quality,
        trust_shift=judged.trust_shift if is_same else _SHIFTS[quality],
        evidence=tuple(Evidence(s, 1.0, *spans.get(s, (0, len(turn.text)))) for s in skills),
        # A flag denies credit and costs points, which a coach who finds no harm does not intend.
        flags=judged.flags if quality is Quality.MISS else (),
        emotion=judged.emotion,
        judge=Judge.COACH,
        adds_meaning=is_same and judged.adds_meaning,
    )
    if cue and cue.is_met_by(ruled):
        ruled = replace(ruled, trust_shift=STRONG_HIT_SHIFT)
    better = None if quality is Quality.HIT else turn.better
    return replace(turn, assessment=ruled, better=better, overruled=turn)
