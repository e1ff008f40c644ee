"""One palette for gauges, badges and charts. Each colour always comes with a symbol or a word."""

from engine.conversation.observations import QUALITY_NAMES
from engine.conversation.records import HintStep, Turn
from engine.conversation.skills import Quality
from engine.scoring.evaluation import Evaluation, Score
from engine.scoring.karma import Karma
from engine.ui.markup import Html, tag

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


def grade_badge(evaluation: Evaluation) -> Html:
    if not isinstance(evaluation, Score):
        return badge("Not scored" if evaluation.session.is_over else "In progress", GREY)
    return badge(f"Grade {evaluation.grade.letter}", GRADE_COLOURS[evaluation.grade.letter])
