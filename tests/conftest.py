import os

import pytest
from hypothesis import settings as hypothesis_settings

from engine.judge.local import LocalJudge
from engine.practice import Practice
from engine.scenarios.library import find_scenario
from engine.settings import parse_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore
from tests.chat_server import ChatServer
from tests.fakes import TaggedJudge

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test sees the developer's key, `.env` or sessions."""
    for name in list(os.environ):
        if name.startswith(("EMPATHY_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("EMPATHY_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def james():
    return find_scenario("james")


@pytest.fixture(scope="session")
def judge():
    return LocalJudge()


@pytest.fixture
def make_practice(tmp_path):
    databases = []

    def make(judge=None, **variables):
        settings = parse_settings({"EMPATHY_HOME": str(tmp_path / "home")} | variables)
        databases.append(Database(settings))
        return Practice(settings, SessionStore(databases[-1]), judge or TaggedJudge())

    yield make
    for database in databases:
        database.close()


@pytest.fixture
def practice(make_practice):
    return make_practice()


@pytest.fixture
def chat_server():
    with ChatServer() as server:
        yield server
