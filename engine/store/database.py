"""Opens the database, brings its schema up to date, and hands out transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import ArgumentError, DBAPIError

from engine.errors import SettingsError, StoreError
from engine.settings import Settings

DATABASE_FILE = "empathy.db"
_LOCK_WAIT_SECONDS = 10


class Database:
    def __init__(self, settings: Settings) -> None:
        self._engine = _create_engine(settings)
        self._migrate()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # Locking at once makes writers queue; upgrading a read lock later would fail instead.
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, sqlite_begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if connection.dialect.name == "sqlite":
                    connection.exec_driver_sql(sqlite_begin)
                yield connection
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(
                f"The database at {self._engine.url.database} could not be used ({cause}). "
                "Nothing was changed."
            ) from error

    def _migrate(self) -> None:
        config = Config()
        location = str(Path(__file__).parent / "migrations")
        config.set_main_option("script_location", location.replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StoreError(
                    "The database was written by a newer version. Upgrade the app to open it."
                ) from error


def _create_engine(settings: Settings) -> Engine:
    try:
        engine = create_engine(settings.database_url or _default_url(settings.home))
    except (ArgumentError, ValueError):
        raise SettingsError(
            "EMPATHY_DATABASE_URL is not a database address such as sqlite:///empathy.db."
        ) from None
    except ImportError as error:
        raise SettingsError(f"EMPATHY_DATABASE_URL needs the package {error.name}.") from None
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _default_url(home: Path) -> URL:
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(f"EMPATHY_HOME, {home}, is not usable: {error.strerror}.") from None
    return URL.create("sqlite", database=str(home / DATABASE_FILE))


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so we begin them ourselves.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA foreign_keys = ON")
    # Switching a new file to WAL ignores the busy timeout when two processes start together.
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return
