import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from engine.errors import InputError, StaleTurnError, StoreError
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.tables import metadata
from tests.fakes import TaggedJudge, play, tagged


@pytest.fixture
def sql(practice, tmp_path):
    with closing(sqlite3.connect(tmp_path / "home" / "empathy.db", isolation_level=None)) as link:
        yield link.execute


def test_the_migrations_build_the_declared_schema_in_wal_mode(sql):
    with Database(load_settings()).reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert sql("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_restart_changes_nothing(make_practice, james):
    script = tagged("reflection", "advice", "apology", "validation")
    unbroken = make_practice()
    expected = unbroken.play_through(unbroken.start(james, seed=7), script)
    session = unbroken.start(james, seed=7)
    for message in script:
        session = make_practice().play_through(session, [message])
    assert [(t.reply, t.standing) for t in session.turns] == [
        (t.reply, t.standing) for t in expected.turns
    ]


def test_a_double_send_plays_once(practice, james):
    session = play(practice, james, "goodbye")
    assert practice.send(session.id, 1, *tagged("goodbye")) == session


@pytest.mark.parametrize(("number", "reason"), [(1, "another tab"), (2, "has ended")])
def test_a_stale_tab_is_refused(practice, james, number, reason):
    session = play(practice, james, "goodbye")
    with pytest.raises(StaleTurnError, match=reason):
        practice.send(session.id, number, *tagged("advice"))
    assert practice.store.get(session.id) == session


def test_of_two_racing_messages_exactly_one_is_played(make_practice, james):
    both_have_read = Barrier(2)

    class SlowJudge(TaggedJudge):
        def assess(self, context, text, **options):
            if text.startswith(("advice", "reflection")):
                both_have_read.wait(30)
            return super().assess(context, text, **options)

    tabs = [make_practice(SlowJudge()) for _ in range(2)]
    session = tabs[0].start(james)
    with ThreadPoolExecutor() as pool:
        sends = [
            pool.submit(tab.send, session.id, 1, message)
            for tab, message in zip(tabs, tagged("advice", "reflection"), strict=True)
        ]
    assert sorted(isinstance(send.exception(), StaleTurnError) for send in sends) == [False, True]
    assert len(tabs[0].store.get(session.id).turns) == 1


def test_a_turn_that_cannot_be_written_leaves_no_ending_behind(practice, james, sql):
    session = play(practice, james, "reflection")
    sql("CREATE TRIGGER full BEFORE INSERT ON turns BEGIN SELECT RAISE(FAIL, 'disk full'); END")
    with pytest.raises(StoreError, match="disk full"):
        practice.send(session.id, 2, *tagged("goodbye"))
    assert practice.store.get(session.id) == session


def test_a_session_keeps_the_scenario_that_it_was_played_with(make_practice, james):
    session = play(make_practice(), james.model_copy(update={"title": "Edited"}), "reflection")
    assert make_practice().store.get(session.id).scenario.title == "Edited"


def test_leaving_does_not_rewrite_an_ending(practice, james):
    session = play(practice, james, "goodbye")
    practice.store.leave(session.id)
    assert practice.store.get(session.id) == session


def test_a_newer_database_is_refused(make_practice, sql):
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer version"):
        make_practice()


def test_a_damaged_database_is_named_and_left_alone(make_practice, tmp_path):
    (tmp_path / "bad.db").write_text("not a database, but somebody's notes" * 50)
    with pytest.raises(StoreError, match=r"bad\.db"):
        make_practice(EMPATHY_DATABASE_URL=f"sqlite:///{tmp_path / 'bad.db'}")
    assert (tmp_path / "bad.db").read_text().startswith("not a database")


def test_an_unknown_session(practice):
    with pytest.raises(InputError, match="no such session"):
        practice.store.get("' OR 1=1 --")
