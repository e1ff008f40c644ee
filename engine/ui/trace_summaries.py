"""Evaluations by period, and the weights that trainees' answers suggest."""

from collections.abc import Sequence

import streamlit as st

from engine.markup import Child, table, tag
from engine.scoring.outline import Outline
from engine.scoring.rules import DEFAULT_WEIGHTS, GRADES, Factor
from engine.scoring.summaries import Period, Summary, latest_answers, suggested_weights, summaries
from engine.ui.display import put, safely
from engine.ui.identity import services
from engine.ui.record_frame import link
from engine.ui.session_trace import FACTOR_GLOSSES

_MOST_PERIODS = 60


def show(chosen: Sequence[Outline], sessions: Sequence[Outline]) -> None:
    period = st.segmented_control(
        "By", list(Period), default=Period.WEEK, required=True, format_func=str.capitalize
    )
    letters = [grade.letter for grade in GRADES]
    headings = ("From", "Scored", "Mean score", *letters, "Judge time", "Called it fair")
    rows = [_row(summary, period) for summary in summaries(chosen, period)[:_MOST_PERIODS]]
    put(table(headings, rows) if rows else "No session here has been scored yet.")
    if services().viewer.is_coach:
        _weights(sessions)


def _row(summary: Summary, period: Period) -> tuple[Child, ...]:
    kept = {name: st.query_params.get_all(name) for name in ("source", "trainee", "scenario")}
    dates = [summary.start, period.end_of(summary.start)]
    fair = "No answers"
    if summary.answered:
        fair = f"{summary.called_fair / summary.answered:.0%} of {summary.answered}"
    return (
        link(f"{summary.start:%d %b %Y}", "Judge_traces", dates=dates, **kept),
        str(summary.count),
        f"{summary.mean_score:.2f}",
        *map(str, summary.grades.values()),
        f"{summary.mean_judge_ms:,.0f}\u00a0ms",
        fair,
    )


def _weights(sessions: Sequence[Outline]) -> None:
    book, answers = services().book, latest_answers(sessions)
    current, suggested = book.weights(), suggested_weights(answers)
    st.header("Weights", anchor=False)
    put(
        tag(
            "p",
            "After a grade, trainees can say what counts for too much or too little. The "
            f"suggestion takes each one's latest answer ({len(answers)} so far). Adopting it "
            "re-grades every session.",
        ),
        table(
            ("Factor", "In use", "Suggested"),
            (
                (
                    f"{f.capitalize()}: {FACTOR_GLOSSES[f]}",
                    f"{current[f]:.2f}",
                    f"{suggested[f]:.2f}",
                )
                for f in Factor
            ),
        ),
    )
    with st.container(horizontal=True):
        # Answers given on sample sessions must not change real grades.
        unusable = not answers or suggested == current or sessions[0].sample
        st.button(
            "Adopt the suggestion",
            disabled=unusable,
            on_click=safely(book.adopt_weights),
            args=(suggested,),
        )
        if current != DEFAULT_WEIGHTS:
            st.button(
                "Go back to the defaults",
                on_click=safely(book.adopt_weights),
                args=(DEFAULT_WEIGHTS,),
            )
