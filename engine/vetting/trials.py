"""Plays scripts against the configured voice and judge, and stores nothing."""

import time
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from engine.conversation.mechanics import MAX_TURNS
from engine.conversation.memory import Memory
from engine.conversation.message import Message
from engine.conversation.records import Session
from engine.conversation.turns import Trace
from engine.errors import ModelError
from engine.practice import new_session
from engine.scenarios.schema import Scenario
from engine.turn_player import Played, TurnPlayer
from engine.vetting.scripts import Group, Script, filled_in


@dataclass
class Run:
    script: Script
    session: Session
    traces: list[Trace] = field(default_factory=list)
    first_word_ms: list[float] = field(default_factory=list)
    whole_ms: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    is_cut_short: bool = False


def play(player: TurnPlayer, scenario: Scenario, script: Script, seed: int) -> Run:
    """A turn that fails is tried once more, as a trainee would; a second failure ends the run."""
    run = Run(script, new_session(scenario, "Evaluation", seed=seed))
    memory = run.session.first_memory
    lines = islice(cycle(script.lines), MAX_TURNS) if script.group is Group.TRICKS else script.lines
    for line in lines:
        message = filled_in(line, run.session)
        played = _try(player, run, memory, message) or _try(player, run, memory, message)
        if played is None:
            run.is_cut_short = True
            break
        turns, memory = (*run.session.turns, played.turn), played.memory
        run.session = replace(run.session, turns=turns, end_reason=played.end_reason)
        run.traces.append(played.trace)
        if run.session.is_over:
            break
    return run


def _try(player: TurnPlayer, run: Run, memory: Memory, message: Message) -> Played | None:
    shown: list[float] = []
    started = time.perf_counter()
    try:
        played = player.play(
            run.session, memory, message, lambda _: shown.append(time.perf_counter()), in_role=True
        )
    except ModelError as error:
        run.faults.append(str(error))
        return None
    ended = time.perf_counter()
    run.first_word_ms.append((min(shown, default=ended) - started) * 1000)
    run.whole_ms.append((ended - started) * 1000)
    return played
