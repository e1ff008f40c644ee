"""Before a session: who you will meet, what to expect, and who can read it."""

from collections import Counter

import streamlit as st

from engine.coaching import crisis
from engine.conversation.mechanics import MAX_TURNS
from engine.conversation.memory import Difficulty
from engine.errors import InputError
from engine.practice import DEFAULT_TRAINEE, new_session
from engine.scenarios.schema import Scenario
from engine.ui import voice_offer
from engine.ui.frame import crisis_help, services
from engine.ui.markup import notice, put, tag

_HOW_IT_WORKS = (
    ("Say what you would say", "Type anything, or stay quiet. There are no set answers."),
    ("Watch it land", "Each message gets a one-line verdict, and trust moves with it."),
    ("Get coaching", "At the end: your best moment, the costliest, and what to try."),
)
_MOST_UNFINISHED = 3


def show() -> None:
    practice = services().practice
    scenario = _chosen_scenario()
    put(tag("h1", scenario.title), tag("p.lead", scenario.briefing))
    put(
        tag(
            "div.grid",
            (
                tag("div.card", tag("b", step), tag("p.small.soft", how))
                for step, how in _HOW_IT_WORKS
            ),
        )
    )
    put(
        tag(
            "p.notice" if scenario.opt_in else "p.small",
            [tag("b", "Content note. "), scenario.content_note, " "]
            if scenario.content_note
            else None,
            crisis.NOT_CARE,
        ),
        tag("p.small", tag("b", "Who can read it. "), _who_can_read()),
    )
    known = st.session_state.get("my_name") or practice.store.last_trainee() or DEFAULT_TRAINEE
    with st.form("start", border=False):
        name_column, difficulty_column = st.columns(2)
        name = name_column.text_input(
            "Your name (optional)", "" if known == DEFAULT_TRAINEE else known
        )
        difficulty = difficulty_column.segmented_control(
            "Difficulty",
            list(Difficulty),
            default=Difficulty.STANDARD,
            format_func=str.capitalize,
            required=True,
        )
        agreed = not scenario.opt_in or st.checkbox(
            "I have read the content note, and I choose to practise this", key=f"opt_{scenario.id}"
        )
        started = st.form_submit_button("Start the conversation", type="primary")
    status = st.container()
    _unfinished(known, scenario)
    voice_offer.show(scenario.character)
    crisis_help()
    with status:
        if started and not agreed:
            notice("Tick the box to go on, or choose another conversation.")
        _prepare(scenario)
        if started and agreed:
            try:
                session = practice.start(scenario, name, difficulty)
            except InputError as error:
                notice(str(error))
                return
            st.session_state["my_name"] = session.trainee
            st.query_params["session"] = session.id
            st.rerun()


def _chosen_scenario() -> Scenario:
    """Kept in the address, so that a coach can send a link to one."""
    titles = {item.id: item.title for item in services().practice.library.all()}
    ids, wanted = list(titles), st.query_params.get("scenario")
    if wanted and wanted not in titles:
        notice("That scenario is not here any more. Choose another.")
    chosen = st.selectbox(
        "Choose a conversation",
        ids,
        ids.index(wanted) if wanted in ids else 0,
        _told_apart(titles).__getitem__,
        key="chosen_scenario",
        on_change=lambda: st.query_params.update(scenario=st.session_state["chosen_scenario"]),
    )
    return services().practice.library.find(chosen)


def _told_apart(titles: dict[str, str]) -> dict[str, str]:
    counts = Counter(titles.values())
    return {
        key: f"{title} ({key})" if counts[title] > 1 else title for key, title in titles.items()
    }


def _who_can_read() -> str:
    where = "Sessions are saved on this computer, for anyone who uses this app, such as a coach."
    if services().practice.settings.uses_chat_model:
        return f"{where} Your messages also go to the chat model that this app is set to use."
    return f"{where} Nothing that you type leaves it."


def _prepare(scenario: Scenario) -> None:
    bar = st.empty()

    def downloading(received: int, size: int) -> None:
        progress = f"{received / 1e6:.0f} of {size / 1e6:.0f} MB"
        bar.progress(received / size, f"Downloading a small language model, once: {progress}")

    with st.spinner("Getting ready\u2026"):
        services().practice.prepare(scenario, downloading)
    services().practice.read_ahead(new_session(scenario, DEFAULT_TRAINEE))
    bar.empty()


def _unfinished(trainee: str, scenario: Scenario) -> None:
    sessions = [
        s for s in services().practice.store.of_trainee(trainee) if s.scenario.id == scenario.id
    ]
    waiting = [s for s in reversed(sessions) if not s.is_over and (s.turns or s.unsent)]
    for session in waiting[:_MOST_UNFINISHED]:
        when = session.started_at.astimezone().strftime("%d %b, %H:%M")
        st.button(
            f"Resume the conversation of {when}, at turn {len(session.played) + 1} of {MAX_TURNS}",
            key=f"resume_{session.id}",
            icon=":material/play_arrow:",
            on_click=st.query_params.update,
            args=({"session": session.id},),
        )
