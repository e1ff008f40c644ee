"""The cohort's table and its heat map, each with whoever most needs help at the top."""

from collections.abc import Collection, Sequence

import streamlit as st

from engine.coaching.skill_guide import GUIDES, HABITS, skill_name
from engine.cohort.overview import RECENT, Overview
from engine.cohort_desk import CohortDesk
from engine.conversation.skills import Skill
from engine.markup import Child, Html, table, tag
from engine.ui.display import put
from engine.ui.identity import services
from engine.ui.palette import AMBER, GREEN, RED, badge, grade_badge
from engine.ui.record_frame import SAMPLE, figure, link, one_page_of, signed

_NONE = "\u2013"
_TRAINEES_ON_A_PAGE = 100
_DEEPEST = {GREEN: 4, RED: 2}
"""The rate, in ten turns, that gets the deepest shade."""


def trainees(desk: CohortDesk, *, is_sample: bool) -> None:
    rows, waiting = desk.overviews(), desk.queue()
    if not rows:
        return
    full_names = {person.name: person.full_name for person in services().roster.everybody()}
    first = waiting and link("Start with the first", "Review", session=waiting[0].id)
    idle = sum(not row.sessions for row in rows)
    figures = (
        figure("May need help", str(sum(bool(row.worries) for row in rows)), f"Of {len(rows)}"),
        figure("Sessions to review", str(len(waiting)), first or None),
        figure("Yet to play", str(idle), "At the end of the table" if idle else None),
    )
    put(tag("div.grid.narrow", figures))
    place = st.container()
    shown = rows[one_page_of(len(rows), "trainees", _TRAINEES_ON_A_PAGE)]
    headings = ("Trainee", "Why they may need help", "Technique", "Latest", "Sessions", "Last seen")
    lines = (
        (
            [
                _name(row, is_sample),
                tag("span.small.soft", f" {full_names.get(row.trainee) or ''}"),
            ],
            tag("div.chips", (badge(worry, AMBER) for worry in row.worries)),
            _technique(row),
            grade_badge(row.latest_grade) if row.latest_grade else _NONE,
            str(len(row.sessions)),
            f"{row.sessions[-1].day:%d %b}".replace(" ", "\u00a0") if row.sessions else _NONE,
        )
        for row in shown
    )
    gloss = (
        "Technique is out of 100, over the last three graded sessions, with its change from the "
        "three before. A withdrawal is the character ending the talk. Practice takes are left out."
    )
    with place:
        put(table(headings, lines), tag("p.small.soft.below", gloss))


def heat_map(desk: CohortDesk, *, is_sample: bool) -> None:
    rows = [row for row in desk.overviews() if row.turns]
    gloss = (
        f"Uses in ten turns, over each trainee's last {RECENT} sessions. A pale skill is rarely "
        "used, and a deep red habit often hurts."
    )
    place, page = st.container(), one_page_of(len(rows), "heat", _TRAINEES_ON_A_PAGE)
    maps = (
        _heat("\u25b2 Skills that landed", GUIDES, GREEN, rows, page, is_sample),
        _heat("\u25bc Habits that hurt", HABITS, RED, rows, page, is_sample),
    )
    with place:
        put(tag("p.soft", gloss), maps)


def _heat(
    title: str,
    skills: Collection[Skill],
    colour: str,
    rows: Sequence[Overview],
    page: slice,
    is_sample: bool,
) -> Html:
    turns = max(sum(row.turns for row in rows), 1)
    everybody: list[Child] = [tag("b", "Everybody")]
    everybody += [_cell(10 * sum(r.skills[s] for r in rows) / turns, s, colour) for s in skills]
    each = (
        [_name(row, is_sample), *(_cell(row.per_ten_turns(s) or 0, s, colour) for s in skills)]
        for row in rows[page]
    )
    headings = ("Trainee", *(tag("span.upright", skill_name(skill)) for skill in skills))
    return tag("div.heat.cohort", tag("div.eyebrow", title), table(headings, (everybody, *each)))


def _name(row: Overview, is_sample: bool) -> Html:
    return link(row.trainee, "Cohort", trainee=row.trainee, source=SAMPLE if is_sample else None)


def _technique(row: Overview) -> Child:
    if row.technique is None:
        return _NONE
    change = None if row.change is None else f"\u00a0({signed(round(row.change))})"
    return [tag("b", f"{row.technique:.0f}"), tag("span.small.soft", change)]


def _cell(rate: float, skill: Skill, colour: str) -> Html:
    shade = f"--tone: {colour}; --shade: {0.6 * min(rate / _DEEPEST[colour], 1):.0%}"
    return tag(
        "span.cell", f"{rate:.1f}" if rate else "\u00b7", style=shade, title=skill_name(skill)
    )
