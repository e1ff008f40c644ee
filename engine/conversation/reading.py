"""The local judge's reading of a message at one point in a session."""

from typing import NamedTuple, Protocol

from engine.conversation import ruling
from engine.conversation.assessment import Assessment
from engine.conversation.matching import Matcher
from engine.conversation.memory import Memory
from engine.conversation.message import Message
from engine.conversation.records import Session
from engine.conversation.skills import Flag
from engine.conversation.uptake import takes_up


class MessageJudge(Protocol):
    def assess(self, context: str, text: str, *, in_role: bool = False) -> Assessment: ...


class Reader(NamedTuple):
    """Ready for the turn after those in `session`."""

    session: Session
    memory: Memory
    judge: MessageJudge
    matcher: Matcher

    def read(self, message: Message, *, in_role: bool = False) -> tuple[ruling.Moment, Assessment]:
        session, memory, scenario = self.session, self.memory, self.session.scenario
        moment = ruling.Moment(
            message.text,
            memory,
            scenario.cue(memory.open_cue),
            earlier=[played.text for played in session.played],
            taken_up=session.taken_up or takes_up(message.text, session.last_line, scenario),
            at_risk=scenario.risk_unanswered(memory.told, memory.open_cue),
            is_harmless=lambda sentence: self.matcher.is_harmless(sentence, memory),
        )
        if message.silent:
            return moment, ruling.assess_silence(memory, moment.cue)
        opinion = self.judge.assess(session.last_line, message.text, in_role=in_role)
        is_paused = Flag.DISTRESS in opinion.flags
        return moment, opinion if is_paused else ruling.in_session(opinion, moment)
