"""Before a session: a scene and a text box. Nothing is stored until the trainee acts."""

from collections import Counter

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.coaching import crisis
from engine.conversation.mechanics import MAX_TURNS
from engine.conversation.memory import Difficulty
from engine.conversation.records import Session
from engine.errors import InputError
from engine.practice import DEFAULT_TRAINEE, trainee_name
from engine.scenarios.schema import Scenario
from engine.ui import conversation, meters, voice_offer
from engine.ui.frame import crisis_help, my_name, open_session, services, set_my_name
from engine.ui.markup import notice, put, tag
from engine.ui.transcript import transcript

_MOST_UNFINISHED = 3


def show() -> None:
    with st.container():
        scenario, planned = _introduce()
        may_begin = _is_agreed(scenario)
        if may_begin and planned:
            put(transcript(planned, verdicts=False))
        else:
            crisis_help()
    if may_begin and planned:
        conversation.controls(planned)
    _prepare(scenario, planned)


def clear() -> None:
    """Takes its place. Streamlit would leave it on the page until a slow first reply had ended."""
    st.empty()


def _introduce() -> tuple[Scenario, Session | None]:
    heading = st.container()
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover("Other conversations", icon=":material/group:", type="tertiary"):
            scenario = _chosen_scenario(heading)
        with st.popover("Name and options", icon=":material/tune:", type="tertiary"):
            planned = _options(scenario, heading)
    with heading:
        put(tag("h1", scenario.title), tag("p", scenario.briefing))
        put(_small_print(scenario, planned))
    if planned:
        _unfinished(planned.trainee, scenario)
        with st.sidebar:
            meters.who_is_at_work(planned)
    return scenario, planned


def _small_print(scenario: Scenario, planned: Session | None) -> list[str]:
    note = [tag("b", "Content note. "), scenario.content_note, " "] if scenario.content_note else []
    chosen = []
    if planned and planned.trainee != DEFAULT_TRAINEE:
        chosen.append(f"You are practising as {planned.trainee}.")
    if planned and planned.assessment:
        chosen.append("This is an assessment: no hints, and no verdicts until the end.")
    if scenario.opt_in:
        care = [tag("p.notice", note, crisis.NOT_CARE), tag("p.small.soft", _who_can_read())]
    else:
        care = [tag("p.small.soft", note, crisis.NOT_CARE, " ", _who_can_read())]
    return [*care, *([tag("p.small", tag("b", " ".join(chosen)))] if chosen else [])]


def _is_agreed(scenario: Scenario) -> bool:
    return not scenario.opt_in or st.checkbox(
        "I have read the content note, and I choose to practise this", key=f"opt_{scenario.id}"
    )


def _options(scenario: Scenario, problems: DeltaGenerator) -> Session | None:
    practice, known = services().practice, my_name()
    typed = st.text_input(
        "Your name",
        "" if known == DEFAULT_TRAINEE else known,
        placeholder="So that your progress is your own",
        key="typed_name",
    )
    difficulty = st.segmented_control(
        "Difficulty",
        list(Difficulty),
        default=Difficulty.STANDARD,
        format_func=str.capitalize,
        required=True,
    )
    assessment = st.toggle(
        "Assessment: no hints, verdicts or meters until the end",
        key="assessment",
        bind="query-params",
    )
    try:
        name = trainee_name(typed)
    except InputError as error:
        with problems:
            notice(f"{error} Change it under Name and options.")
        return None
    set_my_name(name)
    remembered = bool(scenario.reunions) and st.toggle(
        "Be remembered from your last meeting",
        disabled=practice.last_meeting(scenario, name) is None,
        help="Once you have finished a conversation here, the next can go on from how you parted.",
    )
    voice_offer.show(scenario.character)
    return practice.plan(scenario, name, difficulty, assessment=assessment, remembered=remembered)


def _chosen_scenario(problems: DeltaGenerator) -> Scenario:
    """Kept in the address, so that a coach can send a link to one."""
    titles = {item.id: item.title for item in services().practice.library.all()}
    ids, wanted = list(titles), st.query_params.get("scenario")
    if wanted and wanted not in titles:
        with problems:
            notice("That scenario is not here any more. Choose another.")
    chosen = st.selectbox(
        "Choose a conversation",
        ids,
        ids.index(wanted) if wanted in ids else 0,
        _told_apart(titles).__getitem__,
        key="chosen_scenario",
        on_change=lambda: st.query_params.update(scenario=st.session_state["chosen_scenario"]),
        width=320,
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


def _prepare(scenario: Scenario, planned: Session | None) -> None:
    bar = st.empty()

    def downloading(received: int, size: int) -> None:
        progress = f"{received / 1e6:.0f} of {size / 1e6:.0f} MB"
        bar.progress(received / size, f"Downloading a small language model, once: {progress}")

    with st.spinner("Getting ready\u2026"):
        services().practice.prepare(scenario, downloading)
    if planned:
        services().practice.read_ahead(planned)
    bar.empty()


def _unfinished(trainee: str, scenario: Scenario) -> None:
    sessions = [
        s for s in services().practice.store.of_trainee(trainee) if s.scenario.id == scenario.id
    ]
    waiting = [
        s for s in reversed(sessions) if not s.is_over and (s.own_turns or s.is_paused or s.unsent)
    ]
    for session in waiting[:_MOST_UNFINISHED]:
        when = session.started_at.astimezone().strftime("%d %b, %H:%M")
        what = "practice take" if session.take else "conversation"
        st.button(
            f"Resume the {what} of {when}, at turn {len(session.played) + 1} of {MAX_TURNS}",
            key=f"resume_{session.id}",
            icon=":material/play_arrow:",
            on_click=open_session,
            args=(session.id,),
        )
