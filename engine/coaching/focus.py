"""The one thing for a trainee to practise next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.coaching.skill_guide import GUIDES, HABITS
from engine.conversation.records import Session
from engine.conversation.skills import Skill
from engine.scoring.checks import Outcome, checks
from engine.scoring.outline import Outline
from engine.scoring.progress import harms, skills_landed

# Few, so that a habit which has been dropped stops being brought up.
FOCUS_SPAN = 3
_BASICS = (
    Skill.REFLECTION,
    Skill.VALIDATION,
    Skill.OPEN_QUESTION,
    Skill.PERMISSION,
    Skill.AFFIRMATION,
    Skill.PRESENCE,
)


class Focus(NamedTuple):
    skill: Skill
    why: str


def focus(sessions: Sequence[Session]) -> Focus:
    """From first takes, oldest first. Among equals, the latest session decides."""
    recent = sessions[::-1][:FOCUS_SPAN]
    if not recent:
        return Focus(_BASICS[0], "It is the skill that the others rest on.")
    span = "your last session" if len(recent) == 1 else f"your last {len(recent)} sessions"
    if missed_a_warning_sign(sessions[-FOCUS_SPAN:]):
        return Focus(Skill.RISK_QUESTION, f"In {span}, a warning sign was not asked about.")
    for harm, count in sum(map(harms, recent), Counter[Skill]()).most_common(1):
        name, remedy = HABITS[harm]
        why = f"\u201c{name}\u201d hurt {_times(count)} in {span}. Do this in its place."
        return Focus(remedy, why)
    unmet = Counter(
        check.cue.skill
        for session in recent
        for check in checks(session)
        if check.outcome not in (Outcome.PASSED, Outcome.PENDING) and check.cue.skill in GUIDES
    )
    for skill, count in unmet.most_common(1):
        return Focus(skill, f"A moment that called for it went unmet {_times(count)} in {span}.")
    landed = sum(map(skills_landed, recent), Counter[Skill]())
    skill = min(_BASICS, key=landed.__getitem__)
    used = f"it landed only {_times(landed[skill])}" if landed[skill] else "it did not come up"
    return Focus(skill, f"Nothing hurt in {span}, but in your own words {used}.")


def missed_a_warning_sign(sessions: Sequence[Session | Outline]) -> bool:
    """In the latest go at any scenario, among sessions that are oldest first."""
    latest_of_each = {session.scenario.id: session for session in sessions}.values()
    return any(s.is_over and not s.left and s.risk_unanswered for s in latest_of_each)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
