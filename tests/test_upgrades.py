import json
import lzma
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine

from engine.cli.main import main
from engine.errors import StoreError
from engine.services import Services
from engine.settings import load_settings
from engine.store import archive, versions
from engine.store.copying import copy_all
from engine.store.database import Database
from engine.store.engines import sqlite_url
from tests.fakes import tagged

KEPT = Path(__file__).with_name("databases")
OLDER = versions.known()[:-1]


def put_in_place(version):
    """Returns a copy of the kept file. PostgreSQL is given its rows, at the same schema."""
    original, content = (
        Path("original.db"),
        lzma.decompress((KEPT / f"{version}.db.xz").read_bytes()),
    )
    original.write_bytes(content)
    settings = load_settings()
    if not settings.database_url:
        settings.home.mkdir()
        (settings.home / "empathy.db").write_bytes(content)
        return original
    with (
        create_engine(sqlite_url(original), poolclass=NullPool).begin() as source,
        closing(Database(settings, upgrading=False)) as database,
        database.writing() as target,
    ):
        versions.migrate(target, version)
        copy_all(source, target)
    return original


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY 1, 2")]  # noqa: S608
            for (name,) in names
            if name not in ("alembic_version", "outlines")
        }


def rows_in_backup(path):
    with zipfile.ZipFile(path) as backup:
        return rows(backup.extract("empathy.db", "unpacked"))


def holds(new, old):
    """A migration may add a column, or a field to stored JSON, and may change nothing."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    return new == old or (str(old).startswith("{") and holds(json.loads(new), json.loads(old)))


def version_now():
    with closing(Database(load_settings(), upgrading=False)) as database:
        return database.version()


@pytest.mark.parametrize("version", versions.known())
def test_a_database_of_each_version_opens_whole(either_database, version, make_practice, empathy):
    before = rows(put_in_place(version))
    practice = make_practice()
    assert [
        {
            "id": session.id,
            "trainee": session.trainee,
            "end_reason": session.end_reason,
            "turns": [
                [turn.text, turn.reply, turn.assessment.quality, turn.standing.trust]
                for turn in session.turns
            ],
        }
        for session in practice.store.all()
    ] == json.loads((KEPT / f"{version}.json").read_text("utf-8"))
    assert [t.number for t in practice.store.all()[0].turns if t.standing.stung] == [2]
    assert practice.store.census() == (len(before["sessions"]), [])

    empathy("backup", "after.zip")
    after = rows_in_backup("after.zip")
    for table, old_rows in before.items():
        assert old_rows, f"The kept database has nothing in {table}."
        for old, new in zip(old_rows, after[table], strict=True):
            assert holds(new, old)
    backups = [rows_in_backup(path) for path in load_settings().home.glob("before-upgrade-*.zip")]
    assert backups == [before] * (version in OLDER)

    assert json.loads(empathy("export"))[0]["score"]["technique"] > 0
    unfinished = practice.store.all()[1]
    assert len(practice.play_through(unfinished, tagged("reflection")).turns) == 2


@pytest.mark.parametrize("version", versions.known())
def test_all_else_that_it_stored_is_read(version):
    before = rows(put_in_place(version))
    services = Services.open(load_settings())
    with closing(services.book.store.database):
        own = [
            item
            for item in services.practice.library.all()
            if services.practice.library.can_edit(item.id)
        ]
        assert len(own) == len(before.get("authored_scenarios", ()))
        assert len(services.drills.of_trainee("Zo\u00eb")) == len(before.get("drills", ()))
        assert len(services.roster.assignments()) == len(before.get("assignments", ()))
        assert services.book.weights()["form"] == (0.5 if "weight_choices" in before else 0.4)


def test_the_backup_of_an_upgrade_restores(empathy, monkeypatch):
    put_in_place(OLDER[0])
    exported = empathy("export")
    [backup] = load_settings().home.glob("*.zip")
    monkeypatch.setenv("EMPATHY_HOME", "elsewhere")
    empathy("restore", str(backup))
    assert empathy("export") == exported


def test_with_no_backup_there_is_no_upgrade(either_database, make_practice, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    put_in_place(OLDER[-1])
    monkeypatch.setattr(archive.os, "fsync", full)
    with pytest.raises(StoreError, match=r"not upgraded.*No space"):
        make_practice()
    assert version_now() == OLDER[-1]
    assert not any(load_settings().home.glob("*.zip"))


def test_an_upgrade_that_stops_half_way_changes_nothing(either_database, make_practice):
    put_in_place(OLDER[0])
    with closing(Database(load_settings(), upgrading=False)) as database:
        with database.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE drills (in_the_way INTEGER)")
        with pytest.raises(StoreError):
            make_practice()
        with database.writing() as connection:
            connection.exec_driver_sql("DROP TABLE drills")
    assert version_now() == OLDER[0]
    assert len(make_practice().store.all()) == 3


def test_a_newer_database_is_refused_until_a_backup_is_restored(empathy):
    put_in_place(OLDER[-1])
    exported, home = empathy("export"), load_settings().home
    [backup] = home.glob("*.zip")
    with closing(sqlite3.connect(home / "empathy.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer version" in empathy("export", status=1)
    assert "empathy-unreadable" in empathy("restore", str(backup), "--replace")
    assert empathy("export") == exported


def test_the_doctor_upgrades_nothing(capsys):
    put_in_place(OLDER[0])
    assert main(["doctor"]) == 0
    assert "will be backed up and upgraded" in capsys.readouterr().out
    assert version_now() == OLDER[0]
