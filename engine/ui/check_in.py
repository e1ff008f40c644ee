"""A trainee's request for their coach to check in, from both ends."""

import streamlit as st

from engine.access import Role
from engine.markup import tag
from engine.ui.display import put, safely
from engine.ui.identity import services


def offer() -> None:
    me, roster = services().viewer, services().roster
    if me.role is Role.VISITOR:
        return
    if roster.me().check_in_asked:
        asked = "You have asked your coach to check in. "
        later = "They will see it when they next open this app, which may not be soon."
        put(tag("p.small", tag("b", asked), later))
        st.button("Take the request back", on_click=safely(roster.close_check_in), args=(me.name,))
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Ask my coach to check in", on_click=safely(roster.ask_for_check_in))
        put(tag("span.small.soft", "They see only your name and the time."))


def requests() -> None:
    roster = services().roster
    asked = sorted((p.check_in_asked, p.name) for p in roster.everybody() if p.check_in_asked)
    for when, name in asked:
        with st.container(horizontal=True, vertical_alignment="center"):
            said = f" asked you to check in, on {when.astimezone():%d %b at %H:%M}."
            put(tag("div.notice", tag("b", name), said))
            st.button(
                "Done", key=f"checked_{name}", on_click=safely(roster.close_check_in), args=(name,)
            )
