"""Rewinding, and the marks that tell one take from another."""

from collections.abc import Sequence

import streamlit as st

from engine.coaching.review import quote
from engine.conversation.records import Session
from engine.conversation.turns import HintStep, Turn
from engine.markup import Html, tag
from engine.ui.display import put, safely
from engine.ui.frame import DRAFT, open_session
from engine.ui.identity import services
from engine.ui.palette import quality_badge
from engine.ui.record_frame import link


def worth_showing(session: Session) -> list[Session]:
    """This take and those that have a turn of their own, in order."""
    takes = services().practice.store.takes(session)
    return [take for take in takes if take.own_turns or not take.take or take.id == session.id]


def name(session: Session, takes: Sequence[Session]) -> str:
    return f"Take {[take.id for take in takes].index(session.id) + 1}"


def rewind_button(label: str, session: Session, turn: Turn, where: str) -> None:
    st.button(
        label,
        key=f"rewind_{where}_{turn.number}",
        icon=":material/replay:",
        on_click=safely(_rewind),
        args=(session, turn.number - 1),
    )


def rewind_menu(session: Session, *, verdicts: bool, disabled: bool = False) -> None:
    # Keyed by the session, so that it closes when a take begins.
    menu = st.popover("Rewind", type="tertiary", disabled=disabled, key=f"rewind_{session.id}")
    with menu:
        gloss = "Try a moment again. This take is kept; the new one is only practice."
        put(tag("p.small.soft", gloss))
        for turn in reversed(session.played):
            with st.container(horizontal=True, vertical_alignment="center"):
                rewind_button(f"Turn {turn.number}", session, turn, "menu")
                landed = [quality_badge(turn.assessment.quality), " "] if verdicts else None
                put(tag("div.small.one-line", landed, quote(turn)))


def divider(session: Session) -> Html | None:
    """Where a take parts from the one before it."""
    if session.take is None:
        return None
    takes = worth_showing(session)
    parent = next((take for take in takes if take.id == session.take.of), None)
    later = [turn for turn in parent.played if turn.number > session.take.kept] if parent else []
    return tag(
        "div.divider",
        tag("b", f"{name(session, takes)} starts here. "),
        "It is practice, and does not count towards your progress.",
        tag("div", f"Last time: {quote(later[0])}") if later else None,
    )


def links(session: Session) -> Html | None:
    """To the other takes, and to their comparison."""
    takes = worth_showing(session)
    if len(takes) < 2:
        return None
    each = (
        tag("b", name(take, takes))
        if take.id == session.id
        else link(name(take, takes), "./", session=take.id)
        for take in takes
    )
    return tag("p.chips.spaced", each, link("Compare the takes", "Compare", session=session.id))


def _rewind(session: Session, keep: int) -> None:
    open_session(services().practice.rewind(session.id, keep).id)
    if session.hint and session.hint.step is HintStep.EXAMPLE:
        # An example that is waiting in the box answers a moment which has just been undone.
        st.session_state[DRAFT] = ""
