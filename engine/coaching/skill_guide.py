"""Each helping skill in plain words: its name, how it is done, and the harm that it replaces."""

from typing import NamedTuple

from engine.conversation.skills import Skill
from engine.conversation.turns import OpenHint, Suggestion


class Guide(NamedTuple):
    name: str
    how: str
    why: str


GUIDES = {
    Skill.REFLECTION: Guide(
        "Reflection",
        "Say back what you heard, with the feeling under it, in your own words.",
        "Hearing it said back shows that somebody understood.",
    ),
    Skill.VALIDATION: Guide(
        "Validation",
        "Say that it is hard, and that the reaction makes sense.",
        "People stop defending a feeling once it has been allowed.",
    ),
    Skill.OPEN_QUESTION: Guide(
        "Open question",
        "Ask a what or a how about something that was offered, and not for its worst details.",
        "An open question leaves them to choose how much to say.",
    ),
    Skill.AFFIRMATION: Guide(
        "Affirmation",
        "Name one real thing that they did, and what it took.",
        "Credit for something real is easier to believe than praise.",
    ),
    Skill.PERMISSION: Guide(
        "Offering choice",
        "Make it easy to say no, or to say nothing.",
        "It is safer to talk when it is plainly all right not to.",
    ),
    Skill.PRESENCE: Guide(
        "Quiet company",
        "Say that you are staying, and ask for nothing.",
        "Company asks nothing of somebody who has little to spare.",
    ),
    Skill.GROUNDING: Guide(
        "Grounding",
        "Say calmly what is true here and now, and give it time.",
        "A startled body needs the safe present before anything else.",
    ),
    Skill.APOLOGY: Guide(
        "Apology",
        "Own what you said, briefly and with no excuse.",
        "Until the hurt is owned, little else gets through.",
    ),
    Skill.RISK_QUESTION: Guide(
        "Asking directly",
        "Say what you have noticed, and ask about suicide in plain words.",
        "A plain question shows that you can hear the answer.",
    ),
    Skill.SUPPORT_OFFER: Guide(
        "Offering help",
        "Offer one definite thing, in a way that is easy to refuse.",
        "One real offer is easier to accept than advice or a vague promise.",
    ),
}
HABITS = {
    Skill.ADVICE: ("Unasked advice", Skill.OPEN_QUESTION),
    Skill.CLICHE: ("Stock comfort", Skill.REFLECTION),
    Skill.MINIMISING: ("Making it smaller", Skill.VALIDATION),
    Skill.PRYING: ("Prying", Skill.PERMISSION),
    Skill.JUDGING: ("Judging", Skill.AFFIRMATION),
    Skill.SELF_FOCUS: ("Taking the floor", Skill.REFLECTION),
    Skill.PRESSURE: ("Pushing", Skill.PERMISSION),
    Skill.IGNORING: ("Talking past it", Skill.VALIDATION),
}
"""Each harmful skill's name, and the skill to practise in its place."""


def skill_name(skill: Skill) -> str:
    """One name for each, so that a coach and a trainee call it the same."""
    if skill in GUIDES:
        return GUIDES[skill].name
    return HABITS[skill][0] if skill in HABITS else skill.replace("_", " ").capitalize()


def hint_steps(hint: OpenHint) -> list[tuple[str, str]]:
    """Each step that has been opened, with its heading."""
    found, guide = hint.suggestion, GUIDES[hint.suggestion.skill]
    steps = [
        ("The signal", found.signal),
        ("What fits", f"{guide.name}. {guide.how}"),
        ("For example", f"\u201c{found.example}\u201d"),
    ]
    return steps[: hint.step]


def why_better(better: Suggestion) -> str:
    return f"{better.signal} {GUIDES[better.skill].why}"
