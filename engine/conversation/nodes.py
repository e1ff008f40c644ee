"""The five steps of a turn. A pause for distress, or a fault, passes through and moves nothing."""

from dataclasses import asdict, replace
from typing import Literal

from engine.conversation import ruling
from engine.conversation.assessment import Assessment, Emotion
from engine.conversation.endings import EndReason, ending
from engine.conversation.mechanics import Move, advance
from engine.conversation.memory import Memory
from engine.conversation.message import given_name, is_only_a_greeting
from engine.conversation.observations import observation
from engine.conversation.prompts import turn_prompt
from engine.conversation.reading import Reader
from engine.conversation.result import EmotionAssessment, TurnResult
from engine.conversation.retrieval import Retrieved
from engine.conversation.skills import Flag, Quality, Skill
from engine.conversation.state import Context, State
from engine.errors import ModelError
from engine.voice.interface import Prompting, Speech

_NO_EMOTION = Emotion(0.0, 0.0, "calm")
_EARLIEST_UNPROMPTED_END = 3
# The eight fields have no "unscored"; the verdict beside them is what is counted.
_AS_REPORTED: dict[Quality, Literal["hit", "miss"]] = {Quality.HIT: "hit", Quality.MISS: "miss"}


def retrieve(state: State, turn: Context) -> State:
    session, memory, message = turn.session, turn.before, turn.message
    reader = Reader(session, memory, turn.judge, turn.retriever.matcher)
    moment, local = reader.read(message, in_role=turn.in_role)
    if Flag.DISTRESS in local.flags:
        return {"local": local, "retrieved": Retrieved()}
    last_line = session.last_line
    named = f"{session.scenario.character}." in last_line or "your name" in last_line
    name = given_name(message.text, was_asked=named, is_name=turn.retriever.is_name)
    is_news = memory.trainee_name is None or (
        name != memory.trainee_name and "name" in message.text
    )
    return {
        "moment": moment,
        "local": local,
        "name_given": name if is_news else None,
        "retrieved": turn.retriever.find(message, local, memory, session),
    }


def construct_prompt(state: State, turn: Context) -> State:
    if Flag.DISTRESS in state["local"].flags:
        return {"prompt": []}
    # Silence is judged by rule, and has no words for a model to judge.
    judging = turn.voice.judges and not turn.message.silent
    prompt = turn_prompt(
        turn.session, turn.before, turn.message, state["retrieved"], state["local"], judging=judging
    )
    return {"prompt": prompt}


def call_llm(state: State, turn: Context) -> State:
    local = state["local"]
    if Flag.DISTRESS in local.flags:
        return {"verdict": local, "opinions": (local,)}
    expected = advance(turn.before, Move(turn.message, local, name_given=state["name_given"]))
    ends = _ending(turn, expected, said_goodbye=Skill.GOODBYE in local.skills)
    prompting = Prompting(
        session=turn.session,
        message=turn.message,
        opinion=local,
        memory=expected,
        retrieved=state["retrieved"],
        prompt=state["prompt"],
        introduced=state["name_given"] is not None,
        is_last=ends is not None,
    )
    try:
        speech = turn.voice.speak(prompting, turn.show)
    except ModelError as error:
        return {"fault": str(error)}
    model = ruling.model_opinion(speech.result, local) if speech.result else None
    return {
        "speech": speech,
        "opinions": (local, model) if model else (local,),
        "verdict": ruling.verdict(local, model, state["moment"]),
        "result": speech.result or _result_of(local, speech, expected, ends),
    }


def update_memory(state: State, turn: Context) -> State:
    if "speech" not in state:
        return {"memory": turn.before}
    verdict, speech = state["verdict"], state["speech"]
    memory = advance(
        turn.before, Move(turn.message, verdict, observation(verdict), state["name_given"])
    )
    cue = turn.session.scenario.cue(memory.open_cue)
    # A hello comes before the answer to the opening; it does not talk past it.
    greeted = memory.qualities == (Quality.NEUTRAL,) and is_only_a_greeting(turn.message.text)
    if not (greeted or (cue and cue.stays_open_after(verdict))):
        memory = replace(memory, open_cue=None)
    if told := speech.disclosed:
        memory = replace(memory, told=(*memory.told, told.id), open_cue=told.id)
    was_hollow = state["local"].is_hollow and not turn.message.silent
    return {
        "memory": replace(
            memory,
            answered=(*memory.answered, speech.group),
            used_lines=memory.used_lines + speech.lines,
            hollow_turns=memory.hollow_turns + was_hollow,
        )
    }


def route(state: State, turn: Context) -> State:
    if "speech" not in state:
        return {"end_reason": EndReason.ERROR if "fault" in state else None}
    memory, verdict, modelled = state["memory"], state["verdict"], state["speech"].result
    # A model may draw the talk to a close, but not at once, and not to escape a rupture.
    wound_down = (
        modelled is not None
        and modelled.next_step == "end"
        and memory.turn_count >= _EARLIEST_UNPROMPTED_END
        and verdict.quality is not Quality.MISS
    )
    said_goodbye = wound_down or Skill.GOODBYE in verdict.skills
    return {"end_reason": _ending(turn, memory, said_goodbye=said_goodbye)}


def _ending(turn: Context, after: Memory, *, said_goodbye: bool) -> EndReason | None:
    can_end_well = turn.session.scenario.can_end_well(after.told, after.open_cue)
    return ending(turn.before, after, said_goodbye=said_goodbye, can_end_well=can_end_well)


def _result_of(
    verdict: Assessment, speech: Speech, after: Memory, ends: EndReason | None
) -> TurnResult:
    return TurnResult(
        observation=observation(verdict),
        emotion_assessment=EmotionAssessment(**asdict(verdict.emotion or _NO_EMOTION)),
        empathy_quality=_AS_REPORTED.get(verdict.quality, "neutral"),
        trust_shift=verdict.trust_shift,
        npc_internal_mood=after.npc_mood,
        response=speech.text,
        should_end_turn=ends is not None,
        next_step="end" if ends else "continue",
    )
