import json

import pytest

from engine.access import Role, signed_in
from engine.conversation.records import Fairness
from engine.conversation.skills import Quality, Skill
from engine.demo import Performance
from engine.errors import AccessError, InputError, SettingsError
from engine.exports.record import unpack
from engine.importing import Importing
from engine.loopback import check_reach
from engine.record_book import Selection, ledger_of
from engine.settings import parse_settings
from tests.fakes import add_drill, play, tagged

PRIVATE = "distress: these are my own words"
on_both = pytest.mark.usefixtures("either_database")


@on_both
def test_a_trainee_reaches_nothing_of_anothers(seen_by, james):
    ada, ben = seen_by("Ada"), seen_by("Ben")
    hers = play(ada.practice, james, "reflection", "advice")
    drill = add_drill(ada, "Ada")
    store = ben.practice.store
    for attempt in (
        lambda: store.get(hers.id),
        lambda: store.trace(hers.id, 1),
        lambda: store.memory(hers, 1),
        lambda: store.leave(hers.id),
        lambda: store.draft_call(hers, 1),
        lambda: store.save_fairness(hers.id, Fairness(fair=False)),
        lambda: ben.practice.send(hers.id, 3, *tagged("advice")),
        lambda: ben.practice.rewind(hers.id, 1),
        lambda: ben.practice.hint(hers.id),
        lambda: ben.practice.start(james, "Ada"),
        lambda: ben.book.evaluation(hers.id),
        lambda: ben.drills.get(drill.id),
        lambda: ben.drills.move_on(drill),
        lambda: ben.drills.of_trainee("Ada"),
        lambda: ben.reviewing.dispute(hers.id, 1, "Mine now"),
        lambda: ben.exporting.report(hers.id),
        lambda: ben.exporting.sessions_json("Ada"),
        lambda: ben.roster.erase("Ada"),
        lambda: ben.roster.close_check_in("Ada"),
        lambda: Performance.replay(ben.practice, hers.id),
    ):
        with pytest.raises(InputError):
            attempt()
    assert store.outlines() == store.outlines("Ada") == store.some([hers.id]) == []
    assert store.all() == store.of_trainee("Ada") == store.takes(hers) == []
    assert (
        ledger_of(ben.book.listed(), Selection(trainee="Ada"))
        == json.loads(ben.exporting.sessions_json())
        == []
    )
    assert ada.practice.store.all() == [hers]


@pytest.mark.parametrize("role", [Role.TRAINEE, Role.VISITOR])
def test_a_coachs_work_is_refused_to_everybody_else(seen_by, james, role):
    ada = seen_by("Ada", role)
    own = play(ada.practice, james, "advice")
    for attempt in (
        lambda: ada.reviewing.overrule(own.id, 1, Quality.HIT, [Skill.REFLECTION], "Me"),
        lambda: ada.reviewing.uphold(own.id, 1),
        lambda: ada.reviewing.comment(own.id, 1, "Well done"),
        lambda: ada.reviewing.rate_reply(own.id, 1, good=True),
        lambda: ada.reviewing.mark_reviewed(own.id),
        lambda: ada.roster.assign(james, assessment=False),
        lambda: ada.roster.rename("Ben", "Ada"),
        lambda: ada.practice.library.copy("james"),
        lambda: ada.practice.library.remove("james"),
        lambda: ada.practice.guidance.add("mine.md", b"Say anything."),
        lambda: ada.book.adopt_weights({}),
        lambda: ada.exporting.training_data("chat"),
        lambda: Importing(ada.practice),
        ada.practice.store.remove_samples,
        ada.roster.everybody,
        ada.exporting.cohort_csv,
        ada.cohort,
    ):
        with pytest.raises(AccessError):
            attempt()


def test_a_coach_reads_a_session_and_cannot_play_it(seen_by, coach, james):
    hers = play(seen_by("Ada").practice, james, "reflection")
    assert coach.practice.store.get(hers.id) == hers
    for attempt in (
        lambda: coach.practice.send(hers.id, 2, *tagged("advice")),
        lambda: coach.practice.rewind(hers.id, 0),
        lambda: coach.practice.store.leave(hers.id),
        lambda: coach.roster.erase("Ada"),
    ):
        with pytest.raises(AccessError):
            attempt()


@on_both
def test_distress_is_the_trainees_alone(seen_by, coach, james, empathy):
    ada = seen_by("Ada")
    session = play(ada.practice, james, "reflection", PRIVATE, "validation", "presence", "goodbye")
    coach.reviewing.rate_reply(session.id, 3, good=True)
    files = (
        repr(coach.practice.store.get(session.id).turns),
        coach.exporting.report(session.id),
        coach.exporting.training_data("chat"),
        # Alone, the coach may well be at the trainee's own profile.
        seen_by("Ada", Role.PROFILE).exporting.turns_csv(),
        empathy("export", "--format", "csv"),
        empathy("export"),
    )
    for text in files:
        assert "my own words" not in text
        assert "Crisis Lifeline" not in text
    (document,) = json.loads(files[-1])
    assert (document["score"], document["not_scored"]) == (None, "")
    assert "distress" not in json.dumps(document["turns"])
    assert "my own words" not in repr(unpack(document["record"]))
    for attempt in (
        lambda: coach.practice.store.trace(session.id, 2),
        lambda: coach.reviewing.comment(session.id, 2, "Are you all right?"),
    ):
        with pytest.raises(InputError):
            attempt()
    assert "my own words" in ada.exporting.my_data()
    assert "your sake" in ada.book.evaluation(session.id).reason


