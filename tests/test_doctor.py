from pathlib import Path

import pytest

from engine import doctor
from engine.cli.main import main
from engine.models import voice_model
from engine.settings import VoiceSize, load_settings
from tests.chat_server import Answer
from tests.fakes import play
from tests.needs import free_port


@pytest.fixture
def examine(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(voice_model, "cache_folder", lambda: tmp_path / "cache")

    def run(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        status, lines = main(["doctor"]), capsys.readouterr().out.splitlines()
        assert status == any(line.startswith("problem") for line in lines)
        return "\n".join(line for line in lines if not line.startswith("ok")), "\n".join(lines)

    return run


def test_a_new_install_is_sound_and_nothing_is_made(examine):
    assert "problem" not in examine()[0]
    assert not load_settings().home.exists()


def test_it_reads_every_session(either_database, practice, james, examine):
    play(practice, james, "presence")
    assert "is sound. Sessions: 1." in examine()[1]


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"EMPATHY_VOICE": "loud"}, "use one of auto"),
        ({"EMPATHY_VOICE": "local"}, "empathy models download"),
        ({"EMPATHY_COACHES": "cora@example.org"}, "secrets.toml"),
        ({"EMPATHY_HOME": __file__}, "Set EMPATHY_HOME"),
        ({"EMPATHY_DATABASE_URL": "mysql://somewhere/else"}, "postgresql://user"),
    ],
)
def test_it_says_how_to_mend_a_setting(examine, variables, advice):
    assert advice in examine(**variables)[0]


def test_it_asks_the_chat_server_for_a_real_answer(examine, chat_server):
    chat_server.answers = [Answer("Ready."), Answer(status=401)]
    assert (
        "gpt-4o-mini at 127.0.0.1 answered"
        in examine(EMPATHY_VOICE="api", OPENAI_BASE_URL=chat_server.url)[1]
    )
    assert "Check OPENAI_API_KEY" in examine()[0]
    assert "not be reached" in examine(OPENAI_BASE_URL=f"http://127.0.0.1:{free_port()}/v1")[0]


def test_it_finds_models_that_are_half_there(examine, monkeypatch):
    Path("cut.onnx").write_bytes(b"\x08\x07half")
    monkeypatch.setattr(doctor, "cached", lambda _: Path("cut.onnx"))
    model = voice_model.VOICE_MODELS[VoiceSize.TINY]
    model.folder.parent.mkdir(parents=True)
    model._beside("part").write_bytes(bytes(model.weights.size // 50))
    found, _ = examine(EMPATHY_VOICE="auto", EMPATHY_LOCAL_MODEL="135m")
    assert "start the app, which mends it" in found
    assert "2% downloaded. `empathy models download`" in found
    model.folder.mkdir()
    assert "empathy models remove" in examine()[0]
