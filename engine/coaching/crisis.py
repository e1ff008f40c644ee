"""Where a person in real distress can turn, by country."""

from engine.errors import SettingsError

NOT_CARE = (
    "This is practice with a fictional character. It is not care, and nobody is watching it live."
)
ANYWHERE = "Anywhere else: findahelpline.com lists free lines by country."
_BY_COUNTRY = {
    "US": (
        "988 Suicide & Crisis Lifeline: call or text 988.",
        "Veterans Crisis Line: call 988, then press 1, or text 838255.",
        "In immediate danger, call 911.",
    ),
    "CA": ("Suicide Crisis Helpline: call or text 988.", "In immediate danger, call 911."),
    "GB": ("Samaritans: call 116 123.", "Shout: text SHOUT to 85258.", "In danger, call 999."),
    "IE": ("Samaritans: call 116 123.", "In immediate danger, call 112 or 999."),
    "AU": ("Lifeline: call 13 11 14.", "In immediate danger, call 000."),
    "NZ": ("Need to talk? Call or text 1737.", "In immediate danger, call 111."),
    "OTHER": ("In immediate danger, call your local emergency number.",),
}


def resources(country: str) -> tuple[str, ...]:
    lines = _BY_COUNTRY.get("GB" if country == "UK" else country)
    if lines is None:
        raise SettingsError(f"EMPATHY_COUNTRY is {country!r}; use one of {', '.join(_BY_COUNTRY)}.")
    return (*lines, ANYWHERE)


def pause_message(country: str) -> str:
    opening = (
        "Stepping out of the scene for a moment. That sounded as if it might be about you. "
        "If it was, you matter more than this exercise, and a person can talk with you now."
    )
    return "\n".join((opening, *resources(country)))