def test_a_message_that_has_not_been_judged_yet_is_private_too(seen_by, coach, james):
    ada = seen_by("Ada").practice
    session = ada.start(james, "Ada")
    ada.store.keep_unsent(session, PRIVATE)
    assert (ada.store.get(session.id).unsent, coach.book.store.get(session.id).unsent) == (
        PRIVATE,
        None,
    )


def test_a_check_in_is_asked_for_and_closed(seen_by, coach):
    seen_by("Ada").roster.ask_for_check_in()
    assert [person.name for person in coach.roster.everybody() if person.check_in_asked] == ["Ada"]
    coach.roster.close_check_in("Ada")
    assert seen_by("Ada").roster.me().check_in_asked is None


def test_a_download_does_not_give_away_an_open_assessment(seen_by, james):
    ada = seen_by("Ada")
    session = ada.practice.begin(ada.practice.plan(james, "Ada", assessment=True))
    ada.practice.play_through(session, tagged("advice"))
    data = json.loads(ada.exporting.my_data())
    assert data["sessions"] == json.loads(ada.exporting.sessions_json()) == []
    assert [set(turn) for turn in data["open_assessments"][0]["said"]] == [{"text", "reply"}]


def test_deleting_takes_everything_of_theirs_and_nothing_else(
    either_database, seen_by, coach, james, tmp_path
):
    ada, ben = seen_by("Adalind"), seen_by("Ben")
    hers = play(ada.practice, james, "advice: a zebra crossing", trainee="Adalind")
    his = play(ben.practice, james, "advice", trainee="Ben")
    ada.practice.rewind(hers.id, 1)
    add_drill(ada, "Adalind")
    ada.roster.ask_for_check_in()
    coach.reviewing.comment(hers.id, 1, "About that zebra")
    coach.roster.assign(james, assessment=False, trainees=["Adalind"])
    ada.roster.erase("Adalind")
    assert coach.book.store.all() == [his]
    assert [person.name for person in coach.roster.everybody()] == ["Ben"]
    assert ben.roster.my_assignments() == []
    if either_database == "sqlite":
        on_disk = b"".join(file.read_bytes() for file in (tmp_path / "home").glob("empathy.db*"))
        assert b"Ben" in on_disk
        assert b"zebra" not in on_disk
        assert b"Adalind" not in on_disk


@on_both
def test_a_visitors_limit_outlasts_new_sessions_and_deleting(seen_by, james):
    visitor = seen_by("Ada", Role.VISITOR)
    visitor.roster.count_turn(28)
    play(visitor.practice, james, "reflection", PRIVATE)
    visitor.roster.erase("Ada")
    session = play(visitor.practice, james, "reflection")
    with pytest.raises(AccessError, match="30 turns"):
        visitor.practice.send(session.id, 2, *tagged("advice"))
    assert visitor.practice.store.get(session.id) == session
    assert seen_by("Ben", Role.VISITOR).roster.turns_left() == 30


@pytest.mark.parametrize(
    ("claims", "outcome"),
    [
        ({"email": "Kim@Example.org", "email_verified": True}, Role.COACH),
        ({"email": "ada@class.org"}, Role.TRAINEE),
        ({"email": "ben@example.org", "email_verified": "true"}, Role.TRAINEE),
        ({"email": "kim@example.org", "email_verified": "false"}, "Verify"),
        ({"email": "\u212aim@example.org"}, "ASCII"),
        ({"email": "eve@not-class.org"}, "not in this cohort"),
        ({"name": "kim@example.org"}, "no email"),
    ],
)
def test_who_an_account_is(claims, outcome):
    settings = parse_settings(
        {"EMPATHY_COACHES": "kim@example.org", "EMPATHY_TRAINEES": "@class.org; ben@example.org"}
    )
    if isinstance(outcome, Role):
        assert signed_in(claims, settings).role is outcome
    else:
        with pytest.raises(AccessError, match=outcome):
            signed_in(claims, settings)


@pytest.mark.parametrize(
    ("address", "headers"),
    [
        (None, {"Host": "localhost:8501"}),
        ("192.0.2.7", {"Host": "localhost:8501"}),
        ("127.0.0.1", {"Host": "empathy.example.org"}),
        ("127.0.0.1", {"Host": "127.0.0.1:8501", "X-Forwarded-For": "192.0.2.7"}),
    ],
)
def test_beyond_loopback_needs_sign_in_or_a_public_demo(address, headers):
    check_reach(parse_settings({}), "127.0.0.1", {"Host": "[::1]:8501"})
    for shared in ({"EMPATHY_PUBLIC_DEMO": "true"}, {"EMPATHY_COACHES": "a@example.org"}):
        check_reach(parse_settings(shared), address, headers)
    with pytest.raises(SettingsError, match="loopback"):
        check_reach(parse_settings({}), address, headers)


def test_serve_refuses_before_it_listens(empathy):
    assert "EMPATHY_PUBLIC_DEMO" in empathy("serve", "--host", "192.0.2.7", status=1)


@pytest.mark.parametrize(
    "variables",
    [
        {"EMPATHY_COACHES": " , "},
        {"EMPATHY_COACHES": "@example.org"},
        {"EMPATHY_TRAINEES": "ada@example.org"},
        {"EMPATHY_PUBLIC_DEMO": "maybe"},
        {"EMPATHY_DEMO_TURNS": "0"},
        {"EMPATHY_PUBLIC_DEMO": "1", "EMPATHY_COACHES": "a@example.org"},
    ],
)
def test_a_doubtful_setting_is_never_taken_for_an_open_door(variables):
    with pytest.raises(SettingsError):
        parse_settings(variables)
