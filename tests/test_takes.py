from dataclasses import replace

import pytest

from engine.conversation.endings import EndReason
from engine.conversation.message import Message
from engine.conversation.records import Take
from engine.errors import InputError
from engine.record_book import RecordBook, Selection, ledger_of
from engine.scenarios import APPROACHES, builtin
from engine.scoring.karma import net_karma
from engine.scoring.summaries import Period, summaries
from tests.fakes import play, tagged

GOOD = ("presence", "reflection", "open_question", "validation")


def without_timings(session):
    return [replace(turn, engine_ms=0, judge_ms=0) for turn in session.turns]


@pytest.mark.parametrize("approach", APPROACHES)
@pytest.mark.parametrize("scenario_id", builtin.ids())
def test_the_same_seed_and_words_reproduce_the_first_take(
    make_practice, judge, scenario_id, approach
):
    practice, scenario = make_practice(judge), builtin.load(scenario_id)
    _, script = builtin.demo(scenario, approach)
    first = practice.play_through(practice.start(scenario, "Ada"), script)
    for keep in range(len(first.turns)):
        again = practice.play_through(practice.rewind(first.id, keep), script[keep:])
        assert again.id != first.id
        assert without_timings(again) == without_timings(first), f"seed {first.seed}"
        assert again.end_reason == first.end_reason
        memories = [practice.store.memory(take, len(take.turns)) for take in (first, again)]
        assert memories[0] == memories[1]


def test_a_take_starts_from_the_exact_state_and_leaves_the_first_alone(practice, james):
    first = play(practice, james, "presence", "reflection", "minimising")
    take = practice.rewind(first.id, 2)
    assert take.take == Take(first.id, first.id, 2)
    assert take.turns == first.turns[:2]
    assert practice.store.memory(take, 2) == practice.store.memory(first, 2)
    assert practice.store.trace(take.id, 2) == practice.store.trace(first.id, 2)
    take = practice.play_through(take, tagged("validation", salt=1))
    assert take.standing.trust > first.standing.trust
    assert practice.store.get(first.id) == first
    third = practice.rewind(take.id, 3)
    assert third.take == Take(take.id, first.id, 3)
    assert [s.id for s in practice.store.takes(first)] == [first.id, take.id, third.id]


def test_rewinding_twice_to_one_place_makes_one_take_until_it_is_played(practice, james):
    first = play(practice, james, "presence", "minimising")
    take = practice.rewind(first.id, 1)
    assert practice.rewind(first.id, 1).id == take.id
    assert practice.rewind(first.id, 1, seed=99).id != take.id
    practice.play_through(take, tagged("reflection", salt=1))
    assert practice.rewind(first.id, 1).id != take.id


def test_no_take_goes_on_from_the_turn_that_ended_it(practice, james):
    first = play(practice, james, "presence", "goodbye")
    assert first.end_reason is EndReason.GOODBYE
    for keep in (-1, 2, 3):
        with pytest.raises(InputError, match="from 0 to 1 turns"):
            practice.rewind(first.id, keep)


def test_a_take_does_not_start_in_a_pause(practice, james):
    first = play(practice, james, "presence", "distress")
    take = practice.rewind(first.id, 2)
    assert (take.take.kept, take.is_paused) == (1, False)


def test_rewinding_earns_nothing_and_shared_turns_count_once(make_practice, james):
    def figures(practice):
        book = RecordBook(practice.store)
        scores = book.evaluations(Selection())
        return (
            [
                (entry.turn.text, entry.karma, entry.experience)
                for entry in ledger_of(book.listed(), Selection())
            ],
            sum(net_karma(score.session) for score in scores),
            sum(score.xp for score in scores),
            scores[-1].overall,
            len(summaries(book.listed(), Period.DAY)),
        )

    found = []
    for home, rewinds in (("plain", 0), ("rewound", 3)):
        practice = make_practice(EMPATHY_HOME=home)
        first = play(practice, james, *GOOD, "minimising", "goodbye")
        for salt in range(1, rewinds + 1):
            script = tagged("affirmation", "goodbye", salt=salt)
            assert practice.play_through(practice.rewind(first.id, 4), script).is_over
        play(practice, james, *GOOD, "goodbye")
        found.append(figures(practice))
    assert found[0] == found[1]
    assert found[0][2] > 0


def test_a_take_is_graded_against_the_history_of_its_first(practice, james):
    script = (*GOOD, "goodbye")
    play(practice, james, "advice", *script)
    first = play(practice, james, *script)
    again = practice.play_through(practice.rewind(first.id, 0), tagged(*script))
    one, two = map(RecordBook(practice.store).evaluation, (first.id, again.id))
    assert (two.grade, two.points, two.overall) == (one.grade, one.points, one.overall)
    assert two.xp == 0 < one.xp


def test_an_assessment_is_sealed_until_it_ends(practice, james):
    book = RecordBook(practice.store)
    session = practice.begin(practice.plan(james, "Ada", assessment=True))
    session = practice.play_through(session, tagged("presence", "minimising"))
    for peek in (
        lambda: practice.hint(session.id),
        lambda: practice.rewind(session.id, 1),
        lambda: book.evaluation(session.id),
        lambda: book.trace(session, 1),
    ):
        with pytest.raises(InputError, match="assessment"):
            peek()
    assert (
        book.listed()
        == ledger_of(book.listed(), Selection())
        == book.evaluations(Selection())
        == []
    )
    practice.send(session.id, 3, Message("goodbye: see you"))
    assert len(ledger_of(book.listed(), Selection())) == 3
    assert not practice.rewind(session.id, 1).assessment
