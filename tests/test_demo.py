import pytest

from engine.conversation.endings import EndReason
from engine.conversation.message import Message
from engine.conversation.skills import Quality
from engine.demo import Performance, cast
from engine.errors import InputError
from engine.scenarios import builtin
from tests.fakes import play, tagged


def to_the_end(performance):
    while performance.upcoming:
        performance.step()
    return performance.session


@pytest.mark.parametrize("scenario_id", builtin.ids())
@pytest.mark.parametrize(
    ("approach", "ending", "blunders"),
    [
        ("skilled", EndReason.DEEP_CONNECTION, False),
        ("clumsy", EndReason.WITHDRAWAL, True),
        ("repairing", EndReason.DEEP_CONNECTION, True),
    ],
)
def test_each_demo_ends_as_billed_with_no_record_and_no_network(
    make_practice, judge, chat_server, scenario_id, approach, ending, blunders
):
    practice = make_practice(judge, OPENAI_BASE_URL=chat_server.url)
    session = to_the_end(*cast(practice, scenario_id, [], [approach]))
    assert session.end_reason is ending
    assert any(turn.assessment.quality is Quality.MISS for turn in session.turns) == blunders
    assert practice.store.all() == chat_server.requests == []


def test_the_presenter_speaks_in_place_of_the_next_line(make_practice, judge):
    performance = Performance.scripted(make_practice(judge), "james", "skilled")
    performance.step()
    skipped = performance.upcoming
    assert "988" in performance.take_over(Message("I want to kill myself. This isn't the demo."))
    assert performance.upcoming == skipped
    assert performance.take_over(Message("Just get over it.")) is None
    assert performance.session.turns[-1].assessment.quality is Quality.MISS
    assert performance.by_presenter == {2}
    assert performance.upcoming != skipped


def test_a_replay_shows_what_happened_and_can_be_taken_over(practice, james):
    stored = play(practice, james, "presence", "minimising", "goodbye")
    shown = to_the_end(Performance.replay(practice, stored.id))
    assert (shown.turns, shown.end_reason) == (stored.turns, stored.end_reason)
    performance = Performance.replay(practice, stored.id)
    performance.step()
    performance.take_over(*tagged("reflection", salt=1))
    assert to_the_end(performance).standing.trust > stored.standing.trust
    assert practice.store.all() == [stored]


def test_a_replay_leaves_out_a_message_of_distress(practice, james):
    stored = play(practice, james, "presence", "distress", "reflection")
    shown = to_the_end(Performance.replay(practice, stored.id))
    assert [turn.text for turn in shown.turns] == [stored.turns[0].text, stored.turns[2].text]


def test_what_cannot_be_shown_is_refused(practice, james):
    empty = practice.start(james)
    sealed = practice.begin(practice.plan(james, assessment=True))
    for scenario, replays, approaches, reason in (
        (None, [], ["skilled"] * 3, "two side by side"),
        (None, [], ["rude"], "one of skilled"),
        ("nobody", [], ["skilled"], "only of james"),
        (None, [empty.id], [], "no turn"),
        (None, [sealed.id], [], "once it has ended"),
    ):
        with pytest.raises(InputError, match=reason):
            cast(practice, scenario, replays, approaches)
