"""The Session score page: the grade, and everything that explains it."""

from collections.abc import Sequence
from dataclasses import asdict

import streamlit as st

from engine.coaching.debrief import debrief, explained, improvement
from engine.coaching.review import quote
from engine.conversation.records import Session
from engine.markup import Child, Html, table, tag
from engine.scoring.evaluation import Evaluation, Graded, NotScored, Score, TranscriptScore
from engine.scoring.karma import net_karma
from engine.scoring.outline import Outline
from engine.scoring.points import LineItem, Source, Status
from engine.ui import charts, record_frame, takes
from engine.ui.display import put
from engine.ui.frame import page
from engine.ui.identity import services
from engine.ui.palette import GRADE_COLOURS, hint_badge, quality_badge
from engine.ui.points_chart import points_chart
from engine.ui.record_frame import figure, link, signed, trace_link
from engine.ui.session_trace import NOTHING_EARNED, TECHNIQUE_ALONE, ask_if_fair, not_scored
from engine.ui.turn_trace import spaced, turn_links

_CHART_KEY = (
    "\u25cf A check: a moment that asked for an answer, labelled with that turn's grade, and red, "
    "amber or green for the rapport then. \u25a0 A bonus. \u25c6 A judge. \u25bc A deduction."
)
_UNSETTLED_KEY = " Hollow is pending; a dashed ring could not run."
_ROLES = (
    "A turn's role decides what it needed: an opener answers something new, a follow-up stays "
    "with it, and a repair comes after a message that hurt."
)


def show() -> None:
    with page("Session score"):
        record_frame.heading("Session score", "One conversation's grade, and what earned it.")
        if (session_id := _chosen_session()) is None:
            return
        evaluation = services().book.evaluation(session_id)
        put(headline(evaluation))
        if isinstance(evaluation, Score):
            _explain(evaluation)
            return
        session = evaluation.session
        if isinstance(evaluation, TranscriptScore):
            figures = f"Technique {evaluation.technique:g}. Karma {signed(net_karma(session))}."
            put(tag("p", tag("b", figures)), _turn_grades(evaluation))
        else:
            put(turn_links(session))
        put(link("Open the conversation", "./", session=session.id))


def headline(evaluation: Evaluation, more: Child = None) -> Html:
    if isinstance(evaluation, NotScored):
        return not_scored(evaluation)
    grade = evaluation.grade
    advice = improvement(evaluation) if isinstance(evaluation, Score) else TECHNIQUE_ALONE
    return tag(
        "div.card.graded",
        tag("div.letter", grade.letter, style=f"--tone: {GRADE_COLOURS[grade.letter]}"),
        tag(
            "div",
            tag("div.eyebrow", f"Grade {grade.letter}, on a scale of S (best), A, B, C, D, E"),
            tag("p", tag("b", grade.feedback), " ", advice),
            tag("p.small.soft", NOTHING_EARNED) if evaluation.session.take else None,
            more,
        ),
    )


def _chosen_session() -> str | None:
    book = services().book
    if asked := st.query_params.get("session"):
        current: Session | Outline = book.store.get(asked)
        sessions = [s for s in book.listed() if s.sample == current.sample]
        if current.sample:
            record_frame.sample_banner()
    else:
        sessions = record_frame.visible_sessions(
            "When a conversation ends, this page will show its grade, the points that each moment "
            "earned, what each judge thought, and what would score higher."
        )
        if not sessions:
            return None
        current = next((s for s in reversed(sessions) if s.is_over), sessions[-1])
    return _picker(sessions[::-1], current)


def _picker(sessions: Sequence[Outline], current: Session | Outline) -> str:
    labels = {session.id: record_frame.option(session) for session in sessions}
    labels.setdefault(current.id, record_frame.option(current))
    key = f"picked_{current.id}"
    st.selectbox(
        "Session",
        list(labels),
        index=list(labels).index(current.id),
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: st.query_params.update(session=st.session_state[key]),
    )
    return current.id


