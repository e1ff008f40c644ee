"""Sessions built in memory by the real mechanics, which is quick enough for property tests."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import strategies as st

from engine.conversation.endings import EndReason
from engine.conversation.mechanics import Move, advance
from engine.conversation.memory import Difficulty
from engine.conversation.records import Session
from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS
from engine.conversation.turns import Standing, Turn
from engine.scenarios import builtin
from engine.scoring.evaluation import evaluate_all
from engine.scoring.outline import outline_of
from tests.fakes import assessed, tagged

JAMES = builtin.load("james")
HITS, MISSES = sorted(HELPFUL_SKILLS), sorted(HARMFUL_SKILLS)
NEUTRALS = ["small_talk", "closed_question", "information", "reflection+neutral", "unscored"]

turn_lists = st.lists(st.sampled_from(HITS + MISSES + NEUTRALS), min_size=1, max_size=10)


def build(*turns, day=0, trainee="Ada", ending=EndReason.MAX_TURNS, calls=(), discloses=True):
    """He discloses after every hit but an apology, unless told not to."""
    started = datetime(2026, 1, 5, 12, tzinfo=UTC) + timedelta(days=day)
    session = Session(f"{trainee}{day}", trainee, JAMES, Difficulty.STANDARD, 0, started)
    memory, played, untold = session.first_memory, [], iter(JAMES.memories)
    for at, (name, message) in enumerate(zip(turns, tagged(*turns, salt=day), strict=True)):
        verdict = assessed(*name.partition(":")[0].split("+")).heeding_flags()
        memory = advance(memory, Move(message, verdict))
        if verdict.quality != "unscored":
            tells = discloses and verdict.quality == "hit" and "apology" not in name
            memory = replace(memory, open_cue=next(untold).id if tells else None)
        text = name.partition(":")[2].strip() or message.text
        call = tuple(calls[at : at + 1])
        played.append(Turn(at + 1, text, "Mm.", verdict, Standing.of(memory), 5.0, 4.0, call))
    return replace(session, turns=tuple(played), end_reason=ending)


def relabelled(session, at, names):
    """One verdict changed, and everything that the character did left as it was."""
    turns = list(session.turns)
    turns[at] = replace(turns[at], assessment=assessed(*names.split("+")))
    return replace(session, turns=tuple(turns))


def outlined(sessions):
    return [outline_of(evaluation) for evaluation in evaluate_all(sessions).values()]
