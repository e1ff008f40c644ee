import os

import pytest
from hypothesis import settings as hypothesis_settings

from engine.access import Role, Viewer
from engine.background import Jobs
from engine.cli.main import main
from engine.judge.local import LocalJudge
from engine.practice import Practice
from engine.record_book import RecordBook
from engine.scenarios import builtin
from engine.services import Services
from engine.settings import parse_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore
from tests.chat_server import ChatServer
from tests.fakes import TaggedJudge
from tests.postgresql import Postgresql

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.register_profile(
    "long", max_examples=5000, derandomize=False, deadline=None, database=None
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test sees the developer's key, `.env` or sessions."""
    for name in list(os.environ):
        if name.startswith(("EMPATHY_", "OPENAI_", "OTEL_", "OPIK_", "LANGSMITH_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("EMPATHY_HOME", str(tmp_path / "home"))
    # Nor the on-device voice, which `auto` would use wherever it has been downloaded.
    monkeypatch.setenv("EMPATHY_VOICE", "scripted")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def james():
    return builtin.load("james")


@pytest.fixture(scope="session")
def judge():
    return LocalJudge()


@pytest.fixture(scope="session")
def postgresql():
    with Postgresql() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, monkeypatch):
    """Runs a test once on each. Ask for it before any fixture that opens the database."""
    if request.param == "postgresql":
        url = request.getfixturevalue("postgresql").new_database()
        monkeypatch.setenv("EMPATHY_DATABASE_URL", url)
    return request.param


@pytest.fixture
def make_practice(tmp_path):
    databases = []

    def make(judge=None, **variables):
        voice = "auto" if any(name.startswith("OPENAI_") for name in variables) else "scripted"
        usual = {"EMPATHY_HOME": str(tmp_path / "home"), "EMPATHY_VOICE": voice}
        usual["EMPATHY_DATABASE_URL"] = os.environ.get("EMPATHY_DATABASE_URL", "")
        settings = parse_settings(usual | variables)
        databases.append(Database(settings))
        return Practice(settings, SessionStore(databases[-1]), judge or TaggedJudge())

    yield make
    for database in databases:
        database.close()


@pytest.fixture
def practice(make_practice):
    return make_practice()


@pytest.fixture
def seen_by(make_practice):
    """The services as somebody has them: a trainee, unless a role is given."""
    practice = make_practice()
    everything = Services(practice, RecordBook(practice.store), Jobs(), None)
    return lambda name, role=Role.TRAINEE: everything.seen_by(Viewer(name, role))


@pytest.fixture
def coach(seen_by):
    return seen_by("cora@example.org", Role.COACH)


@pytest.fixture
def chat_server():
    with ChatServer() as server:
        yield server


@pytest.fixture
def empathy(capsys):
    def run(*arguments, status=0):
        assert main(arguments) == status
        captured = capsys.readouterr()
        if status:
            assert (captured.out, len(captured.err.splitlines())) == ("", 1)
        return captured.err if status else captured.out

    return run
