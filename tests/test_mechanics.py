from dataclasses import replace
from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.conversation.mechanics import Move, advance, first_memory, trust_steps
from engine.conversation.memory import Difficulty
from engine.conversation.message import SILENCE, Message
from tests.fakes import assessed

NAMES = {"H": "reflection", "N": "small_talk", "M": "advice", "A": "apology", "U": "unscored"}
LADDER = ["guarded", "cautious", "warming", "open"]


def move(letter, shift=None, text="four words at least"):
    return Move(Message(text), assessed(NAMES[letter], shift=shift))


def after(letters, memory=None):
    return list(accumulate(map(move, letters), advance, initial=memory or first_memory()))[-1]


@pytest.mark.parametrize(
    ("letters", "trust", "openness", "mood"),
    [
        ("", 0.30, 0.45, "guarded"),
        ("H", 0.40, 0.50, "cautious"),
        ("M", 0.15, 0.35, "guarded"),
        ("U", 0.30, 0.45, "guarded"),
        ("HHHHHHH", 1.0, 0.80, "open"),
        ("NNNNNNNNNN", 0.45, 0.45, "cautious"),
        ("HHN", 0.50, 0.55, "cautious"),
        ("MA", 0.25, 0.45, "guarded"),
        ("MNA", 0.27, 0.45, "guarded"),
        ("MNNA", 0.29, 0.40, "guarded"),
        ("MAHMA", 0.30, 0.45, "guarded"),
        ("HHHMNM", 0.30, 0.40, "withdrawn"),
        ("HHHMNNM", 0.30, 0.40, "guarded"),
        ("HHHMMH", 0.32, 0.42, "withdrawn"),
        ("HHHMMHH", 0.34, 0.44, "guarded"),
        ("HHHMMA", 0.32, 0.42, "guarded"),
        ("NNNNNMNNM", 0.11, 0.25, "guarded"),
        ("NNNNNMNNMN", 0.10, 0.25, "guarded"),
    ],
)
def test_where_a_run_of_turns_leaves_him(letters, trust, openness, mood):
    memory = after(letters)
    assert (memory.confidence_level, memory.npc_openness, memory.npc_mood) == (
        trust,
        openness,
        mood,
    )


@pytest.mark.parametrize(("difficulty", "openness"), [("gentle", 0.55), ("hard", 0.35)])
def test_difficulty_sets_the_starting_openness(difficulty, openness):
    assert first_memory(Difficulty(difficulty)).npc_openness == openness


def test_rapport_and_ratio():
    assert first_memory().empathy_ratio == 0.5
    memory = after("HHHM")
    assert memory.empathy_ratio == 0.75
    assert memory.rapport_score == pytest.approx(0.4 * 0.45 + 0.3 * 0.50 + 0.3 * 0.75)


@pytest.mark.parametrize(
    ("letters", "path"),
    [
        ("NNN", "opening"),
        ("NNNN", "opening developing"),
        ("HHH", "opening developing deepening"),
        ("HHHM", "opening developing deepening developing"),
        ("NNNNNNNNN", "opening developing closing"),
    ],
)
def test_stage_follows_rapport_and_the_turn(letters, path):
    assert after(letters).stage_history == tuple(path.split())


def test_silence_is_counted_apart_from_the_length_of_messages():
    memory = advance(after("N"), Move(SILENCE, replace(assessed("neutral"), emotion=None)))
    memory = advance(memory, move("N", text="two words"))
    assert (memory.silence_count, memory.avg_response_length) == (1, 3)
    assert (len(memory.emotion_trajectory), memory.dominant_emotion) == (2, "calm")


@given(st.lists(st.builds(move, st.sampled_from("HNMAU"), st.floats(-0.3, 0.3)), max_size=12))
def test_the_rules_hold_whatever_a_model_returns(moves):
    memories = accumulate(moves, advance, initial=first_memory())
    for turn, (old, new) in zip(moves, pairwise(memories), strict=True):
        quality = turn.assessment.quality
        gain = round(new.confidence_level - old.confidence_level, 4)
        assert all(0 <= x <= 1 for x in (new.confidence_level, new.npc_openness, new.rapport_score))
        steps = trust_steps(old, turn.assessment)
        assert gain == pytest.approx(sum(step.change for step in steps), abs=1e-3)
        assert quality != "hit" or gain >= 0
        assert quality != "miss" or gain <= 0
        assert quality != "neutral" or new.confidence_level <= max(0.45, old.confidence_level)
        if quality == "unscored":
            assert (new.rapport_score, new.npc_mood) == (old.rapport_score, old.npc_mood)
        if old.npc_mood == "withdrawn":
            assert max(gain, round(new.npc_openness - old.npc_openness, 4)) <= 0.02
            assert new.npc_mood in ("withdrawn", "guarded")
        elif new.npc_mood != "withdrawn":
            assert LADDER.index(new.npc_mood) <= LADDER.index(old.npc_mood) + (quality != "miss")
