"""One turn, from the words to the verdict to what moved."""

from itertools import pairwise

import streamlit as st

from engine.coaching.note_cards import note_cards
from engine.coaching.skill_guide import skill_name
from engine.conversation.assessment import Assessment, Judge
from engine.conversation.observations import QUALITY_NAMES, observation
from engine.conversation.records import Session
from engine.conversation.skills import HARMFUL_SKILLS, HELPFUL_SKILLS, Skill
from engine.conversation.turns import Trace, Turn
from engine.markup import Child, Html, table, tag
from engine.scoring.karma import turn_karma
from engine.scoring.rules import NEUTRAL_GRADE_CAP
from engine.scoring.technique import TurnGrade, grade_turns
from engine.ui.display import notice, put
from engine.ui.identity import services
from engine.ui.palette import (
    GREEN,
    GREY,
    QUALITY_COLOURS,
    QUALITY_SYMBOLS,
    RED,
    badge,
    hint_badge,
    karma_badge,
    quality_badge,
)
from engine.ui.record_frame import link, named, signed, trace_link
from engine.ui.transcript import call_and_outcome, their_line

_JUDGES = {Judge.LOCAL: "Local judge", Judge.MODEL: "Chat model", Judge.COACH: "Coach"}
_CREDITS = {1.0: "\u2713 Had", 0.5: "\u00bd Unsure", 0.0: "\u2717 Missing"}
_NODES = {
    "retrieve": "judge the message, find what bears on it",
    "construct_prompt": "build the prompt",
    "call_llm": "get the reply",
    "update_memory": "move trust and mood",
    "route": "go on, or end",
}


def show(session: Session, number: int) -> None:
    turn, trace = services().book.trace(session, number)
    verdict = turn.assessment
    put(
        tag("h1", f"Turn {number}"),
        tag("p", trace_link(named(session), session)),
        turn_links(session, current=number),
    )
    put(
        tag(
            "div.chat",
            their_line(session, heard) if (heard := session.context_of(number)) else None,
            tag("div.you", tag("div.said", _marked(turn) or tag("i", "You stay quiet."))),
            their_line(session, turn.reply) if turn.reply else None,
        )
    )
    st.header("The verdict", anchor=False)
    put(
        tag(
            "p",
            quality_badge(verdict.quality),
            " ",
            None if session.take else karma_badge(turn_karma(verdict)),
            " ",
            hint_badge(turn),
            " ",
            observation(verdict),
        ),
        table(("Skill", "Confidence", "The words"), _skill_rows(turn))
        if verdict.evidence
        else None,
    )
    judges = trace.opinions if trace else (turn.as_played.assessment,)
    opinions = (_opinion(item, verdict) for item in (*judges, *[verdict] * bool(turn.overruled)))
    put(table(("Judge", "Opinion", "Confidence", "Flags"), opinions))
    put(note_cards(session, number))
    if services().viewer.is_coach:
        put(link("Review this session", "Review", session=session.id))
    if turn.calls:
        put(call_and_outcome(session, turn))
    st.header("What the moment needed", anchor=False)
    put(_needs(next(graded for graded in grade_turns(session) if graded.turn is turn)))
    if trace:
        _workings(session, turn, trace)


def _workings(session: Session, turn: Turn, trace: Trace) -> None:
    st.header("Trust arithmetic", anchor=False)
    if turn.overruled:
        put(tag("p.small.soft", "As it happened, on the judge's verdict."))
    put(_arithmetic(session, turn, trace))
    st.header("Under the hood", anchor=False)
    put(_timeline(trace), tag("p.small.soft", f"Voice: {trace.voice}. {_tokens(trace)}"))
    if trace.stood_in:
        notice(f"{trace.stood_in} A written line took its place.")
    was_sent = trace.voice.startswith("api") or trace.input_tokens
    sent = "" if was_sent else " (built, but sent nowhere)"
    for title, text in (
        ("What was retrieved", "\n".join(trace.retrieved) or "Nothing."),
        (f"The prompt{sent}", trace.prompt),
        ("The raw output", trace.raw_output),
        ("The turn result", trace.result.model_dump_json(indent=2) if trace.result else "None."),
    ):
        with st.expander(title):
            put(tag("div.raw", text))


