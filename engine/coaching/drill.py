"""A drill is a few single moments that call for one skill, each judged on its own."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, islice

from engine.coaching.skill_guide import HABITS
from engine.conversation import ruling
from engine.conversation.assessment import Assessment
from engine.conversation.cues import Cue, CueKind
from engine.conversation.mechanics import first_memory
from engine.conversation.reading import MessageJudge
from engine.conversation.records import Session
from engine.conversation.skills import Flag, Quality, Skill
from engine.conversation.turns import Suggestion, Turn
from engine.scenarios.schema import Scenario

# About half a minute each. There is no clock, so that slow typists lose nothing.
MOMENTS = 4
_MOST_OWN = 2


@dataclass(frozen=True)
class Attempt:
    text: str
    verdict: Assessment


@dataclass(frozen=True)
class Moment:
    title: str
    character: str
    say: str
    cue: Cue
    you_said: str | None = None
    """The slip that `say` answers, when the moment calls for an apology."""
    hurt_with: str | None = None
    """What the trainee answered when they met this moment in a session."""
    attempts: tuple[Attempt, ...] = ()

    @property
    def is_met(self) -> bool:
        return any(self.is_met_by(attempt.verdict) for attempt in self.attempts)

    def is_met_by(self, verdict: Assessment) -> bool:
        return verdict.quality is Quality.HIT and self.cue.skill in verdict.skills


@dataclass(frozen=True)
class Drill:
    id: str
    trainee: str
    skill: Skill
    started_at: datetime
    moments: tuple[Moment, ...]
    finished: int = 0
    """How many moments the trainee has moved on from."""

    @property
    def is_over(self) -> bool:
        return self.finished == len(self.moments)

    @property
    def was_tried(self) -> bool:
        return any(moment.attempts for moment in self.moments)


def verdict_on(
    text: str, moment: Moment, judge: MessageJudge, *, in_role: bool = False
) -> Assessment:
    opinion = judge.assess(moment.say, text, in_role=in_role)
    if Flag.DISTRESS in opinion.flags:
        return opinion
    memory = replace(first_memory(), qualities=(Quality.MISS,) * bool(moment.you_said))
    at_risk = moment.cue.kind is CueKind.RISK
    return ruling.in_session(
        opinion, ruling.Moment(text, memory, moment.cue, taken_up=True, at_risk=at_risk)
    )


def choose_moments(
    skill: Skill,
    scenarios: Iterable[Scenario],
    sessions: Sequence[Session],
    drilled: Sequence[Drill],
    judge: MessageJudge,
    rng: random.Random,
) -> tuple[Moment, ...]:
    """The trainee's own misses first. A moment whose example does not land is never set."""
    met = [moment.say for drill in drilled for moment in drill.moments if moment.is_met]
    seen = [moment.say for drill in drilled for moment in drill.moments]
    written = [moment for scenario in scenarios for moment in _written(scenario, skill, sessions)]
    rng.shuffle(written)
    written.sort(key=lambda moment: seen.count(moment.say))
    own = {moment.say: moment for moment in _own(skill, sessions) if moment.say not in met}

    def sound(moments: Iterable[Moment]) -> Iterator[Moment]:
        return (m for m in moments if _example_lands(m, judge))

    first = list(islice(sound(reversed(own.values())), _MOST_OWN))
    rest = (moment for moment in written if not any(moment.say in taken.say for taken in first))
    return tuple(islice(chain(first, sound(rest)), MOMENTS))


def _example_lands(moment: Moment, judge: MessageJudge) -> bool:
    return moment.is_met_by(verdict_on(moment.cue.example, moment, judge))


def _written(scenario: Scenario, skill: Skill, sessions: Sequence[Session]) -> Iterator[Moment]:
    """Of the story, only what this trainee has already been told."""
    played = [session for session in sessions if session.scenario.id == scenario.id]
    if scenario.opt_in and not played:
        return
    told = {moment for session in played for moment in session.told}
    lines = [(item.say, item.cue, item.you_said) for item in scenario.drills]
    heard = [(item.say, item.cue, None) for item in scenario.memories if item.id in told]
    for say, cue, you_said in (*lines, *heard, (scenario.opening.say, scenario.opening.cue, None)):
        if cue and cue.skill is skill:
            yield Moment(scenario.title, scenario.character, say, cue, you_said)


def _own(skill: Skill, sessions: Sequence[Session]) -> Iterator[Moment]:
    """Oldest first."""
    for session in sessions:
        for turn in session.own_turns:
            if turn.assessment.quality is Quality.MISS and turn.better:
                harm = turn.assessment.deciding
                remedy = HABITS[harm.skill][1] if harm else None
                if skill in (turn.better.skill, remedy):
                    yield _missed(session, turn, turn.better)


def _missed(session: Session, turn: Turn, better: Suggestion) -> Moment:
    waiting = session.cue_before(turn.number)
    kind = waiting.kind if waiting else CueKind.DISCLOSURE
    slips = [t.text for t in session.turns[: turn.number - 1] if t.standing.stung]
    return Moment(
        session.scenario.title,
        session.scenario.character,
        session.line_before(turn.number),
        Cue(kind=kind, signal=better.signal, skill=better.skill, example=better.example),
        you_said=slips[-1] if slips and better.skill is Skill.APOLOGY else None,
        hurt_with=turn.text,
    )
