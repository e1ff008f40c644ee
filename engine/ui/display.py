"""Puts markup on the page.

Streamlit's Markdown would turn a trainee's or a model's words into links, images and LaTeX, so
whatever we did not write ourselves reaches the page only through here.
"""

from collections.abc import Callable
from typing import ParamSpec

import streamlit as st

from engine.errors import EmpathyError
from engine.markup import Child, Html, tag

_Given = ParamSpec("_Given")
_FAILURE = "failed_callback"
_SCROLL = Html(
    "setTimeout(function () { document.querySelector('[data-testid=stAppScrollToBottomContainer]')"
    "?.scrollTo(0, 1e6) }, 100)"
)
_TO_THE_TOP = Html("document.querySelector('[data-testid=stMain]')?.scrollTo(0, 0)")


def put(*children: Child) -> None:
    st.html(tag("div.ee", *children))


def notice(text: str) -> None:
    put(tag("div.notice", text, role="alert"))


def safely(callback: Callable[_Given, object]) -> Callable[_Given, None]:
    """A widget's callback runs before its page, which therefore cannot catch what it raises."""

    def guarded(*arguments: _Given.args, **options: _Given.kwargs) -> None:
        try:
            callback(*arguments, **options)
        except EmpathyError as error:
            st.session_state[_FAILURE] = str(error)

    return guarded


def report_failed_callback() -> None:
    """In a dialog, as the button that was pressed may be anywhere on a long page."""
    if problem := st.session_state.pop(_FAILURE, None):
        st.dialog("That did not work")(notice)(problem)


def run_script(script: Html, key: str, occasion: str = "") -> None:
    """Once for each `occasion`, and taking no room."""
    with st.container(key=f"unseen_{key}"):
        st.html(tag("script", script, data_occasion=occasion), unsafe_allow_javascript=True)


def scroll_to_the_end(occasion: str) -> None:
    """Streamlit stops following a chat whenever it falls behind."""
    run_script(_SCROLL, "scroll", occasion)


def scroll_to_the_top(occasion: str) -> None:
    run_script(_TO_THE_TOP, "top", occasion)