def _explain(score: Score) -> None:
    session = score.session
    unearned = "None for a practice take" * bool(session.take)
    times = f"Points \u00d7 {score.grade.multiplier}"
    net = tag("a", signed(net_karma(session)), href="#turns")
    figures = (
        ("Technique", tag("a", f"{score.technique:g}", href="#turns"), "Turn grades, out of 100"),
        ("Points", tag("a", str(score.points), href="#points"), "Checks, bonuses and judges"),
        ("XP", trace_link(str(score.xp), session), unearned or times),
        ("Karma", net, unearned or "Landed minus hurt"),
    )
    put(tag("div.grid.narrow", (figure(*parts) for parts in figures)))
    replay = link("Replay it", "Demo", replay=session.id)
    put(tag("p.small.chips.spaced", trace_link("How the grade was reached", session), replay))
    put(takes.links(session))
    if session.is_overruled:
        notes = link("a coach's rulings", "My_sessions", session=session.id)
        put(tag("p.small", "These figures take in ", notes, "."))

    st.header("Points", anchor="points")
    with st.container(key="points"):
        charts.draw(points_chart(score), height=340)
    is_unsettled = any(item.status is not Status.VERIFIED for item in score.items)
    put(tag("p.small.soft", _CHART_KEY, _UNSETTLED_KEY * is_unsettled))
    put(_items(score, Source.CHECK, Source.COMPLETION, Source.HEALTH))
    st.header("The judges", anchor=False)
    put(_items(score, Source.JUDGE))
    _bench_controls(score)
    st.header("Fair play", anchor=False)
    put(_items(score, Source.FAIR_PLAY) or "No deductions.")
    put(tag("p.total", f"Total: {score.points} points"))

    st.header("Turn grades", anchor="turns")
    put(_turn_grades(score))
    st.header("Debrief", anchor=False)
    put(tag("p", tag("b", f"{spaced(k)}. "), text) for k, text in asdict(debrief(score)).items())
    ask_if_fair(session)


def _items(score: Score, *sources: Source) -> Html | None:
    def row(item: LineItem) -> tuple[Child, ...]:
        number = item.turn.number if item.turn else None
        where = trace_link(f"Turn\u00a0{number}", score.session, number) if number else None
        return (
            tag("b", item.title),
            [explained(item), " ", where],
            tag("span.points", signed(item.points)),
        )

    rows = [row(item) for item in score.items if item.source in sources]
    return table(("What", "Why", "Points"), rows) if rows else None


def _turn_grades(score: Graded) -> Html:
    rows = (
        (
            trace_link(str(graded.turn.number), score.session, graded.turn.number),
            [
                quote(graded.turn),
                " ",
                hint_badge(graded.turn),
                tag("div.small.soft", f"{spaced(graded.role)}, weight \u00d7{graded.weight:g}"),
            ],
            quality_badge(graded.turn.assessment.quality),
            "\u2013" if graded.grade is None else f"{graded.grade:g}",
        )
        for graded in score.turn_grades
    )
    headings = ("Turn", "Said", "How it went", "Grade")
    return tag("div", table(headings, rows), tag("p.small.soft.below", _ROLES))


def _bench_controls(score: Score) -> None:
    practice, session = services().practice, score.session
    is_by_model = session.ratings and not session.is_overruled
    by = "a chat model, reading the transcript" if is_by_model else "rules over the evidence"
    put(tag("p.small.soft", f"Rated by {by}."))
    if not any(
        item.status is not Status.VERIFIED for item in score.items if item.source is Source.JUDGE
    ):
        return
    unable = not practice.concluding.wants_bench(session)
    why = "It needs the chat model that this session was played with." if unable else None
    if st.button("Run those judges again", disabled=unable, help=why):
        with st.spinner("The judges are reading\u2026"):
            job = services().jobs.start(
                session.id, None, lambda _: practice.concluding.run_bench(session.id)
            )
            job.future.result()
        st.rerun()
