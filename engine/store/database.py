"""Opens the database, and hands out transactions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, exc

from engine.errors import SettingsError, StoreError, UnreadableStoreError
from engine.settings import Settings
from engine.store import archive, faults, versions
from engine.store.engines import LOCK_WAIT_SECONDS, database_url, engine_for

_IDS_PER_QUERY = 500
_WRITERS_LOCK = 0x454D5041
_BEGIN_READING = {
    "sqlite": "BEGIN",
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
}
# Writers queue, whichever process they are in, so what a transaction has checked stays true.
# A write takes milliseconds. In SQLite, upgrading a read lock later would fail instead.
_BEGIN_WRITING = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s'; "
    f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})",
}


class Database:
    def __init__(self, settings: Settings, *, upgrading: bool = True) -> None:
        """An older database is backed up, and then upgraded."""
        self.url = database_url(settings)
        if not settings.database_url:
            _make(settings.home)
        self._engine = engine_for(self.url)
        try:
            # Read first, so that a database which cannot be written to can still be opened.
            if self.version() != versions.latest() and upgrading:
                self._upgrade(settings)
        except StoreError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction(_BEGIN_READING) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._transaction(_BEGIN_WRITING) as connection:
            yield connection

    def version(self) -> str | None:
        """Of the schema, or None when there are no tables yet."""
        with self.reading() as connection:
            return self._known_version(connection)

    def scrub(self) -> None:
        """Empties SQLite's log, which would keep deleted words on the disk for a while."""
        if self._engine.dialect.name == "sqlite":
            with self._plain_errors(), self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: dict[str, str]) -> Iterator[Connection]:
        with self._plain_errors(), self._engine.begin() as connection:
            connection.exec_driver_sql(begin[connection.dialect.name])
            yield connection

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except exc.DBAPIError as error:
            raise faults.explained(error.orig, self.url) from None
        except exc.TimeoutError:
            raise faults.busy(self.url) from None

    def _known_version(self, connection: Connection) -> str | None:
        found = versions.version_of(connection)
        if found not in (None, *versions.known()):
            raise UnreadableStoreError(
                f"{faults.named(self.url)} was written by a newer version of the app: its schema "
                f"is {found}, and this version knows up to {versions.latest()}. It has been left "
                "as it is. Upgrade the app, or restore the before-upgrade backup in EMPATHY_HOME."
            )
        return found

    def _upgrade(self, settings: Settings) -> None:
        with self.writing() as connection:
            # Another process may have upgraded it while this one waited for the lock.
            found = self._known_version(connection)
            if found not in (None, versions.latest()):
                path = archive.dated(settings.home, f"before-upgrade-from-{found}", ".zip")
                try:
                    archive.write(connection, settings.guidance_folder, path)
                except StoreError as error:
                    raise StoreError(
                        f"The database was not upgraded, as its backup failed. {error}"
                    ) from None
            versions.migrate(connection, versions.latest())


def in_batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    """Each few enough for one query."""
    return (ids[start : start + _IDS_PER_QUERY] for start in range(0, len(ids), _IDS_PER_QUERY))


def _make(home: Path) -> None:
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(f"EMPATHY_HOME, {home}, is not usable: {error.strerror}.") from None
