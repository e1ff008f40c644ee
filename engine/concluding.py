"""The service for what a chat model adds after an ending: its letter, and its ratings."""

from engine.conversation.records import Rating, Session
from engine.loaded_models import LoadedModels
from engine.scoring.evaluation import Score, evaluate
from engine.settings import Settings
from engine.store.sessions import SessionStore
from engine.turn_player import Show, TurnPlayer, show_nothing


class Concluding:
    def __init__(
        self, settings: Settings, store: SessionStore, models: LoadedModels, player: TurnPlayer
    ) -> None:
        self._settings = settings
        self._store = store
        self._models = models
        self._player = player

    def conclude(self, session_id: str, show: Show = show_nothing) -> None:
        """The judges sit even if the coaching fails."""
        try:
            self.write_reflection(session_id, show)
        finally:
            self.run_bench(session_id)

    def write_reflection(self, session_id: str, show: Show = show_nothing) -> Session:
        """Has the chat model write the coaching. It can fail, and be tried again, by itself."""
        session = self._store.get(session_id)
        if not self.wants_reflection(session):
            return session
        from engine.coaching.model_reflection import reflection_prompt  # noqa: PLC0415

        answer = self._models.chat_model.complete(reflection_prompt(session), show)
        self._store.save_reflection(session_id, answer.text)
        return self._store.get(session_id)

    def wants_reflection(self, session: Session) -> bool:
        finished = session.is_over and not session.left and bool(session.played)
        return finished and self._has_a_model_for(session) and session.model_reflection is None

    def run_bench(self, session_id: str) -> Session:
        """Has the chat model sit as each quality judge that has not yet given a rating."""
        session = self._store.get(session_id)
        if not self.wants_bench(session):
            return session
        from engine.coaching.model_bench import rate  # noqa: PLC0415

        ratings = {judge: Rating(judge) for judge in session.scenario.scoring.bench}
        ratings |= {item.judge: item for item in session.ratings if item.rating is not None}
        self._store.save_ratings(session_id, ratings.values())
        for judge in [item.judge for item in ratings.values() if item.rating is None]:
            ratings[judge] = rate(self._models.chat_model, session, judge)
            self._store.save_ratings(session_id, ratings.values())
        return self._store.get(session_id)

    def wants_bench(self, session: Session) -> bool:
        """A chat model rates the session only where it is also trusted to judge the turns."""
        unrated = not session.ratings or any(item.rating is None for item in session.ratings)
        trusted = self._has_a_model_for(session) and self._settings.model_rules
        return trusted and unrated and isinstance(evaluate(session), Score)

    def _has_a_model_for(self, session: Session) -> bool:
        may_ask = self._store.may_play(session) and not session.is_overruled
        return may_ask and self._player.uses_chat_model(session)
