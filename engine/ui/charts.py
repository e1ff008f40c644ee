"""Plotly figures, drawn the same way on every page."""

from collections.abc import Sequence
from html import escape
from textwrap import shorten, wrap

import streamlit as st
from plotly.graph_objects import Figure, Scatter

from engine.conversation.records import Session
from engine.ui.palette import AMBER, SIDE_COLOURS, TEAL, VIOLET


def draw(figure: Figure, height: int = 300) -> None:
    figure.update_layout(
        height=height,
        margin={"l": 0, "r": 10, "t": 10, "b": 0},
        legend={"orientation": "h", "y": 1.02, "yanchor": "bottom", "title": None},
        hoverlabel={"align": "left"},
        dragmode=False,
    )
    st.plotly_chart(figure, config={"displayModeBar": False})


def hover_text(text: str) -> str:
    """Plotly renders some HTML in a hover, links included."""
    return "<br>".join(escape(line, quote=False) for line in wrap(shorten(text, 240), 48))


def emotion_chart(session: Session) -> Figure:
    felt = [(turn, turn.assessment.emotion) for turn in session.played if turn.assessment.emotion]
    turns = [turn for turn, _ in felt]
    series = (
        ("Trust", TEAL, "solid", session.played, [turn.standing.trust for turn in session.played]),
        ("Your valence", VIOLET, "dash", turns, [emotion.valence for _, emotion in felt]),
        ("Your arousal", AMBER, "dot", turns, [emotion.arousal for _, emotion in felt]),
    )
    figure = Figure(
        [
            Scatter(
                x=[turn.number for turn in shown],
                y=values,
                name=name,
                mode="lines+markers",
                line={"color": colour, "dash": dash},
                text=[hover_text(turn.text) for turn in shown],
                hovertemplate="%{y:.2f}<br>%{text}",
            )
            for name, colour, dash, shown, values in series
        ]
    )
    figure.update_xaxes(title="Turn", dtick=1)
    figure.update_yaxes(range=[-1.05, 1.05], dtick=0.5)
    return figure


def trust_curves(sessions: Sequence[Session], names: Sequence[str]) -> Figure:
    figure = Figure()
    for session, name, colour, dash in zip(
        sessions, names, SIDE_COLOURS, ("dash", "solid")[-len(sessions) :], strict=False
    ):
        turns = session.played
        figure.add_scatter(
            x=list(range(len(turns) + 1)),
            y=[session.standing_before(1).trust, *(turn.standing.trust for turn in turns)],
            name=hover_text(name),
            mode="lines+markers",
            line={"color": colour, "dash": dash, "width": 3},
            text=["The start", *(hover_text(turn.text or "(quiet)") for turn in turns)],
            hovertemplate="%{y:.0%}<br>%{text}",
        )
    figure.update_xaxes(title="Turn", dtick=1)
    return figure.update_yaxes(title="Trust", range=[-0.05, 1.05], dtick=0.25, tickformat=".0%")
