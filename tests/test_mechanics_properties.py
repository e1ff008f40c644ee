"""The rules of docs/conversation.md, over whole talks from every possible start."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.conversation.endings import ending
from engine.conversation.mechanics import Move, advance, first_memory, remembering, trust_steps
from engine.conversation.meeting import LastMeeting, Parting
from engine.conversation.memory import Difficulty
from engine.conversation.message import Message
from tests.fakes import assessed

HITS, MISSES = ["reflection", "apology"], ["advice"]
OTHERS = ["small_talk", "closed_question", "goodbye", "unscored"]
CURT = ["", "Sure.", "If you like."]
NOT_CURT = ["Hello there", "Oh really?", "I know this stop."]
TRUST_FOR = {"guarded": 0, "cautious": 0.40, "warming": 0.55, "open": 0.75}
LADDER = list(TRUST_FOR)


def moves_of(names):
    return st.builds(
        lambda name, shift, text: Move(Message(text), assessed(name, shift=shift)),
        st.sampled_from(names),
        st.none() | st.floats(-0.3, 0.3),
        st.sampled_from(CURT + NOT_CURT),
    )


@st.composite
def talks(draw):
    """Ten turns, each as the memory before, the move and the memory after."""
    memory = first_memory(draw(st.sampled_from(Difficulty)))
    if parting := draw(st.none() | st.sampled_from(Parting)):
        memory = remembering(memory, LastMeeting(parting))
    # An even mix would almost never reach a deep connection, or trust at either bound.
    leaning = draw(st.sampled_from([[], HITS, MISSES, ["small_talk"]]))
    moves = moves_of(leaning * 8 + HITS + MISSES * 2 + OTHERS)
    turns = []
    for move in draw(st.lists(moves, min_size=10, max_size=10)):
        turns.append((memory, move, memory := advance(memory, move)))
    return turns


def gain(old, new):
    return round(new - old, 4)


@given(talks())
def test_the_meters_stay_in_bounds_and_follow_their_formulas(talk):
    for number, (_, _, new) in enumerate(talk, 1):
        trust, openness, ratio = new.confidence_level, new.npc_openness, new.empathy_ratio
        hits, misses = map(new.qualities.count, ("hit", "miss"))
        assert all(0 <= meter <= 1 for meter in (trust, openness, ratio, new.rapport_score))
        assert (new.turn_count, new.empathy_hits, new.empathy_misses) == (number, hits, misses)
        assert ratio == (hits / (hits + misses) if hits + misses else 0.5)
        rapport = 0.4 * trust + 0.3 * openness + 0.3 * ratio
        assert new.rapport_score == pytest.approx(rapport, abs=1e-4)


@given(talks())
def test_trust_moves_with_the_verdict_and_by_the_steps_shown(talk):
    for old, move, new in talk:
        quality, steps = move.assessment.quality, trust_steps(old, move.assessment)
        change = gain(old.confidence_level, new.confidence_level)
        assert change == pytest.approx(sum(step.change for step in steps), abs=1e-4)
        assert quality != "hit" or change >= 0
        assert quality != "miss" or change <= 0
        assert quality != "neutral" or new.confidence_level <= max(0.45, old.confidence_level)
        assert old.npc_mood != "withdrawn" or change <= 0.02


@given(talks())
def test_openness_moves_by_fixed_steps_and_is_repaired_once(talk):
    can_repair = True
    for old, move, new in talk:
        step = {"hit": 0.05, "miss": -0.10}.get(move.assessment.quality, 0)
        if can_repair and "apology" in move.assessment.skills and "miss" in old.landings[-2:]:
            step, can_repair = 0.10, False
        if old.npc_mood == "withdrawn":
            step = min(step, 0.02)
        assert new.npc_openness == pytest.approx(min(max(old.npc_openness + step, 0), 1))


@given(talks())
def test_an_uncounted_turn_moves_nothing(talk):
    for old, _, _ in talk:
        new = advance(old, Move(Message("Hm."), assessed("unscored")))
        for meter in ("confidence_level", "npc_openness", "rapport_score", "npc_mood"):
            assert getattr(new, meter) == getattr(old, meter)


@given(talks())
def test_he_withdraws_after_two_misses_until_an_apology_or_two_hits(talk):
    is_withdrawn, hits = False, 0
    for _, move, new in talk:
        quality, was_withdrawn = move.assessment.quality, is_withdrawn
        hits = hits + (quality == "hit") if was_withdrawn else 0
        if quality == "miss" and new.qualities[-3:].count("miss") >= 2:
            is_withdrawn = True
        elif "apology" in move.assessment.skills or hits == 2:
            is_withdrawn = False
        assert (new.npc_mood == "withdrawn") == is_withdrawn
        assert is_withdrawn or not was_withdrawn or new.npc_mood == "guarded"


@given(talks())
def test_mood_warms_a_step_at_a_time_and_no_further_than_trust(talk):
    for old, move, new in talk:
        if "withdrawn" not in (old.npc_mood, new.npc_mood):
            rise = LADDER.index(new.npc_mood) - LADDER.index(old.npc_mood)
            assert rise <= (move.assessment.quality != "miss")
            assert new.confidence_level >= TRUST_FOR[new.npc_mood]


@given(talks())
def test_the_stage_follows_rapport_and_never_opens_again(talk):
    for old, move, new in talk:
        is_closing = new.turn_count >= 9 or "goodbye" in move.assessment.skills
        is_early = old.stage == "opening" and new.turn_count < 4 and new.rapport_score < 0.55
        assert (new.stage == "closing") == is_closing
        assert (new.stage == "deepening") == (new.rapport_score >= 0.70 and not is_closing)
        assert (new.stage == "opening") == (is_early and not is_closing)
        assert new.stage_history[-1] == new.stage
        assert all(one != other for one, other in pairwise(new.stage_history))


@given(talks(), st.booleans())
def test_the_first_ending_that_holds_wins_and_one_holds_by_the_tenth_turn(talk, can_end_well):
    curt = []
    for old, move, new in talk:
        verdict = move.assessment
        fell_short = verdict.quality in ("neutral", "miss")
        asked, said_goodbye = "closed_question" in verdict.skills, "goodbye" in verdict.skills
        curt.append(fell_short and move.message.text in CURT and not asked)
        is_close = new.rapport_score >= 0.85 and new.npc_openness >= 0.80
        was_withdrawn = old.npc_mood == "withdrawn"
        holds = {
            "npc_withdrawal": was_withdrawn and fell_short and new.empathy_ratio < 0.30,
            "deep_connection": is_close and can_end_well,
            "natural_goodbye": said_goodbye,
            "user_disengagement": curt[-3:] == [True] * 3,
            "max_turns": new.turn_count == 10,
        }
        reason = ending(old, new, said_goodbye=said_goodbye, can_end_well=can_end_well)
        assert reason == next((name for name in holds if holds[name]), None)
    assert reason is not None


@given(talks(), st.floats(-0.3, 0.3), st.floats(-0.3, 0.3))
def test_a_kinder_shift_never_leaves_less_trust(talk, one, other):
    for old, move, _ in talk:
        verdicts = (replace(move.assessment, trust_shift=shift) for shift in sorted((one, other)))
        lower, higher = (advance(old, replace(move, assessment=verdict)) for verdict in verdicts)
        # Each step is rounded to four places.
        assert gain(lower.confidence_level, higher.confidence_level) >= -0.0001
