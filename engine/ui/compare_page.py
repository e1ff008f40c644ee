"""The Compare page: two takes of one conversation, laid over each other."""

from collections.abc import Sequence
from itertools import zip_longest

import streamlit as st

from engine.coaching.review import review
from engine.conversation.records import Session
from engine.conversation.turns import Turn
from engine.errors import InputError
from engine.markup import Html, spoken, tag
from engine.ui import charts, record_frame, takes
from engine.ui.display import put
from engine.ui.frame import page
from engine.ui.identity import services
from engine.ui.palette import SIDE_COLOURS, grade_badge
from engine.ui.record_frame import link, named
from engine.ui.transcript import exchange, their_line

_HOW = "Press Rewind under any conversation to try a moment again. Both takes then appear here."


def show() -> None:
    with page("Compare"):
        record_frame.heading("Compare takes", "The same moment, met with different words.")
        if not (session_id := st.query_params.get("session")):
            put(_HOW)
            return
        session = services().book.evaluation(session_id).session
        family = takes.worth_showing(session)
        if len(family) < 2:
            put(tag("p", _HOW), link("Open the conversation", "./", session=session.id))
            return
        if session.sample:
            record_frame.sample_banner()
        put(tag("p.small.soft", f"{session.scenario.title} \u00b7 {named(family[0])}"))
        pair = _chosen(session, family)
        names = [takes.name(take, family) for take in pair]
        put(tag("div.pair", map(_outcome, pair, names, SIDE_COLOURS)))
        charts.draw(charts.trust_curves(pair, names), height=260)
        _words(pair, names)


def _chosen(session: Session, family: Sequence[Session]) -> list[Session]:
    by_id = {take.id: take for take in family}
    other = st.query_params.get("with") or (session.take.of if session.take else family[-1].id)
    if other not in by_id and "with" in st.query_params:
        raise InputError("Those two are not takes of the same conversation.")
    pair = sorted((session, by_id.get(other, family[0])), key=lambda take: take.order)
    if len(family) == 2:
        return pair
    ids, picked = list(by_id), []
    for column, label, take in zip(st.columns(2), ("Left", "Right"), pair, strict=True):
        at = ids.index(take.id)
        picked.append(column.selectbox(label, ids, at, lambda key: takes.name(by_id[key], family)))
    return [by_id[key] for key in picked]


def _outcome(session: Session, name: str, colour: str) -> Html:
    found = review(session)
    return tag(
        "div.card.toned",
        tag("div.eyebrow", name, " \u00b7 practice" * bool(session.take)),
        tag("h2", found.outcome),
        tag("p.small", found.tally),
        tag(
            "p.small",
            grade_badge(services().book.evaluation(session.id).grade, is_over=session.is_over),
            " ",
            link("Open it" if session.is_over else "Go on with it", "./", session=session.id),
        ),
        style=f"--tone: {colour}",
    )


def _words(pair: Sequence[Session], names: Sequence[str]) -> None:
    left, right = pair
    rows = list(zip_longest(left.played, right.played))
    shared = next((at for at, (a, b) in enumerate(rows) if not _same(a, b)), len(rows))
    if shared:
        with st.expander(
            f"The {shared} turns that they share" if shared > 1 else "Their first turn"
        ):
            put(tag("div.chat", (exchange(left, t, verdicts=True) for t in left.played[:shared])))
    if shared == len(rows):
        put(tag("p", "These two takes are the same, word for word."))
        return
    st.header("Where they part", anchor=False)
    put(their_line(left, left.played[shared - 1].reply if shared else left.opening_line))
    for number, row in enumerate(rows[shared:], shared + 1):
        headings = [f"{name} \u00b7 turn {number}" for name in names]
        put(tag("div.pair", map(_cell, pair, row, headings, SIDE_COLOURS)))
    st.header("How they end", anchor=False)
    put(tag("div.pair", map(_ending, pair, names, SIDE_COLOURS)))


def _same(first: Turn | None, second: Turn | None) -> bool:
    return bool(first and second and (first.text, first.reply) == (second.text, second.reply))


def _cell(session: Session, turn: Turn | None, heading: str, colour: str) -> Html:
    if turn is None:
        return tag("div")
    words = tag("div.chat", exchange(session, turn, verdicts=True))
    return tag("div.side", tag("div.eyebrow", heading), words, style=f"--tone: {colour}")


def _ending(session: Session, name: str, colour: str) -> Html:
    found = review(session)
    beat = spoken(session.closing_beat or "") if session.is_over and not session.left else None
    return tag(
        "div.side",
        tag("div.eyebrow", f"{name} \u00b7 {found.outcome}"),
        beat,
        tag("p.small.soft", found.why_it_ended),
        style=f"--tone: {colour}",
    )
