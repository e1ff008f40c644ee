"""The Demo page: choosing what to play. The address holds the choice, so it can be bookmarked."""

import streamlit as st

from engine.demo import cast
from engine.errors import InputError
from engine.markup import tag
from engine.scenarios import APPROACHES, builtin
from engine.ui import demo_stage, record_frame
from engine.ui.display import notice, put
from engine.ui.frame import page
from engine.ui.identity import services

_SHOW = "demo_show"
_GLOSSES = {
    "skilled": "Meets each moment, and earns the story.",
    "clumsy": "Means well, and makes the usual mistakes.",
    "repairing": "Blunders, apologises, and wins the trust back.",
}


def show() -> None:
    params = st.query_params
    asked = (params.get("scenario"), params.get_all("replay"), params.get_all("approach"))
    is_playing = any(asked[1:])
    with page("Demo", "projector" if is_playing else "centered"):
        if not is_playing:
            _forget()
            _menu()
            return
        held = st.session_state.get(_SHOW)
        if held is None or held[0] != asked:
            try:
                with st.spinner("Setting the scene\u2026"):
                    stage = demo_stage.Show(cast(services().practice, *asked))
            except InputError as error:
                notice(str(error))
                st.button("Choose a demo", on_click=params.clear)
                return
            held = st.session_state[_SHOW] = asked, stage
        demo_stage.draw(held[1], restart=_forget)


def _forget() -> None:
    st.session_state.pop(_SHOW, None)


def _menu() -> None:
    record_frame.heading(
        "Demo",
        "A scripted trainee, played through the real engine in type for a projector. You can "
        "pause, step and take over. It needs no network, and nothing is stored.",
    )
    titles = {key: builtin.load(key).title for key in builtin.ids()}
    scenario = st.selectbox("Conversation", titles, format_func=titles.__getitem__)
    put(tag("p.small.soft", builtin.load(scenario).content_note))
    for column, approach in zip(st.columns(len(APPROACHES)), APPROACHES, strict=True):
        with column:
            _play_button(f"Play a {approach} trainee", scenario=scenario, approach=[approach])
            put(tag("p.small.soft", _GLOSSES[approach]))
    st.header("Side by side", anchor=False)
    *columns, button = st.columns(3, vertical_alignment="bottom")
    pair = [
        column.selectbox(side, APPROACHES, at, str.capitalize)
        for at, (column, side) in enumerate(zip(columns, ("Left", "Right"), strict=True))
    ]
    with button:
        _play_button("Play both", scenario=scenario, approach=pair)
    _replays()


def _replays() -> None:
    st.header("Replay a stored session", anchor=False)
    played = [session for session in services().book.listed() if not session.imported]
    labels = {session.id: record_frame.option(session) for session in reversed(played)}
    if not labels:
        put(tag("p.soft", "Once somebody has had a conversation, it can be replayed here."))
        return
    choice, button = st.columns([2, 1], vertical_alignment="bottom")
    chosen = choice.multiselect(
        "One session, or two to show side by side",
        labels,
        format_func=labels.__getitem__,
        max_selections=2,
    )
    with button:
        _play_button("Replay", replay=chosen)


def _play_button(label: str, **query: str | list[str]) -> None:
    st.button(
        label,
        type="primary",
        icon=":material/play_arrow:",
        width="stretch",
        disabled=not all(query.values()),
        on_click=st.query_params.from_dict,
        args=(query,),
    )
