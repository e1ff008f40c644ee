"""`empathy play`: a session at the keyboard, or from a script."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from engine.cli.models import require_chosen_voice
from engine.coaching import crisis
from engine.coaching.reflection import reflection
from engine.conversation.memory import Difficulty
from engine.conversation.message import SILENCE, Message, typed_message
from engine.conversation.observations import QUALITY_NAMES, observation
from engine.conversation.records import Session
from engine.documents import session_document
from engine.errors import InputError, ModelError
from engine.practice import Practice
from engine.record_book import RecordBook
from engine.scenarios.schema import Scenario
from engine.scoring.evaluation import Score
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore
from engine.text_files import numbered_lines, open_text

QUIET, LEAVE = "/quiet", "/leave"
# Far more than a session can use, so an enormous script is never read to its end.
_MOST_SCRIPT_LINES = 100


def run(options: Namespace) -> None:
    settings = load_settings()
    script = _read_script(options.script) if options.script else None
    practice = Practice(settings, SessionStore(Database(settings)))
    resumed = practice.store.get(options.resume) if options.resume else None
    scenario = resumed.scenario if resumed else practice.library.find(options.scenario)
    if scenario.opt_in and script is None and not resumed and not _opts_in(scenario):
        return
    require_chosen_voice(settings)
    practice.prepare(scenario)
    session = resumed or practice.start(
        scenario, options.trainee, Difficulty(options.difficulty), options.seed
    )
    game = _Game(practice, session, sys.stderr if options.json else sys.stdout)
    if script is None:
        try:
            game.play_at_keyboard()
        finally:
            practice.models.improviser.rest()
    else:
        game.play_script(script, quietly=options.json)
    if options.json:
        evaluation = RecordBook(practice.store).evaluation(session.id)
        print(json.dumps(session_document(evaluation), indent=2))


def _opts_in(scenario: Scenario) -> bool:
    print(f"{scenario.content_note}\nGo on? [y/N]", end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower().startswith("y")


def _read_script(path: Path) -> list[Message]:
    """Checks every line first, so that a bad one stores no half-played session."""
    messages = []
    with open_text(path) as file:
        for number, line in islice(numbered_lines(file, 100_000), _MOST_SCRIPT_LINES):
            try:
                messages.append(_message(line))
            except InputError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
    if not messages:
        raise InputError(f"{path} is empty. Put one message on each line.")
    return messages


def _message(line: str) -> Message:
    return SILENCE if line.strip() == QUIET else typed_message(line.strip())


class _Game:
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
        self._say(f"Type {QUIET} to stay quiet, {LEAVE} to leave, or press Ctrl+D to pause.\n")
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
                yield _message(line)
            except InputError as error:
                self._say(str(error))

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
            verdict = f"{QUALITY_NAMES[turn.assessment.quality]}: {observation(turn.assessment)}"
            self._say(f"\n  [{verdict} Trust {turn.standing.trust:.0%}, {turn.standing.mood}]\n")

    def _set_the_scene(self) -> None:
        scenario = self.session.scenario
        notes = filter(None, (scenario.briefing, scenario.content_note, crisis.NOT_CARE))
        self._say("\n".join(notes) + "\n")
        self._say(f"{scenario.scene}\n\n{scenario.character}: {self.session.last_line}\n")

    def _finish(self) -> None:
        if not self.session.is_over:
            self._say(f"\nPaused. {self._how_to_resume()}")
            return
        try:
            self._practice.conclude(self.session.id)
        except ModelError as error:
            print(f"{error} The coaching was written without it.", file=sys.stderr)
        self.session = self._practice.store.get(self.session.id)
        self._say(f"{self.session.closing_beat}\n\n{reflection(self.session)}\n")
        result = RecordBook(self._practice.store).evaluation(self.session.id)
        if isinstance(result, Score):
            self._say(f"Grade {result.grade.letter}, {result.xp} XP. {result.grade.feedback}")
        else:
            self._say(f"Not scored. {result.reason}")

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
