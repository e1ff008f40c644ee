"""A throwaway copy of the engine for a benchmark to play in."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from tempfile import TemporaryDirectory

from engine.practice import Practice
from engine.settings import parse_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore


@contextmanager
def scratch_practice() -> Iterator[Practice]:
    with TemporaryDirectory() as home:
        settings = parse_settings({"EMPATHY_HOME": home})
        with closing(Database(settings)) as database:
            yield Practice(settings, SessionStore(database))
