from pathlib import Path

import pytest

from engine.errors import SettingsError
from engine.settings import load_settings

LOCAL_SERVER = "http://127.0.0.1:11434/v1"


@pytest.mark.parametrize("name", [".env", ".env.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_dotenv_as_notepad_saves_it(name, encoding):
    Path(name).write_bytes("EMPATHY_MODEL = café \r\n\r\nOPENAI_BASE_URL=\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.model, settings.base_url) == ("café", None)


def test_the_example_file_changes_nothing():
    defaults = load_settings()
    Path(".env").write_bytes((Path(__file__).parent.parent / ".env.example").read_bytes())
    assert load_settings() == defaults


def test_the_environment_wins_unless_it_is_blank(monkeypatch):
    Path(".env").write_text("EMPATHY_MODEL=file\nEMPATHY_VOICE=scripted")
    monkeypatch.setenv("EMPATHY_MODEL", "environment")
    monkeypatch.setenv("EMPATHY_VOICE", " ")
    assert (load_settings().model, load_settings().voice) == ("environment", "scripted")


def test_a_broken_line_is_named_and_not_echoed():
    Path(".env").write_text('EMPATHY_MODEL=x\n\nOPENAI_API_KEY="sk-secret')
    with pytest.raises(SettingsError, match="Line 3") as raised:
        load_settings()
    assert "sk-secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("EMPATHY_VOICE", "loud"),
        ("EMPATHY_VOICE", "api"),
        ("EMPATHY_JUDGE", "model"),
        ("EMPATHY_TIMEOUT", "soon"),
        ("EMPATHY_COUNTRY", "Atlantis"),
        ("EMPATHY_DATABASE_URL", "my database"),
        ("OPENAI_BASE_URL", "localhost:11434"),
        ("OPENAI_API_KEY", "\u201csk-1\u201d"),
    ],
)
def test_a_bad_setting_is_named(make_practice, name, value):
    with pytest.raises(SettingsError, match=name):
        make_practice(**{name: value})


@pytest.mark.parametrize(
    ("variables", "chat", "model_rules"),
    [
        ({}, False, False),
        ({"OPENAI_API_KEY": "k"}, True, True),
        ({"OPENAI_API_KEY": "k", "EMPATHY_JUDGE": "LOCAL"}, True, False),
        ({"OPENAI_API_KEY": "k", "EMPATHY_VOICE": "scripted"}, False, False),
        ({"OPENAI_BASE_URL": LOCAL_SERVER}, True, False),
        ({"OPENAI_BASE_URL": LOCAL_SERVER, "EMPATHY_JUDGE": "model"}, True, True),
    ],
)
def test_who_speaks_and_who_rules(make_practice, variables, chat, model_rules):
    settings = make_practice(**variables).settings
    assert (settings.uses_chat_model, settings.model_rules) == (chat, model_rules)
