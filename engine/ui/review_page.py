"""The Review page: a coach reads one session, rules on it, and goes on to the next."""

import streamlit as st

from engine.coaching.note_cards import note_cards
from engine.cohort.concerns import concerns
from engine.conversation.records import Session
from engine.markup import tag
from engine.ui import note_forms, record_frame, session_view
from engine.ui.display import put, scroll_to_the_top
from engine.ui.frame import COHORT_PAGE, MY_PAGE, page
from engine.ui.identity import services
from engine.ui.palette import concern_badges
from engine.ui.record_frame import link


def show() -> None:
    with page("Review"):
        session_id = st.query_params.get("session")
        if not services().viewer.is_coach:
            st.switch_page(MY_PAGE, query_params={"session": session_id} if session_id else None)
        if not session_id:
            st.switch_page(COHORT_PAGE, query_params={"view": "Queue"})
        evaluation = services().coachs_book.evaluation(session_id)
        session = evaluation.session
        found, source = concerns(session), record_frame.SAMPLE if session.sample else None
        back = link("\u2190 The queue", "Cohort", view="Queue", source=source)
        theirs = link("All their sessions", "Cohort", trainee=session.trainee, source=source)
        put(tag("p.chips.spaced", back, theirs))
        scroll_to_the_top(session.id)
        session_view.heading(evaluation)
        if found:
            put(tag("p.chips.small", "In the queue for: ", concern_badges(found, turns=True)))
        session_view.conversation(evaluation, found, as_coach=True)
        _close(session)
        session_view.downloads(session)
        if session.imported:
            _offer_removal(session)


def _close(session: Session) -> None:
    st.header("On the whole session", anchor=False)
    put(note_cards(session, None))
    # Named so that it empties when it is saved, and keeps a draft through a ruling on some turn.
    saved = sum(note.turn is None for note in session.notes)
    with st.form(f"note_{session.id}_{saved}", border=False):
        text = st.text_area("A note for the trainee (optional)")
        with st.container(horizontal=True):
            is_done = st.form_submit_button("Done, and on to the next", type="primary")
            is_saved = st.form_submit_button("Save the note, and stay")
    if is_done:
        note_forms.attempt(lambda: _finish(session, text))
    elif is_saved:
        note_forms.attempt(lambda: services().reviewing.comment(session.id, None, text))


def _finish(session: Session, text: str) -> None:
    if text.strip():
        services().reviewing.comment(session.id, None, text)
    services().reviewing.mark_reviewed(session.id)
    waiting = services().cohort(sample=session.sample).queue()
    if not waiting:
        source = {"source": record_frame.SAMPLE} if session.sample else {}
        st.switch_page(COHORT_PAGE, query_params={"view": "Queue", **source})
    st.query_params["session"] = waiting[0].id


def _offer_removal(session: Session) -> None:
    with st.popover("Remove this import", type="tertiary"):
        st.write("The session and its notes are deleted for good.")
        if st.button("Remove it"):
            services().book.store.remove_import(session.id)
            st.switch_page(COHORT_PAGE)
