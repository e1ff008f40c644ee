"""Judges a dialogue between two people, and makes a session of it."""

import time
from collections.abc import Callable
from dataclasses import replace

from engine.access import MAX_NAME_LENGTH
from engine.conversation import ruling
from engine.conversation.endings import EndReason
from engine.conversation.mechanics import MAX_TURNS, first_memory
from engine.conversation.reading import MessageJudge
from engine.conversation.records import NO_OPENING, Session
from engine.conversation.skills import Flag
from engine.conversation.turns import Standing, Turn
from engine.errors import InputError
from engine.imports.speech import Dialogue
from engine.practice import new_session
from engine.scenarios.schema import Opening, Scenario

MOST_TURNS = 2000
LONGEST_TURN = 20_000
_LONGEST_OPENING = 4000


def check_size(dialogue: Dialogue) -> None:
    if not dialogue.exchanges:
        raise InputError("The trainee says nothing in it.")
    if len(dialogue.exchanges) > MOST_TURNS:
        raise InputError(
            f"The trainee has {len(dialogue.exchanges):,} turns, and the limit is {MOST_TURNS:,}."
        )
    for line, text, reply in dialogue.exchanges:
        if max(len(text), len(reply)) > LONGEST_TURN:
            raise InputError(f"A turn from line {line} on is over {LONGEST_TURN:,} characters.")
    if len(dialogue.opening) > _LONGEST_OPENING:
        raise InputError(f"Over {_LONGEST_OPENING:,} characters come before the trainee speaks.")


def judged(
    dialogue: Dialogue,
    source: str,
    judge: MessageJudge,
    *,
    in_role: bool,
    on_turn: Callable[[], object],
) -> Session:
    memory, context = first_memory(), dialogue.opening
    turns: list[Turn] = []
    for number, (_, text, reply) in enumerate(dialogue.exchanges, 1):
        started = time.perf_counter()
        verdict = judge.assess(context, text, in_role=in_role)
        if Flag.DISTRESS not in verdict.flags:
            earlier = [turn.text for turn in turns[-MAX_TURNS:]]
            verdict = ruling.in_transcript(verdict, ruling.Moment(text, memory, earlier=earlier))
            # Only the verdicts are kept up, for the rules about what follows a miss.
            memory = replace(memory, qualities=(*memory.qualities[-1:], verdict.quality))
        taken = round((time.perf_counter() - started) * 1000, 1)
        turns.append(Turn(number, text, reply, verdict, Standing.of(memory), taken, taken))
        context = reply
        on_turn()
    session = new_session(_scenario(dialogue), dialogue.trainee, seed=0)
    return replace(
        session, turns=tuple(turns), end_reason=EndReason.IMPORTED, offline=True, imported=source
    )


def _scenario(dialogue: Dialogue) -> Scenario:
    """The least that a session needs: a name for the other speaker, and their first words."""
    nothing = "-"
    return Scenario(
        id="imported",
        title="Imported role-play",
        character=dialogue.partner[:MAX_NAME_LENGTH],
        briefing=nothing,
        scene=nothing,
        persona=nothing,
        opening=Opening(say=dialogue.opening or NO_OPENING),
    )
