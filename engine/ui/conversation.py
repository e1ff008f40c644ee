"""An open session. It is always drawn from the database, and turns run in the background."""

from contextlib import nullcontext
from functools import partial

import streamlit as st

from engine.background import Job, Work
from engine.conversation.message import SILENCE, Message, typed_message
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import HintStep
from engine.errors import EmpathyError, InputError
from engine.markup import tag
from engine.scoring.karma import Step
from engine.ui import check_in, meters, takes
from engine.ui.display import notice, put, safely, scroll_to_the_end
from engine.ui.frame import DRAFT, back_to_briefing, crisis_help, open_session
from engine.ui.identity import services
from engine.ui.transcript import hint_card, their_line, transcript, your_line

_PROBLEM, _UNSENT = "problem", "draft_to_restore"
# A turn that finishes inside this is drawn in one pass, with no flicker. A written line has nothing
# to stream, and gets longer: on a busy server, drawing the page twice would slow everybody.
_QUICK_SECONDS, _WRITTEN_SECONDS = 0.4, 2.0
_POLL_SECONDS = 0.08
_PRIVATE = (
    "That message is not shown to any coach. If you say that you were in role, it becomes an "
    "ordinary turn, which a coach can read."
)
_HINT_LABELS = {
    HintStep.NONE: "Hint",
    HintStep.SIGNAL: "Which skill?",
    HintStep.SKILL: "Show an example",
    HintStep.EXAMPLE: "Use the example",
}


def show(session: Session, running: Job | None, *, verdicts: bool) -> None:
    if running is None:
        _report_on_job(session)
        services().practice.read_ahead(session)
    with st.container():
        put(transcript(session, verdicts=verdicts, divider=takes.divider(session)))
        live = st.empty()
        if running is None:
            _offer_a_way_on(session)
            _offer_help(session, verdicts=verdicts)
        step = session.hint.step if session.hint else 0
        scroll_to_the_end(f"{session.id} {len(session.turns)} {step} {running is None}")
    controls(session, busy=running is not None, verdicts=verdicts)
    if running:
        while not running.finished_within(_POLL_SECONDS):
            with live:
                reply = their_line(session, running.text_so_far or "\u2026")
                put(tag("div.chat", your_line(running.message or ""), reply))
        st.rerun()


def show_refusal(session: Session) -> None:
    """Why a message was not sent, with its words, where there is no text box to put them in."""
    if not session.left:
        _report_on_job(session)
    if problem := st.session_state.pop(_PROBLEM, None):
        notice("\n".join(filter(None, (problem, st.session_state.pop(_UNSENT, None)))))


def controls(session: Session, *, busy: bool = False, verdicts: bool = False) -> None:
    """`session` may be only planned, and then the first thing that the trainee does begins it."""
    has_begun = _has_begun(session)
    with st.bottom, st.container():
        if problem := st.session_state.pop(_PROBLEM, None):
            notice(problem)
        if has_begun:
            put(meters.strip(session))
        if has_begun and st.session_state.get(meters.CALLING):
            _call(session, busy=busy)
    if draft := st.session_state.pop(_UNSENT, None):
        st.session_state[DRAFT] = draft
    # A box outside st.bottom pins itself, and keeps the foot of the page in view. That suits a
    # conversation, but would scroll past the briefing and its content note.
    with nullcontext() if has_begun else st.bottom:
        # No max_chars: Streamlit would cut a long message short without saying so.
        st.chat_input(
            f"Say something to {session.scenario.character}",
            key=DRAFT,
            on_submit=_send_draft,
            args=(session,),
            submit_mode="disable",
        )
    with st.bottom, st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            "Stay quiet",
            key=f"quiet_{len(session.turns)}",
            on_click=safely(_send),
            args=(session, SILENCE),
            disabled=busy,
        )
        if not session.assessment:
            step = session.hint.step if session.hint else HintStep.NONE
            st.button(
                _HINT_LABELS[step],
                key=f"hint_{len(session.turns)}_{step}",
                icon=":material/lightbulb:",
                type="tertiary",
                on_click=safely(_hint),
                args=(session,),
                disabled=busy or session.is_paused,
            )
        if session.played and not session.assessment:
            takes.rewind_menu(session, verdicts=verdicts, disabled=busy)
        if has_begun:
            _pause_or_leave(session)
        crisis_help()


