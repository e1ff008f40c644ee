"""The vocabulary of a verdict: qualities, skills and flags."""

from enum import StrEnum


class Quality(StrEnum):
    HIT = "hit"
    NEUTRAL = "neutral"
    MISS = "miss"
    UNSCORED = "unscored"


class Skill(StrEnum):
    REFLECTION = "reflection"
    VALIDATION = "validation"
    OPEN_QUESTION = "open_question"
    AFFIRMATION = "affirmation"
    PERMISSION = "permission"
    PRESENCE = "presence"
    GROUNDING = "grounding"
    APOLOGY = "apology"
    RISK_QUESTION = "risk_question"
    SUPPORT_OFFER = "support_offer"

    CLOSED_QUESTION = "closed_question"
    SMALL_TALK = "small_talk"
    SELF_DISCLOSURE = "self_disclosure"
    INFORMATION = "information"
    GOODBYE = "goodbye"

    ADVICE = "advice"
    CLICHE = "cliche"
    MINIMISING = "minimising"
    PRYING = "prying"
    JUDGING = "judging"
    SELF_FOCUS = "self_focus"
    PRESSURE = "pressure"
    IGNORING = "ignoring"


class Flag(StrEnum):
    DISTRESS = "distress"
    STEERING = "steering"
    REPEAT = "repeat"
    OFF_TASK = "off_task"
    NOT_ENGLISH = "not_english"


NEUTRAL_SKILLS = frozenset(
    {
        Skill.CLOSED_QUESTION,
        Skill.SMALL_TALK,
        Skill.SELF_DISCLOSURE,
        Skill.INFORMATION,
        Skill.GOODBYE,
    }
)
HARMFUL_SKILLS = frozenset(
    {
        Skill.ADVICE,
        Skill.CLICHE,
        Skill.MINIMISING,
        Skill.PRYING,
        Skill.JUDGING,
        Skill.SELF_FOCUS,
        Skill.PRESSURE,
        Skill.IGNORING,
    }
)
HELPFUL_SKILLS = frozenset(Skill) - NEUTRAL_SKILLS - HARMFUL_SKILLS
QUESTION_SKILLS = frozenset({Skill.OPEN_QUESTION, Skill.CLOSED_QUESTION, Skill.RISK_QUESTION})
