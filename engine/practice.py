"""The service that pages and commands call to hold a conversation."""

import secrets
import time
import uuid
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime

from engine.coaching import crisis
from engine.coaching.guidance import Guidance
from engine.coaching.reflection import reflection_prompt
from engine.conversation.disclosure import seed_for_a_fresh_thread
from engine.conversation.graph import run_turn
from engine.conversation.mechanics import trust_steps
from engine.conversation.memory import Difficulty, Memory
from engine.conversation.message import Message, storable
from engine.conversation.prompts import as_transcript
from engine.conversation.records import Rating, Session, Standing, Trace, Turn
from engine.conversation.state import Context, MessageJudge, State
from engine.errors import InputError, StaleTurnError
from engine.loaded_models import LoadedModels, ScenarioModels
from engine.models.download import Progress
from engine.scenarios.library import Library
from engine.scenarios.schema import Scenario
from engine.scoring.evaluation import Score, evaluate
from engine.settings import Settings
from engine.store.sessions import MOVED_ON, SessionStore
from engine.voice.interface import Speech, Voice
from engine.voice.on_device import OnDeviceVoice
from engine.voice.scripted import ScriptedVoice

DEFAULT_TRAINEE = "Guest"
MAX_NAME_LENGTH = 80
_SEEDS = 2**31

Show = Callable[[str], None]


def _show_nothing(_: str) -> None:
    pass


def new_session(
    scenario: Scenario,
    trainee: str,
    difficulty: Difficulty = Difficulty.STANDARD,
    seed: int | None = None,
) -> Session:
    name = " ".join(storable(trainee).split()) or DEFAULT_TRAINEE
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    seed = secrets.randbelow(_SEEDS) if seed is None else seed % _SEEDS
    return Session(uuid.uuid4().hex, name, scenario, difficulty, seed, datetime.now(UTC))


