"""One palette for gauges, badges and charts. Each colour always comes with a symbol or a word."""

from collections.abc import Iterable

from engine.cohort.assignments import Status
from engine.cohort.concerns import Concern, Reason
from engine.conversation.observations import QUALITY_NAMES
from engine.conversation.skills import Quality
from engine.conversation.turns import HintStep, Turn
from engine.markup import Html, tag
from engine.scoring.karma import Karma
from engine.scoring.rules import Grade

# Mid tones, so that each stands out on both the light and the dark background.
TEAL, GREEN, GREY, RED, AMBER, VIOLET = (
    "#2f9599",
    "#4c9f5b",
    "#8a9094",
    "#d2604f",
    "#c58f22",
    "#8d7bd1",
)
QUALITY_COLOURS = {
    Quality.HIT: GREEN,
    Quality.NEUTRAL: GREY,
    Quality.MISS: RED,
    Quality.UNSCORED: AMBER,
}
QUALITY_SYMBOLS = {
    Quality.HIT: "\u25b2",
    Quality.NEUTRAL: "\u25cf",
    Quality.MISS: "\u25bc",
    Quality.UNSCORED: "?",
}
KARMA_COLOURS = {
    Karma.PERFECT: TEAL,
    Karma.INSPIRED: GREEN,
    Karma.MISSED: GREY,
    Karma.RED_CARD: RED,
}
KARMA_SYMBOLS = {
    Karma.PERFECT: "\u2605",
    Karma.INSPIRED: QUALITY_SYMBOLS[Quality.HIT],
    Karma.MISSED: QUALITY_SYMBOLS[Quality.NEUTRAL],
    Karma.RED_CARD: QUALITY_SYMBOLS[Quality.MISS],
}
SIDE_COLOURS = (VIOLET, TEAL)
"""For two conversations that are compared."""
GRADE_COLOURS = {"S": TEAL, "A": GREEN, "B": GREEN, "C": AMBER, "D": AMBER, "E": RED}
_REASONS = {
    Reason.DISPUTED: ("Disputed", VIOLET),
    Reason.ASKED: ("Trainee's comment", VIOLET),
    Reason.WITHDRAWAL: ("Withdrawal", RED),
    Reason.JUDGES_DISAGREE: ("Judges disagree", AMBER),
    Reason.UNSURE: ("Judge unsure", AMBER),
    Reason.CALLED_UNFAIR: ("Grade called unfair", VIOLET),
    Reason.IMPORTED: ("Imported", GREY),
    Reason.SAMPLED: ("Random sample", GREY),
}
_MOST_TURNS_NAMED = 6


def badge(text: str, colour: str) -> Html:
    return tag("span.badge", text, style=f"--tone: {colour}")


def quality_badge(quality: Quality) -> Html:
    return badge(f"{QUALITY_SYMBOLS[quality]} {QUALITY_NAMES[quality]}", QUALITY_COLOURS[quality])


def hint_badge(turn: Turn) -> Html | None:
    if not turn.hint:
        return None
    return badge("Hinted: example" if turn.hint is HintStep.EXAMPLE else "Hinted", VIOLET)


def karma_badge(karma: Karma | None) -> Html:
    if karma is None:
        return badge("? Ungraded", AMBER)
    return badge(f"{KARMA_SYMBOLS[karma]} {karma}", KARMA_COLOURS[karma])


def grade_badge(grade: Grade | None, *, is_over: bool = True) -> Html:
    if grade is None:
        return badge("Not scored" if is_over else "In progress", GREY)
    return badge(f"Grade {grade.letter}", GRADE_COLOURS[grade.letter])


def status_badge(status: Status) -> Html:
    return badge(status, {Status.DONE: GREEN, Status.STARTED: AMBER}.get(status, GREY))


def concern_badges(concerns: Iterable[Concern], *, turns: bool = False) -> list[Html]:
    numbers: dict[Reason, list[str]] = {}
    for reason, turn in concerns:
        numbers.setdefault(reason, []).extend([str(turn)] * bool(turn and turns))
    badges = []
    for reason, found in numbers.items():
        name, colour = _REASONS[reason]
        listed = ", ".join(found[:_MOST_TURNS_NAMED]) + "\u2026" * (len(found) > _MOST_TURNS_NAMED)
        badges.append(badge(f"{name}: turn {listed}" if found else name, colour))
    return badges
