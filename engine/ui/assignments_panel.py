"""Where a coach sets a scenario, and sees who has done it."""

from collections.abc import Sequence

import streamlit as st

from engine.cohort.assignments import Assignment, Completion, Status
from engine.markup import Child, table, tag
from engine.ui import note_forms
from engine.ui.display import put, safely
from engine.ui.identity import services
from engine.ui.palette import grade_badge, status_badge
from engine.ui.record_frame import link

_PRACTICE, _ASSESSMENT = "Practice", "Assessment"


def show() -> None:
    assignments = services().roster.assignments()
    with st.expander("Assign a scenario", expanded=not assignments):
        _form(len(assignments))
    for assignment, completions in assignments:
        with st.container(border=True):
            _one(assignment, completions)


def _form(count: int) -> None:
    library, roster = services().practice.library, services().roster
    titles = library.titles()
    with st.form(f"assign_{count}", border=False, enter_to_submit=False):
        what, how, when = st.columns([2, 2, 1])
        scenario_id = what.selectbox("Scenario", list(titles), format_func=titles.__getitem__)
        mode = how.segmented_control(
            "Mode",
            [_PRACTICE, _ASSESSMENT],
            default=_PRACTICE,
            required=True,
            help="An assessment has no hints, and shows no verdict until it ends.",
        )
        due = when.date_input("Due (optional)", None)
        names = st.multiselect(
            "For",
            [person.name for person in roster.trainees()],
            placeholder="Everybody, including those who join later",
            accept_new_options=True,
        )
        note = st.text_input("A note for them (optional)")
        if st.form_submit_button("Assign", type="primary"):
            note_forms.attempt(
                lambda: roster.assign(
                    library.find(scenario_id),
                    assessment=mode == _ASSESSMENT,
                    trainees=names,
                    due=due,
                    note=note,
                )
            )


def _one(assignment: Assignment, completions: Sequence[Completion]) -> None:
    def row(item: Completion) -> list[Child]:
        session = item.session
        if session is None or session.is_sealed:
            return [item.trainee, status_badge(item.status), "", str(item.attempts)]
        opened = link(f"{session.day:%d %b}", "Review", session=session.id)
        is_late = assignment.due is not None and session.day > assignment.due
        result = [
            grade_badge(session.grade, is_over=session.is_over),
            " ",
            opened,
            " (late)" * is_late,
        ]
        return [item.trainee, status_badge(item.status), result, str(item.attempts)]

    done = sum(item.status is Status.DONE for item in completions)
    terms = f"{_ASSESSMENT if assignment.assessment else _PRACTICE}, "
    terms += f"set on {assignment.set_at.astimezone():%d %b}"
    terms += f", due {assignment.due:%d %b}. " if assignment.due else ". "
    put(
        tag(
            "div.row", tag("h2", assignment.title), tag("b", f"Done: {done} of {len(completions)}")
        ),
        tag("p.small", tag("span.soft", terms), assignment.note),
    )
    in_order = sorted(completions, key=lambda item: list(Status).index(item.status))
    with st.expander("Who has done it", key=f"who_{assignment.id}"):
        put(table(("Trainee", "Status", "First result", "Attempts"), map(row, in_order)))
    with st.popover("Withdraw it", type="tertiary", key=f"ask_{assignment.id}"):
        st.write("The sessions played for it are kept.")
        unassign = services().roster.unassign
        st.button(
            "Withdraw", key=f"end_{assignment.id}", on_click=safely(unassign), args=(assignment.id,)
        )
