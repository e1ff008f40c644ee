"""Plays one turn through the graph, and stores nothing."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from threading import Lock, Thread
from typing import TYPE_CHECKING, NamedTuple

from engine.coaching import crisis
from engine.coaching.hints import suggest
from engine.conversation.endings import EndReason
from engine.conversation.mechanics import trust_steps
from engine.conversation.memory import Memory
from engine.conversation.message import Message, is_only_a_greeting
from engine.conversation.reading import Reader
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import Standing, Suggestion, Trace, Turn
from engine.errors import EmpathyError, ModelError
from engine.loaded_models import LoadedModels, ScenarioModels
from engine.models.download import Progress
from engine.scenarios.schema import Scenario
from engine.settings import Settings
from engine.voice.interface import Speech, Voice
from engine.voice.on_device import OnDeviceVoice
from engine.voice.scripted import ScriptedVoice

if TYPE_CHECKING:
    from engine.conversation.state import State

Show = Callable[[str], None]


def show_nothing(_: str) -> None:
    pass


class Played(NamedTuple):
    turn: Turn
    memory: Memory
    trace: Trace
    end_reason: EndReason | None


class TurnPlayer:
    def __init__(self, settings: Settings, models: LoadedModels) -> None:
        self._settings = settings
        self._models = models
        self._reading_ahead = Lock()
        self.pause_message = crisis.pause_message(settings.country)

    def prepare(self, scenario: Scenario, progress: Progress | None) -> None:
        """LangGraph and the OpenAI client take seconds to import, so no page does until now."""
        models = self._models.of(scenario, progress)
        models.retriever.coaching.current_guidance()
        import_module("engine.conversation.graph")
        if self._settings.uses_chat_model:
            import_module("engine.voice.api")

    def uses_chat_model(self, session: Session) -> bool:
        return self._settings.uses_chat_model and not session.offline

    def uses_on_device(self, session: Session) -> bool:
        allowed = self._settings.allows_on_device and not session.sample
        return allowed and self._models.voice_model.is_installed

    def is_generative(self, session: Session) -> bool:
        return self.uses_chat_model(session) or self.uses_on_device(session)

    def suggest(self, session: Session, memory: Memory) -> Suggestion | None:
        models = self._models.of(session.scenario)
        return suggest(Reader(session, memory, models.judge, models.retriever.matcher))

    def read_ahead(self, session: Session, memory: Memory) -> None:
        """Does what needs no message. The models remember it, for a hint or a turn that hurts."""

        def read() -> None:
            # The turn will meet any failure itself.
            try:
                with suppress(EmpathyError):
                    self.suggest(session, memory)
                    self._models.of(session.scenario).retriever.read_ahead(session, memory)
            finally:
                self._reading_ahead.release()

        if self.uses_on_device(session):
            self._models.improviser.read_ahead(session)
        # On a busy server, the cores are better spent on turns that have been sent.
        if self._reading_ahead.acquire(blocking=False):
            Thread(target=read, name="read ahead").start()

    def play(
        self,
        session: Session,
        before: Memory,
        message: Message,
        show: Show = show_nothing,
        *,
        in_role: bool = False,
        was_suggested: bool = False,
    ) -> Played:
        """The turn after those in `session`. Raises ModelError when there is no usable reply."""
        from engine.conversation.graph import run_turn  # noqa: PLC0415
        from engine.conversation.state import Context  # noqa: PLC0415

        models = self._models.of(session.scenario)
        # A suggested line was passed by the local judge, and must not then be failed by another.
        voice = self._voice(session, models, may_judge=not was_suggested)
        started = time.perf_counter()
        state = run_turn(
            Context(session, before, message, models.judge, models.retriever, voice, show, in_role)
        )
        if "fault" in state:
            raise ModelError(state["fault"])
        speech = state.get("speech") or Speech(self.pause_message, raw_output="")
        verdict, memory = state["verdict"], state["memory"]
        wants_better = verdict.quality is Quality.MISS or (
            verdict.quality is Quality.NEUTRAL
            and session.scenario.cue(before.open_cue) is not None
            and not is_only_a_greeting(message.text)
        )
        better = self.suggest(session, before) if wants_better else None
        turn = Turn(
            len(session.turns) + 1,
            message.text,
            speech.text,
            verdict,
            Standing.of(memory),
            engine_ms=round((time.perf_counter() - started) * 1000 - speech.waited_ms, 1),
            judge_ms=state["spans"][0].duration_ms + (speech.waited_ms if speech.result else 0),
            guidance=state["retrieved"].guidance,
            opinions=tuple(item.quality for item in state["opinions"] if speech.result),
        )
        trace = _trace(state, speech, voice, before)
        return Played(replace(turn, better=better), memory, trace, state["end_reason"])

    def _voice(self, session: Session, models: ScenarioModels, *, may_judge: bool) -> Voice:
        if self.uses_chat_model(session):
            from engine.voice.api import ApiVoice  # noqa: PLC0415

            judges = may_judge and self._settings.model_rules
            return ApiVoice(self._models.chat_model, models.retriever, models.guard, judges=judges)
        if self.uses_on_device(session):
            return OnDeviceVoice(self._models.improviser, models.guard)
        return ScriptedVoice()


def _trace(state: "State", speech: Speech, voice: Voice, before: Memory) -> Trace:
    from engine.conversation.prompts import as_transcript  # noqa: PLC0415

    return Trace(
        voice=voice.name,
        opinions=state["opinions"],
        result=state.get("result"),
        trust_steps=trust_steps(before, state["verdict"]),
        retrieved=state["retrieved"].summary(),
        prompt=speech.prompt or as_transcript(state["prompt"]),
        raw_output=speech.raw_output,
        input_tokens=speech.input_tokens,
        output_tokens=speech.output_tokens,
        spans=state["spans"],
        stood_in=speech.stood_in,
    )
