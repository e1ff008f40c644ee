"""What every page sets up for itself: a deep link runs a page without running app.py first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from engine.background import Jobs
from engine.coaching import crisis
from engine.errors import EmpathyError
from engine.models.installer import Installer
from engine.practice import Practice
from engine.record_book import RecordBook
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore
from engine.ui.markup import notice, put, tag

PRACTICE_PAGE = "app.py"
_PAGES = (
    (PRACTICE_PAGE, "Practice", "forum"),
    ("pages/3_Session_score.py", "Session score", "workspace_premium"),
    ("pages/1_Karma.py", "Karma", "balance"),
    ("pages/2_Judge_traces.py", "Judge traces", "manage_search"),
    ("pages/4_Scenarios.py", "Scenarios", "edit_note"),
)
MOST_UPLOAD_MB = 8
_STYLE = Path(__file__).with_name("style.css")


@dataclass(frozen=True)
class Services:
    practice: Practice
    book: RecordBook
    jobs: Jobs
    installer: Installer


@st.cache_resource(show_spinner=False)
def services() -> Services:
    settings = load_settings()
    store = SessionStore(Database(settings))
    practice = Practice(settings, store)
    return Services(practice, RecordBook(store), Jobs(), Installer(practice.models.voice_model))


@contextmanager
def page(title: str) -> Iterator[None]:
    st.set_page_config(f"{title} \u00b7 Adaptive Empathy Engine", "\U0001f68f")
    st.html(_STYLE)
    with st.sidebar:
        put(tag("div.serif.lead", "Adaptive Empathy Engine"))
        with st.container(gap="xxsmall"):
            for path, name, icon in _PAGES:
                st.page_link(path, label=name, icon=f":material/{icon}:")
    try:
        yield
    except EmpathyError as error:
        notice(str(error))
        st.button("Try again")


def back_to_briefing() -> None:
    st.query_params.pop("session", None)


def crisis_help() -> None:
    with st.popover("Crisis help", type="tertiary"):
        lines = crisis.resources(services().practice.settings.country)
        put(tag("p", tag("b", "If you need someone now")), [tag("p", line) for line in lines])
        put(tag("p.small.soft", crisis.NOT_CARE))
