"""What a database driver's error means to the person at the keyboard, and what to do about it."""

import sqlite3

from sqlalchemy import URL, Connection

from engine.errors import StoreError, UnreadableStoreError

_FULL = "cannot be written to, as its disk is full. Free some space, then try again."
_LOCKED = "is locked by another program. Close that program, or let it finish, and then try again."
_FORBIDDEN = "may not be written to. Check the permissions on it, then try again."
_DISK = (
    "could not be read or written. Check that its disk has room, and that you may write to its "
    "folder, then try again."
)
_DOWN = (
    "is not answering. If its server is restarting, try again in a moment. If not, check "
    "EMPATHY_DATABASE_URL."
)
_REFUSED = "refused to let the app in. Check the user, password and name in EMPATHY_DATABASE_URL."
_DAMAGED = "is damaged, and has been left as it is."
_SQLITE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_IOERR: _DISK,
    sqlite3.SQLITE_CANTOPEN: _DISK,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
# By how the SQLSTATE begins.
_POSTGRESQL = {
    "53100": _FULL,
    "55P03": _LOCKED,
    "25006": _FORBIDDEN,
    "42501": _FORBIDDEN,
    "08": _DOWN,
    "57P": _DOWN,
    "XX00": _DAMAGED,
}
_SIGNS_OF_REFUSAL = ("authentication", "password", "does not exist", "pg_hba")


def explained(error: BaseException | None, url: URL) -> StoreError:
    """The address is named without its user and password."""
    problem = _problem(error)
    if problem == _DAMAGED:
        return _damaged(url)
    return StoreError(f"{named(url)} {problem} Everything that was saved is safe.")


def require_sound(connection: Connection) -> None:
    """Reads all of a SQLite file, as damage shows only in the pages that a query touches."""
    if connection.dialect.name != "sqlite":
        return
    if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise _damaged(connection.engine.url)


def busy(url: URL) -> StoreError:
    return StoreError(f"{named(url)} is too busy to answer. Try again in a moment.")


def named(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return f"The database at {url.database}"
    return f"The database {url.database} on {url.host or 'this computer'}"


def _damaged(url: URL) -> StoreError:
    way_on = "Point EMPATHY_DATABASE_URL at an empty database, and run `empathy restore FILE`."
    if url.get_backend_name() == "sqlite":
        way_on = (
            "Stop the app, and bring a backup back with `empathy restore FILE --replace`, which "
            "keeps this file beside it. With no backup, rename the file to start afresh."
        )
    return UnreadableStoreError(f"{named(url)} {_DAMAGED} {way_on}")


def _problem(error: BaseException | None) -> str:
    said = str(error).partition("\n")[0]
    unknown = f"could not be used ({said}). `empathy doctor` may say why."
    if isinstance(error, sqlite3.Error):
        # The low byte is the kind of failure. Text that cannot be decoded has no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return _DAMAGED if said.startswith("no such ") else _SQLITE.get(code, unknown)
    if state := getattr(error, "sqlstate", None):
        return next((v for k, v in _POSTGRESQL.items() if state.startswith(k)), unknown)
    # A failure to connect has no SQLSTATE, and its words can quote the address.
    return _REFUSED if any(sign in said for sign in _SIGNS_OF_REFUSAL) else _DOWN
