"""The Karma page: every turn and call, summed."""

from collections.abc import Sequence

import streamlit as st
from plotly.graph_objects import Figure, Scatter

from engine.coaching.review import quote, quoted
from engine.conversation.observations import observation
from engine.conversation.records import Session
from engine.garbage import in_bulk
from engine.markup import Child, Html, table, tag
from engine.record_book import ledger_of
from engine.scoring.karma import VALUES, Karma
from engine.scoring.ledger import Aggregate, Entry, aggregate, best_constant_call
from engine.ui import charts, record_frame
from engine.ui.display import put
from engine.ui.frame import page
from engine.ui.identity import services
from engine.ui.palette import KARMA_COLOURS, KARMA_SYMBOLS, TEAL, hint_badge, karma_badge
from engine.ui.record_frame import figure, link, named, signed, trace_link
from engine.ui.transcript import call_and_outcome

_TURNS, _CALLS = "Turns", "Calls"
_GLOSSES = {
    _TURNS: {
        Karma.PERFECT: "Landed, just when it was needed",
        Karma.INSPIRED: "Landed",
        Karma.MISSED: "Neutral: a chance missed, no harm done",
        Karma.RED_CARD: "Hurt",
    },
    _CALLS: {
        Karma.PERFECT: "Called the exact step",
        Karma.INSPIRED: "Called the right direction",
        Karma.MISSED: "One step off, either side of no change",
        Karma.RED_CARD: "Misread it",
    },
}
_ALL, _UNGRADED, _BEST, _RED = "All", "Ungraded", "Best streak", "Red-card streak"
_MOST_TREND_POINTS = 600


def show() -> None:
    with page("Karma"), in_bulk():
        record_frame.heading("Karma", "How every message has landed. Rewound takes are left out.")
        sessions = record_frame.visible_sessions(
            "Each message earns one of four verdicts. This page will add them up into a gauge, "
            "with your streaks, your best and worst moments, and your trend over time."
        )
        if not sessions:
            return
        selection = record_frame.filters(sessions)
        ledger = st.segmented_control(
            "Count",
            [_TURNS, _CALLS],
            default=_TURNS,
            required=True,
            key="count",
            bind="query-params",
            help="Turns: how each message landed. Calls: how well you predicted that.",
        )
        entries = ledger_of(sessions, selection, calls=ledger == _CALLS)
        if entries:
            _Ledger(entries, ledger).show()
        elif ledger == _CALLS:
            put("No calls here yet. In a conversation, turn on Predict each reply to make some.")
        else:
            put("No turns match those filters.")


