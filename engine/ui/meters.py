"""Where the character stands: in full in the sidebar, and in one line above the text box."""

import streamlit as st

from engine.coaching.review import stage_path
from engine.conversation.mechanics import MAX_TURNS, empathy_ratio
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.markup import Html, tag
from engine.ui import takes, voice_offer
from engine.ui.display import put
from engine.ui.identity import services
from engine.ui.palette import VIOLET, badge

CALLING = "calls"


def sidebar(session: Session) -> bool:
    """Returns whether verdicts are to be shown."""
    verdicts = False
    if session.is_sealed:
        put(tag("p.small", tag("b", "Assessment. "), "Verdicts and meters appear at the end."))
    else:
        put(takes.links(session))
        _meters(session.as_played)
        # Kept in the address, so that the choice survives a reload.
        verdicts = st.toggle("Show verdicts", True, key="verdicts", bind="query-params")
    if not session.is_over:
        st.toggle("Predict each reply", key=CALLING, bind="query-params")
    who_is_at_work(session)
    return verdicts


def who_is_at_work(session: Session) -> None:
    put(tag("p.small.soft", line) for line in _at_work(session))
    if services().installer.is_running:
        voice_offer.progress()


def _meters(session: Session) -> None:
    standing, name = session.standing, session.scenario.character
    qualities = [turn.assessment.quality for turn in session.played]
    hits, misses = qualities.count(Quality.HIT), qualities.count(Quality.MISS)
    put(
        tag("div.eyebrow", _turn_of_ten(session)),
        meter("Trust", standing.trust, f"How safe {name} feels with you"),
        meter("Openness", standing.openness, f"How much {name} will tell"),
        meter(
            "Empathy ratio",
            empathy_ratio(hits, misses) if hits + misses else None,
            f"{hits} landed, {misses} hurt",
        ),
        meter("Rapport", standing.rapport, "The three above, combined"),
        tag("div.row", tag("span", "Mood"), tag("b", standing.mood.capitalize())),
        tag("div.row", tag("span", "Stage"), tag("b", standing.stage.capitalize())),
        tag("div.small.soft", stages)
        if (stages := stage_path(session)) != standing.stage
        else None,
    )


def strip(session: Session) -> Html:
    standing = session.standing
    if session.is_sealed:
        return tag("div.strip", tag("span.soft", f"Assessment \u00b7 {_turn_of_ten(session)}"))
    return tag(
        "div.strip",
        badge("Practice take", VIOLET) if session.take else None,
        tag("span.soft", _turn_of_ten(session)),
        bar(standing.trust),
        tag("span", tag("b", f"Trust {standing.trust:.0%}"), f" \u00b7 {standing.mood}"),
    )


def meter(name: str, value: float | None, gloss: str) -> Html:
    figure = "\u2013" if value is None else f"{value:.0%}"
    return tag(
        "div.meter",
        tag("div.row", tag("span", name), tag("b", figure)),
        bar(value or 0),
        tag("div.small.soft", gloss),
    )


def bar(value: float) -> Html:
    return tag("div.track", tag("div.fill", style=f"width: {value:.0%}"))


def _turn_of_ten(session: Session) -> str:
    if session.is_over:
        return f"Ended after {len(session.played)} of {MAX_TURNS} turns"
    return f"Turn {len(session.played) + 1} of {MAX_TURNS}"


def _at_work(session: Session) -> tuple[str, str]:
    practice = services().practice
    here = "this computer" if services().viewer.owns_the_computer else "the app's server"
    local = f"Judge: a small model on {here}. It can be wrong."
    if practice.player.uses_on_device(session):
        return f"Voice: written lines, and a model on {here} where none fits.", local
    if not practice.player.uses_chat_model(session):
        return "Voice: written lines, chosen to fit what you say.", local
    both = f"Judge: the chat model, with a second opinion from {here}."
    model = practice.settings.model
    voice = f"Voice: a chat model ({model})." if model else "Voice: a chat model."
    return voice, both if practice.settings.model_rules else local
