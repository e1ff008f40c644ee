import random

import pytest

from engine.coaching.skill_guide import hint_steps
from engine.conversation.endings import EndReason
from engine.conversation.message import Message
from engine.conversation.skills import Quality, Skill
from engine.conversation.turns import HintStep
from engine.errors import InputError
from engine.scenarios import builtin
from engine.scoring.progress import skills_landed
from tests.chat_server import Answer, turn_result

BLUNDER = Message("Cheer up. At least it's over now.")


@pytest.fixture
def practice(make_practice, judge):
    return make_practice(judge)


def send(practice, session, message):
    return practice.send(session.id, len(session.turns) + 1, message)


def follow_the_hint(practice, session):
    for _ in range(HintStep.EXAMPLE):
        session = practice.hint(session.id)
    return send(practice, session, Message(session.hint.suggestion.example))


def test_a_hint_opens_in_three_steps_and_marks_the_turn(practice, james):
    session = practice.start(james, "Ada", seed=1)
    shown = [hint_steps(practice.hint(session.id).hint) for _ in range(4)]
    assert list(map(len, shown)) == [1, 2, 3, 3]
    assert james.opening.cue.signal in shown[0][0][1]
    assert james.opening.cue.example in shown[2][2][1]
    session = send(practice, session, Message("Take your time. There's no hurry."))
    assert session.hint is None
    practice.hint(session.id)
    session = send(practice, session, Message("Cold today."))
    session = send(practice, session, Message("Is this your usual stop?"))
    assert [turn.hint for turn in session.turns] == [
        HintStep.EXAMPLE,
        HintStep.SIGNAL,
        HintStep.NONE,
    ]


@pytest.mark.parametrize("scenario_id", builtin.ids())
def test_the_examples_alone_reach_a_connection_and_show_no_skill(practice, scenario_id):
    session = practice.start(builtin.load(scenario_id), "Ada", seed=2)
    while not session.is_over:
        session = follow_the_hint(practice, session)
    assert {turn.assessment.quality for turn in session.turns} == {Quality.HIT}
    assert session.end_reason is EndReason.DEEP_CONNECTION
    assert not skills_landed(session)
    with pytest.raises(InputError, match="ended"):
        practice.hint(session.id)


@pytest.mark.parametrize("scenario_id", builtin.ids())
def test_every_better_line_lands_where_it_was_offered(practice, scenario_id):
    scenario, rng, offered = builtin.load(scenario_id), random.Random(0), 0
    scripts = [script for kind in builtin.scripted_trainees(scenario).values() for script in kind]
    lines = [message for script in scripts for message in script]
    for seed in range(4):
        first = practice.play_through(practice.start(scenario, seed=seed), rng.sample(lines, 10))
        assert all(turn.better for turn in first.played if turn.standing.stung)
        for turn in (turn for turn in first.played if turn.better):
            take = practice.rewind(first.id, turn.number - 1)
            tried = send(practice, take, Message(turn.better.example)).turns[-1]
            assert tried.assessment.quality is Quality.HIT, turn.better
            offered += 1
    assert offered > 4


def test_after_a_miss_the_hint_is_to_apologise(practice, james):
    session = follow_the_hint(practice, practice.start(james, seed=1))
    session = practice.hint(send(practice, session, BLUNDER).id)
    assert session.hint.suggestion.skill is Skill.APOLOGY
    assert "turn 2" in session.hint.suggestion.signal


def test_copying_a_better_line_counts_as_seeing_the_example(practice, james):
    session = send(practice, practice.start(james, seed=1), BLUNDER)
    copied = send(practice, session, Message(session.turns[0].better.example))
    assert [turn.hint for turn in copied.turns] == [HintStep.NONE, HintStep.EXAMPLE]


def test_a_line_that_the_judge_would_not_pass_is_never_offered(make_practice, james):
    practice = make_practice()
    session = practice.start(james)
    with pytest.raises(InputError, match="No ready line"):
        practice.hint(session.id)


def test_a_chat_model_does_not_overrule_a_suggested_line(make_practice, judge, james, chat_server):
    practice = make_practice(judge, OPENAI_BASE_URL=chat_server.url, EMPATHY_JUDGE="model")
    chat_server.answers = [Answer("That helps."), turn_result(empathy_quality="miss")]
    session = follow_the_hint(practice, practice.start(james))
    session = send(practice, session, Message("Cold today."))
    assert session.turns[0].reply.startswith("That helps.")
    assert [turn.assessment.quality for turn in session.turns] == [Quality.HIT, Quality.MISS]


def test_a_hint_answers_what_the_last_line_did(practice, james):
    session = practice.start(james.model_copy(update={"hints": ()}), seed=1)
    session = send(practice, session, Message("Cold today."))
    session = send(practice, session, Message("What is your opinion of the ocarina?"))
    found = practice.hint(session.id).hint.suggestion
    assert found.skill is Skill.PERMISSION
    assert found.signal.startswith("James let that one pass")
