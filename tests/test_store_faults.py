"""Each fault is a real one, as the driver reports it, and is followed by the way on."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from engine.cli.main import main
from engine.errors import StoreError
from engine.record_book import RecordBook
from engine.settings import load_settings
from engine.store import database, engines
from tests.fakes import play, tagged
from tests.needs import free_port

LONG = "reflection: " + "his truck " * 190


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(engines, "LOCK_WAIT_SECONDS", 1)
    begin = database._BEGIN_WRITING["postgresql"].replace("'10s'", "'1s'")
    monkeypatch.setitem(database._BEGIN_WRITING, "postgresql", begin)


def test_a_full_disk_keeps_what_was_played_readable(practice, james):
    def no_more_pages(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {room}")

    session, room = play(practice, james, "presence"), 1
    event.listen(practice.store.database._engine, "checkout", no_more_pages)
    with pytest.raises(StoreError, match="disk is full"):
        practice.play_through(session, tagged(LONG))
    assert RecordBook(practice.store).evaluation(session.id).session == session
    room = 2**30
    assert len(practice.play_through(session, tagged(LONG)).turns) == 2


def test_a_locked_database_opens_reads_and_then_takes_the_turn(
    either_database, impatient, make_practice, james
):
    other = make_practice()
    session = play(other, james, "presence")
    with other.store.database.writing():
        practice = make_practice()
        assert [outline.id for outline in practice.store.outlines()] == [session.id]
        with pytest.raises(StoreError, match="locked by another program"):
            practice.play_through(session, tagged("reflection"))
    assert len(practice.play_through(session, tagged("reflection")).turns) == 2


def test_postgresql_restarting(postgresql, make_practice, james):
    practice = make_practice(EMPATHY_DATABASE_URL=postgresql.new_database())
    session = play(practice, james, "presence")
    with postgresql.stopped(), pytest.raises(StoreError, match="restarting, try again"):
        practice.play_through(session, tagged("reflection"))
    session = practice.play_through(session, tagged("reflection"))
    with postgresql.stopped():
        pass
    assert len(practice.play_through(session, tagged("validation")).turns) == 3


def test_postgresql_stopping_in_the_middle_of_a_write(postgresql, make_practice, james):
    practice = make_practice(EMPATHY_DATABASE_URL=postgresql.new_database())
    session = play(practice, james, "presence")

    def write_through_a_crash():
        with practice.store.database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM turns")
            with postgresql.stopped():
                pass

    with pytest.raises(StoreError, match="restarting"):
        write_through_a_crash()
    assert practice.store.whole(session).traces[0].voice == "scripted"


@pytest.mark.parametrize("damage", ["header", "middle", "cut short"])
def test_a_damaged_file_is_named_and_a_backup_replaces_it(practice, james, empathy, capsys, damage):
    play(practice, james, "presence", "goodbye")
    practice.store.database.close()
    exported, file = empathy("export"), load_settings().home / "empathy.db"
    empathy("backup", "good.zip")
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    content, half = file.read_bytes(), file.stat().st_size // 2
    broken = {
        "header": b"x" * 100 + content[100:],
        "middle": content[:half] + b"\xff" * 20_000 + content[half + 20_000 :],
        "cut short": content[:half],
    }[damage]
    file.write_bytes(broken)
    assert "empathy restore" in empathy("export", status=1)
    assert main(["doctor"]) == 1
    assert "is damaged" in capsys.readouterr().out
    empathy("restore", "good.zip", "--replace")
    assert empathy("export") == exported
    [aside] = file.parent.glob("empathy-unreadable-*.db")
    assert aside.read_bytes() == broken


def test_one_damaged_session_takes_no_other_with_it(either_database, make_practice, james, capsys):
    bad, good = (play(make_practice(), james, "presence", "goodbye") for _ in range(2))
    book = RecordBook(make_practice().store)
    with book.store.database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE turns SET turn = '{{' WHERE session_id = '{bad.id}'")  # noqa: S608
    assert [outline.id for outline in book.listed()] == [good.id]
    assert book.evaluation(good.id).session == good
    with pytest.raises(StoreError, match=f"{bad.id} is damaged"):
        book.evaluation(bad.id)
    assert main(["doctor"]) == 1
    assert bad.id in capsys.readouterr().out


@pytest.mark.parametrize("password", ["hunter2secret", "hunter@2secret", "hunter/2secret"])
def test_no_message_holds_the_password(empathy, monkeypatch, password):
    url = f"postgresql://ada:{password}@127.0.0.1:{free_port()}/empathy"
    monkeypatch.setenv("EMPATHY_DATABASE_URL", url)
    said = empathy("export", status=1)
    assert "EMPATHY_DATABASE_URL" in said
    assert "2secret" not in said
