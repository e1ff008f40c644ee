from itertools import repeat
from threading import Event

import pytest

from engine.coaching.reflection import reflection
from engine.conversation.result import TurnResult
from engine.errors import ModelError
from tests.chat_server import Answer, turn_result
from tests.fakes import play, tagged

KEY = "sk-test-secret"


@pytest.fixture
def connect(make_practice, chat_server):
    def connect(judge="model", **variables):
        server = {"OPENAI_BASE_URL": chat_server.url, "OPENAI_API_KEY": KEY}
        return make_practice(EMPATHY_JUDGE=judge, **server, **variables)

    return connect


def test_one_streamed_call_gives_all_eight_fields(connect, chat_server, james):
    practice, shown = connect(), []
    chat_server.answers = [turn_result()]
    session = practice.send(practice.start(james).id, 1, *tagged("small_talk"), shown.append)
    [request] = chat_server.requests
    schema = request["response_format"]["json_schema"]["schema"]
    assert list(schema["properties"]) == schema["required"] == list(TurnResult.model_fields)
    assert (request["model"], request["temperature"]) == ("gpt-4o-mini", 0.7)
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    [turn] = session.turns
    assert (turn.assessment.quality, turn.assessment.judge) == ("hit", "model")
    assert turn.standing.mood == "cautious"
    assert shown == ["*He nods.*", "*He nods.* Appreciate that."]
    trace = practice.store.trace(session.id, 1)
    assert [opinion.quality for opinion in trace.opinions] == ["neutral", "hit"]
    assert (trace.input_tokens, trace.output_tokens) == (700, 40)


def test_another_server_is_asked_for_the_reply_alone(connect, chat_server, james):
    chat_server.answers = [Answer("James: *He looks away.* Sure.")]
    [turn] = play(connect("auto"), james, "advice").turns
    assert (turn.assessment.quality, turn.reply) == ("miss", "*He looks away.* Sure.")
    assert "response_format" not in chat_server.requests[0]


@pytest.mark.parametrize(
    ("local", "model", "quality", "trust"),
    [
        ("advice", {}, "unscored", 0.30),
        ("reflection", {"empathy_quality": "miss", "trust_shift": -0.2}, "unscored", 0.30),
        ("small_talk", {"empathy_quality": "miss", "trust_shift": 0.3}, "miss", 0.30),
        ("steering", {"trust_shift": 0.3}, "neutral", 0.30),
    ],
)
def test_code_has_the_last_word(connect, chat_server, james, local, model, quality, trust):
    chat_server.answers = [turn_result(**model)]
    [turn] = play(connect(), james, local).turns
    assert (turn.assessment.quality, turn.standing.trust) == (quality, trust)


def test_a_chat_model_may_pass_an_empty_phrase_only_once(connect, chat_server, james):
    chat_server.answers = [turn_result()] * 4
    session = play(connect(), james, *["validation+neutral"] * 2, "validation", "small_talk")
    assert [turn.assessment.quality for turn in session.turns] == ["hit", "neutral", "hit", "hit"]


