"""Builds HTML in which any plain string stays text."""

import re
from collections.abc import Iterable
from html import escape

_GESTURE = re.compile(r"\*([^*\n]+)(?:\*|$)")


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


Child = str | Iterable["Child"] | None


def tag(name: str, *children: Child, **attributes: str) -> Html:
    """`name` may carry classes, as in "div.card.quiet"."""
    element, *classes = name.split(".")
    attributes = {"class": " ".join(classes)} | attributes if classes else attributes
    written = "".join(f' {k.replace("_", "-")}="{escape(v)}"' for k, v in attributes.items())
    return Html(f"<{element}{written}>{_joined(children)}</{element}>")


def spoken(reply: str) -> list[Html]:
    """A character's reply, with the body language set apart from the speech."""
    parts = _GESTURE.split(reply)
    return [
        tag("span.gesture" if index % 2 else "span.speech", part.strip())
        for index, part in enumerate(parts)
        if part.strip()
    ]


def table(headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    head = tag("tr", (tag("th" if text else "td", text) for text in headings))
    body = (tag("tr", (tag("td", cell) for cell in row)) for row in rows)
    return tag("div.scroll", tag("table", tag("thead", head), tag("tbody", body)))


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child)
    return "".join(map(_joined, child or ()))
