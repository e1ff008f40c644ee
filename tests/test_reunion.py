import pytest

from engine.conversation.meeting import Parting
from engine.conversation.message import Message
from engine.scenarios import builtin
from tests.fakes import play, tagged

WARM = ("presence", "reflection", "validation", "affirmation", "reflection", "goodbye")


def meet_again(practice, scenario, trainee="Ada"):
    return practice.begin(practice.plan(scenario, trainee, remembered=True))


@pytest.mark.parametrize("scenario_id", ["james", "ruth"])
@pytest.mark.parametrize(
    ("turns", "parting", "trust"),
    [
        (WARM, Parting.WARM, 0.4),
        (("small_talk", "goodbye"), Parting.COOL, 0.3),
        (("minimising", "advice", "minimising", "advice"), Parting.HURT, 0.2),
    ],
)
def test_the_parting_sets_the_next_opening(practice, scenario_id, turns, parting, trust):
    scenario = builtin.load(scenario_id)
    play(practice, scenario, *turns)
    again = meet_again(practice, scenario)
    assert again.opening_line == scenario.reunions[parting].say
    assert again.standing.trust == pytest.approx(trust)


def test_only_the_same_trainee_is_remembered_and_only_on_request(practice, james):
    play(practice, james, *WARM)
    assert meet_again(practice, james, "Ben").last_meeting is None
    assert practice.start(james, "Ada").opening_line == james.opening.say


def test_a_take_does_not_rewrite_how_they_parted(practice, james):
    first = play(practice, james, "minimising", "advice", "minimising", "advice")
    assert practice.play_through(practice.rewind(first.id, 0), tagged(*WARM)).went_well
    assert meet_again(practice, james).last_meeting.parting is Parting.HURT


def test_he_keeps_the_name_and_does_not_tell_the_same_memory_twice(make_practice, judge, james):
    practice = make_practice(judge)
    seed, script = builtin.demo(james, "skilled")
    lines = [script[0], Message("I'm Ada, by the way."), *script[1:3], Message("Goodbye!")]
    first = practice.play_through(practice.start(james, "Ada", seed=seed), lines)
    again = meet_again(practice, james)
    assert "Ada" in again.opening_line
    again = practice.play_through(again, script)
    assert first.told
    assert again.told
    assert first.told.keys().isdisjoint(again.told)
    assert practice.rewind(again.id, 0).opening_line == again.opening_line
