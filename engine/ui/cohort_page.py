"""The Cohort page: who needs help, what to read, and the rest of a coach's work."""

import streamlit as st

from engine.coaching.review import quote
from engine.cohort.concerns import SAMPLED_ONE_IN
from engine.cohort_desk import CohortDesk
from engine.conversation.records import Session
from engine.markup import Html, tag
from engine.record_book import Selection
from engine.scoring.outline import Outline
from engine.ui import (
    assignments_panel,
    check_in,
    cohort_tables,
    files_panel,
    judge_panel,
    record_frame,
    session_list,
)
from engine.ui.display import put
from engine.ui.frame import page
from engine.ui.identity import services
from engine.ui.palette import concern_badges, grade_badge
from engine.ui.record_frame import link, named

_TRAINEES, _SKILLS, _QUEUE, _JUDGE = "Trainees", "Skills", "Queue", "Judge"
_PANELS = {
    "Assignments": assignments_panel.show,
    "Import": files_panel.importing,
    "Export": files_panel.exporting,
}


def show() -> None:
    with page("Cohort", "wide"):
        services().viewer.require_coach()
        if trainee := st.query_params.get("trainee"):
            _one_trainee(trainee)
            return
        record_frame.heading("Cohort", "Who needs help, and which moments to read.")
        check_in.requests()
        view = st.segmented_control(
            "View",
            [_TRAINEES, _SKILLS, _QUEUE, _JUDGE, *_PANELS],
            default=_TRAINEES,
            required=True,
            key="view",
            bind="query-params",
            label_visibility="collapsed",
        )
        if view in _PANELS:
            _PANELS[view]()
            return
        sessions = record_frame.visible_sessions(
            "Once trainees have played, this page will put first whoever needs help, and queue "
            "the sessions that are worth your time."
        )
        is_sample = bool(sessions) and sessions[0].sample
        desk = services().cohort(sample=is_sample)
        if view == _TRAINEES:
            cohort_tables.trainees(desk, is_sample=is_sample)
        elif sessions and view == _SKILLS:
            cohort_tables.heat_map(desk, is_sample=is_sample)
        elif sessions and view == _QUEUE:
            _queue(desk)
        elif sessions:
            judge_panel.show(desk.agreement())


def _one_trainee(name: str) -> None:
    source = st.query_params.get("source")
    back = link("\u2190 The cohort", "Cohort", source=source)
    put(
        tag("p.chips.spaced", back, link("Their progress", "Progress", trainee=name, source=source))
    )
    put(tag("h1", name))
    selection = Selection(source == record_frame.SAMPLE, name)
    session_list.show(services().coachs_book, selection, as_coach=True)


def _queue(desk: CohortDesk) -> None:
    waiting = desk.queue()
    order = (
        f"Waiting: {len(waiting)}. Disputes come first, then withdrawals, disagreements between "
        f"the judges and unsure verdicts, then a random one in {SAMPLED_ONE_IN} of the rest."
    )
    put(tag("p.soft", order if waiting else "Nothing is waiting for you."))
    rows = st.container()
    shown = {item.id: item for item in waiting[record_frame.one_page_of(len(waiting), "queue")]}
    sessions = services().coachs_book.store.some(shown)
    with rows:
        put(tag("div.list", (_waiting(shown[session.id], session) for session in sessions)))


def _waiting(item: Outline, session: Session) -> Html:
    number = next((concern.turn for concern in item.concerns if concern.turn), None)
    return tag(
        "div",
        tag(
            "div.chips.spaced",
            link(tag("b", named(session)), "Review", session=session.id),
            tag("span.small.soft", session.scenario.title),
            grade_badge(item.grade, is_over=item.is_over),
        ),
        tag("div.chips", concern_badges(item.concerns, turns=True)),
        tag("div.small", quote(session.turns[number - 1])) if number else None,
    )
