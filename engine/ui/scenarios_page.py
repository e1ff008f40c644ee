"""The Scenarios page: what can be played, and a coach's way in to writing their own."""

from functools import partial

import streamlit as st

from engine.errors import EmpathyError
from engine.markup import tag
from engine.scenarios import editing
from engine.scenarios.plain_yaml import MAX_LENGTH
from engine.scenarios.schema import Scenario
from engine.text_files import decoded
from engine.ui import guidance_panel, scenario_editor
from engine.ui.display import notice, put, safely
from engine.ui.frame import MOST_UPLOAD_MB, page
from engine.ui.identity import services
from engine.ui.palette import AMBER, GREY, TEAL, badge
from engine.ui.record_frame import heading

_IMPORT_PROBLEM = "import_problem"


def show() -> None:
    with page("Scenarios"):
        services().viewer.require_coach()
        library = services().practice.library
        if (editing_id := st.query_params.get("edit")) and library.can_edit(editing_id):
            scenario_editor.show(editing_id)
            return
        heading("Scenarios", "Play one, copy one to change it, or write your own. No code needed.")
        scenarios, guidance = st.tabs(["Scenarios", "Your guidance"])
        with scenarios:
            _ways_to_add()
            for scenario in sorted(library.all(), key=lambda item: not library.can_edit(item.id)):
                _card(scenario, is_own=library.can_edit(scenario.id))
        with guidance:
            guidance_panel.show()


def _ways_to_add() -> None:
    with st.container(horizontal=True):
        st.button(
            "Write a new one", type="primary", icon=":material/add:", on_click=safely(_write_new)
        )
        with st.popover("Import", icon=":material/upload:"):
            st.file_uploader(
                "A scenario, as YAML",
                key="scenario_file",
                on_change=_import,
                max_upload_size=MOST_UPLOAD_MB,
            )
            if problem := st.session_state.pop(_IMPORT_PROBLEM, None):
                notice(f"Nothing was imported. {problem}")


def _card(scenario: Scenario, *, is_own: bool) -> None:
    lines = sum(len(group.lines) for group in scenario.replies)
    with st.container(border=True, key=f"scenario_{scenario.id}"):
        put(
            tag("h2", scenario.title),
            tag(
                "p.chips",
                badge("Yours", TEAL) if is_own else badge("Built in", GREY),
                badge("Opt-in", AMBER) if scenario.opt_in else None,
                tag("span.small.soft", f"Memories: {len(scenario.memories)}. Lines: {lines:,}."),
            ),
            tag("p", scenario.briefing),
        )
        with st.container(horizontal=True):
            scenario_editor.try_and_export(scenario)
            if is_own:
                edit = partial(scenario_editor.open_on, scenario.id)
                st.button("Edit", key=f"edit_{scenario.id}", on_click=edit)
            if st.button("Copy", key=f"copy_{scenario.id}"):
                _copy(scenario.id)


def _write_new() -> None:
    scenario_editor.open_on(services().practice.library.add(editing.starter(), "The starter").id)


def _copy(scenario_id: str) -> None:
    with st.spinner("Copying\u2026"):
        scenario_editor.open_on(services().practice.library.copy(scenario_id).id)
    st.rerun()


def _import() -> None:
    if (upload := st.session_state["scenario_file"]) is None:
        return
    try:
        text = decoded(upload.getvalue(), upload.name, MAX_LENGTH)
        scenario_editor.open_on(services().practice.library.add(text, upload.name).id)
    except EmpathyError as error:
        st.session_state[_IMPORT_PROBLEM] = str(error)
