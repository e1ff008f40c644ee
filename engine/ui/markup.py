"""Builds HTML in which any plain string stays text.

Streamlit's Markdown would turn a trainee's or a model's words into links, images and LaTeX, so
whatever we did not write ourselves reaches the page only through here.
"""

import re
from collections.abc import Iterable
from html import escape

import streamlit as st

_GESTURE = re.compile(r"\*([^*\n]+)(?:\*|$)")


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


_SCROLL = Html(
    "setTimeout(function () { document.querySelector('[data-testid=stAppScrollToBottomContainer]')"
    "?.scrollTo(0, 1e6) }, 100)"
)
Child = str | Iterable["Child"] | None


def tag(name: str, *children: Child, **attributes: str) -> Html:
    """`name` may carry classes, as in "div.card.quiet"."""
    element, *classes = name.split(".")
    attributes = {"class": " ".join(classes)} | attributes if classes else attributes
    written = "".join(f' {k.replace("_", "-")}="{escape(v)}"' for k, v in attributes.items())
    return Html(f"<{element}{written}>{_joined(children)}</{element}>")


def put(*children: Child) -> None:
    st.html(tag("div.ee", *children))


def notice(text: str) -> None:
    put(tag("div.notice", text, role="alert"))


def scroll_to_the_end(occasion: str) -> None:
    """Once for each `occasion`. Streamlit stops following a chat whenever it falls behind."""
    with st.container(key="unseen"):
        st.html(tag("script", _SCROLL, data_occasion=occasion), unsafe_allow_javascript=True)


def spoken(reply: str) -> list[Html]:
    """A character's reply, with the body language set apart from the speech."""
    parts = _GESTURE.split(reply)
    return [
        tag("span.gesture" if index % 2 else "span.speech", part.strip())
        for index, part in enumerate(parts)
        if part.strip()
    ]


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child)
    return "".join(map(_joined, child or ()))
