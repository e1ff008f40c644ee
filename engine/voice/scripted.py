"""Written lines, chosen by meaning, skill, mood and what has been told."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from engine.conversation.message import GESTURE, speech_in
from engine.conversation.recall import said_back
from engine.conversation.result import Mood
from engine.conversation.skills import Quality
from engine.conversation.subjects import subject_of, thing_named
from engine.scenarios.schema import BLANK, Disclosure, Form, ReplyGroup
from engine.voice.choice import Candidate, Fit, candidates, lead_ins
from engine.voice.forbidden import is_repeatable
from engine.voice.guard import Breach
from engine.voice.interface import Prompting, Speech

_SAME_QUESTION = 0.7
_SENTENCE_START = re.compile(r"(?:^|[.!?*] )$")
_OUT_OF_LINES = "*A pause.*"


class ScriptedVoice:
    name = "scripted"
    judges = False

    def speak(self, prompting: Prompting, show: Callable[[str], None]) -> Speech:
        speech = written_reply(prompting)
        show(speech.text)
        return speech


def written_reply(prompting: Prompting) -> Speech:
    is_hit = prompting.opinion.quality is Quality.HIT
    disclosure = prompting.retrieved.disclosure if is_hit else None
    if disclosure and disclosure.prompted_by:
        return Speech(disclosure.say, disclosure.id, disclosure)
    lines = _Lines(prompting)
    for candidate in candidates(prompting):
        if speech := lines.answer_from(candidate):
            speech = replace(speech, is_stopgap=_is_stopgap(candidate, prompting))
            if disclosure and candidate.group.leads and not prompting.is_last:
                return leading_to(disclosure, speech)
            return speech
    return Speech(_OUT_OF_LINES, "no line was left", is_stopgap=True)


def leading_to(disclosure: Disclosure, lead: Speech) -> Speech:
    # Two gestures in one breath read as fidgeting, and the disclosure's is the telling one.
    first = speech_in(lead.text) if disclosure.say.startswith("*") else lead.text
    both, source = f"{first} {disclosure.say}".strip(), f"{lead.raw_output} + {disclosure.id}"
    return replace(lead, text=both, raw_output=source, disclosed=disclosure)


def in_place_of(raw_output: str, breach: Breach, prompting: Prompting) -> Speech:
    """The written reply, for when the guard has refused a generated one."""
    kept = raw_output if breach.can_be_traced else "(withheld)"
    why = f"The guard refused the model's reply for {breach}."
    return replace(written_reply(prompting), raw_output=kept, stood_in=why)


def _is_stopgap(candidate: Candidate, prompting: Prompting) -> bool:
    quality = prompting.opinion.quality
    if quality is Quality.MISS or prompting.message.silent or candidate.fit is Fit.EXACT:
        return False
    if candidate.fit is Fit.STOCK:
        return True
    # A kind remark needs only acknowledging, and a character who has withdrawn says little.
    only_kind = quality is Quality.HIT and not prompting.retrieved.questions
    named = Form.INTRODUCTION in candidate.group.skills
    return not (only_kind or named or prompting.memory.npc_mood is Mood.WITHDRAWN)


class _Lines:
    def __init__(self, prompting: Prompting) -> None:
        self._prompting = prompting
        self._memory = prompting.memory
        self._rng = random.Random(f"{prompting.session.seed} {prompting.memory.turn_count}")
        self._blanks = _blanks(prompting)

    def answer_from(self, candidate: Candidate) -> Speech | None:
        group, used = candidate.group, self._memory.used_lines
        asked_again = (
            bool(self._prompting.retrieved.questions)
            and group.id in self._memory.answered
            and candidate.score >= _SAME_QUESTION
        )
        line = self._fresh([group])
        if asked_again and not line:
            line = next((line for line in group.lines if line in used and speech_in(line)), None)
        if not line:
            return None
        lead_in = None
        if asked_again:
            lead_in = self._fresh(lead_ins(Form.ASKED_AGAIN, self._prompting))
        elif self._prompting.introduced and "{name}" not in line:
            lead_in = self._fresh(lead_ins(Form.NAME_GIVEN, self._prompting))
        text = speech_in(line) if line in used else line
        if lead_in:
            gesture = found[0] if (found := GESTURE.match(text)) else ""
            text = " ".join(filter(None, (gesture, lead_in, text.removeprefix(gesture).strip())))
        spent = tuple(filter(None, (line, lead_in)))
        return Speech(BLANK.sub(self._filled, text), group.id, lines=spent, group=group.id)

    def _fresh(self, groups: Iterable[ReplyGroup]) -> str | None:
        for group in groups:
            for lines in self._for_mood(group):
                usable = [line for line in lines if self._is_usable(line)]
                pointed = [line for line in usable if {*BLANK.findall(line)} - {"name"}]
                # Without its blank, a line for a recall says that the trainee never told.
                if self._blanks["recalled"] and Form.RECALL in group.skills:
                    usable = pointed
                if usable:
                    return self._rng.choice(pointed or usable)
        return None

    def _for_mood(self, group: ReplyGroup) -> list[tuple[str, ...]]:
        if self._memory.npc_mood is Mood.WITHDRAWN:
            return [group.withdrawn]
        if self._memory.npc_mood in (Mood.WARMING, Mood.OPEN):
            return [group.warm, group.wary]
        return [group.wary]

    def _is_usable(self, line: str) -> bool:
        has_blanks = all(self._blanks[name] for name in BLANK.findall(line))
        return has_blanks and line not in self._memory.used_lines

    def _filled(self, blank: re.Match[str]) -> str:
        value = self._blanks[blank[1]] or ""
        starts_sentence = _SENTENCE_START.search(blank.string[: blank.start()])
        return value[:1].upper() + value[1:] if starts_sentence else value


def _blanks(prompting: Prompting) -> dict[str, str | None]:
    questions, text = prompting.retrieved.questions, prompting.message.text
    # Saying things back twice running is a tic, and some words must not be put in his mouth.
    last_lines = prompting.memory.used_lines[-1:]
    echoes = not any("{recalled}" in line or "{subject}" in line for line in last_lines)
    recalled, subject = prompting.retrieved.recalled, None
    if echoes and questions:
        subject = subject_of(questions[-1]) or thing_named(questions[-1])
    elif echoes:
        recalled, subject = said_back(text), thing_named(text)
    echoed = {"recalled": recalled, "subject": subject}
    sayable = {
        name: said if said and is_repeatable(said) else None for name, said in echoed.items()
    }
    return sayable | {"name": prompting.memory.trainee_name}
