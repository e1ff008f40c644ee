"""An open session. It is always drawn from the database, and turns run in the background."""

from functools import partial

import streamlit as st

from engine.background import Job, Work
from engine.conversation.message import SILENCE, Message, typed_message
from engine.conversation.records import Session
from engine.errors import InputError
from engine.scoring.karma import Step
from engine.ui import meters
from engine.ui.frame import crisis_help, services
from engine.ui.markup import notice, put, tag
from engine.ui.transcript import their_line, transcript, your_line

_DRAFT, _JOB, _PROBLEM, _UNSENT = "draft", "job", "problem", "draft_to_restore"
# A scripted turn finishes well inside this, and is then drawn in one pass with no flicker.
_QUICK_SECONDS = 0.4
_POLL_SECONDS = 0.08


def show(session: Session, running: Job | None, *, verdicts: bool) -> None:
    if running is None and (mine := st.session_state.pop(_JOB, None)):
        _report(mine)
    with st.container():
        put(transcript(session, verdicts=verdicts))
        live = st.empty()
        if running is None:
            _offer_a_way_on(session)
    _controls(session, busy=running is not None)
    if running:
        while not running.finished_within(_POLL_SECONDS):
            with live:
                reply = their_line(session, running.text_so_far or "\u2026")
                put(tag("div.chat", your_line(running.message or ""), reply))
        st.rerun()


def show_refusal() -> None:
    """Why a message was not sent, with its words, where there is no text box to put them in."""
    if job := st.session_state.pop(_JOB, None):
        _report(job)
    if problem := st.session_state.pop(_PROBLEM, None):
        notice("\n".join(filter(None, (problem, st.session_state.pop(_UNSENT, None)))))


def _controls(session: Session, *, busy: bool) -> None:
    with st.bottom, st.container():
        if problem := st.session_state.pop(_PROBLEM, None):
            notice(problem)
        put(meters.strip(session))
        _call(session, busy=busy)
    if draft := st.session_state.pop(_UNSENT, None):
        st.session_state[_DRAFT] = draft
    # Outside st.bottom, as only a box that pins itself keeps the newest line in view.
    # No max_chars: Streamlit would cut a long message short without saying so.
    st.chat_input(
        f"Say something to {session.scenario.character}",
        key=_DRAFT,
        on_submit=_send_draft,
        args=(session,),
        submit_mode="disable",
    )
    with st.bottom, st.container(horizontal=True, vertical_alignment="center"):
        st.button("Stay quiet", on_click=_send, args=(session, SILENCE), disabled=busy)
        with st.popover("Pause or leave", type="tertiary"):
            st.write("Either is fine, and costs nothing. Everything so far is saved.")
            st.button("Pause, and come back later", on_click=st.query_params.clear)
            st.button(
                "Leave this conversation",
                on_click=services().practice.store.leave,
                args=(session.id,),
            )
        crisis_help()


def _call(session: Session, *, busy: bool) -> None:
    key = f"call_{session.id}_{len(session.turns)}"
    question = f"How will {session.scenario.pronoun} take this?"
    drafted = session.draft_calls[-1] if session.draft_calls else None
    with st.container(horizontal=True, vertical_alignment="center", key="call"):
        st.caption(f"{question} (optional)", width="content")
        st.pills(
            question,
            list(Step),
            default=None if drafted is None else Step(drafted),
            format_func=lambda step: step.label,
            key=key,
            on_change=lambda: services().practice.store.draft_call(session, st.session_state[key]),
            disabled=busy,
            label_visibility="collapsed",
        )


def _offer_a_way_on(session: Session) -> None:
    if session.unsent is not None:
        put(tag("div.chat", your_line(session.unsent)))
        fault = session.fault or "The app stopped before that message was answered."
        notice(f"{fault} It cost you no turn.")
        message = Message(session.unsent)
        with st.container(horizontal=True):
            st.button("Try again", type="primary", on_click=_send, args=(session, message))
            st.button("Carry on offline", on_click=_send_offline, args=(session, message))
    elif session.turns and session.turns[-1].paused:
        work = partial(services().practice.resume_in_role, session.id)
        with st.container(horizontal=True):
            st.button("I was in role: go on", on_click=_start, args=(session, None, work))
            st.button("Stop here", on_click=services().practice.store.leave, args=(session.id,))


def _send_draft(session: Session) -> None:
    draft = st.session_state[_DRAFT] or ""
    try:
        _send(session, typed_message(draft))
    except InputError as error:
        _refuse(str(error), draft)


def _send_offline(session: Session, message: Message) -> None:
    services().practice.store.go_offline(session.id)
    _send(session, message)


def _send(session: Session, message: Message) -> None:
    # `session` is what this tab last showed, so a stale tab or a double send is noticed.
    work = partial(services().practice.send, session.id, len(session.turns) + 1, message)
    _start(session, message.text, work)


def _start(session: Session, text: str | None, work: Work) -> None:
    job = services().jobs.start(session.id, text, work)
    if job.message != text:
        _refuse(f"{session.scenario.character} is still answering. Send that in a moment.", text)
        return
    st.session_state[_JOB] = job
    job.finished_within(_QUICK_SECONDS)


def _report(job: Job) -> None:
    if problem := job.problem():
        _refuse(problem, job.message)


def _refuse(problem: str, draft: str | None) -> None:
    st.session_state[_PROBLEM] = problem
    st.session_state[_UNSENT] = draft
