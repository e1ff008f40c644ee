import pytest

from engine.coaching.their_side import their_side
from engine.conversation.message import words
from engine.errors import InputError
from engine.scenarios import APPROACHES, builtin
from engine.scoring.checks import Outcome
from tests.fakes import play


def prose(side):
    thoughts = (text for beat in side.beats for text in (beat.reaction, beat.behind_the_words))
    better = (beat.turn.better for beat in side.beats if beat.turn.better)
    return [
        *filter(None, (side.first_thought, *thoughts)),
        *(text for found in better for text in (found.signal, found.example)),
        *(check.cue.signal for check in side.checks),
        *side.to_earn_more,
    ]


def test_it_waits_for_the_ending(practice, james):
    with pytest.raises(InputError, match="has ended"):
        their_side(play(practice, james, "presence"))


def test_it_has_thoughts_cues_and_what_was_held_back(practice, james):
    session = play(practice, james, "presence", "minimising", "", "small_talk", "goodbye")
    side = their_side(session)
    reactions = [beat.reaction for beat in side.beats]
    assert all(reactions)
    assert len(set(reactions)) == 5
    assert side.first_thought == james.opening.thought
    assert [beat.check.outcome for beat in side.beats[:2]] == [Outcome.PASSED, Outcome.HURT]
    assert sum(layer.told for layer in side.layers) == len(session.told) == 1
    assert side.layers[-1].held_back > 0
    assert "Turn 2 hurt" in " ".join(side.to_earn_more)
    assert their_side(practice.store.get(session.id)) == side


@pytest.mark.parametrize("scenario_id", builtin.ids())
def test_it_reveals_no_story_that_was_not_earned(make_practice, judge, scenario_id):
    practice, scenario = make_practice(judge), builtin.load(scenario_id)
    for seed, approach in enumerate(APPROACHES * 2):
        script = builtin.demo(scenario, approach)[1][: 2 + seed]
        session = practice.play_through(practice.start(scenario, seed=seed), script)
        practice.store.leave(session.id)
        shown = " ".join(prose(their_side(practice.store.get(session.id))))
        assert words(shown)
        for memory in scenario.memories:
            assert (memory.thought in shown) == (memory.id in session.told), memory.id
