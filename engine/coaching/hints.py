"""What to say at one moment. A line is suggested only after the judge has passed it right there."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import islice

from pydantic import TypeAdapter

from engine.conversation.cues import CueKind
from engine.conversation.meeting import Parting
from engine.conversation.memory import Memory
from engine.conversation.message import Message, speech_in, words
from engine.conversation.questions import reads_as_question
from engine.conversation.reading import Reader
from engine.conversation.records import Session
from engine.conversation.result import Mood
from engine.conversation.ruling import same_wording
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill
from engine.conversation.turns import Suggestion
from engine.scenarios import files
from engine.scenarios.base import Part, Text
from engine.scenarios.schema import Form
from engine.scenarios.teaching import Hint

# Each try is a run of the judge, and a turn that hurts waits for them.
_MOST_TRIES = 12
# Below this, an apology does not name the harm, as it may name the wrong one.
_SURE_OF_THE_HARM = 0.85


class _Reply(StrEnum):
    """What the character's last line did, whatever it was about."""

    ASKED_BACK = "asked_back"
    DECLINED = "declined"
    CONFIDED = "confided"
    EASED = "eased"
    ANSWERED = "answered"
    LISTENED = "listened"


class _Bridge(Part):
    """From the last line back to an earlier subject."""

    signal: Text
    openers: tuple[Text, ...]


class _Apologies(Part):
    skills: tuple[Skill, ...] = ()
    examples: tuple[Text, ...]


class _Stock(Part):
    apologies: tuple[_Apologies, ...]
    for_earlier: tuple[Text, ...]
    for_last_time: tuple[Text, ...]
    responses: dict[_Reply, Hint]
    bridges: dict[_Reply, _Bridge]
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
    for found in _fitting(session, memory, cue_is_open=cue is not None):
        signal = cue.signal if cue else found.signal.replace("{character}", scenario.character)
        yield replace(found, signal=signal)


def _fitting(session: Session, memory: Memory, *, cue_is_open: bool) -> Iterator[Suggestion]:
    """What the last line was about, then what it did, then what was told before it."""
    scenario, stock, said = session.scenario, _stock(), speech_in(session.last_line)
    latest = next(reversed(session.told), scenario.opening.id)
    own = [
        hint
        for hint in scenario.hints
        if hint.after in (None, latest)
        and hint.needs in (None, *memory.told)
        and set(hint.unless).isdisjoint(memory.told)
    ]
    # With a warning sign or a goal outstanding, nothing may come before the way to it.
    is_free = not cue_is_open and scenario.can_end_well(memory.told, memory.open_cue)
    reply = _last_reply(session, memory, said) if is_free else None

    def each(hints: Iterable[Hint]) -> Iterator[Suggestion]:
        for hint in hints:
            examples = _in_turn(hint.examples, session)
            yield from (Suggestion(hint.signal, hint.skill, example) for example in examples)

    if not cue_is_open:
        yield from each(hint for hint in own if hint.mentions and _mentions(said, hint.mentions))
    if reply in stock.responses:
        yield from each([stock.responses[reply]])
    has_asked = _has_asked_since(session, latest)
    general = [
        hint
        for hint in own
        if not hint.mentions and not (is_free and has_asked and hint.skill is Skill.OPEN_QUESTION)
    ]
    if reply in stock.bridges:
        bridge = stock.bridges[reply]
        opener = _in_turn(bridge.openers, session)[0]
        for found in islice(each(general), _MOST_TRIES // 3):
            yield Suggestion(
                f"{bridge.signal} {found.signal}", found.skill, f"{opener} {found.example}"
            )
    safe = stock.hints[0].model_copy(update={"examples": (scenario.safe_line,)})
    yield from each((*general, safe, *stock.hints))


def _last_reply(session: Session, memory: Memory, said: str) -> _Reply | None:
    if not session.played or not session.played[-1].text:
        return None
    turn = session.played[-1]
    group = next((g for g in session.scenario.replies if (g.id,) == memory.answered[-1:]), None)
    if said.endswith("?"):
        return _Reply.ASKED_BACK
    if group and not group.heard and Form.PERSONAL_QUESTION in group.skills:
        return _Reply.DECLINED
    if turn.assessment.quality is Quality.HIT:
        return _Reply.CONFIDED if Skill.OPEN_QUESTION in turn.assessment.skills else _Reply.EASED
    return _Reply.ANSWERED if reads_as_question(turn.text) else _Reply.LISTENED


def _has_asked_since(session: Session, moment: str) -> bool:
    told_in = session.told[moment].number if moment in session.told else 0
    return any(
        Skill.OPEN_QUESTION in turn.assessment.skills and turn.assessment.quality is Quality.HIT
        for turn in session.played
        if turn.number > told_in
    )


def _in_turn(lines: tuple[str, ...], session: Session) -> tuple[str, ...]:
    """So that two hints running do not give the same line."""
    first = len(session.played) % len(lines)
    return lines[first:] + lines[:first]


def _mentions(said: str, phrases: tuple[str, ...]) -> bool:
    return bool(re.search(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b", said, re.IGNORECASE))


def _apologies(session: Session, memory: Memory) -> Iterator[Suggestion]:
    name = session.scenario.character
    if Parting.HURT in memory.past and not session.played:
        signal = f"{name} has not forgotten how it ended last time."
        yield from (Suggestion(signal, Skill.APOLOGY, line) for line in _stock().for_last_time)
    for back, turn in enumerate(reversed(session.played)):
        verdict = turn.assessment
        is_mended = verdict.quality is Quality.HIT or (
            verdict.quality is not Quality.MISS and Skill.APOLOGY in verdict.skills
        )
        if is_mended and memory.npc_mood is not Mood.WITHDRAWN:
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
    if back:
        yield from (Suggestion(signal, Skill.APOLOGY, line) for line in _stock().for_earlier)
    found = verdict.deciding
    harm = found.skill if found and found.confidence >= _SURE_OF_THE_HARM else None
    for group in _stock().apologies:
        if harm in group.skills or not group.skills:
            yield from (Suggestion(signal, Skill.APOLOGY, line) for line in group.examples)


@cache
def _stock() -> _Stock:
    return TypeAdapter(_Stock).validate_python(files.stock("hints"))
