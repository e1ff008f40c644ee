"""The Progress page: one trainee over all their sessions, and what to practise next."""

from collections.abc import Iterable, Sequence

import streamlit as st
from plotly.graph_objects import Figure, Scatter

from engine.coaching.focus import focus
from engine.coaching.skill_guide import GUIDES, HABITS
from engine.conversation.records import Session
from engine.conversation.skills import Skill
from engine.markup import Child, Html, table, tag
from engine.scoring.grade import grade_for
from engine.scoring.outline import Outline, skills_shown
from engine.scoring.progress import Ratio, level, miti_ratios
from engine.ui import charts, drill_page, record_frame
from engine.ui.display import put
from engine.ui.frame import page
from engine.ui.identity import services
from engine.ui.meters import bar
from engine.ui.palette import AMBER, GREEN, GREY, RED, TEAL, badge
from engine.ui.record_frame import score_link

_SESSIONS_SHOWN, _SESSIONS_COUNTED = 12, 5
_DEEPEST_SHADE = 4
_STANDINGS = {"good": GREEN, "fair": TEAL, "below fair": AMBER, "too few to say": GREY}


def show() -> None:
    with page("Progress"):
        record_frame.heading("Progress", "How your skills are growing, and what to practise next.")
        everybody = record_frame.visible_sessions(
            "After a conversation or two, this page will show each skill over time, your level, "
            "and the one thing to practise next."
        )
        if not everybody:
            return
        trainee, is_sample = _chosen_trainee(everybody), everybody[0].sample
        theirs = [session for session in everybody if session.trainee == trainee]
        sessions = [session for session in theirs if session.is_on_the_record]
        latest = services().book.store.some(s.id for s in sessions[-_SESSIONS_COUNTED:])
        put(_level(trainee, sessions, takes=len(theirs) - len(sessions)))
        me = services().viewer
        _next(latest, trainee if me.may_act_for(trainee) and not is_sample else me.name)
        st.header("Each skill over time", anchor=False)
        put(_skills(sessions))
        if sum(bool(session.marks) for session in sessions) > 1:
            st.header("Technique", anchor=False)
            charts.draw(_technique(sessions), height=220)
        st.header("Listening ratios (MITI-inspired)", anchor=False)
        put(_miti(latest))


def _chosen_trainee(sessions: Sequence[Outline]) -> str:
    names = sorted({session.trainee for session in sessions})
    wanted = (st.query_params.get("trainee"), services().viewer.name, sessions[-1].trainee)
    chosen = next(name for name in wanted if name in names)
    if len(names) > 1:
        key = f"whose_{chosen}"
        st.selectbox(
            "Trainee",
            names,
            names.index(chosen),
            key=key,
            on_change=lambda: st.query_params.update(trainee=st.session_state[key]),
            width=320,
        )
    return chosen


def _level(trainee: str, sessions: Sequence[Outline], *, takes: int) -> Html:
    xp = sum(session.marks.xp for session in sessions if session.marks)
    now = level(xp)
    drills = sum(drill.was_tried for drill in services().drills.of_trainee(trainee))
    counts = f"Sessions: {len(sessions)}. Practice takes: {takes}. Drills: {drills}."
    return tag(
        "div.card",
        tag("div.row", tag("span.figure", f"Level {now.number}"), tag("b", f"{xp:,} XP")),
        bar((xp - now.starts_at) / (now.next_at - now.starts_at)),
        tag("p.small.soft", f"{now.next_at - xp:,} XP to level {now.number + 1}. {counts}"),
    )


def _next(sessions: Sequence[Session], trainee: str) -> None:
    skill, why = focus(sessions)
    guide = GUIDES[skill]
    put(
        tag(
            "div.card.toned",
            tag("div.eyebrow", "The one thing to practise next"),
            tag("h2", guide.name),
            tag("p", guide.how),
            tag("p.soft", why),
            style=f"--tone: {TEAL}",
        )
    )
    drill_page.start_button("Start a two-minute drill", trainee, skill)


