"""What the record pages share: the empty room, the sample cohort, filters and links."""

from collections.abc import Callable, Sequence
from datetime import date
from urllib.parse import urlencode

import streamlit as st

from engine.conversation.records import Session
from engine.markup import Child, Html, tag
from engine.record_book import Selection
from engine.samples import add_sample_cohort
from engine.scoring.outline import Outline
from engine.ui.display import put, safely
from engine.ui.frame import PRACTICE_PAGE
from engine.ui.identity import services

_REAL, SAMPLE = "Real sessions", "Sample cohort"


def heading(title: str, purpose: str) -> None:
    put(tag("h1", title), tag("p.soft", purpose))


def visible_sessions(will_show: str) -> list[Outline]:
    """The real sessions or the sample's, never both. With neither, says what the page is for."""
    everything = services().book.listed()
    real = [session for session in everything if not session.sample]
    sample = [session for session in everything if session.sample]
    if not everything:
        _empty_room(will_show)
    if real and sample:
        source = st.segmented_control(
            "Showing",
            [_REAL, SAMPLE],
            default=_REAL,
            required=True,
            key="source",
            bind="query-params",
        )
        if source == _REAL:
            return real
    if sample:
        sample_banner()
    return sample or real


def sample_banner() -> None:
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        put(tag("b", "Sample data. "), "Scripted trainees, never counted in real figures.")
        st.button("Remove the sample", on_click=safely(_remove_sample))


def filters(sessions: Sequence[Outline]) -> Selection:
    titles = {session.scenario.id: session.scenario.title for session in sessions}
    trainee, is_coach = None, services().viewer.is_coach
    *by_trainee, by_scenario, by_date = st.columns([2, 2, 3] if is_coach else [2, 3])
    if is_coach:
        trainee = by_trainee[0].selectbox(
            "Trainee",
            sorted({session.trainee for session in sessions}),
            index=None,
            placeholder="Everyone",
            key="trainee",
            bind="query-params",
        )
    scenario = by_scenario.selectbox(
        "Scenario",
        sorted(titles),
        index=None,
        format_func=titles.__getitem__,
        placeholder="All",
        key="scenario",
        bind="query-params",
    )
    days: Sequence[date] = by_date.date_input("Dates", [], key="dates", bind="query-params")
    since = days[0] if days else date.min
    until = days[-1] if len(days) > 1 else date.max
    return Selection(sessions[0].sample, trainee, scenario, since, until)


def named(session: Session | Outline) -> str:
    practice = " (practice take)" * bool(session.take)
    return f"{session.trainee}, {session.started_at.astimezone():%d %b %Y, %H:%M}{practice}"


def option(session: Session | Outline) -> str:
    # The id tells apart two sessions that one trainee began in the same minute.
    return f"{named(session)} \u00b7 {session.scenario.title} \u00b7 {session.id[:6]}"


def download(label: str, make: Callable[[], str], name: str) -> None:
    """`make` is called on the click, and off the page's thread."""
    # Without a byte-order mark, Excel reads a CSV file in the system's old encoding.
    encoding = "utf-8-sig" if name.endswith(".csv") else "utf-8"
    st.download_button(
        label,
        lambda: make().encode(encoding),
        name,
        "application/octet-stream",
        on_click="ignore",
        icon=":material/download:",
    )


def link(text: Child, page: str, **query: object) -> Html:
    given = {name: value for name, value in query.items() if value is not None}
    path, mark, anchor = page.partition("#")
    return tag("a", text, href=f"{path}?{urlencode(given, doseq=True)}".rstrip("?") + mark + anchor)


def trace_link(text: Child, session: Session | Outline, turn: int | None = None) -> Html:
    return link(text, "Judge_traces", session=session.id, turn=turn)


def score_link(text: Child, session: Session | Outline) -> Html:
    return link(text, "Session_score", session=session.id)


def figure(name: Child, value: Child, gloss: Child = None) -> Html:
    return tag(
        "div.card", tag("div.eyebrow", name), tag("div.figure", value), tag("div.small.soft", gloss)
    )


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "\u2212") if number else "0"


def one_page_of(count: int, key: str, size: int = 15) -> slice:
    pages = -(-count // size)
    chosen = st.pagination(pages, key=f"{key}_{pages}") if pages > 1 else 1
    return slice((chosen - 1) * size, chosen * size)


def _empty_room(will_show: str) -> None:
    put(tag("div.card", tag("p", tag("b", "No sessions yet.")), tag("p", will_show)))
    with st.container(horizontal=True, vertical_alignment="center"):
        may_add = services().viewer.is_coach
        wanted = may_add and st.button("Show me with a sample cohort", type="primary")
        st.page_link(PRACTICE_PAGE, label="Start a conversation", icon=":material/forum:")
    if not wanted:
        return
    # In the background, so that a click elsewhere cannot leave half a cohort.
    practice = services().practice
    job = services().jobs.start("sample", None, lambda _: add_sample_cohort(practice))
    with st.spinner("Playing scripted trainees through the engine\u2026"):
        job.future.result()
    st.rerun()


def _remove_sample() -> None:
    services().practice.store.remove_samples()
    st.query_params.pop("session", None)
