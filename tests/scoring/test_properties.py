import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.exports.documents import session_document
from engine.scoring.evaluation import Score, evaluate, evaluate_all
from engine.scoring.karma import VALUES, net_karma
from engine.scoring.ledger import aggregate, call_ledger, turn_ledger
from engine.scoring.summaries import Period, summaries
from engine.scoring.technique import grade_turns, technique
from engine.ui.points_chart import points_chart
from tests.scoring.sessions import HITS, MISSES, build, outlined, relabelled, turn_lists

cohorts = st.lists(
    st.tuples(
        turn_lists, st.sampled_from(["Ada", "Bo"]), st.lists(st.integers(-2, 2), max_size=10)
    ),
    max_size=8,
).map(
    lambda plays: [
        build(*turns, day=3 * day, trainee=trainee, calls=calls)
        for day, (turns, trainee, calls) in enumerate(plays)
    ]
)


@given(cohorts, st.sampled_from([turn_ledger, call_ledger]))
def test_karma_totals_equal_their_rows(sessions, ledger):
    rows = ledger(outlined(sessions))
    total = aggregate(rows)
    assert total.net == sum(VALUES[row.karma] for row in rows if row.karma)
    assert total.net == sum(VALUES[karma] * count for karma, count in total.counts.items())
    assert total.net == sum(net for net, _ in total.by_experience.values()) == (0, *total.trend)[-1]
    assert total.graded == sum(total.counts.values()) == len(rows) - total.ungraded
    assert aggregate(turn_ledger(outlined(sessions))).net == sum(map(net_karma, sessions))


@given(turn_lists)
def test_the_score_page_and_the_document_equal_their_rows(turns):
    score = evaluate(build(*turns))
    assume(isinstance(score, Score))
    document = session_document(score)
    rows = sum(item.points for item in score.items)
    assert document["score"]["points"] == points_chart(score).data[0].y[-1] == rows
    assert document["score"]["net_karma"] == sum(
        VALUES.get(t["verdict"], 0) for t in document["turns"]
    )
    assert abs(score.overall.value - score.technique / 100) <= 0.1005


@given(cohorts, st.sampled_from(Period))
def test_trace_summaries_equal_their_rows(sessions, period):
    scores = [item for item in evaluate_all(sessions).values() if isinstance(item, Score)]
    rows = summaries(outlined(sessions), period)
    assert (
        sum(row.count for row in rows)
        == sum(sum(row.grades.values()) for row in rows)
        == len(scores)
    )
    overall = sum(score.overall.value for score in scores)
    assert sum(row.mean_score * row.count for row in rows) == pytest.approx(overall)


@given(cohorts, st.randoms(use_true_random=False))
def test_the_order_of_reading_changes_nothing(sessions, rng):
    shuffled = rng.sample(sessions, len(sessions))
    assert evaluate_all(shuffled) == evaluate_all(sessions)
    outlines = outlined(sessions)
    assert turn_ledger(rng.sample(outlines, len(outlines))) == turn_ledger(outlines)


@settings(max_examples=300)
@given(turn_lists, turn_lists, st.sampled_from(HITS))
def test_talking_past_a_cue_never_beats_a_well_meant_fumble(before, after, attempt):
    session = build(*before[:4], "reflection", "small_talk", *after[:4])
    at = len(before[:4]) + 1
    talked_past, fumbled = (
        evaluate(session),
        evaluate(relabelled(session, at, f"{attempt}+neutral")),
    )
    assert fumbled.points > talked_past.points
    assert fumbled.technique >= talked_past.technique


@settings(max_examples=500)
@given(turn_lists, turn_lists, st.sampled_from(MISSES), st.sampled_from(HITS), st.booleans())
def test_relabelling_a_miss_as_a_hit_never_lowers_technique_or_karma(before, after, miss, hit, bye):
    farewell = "+goodbye" * bye
    session = build(*before[:5], miss + farewell, *after[1:5])
    corrected = relabelled(session, len(before[:5]), hit + farewell)
    assert (technique(grade_turns(corrected)) or 0) >= (technique(grade_turns(session)) or 0)
    assert net_karma(corrected) > net_karma(session)