def _skills(sessions: Sequence[Outline]) -> list[Html]:
    shown = list(enumerate(sessions, 1))[-_SESSIONS_SHOWN:]
    counts = [session.skill_counts for _, session in shown]
    total = skills_shown(sessions)
    head = ["Session", *(_session_link(*numbered) for numbered in shown), "In all"]
    helping = [
        _row(guide.name, skill, counts, total[skill], GREEN) for skill, guide in GUIDES.items()
    ]
    habits = [
        _row(name, harm, counts, total[harm], RED)
        for harm, (name, _) in HABITS.items()
        if total[harm]
    ]
    gloss = (
        "How many messages landed with each skill, session by session, the latest on the right. "
        "Practice takes are left out, and so is a skill shown after seeing an example line."
    )
    hurting: list[list[Child]] = [[tag("span.eyebrow", "What hurt")], *habits] if habits else []
    return [tag("p.small.soft", gloss), tag("div.heat", table(head, helping + hurting))]


def _session_link(number: int, session: Outline) -> Html:
    when = f"{session.scenario.title}, {session.day:%d %b %Y}"
    return score_link(tag("span", str(number), title=when), session)


def _row(
    name: str, skill: Skill, counts: Sequence[dict[Skill, int]], total: int, colour: str
) -> list[Child]:
    def cell(count: int) -> Html:
        shade = f"--tone: {colour}; --shade: {15 * min(count, _DEEPEST_SHADE)}%"
        return tag("span.cell", str(count or "\u00b7"), style=shade)

    return [name, *(cell(each.get(skill, 0)) for each in counts), tag("b", str(total))]


def _technique(sessions: Sequence[Outline]) -> Figure:
    graded = [(number, s, s.marks) for number, s in enumerate(sessions, 1) if s.marks]
    line = Scatter(
        x=[number for number, _, _ in graded],
        y=[marks.technique for _, _, marks in graded],
        text=[
            charts.hover_text(f"Grade {grade_for(marks.overall).letter}: {session.scenario.title}")
            for _, session, marks in graded
        ],
        hovertemplate="%{y}<br>%{text}<extra></extra>",
        mode="lines+markers",
        line={"color": TEAL},
    )
    figure = Figure(line).update_yaxes(title="Out of 100", range=[-5, 105], dtick=25)
    return figure.update_xaxes(title="Session", dtick=-(-len(sessions) // _SESSIONS_SHOWN))


def _miti(sessions: Sequence[Session]) -> Iterable[Html]:
    balance, depth = miti_ratios(sessions)
    rows = (
        _measure(
            "Reflections to questions",
            f"{balance.part} to {balance.whole}",
            balance,
            "{:.1f}:1",
            "Saying back more than you ask.",
        ),
        _measure(
            "Complex reflections",
            f"{depth.part} of {depth.whole}",
            depth,
            "{:.0%}",
            "Those that name something left unsaid.",
        ),
    )
    span = "last session" if len(sessions) == 1 else f"last {len(sessions)} sessions"
    limits = (
        f"Over your {span}. The thresholds are those of the Motivational Interviewing Treatment "
        "Integrity code, 4.2.1, which trained coders apply to twenty minutes of counselling "
        "towards a goal. These counts are the local judge's, on ten turns, so "
        "take them as a rough guide."
    )
    return table(("Measure", "You", "Fair", "Good"), rows), tag("p.small.soft.below", limits)


def _measure(name: str, count: str, ratio: Ratio, form: str, gloss: str) -> list[Child]:
    def shown(value: float | None) -> str:
        return "\u2013" if value is None else form.format(value).replace(".0:", ":")

    standing = badge(ratio.standing.capitalize(), _STANDINGS[ratio.standing])
    return [
        [tag("b", name), tag("div.small.soft", gloss)],
        [tag("b", shown(ratio.value)), " ", standing, tag("div.small.soft", count)],
        shown(ratio.fair),
        shown(ratio.good),
    ]
