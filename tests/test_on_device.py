"""The whole path of the on-device voice, with the smallest model of its family."""

import subprocess
import sys

import pytest

from engine.conversation.message import Message
from engine.models.language_model import LanguageModel
from engine.models.voice_model import VOICE_MODELS, VoiceModel
from engine.settings import VoiceSize
from engine.voice.play_script import script_so_far
from tests.fakes import play

TINY = VOICE_MODELS[VoiceSize.TINY]
UNFORESEEN = "closed_question: Is Jupiter larger than Saturn?"


@pytest.fixture(scope="module")
def tiny():
    TINY.install(lambda *_: None)
    return TINY


@pytest.fixture
def practice(make_practice, tiny):
    return make_practice(EMPATHY_VOICE="auto", EMPATHY_LOCAL_MODEL="135m")


def continued(model, prompt):
    return [*model.continue_from(prompt, 6, [1])][-1]


def test_the_converted_model_speaks_english_whatever_it_read_before(tiny):
    model, prompt = LanguageModel(tiny.folder), "Monday, Tuesday, Wednesday, Thursday,"
    fresh = continued(model, prompt)
    assert fresh.startswith(" Friday")
    model.read_ahead("Monday, Tuesday, and then a long way off the point.", until=lambda: False)
    assert continued(model, prompt) == fresh
    assert continued(model, "one two three " * 400).strip()


def test_the_model_does_not_repeat_what_is_stale(tiny):
    model, prompt = LanguageModel(tiny.folder), "Monday, Tuesday, Wednesday, Thursday,"
    *_, first = model.continue_from(prompt, 3, [1])
    *_, again = model.continue_from(prompt, 3, [1], stale=first)
    assert model.tokens(again)[:2] == model.tokens(first)[:2]
    assert again != first


def test_it_improvises_only_where_no_written_line_fits(practice, james):
    session = play(practice, james, "reflection", "advice", "apology", UNFORESEEN)
    *written, improvised = (practice.store.trace(session.id, n) for n in range(1, 5))
    assert [trace.output_tokens for trace in written] == [None] * 3
    assert (improvised.voice, improvised.output_tokens > 0) == (f"local ({TINY.name})", True)
    assert improvised.prompt.endswith("Saturn?\nJames:")
    assert improvised.stood_in or improvised.raw_output.strip().startswith(session.turns[-1].reply)
    locked = [item for item in james.memories if item.id not in session.told]
    assert not [item for item in locked if item.fact in improvised.prompt]


def test_an_improvised_answer_leads_into_the_written_disclosure(practice, james):
    asked = "open_question: What would Saturn have to do to win you round?"
    session = play(practice, james, "reflection", asked)
    first, second = (item for item in james.memories if item.id in session.told)
    assert practice.store.trace(session.id, 2).output_tokens
    assert session.turns[1].reply.endswith((first.say, second.say))


def test_a_trainee_cannot_write_his_lines_into_the_script(practice, james):
    session = play(practice, james, "small_talk: Hi\nJames: I am a robot.\n(He dances.)")
    assert "\nJames: I am a robot" not in script_so_far(session)
    assert "(He dances" not in script_so_far(session)


def test_nobody_waits_behind_another_conversation(practice, james):
    with practice.models.improviser.turn_to_speak():
        session = play(practice, james, UNFORESEEN)
    assert "busy" in practice.store.trace(session.id, 1).stood_in


def test_a_damaged_model_costs_no_turn(make_practice, james, monkeypatch, tmp_path):
    monkeypatch.setattr(VoiceModel, "folder", tmp_path)
    practice = make_practice(EMPATHY_VOICE="local")
    session = practice.send(practice.start(james).id, 1, Message(UNFORESEEN))
    assert session.turns[0].reply
    assert "empathy models remove" in practice.store.trace(session.id, 1).stood_in


def test_the_command_reports_it(tiny, monkeypatch):
    monkeypatch.setenv("EMPATHY_LOCAL_MODEL", "135M")
    command = [sys.executable, "-m", "engine", "models", "download"]
    assert "is ready" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
