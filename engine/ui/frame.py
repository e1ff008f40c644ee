"""What every page sets up for itself: a deep link runs a page without running app.py first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from engine.background import Jobs
from engine.coaching import crisis
from engine.drills import Drills
from engine.errors import EmpathyError
from engine.models.installer import Installer
from engine.practice import DEFAULT_TRAINEE, Practice
from engine.record_book import RecordBook
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore
from engine.ui.markup import notice, put, tag

PRACTICE_PAGE, DRILL_PAGE, COMPARE_PAGE = "app.py", "pages/6_Drill.py", "pages/8_Compare.py"
_PAGES = {
    "Practise": (
        (PRACTICE_PAGE, "Practice", "forum"),
        (DRILL_PAGE, "Drill", "timer"),
        ("pages/5_Progress.py", "Progress", "trending_up"),
        ("pages/3_Session_score.py", "Session score", "workspace_premium"),
    ),
    "Coach": (
        ("pages/1_Karma.py", "Karma", "balance"),
        ("pages/2_Judge_traces.py", "Judge traces", "manage_search"),
        ("pages/4_Scenarios.py", "Scenarios", "edit_note"),
        ("pages/7_Demo.py", "Demo", "co_present"),
    ),
}
MOST_UPLOAD_MB = 8
_STYLE = Path(__file__).with_name("style.css")


@dataclass(frozen=True)
class Services:
    practice: Practice
    book: RecordBook
    drills: Drills
    jobs: Jobs
    installer: Installer


@st.cache_resource(show_spinner=False)
def services() -> Services:
    settings = load_settings()
    store = SessionStore(Database(settings))
    practice = Practice(settings, store)
    installer = Installer(practice.models.voice_model)
    return Services(practice, RecordBook(store), Drills(practice), Jobs(), installer)


@contextmanager
def page(title: str, *, for_a_projector: bool = False) -> Iterator[None]:
    st.set_page_config(
        f"{title} \u00b7 Adaptive Empathy Engine",
        "\U0001f68f",
        layout="wide" if for_a_projector else "centered",
    )
    st.html(_STYLE)
    if not for_a_projector:
        _navigation()
    try:
        yield
    except EmpathyError as error:
        notice(str(error))
        st.button("Try again")


def _navigation() -> None:
    with st.sidebar:
        put(tag("div.serif.lead", "Adaptive Empathy Engine"))
        for group, pages in _PAGES.items():
            with st.container(gap="xxsmall"):
                put(tag("div.eyebrow", group))
                for path, name, icon in pages:
                    st.page_link(path, label=name, icon=f":material/{icon}:")


def my_name() -> str:
    known = st.session_state.get("my_name") or services().practice.store.last_trainee()
    return known or DEFAULT_TRAINEE


def set_my_name(name: str) -> None:
    st.session_state["my_name"] = name


def open_session(session_id: str) -> None:
    st.query_params["session"] = session_id


def back_to_briefing() -> None:
    st.query_params.pop("session", None)


def crisis_help() -> None:
    with st.popover("Crisis help", type="tertiary"):
        lines = crisis.resources(services().practice.settings.country)
        put(tag("p", tag("b", "If you need someone now")), [tag("p", line) for line in lines])
        put(tag("p.small.soft", crisis.NOT_CARE))
