"""A backup's file: a zip of the guidance folder, and of a SQLite copy of either kind of database.

The copy keeps the schema that it had, so the usual migrations bring an old one up to date.
"""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from engine.errors import InputError, StoreError
from engine.store import versions
from engine.store.copying import copy_all
from engine.store.engines import DATABASE_FILE, sqlite_url

GUIDANCE = "guidance"


def write(source: Connection, guidance: Path, path: Path) -> int:
    """Returns how many sessions."""
    # Beside the file, so that it appears whole or not at all.
    with scratch_folder(path.parent) as folder:
        count = _copy_to_sqlite(source, folder / DATABASE_FILE)
        packed = folder / "backup.zip"
        with packed.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as into:
                into.write(folder / DATABASE_FILE, DATABASE_FILE)
                for note in filter(Path.is_file, sorted(guidance.glob("*"))):
                    into.write(note, f"{GUIDANCE}/{note.name}")
            file.flush()
            os.fsync(file.fileno())
        # It holds everything, messages that paused a scene included.
        packed.chmod(0o600)
        packed.rename(path)
    return count


def unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            guidance = [n for n in archive.namelist() if PurePosixPath(n).parent.name == GUIDANCE]
            archive.extractall(folder, [DATABASE_FILE, *guidance])
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError):
        raise InputError(f"{path} is damaged, or is not a backup of this app.") from None
    # SQLite would take an empty file for a new database, and everything would be replaced by that.
    if not (folder / DATABASE_FILE).stat().st_size:
        raise InputError(f"{path} holds an empty database.")
    (folder / GUIDANCE).mkdir(exist_ok=True)


def dated(folder: Path, name: str, suffix: str) -> Path:
    return folder / f"{name}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{suffix}"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    try:
        parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".empathy-", dir=parent) as folder:
            yield Path(folder)
    except OSError as error:
        raise StoreError(f"Could not use {error.filename or parent}: {error.strerror}.") from None


def _copy_to_sqlite(source: Connection, path: Path) -> int:
    try:
        with create_engine(sqlite_url(path), poolclass=NullPool).begin() as copy:
            versions.migrate(copy, versions.version_of(source) or versions.latest())
            return copy_all(source, copy)
    except DBAPIError as error:
        # The caller would put either database's failure down to the source.
        if getattr(error.orig, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise StoreError(f"There is no room for a backup in {path.parent.parent}.") from None
        raise
