"""A finished session: the last words, the outcome and the coaching."""

from functools import partial

import streamlit as st

from engine.access import Role
from engine.coaching.growth import growth
from engine.coaching.note_cards import note_cards
from engine.coaching.review import Moment, PrincipleUse, Review, review
from engine.conversation.notes import is_for_the_trainee
from engine.conversation.records import Session
from engine.markup import Html, spoken, tag
from engine.ui import charts, check_in, takes, their_side
from engine.ui.conversation import show_refusal
from engine.ui.display import notice, put
from engine.ui.frame import COMPARE_PAGE, back_to_briefing, crisis_help
from engine.ui.identity import services
from engine.ui.palette import AMBER, GREEN, GREY, RED, TEAL, VIOLET, badge
from engine.ui.record_frame import link, score_link
from engine.ui.score_page import headline
from engine.ui.transcript import exchange, transcript, trust_moved

_POLL_SECONDS = 0.15
_SIDES = {"he": "His side", "she": "Her side", "they": "Their side"}


def show(session: Session, *, verdicts: bool) -> None:
    found = review(session)
    show_refusal(session)
    put(tag("div.eyebrow", "How it ended"), tag("h1", found.outcome), tag("p", found.why_it_ended))
    if session.turns and session.turns[-1].paused and not session.turns[-1].withheld:
        # Somebody who stopped because they are in distress needs the crisis lines, not a lesson.
        notice(session.turns[-1].reply)
        check_in.offer()
        st.button("Back to the start", on_click=back_to_briefing)
        return
    if session.turns and not session.left:
        last_words = exchange(session, session.turns[-1], verdicts=verdicts)
        put(tag("div.chat", last_words, tag("div.card", spoken(session.closing_beat or ""))))
    evaluation = services().book.evaluation(session.id)
    put(headline(evaluation, score_link("See the full score", session)))
    put(note_cards(session, None), _to_the_notes(session))
    _ways_on(session, verdicts=verdicts)
    if not session.played:
        return
    # The name is an author's text, which a tab's label would render as Markdown.
    side = _SIDES[session.scenario.pronoun]
    coaching, theirs, whole = st.tabs(["Your coaching", side, "The whole conversation"])
    with coaching:
        letter = st.container()
        _coaching(session, found, growth(session, evaluation.earlier))
    with theirs:
        their_side.show(session)
    with whole:
        put(transcript(session, verdicts=verdicts, divider=takes.divider(session)))
        put(link("Replay it in large type", "Demo", replay=session.id))
    with letter:
        _model_reflection(session)


def _to_the_notes(session: Session) -> Html | None:
    if not session.played or services().viewer.role is Role.VISITOR:
        return None
    has_notes = any(map(is_for_the_trainee, session.notes))
    label = "Read your coach's notes" if has_notes else "Disagree with a verdict? Tell your coach"
    return tag("p.small", link(label, "My_sessions", session=session.id))


def _ways_on(session: Session, *, verdicts: bool) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Practise again", type="primary", on_click=back_to_briefing)
        if len(takes.worth_showing(session)) > 1 and st.button("Compare the takes"):
            st.switch_page(COMPARE_PAGE, query_params={"session": session.id})
        if session.played:
            takes.rewind_menu(session, verdicts=verdicts)
        crisis_help()


def _coaching(session: Session, found: Review, grown: str | None) -> None:
    put(tag("p", found.tally), tag("p.soft", found.arc))
    moments = (
        _moment("Your best moment", found.best, GREEN),
        _moment("The moment that cost most", found.costliest, RED),
    )
    put(tag("div.stack", moments))
    if found.costliest:
        turn = session.turns[found.costliest.number - 1]
        takes.rewind_button("Try that moment again", session, turn, "costliest")
    cards = []
    if grown:
        heading = tag("div.eyebrow", "Beside your earlier sessions")
        cards.append(tag("div.card.toned", heading, tag("p", grown), style=f"--tone: {VIOLET}"))
    if principle := found.practise_next:
        cards.append(
            tag(
                "div.card.toned",
                tag("div.eyebrow", "To practise next"),
                tag("p", tag("b", f"{principle.title}. "), principle.advice),
                tag("p.soft", f"For example: \u201c{principle.example}\u201d"),
                link("See your progress, and drill a skill", "Progress", trainee=session.trainee),
                style=f"--tone: {TEAL}",
            )
        )
    if found.guidance:
        number, cited = found.guidance
        cards.append(
            tag(
                "div.card.toned",
                tag("div.eyebrow", f"From your coach's guidance \u00b7 turn {number}"),
                tag("blockquote", cited.text),
                tag("p.small.soft", cited.source),
                style=f"--tone: {GREY}",
            )
        )
    put(tag("div.stack", cards))
    st.header("How your words sounded", anchor=False)
    put(
        tag("p", found.tone),
        tag(
            "p.small.soft",
            "Valence runs from heavy (\u22121) to light (1), and arousal from calm (0) to stirred "
            "up (1). Neither is a score: meeting someone's pain often reads as heavy.",
        ),
    )
    charts.draw(charts.emotion_chart(session))
    with st.expander("The twelve principles, and where you used them"):
        put(tag("div.stack", map(_principle, found.principles)))


def _moment(heading: str, moment: Moment | None, colour: str) -> Html | None:
    if moment is None:
        return None
    return tag(
        "div.card.toned",
        tag("div.eyebrow", f"{heading} \u00b7 turn {moment.number}"),
        tag("p.soft", moment.signal) if moment.signal else None,
        tag("blockquote", moment.quote),
        tag("p", f"{moment.why} ", tag("b", trust_moved(moment.trust_change))),
        tag("p", tag("b", "Try instead: "), f"\u201c{moment.instead}\u201d")
        if moment.instead
        else None,
        style=f"--tone: {colour if moment.trust_change < 0 or not moment.instead else AMBER}",
    )


def _principle(use: PrincipleUse) -> Html:
    marks = [
        badge(f"{verb} in turn {', '.join(map(str, turns))}", colour)
        for verb, turns, colour in (("Used", use.kept_in, GREEN), ("Broken", use.broken_in, RED))
        if turns
    ]
    principle = use.principle
    return tag(
        "div",
        tag("b", f"{principle.title} "),
        marks or badge("Not this time", GREY),
        tag("div", f"{principle.advice} \u201c{principle.example}\u201d"),
        tag("div.small.soft", principle.source),
    )


def _model_reflection(session: Session) -> None:
    """Drawn last, so that the coaching that needs no model is readable while this is written."""
    practice, key = services().practice, f"reflection_{session.id}"
    if session.model_reflection and not session.is_overruled:
        put(_letter(session.model_reflection))
    if not practice.concluding.wants_reflection(session):
        return
    if key not in st.session_state:
        work = partial(practice.concluding.conclude, session.id)
        st.session_state[key] = services().jobs.start(session.id, None, work)
    job, live = st.session_state[key], st.empty()
    while not job.finished_within(_POLL_SECONDS):
        with live:
            put(_letter(job.text_so_far or "Writing\u2026"))
    live.empty()
    if problem := job.problem():
        notice(f"{problem} The coaching below does not need it.")
        st.button("Try again", on_click=st.session_state.pop, args=(key, None))
    else:
        del st.session_state[key]
        st.rerun()


def _letter(text: str) -> Html:
    return tag("div.card", tag("div.eyebrow", "From the chat model"), tag("div.prose", text))
