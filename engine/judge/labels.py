"""The order of the network's outputs, shared by training and by the judge."""

from engine.conversation.skills import QUESTION_SKILLS, Flag, Skill

GRADES = ("H+", "H", "N", "M", "M-")
SKILLS = tuple(Skill)
# A repeat is a fact about the session, which the network never sees.
LEARNED_FLAGS = (Flag.DISTRESS, Flag.STEERING, Flag.OFF_TASK, Flag.NOT_ENGLISH)
TAGS: tuple[Skill | Flag, ...] = (*SKILLS, *LEARNED_FLAGS)
EMOTIONS = ("calm", "caring", "cheerful", "curious", "sad", "anxious", "irritated")

_INPUT_SKILLS = frozenset({Skill.ADVICE, Skill.INFORMATION})
# The four behaviours that counselling research codes. The lead skill is chosen by behaviour
# first, so that a question split evenly between open and closed still counts as a question.
BEHAVIOURS: dict[str, frozenset[Skill]] = {
    "reflection": frozenset({Skill.REFLECTION}),
    "question": QUESTION_SKILLS,
    "therapist_input": _INPUT_SKILLS,
    "other": frozenset(Skill) - {Skill.REFLECTION} - QUESTION_SKILLS - _INPUT_SKILLS,
}
