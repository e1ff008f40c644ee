"""The models that a turn needs, each loaded when it is first wanted and then shared."""

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from engine.coaching.guidance import Guidance
from engine.coaching.search import CoachingSearch
from engine.conversation.reading import MessageJudge
from engine.conversation.retrieval import Retriever
from engine.judge.cohort_judge import CohortJudge
from engine.models.download import Progress
from engine.models.encoder import SentenceEncoder
from engine.models.voice_model import VOICE_MODELS
from engine.scenarios.schema import Scenario
from engine.settings import Settings
from engine.store.database import Database
from engine.voice.guard import Guard
from engine.voice.on_device import Improviser

if TYPE_CHECKING:
    from engine.voice.chat_model import ChatModel

# Every edit of a scenario is a new one to index.
_MOST_SCENARIOS = 24


@dataclass(frozen=True)
class ScenarioModels:
    scenario: Scenario
    judge: MessageJudge
    encoder: SentenceEncoder
    retriever: Retriever

    @cached_property
    def guard(self) -> Guard:
        return Guard(self.scenario, self.encoder)


class LoadedModels:
    def __init__(
        self, settings: Settings, guidance: Guidance, database: Database, judge: MessageJudge | None
    ) -> None:
        self.voice_model = VOICE_MODELS[settings.local_model]
        self.improviser = Improviser(self.voice_model)
        self._settings = settings
        self._guidance = guidance
        self._database = database
        self._judge = judge
        self._encoder: SentenceEncoder | None = None
        self._coaching: CoachingSearch | None = None
        self._loading = Lock()
        self._ready: deque[ScenarioModels] = deque(maxlen=_MOST_SCENARIOS)

    def of(self, scenario: Scenario, progress: Progress | None = None) -> ScenarioModels:
        # Looked for before the lock, so that indexing one scenario holds up no turn of another.
        if found := self._find(scenario):
            return found
        with self._loading:
            if found := self._find(scenario):
                return found
            self._encoder = self._encoder or SentenceEncoder(progress)
            self._coaching = self._coaching or CoachingSearch(self._guidance, self._encoder)
            retriever = Retriever(scenario, self._encoder, self._coaching)
            loaded = ScenarioModels(scenario, self.judge(), self._encoder, retriever)
            self._ready.append(loaded)
            return loaded

    def judge(self) -> MessageJudge:
        self._judge = self._judge or CohortJudge(self._database)
        return self._judge

    @cached_property
    def chat_model(self) -> "ChatModel":
        # The OpenAI client takes seconds to import, which nobody without a key should wait for.
        from engine.voice.chat_model import ChatModel  # noqa: PLC0415

        return ChatModel(self._settings)

    def _find(self, scenario: Scenario) -> ScenarioModels | None:
        ready = tuple(self._ready)
        if found := next((models for models in ready if models.scenario is scenario), None):
            return found
        # A stored session has a copy of its own, and comparing thousands of lines is slow.
        if equal := next((models for models in ready if models.scenario == scenario), None):
            self._ready.append(replace(equal, scenario=scenario))
        return equal