def _pause_or_leave(session: Session) -> None:
    with st.popover("Pause or leave", type="tertiary"):
        st.write("Either is fine, and costs nothing. Everything so far is saved.")
        st.button("Pause, and come back later", on_click=back_to_briefing)
        leave = services().practice.store.leave
        st.button("Leave this conversation", on_click=safely(leave), args=(session.id,))


def _offer_help(session: Session, *, verdicts: bool) -> None:
    latest = session.own_turns[-1] if session.own_turns and not session.is_paused else None
    if verdicts and latest and latest.assessment.quality is Quality.MISS:
        takes.rewind_button("Rewind, and try that again", session, latest, "miss")
    if session.hint:
        put(hint_card(session.hint))


def _hint(session: Session) -> None:
    _begin(session)
    if session.hint and session.hint.step is HintStep.EXAMPLE:
        st.session_state[_UNSENT] = session.hint.suggestion.example
        return
    try:
        services().practice.hint(session.id)
    except InputError as error:
        st.session_state[_PROBLEM] = str(error)


def _has_begun(session: Session) -> bool:
    return st.query_params.get("session") == session.id


def _begin(session: Session) -> None:
    if not _has_begun(session):
        open_session(services().practice.begin(session).id)


def _call(session: Session, *, busy: bool) -> None:
    key = f"call_{session.id}_{len(session.turns)}_{session.is_paused}"
    question = f"How will {session.scenario.pronoun} take this?"
    draft_call = services().practice.store.draft_call
    drafted = session.draft_calls[-1] if session.draft_calls else None
    with st.container(horizontal=True, vertical_alignment="center", key="call"):
        st.caption(f"{question} (optional)", width="content")
        st.pills(
            question,
            list(Step),
            default=None if drafted is None else Step(drafted),
            format_func=lambda step: step.label,
            key=key,
            on_change=safely(lambda: draft_call(session, st.session_state[key])),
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
            st.button("Try again", type="primary", on_click=safely(_send), args=(session, message))
            st.button("Carry on offline", on_click=safely(_send_offline), args=(session, message))
    elif session.is_paused:
        work = partial(services().practice.resume_in_role, session.id)
        with st.container(horizontal=True):
            st.button(
                "I was in role: go on",
                on_click=_start,
                args=(session, session.turns[-1].text, work),
            )
            st.button(
                "Stop here", on_click=safely(services().practice.store.leave), args=(session.id,)
            )
        put(tag("p.small.soft", _PRIVATE))
        check_in.offer()


def _send_draft(session: Session) -> None:
    draft = st.session_state[DRAFT] or ""
    try:
        _send(session, typed_message(draft))
    except EmpathyError as error:
        _refuse(str(error), draft)


def _send_offline(session: Session, message: Message) -> None:
    services().practice.store.go_offline(session.id)
    _send(session, message)


def _send(session: Session, message: Message) -> None:
    _begin(session)
    # `session` is what this tab last showed, so a stale tab or a double send is noticed.
    work = partial(services().practice.send, session.id, len(session.turns) + 1, message)
    _start(session, message.text, work)


def _start(session: Session, text: str, work: Work) -> None:
    job = services().jobs.start(session.id, text, work)
    if job.message != text:
        _refuse(f"{session.scenario.character} is still answering. Send that in a moment.", text)
        return
    st.session_state[f"job_{session.id}"] = job
    streams = services().practice.player.is_generative(session)
    job.finished_within(_QUICK_SECONDS if streams else _WRITTEN_SECONDS)


def _report_on_job(session: Session) -> None:
    job = st.session_state.pop(f"job_{session.id}", None)
    if job and (problem := job.problem()):
        _refuse(problem, job.message)


def _refuse(problem: str, draft: str | None) -> None:
    st.session_state[_PROBLEM] = problem
    st.session_state[_UNSENT] = draft
