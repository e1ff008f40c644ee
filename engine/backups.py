"""The service for backups, and for the move from SQLite."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from sqlalchemy import update

from engine.errors import InputError, UnreadableStoreError
from engine.settings import Settings
from engine.store import archive, tables
from engine.store.copying import copy_all, is_empty
from engine.store.database import Database
from engine.store.engines import DATABASE_FILE, database_url, sqlite_url
from engine.store.faults import require_sound
from engine.store.session_rows import first_revision
from engine.store.sessions import SessionStore


def back_up(settings: Settings, path: Path) -> int:
    """Safe while the app is running. Returns how many sessions."""
    if path.exists():
        raise InputError(f"{path} is there already, and a backup never overwrites. Name another.")
    with closing(Database(settings)) as source, source.reading() as connection:
        return archive.write(connection, settings.guidance_folder, path)


def restore(settings: Settings, path: Path, *, replacing: bool) -> tuple[int, list[Path]]:
    """Returns how many sessions, and where what was replaced has been kept."""
    with archive.scratch_folder(settings.home) as folder:
        archive.unpack(path, folder)
        with closing(_opened_backup(path, folder)) as source:
            kept = _make_way(settings, replacing=replacing)
            with closing(Database(settings)) as target:
                count = _copy(source, target, replacing=replacing)
        for old in filter(Path.is_file, settings.guidance_folder.glob("*")):
            old.unlink()
        shutil.copytree(folder / archive.GUIDANCE, settings.guidance_folder, dirs_exist_ok=True)
    return count, kept


def move(settings: Settings, old: Path | None) -> int:
    """Copies a SQLite file into the database in the settings, and leaves the file in place."""
    old = old or settings.home / DATABASE_FILE
    if not settings.database_url:
        raise InputError("Set EMPATHY_DATABASE_URL to the new database first.")
    if not old.is_file():
        raise InputError(f"There is no database at {old} to move.")
    with (
        closing(Database(replace(settings, database_url=str(sqlite_url(old))))) as source,
        closing(Database(settings)) as target,
    ):
        return _copy(source, target, replacing=False)


def _opened_backup(path: Path, folder: Path) -> Database:
    try:
        return Database(Settings(home=folder))
    except UnreadableStoreError:
        raise InputError(f"{path} is damaged, or is from a newer version of the app.") from None


def _copy(source: Database, target: Database, *, replacing: bool) -> int:
    with source.reading() as old, target.writing() as new:
        if not (replacing or is_empty(new)):
            raise InputError(f"The database {target.url.database} is not empty.")
        count = copy_all(old, new)
        # A running app must not take a restored session for the one that it holds.
        new.execute(update(tables.sessions).values(revision=first_revision()))
    # Graded now, so that the next page to be opened does not have to.
    SessionStore(target).outlines()
    return count


def _make_way(settings: Settings, *, replacing: bool) -> list[Path]:
    try:
        return _back_up_what_is_here(settings, replacing=replacing)
    except UnreadableStoreError:
        url = database_url(settings)
        if not (replacing and url.get_backend_name() == "sqlite" and url.database):
            raise
        aside = _set_aside(Path(url.database))
        return [aside, *_back_up_what_is_here(settings, replacing=True)]


def _back_up_what_is_here(settings: Settings, *, replacing: bool) -> list[Path]:
    with closing(Database(settings)) as here, here.reading() as connection:
        if replacing:
            require_sound(connection)
        if is_empty(connection) and not any(settings.guidance_folder.glob("*")):
            return []
        if not replacing:
            raise InputError(
                "There is data here already. Add --replace to back it up and then replace it."
            )
        kept = archive.dated(settings.home, "before-restore", ".zip")
        archive.write(connection, settings.guidance_folder, kept)
        return [kept]


def _set_aside(file: Path) -> Path:
    aside = archive.dated(file.parent, f"{file.stem}-unreadable", file.suffix)
    # The log holds the latest writes, and must not be applied to a new file of the same name.
    for ending in ("", "-wal", "-shm"):
        if (part := file.with_name(file.name + ending)).exists():
            part.rename(aside.with_name(aside.name + ending))
    return aside
