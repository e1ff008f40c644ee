import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from engine.scenarios import editing
from engine.scoring.rules import DEFAULT_WEIGHTS
from engine.settings import load_settings
from engine.store import adaptations, weights
from engine.store.database import Database
from engine.store.tables import metadata
from tests.fakes import add_drill, play


@pytest.fixture
def lived_in(practice, seen_by, coach, james):
    session = play(practice, james, "presence: caf\u00e9 \U0001f68f", "distress", "advice")
    coach.reviewing.comment(session.id, 1, "Good.")
    coach.roster.assign(james, assessment=True)
    coach.book.adopt_weights(DEFAULT_WEIGHTS)
    add_drill(seen_by("Ada"), "Ada")
    seen_by("Ada").roster.ask_for_check_in()
    practice.library.add(editing.starter(), "The starter")
    practice.guidance.add("notes.md", b"Leave a silence after anything heavy, and do not fill it.")
    adaptations.adopt(practice.store.database, "base", [(session.id, 1, b"\x00\xff")])
    before = everything()
    assert all(before.values())
    return before


def everything():
    settings = load_settings()
    with closing(Database(settings)) as database, database.reading() as connection:
        return {
            name: set(connection.execute(select(*(c for c in table.c if c.name != "revision"))))
            for name, table in metadata.tables.items()
            if name != "outlines"
        } | {"guidance": {f.name: f.read_bytes() for f in settings.guidance_folder.glob("*")}}


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_backup_of_either_restores_whole_into_either(
    either_database, lived_in, target, postgresql, empathy, monkeypatch
):
    empathy("backup", "all.zip")
    monkeypatch.setenv("EMPATHY_HOME", "elsewhere")
    monkeypatch.setenv("EMPATHY_DATABASE_URL", postgresql.new_database() * (target != "sqlite"))
    assert empathy("restore", "all.zip") == "Sessions restored: 1.\n"
    assert everything() == lived_in


def test_a_restore_keeps_what_it_replaces(either_database, lived_in, practice, james, empathy):
    empathy("backup", "all.zip")
    assert "never overwrites" in empathy("backup", "all.zip", status=1)
    play(practice, james, "reflection")
    later = everything()
    assert "--replace" in empathy("restore", "all.zip", status=1)
    empathy("restore", "all.zip", "--replace")
    assert everything() == lived_in
    (kept,) = practice.settings.home.glob("before-restore-*.zip")
    empathy("restore", str(kept), "--replace")
    assert everything() == later


def test_a_bad_backup_changes_nothing(lived_in, empathy):
    empathy("backup", "all.zip")
    whole = Path("all.zip").read_bytes()
    Path("cut.zip").write_bytes(whole[: len(whole) // 2])
    for name, content in (("notes.zip", "not a database" * 99), ("empty.zip", "")):
        with zipfile.ZipFile(name, "w") as archive:
            archive.writestr("empathy.db", content)
    for name in ("cut.zip", "notes.zip", "empty.zip", "absent.zip"):
        empathy("restore", name, "--replace", status=1)
    assert everything() == lived_in


def test_the_move_to_postgresql_keeps_everything(lived_in, postgresql, empathy, monkeypatch):
    assert "EMPATHY_DATABASE_URL" in empathy("move", status=1)
    exported = empathy("export")
    monkeypatch.setenv("EMPATHY_DATABASE_URL", postgresql.new_database())
    empathy("move")
    assert (everything(), empathy("export")) == (lived_in, exported)
    assert "not empty" in empathy("move", status=1)
    with closing(Database(load_settings())) as database:
        # A numbered row can still be added after those that were copied.
        weights.adopt_weights(database, DEFAULT_WEIGHTS)
    monkeypatch.delenv("EMPATHY_DATABASE_URL")
    assert everything() == lived_in


def test_a_database_that_refuses_does_not_show_the_password(postgresql, empathy, monkeypatch):
    url = (
        postgresql.new_database()
        .replace("test@", "nobody:hunter2@")
        .replace("postgresql", "postgres")
    )
    monkeypatch.setenv("EMPATHY_DATABASE_URL", url)
    problem = empathy("export", status=1)
    assert "refused to let the app in" in problem
    assert "hunter2" not in problem
