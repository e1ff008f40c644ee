"""Before a session: a scene and a text box. Nothing is stored until the trainee acts."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.access import DEFAULT_TRAINEE, Role
from engine.coaching import crisis
from engine.cohort.assignments import Status
from engine.conversation.mechanics import MAX_TURNS
from engine.conversation.memory import Difficulty
from engine.conversation.records import Session
from engine.errors import InputError
from engine.markup import tag
from engine.scenarios.schema import Scenario
from engine.ui import conversation, identity, meters, voice_offer
from engine.ui.display import notice, put
from engine.ui.frame import crisis_help, open_session
from engine.ui.identity import services
from engine.ui.my_page import assignment_cards
from engine.ui.record_frame import link
from engine.ui.transcript import transcript

_MOST_UNFINISHED = 3
_BAD_NAME = "bad_name"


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
        options = "Name and options" if services().viewer.role is Role.PROFILE else "Options"
        with st.popover(options, icon=":material/tune:", type="tertiary"):
            planned = _options(scenario, heading)
    with heading:
        put(tag("h1", scenario.title), tag("p", scenario.briefing))
        put(_small_print(scenario, planned))
    if planned:
        _from_the_coach(planned)
        _unfinished(planned.trainee, scenario)
        with st.sidebar:
            meters.who_is_at_work(planned)
    return scenario, planned


def _small_print(scenario: Scenario, planned: Session | None) -> list[str]:
    note = [tag("b", "Content note. "), scenario.content_note, " "] if scenario.content_note else []
    chosen = []
    if planned and planned.trainee != DEFAULT_TRAINEE and services().viewer.role is Role.PROFILE:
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
    practice, name = services().practice, services().viewer.name
    if services().viewer.role is Role.PROFILE:
        key = f"typed_name_{name}"
        st.text_input(
            "Your name",
            "" if name == DEFAULT_TRAINEE else name,
            placeholder="So that your progress is your own",
            key=key,
            on_change=_use_name,
            args=(key,),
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
    if problem := st.session_state.get(_BAD_NAME, {}).get(name):
        with problems:
            notice(f"{problem} Change it under Name and options.")
        return None
    remembered = bool(scenario.reunions) and st.toggle(
        "Be remembered from your last meeting",
        disabled=practice.last_meeting(scenario, name) is None,
        help="Once you have finished a conversation here, the next can go on from how you parted.",
    )
    voice_offer.show(scenario.character)
    return practice.plan(scenario, name, difficulty, assessment=assessment, remembered=remembered)


def _use_name(key: str) -> None:
    st.session_state.pop(_BAD_NAME, None)
    try:
        identity.use_profile(st.session_state[key])
    except InputError as error:
        st.session_state[_BAD_NAME] = {services().viewer.name: str(error)}


def _chosen_scenario(problems: DeltaGenerator) -> Scenario:
    """Kept in the address, so that a coach can send a link to one."""
    titles = services().practice.library.titles()
    ids, wanted = list(titles), st.query_params.get("scenario")
    if wanted and wanted not in titles:
        with problems:
            notice("That scenario is not here any more. Choose another.")
    chosen = st.selectbox(
        "Choose a conversation",
        ids,
        ids.index(wanted) if wanted in ids else 0,
        titles.__getitem__,
        key="chosen_scenario",
        on_change=lambda: st.query_params.update(scenario=st.session_state["chosen_scenario"]),
        width=320,
    )
    return services().practice.library.find(chosen)


def _who_can_read() -> str:
    settings, role = services().practice.settings, services().viewer.role
    where = {
        Role.PROFILE: "Sessions are saved on this computer, for anyone who uses this app.",
        Role.VISITOR: "Sessions are saved on this demo's server, and no other visitor sees them.",
    }.get(role, "Sessions are saved, and your coaches can read them.")
    elsewhere = {
        "the chat model that this app is set to use": settings.uses_chat_model,
        "its tracing service": settings.tracing and settings.trace_text,
    }
    if places := [place for place, is_used in elsewhere.items() if is_used]:
        return f"{where} Your messages also go to {', and to '.join(places)}."
    is_all_here = role is Role.PROFILE and not settings.database_url
    return f"{where} Nothing that you type leaves it." if is_all_here else where


def _from_the_coach(planned: Session) -> None:
    waiting = [
        (assignment, done)
        for assignment, done in services().roster.my_assignments()
        if done.status is not Status.DONE
    ]
    here = (planned.scenario.id, planned.assessment)
    for assignment in [item for item, _ in waiting if (item.scenario, item.assessment) == here][:1]:
        put(tag("p.small", tag("b", "Your coach assigned this. "), assignment.note))
    if others := [item for item in waiting if (item[0].scenario, item[0].assessment) != here]:
        put(tag("div.eyebrow", "Assigned to you"), assignment_cards(others[:_MOST_UNFINISHED]))
    if unread := sum(s.unread_notes for s in services().practice.store.outlines(planned.trainee)):
        put(tag("p.note.whole", link(f"New notes from your coach: {unread}", "My_sessions")))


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
    store = services().practice.store
    theirs = reversed(store.outlines(trainee))
    still_open = store.some(s.id for s in theirs if s.scenario.id == scenario.id and not s.is_over)
    waiting = [s for s in still_open if s.own_turns or s.is_paused or s.unsent]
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
