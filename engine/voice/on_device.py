"""Written lines for what matters most, and a model in this process where none fits."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Lock, Thread

from engine.conversation.message import GESTURE, sentences
from engine.conversation.records import Session
from engine.errors import ModelError
from engine.models.language_model import LanguageModel
from engine.models.voice_model import VoiceModel
from engine.voice.guard import Gate, Guard
from engine.voice.interface import Prompting, Speech
from engine.voice.play_script import own_lines, script_for, script_so_far
from engine.voice.scripted import in_place_of, leading_to, written_reply

_MOST_TOKENS = 40
_MOST_SENTENCES = 2
_LINE_END = re.compile(r"\n|\s*\(")
_ENDS_A_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<![\d.])[.!?]$")


class Improviser:
    """The one loaded model, shared by every session."""

    def __init__(self, model: VoiceModel) -> None:
        self.name = model.name
        self._folder = model.folder
        self._model: LanguageModel | None = None
        self._in_use, self._speaking = Lock(), Lock()
        self._latest: Session | None = None

    def read_ahead(self, session: Session) -> Thread:
        """While the trainee types, so that only their message is left to read."""

        def is_overtaken() -> bool:
            return self._speaking.locked() or self._latest is not session

        def read() -> None:
            # A damaged model is reported by the turn that needs it.
            with self._in_use, suppress(ModelError):
                if not is_overtaken():
                    self._loaded().read_ahead(script_so_far(session), until=is_overtaken)

        self._latest = session
        thread = Thread(target=read, name="read ahead")
        thread.start()
        return thread

    def rest(self) -> None:
        self._latest = None

    @contextmanager
    def turn_to_speak(self) -> Iterator[LanguageModel]:
        """Nobody queues: behind a class, a written line now beats a better one in a minute."""
        if not self._speaking.acquire(blocking=False):
            raise ModelError("The model was busy with another conversation.")
        try:
            with self._in_use:
                yield self._loaded()
        finally:
            self._speaking.release()

    def _loaded(self) -> LanguageModel:
        try:
            self._model = self._model or LanguageModel(self._folder)
        except ModelError:
            raise ModelError(
                "The on-device model is damaged. Run `empathy models remove`, and add it again."
            ) from None
        return self._model


class OnDeviceVoice:
    judges = False

    def __init__(self, improviser: Improviser, guard: Guard) -> None:
        self._improviser = improviser
        self._guard = guard
        self.name = f"local ({improviser.name})"

    def speak(self, prompting: Prompting, show: Callable[[str], None]) -> Speech:
        speech = written_reply(prompting)
        if speech.is_stopgap:
            try:
                with self._improviser.turn_to_speak() as model:
                    speech = self._improvise(model, prompting, speech, show)
            except ModelError as error:
                speech = replace(speech, stood_in=str(error))
        show(speech.text)
        return speech

    def _improvise(
        self,
        model: LanguageModel,
        prompting: Prompting,
        written: Speech,
        show: Callable[[str], None],
    ) -> Speech:
        started, script = time.perf_counter(), script_for(prompting)
        gate = Gate(self._guard, prompting.retrieved.told, show)
        seed, raw, count = (prompting.session.seed, prompting.memory.turn_count), "", 0
        stale = own_lines(prompting.session)
        for raw in model.continue_from(script, _MOST_TOKENS, seed, stale=stale):
            count += 1
            line, *rest = _LINE_END.split(raw, maxsplit=1)
            if rest or _ENDS_A_SENTENCE.search(line):
                gate.close(line)
            if rest or gate.breach or len(sentences(gate.passed)) >= _MOST_SENTENCES:
                break
        if gate.breach:
            speech = in_place_of(raw, gate.breach, prompting)
        elif not sentences(GESTURE.sub("", gate.passed)):
            speech = replace(written, stood_in="The model finished no sentence.")
        elif written.disclosed:
            speech = leading_to(written.disclosed, Speech(gate.passed, raw))
        else:
            speech = Speech(gate.passed, raw)
        return replace(
            speech,
            prompt=script,
            input_tokens=len(model.tokens(script)),
            output_tokens=count,
            waited_ms=(time.perf_counter() - started) * 1000,
        )