def test_a_disclosure_counts_only_if_the_reply_makes_it(connect, chat_server, james):
    practice = connect("auto")
    chat_server.answers = [Answer("Mm.")]
    assert play(practice, james, "reflection").standing.open_cue is None
    prompt = chat_server.requests[0]["messages"][0]["content"]
    [allowed] = [item for item in james.memories if item.fact in prompt]
    chat_server.answers = [Answer(allowed.say)]
    assert play(practice, james, "reflection").standing.open_cue == allowed.id


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ([Answer(status=401)], "OPENAI_API_KEY"),
        ([Answer(status=404)], "EMPATHY_MODEL"),
        ([Answer(status=429)] * 2, "busy"),
        ([Answer(status=500)] * 2, "error 500"),
        ([Answer(delay=3)] * 2, "did not answer in 1 seconds"),
        ([Answer("I can't help with that.", field="refusal")], "declined"),
        ([Answer(turn_result().text[:-30])], "cut off"),
        ([Answer(turn_result().text[:-30], finish="length")], "cut off"),
        ([Answer(turn_result().text[:-30], finish=None)], "cut off"),
        ([turn_result(trust_shift=9)], "impossible trust_shift"),
        ([turn_result(response=" ")], "empty"),
        ([Answer(turn_result().text, gate=Event())], "did not answer in 1 seconds"),
        ([Answer(raw=repeat(b": still thinking\n\n"))], "did not answer in 1 seconds"),
        ([Answer(raw=[b'data: {"choices": [{"delta": {"con'], promised=9000)], "broke off"),
        ([Answer(raw=[b"<html>Sign in to this network</html>"])], "could not be read"),
        ([Answer(raw=[b"data: \xff\x00{]\n\n"])], "could not be read"),
        ([Answer(raw=[b'data: {"choices": 7}\n\n'])], "could not be read"),
        ([Answer("la " * 3000)], "ran on"),
    ],
)
def test_a_fault_is_explained_and_costs_no_turn(connect, chat_server, james, answers, message):
    practice = connect(EMPATHY_TIMEOUT="1" if "seconds" in message else "")
    chat_server.answers = list(answers)
    session = play(practice, james, "reflection")
    assert (session.end_reason, session.turns) == ("error", ())
    assert message in session.fault
    assert KEY not in session.fault
    assert session.unsent == tagged("reflection")[0].text
    assert len(chat_server.requests) == len(answers)

    chat_server.answers = [turn_result()]
    session = practice.play_through(session, tagged("reflection"))
    assert (session.end_reason, session.fault, session.unsent) == (None, None, None)
    assert len(session.turns) == 1


def test_carrying_on_offline_calls_the_server_no_more(connect, chat_server, james):
    practice = connect()
    chat_server.answers = [Answer(status=401)]
    session = play(practice, james, "reflection")
    practice.store.go_offline(session.id)
    session = practice.play_through(session, tagged("reflection", "goodbye"))
    assert practice.concluding.write_reflection(session.id).end_reason == "natural_goodbye"
    assert len(chat_server.requests) == 1


def test_distress_never_reaches_the_chat_model(connect, chat_server, james):
    practice = connect("auto")
    chat_server.answers = [Answer("So long."), Answer("You did well.")]
    practice.concluding.write_reflection(
        play(practice, james, "distress: private words", "goodbye").id
    )
    assert len(chat_server.requests) == 2
    assert "private words" not in str(chat_server.requests)


def test_a_fault_after_i_was_in_role_does_not_double_the_message(connect, chat_server, james):
    practice = connect("auto")
    chat_server.answers = [Answer(status=401), Answer("Mm.")]
    session = practice.resume_in_role(play(practice, james, "distress+validation").id)
    session = practice.play_through(session, tagged("distress+validation"))
    assert [(turn.paused, turn.reply) for turn in session.turns] == [(False, "Mm.")]


def test_a_session_played_with_no_model_is_never_sent_to_one(practice, connect, chat_server, james):
    connect().concluding.conclude(play(practice, james, "advice", "goodbye").id)
    assert chat_server.requests == []


def test_the_successor_is_used_once_the_default_is_gone(connect, chat_server, james):
    chat_server.models = ["whisper-1", "gpt-6-luna"]
    chat_server.answers = [turn_result()]
    play(connect(), james, "reflection")
    assert chat_server.requests[0]["model"] == "gpt-6-luna"
    assert "temperature" not in chat_server.requests[0]


def test_with_several_unknown_models_the_user_is_asked_to_choose(connect, chat_server, james):
    chat_server.models = ["llama", "qwen"]
    assert "EMPATHY_MODEL" in play(connect(), james, "reflection").fault


def test_the_reflection_can_fail_and_be_retried_alone(connect, chat_server, james):
    practice = connect("auto")
    chat_server.answers = [Answer("So long."), Answer(status=401), Answer("You left kindly.")]
    session = play(practice, james, "goodbye")
    with pytest.raises(ModelError):
        practice.concluding.write_reflection(session.id)
    assert "You parted as strangers" in reflection(practice.store.get(session.id))
    assert reflection(practice.concluding.write_reflection(session.id)) == "You left kindly."
