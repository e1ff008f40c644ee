"""A session with its notes, as a coach works on it and as its trainee reads it."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from engine.access import Role
from engine.coaching.note_cards import note_cards
from engine.coaching.reflection import reflection
from engine.coaching.review import kinds_of
from engine.cohort.concerns import Concern
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import Turn
from engine.markup import tag
from engine.scoring.evaluation import Evaluation, Graded
from engine.ui import note_forms, record_frame
from engine.ui.display import put
from engine.ui.identity import services
from engine.ui.palette import concern_badges
from engine.ui.record_frame import link, score_link, trace_link
from engine.ui.score_page import headline
from engine.ui.transcript import their_line, verdict, your_line

_TURNS_ON_A_PAGE = 25


def heading(evaluation: Evaluation) -> None:
    session = evaluation.session
    about = (
        session.scenario.title,
        f"{session.started_at.astimezone():%d %b %Y, %H:%M}",
        *kinds_of(session),
    )
    source = (f"from {session.imported}",) * bool(session.imported)
    put(tag("h1", session.trainee), tag("p.soft", " \u00b7 ".join((*about, *source))))
    if session.sample:
        record_frame.sample_banner()
    more = None
    if isinstance(evaluation, Graded):
        more = score_link(f"Technique {evaluation.technique:g}: see the full score", session)
    put(headline(evaluation, more))


def conversation(evaluation: Evaluation, concerns: Sequence[Concern], *, as_coach: bool) -> None:
    session = evaluation.session
    talk, coaching = st.tabs(["The conversation", "The reflection"])
    with coaching:
        told = reflection(session, evaluation.earlier) if session.is_over else "It has not ended."
        put(tag("p.small.soft", "As the trainee reads it.") if as_coach else None)
        put(tag("div.prose", told))
    with talk:
        _turns(session, concerns, as_coach=as_coach)


def downloads(session: Session) -> None:
    exporting, name = services().exporting, f"session-{session.id[:8]}"
    with st.container(horizontal=True, vertical_alignment="center"):
        record_frame.download("Report", partial(exporting.report, session.id), f"{name}.html")
        as_json = partial(exporting.sessions_json, session_id=session.id)
        record_frame.download("JSON", as_json, f"{name}.json")
        if session.played and not session.imported:
            put(link("Replay it in large type", "Demo", replay=session.id))


def _turns(session: Session, concerns: Sequence[Concern], *, as_coach: bool) -> None:
    marked = {concern.turn for concern in concerns} | {note.turn for note in session.notes}
    that_matter = [
        turn
        for turn in session.played
        if turn.number in marked or turn.assessment.quality is Quality.MISS
    ]
    is_narrowed = 0 < len(that_matter) < len(session.played) and st.toggle(
        f"Only the turns that matter: {len(that_matter)} of {len(session.played)}",
        key=f"narrowed_{session.id}",
        help="Those that hurt, that have a note, or that put the session in the queue.",
    )
    turns = that_matter if is_narrowed else session.played
    rows = st.container(gap="xsmall")
    shown = turns[record_frame.one_page_of(len(turns), f"turns_{session.id}", _TURNS_ON_A_PAGE)]
    with rows:
        for turn in shown:
            if (is_narrowed or turn is shown[0]) and (line := session.context_of(turn.number)):
                put(their_line(session, line))
            here = [concern for concern in concerns if concern.turn == turn.number]
            with st.container(border=bool(here), gap="xsmall", key=f"turn_{turn.number}"):
                _turn(session, turn, here, as_coach=as_coach)
            if turn.reply and not is_narrowed:
                put(their_line(session, turn.reply))


def _turn(session: Session, turn: Turn, concerns: Sequence[Concern], *, as_coach: bool) -> None:
    where = trace_link(f"Turn {turn.number}", session, turn.number)
    label = tag("div.chips.small.end", concern_badges(concerns), where)
    put(label, tag("div.chat", your_line(turn.text, verdict(session, turn))))
    if cards := note_cards(session, turn.number):
        put(cards)
    if services().viewer.role is Role.VISITOR:
        return

    def button(label: str, icon: str) -> bool:
        key = f"{label}_{turn.number}".replace(" ", "_")
        return st.button(label, key=key, icon=f":material/{icon}:", type="tertiary")

    with st.container(horizontal=True, horizontal_alignment="right"):
        is_judged = turn.as_played.assessment.quality is not Quality.UNSCORED
        can_agree = turn.overruled or (is_judged and turn.number not in session.rulings)
        agree = "Undo the ruling" if turn.overruled else "Agree"
        if as_coach and can_agree and button(agree, "undo" if turn.overruled else "check"):
            note_forms.attempt(partial(services().reviewing.uphold, session.id, turn.number))
        if as_coach and button("Overrule" if is_judged else "Give a verdict", "gavel"):
            note_forms.overrule(session, turn)
        if not as_coach and button("Dispute", "flag"):
            note_forms.dispute(session, turn)
        if button("Comment", "chat_bubble"):
            note_forms.comment(session, turn, as_coach=as_coach)
        if as_coach and not session.imported and button("Rate the reply", "thumbs_up_down"):
            note_forms.rate_reply(session, turn)