class _Ledger:
    def __init__(self, entries: Sequence[Entry], name: str) -> None:
        self._entries = entries
        self._name = name
        self._total: Aggregate = aggregate(entries)

    def show(self) -> None:
        total = self._total
        put(self._net(), self._gauge(), tag("div.grid.narrow", map(self._count, Karma)))
        streaks = (
            (_BEST, total.best_streak, "positive verdicts in a row"),
            (_RED, total.red_streak, "red cards in a row"),
        )
        put(
            tag(
                "div.grid",
                (
                    figure(name, self._to(str(len(run)), name), gloss)
                    for name, run, gloss in streaks
                ),
            )
        )
        for title, entries in (("Notable", total.notable), ("Costly", total.notable_misses)):
            if entries:
                st.header(f"{title} {self._name.lower()}", anchor=False)
                put(self._rows(entries))
        if total.graded:
            st.header("Trend", anchor=False)
            charts.draw(self._trend(), height=240)
            st.header("By experience", anchor=False)
            put(self._experience())
        self._behind()

    def _net(self) -> Html:
        total = self._total
        compared = ""
        if self._name == _CALLS:
            step, net = best_constant_call(self._entries)
            compared = f" Always calling \u201c{step.label}\u201d would have earned {signed(net)}."
        return tag(
            "p",
            tag("span.headline", signed(total.net)),
            " net karma, from ",
            self._to(f"{total.graded} graded", _ALL),
            " and ",
            self._to(f"{total.ungraded} ungraded", _UNGRADED),
            f".{compared}",
        )

    def _gauge(self) -> Html:
        counts = self._total.counts
        return tag(
            "div.gauge",
            (
                tag("div", KARMA_SYMBOLS[k], style=f"flex: {n}; background: {KARMA_COLOURS[k]}")
                for k, n in counts.items()
                if n
            ),
            role="img",
            aria_label=", ".join(f"{count} {karma}" for karma, count in counts.items()),
        )

    def _count(self, karma: Karma) -> Html:
        count = self._to(str(self._total.counts[karma]), karma)
        gloss = f"{_GLOSSES[self._name][karma]} ({signed(VALUES[karma])})"
        return tag(
            "div.card", karma_badge(karma), tag("div.figure", count), tag("div.small.soft", gloss)
        )

    def _trend(self) -> Figure:
        graded = [entry for entry in self._entries if entry.karma]
        stride = -(-len(graded) // _MOST_TREND_POINTS)
        shown = range(len(graded) - 1, -1, -stride)[::-1]
        line = Scatter(
            x=[at + 1 for at in shown],
            y=[self._total.trend[at] for at in shown],
            text=[
                charts.hover_text(f"{graded[at].karma}: {quoted(graded[at].turn.text)}")
                for at in shown
            ],
            hovertemplate="Net %{y}<br>%{text}<extra></extra>",
            line={"color": TEAL},
        )
        axes = {"xaxis_title": f"Graded {self._name.lower()}, in order", "yaxis_title": "Net karma"}
        return Figure(line).update_layout(axes)

    def _experience(self) -> Html:
        bands: dict[str, tuple[float, int]] = {}
        for experience, (net, count) in self._total.by_experience.items():
            so_far = bands.get(_band(experience), (0, 0))
            bands[_band(experience)] = (so_far[0] + net, so_far[1] + count)
        return table(
            ("Trainees in their", "Graded", "Net", "Average"),
            (
                (band, self._to(str(count), band), signed(net), signed(round(net / count, 2)))
                for band, (net, count) in bands.items()
            ),
        )

    def _behind(self) -> None:
        total = self._total
        st.header("The words behind these figures", anchor="words")
        bands = dict.fromkeys(map(_band, total.by_experience))
        groups = [_ALL, *map(str, Karma), _UNGRADED, _BEST, _RED, *bands]
        chosen = self._group(st.selectbox("Show", groups, key="show", bind="query-params"))[::-1]
        rows = st.container()
        shown = record_frame.one_page_of(len(chosen), "words")
        with rows:
            put(self._rows(chosen[shown]) if chosen else "There are none.")

    def _group(self, name: str) -> Sequence[Entry]:
        total = self._total
        ready = {_ALL: self._entries, _BEST: total.best_streak, _RED: total.red_streak}
        if name in ready:
            return ready[name]
        if name in (*Karma, _UNGRADED):
            return [entry for entry in self._entries if (entry.karma or _UNGRADED) == name]
        return [entry for entry in self._entries if entry.karma and _band(entry.experience) == name]

    def _rows(self, entries: Sequence[Entry]) -> Html:
        sessions = {s.id: s for s in services().book.store.some(e.session.id for e in entries)}
        rows = (self._row(e, sessions[e.session.id]) for e in entries if e.session.id in sessions)
        return tag("div.list", rows)

    def _row(self, entry: Entry, session: Session) -> Html:
        turn = session.turns[entry.turn.number - 1]
        calls = self._name == _CALLS
        why = call_and_outcome(session, turn) if calls else observation(turn.assessment)
        where = trace_link(f"{named(session)}, turn {turn.number}", session, turn.number)
        return tag(
            "div",
            tag("div", karma_badge(entry.karma), " ", quote(turn), " ", hint_badge(turn)),
            tag("div.small", tag("span.soft", f"{why} "), where),
        )

    @staticmethod
    def _to(text: Child, group: str) -> Html:
        """A link to the rows behind a figure, under the same filters."""
        kept = {name: st.query_params.get_all(name) for name in st.query_params}
        return link(text, "Karma#words", **kept | {"show": group})


def _band(experience: int) -> str:
    if experience < 3:
        return ("1st session", "2nd session", "3rd session")[experience]
    return "4th to 10th sessions" if experience < 10 else "later sessions"
