"""The Drill page: a few single moments, all calling for one skill."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine.coaching.drill import MOMENTS, Attempt, Drill, Moment
from engine.coaching.focus import FOCUS_SPAN, focus
from engine.coaching.skill_guide import GUIDES
from engine.conversation.message import typed_message
from engine.conversation.observations import observation
from engine.conversation.skills import Quality, Skill
from engine.errors import DistressError, EmpathyError
from engine.markup import Html, spoken, tag
from engine.record_book import Selection
from engine.ui import record_frame
from engine.ui.display import notice, put, scroll_to_the_end
from engine.ui.frame import DRILL_PAGE, PRACTICE_PAGE, crisis_help, page
from engine.ui.identity import services
from engine.ui.palette import GREEN, GREY, badge, quality_badge
from engine.ui.record_frame import link
from engine.ui.transcript import your_line

_DRAFT, _PROBLEM, _PAUSED = "drill_draft", "drill_problem", "drill_paused"


def show() -> None:
    with page("Drill"):
        if not (drill_id := st.query_params.get("drill")):
            _choose()
            return
        drill = services().drills.get(drill_id)
        guide = GUIDES[drill.skill]
        record_frame.heading(f"Drill: {guide.name.lower()}", guide.how)
        if drill.is_over:
            _result(drill)
        else:
            _ask(drill, drill.moments[drill.finished])


def start_button(label: str, trainee: str, skill: Skill) -> None:
    if not st.button(label, type="primary", icon=":material/timer:"):
        return
    try:
        with st.spinner("Choosing the moments\u2026"):
            drill = services().drills.start(trainee, skill)
    except EmpathyError as error:
        notice(str(error))
    else:
        st.switch_page(DRILL_PAGE, query_params={"drill": drill.id})


def _choose() -> None:
    record_frame.heading(
        "Drill",
        f"Two minutes on one skill: {MOMENTS} single moments, with an answer at once. They come "
        "from the scenarios and from your own misses, and earn no karma or XP.",
    )
    trainee = services().viewer.name
    own = [s.id for s in services().book.outlines(Selection(trainee=trainee)) if s.is_on_the_record]
    advised = focus(services().book.store.some(own[-FOCUS_SPAN:]))
    skill = st.pills(
        "Skill",
        list(GUIDES),
        default=advised.skill,
        format_func=lambda option: GUIDES[option].name,
        required=True,
    )
    why = f"Suggested for {trainee}. {advised.why}" if skill is advised.skill else None
    put(tag("p", GUIDES[skill].how), tag("p.soft", why))
    start_button("Start the drill", trainee, skill)
    for drill in [d for d in services().drills.of_trainee(trainee) if d.was_tried][-1:]:
        if not drill.is_over:
            put(link("Go on with your unfinished drill", "Drill", drill=drill.id))


def _ask(drill: Drill, moment: Moment) -> None:
    place = f"Moment {drill.finished + 1} of {len(drill.moments)} \u00b7 {moment.title}"
    put(tag("div.eyebrow", place), _scene(drill, moment))
    paused = st.session_state.get(_PAUSED)
    if paused:
        text, crisis_lines = paused
        put(tag("div.chat", your_line(text)))
        notice(crisis_lines)
        st.button("I was in role: go on", on_click=_answer, args=(drill, text, True))
    if problem := st.session_state.pop(_PROBLEM, None):
        notice(problem)
    scroll_to_the_end(f"{drill.finished} {len(moment.attempts)} {bool(paused)}")
    st.chat_input(
        "Try it another way" if moment.attempts else f"Answer {moment.character}",
        key=_DRAFT,
        on_submit=lambda: _answer(drill, st.session_state[_DRAFT] or ""),
        submit_mode="disable",
    )
    is_last = drill.finished + 1 == len(drill.moments)
    with st.bottom, st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            ("Finish" if is_last else "Next moment") if moment.attempts else "Skip this one",
            key=f"next_{drill.finished}",
            type="primary" if moment.attempts else "secondary",
            on_click=_attempt,
            args=(partial(services().drills.move_on, drill),),
        )
        crisis_help()


def _scene(drill: Drill, moment: Moment) -> Html:
    own = f"From one of your sessions. You answered: \u201c{moment.hurt_with}\u201d"
    # A habit can hurt at a moment that wants some other skill than its usual remedy.
    guide = GUIDES[moment.cue.skill]
    other_skill = tag(
        "p", tag("b", f"This moment of yours called for {guide.name.lower()} instead. "), guide.how
    )
    example = tag(
        "div.aside",
        tag("b", "One way: "),
        f"\u201c{moment.cue.example}\u201d",
        tag("div.soft", moment.cue.signal),
    )
    return tag(
        "div.chat",
        [tag("div.scene", "Suppose that you have just said:"), your_line(moment.you_said)]
        if moment.you_said
        else None,
        tag("div.them", tag("div.eyebrow", moment.character), spoken(moment.say)),
        tag("div.scene", own) if moment.hurt_with else None,
        other_skill if moment.cue.skill is not drill.skill else None,
        (your_line(attempt.text, _verdict(moment, attempt)) for attempt in moment.attempts),
        example if moment.attempts else None,
    )


def _verdict(moment: Moment, attempt: Attempt) -> Html:
    verdict, guide = attempt.verdict, GUIDES[moment.cue.skill]
    said = observation(verdict)
    if verdict.quality is Quality.HIT and not moment.is_met_by(verdict):
        said += f" That works too, but this moment is for {guide.name.lower()}."
    met = badge(f"\u2713 {guide.name}", GREEN) if moment.is_met_by(verdict) else None
    return tag("div.verdict", quality_badge(verdict.quality), tag("span.soft", f" {said} "), met)


def _result(drill: Drill) -> None:
    met = sum(moment.is_met for moment in drill.moments)
    at_once = sum(m.is_met_by(m.attempts[0].verdict) for m in drill.moments if m.attempts)
    gloss = f"{at_once} at the first try, before you saw an example."
    put(record_frame.figure("Moments met", f"{met} of {len(drill.moments)}", gloss))
    with st.container(horizontal=True, vertical_alignment="center"):
        start_button("Another drill", drill.trainee, drill.skill)
        st.page_link(PRACTICE_PAGE, label="Use it in a conversation", icon=":material/forum:")
    for moment in drill.moments:
        skipped = None if moment.attempts else [" ", badge("Skipped", GREY)]
        put(tag("div.eyebrow.below", moment.title, skipped), _scene(drill, moment))


def _answer(drill: Drill, text: str, in_role: bool = False) -> None:
    _attempt(lambda: services().drills.answer(drill, typed_message(text), in_role=in_role), text)


def _attempt(work: Callable[[], object], draft: str | None = None) -> None:
    st.session_state.pop(_PAUSED, None)
    try:
        work()
    except DistressError as pause:
        st.session_state[_PAUSED] = draft, str(pause)
    except EmpathyError as error:
        st.session_state[_PROBLEM] = str(error)
        st.session_state[_DRAFT] = draft
