import json
from datetime import date, timedelta

import pytest

from engine.cli.main import main
from engine.conversation.skills import Quality, Skill
from engine.record_book import HIDDEN, RecordBook, Selection, ledger_of
from engine.samples import add_sample_cohort
from engine.scoring.outline import outline_of
from engine.scoring.rules import Factor
from engine.store import outlines
from tests.chat_server import Answer, turn_result
from tests.fakes import play, tagged

GOOD = ("presence", "reflection", "validation", "goodbye")

pytestmark = pytest.mark.usefixtures("either_database")


@pytest.fixture
def book(practice):
    return RecordBook(practice.store)


def test_a_call_keeps_its_drafts_and_is_closed_by_the_send(practice, james):
    session = practice.start(james)
    for step in (-1, None, 2):
        practice.store.draft_call(session, step)
    played = practice.play_through(session, tagged("presence"))
    practice.store.draft_call(session, 0)
    assert practice.store.get(session.id) == played
    for step in (1, None):
        practice.store.draft_call(played, step)
    played = practice.play_through(played, tagged("advice", salt=1))
    assert [turn.calls for turn in played.turns] == [(-1, 2), ()]


def test_nothing_untold_shows_until_the_session_ends(make_practice, chat_server, james):
    practice = make_practice(OPENAI_BASE_URL=chat_server.url, EMPATHY_JUDGE="model")
    book = RecordBook(practice.store)
    chat_server.answers = [turn_result(empathy_quality="neutral")]
    session = play(practice, james, "small_talk")
    secrets = [text for item in james.memories for text in (item.fact, item.say)]
    secrets.append(james.persona)
    _, trace = book.trace(session, 1)
    assert HIDDEN in trace.prompt
    assert not any(secret in trace.prompt for secret in secrets)
    practice.store.leave(session.id)
    _, trace = book.trace(practice.store.get(session.id), 1)
    assert any(secret in trace.prompt for secret in secrets)


def test_a_filter_narrows_the_rows_and_changes_no_figure(practice, book, james):
    sessions = [play(practice, james, *GOOD, trainee=name) for name in "AABAA"]
    everyone = book.evaluations(Selection())
    assert book.evaluations(Selection(trainee="A")) == everyone[:2] + everyone[3:]
    assert [book.evaluation(session.id) for session in sessions] == everyone
    assert ledger_of(book.listed(), Selection(scenario="other")) == []
    assert ledger_of(book.listed(), Selection(since=sessions[-1].day + timedelta(1))) == []
    assert len(ledger_of(book.listed(), Selection(since=date.min, until=sessions[-1].day))) == 20


def test_adopted_weights_regrade_stored_sessions(make_practice, book, james):
    session = play(make_practice(), james, *GOOD)
    assert book.evaluation(session.id).overall.value == 0.9
    book.adopt_weights({Factor.FORM: 0.8, Factor.EFFORT: 0.1, Factor.CONSISTENCY: 0.1})
    assert book.evaluation(session.id).overall.value == 0.95


def test_a_judge_that_fails_scores_nothing_and_is_run_again_alone(
    make_practice, chat_server, james
):
    practice = make_practice(OPENAI_BASE_URL=chat_server.url, EMPATHY_JUDGE="model")
    rated = Answer(json.dumps({"feedback": "You said it well.", "rating": 8}))
    impossible = Answer(json.dumps({"feedback": "Wow.", "rating": 11}))
    chat_server.answers = [turn_result()] * 4 + [Answer("Well done."), impossible] + [rated] * 5
    session = play(practice, james, *GOOD)

    def judges():
        score = RecordBook(practice.store).evaluation(session.id)
        return [(item.status, item.points) for item in score.items if item.source == "judge"]

    practice.concluding.conclude(session.id)
    assert judges() == [("could not run", 0)] + [("verified", 40)] * 5
    chat_server.answers = [rated]
    practice.concluding.run_bench(session.id)
    assert judges() == [("verified", 40)] * 6


def test_the_sample_is_kept_out_of_real_figures_and_can_be_removed(
    make_practice, judge, james, capsys
):
    practice = make_practice(judge)
    book = RecordBook(practice.store)
    real = play(make_practice(), james, *GOOD, trainee="Sample A")
    alone = book.evaluations(Selection())
    add_sample_cohort(practice)
    assert len(book.evaluations(Selection(sample=True))) == 13
    assert ledger_of(book.listed(), Selection(sample=True), calls=True)
    assert book.evaluations(Selection()) == [book.evaluation(real.id)] == alone
    main(["export"])
    assert [item["session_id"] for item in json.loads(capsys.readouterr().out)] == [real.id]
    practice.store.remove_samples()
    assert [session.id for session in book.listed()] == [real.id]


def test_a_score_read_before_follows_a_change_to_an_earlier_session(practice, book, james):
    earlier = practice.play_through(practice.start(james, "Ada"), tagged(*GOOD[:-1]))
    later = play(practice, james, *GOOD)
    assert len(book.evaluation(later.id).earlier) == 0
    practice.play_through(earlier, tagged("goodbye", salt=1))
    assert len(book.evaluation(later.id).earlier) == 1
    assert book.evaluations(Selection()) == RecordBook(practice.store).evaluations(Selection())


def test_outlines_follow_every_change_without_being_told(make_practice, coach, james):
    practice = make_practice()
    book = RecordBook(practice.store)

    def check():
        expected = list(map(outline_of, book.evaluations(Selection())))
        restarted = RecordBook(make_practice().store)
        assert book.outlines(Selection()) == restarted.outlines(Selection()) == expected
        return expected

    unfinished = play(practice, james, *GOOD[:-1])
    bad = play(practice, james, "advice", "prying", "judging")
    for _ in range(4):
        play(practice, james, *GOOD)
    practice.play_through(practice.rewind(bad.id, 1), tagged("apology", *GOOD, salt=2))
    seen = [check()]
    for change in (
        lambda: practice.play_through(unfinished, tagged("goodbye", salt=1)),
        lambda: coach.reviewing.overrule(bad.id, 1, Quality.HIT, [Skill.PRESENCE], "It was kind."),
        lambda: book.adopt_weights(dict(zip(Factor, (0.8, 0.1, 0.1), strict=True))),
        lambda: practice.roster.rename("Ada", "Bo"),
        lambda: practice.roster.erase("Bo"),
    ):
        change()
        seen.append(check())
        assert seen[-1] != seen[-2]


def test_outlines_are_kept_until_the_code_changes(make_practice, james, monkeypatch):
    play(make_practice(), james, *GOOD)
    make_practice().store.outlines()
    graded = []
    monkeypatch.setattr(outlines, "outline_of", lambda e: graded.append(e) or outline_of(e))
    make_practice().store.outlines()
    assert graded == []
    monkeypatch.setattr(outlines, "_code_digest", lambda: "another version")
    make_practice().store.outlines()
    assert len(graded) == 1


def test_no_outline_holds_the_words_of_a_pause(practice, james):
    play(practice, james, "presence", "distress: my own secret")
    [outline] = practice.store.outlines()
    assert len(outline.own_turns) == 1
    assert "secret" not in repr(outline)
    assert "distress" not in repr(outline)


def test_a_skill_can_be_searched_for_by_the_name_that_pages_show(practice, james):
    play(practice, james, "minimising")
    [outline] = practice.store.outlines()
    assert outline.own_turns[0].labels == "minimising making it smaller miss"
