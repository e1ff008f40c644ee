"""What every page sets up for itself: a deep link runs a page without running app.py first."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import streamlit as st

from engine.access import Viewer
from engine.coaching import crisis
from engine.errors import AccessError, EmpathyError
from engine.markup import Html, tag
from engine.ui import identity
from engine.ui.display import notice, put, report_failed_callback, run_script
from engine.ui.identity import NotSignedInError, services

PRACTICE_PAGE, DRILL_PAGE, COMPARE_PAGE = "app.py", "pages/6_Drill.py", "pages/8_Compare.py"
MY_PAGE, COHORT_PAGE = "pages/9_My_sessions.py", "pages/10_Cohort.py"
REVIEW_PAGE = "pages/11_Review.py"
_PRACTISE = (
    (PRACTICE_PAGE, "Practice", "forum"),
    (DRILL_PAGE, "Drill", "timer"),
    ("pages/5_Progress.py", "Progress", "trending_up"),
    ("pages/3_Session_score.py", "Session score", "workspace_premium"),
    (MY_PAGE, "My sessions", "inbox"),
)
_COHORT = (COHORT_PAGE, "Cohort", "groups")
_SCENARIOS = ("pages/4_Scenarios.py", "Scenarios", "edit_note")
_RECORD = (
    ("pages/1_Karma.py", "Karma", "balance"),
    ("pages/2_Judge_traces.py", "Judge traces", "manage_search"),
)
_DEMO = ("pages/7_Demo.py", "Demo", "co_present")
MOST_UPLOAD_MB = 8
DRAFT = "draft"
"""The key of the conversation's text box."""
_FOCUS = Html(Path(__file__).with_name("focus.js").read_text("utf-8"))
_STYLE = Path(__file__).with_name("style.css")


@contextmanager
def page(
    title: str, layout: Literal["centered", "wide", "projector"] = "centered"
) -> Iterator[None]:
    st.set_page_config(
        f"{title} \u00b7 Adaptive Empathy Engine",
        "\U0001f68f",
        layout="centered" if layout == "centered" else "wide",
    )
    st.html(_STYLE)
    run_script(_FOCUS, "focus")
    report_failed_callback()
    me = _admitted()
    if layout != "projector":
        _navigation(me)
    try:
        yield
    except AccessError as error:
        notice(str(error))
    except EmpathyError as error:
        notice(str(error))
        st.button("Try again")


def _admitted() -> Viewer:
    try:
        return identity.admit()
    except NotSignedInError:
        identity.offer_sign_in()
    except EmpathyError as error:
        notice(str(error))
        st.button("Try again")
        identity.offer_sign_out()
    return st.stop()


def _navigation(me: Viewer) -> None:
    # The menu only leaves out what would be refused: the services do the refusing.
    others: tuple[str, tuple[tuple[str, str, str], ...]] = ("Explore", (*_RECORD, _DEMO))
    if me.is_coach:
        others = ("Coach", (_COHORT, *_RECORD, _SCENARIOS, _DEMO))
    with st.sidebar:
        put(tag("div.serif.lead", "Adaptive Empathy Engine"))
        try:
            identity.who_this_is()
        except EmpathyError as error:
            notice(str(error))
        for group, pages in (("Practise", _PRACTISE), others):
            with st.container(gap=None):
                put(tag("div.eyebrow", group))
                for path, name, icon in pages:
                    st.page_link(path, label=name, icon=f":material/{icon}:")


def open_session(session_id: str) -> None:
    st.query_params["session"] = session_id


def back_to_briefing() -> None:
    st.query_params.pop("session", None)


def crisis_help() -> None:
    with st.popover("Crisis help", type="tertiary"):
        lines = crisis.resources(services().practice.settings.country)
        put(tag("p", tag("b", "If you need someone now")), [tag("p", line) for line in lines])
        put(tag("p.small.soft", crisis.NOT_CARE))
