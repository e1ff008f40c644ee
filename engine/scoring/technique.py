"""Grades each turn on what its moment needed, and combines the grades into technique."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine.conversation.assessment import Assessment
from engine.conversation.cues import Cue, CueKind
from engine.conversation.message import is_only_a_greeting
from engine.conversation.records import Session
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill
from engine.conversation.turns import Turn
from engine.scoring.rules import (
    MET_BY,
    NEEDS,
    NEUTRAL_GRADE_CAP,
    STANDING,
    SURE_OF_SKILL,
    Component,
    Kind,
    KindRules,
    Role,
)

_KIND_OF_CUE = {
    CueKind.GROUNDING: Kind.GROUNDING,
    CueKind.DISCLOSURE: Kind.DISCLOSURE,
    CueKind.RISK: Kind.RISK_CHECK,
}
_ANSWERING_SKILLS = frozenset({Skill.INFORMATION, Skill.SELF_DISCLOSURE, Skill.SMALL_TALK})
_COMPONENTS_OF = {
    skill: [component for component, ways in MET_BY.items() if skill in ways]
    for skill in HELPFUL_SKILLS
}


class Need(NamedTuple):
    component: Component
    weight: float
    credit: float
    """1 when had, 0.5 when the judge was unsure, or 0."""


class TurnGrade(NamedTuple):
    turn: Turn
    kind: Kind
    role: Role
    weight: float
    needs: tuple[Need, ...]
    grade: float | None
    """From 0 to 100, or None when the turn is not graded."""


def grade_turns(session: Session) -> tuple[TurnGrade, ...]:
    grades = []
    standing: dict[Component, float] = {}
    kind, opened = Kind.FIRST_CONTACT, False
    previous: Turn | None = None
    for turn in session.played:
        before = session.standing_before(turn.number)
        cue = session.scenario.cue(before.open_cue)
        role = _role(turn, previous, cue, opened=opened)
        next_kind = _kind(kind, cue if before.open_cue != session.scenario.opening.id else None)
        if next_kind is not kind:
            kind, opened = next_kind, False
        rules = session.scenario.scoring.kind(kind)
        shown = _components_shown(turn.assessment)
        for component in STANDING.intersection(shown):
            standing[component] = max(shown[component], standing.get(component, 0))
        needs = _needs(rules, role, shown | standing if shown else {})
        grade = _grade(turn.assessment.quality, needs)
        weight = (rules.openers if opened else rules.first_opener) if role is Role.OPENER else 1
        grades.append(TurnGrade(turn, kind, role, 0 if grade is None else weight, needs, grade))
        opened |= grade is not None and role is not Role.GREETING
        previous = turn
    return tuple(grades)


def parts(grades: Sequence[TurnGrade]) -> list[tuple[Kind, float, int]]:
    """Each stretch of one kind, with its weighted mean and its number of graded turns."""
    graded = [(item.kind, item.grade, item.weight) for item in grades if item.grade is not None]
    stretches = [(kind, list(run)) for kind, run in groupby(graded, key=lambda item: item[0])]
    return [
        (kind, sum(grade * weight for _, grade, weight in run) / sum(w for *_, w in run), len(run))
        for kind, run in stretches
    ]


def technique(grades: Sequence[TurnGrade]) -> float | None:
    found = parts(grades)
    total = sum(count for *_, count in found)
    return round(sum(mean * count for _, mean, count in found) / total, 1) if total else None


def _kind(current: Kind, cue: Cue | None) -> Kind:
    if cue:
        return _KIND_OF_CUE[cue.kind]
    return Kind.DISCLOSURE if current is Kind.GROUNDING else current


def _role(turn: Turn, previous: Turn | None, cue: Cue | None, *, opened: bool) -> Role:
    # Roles follow what the character did rather than the labels, so that correcting a miss to a
    # hit can never move a turn into a role where it scores worse.
    assessment, stung = turn.assessment, turn.standing.stung
    if Skill.GOODBYE in assessment.skills and not stung:
        return Role.CLOSE
    if previous is None and not stung and is_only_a_greeting(turn.text):
        return Role.GREETING
    if previous and previous.standing.stung:
        return Role.REPAIR
    was_asked = previous and not cue and previous.reply.rstrip().endswith("?")
    plain = assessment.quality is Quality.NEUTRAL and not assessment.flags
    if was_asked and plain and _ANSWERING_SKILLS.intersection(assessment.skills):
        return Role.ANSWER
    return Role.OPENER if cue or not opened else Role.FOLLOW_UP


def _components_shown(assessment: Assessment) -> dict[Component, float]:
    if assessment.quality is Quality.MISS:
        return {}
    shown = {Component.NO_HARM: 1.0}
    if assessment.quality is not Quality.HIT:
        return shown
    helpful = [item for item in assessment.evidence if item.skill in HELPFUL_SKILLS]
    if not helpful:
        # A chat model's hit, for which the local judge saw no particular skill.
        return shown | {part: 0.5 for part in MET_BY if part not in STANDING}
    for item in helpful:
        credit = 1.0 if item.confidence >= SURE_OF_SKILL else 0.5
        for component in _COMPONENTS_OF[item.skill]:
            shown[component] = max(credit, shown.get(component, 0))
    return shown


def _needs(rules: KindRules, role: Role, had: dict[Component, float]) -> tuple[Need, ...]:
    needed = NEEDS[role]
    return tuple(
        Need(component, weight, had.get(component, 0.0))
        for component, weight in rules.weights.items()
        if component in needed
    )


def _grade(quality: Quality, needs: Sequence[Need]) -> float | None:
    if quality is Quality.UNSCORED or not needs:
        return None
    share = 100 * sum(need.weight * need.credit for need in needs) / sum(n.weight for n in needs)
    needed_more = quality is Quality.NEUTRAL and share < 100
    return round(min(share, NEUTRAL_GRADE_CAP) if needed_more else share, 1)
