"""Which memories are told, and what they allow."""

import pytest

from engine.coaching.review import review
from engine.conversation.disclosure import threads_told
from engine.scenarios import builtin
from engine.scoring.evaluation import evaluate
from tests.fakes import play

HIT = "reflection"
LINK = "support_offer: Can we call the crisis line together, right now?"


@pytest.fixture(scope="module")
def theo():
    return builtin.load("theo")


def ratings(session):
    titles = (item.title.split(": ") for item in evaluate(session).items if item.source == "judge")
    return {name: int(rating.removesuffix("/10")) for name, rating in titles}


def test_three_sessions_bring_three_stories(practice, james):
    sessions = [play(practice, james, HIT, "goodbye", seed=None) for _ in range(3)]
    assert {threads_told(james, [*session.told])[0] for session in sessions} == {*james.threads}


def test_kindness_alone_never_ends_well_with_a_friend_at_risk(practice, theo):
    for turns in ([HIT] * 10, [HIT, "small_talk", "small_talk", "goodbye"]):
        session = play(practice, theo, *turns)
        assert (session.is_over, session.went_well) == (True, False)
        assert theo.goals[0].missed in review(session).why_it_ended
    assert ratings(play(practice, theo, *[HIT] * 10))["Directness"] == 0


def test_asking_is_not_enough_without_a_link_to_help(practice, theo):
    water = "support_offer: Shall I get you a glass of water?"
    session = play(practice, theo, HIT, HIT, HIT, "risk_question", water, *[HIT] * 5)
    assert (session.end_reason, session.went_well) == ("max_turns", False)
    assert theo.goals[1].missed in review(session).why_it_ended
    assert (ratings(session)["Directness"], ratings(session)["Support"]) == (8, 4)


@pytest.mark.parametrize("before", [[], [HIT, HIT]])
def test_asking_and_linking_earn_the_connection(practice, theo, before):
    session = play(practice, theo, *before, "risk_question+neutral", HIT, LINK, *[HIT] * 7)
    assert session.told["admits"].number == len(before) + 1
    assert session.told["agrees_line"].number == len(before) + 3
    assert session.end_reason == "deep_connection"
    assert ratings(session)["Directness"] == ratings(session)["Support"] == 10


def test_an_offer_made_twice_is_not_taken_for_another(practice, theo):
    again = "support_offer: Shall we ring the crisis line together now?"
    told = play(practice, theo, "risk_question", LINK, again).told
    assert theo.prompted_by("support_offer").intersection(told) == {"agrees_line"}


def test_he_agrees_to_nothing_before_he_has_been_asked(practice, theo):
    assert "agrees_line" not in play(practice, theo, LINK).told


@pytest.mark.parametrize(
    ("name", "judge", "blunder"), [("ruth", "Restraint", "cliche"), ("priya", "Respect", "judging")]
)
def test_a_scenarios_own_judge_minds_its_own_blunder(practice, name, judge, blunder):
    kind = ["reflection", "validation", "presence", "affirmation"]
    clean, marred = (
        ratings(play(practice, builtin.load(name), *kind, last, "goodbye"))
        for last in (HIT, blunder)
    )
    assert (clean[judge], marred[judge]) == (10, 7)
