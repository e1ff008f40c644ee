"""The Judge traces page: a list of evaluations, and the working behind any one of them."""

import streamlit as st

from engine.coaching.review import quote
from engine.conversation.records import Session
from engine.errors import InputError
from engine.markup import Html, tag
from engine.scoring.outline import Outline
from engine.ui import record_frame, session_trace, trace_summaries, turn_trace
from engine.ui.display import put
from engine.ui.frame import page
from engine.ui.identity import services
from engine.ui.palette import grade_badge, quality_badge
from engine.ui.record_frame import link, named, trace_link

_MOST_MATCHES_SHOWN = 5


def show() -> None:
    with page("Judge traces"):
        if session_id := st.query_params.get("session"):
            _one(session_id, st.query_params.get("turn"))
            return
        record_frame.heading("Judge traces", "Why each verdict and grade came out as it did.")
        sessions = record_frame.visible_sessions(
            "This page will show the working behind every verdict: the words that decided it, "
            "what the moment needed, the trust arithmetic, and how each grade was reached."
        )
        if not sessions:
            return
        chosen = list(filter(record_frame.filters(sessions).includes, sessions))
        listing, summary = st.tabs(["Evaluations", "Summary and weights"])
        with listing:
            _listing(chosen[::-1])
        with summary:
            trace_summaries.show(chosen, sessions)


def _one(session_id: str, number: str | None) -> None:
    evaluation = services().coachs_book.evaluation(session_id)
    source = record_frame.SAMPLE if evaluation.session.sample else None
    put(link("\u2190 All traces", "Judge_traces", source=source))
    if evaluation.session.sample:
        record_frame.sample_banner()
    if number is None:
        session_trace.show(evaluation)
    elif number.isdecimal() and len(number) < 9:
        turn_trace.show(evaluation.session, int(number))
    else:
        raise InputError("That address does not name a turn.")


def _listing(outlines: list[Outline]) -> None:
    wanted = st.text_input(
        "Search", placeholder="Words that were said, a skill such as advice, or a trainee"
    )
    terms = wanted.casefold().replace("_", " ").split()
    found = [item for item in outlines if not terms or _matches(item, terms)]
    place = st.container()
    shown = {item.id: item for item in found[record_frame.one_page_of(len(found), "evaluations")]}
    sessions = services().coachs_book.store.some(shown)
    with place:
        listed = tag("div.list", (_row(shown[session.id], session, terms) for session in sessions))
        put(listed if found else "Nothing matches that.")


def _matches(session: Outline, terms: list[str]) -> list[int]:
    texts = (
        (turn.number, f"{session.trainee} {turn.text} {turn.labels}".casefold().replace("_", " "))
        for turn in session.own_turns
    )
    return [number for number, text in texts if all(map(text.__contains__, terms))]


def _row(outline: Outline, session: Session, terms: list[str]) -> Html:
    matches = [session.turns[number - 1] for number in _matches(outline, terms) if terms]
    return tag(
        "div",
        tag(
            "div",
            grade_badge(outline.grade, is_over=outline.is_over),
            " ",
            trace_link(named(session), session),
            tag("span.small.soft", f" {session.scenario.title}"),
        ),
        turn_trace.turn_links(session),
        (
            tag(
                "div.small",
                quality_badge(t.assessment.quality),
                " ",
                trace_link(quote(t), session, t.number),
            )
            for t in matches[:_MOST_MATCHES_SHOWN]
        ),
    )
