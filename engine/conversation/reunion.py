"""From a finished session to what the character keeps of it."""

from engine.conversation.endings import EndReason
from engine.conversation.meeting import LastMeeting, Parting
from engine.conversation.memory import Memory
from engine.conversation.records import Session
from engine.conversation.result import Mood
from engine.scenarios.schema import Scenario


def last_meeting(session: Session, memory: Memory, scenario: Scenario) -> LastMeeting:
    """`memory` is as the session ended, and `scenario` as it reads today."""
    # A goal or a warning sign belongs to one evening, and has to be met again.
    goals = {moment for goal in scenario.goals for moment in goal.any_of}
    story = {
        item.id
        for item in scenario.memories
        if not (item.prompted_by or item.id in goals or scenario.is_warning_sign(item.id))
    }
    told = tuple(moment for moment in memory.told if moment in story)
    return LastMeeting(_parting(session), memory.trainee_name, told)


def _parting(session: Session) -> Parting:
    standing = session.standing
    withdrew = session.end_reason is EndReason.WITHDRAWAL or standing.mood is Mood.WITHDRAWN
    if withdrew or session.played[-1].standing.stung:
        return Parting.HURT
    left_warmly = session.left and standing.mood in (Mood.WARMING, Mood.OPEN)
    return Parting.WARM if session.went_well or left_warmly else Parting.COOL
