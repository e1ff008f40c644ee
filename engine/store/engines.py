"""Connections to SQLite or PostgreSQL, set up so that the two behave alike."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from engine.errors import SettingsError
from engine.settings import Settings

DATABASE_FILE = "empathy.db"
LOCK_WAIT_SECONDS = 10


def database_url(settings: Settings) -> URL:
    if not settings.database_url:
        return sqlite_url(settings.home / DATABASE_FILE)
    try:
        url = make_url(settings.database_url)
        # What follows an @ in the password would be taken for the host, and shown as such.
        is_whole = "@" not in f"{url.host}{url.database}"
        if url.get_backend_name() in ("postgres", "postgresql") and is_whole:
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    except (ArgumentError, ValueError):
        pass
    raise SettingsError(
        "EMPATHY_DATABASE_URL is not an address such as postgresql://user:password@host/name "
        "or sqlite:///empathy.db. Write an @ in a password as %40."
    )


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def engine_for(url: URL) -> Engine:
    """Parameters are hidden because they are people's words, and errors can reach a log."""
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, hide_parameters=True, pool_timeout=LOCK_WAIT_SECONDS)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    return create_engine(
        url,
        hide_parameters=True,
        pool_timeout=LOCK_WAIT_SECONDS,
        # A connection that died when the server restarted is replaced, and not used.
        pool_pre_ping=True,
        connect_args={"connect_timeout": LOCK_WAIT_SECONDS, "client_encoding": "utf8"},
    )


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so we begin them ourselves.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    # Some builds default to less, and could lose the last turns in a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    # Switching a new file to WAL ignores the busy timeout when two processes start together.
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return
