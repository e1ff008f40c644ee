"""Edits a coach's own scenario. Each form saves by itself, and a refused one keeps its text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from engine.errors import EmpathyError
from engine.markup import tag
from engine.scenarios import editing
from engine.scenarios.editing import Fields, Part
from engine.scenarios.files import as_yaml
from engine.scenarios.schema import Disclosure, ReplyGroup, Scenario
from engine.ui import scenario_forms
from engine.ui.display import notice, put, safely, scroll_to_the_top
from engine.ui.frame import PRACTICE_PAGE
from engine.ui.identity import services

_OPENED, _SAVED = "scenario_being_edited", "scenario_saved"
_ADD = "+"
_PARTS: dict[Part, tuple[str, str]] = {
    "memories": (
        "memory",
        "The story, told in this order: one memory at a time, after a message that lands.",
    ),
    "replies": (
        "set of lines",
        "Written answers to things that trainees often say. A model improvises the rest; with "
        "none, plain stock lines fill in.",
    ),
}


@dataclass(frozen=True)
class _Opened:
    """The scenario as this tab last saw it, so that another tab's save cannot wipe these forms."""

    scenario: Scenario
    yaml: str


def open_on(scenario_id: str) -> None:
    st.session_state.pop(_OPENED, None)
    st.query_params["edit"] = scenario_id


def try_and_export(scenario: Scenario) -> None:
    if st.button("Try it", key=f"try_{scenario.id}", icon=":material/play_arrow:"):
        st.switch_page(PRACTICE_PAGE, query_params={"scenario": scenario.id})
    st.download_button(
        "Export",
        partial(services().practice.library.as_yaml, scenario.id),
        f"{scenario.id}.yaml",
        "application/yaml",
        key=f"export_{scenario.id}",
        on_click="ignore",
    )


def show(scenario_id: str) -> None:
    library = services().practice.library
    opened: _Opened | None = st.session_state.get(_OPENED)
    if opened is None or opened.scenario.id != scenario_id:
        opened = _Opened(library.find(scenario_id), library.as_yaml(scenario_id))
        st.session_state[_OPENED] = opened
    scenario = opened.scenario
    if st.session_state.pop(_SAVED, False):
        st.toast("Saved. Sessions already played are unchanged.", icon=":material/check:")
    put(tag("div.eyebrow", f"Editing \u00b7 {scenario.id}"), tag("h1", scenario.title))
    scroll_to_the_top(scenario.id)
    with st.container(horizontal=True):
        st.button("All scenarios", icon=":material/arrow_back:", on_click=st.query_params.clear)
        try_and_export(scenario)
        with st.popover("Delete"):
            st.write("This cannot be undone. Sessions played with it are kept.")
            st.button("Delete this scenario", on_click=safely(library.remove), args=(scenario.id,))
    character, memories, lines, yaml = st.tabs(
        ["Character and scene", "Memories", "Lines", "YAML"], key="editor_tab"
    )
    with character, st.form("character", border=False, enter_to_submit=False):
        st.caption("Changes are kept only once you press Save, at the foot of this tab.")
        fields = scenario_forms.character(scenario)
        _save_button(opened, "Save", lambda: as_yaml(editing.with_fields(scenario, fields)))
    with memories:
        _items(opened, "memories")
    with lines:
        _items(opened, "replies")
    with yaml, st.form("yaml", border=False):
        text = st.text_area("The whole scenario, with every field", opened.yaml, height=520)
        st.caption("Save this before you save another tab, which would rewrite it.")
        _save_button(opened, "Save the YAML", lambda: text)


def _items(opened: _Opened, part: Part) -> None:
    (noun, purpose), scenario = _PARTS[part], opened.scenario
    put(tag("p.soft", purpose))
    items = {item.id: item for item in getattr(scenario, part)}
    # By id, since Streamlit knows a choice by its label, which must not repeat or change.
    chosen = st.selectbox(
        f"Which {noun}",
        [*items, _ADD],
        format_func=lambda name: f"+ Add a {noun}" if name == _ADD else name.replace("_", " "),
        key=f"which_{part}",
    )
    item_id = None if chosen == _ADD else chosen
    # Named by the count too, so that the form for adding is empty again after each addition.
    with st.form(f"{part}_{item_id or len(items)}", border=False, enter_to_submit=False):
        fields = _form_for(part, items.get(chosen), scenario)
        _save_button(
            opened,
            f"Save the {noun}",
            lambda: as_yaml(editing.with_item(scenario, part, item_id, fields)),
        )
    if item_id:
        with st.popover(f"Remove the {noun}"):
            st.write("Any lines that follow from it go too.")
            if st.button("Remove it", key=f"remove_{part}"):
                _save(opened, lambda: as_yaml(editing.without_item(scenario, item_id)))


def _form_for(part: Part, item: Disclosure | ReplyGroup | None, scenario: Scenario) -> Fields:
    if part == "memories":
        return scenario_forms.memory(item if isinstance(item, Disclosure) else None, scenario)
    return scenario_forms.lines(item if isinstance(item, ReplyGroup) else None, scenario)


def _save_button(opened: _Opened, label: str, edited: Callable[[], str]) -> None:
    if st.form_submit_button(label, type="primary"):
        _save(opened, edited)


def _save(opened: _Opened, edited: Callable[[], str]) -> None:
    library = services().practice.library
    try:
        with st.spinner("Saving\u2026"):
            saved = library.replace(opened.scenario.id, edited(), "The YAML", was=opened.yaml)
    except EmpathyError as error:
        notice(f"Not saved. {error}")
        return
    open_on(saved.id)
    st.session_state[_SAVED] = True
    st.rerun()
