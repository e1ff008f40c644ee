"""A demo in progress: two lines of each conversation at a time, and the presenter's controls."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from engine.coaching.review import review
from engine.conversation.message import typed_message
from engine.conversation.records import Session
from engine.demo import Performance, reading_seconds
from engine.errors import EmpathyError
from engine.markup import Child, Html, spoken, tag
from engine.ui import charts
from engine.ui.display import notice, put, safely
from engine.ui.meters import bar
from engine.ui.palette import QUALITY_COLOURS, QUALITY_SYMBOLS, SIDE_COLOURS, badge
from engine.ui.transcript import their_line, verdict, your_line

_PACES = {"Slow": 0.7, "Normal": 1.0, "Fast": 2.0}
_TICK_SECONDS = 0.3
_CHART_TYPE = 20
_DRAFT = "presenter_draft"


@dataclass
class Show:
    """A turn is two beats: the trainee's line, which an audience can weigh, and then its effect."""

    cast: list[Performance]
    is_asking: bool = False
    closed: set[int] = field(default_factory=set)
    """The places in `cast` that have reached their closing beat."""
    is_playing: bool = True
    is_taken_over: bool = False
    problem: str | None = None
    beat_began: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        # The room gets to read the content note first.
        self.is_playing = not any(item.session.scenario.opt_in for item in self.cast)

    @property
    def is_finished(self) -> bool:
        return len(self.closed) == len(self.cast)

    @property
    def seconds_to_read(self) -> float:
        # Two sides that have not yet parted show the same words, which are read once.
        return reading_seconds(" ".join({self._newest_words(at) for at in range(len(self.cast))}))

    def advance(self) -> None:
        if self.is_asking:
            for performance in self.cast:
                performance.step()
        else:
            self.closed = {at for at, item in enumerate(self.cast) if item.upcoming is None}
        self.is_asking = not self.is_asking and not self.is_finished
        self.beat_began = time.monotonic()

    def step(self) -> None:
        self.is_playing = self.is_taken_over = False
        self.advance()

    def play_or_pause(self) -> None:
        self.is_playing, self.is_taken_over = not self.is_playing, False
        self.beat_began = time.monotonic()

    def hand_over(self) -> None:
        self.is_playing, self.is_taken_over, self.is_asking = False, True, False
        self.closed = {at for at in self.closed if self.cast[at].session.is_over}

    def _newest_words(self, at: int) -> str:
        session, upcoming = self.cast[at].session, self.cast[at].upcoming
        if self.is_asking:
            return upcoming.text if upcoming else ""
        if at in self.closed:
            return ""
        return (
            session.last_line if session.turns else f"{session.scenario.scene} {session.last_line}"
        )


def draw(show: Show, restart: Callable[[], None]) -> None:
    pace = _controls(show, restart)
    if show.problem:
        notice(show.problem)
        show.problem = None
    sides = (_side(show, at) for at in range(len(show.cast)))
    put(tag("div.stage.pair" if len(show.cast) > 1 else "div.stage", sides))
    if show.is_finished:
        labels = [performance.label for performance in show.cast]
        curves = charts.trust_curves([performance.session for performance in show.cast], labels)
        large = {"tickfont_size": _CHART_TYPE, "title": None}
        curves.update_layout(
            legend_font_size=_CHART_TYPE, xaxis=large, yaxis=large | {"dtick": 0.5}
        )
        charts.draw(curves, height=240)
    elif show.is_playing:
        _tick(show, pace)
    if show.is_taken_over:
        _presenter_box(show)


@st.fragment(run_every=_TICK_SECONDS)
def _tick(show: Show, pace: float) -> None:
    if show.is_playing and time.monotonic() - show.beat_began >= show.seconds_to_read / pace:
        show.advance()
        st.rerun()


def _controls(show: Show, restart: Callable[[], None]) -> float:
    done = show.is_finished
    with st.container(horizontal=True, vertical_alignment="center", key="demo_controls"):
        playing = show.is_playing and not done
        st.button(
            "Pause" if playing else "Play",
            key="play_or_pause",
            icon=":material/pause:" if playing else ":material/play_arrow:",
            type="primary",
            on_click=show.play_or_pause,
            disabled=done,
        )
        st.button("Step", on_click=safely(show.step), disabled=done, shortcut="Right")
        st.button(
            "Take over",
            on_click=show.hand_over,
            disabled=all(performance.session.is_over for performance in show.cast),
        )
        pace = st.segmented_control(
            "Pace", list(_PACES), default="Normal", required=True, label_visibility="collapsed"
        )
        st.button("Start again", type="tertiary", on_click=restart)
        st.button("Choose another", type="tertiary", on_click=st.query_params.clear)
    return _PACES[pace]


def _presenter_box(show: Show) -> None:
    open_sides = [at for at, item in enumerate(show.cast) if not item.session.is_over]
    if not open_sides:
        return
    at = open_sides[0]
    if len(open_sides) > 1:
        with st.bottom:
            at = st.segmented_control(
                "Speak in place of",
                open_sides,
                default=0,
                format_func=("The first", "The second").__getitem__,
                required=True,
            )
    st.chat_input(
        f"Say something to {show.cast[at].session.scenario.character}",
        key=_DRAFT,
        on_submit=_speak,
        args=(show, show.cast[at]),
    )


def _speak(show: Show, performance: Performance) -> None:
    draft = st.session_state[_DRAFT] or ""
    try:
        show.problem = performance.take_over(typed_message(draft))
    except EmpathyError as error:
        show.problem, st.session_state[_DRAFT] = str(error), draft


def _side(show: Show, at: int) -> Html:
    performance = show.cast[at]
    session, standing = performance.session, performance.session.standing
    marks = (
        badge(f"{turn.number} {QUALITY_SYMBOLS[quality]}", QUALITY_COLOURS[quality])
        for turn in session.played
        for quality in [turn.assessment.quality]
    )
    return tag(
        "div",
        tag(
            "div.row",
            tag("b.serif", performance.label),
            tag("span", tag("b", f"Trust {standing.trust:.0%}"), f" \u00b7 {standing.mood}"),
        ),
        bar(standing.trust),
        tag("div.chips", marks),
        tag("div.chat", _closing(session) if at in show.closed else _lines(show, performance)),
        style=f"--tone: {SIDE_COLOURS[at]}",
    )


def _lines(show: Show, performance: Performance) -> list[Child]:
    session = performance.session
    reply = their_line(session, session.last_line)
    if show.is_asking and performance.upcoming:
        return [reply, your_line(performance.upcoming.text)]
    if not session.turns:
        note = session.scenario.content_note if session.scenario.opt_in else None
        return [
            tag("div.notice", note) if note else tag("div.scene", session.scenario.scene),
            reply,
        ]
    return [your_line(session.turns[-1].text, verdict(session, session.turns[-1])), reply]


def _closing(session: Session) -> list[Child]:
    found = review(session)
    beat = session.closing_beat if not session.left else None
    outcome = found.outcome if session.is_over else "That is as far as it went"
    return [
        tag("h2", outcome),
        tag("div.card", spoken(beat)) if beat else None,
        tag("div.verdict.left", found.tally),
    ]
