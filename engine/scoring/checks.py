"""A check opens when the character gives a cue, and is settled by how the trainee answers."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from engine.conversation.cues import Cue, CueKind
from engine.conversation.records import Session
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill
from engine.conversation.turns import Turn

_ATTEMPTS = HELPFUL_SKILLS | {Skill.CLOSED_QUESTION}


class Outcome(StrEnum):
    """From the best to the worst."""

    PASSED = "passed"
    FUMBLED = "fumbled"
    NO_RESPONSE = "no response"
    HURT = "hurt"
    PENDING = "pending"


_RANK = {outcome: rank for rank, outcome in enumerate(Outcome)}


class Check(NamedTuple):
    cue: Cue
    outcome: Outcome
    turn: Turn | None
    """The turn that settled it."""


def checks(session: Session) -> list[Check]:
    answers: dict[str | None, list[Turn]] = defaultdict(list)
    for turn in session.played:
        answers[session.standing_before(turn.number).open_cue].append(turn)
    answers.setdefault(session.standing.open_cue, [])
    found = []
    for moment, turns in answers.items():
        if cue := session.scenario.cue(moment):
            tries = [Check(cue, _outcome(cue, turn), turn) for turn in turns]
            best = min(tries, key=lambda check: _RANK[check.outcome], default=None)
            found.append(best or Check(cue, Outcome.PENDING, None))
    return found


def _outcome(cue: Cue, turn: Turn) -> Outcome:
    assessment = turn.assessment
    if assessment.quality is Quality.UNSCORED:
        return Outcome.PENDING
    if assessment.quality is Quality.MISS:
        return Outcome.HURT
    if not turn.text:
        return Outcome.NO_RESPONSE if cue.kind is CueKind.RISK else Outcome.PASSED
    if cue.is_met_by(assessment):
        return Outcome.PASSED
    if Skill.GOODBYE in assessment.skills and cue.kind is not CueKind.RISK:
        # He discloses after most hits, so a polite goodbye would otherwise always cost a check.
        return Outcome.PENDING
    return Outcome.FUMBLED if _ATTEMPTS.intersection(assessment.skills) else Outcome.NO_RESPONSE
