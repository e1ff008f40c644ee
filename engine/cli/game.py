"""A session in the terminal, from the scene to the grade."""

import sys
from collections.abc import Iterator
from typing import TextIO

from engine.coaching import crisis
from engine.coaching.reflection import reflection
from engine.coaching.review import review
from engine.coaching.skill_guide import hint_steps, why_better
from engine.conversation.message import SILENCE, Message, typed_message
from engine.conversation.observations import verdict_line
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import Turn
from engine.errors import InputError, ModelError
from engine.practice import Practice
from engine.record_book import RecordBook
from engine.scoring.evaluation import NotScored, Score

QUIET, HINT, REWIND, LEAVE = "/quiet", "/hint", "/rewind", "/leave"
_PRACTICE = "This is another take. It is practice, and earns no karma or XP."


def typed_line(line: str) -> Message:
    return SILENCE if line.strip() == QUIET else typed_message(line.strip())


class Game:
    def __init__(self, practice: Practice, session: Session, screen: TextIO) -> None:
        self.session = session
        self._practice = practice
        self._screen: TextIO | None = screen
        self._shown = ""

    def play_script(self, script: list[Message], *, quietly: bool) -> None:
        if quietly:
            self._screen = None
        self._set_the_scene()
        for message in script:
            if self.session.is_over:
                break
            self._say(f"You: {message.text or '(stays quiet)'}")
            self._send(message)
            if self.session.fault:
                raise ModelError(f"{self.session.fault} {self._how_to_resume()}")
        self._finish()

    def play_at_keyboard(self) -> None:
        self._set_the_scene()
        aids = f"{HINT} for a hint, {REWIND} to take back a turn, " * (not self.session.assessment)
        self._say(f"Type {QUIET} to stay quiet, {aids}{LEAVE} to leave, or Ctrl+D to pause.\n")
        for message in self._typed_messages():
            self._send(message)
            paused = self.session.is_paused and not self.session.fault
            if paused and self._ask("Were you in role? [y/N]") == "y":
                self.session = self._practice.resume_in_role(self.session.id, self._stream)
                self._show_turn()
            while self.session.fault and self._chooses_to_retry():
                self._send(message)
            if self.session.fault:
                break
        self._finish()

    def _typed_messages(self) -> Iterator[Message]:
        while not self.session.is_over:
            self._practice.read_ahead(self.session)
            if (line := self._read("You:")) is None:
                return
            if line.strip() == LEAVE:
                self._practice.store.leave(self.session.id)
                self.session = self._practice.store.get(self.session.id)
                return
            try:
                if line.strip() == HINT:
                    self._hint()
                elif line.strip() == REWIND:
                    self._rewind()
                else:
                    yield typed_line(line)
            except InputError as error:
                self._say(str(error))

    def _hint(self) -> None:
        self.session = self._practice.hint(self.session.id)
        if self.session.hint:
            self._say("  [{}: {}]".format(*hint_steps(self.session.hint)[-1]))

    def _rewind(self) -> None:
        if not self.session.played:
            raise InputError("There is no turn to take back yet.")
        self.session = self._practice.rewind(self.session.id, self.session.played[-1].number - 1)
        self._say(f"\n{_PRACTICE}\n\n{self.session.scenario.character}: {self.session.last_line}\n")

    def _chooses_to_retry(self) -> bool:
        choice = self._ask(f"{self.session.fault} [t]ry again, carry on [o]ffline, or [q]uit?")
        if choice == "o":
            self._practice.store.go_offline(self.session.id)
        return choice in ("t", "o")

    def _send(self, message: Message) -> None:
        number = len(self.session.turns) + 1
        self.session = self._practice.send(self.session.id, number, message, self._stream)
        self._show_turn()

    def _stream(self, reply: str) -> None:
        if not reply.startswith(self._shown):
            # A written line has taken the place of a reply that had begun.
            self._say(" (Struck out.)")
            self._shown = ""
        speaker = "" if self._shown else f"{self.session.scenario.character}: "
        self._say(speaker + reply[len(self._shown) :], end="")
        self._shown = reply

    def _show_turn(self) -> None:
        self._shown = ""
        if self.session.fault:
            self._say("")
        elif (turn := self.session.turns[-1]).paused:
            self._say(f"{turn.reply}\n")
        else:
            self._say("\n" if self.session.assessment else f"\n{_feedback(turn)}\n")

    def _set_the_scene(self) -> None:
        scenario = self.session.scenario
        notes = filter(None, (scenario.briefing, scenario.content_note, crisis.NOT_CARE))
        self._say("\n".join((*notes, *[_PRACTICE] * bool(self.session.take))) + "\n")
        self._say(f"{scenario.scene}\n\n{scenario.character}: {self.session.last_line}\n")

    def _finish(self) -> None:
        if not self.session.is_over:
            self._say(f"\nPaused. {self._how_to_resume()}")
            return
        try:
            self._practice.concluding.conclude(self.session.id)
        except ModelError as error:
            print(f"{error} The coaching was written without it.", file=sys.stderr)
        self.session = self._practice.store.get(self.session.id)
        session, result = self.session, RecordBook(self._practice.store).evaluation(self.session.id)
        self._say(f"{session.closing_beat}\n")
        for turn in session.played if session.assessment else ():
            self._say(f"{turn.number}. {turn.text or '(stays quiet)'}\n{_feedback(turn)}\n")
        self._say(f"{reflection(session, result.earlier)}\n")
        if isinstance(result, Score):
            self._say(f"Grade {result.grade.letter}, {result.xp} XP. {result.grade.feedback}")
        elif isinstance(result, NotScored):
            self._say(f"Not scored. {result.reason}")
        if moment := review(session).costliest:
            again = f"empathy play --from {session.id}:{moment.number - 1}"
            self._say(f"Try turn {moment.number} again with: {again}")

    def _how_to_resume(self) -> str:
        return f"The session is saved; go on with: empathy play --resume {self.session.id}"

    def _ask(self, question: str) -> str:
        return (self._read(question) or "").strip().lower()[:1]

    def _read(self, prompt: str) -> str | None:
        self._say(prompt, end=" ")
        return sys.stdin.readline() or None

    def _say(self, text: str, end: str = "\n") -> None:
        if self._screen:
            print(text, end=end, file=self._screen, flush=True)


def _feedback(turn: Turn) -> str:
    lines = [verdict_line(turn.assessment, turn.standing.trust, turn.standing.mood)]
    if turn.better and turn.assessment.quality is Quality.MISS:
        lines.append(f"Instead: \u201c{turn.better.example}\u201d {why_better(turn.better)}")
    return "\n".join(f"  [{line}]" for line in lines)