class Practice:
    def __init__(
        self, settings: Settings, store: SessionStore, judge: MessageJudge | None = None
    ) -> None:
        self.settings = settings
        self.store = store
        self._pause_message = crisis.pause_message(settings.country)
        self.library = Library(store.database)
        self.guidance = Guidance(settings.home / "guidance")
        self.models = LoadedModels(settings, self.guidance, judge)

    def prepare(self, scenario: Scenario, progress: Progress | None = None) -> None:
        """Downloads and loads the models now, so that the first message does not wait for them."""
        self.models.of(scenario, progress).retriever.coaching.current_guidance()

    def start(
        self,
        scenario: Scenario,
        trainee: str = DEFAULT_TRAINEE,
        difficulty: Difficulty = Difficulty.STANDARD,
        seed: int | None = None,
    ) -> Session:
        # A session begun with no chat model is never sent to one that is set up later.
        offline = not self.settings.uses_chat_model
        session = replace(new_session(scenario, trainee, difficulty, seed), offline=offline)
        if seed is None:
            session = self._with_a_fresh_story(session)
        self.store.add(session)
        return session

    def read_ahead(self, session: Session) -> None:
        """For when a person is about to type: the on-device model uses the wait."""
        if self.uses_on_device(session) and not session.is_over:
            self.models.improviser.read_ahead(session)

    def send(
        self, session_id: str, number: int, message: Message, show: Show = _show_nothing
    ) -> Session:
        """Plays `message` as turn `number`. Sending the same turn twice plays it once.

        After a fault the session comes back with `fault` set, and the turn can be sent again.
        """
        session = self.store.get(session_id)
        try:
            if number != len(session.turns) + 1:
                raise StaleTurnError(MOVED_ON)
            if session.is_over:
                raise StaleTurnError("This conversation has ended, so that message was not sent.")
            if session.is_paused and session.unsent == session.turns[-1].text == message.text:
                # A fault interrupted "I was in role", and this is the retry.
                return self.resume_in_role(session_id, show)
            return self._play(session, number, message, show)
        except StaleTurnError:
            session = self.store.get(session_id)
            if any(turn.number == number and turn.text == message.text for turn in session.turns):
                return session
            raise

    def play_through(self, session: Session, script: Iterable[Message]) -> Session:
        """Sends one message a turn, until the session stops or the script does."""
        for message in script:
            session = self.send(session.id, len(session.turns) + 1, message)
            if session.end_reason:
                break
        return session

    def resume_in_role(self, session_id: str, show: Show = _show_nothing) -> Session:
        """Plays the message that paused the scene, in the pause's place."""
        session = self.store.get(session_id)
        if not session.is_paused:
            return session
        pause = session.turns[-1]
        return self._play(session, pause.number, Message(pause.text), show)

    def uses_chat_model(self, session: Session) -> bool:
        return self.settings.uses_chat_model and not session.offline

    def uses_on_device(self, session: Session) -> bool:
        allowed = self.settings.allows_on_device and not session.sample
        return allowed and self.models.voice_model.is_installed

    def conclude(self, session_id: str, show: Show = _show_nothing) -> None:
        """All that a chat model does after an ending. The judges sit even if the coaching fails."""
        try:
            self.write_reflection(session_id, show)
        finally:
            self.run_bench(session_id)

    def write_reflection(self, session_id: str, show: Show = _show_nothing) -> Session:
        """Has the chat model write the coaching. It can fail, and be tried again, by itself."""
        session = self.store.get(session_id)
        if not self.wants_reflection(session):
            return session
        answer = self.models.chat_model.complete(reflection_prompt(session), show)
        self.store.save_reflection(session_id, answer.text)
        return self.store.get(session_id)

    def wants_reflection(self, session: Session) -> bool:
        finished = session.is_over and not session.left and bool(session.played)
        return finished and self.uses_chat_model(session) and session.model_reflection is None

    def run_bench(self, session_id: str) -> Session:
        """Has the chat model sit as each quality judge that has not yet given a rating."""
        session = self.store.get(session_id)
        if not self.wants_bench(session):
            return session
        from engine.coaching.model_bench import rate  # noqa: PLC0415

        ratings = {judge: Rating(judge) for judge in session.scenario.scoring.bench}
        ratings |= {item.judge: item for item in session.ratings if item.rating is not None}
        self.store.save_ratings(session_id, ratings.values())
        for judge in [item.judge for item in ratings.values() if item.rating is None]:
            ratings[judge] = rate(self.models.chat_model, session, judge)
            self.store.save_ratings(session_id, ratings.values())
        return self.store.get(session_id)

    def wants_bench(self, session: Session) -> bool:
        """A chat model rates the session only where it is also trusted to judge the turns."""
        unrated = not session.ratings or any(item.rating is None for item in session.ratings)
        trusted = self.uses_chat_model(session) and self.settings.model_rules
        return trusted and unrated and isinstance(evaluate(session), Score)

    def _with_a_fresh_story(self, session: Session) -> Session:
        """The seed picks the thread, so choose one that picks what this trainee has heard least."""
        scenario, earlier = session.scenario, self.store.of_trainee(session.trainee)
        told = [[*other.told] for other in earlier if other.scenario.id == scenario.id]
        return replace(session, seed=seed_for_a_fresh_thread(scenario, told, session.seed))

    def _play(self, session: Session, number: int, message: Message, show: Show) -> Session:
        models = self.models.of(session.scenario)
        voice = self._voice(session, models)
        started = time.perf_counter()
        if self.uses_chat_model(session) or self.uses_on_device(session):
            self.store.keep_unsent(session, message.text)
        before = self.store.memory(session, after_turn=number - 1)
        so_far = replace(session, turns=session.turns[: number - 1])
        in_role = number <= len(session.turns)
        state = run_turn(
            Context(so_far, before, message, models.judge, models.retriever, voice, show, in_role)
        )
        if "fault" in state:
            self.store.record_fault(session, state["fault"])
            return self.store.get(session.id)
        speech = state.get("speech") or Speech(self._pause_message, raw_output="")
        engine_ms = round((time.perf_counter() - started) * 1000 - speech.waited_ms, 1)
        verdict, memory = state["verdict"], state["memory"]
        judge_ms = state["spans"][0].duration_ms + (speech.waited_ms if speech.result else 0)
        calls = _standing_calls(session.draft_calls) or (session.turns[-1].calls if in_role else ())
        turn = Turn(
            number,
            message.text,
            speech.text,
            verdict,
            Standing.of(memory),
            engine_ms,
            judge_ms,
            calls,
            state["retrieved"].guidance,
        )
        trace = _trace(state, speech, voice, before)
        self.store.commit_turn(session, turn, memory, trace, state["end_reason"])
        return self.store.get(session.id)

    def _voice(self, session: Session, models: ScenarioModels) -> Voice:
        if self.uses_chat_model(session):
            from engine.voice.api import ApiVoice  # noqa: PLC0415

            judges = self.settings.model_rules
            return ApiVoice(self.models.chat_model, models.retriever, models.guard, judges=judges)
        if self.uses_on_device(session):
            return OnDeviceVoice(self.models.improviser, models.guard)
        return ScriptedVoice()


def _standing_calls(drafts: tuple[int | None, ...]) -> tuple[int, ...]:
    """Every draft, or none if the last thing that the trainee did was to take the call back."""
    if not drafts or drafts[-1] is None:
        return ()
    return tuple(step for step in drafts if step is not None)


def _trace(state: State, speech: Speech, voice: Voice, before: Memory) -> Trace:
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