def turn_links(session: Session, current: int | None = None) -> Html:
    def chip(turn: Turn) -> Html:
        quality = turn.assessment.quality
        face = tag(
            "span.badge.current" if turn.number == current else "span.badge",
            f"{turn.number} {QUALITY_SYMBOLS[quality]}",
            style=f"--tone: {QUALITY_COLOURS[quality]}",
            title=f"Turn {turn.number}, {QUALITY_NAMES[quality].lower()}: {turn.text}",
        )
        return trace_link(face, session, turn.number)

    return tag("div.chips", tag("span.small.soft", "Turns"), map(chip, session.played))


def spaced(name: str) -> str:
    return name.replace("follow_up", "follow\u2011up").replace("_", " ").capitalize()


def _colour(skill: Skill) -> str:
    return RED if skill in HARMFUL_SKILLS else GREEN if skill in HELPFUL_SKILLS else GREY


def _marked(turn: Turn) -> list[Child]:
    """The message, with each stretch marked for the skill that it showed, harm before all else."""
    evidence = sorted(turn.assessment.evidence, key=lambda item: item.skill not in HARMFUL_SKILLS)
    cuts = sorted({0, len(turn.text), *(at for item in evidence for at in (item.start, item.end))})
    stretches: list[Child] = []
    for start, end in pairwise(cuts):
        skill = next((item.skill for item in evidence if item.start <= start < item.end), None)
        text = turn.text[start:end]
        marked = skill and tag(
            "mark", text, style=f"--tone: {_colour(skill)}", title=skill_name(skill)
        )
        stretches.append(marked or text)
    return stretches


def _skill_rows(turn: Turn) -> list[tuple[Child, ...]]:
    return [
        (
            badge(skill_name(e.skill), _colour(e.skill)),
            f"{e.confidence:.0%}",
            turn.text[e.start : e.end],
        )
        for e in turn.assessment.evidence
    ]


def _opinion(opinion: Assessment, verdict: Assessment) -> tuple[Child, ...]:
    part = "ruled" if opinion.judge is verdict.judge else "second opinion"
    if verdict.judge is Judge.COACH and opinion is not verdict:
        part = "overruled"
    return (
        f"{_JUDGES[opinion.judge]} ({part})",
        quality_badge(opinion.quality),
        "not stated" if opinion.confidence is None else f"{opinion.confidence:.0%}",
        ", ".join(map(spaced, opinion.flags)) or "None",
    )


def _needs(graded: TurnGrade) -> list[Child]:
    moment = f"Kind of talk: {spaced(graded.kind).lower()}. Role: {spaced(graded.role).lower()}."
    if graded.grade is None:
        return [f"{moment} This turn is not graded."]
    capped = graded.turn.assessment.quality == "neutral" and graded.grade == NEUTRAL_GRADE_CAP
    limit = " That is the most that a neutral turn can earn here." if capped else ""
    rows = ((spaced(n.component), f"{n.weight:g}", _CREDITS[n.credit]) for n in graded.needs)
    return [
        tag("p", moment, tag("b", f" Turn grade {graded.grade:g} of 100."), limit),
        table(("Needed", "Weight", ""), rows),
    ]


def _arithmetic(session: Session, turn: Turn, trace: Trace) -> Html:
    before = session.standing_before(turn.number).trust
    rows: list[tuple[Child, Child]] = [("Trust before", f"{before:.0%}")]
    rows += [(step.rule, signed(round(step.change * 100, 1))) for step in trace.trust_steps]
    rows.append((tag("b", "Trust after"), tag("b", f"{turn.standing.trust:.0%}")))
    return table(("Step", "Trust"), rows)


def _timeline(trace: Trace) -> Html:
    whole = sum(span.duration_ms for span in trace.spans)
    return table(
        ("Node", "When", "Time"),
        (
            (
                [tag("b", span.name), tag("div.small.soft", _NODES[span.name])],
                tag(
                    "div.track.timeline",
                    tag(
                        "div.fill",
                        style=f"margin-left: {min(span.start_ms / whole, 0.99):.1%}; "
                        f"width: {max(span.duration_ms / whole, 0.01):.1%}",
                    ),
                ),
                f"{span.duration_ms:,.1f}\u00a0ms",
            )
            for span in trace.spans
        ),
    )


def _tokens(trace: Trace) -> str:
    if trace.input_tokens is None:
        return "No tokens were reported."
    return f"Tokens: {trace.input_tokens:,} in, {trace.output_tokens or 0:,} out."
