from dataclasses import replace

import pytest

from engine.conversation.mechanics import first_memory
from engine.conversation.ruling import in_session
from engine.conversation.skills import Quality
from tests.fakes import assessed, play


@pytest.mark.parametrize(
    ("hollow_turns", "hits", "confidence", "quality"),
    [(3, 0, 0.8, "neutral"), (3, 0, 0.95, "hit"), (2, 0, 0.8, "hit"), (3, 3, 0.8, "hit")],
)
def test_a_habit_of_empty_phrases_ends_the_benefit_of_the_doubt(
    hollow_turns, hits, confidence, quality
):
    memory = replace(first_memory(), hollow_turns=hollow_turns, empathy_hits=hits)
    opinion = assessed("presence", confidence=confidence)
    assert in_session(opinion, "I am here.", [], memory, None).quality == quality


@pytest.mark.parametrize(
    ("before", "confidence", "quality"),
    [(Quality.MISS, 0.6, "unscored"), (Quality.MISS, 0.9, "miss"), (Quality.HIT, 0.6, "miss")],
)
def test_only_a_sure_miss_follows_a_miss(before, confidence, quality):
    memory = replace(first_memory(), qualities=(before,))
    opinion = assessed("judging", confidence=confidence)
    assert in_session(opinion, "Sorry, then.", [], memory, None).quality == quality


def test_only_a_cue_can_be_ignored(james):
    def ruled(cue, *skills):
        return in_session(assessed(*skills), "Anyway.", [], first_memory(), cue).quality

    assert ruled(james.opening.cue, "ignoring") == "miss"
    assert ruled(None, "ignoring") == "unscored"
    assert ruled(None, "ignoring", "judging") == "miss"


@pytest.mark.parametrize(
    ("skills", "group"),
    [("support_offer", "react_support_offer"), ("ignoring+goodbye", "react_goodbye_stung")],
)
def test_an_offer_or_a_parting_is_answered_before_the_story_goes_on(practice, james, skills, group):
    session = play(practice, james, skills)
    assert practice.store.trace(session.id, 1).raw_output.split()[0] == group
