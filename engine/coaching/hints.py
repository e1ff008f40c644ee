"""What to say at one moment. A line is suggested only after the judge has passed it right there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from pydantic import TypeAdapter

from engine.conversation.cues import CueKind
from engine.conversation.meeting import Parting
from engine.conversation.memory import Memory
from engine.conversation.message import Message, speech_in, words
from engine.conversation.reading import Reader
from engine.conversation.records import Session, Suggestion
from engine.conversation.result import Mood
from engine.conversation.ruling import same_wording
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill
from engine.scenarios import files
from engine.scenarios.base import Part, Text
from engine.scenarios.teaching import Hint

# Each try is a run of the judge, and a turn that hurts waits for them.
_MOST_TRIES = 12


class _Apologies(Part):
    skills: tuple[Skill, ...] = ()
    examples: tuple[Text, ...]


class _Stock(Part):
    apologies: tuple[_Apologies, ...]
    for_last_time: tuple[Text, ...]
    hints: tuple[Hint, ...]


def suggest(reader: Reader) -> Suggestion | None:
    """None when no line that is known would land here."""
    session = reader.session
    spent = [turn.words for turn in session.played]
    fresh = (
        found
        for found in _candidates(session, reader.memory)
        if not any(same_wording(words(found.example), said) for said in spent)
    )
    tried = (_passed(found, reader) for found in islice(fresh, _MOST_TRIES))
    return next(filter(None, tried), None)


def _passed(found: Suggestion, reader: Reader) -> Suggestion | None:
    moment, opinion = reader.read(Message(found.example))
    at_risk = moment.cue and moment.cue.kind is CueKind.RISK and not moment.cue.is_met_by(opinion)
    if opinion.quality is not Quality.HIT or at_risk:
        return None
    if found.skill in HELPFUL_SKILLS:
        return found
    # An author may have given a cue a skill that no hint can teach.
    return replace(found, skill=opinion.deciding.skill) if opinion.deciding else None


def _candidates(session: Session, memory: Memory) -> Iterator[Suggestion]:
    scenario = session.scenario
    cue = scenario.cue(memory.open_cue)
    for apology in _apologies(session, memory):
        # An apology alone would leave the cue unanswered.
        if cue:
            signal, example = f"{apology.signal} {cue.signal}", f"{apology.example} {cue.example}"
            yield Suggestion(
                signal, cue.skill if cue.kind is CueKind.RISK else apology.skill, example
            )
        yield apology
    if cue:
        yield Suggestion(cue.signal, cue.skill, cue.example)
    said = speech_in(session.last_line)
    for hint in _fitting(session, memory, said):
        signal = cue.signal if cue else hint.signal.replace("{character}", scenario.character)
        if said.endswith("?") and not hint.mentions:
            signal += " If that was a real question, answer it first, in a few words."
        yield from (Suggestion(signal, hint.skill, example) for example in hint.examples)


def _fitting(session: Session, memory: Memory, said: str) -> Iterator[Hint]:
    scenario, cue_is_open = session.scenario, session.scenario.cue(memory.open_cue) is not None
    latest = next(reversed(session.told), scenario.opening.id)
    for hint in scenario.hints:
        if (
            hint.after in (None, latest)
            and hint.needs in (None, *memory.told)
            and set(hint.unless).isdisjoint(memory.told)
            and (not hint.mentions or (not cue_is_open and _mentions(said, hint.mentions)))
        ):
            yield hint
    yield _stock().hints[0].model_copy(update={"examples": (scenario.safe_line,)})
    yield from _stock().hints


def _mentions(said: str, phrases: tuple[str, ...]) -> bool:
    return bool(re.search(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b", said, re.IGNORECASE))


def _apologies(session: Session, memory: Memory) -> Iterator[Suggestion]:
    name = session.scenario.character
    if Parting.HURT in memory.past and not session.played:
        signal = f"{name} has not forgotten how it ended last time."
        yield from (Suggestion(signal, Skill.APOLOGY, line) for line in _stock().for_last_time)
    for back, turn in enumerate(reversed(session.played)):
        verdict = turn.assessment
        if verdict.quality is Quality.HIT and memory.npc_mood is not Mood.WITHDRAWN:
            return
        if verdict.quality is Quality.MISS:
            break
        if back and memory.npc_mood is not Mood.WITHDRAWN:
            return
    else:
        return
    if memory.npc_mood is Mood.WITHDRAWN:
        signal = f"{name} has shut down, and is about to give up on this talk."
    else:
        signal = f"{name} pulled back at what you said in turn {turn.number}."
    harm = verdict.deciding.skill if verdict.deciding else None
    for group in _stock().apologies:
        if harm in group.skills or not group.skills:
            yield from (Suggestion(signal, Skill.APOLOGY, line) for line in group.examples)


@cache
def _stock() -> _Stock:
    return TypeAdapter(_Stock).validate_python(files.stock("hints"))
