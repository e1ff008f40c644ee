"""The tab that tells a finished session from the character's side."""

from engine.coaching.skill_guide import GUIDES
from engine.coaching.their_side import Beat, Layer, TheirSide, their_side
from engine.conversation.records import Session
from engine.markup import Child, Html, tag
from engine.scoring.checks import Outcome
from engine.ui import takes
from engine.ui.display import put
from engine.ui.palette import AMBER, GREEN, GREY, RED, badge, hint_badge, quality_badge
from engine.ui.transcript import their_line, your_line

_OUTCOMES = {
    Outcome.PASSED: ("\u2713 Cue met", GREEN),
    Outcome.FUMBLED: ("\u2717 Cue missed, though you tried", AMBER),
    Outcome.NO_RESPONSE: ("\u2717 Cue missed", AMBER),
    Outcome.HURT: ("\u2717 Cue missed, and it hurt", RED),
    Outcome.PENDING: ("\u25cb Cue left open", GREY),
}
_DEPTHS = ("Near the surface", "Further in", "The hardest to say")


def show(session: Session) -> None:
    side = their_side(session)
    put(tag("div.grid", _cues(side), _held_back(session, side)))
    if side.to_earn_more:
        put(tag("p", tag("b", "What would have earned more. "), " ".join(side.to_earn_more)))
    first = their_line(session, session.opening_line), _thought(session, side.first_thought)
    put(tag("div.chat", first))
    for beat in side.beats:
        put(tag("div.chat", _beat(session, beat)))
        if beat.turn.better:
            takes.rewind_button(f"Try turn {beat.turn.number} again", session, beat.turn, "side")
    for check in side.checks:
        if check.turn is None:
            put(tag("p.small", badge(*_OUTCOMES[check.outcome]), " ", check.cue.signal))


def _cues(side: TheirSide) -> Html:
    settled = [check for check in side.checks if check.outcome is not Outcome.PENDING]
    met = sum(check.outcome is Outcome.PASSED for check in settled)
    return tag(
        "div.card",
        tag("div.eyebrow", "Cues that you met"),
        tag("div.figure", f"{met} of {len(settled)}"),
        tag("div.small.soft", "A cue is a moment that asks for an answer. Each is marked below."),
    )


def _held_back(session: Session, side: TheirSide) -> Html | None:
    if not side.layers:
        return None
    held = sum(layer.held_back for layer in side.layers)
    total = held + sum(layer.told for layer in side.layers)
    others = {0: None, 1: "There is another story, for another day."}.get(
        side.other_stories, f"There are {side.other_stories} other stories, for other days."
    )
    return tag(
        "div.card",
        tag("div.eyebrow", f"What {session.scenario.character} held back"),
        tag("div.figure", f"{held} of {total} parts" if held else "Nothing"),
        map(_layer, side.layers),
        tag("div.small.soft", others),
    )


def _layer(layer: Layer) -> Html:
    dots = "\u25cf" * layer.told + "\u25cb" * layer.held_back
    return tag(
        "div.row.small",
        tag("span.soft", _DEPTHS[layer.depth - 1]),
        tag("span", f"{dots} {layer.told} told"),
    )


def _beat(session: Session, beat: Beat) -> list[Child]:
    turn, check = beat.turn, beat.check
    marks = [quality_badge(turn.assessment.quality), " ", hint_badge(turn)]
    if check:
        marks += [" ", badge(*_OUTCOMES[check.outcome]), tag("div.soft", check.cue.signal)]
    earned = None
    if turn.better:
        earned = tag(
            "div.aside",
            tag("b", f"What would have landed ({GUIDES[turn.better.skill].name.lower()}): "),
            f"\u201c{turn.better.example}\u201d",
        )
    return [
        your_line(turn.text, tag("div.verdict", marks)),
        _thought(session, beat.reaction),
        their_line(session, turn.reply),
        _thought(session, beat.behind_the_words),
        earned,
    ]


def _thought(session: Session, thought: str | None) -> Html | None:
    thinker = tag("span.eyebrow", f"{session.scenario.character} thinks ")
    return tag("div.thought", thinker, thought) if thought else None
