"""The My sessions page: a trainee's assignments, their coach's notes, and their data."""

from collections.abc import Iterable

import streamlit as st

from engine.access import Role
from engine.coaching.note_cards import note_cards
from engine.cohort.assignments import Assignment, Completion, Status
from engine.markup import Html, tag
from engine.record_book import Selection
from engine.ui import check_in, record_frame, session_list, session_view
from engine.ui.display import put, safely
from engine.ui.frame import REVIEW_PAGE, page
from engine.ui.identity import services
from engine.ui.palette import status_badge
from engine.ui.record_frame import link

_ERASED = "erased"


def show() -> None:
    with page("My sessions"):
        if session_id := st.query_params.get("session"):
            _one(session_id)
            return
        me = services().viewer
        record_frame.heading("My sessions", "What you have played, and what has been said of it.")
        if st.session_state.pop(_ERASED, False):
            st.success("Your data has been deleted.")
        if mine := services().roster.my_assignments():
            st.header("Assigned to you", anchor=False)
            put(assignment_cards(mine))
        st.header("Sessions", anchor=False)
        session_list.show(services().book, Selection(trainee=me.name), as_coach=False)
        if me.role is not Role.VISITOR:
            st.header("Want to talk?", anchor=False)
            check_in.offer()
        _data()


def assignment_cards(assignments: Iterable[tuple[Assignment, Completion]]) -> Html:
    return tag("div.stack", (_assignment(*item) for item in assignments))


def _assignment(assignment: Assignment, done: Completion) -> Html:
    mode = {"assessment": "true"} if assignment.assessment else {}
    way_in = link("Start it", "./", scenario=assignment.scenario, **mode)
    if done.session and done.status is Status.DONE:
        way_in = link("See it", "My_sessions", session=done.session.id)
    elif done.session and not done.session.is_over:
        way_in = link("Go on with it", "./", session=done.session.id)
    terms = "An assessment" if assignment.assessment else "Practice"
    terms += f", due {assignment.due:%d %b}." if assignment.due else "."
    return tag(
        "div.card",
        tag("div.chips.spaced", tag("b", assignment.title), status_badge(done.status), way_in),
        tag("div.small.prose", tag("span.soft", terms), f" {assignment.note}"),
    )


def _one(session_id: str) -> None:
    book = services().book
    evaluation = book.evaluation(session_id)
    session = evaluation.session
    if not services().viewer.may_act_for(session.trainee):
        st.switch_page(REVIEW_PAGE, query_params={"session": session_id})
    # Alone, a coach can reach this page from another profile, and has not read them for anybody.
    if session.trainee == services().viewer.name and session.notes_seen < len(session.notes):
        book.store.mark_notes_seen(session)
    again = None if session.imported else link("Open it in Practice", "./", session=session.id)
    put(tag("p.chips.spaced", link("\u2190 My sessions", "My_sessions"), again))
    session_view.heading(evaluation)
    put(note_cards(session, None))
    session_view.conversation(evaluation, (), as_coach=False)
    session_view.downloads(session)


def _data() -> None:
    st.header("Your data", anchor=False)
    put(tag("p.small.soft", "Your sessions and drills, with the notes on them."))
    with st.container(horizontal=True):
        record_frame.download("Download my data", services().exporting.my_data, "my-data.json")
        with st.popover("Delete my data", icon=":material/delete:"):
            put(
                tag("p", f"This deletes everything of {services().viewer.name}'s, for good."),
                tag("p.small.soft", "It cannot reach backups, or files exported before now."),
            )
            is_sure = st.checkbox("I understand that it cannot be undone", key="sure_of_erasing")
            st.button(
                "Delete it all", type="primary", disabled=not is_sure, on_click=safely(_erase)
            )


def _erase() -> None:
    services().roster.erase(services().viewer.name)
    st.session_state.update({_ERASED: True, "sure_of_erasing": False})
