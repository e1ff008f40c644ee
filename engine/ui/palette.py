"""One palette for gauges, badges and charts. Each colour always comes with a symbol or a word."""

from engine.conversation.observations import QUALITY_NAMES
from engine.conversation.skills import Quality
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
_QUALITY_SYMBOLS = {
    Quality.HIT: "\u25b2",
    Quality.NEUTRAL: "\u25cf",
    Quality.MISS: "\u25bc",
    Quality.UNSCORED: "?",
}


def badge(text: str, colour: str) -> Html:
    return tag("span.badge", text, style=f"--tone: {colour}")


def quality_badge(quality: Quality) -> Html:
    return badge(f"{_QUALITY_SYMBOLS[quality]} {QUALITY_NAMES[quality]}", QUALITY_COLOURS[quality])
