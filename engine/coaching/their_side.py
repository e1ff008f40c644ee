"""A finished session as the character lived it. Nothing here names a memory that was not told."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import ceil

from pydantic import TypeAdapter

from engine.conversation.disclosure import OPENNESS_FOR_LAYER, threads_told
from engine.conversation.mechanics import OPENNESS_FOR_HIT, OPENNESS_FOR_MISS
from engine.conversation.records import Session
from engine.conversation.result import Mood
from engine.conversation.skills import Quality, Skill
from engine.conversation.turns import Turn
from engine.errors import InputError
from engine.scenarios import files
from engine.scenarios.schema import Disclosure
from engine.scenarios.teaching import Thoughts
from engine.scoring.checks import Check, checks


@dataclass(frozen=True)
class Beat:
    turn: Turn
    reaction: str | None
    """To the trainee's message."""
    behind_the_words: str | None
    """While telling a memory."""
    check: Check | None
    """The cue that this turn settled."""


@dataclass(frozen=True)
class Layer:
    depth: int
    told: int
    held_back: int


@dataclass(frozen=True)
class TheirSide:
    first_thought: str | None
    beats: tuple[Beat, ...]
    checks: tuple[Check, ...]
    layers: tuple[Layer, ...]
    """Of the story that was begun, or else of one that might have been."""
    other_stories: int
    to_earn_more: tuple[str, ...]


def their_side(session: Session) -> TheirSide:
    if not session.is_over:
        raise InputError("That is shown once the conversation has ended.")
    scenario, settled = session.scenario, tuple(checks(session))
    by_turn = {check.turn.number: check for check in settled if check.turn}
    memories = {item.id: item for item in scenario.memories}
    behind = {turn.number: memories[moment].thought for moment, turn in session.told.items()}
    beats = tuple(
        Beat(turn, reaction, behind.get(turn.number), by_turn.get(turn.number))
        for turn, reaction in _reactions(session)
    )
    known = (*session.first_memory.told, *session.told)
    story = _story(session, known)
    untold = [item for item in story if item.id not in known]
    layers = tuple(
        Layer(layer, told=count - held, held_back=held)
        for layer in OPENNESS_FOR_LAYER
        if (count := sum(item.layer == layer for item in story))
        for held in [sum(item.layer == layer for item in untold)]
    )
    others = set(scenario.threads) - {*threads_told(scenario, known), *(m.thread for m in story)}
    first = (session.reunion or scenario.opening).thought
    return TheirSide(first, beats, settled, layers, len(others), tuple(_to_earn(session, untold)))


def _story(session: Session, known: tuple[str, ...]) -> list[Disclosure]:
    scenario = session.scenario
    begun = threads_told(scenario, known)[-1:]
    threads = begun or scenario.threads[session.seed % max(len(scenario.threads), 1) :][:1]
    return [
        item
        for item in scenario.memories
        if item.thread in threads and not item.prompted_by
        if item.id in known or item.until not in known
    ]


def _to_earn(session: Session, untold: list[Disclosure]) -> Iterator[str]:
    if not untold:
        return
    name, openness = session.scenario.character, session.standing.openness
    needed = OPENNESS_FOR_LAYER[untold[0].layer]
    hits = max(ceil(round((needed - openness) / OPENNESS_FOR_HIT, 6)), 1)
    if session.standing.mood is Mood.WITHDRAWN:
        yield f"{name} had withdrawn and would tell nothing. An apology had to come first."
    elif session.as_played.risk_unanswered:
        yield f"The rest had to wait until you asked {name} directly about suicide."
    if hits > 1:
        yield (
            f"The next part needed {needed:.0%} openness, and you ended at {openness:.0%}: "
            f"{hits} more messages that landed."
        )
    else:
        yield f"{name} was open enough for the next part. It follows a message that lands."
    if misses := [turn.number for turn in session.played if turn.standing.stung]:
        *others, last = map(str, misses)
        turns = f"Turns {', '.join(others)} and {last}" if others else f"Turn {last}"
        undone = round(-OPENNESS_FOR_MISS / OPENNESS_FOR_HIT)
        yield f"{turns} hurt, and each miss undoes {undone} messages that land."
    idle = sum(
        turn.assessment.quality is Quality.NEUTRAL and Skill.GOODBYE not in turn.assessment.skills
        for turn in session.as_played.played
    )
    if idle > 1:
        yield f"{idle} turns were neutral. They did no harm, and opened nothing."


def _reactions(session: Session) -> Iterator[tuple[Turn, str | None]]:
    used: list[str] = []
    for ruled in session.played:
        # A coach's ruling cannot change what the character thought at the time.
        turn = ruled.as_played
        rng = random.Random(f"{session.seed} {turn.number}")
        options = [lines for group in _fitting(session, turn) for lines in _for_mood(group, turn)]
        fresh = ([line for line in lines if line not in used] for lines in options)
        lines = next(filter(None, fresh), None) or next(filter(None, reversed(options)), None)
        if lines:
            used.append(rng.choice(lines))
        yield ruled, used[-1] if lines else None


def _fitting(session: Session, turn: Turn) -> Iterator[Thoughts]:
    """The most particular first."""
    verdict, cue = turn.assessment, session.standing_before(turn.number).open_cue
    leaving = [Skill.GOODBYE] * (Skill.GOODBYE in verdict.skills)
    main = [verdict.deciding.skill] if verdict.deciding else []
    shown = [*verdict.flags, *leaving, *main]
    for groups in (session.scenario.thoughts, _stock()):
        suited = [g for g in groups if g.quality is verdict.quality and g.after in (None, cue)]
        if not turn.text:
            yield from (group for group in suited if group.silent)
            continue
        spoken = sorted((g for g in suited if not g.silent), key=lambda g: g.after is None)
        for name in (*verdict.flags, *leaving):
            yield from (group for group in spoken if name in group.skills)
        if verdict.quality is Quality.NEUTRAL:
            # What was passed over matters more than what it was passed over with.
            yield from (group for group in spoken if group.after and not group.skills)
        yield from (group for group in spoken if set(shown) & set(group.skills))
        yield from (group for group in spoken if not group.skills)


def _for_mood(group: Thoughts, turn: Turn) -> list[tuple[str, ...]]:
    if turn.standing.mood is Mood.WITHDRAWN:
        is_hurt = turn.assessment.quality is Quality.MISS
        return [group.withdrawn, group.wary] if is_hurt else [group.withdrawn]
    is_warm = turn.standing.mood in (Mood.WARMING, Mood.OPEN)
    return [group.warm, group.wary] if is_warm else [group.wary]


@cache
def _stock() -> tuple[Thoughts, ...]:
    return TypeAdapter(tuple[Thoughts, ...]).validate_python(files.stock("thoughts"))
