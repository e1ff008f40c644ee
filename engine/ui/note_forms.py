"""The dialogs in which notes are written. A refused one stays open, with its text."""

from collections.abc import Callable

import streamlit as st

from engine.coaching.note_cards import verdict_in_words
from engine.coaching.review import quote
from engine.coaching.skill_guide import skill_name
from engine.conversation.observations import QUALITY_NAMES
from engine.conversation.records import Session
from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS, Quality, Skill
from engine.conversation.turns import Turn
from engine.errors import EmpathyError
from engine.markup import tag
from engine.ui.display import notice, put
from engine.ui.identity import services
from engine.ui.transcript import their_line

_SKILLS = {
    Quality.HIT: ("Which skills did it show?", [s for s in Skill if s in HELPFUL_SKILLS]),
    Quality.NEUTRAL: ("What was it? (optional)", [s for s in Skill if s not in HARMFUL_SKILLS]),
    Quality.MISS: ("What hurt?", [s for s in Skill if s in HARMFUL_SKILLS]),
}


@st.dialog("Overrule the verdict", width="medium")
def overrule(session: Session, turn: Turn) -> None:
    judged, key = turn.as_played.assessment, f"{session.id}_{turn.number}_{len(session.notes)}"
    put(
        tag("blockquote", quote(turn)),
        tag("p.small.soft", f"The judge said: {verdict_in_words(judged.quality, judged.skills)}."),
    )
    quality = st.segmented_control(
        "Your verdict", list(_SKILLS), format_func=QUALITY_NAMES.__getitem__, key=f"quality_{key}"
    )
    if quality is None:
        return
    question, options = _SKILLS[quality]
    skills = st.pills(
        question,
        options,
        selection_mode="multi",
        default=[skill for skill in turn.assessment.skills if skill in options],
        format_func=skill_name,
        key=f"skills_{quality}_{key}",
    )
    reason = st.text_area("Your reason, which the trainee will read", key=f"reason_{key}")
    put(tag("p.small.soft", "Every score is worked out again. The conversation stays as it was."))
    if st.button("Save the ruling", type="primary"):
        reviewing = services().reviewing
        attempt(lambda: reviewing.overrule(session.id, turn.number, quality, skills, reason))


@st.dialog("Comment on this turn", width="medium")
def comment(session: Session, turn: Turn, *, as_coach: bool) -> None:
    put(tag("blockquote", quote(turn)))
    reviewing = services().reviewing
    write = reviewing.comment if as_coach else reviewing.answer
    with st.form(f"comment_{session.id}_{turn.number}_{len(session.notes)}", border=False):
        text = st.text_area("For the trainee" if as_coach else "For your coach")
        if st.form_submit_button("Save the comment", type="primary"):
            attempt(lambda: write(session.id, turn.number, text))


@st.dialog("Dispute the verdict", width="medium")
def dispute(session: Session, turn: Turn) -> None:
    put(tag("blockquote", quote(turn)))
    with st.form(f"dispute_{session.id}_{turn.number}_{len(session.notes)}", border=False):
        text = st.text_area("What did it get wrong? (optional)")
        if st.form_submit_button("Send it to my coach", type="primary"):
            attempt(lambda: services().reviewing.dispute(session.id, turn.number, text))


@st.dialog("Rate the character's reply", width="medium")
def rate_reply(session: Session, turn: Turn) -> None:
    put(tag("blockquote", quote(turn)), their_line(session, turn.reply))
    put(tag("p.small.soft", "Ratings change no score. They can be exported to train a model."))
    key = f"{session.id}_{turn.number}_{len(session.notes)}"
    better = st.text_area("A better reply, if it did not fit (optional)", key=f"better_{key}")
    with st.container(horizontal=True):
        fits, does_not = st.button("It fits"), st.button("It does not fit")
    if fits or does_not:
        rate = services().reviewing.rate_reply
        attempt(lambda: rate(session.id, turn.number, good=fits, better=better))


def attempt(work: Callable[[], object]) -> None:
    try:
        work()
    except EmpathyError as error:
        notice(str(error))
    else:
        st.rerun()
