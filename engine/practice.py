"""The service that pages and commands call to hold a conversation."""

import secrets
import uuid
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Self

from engine.access import DEFAULT_TRAINEE, Viewer, trainee_name
from engine.coaching.guidance import Guidance
from engine.concluding import Concluding
from engine.conversation.disclosure import seed_for_a_fresh_thread
from engine.conversation.meeting import LastMeeting
from engine.conversation.memory import Difficulty
from engine.conversation.message import Message, words
from engine.conversation.reading import MessageJudge
from engine.conversation.records import Session, Take
from engine.conversation.reunion import last_meeting
from engine.conversation.ruling import same_wording
from engine.conversation.turns import HintStep, OpenHint
from engine.errors import AccessError, InputError, ModelError, StaleTurnError
from engine.loaded_models import LoadedModels
from engine.models.download import Progress
from engine.record_book import RecordBook
from engine.roster import Roster
from engine.scenarios.library import Library
from engine.scenarios.schema import Scenario
from engine.scoring.evaluation import Score
from engine.settings import Settings
from engine.store.sessions import MOVED_ON, SessionStore
from engine.turn_player import Show, TurnPlayer, show_nothing

if TYPE_CHECKING:
    from engine.tracing.tracer import Tracer

_SEEDS = 2**31


def new_session(
    scenario: Scenario,
    trainee: str,
    difficulty: Difficulty = Difficulty.STANDARD,
    seed: int | None = None,
) -> Session:
    name = trainee_name(trainee)
    seed = secrets.randbelow(_SEEDS) if seed is None else seed % _SEEDS
    return Session(uuid.uuid4().hex, name, scenario, difficulty, seed, datetime.now(UTC))


class Practice:
    def __init__(
        self, settings: Settings, store: SessionStore, judge: MessageJudge | None = None
    ) -> None:
        self.settings = settings
        self._serve(store)
        self.models = LoadedModels(settings, self.guidance, store.database, judge)
        self.player = TurnPlayer(settings, self.models)
        self.tracer: Tracer | None = None
        if settings.tracing:
            from engine.tracing import tracer  # noqa: PLC0415

            self.tracer = tracer.Tracer(settings.tracing, with_text=settings.trace_text)

    def seen_by(self, viewer: Viewer) -> Self:
        """The same models, reaching only what that viewer may."""
        narrowed = copy(self)
        narrowed._serve(self.store.seen_by(viewer))
        return narrowed

    def _serve(self, store: SessionStore) -> None:
        self.store = store
        self.library = Library(store.database, store.viewer)
        self.guidance = Guidance(self.settings.guidance_folder, store.viewer)
        self.roster = Roster(self.settings, store)

    @property
    def concluding(self) -> Concluding:
        return Concluding(self.settings, self.store, self.models, self.player)

    def playable(self, session_id: str) -> Session:
        """A session that this viewer may go on with or rewind, as the character lived it."""
        session = self.store.get(session_id)
        if session.imported:
            raise InputError("That is an imported transcript, so there is no character to answer.")
        is_private = not session.is_over and any(turn.withheld for turn in session.turns[-1:])
        is_theirs = self.store.viewer.may_read_private(session.trainee)
        if not self.store.may_play(session) or (is_private and not is_theirs):
            raise AccessError(f"Only {session.trainee} can go on with that conversation.")
        return session.as_played

    def prepare(self, scenario: Scenario, progress: Progress | None = None) -> None:
        """Downloads and loads the models now, so that the first message does not wait for them."""
        self.player.prepare(scenario, progress)

    def plan(
        self,
        scenario: Scenario,
        trainee: str = DEFAULT_TRAINEE,
        difficulty: Difficulty = Difficulty.STANDARD,
        seed: int | None = None,
        *,
        assessment: bool = False,
        remembered: bool = False,
    ) -> Session:
        """A session that is not stored yet, so that its scene can be shown before it begins."""
        session = new_session(scenario, trainee, difficulty, seed)
        session = replace(
            session,
            # A session begun with no chat model is never sent to one that is set up later.
            offline=not self.settings.uses_chat_model,
            assessment=assessment,
            last_meeting=self.last_meeting(scenario, session.trainee) if remembered else None,
        )
        return self._with_a_fresh_story(session) if seed is None else session

    def begin(self, planned: Session) -> Session:
        self.store.add(replace(planned, started_at=datetime.now(UTC)))
        return self.store.get(planned.id)

    def start(
        self,
        scenario: Scenario,
        trainee: str = DEFAULT_TRAINEE,
        difficulty: Difficulty = Difficulty.STANDARD,
        seed: int | None = None,
    ) -> Session:
        return self.begin(self.plan(scenario, trainee, difficulty, seed))

    def last_meeting(self, scenario: Scenario, trainee: str) -> LastMeeting | None:
        """What the character would remember of this trainee, if anything."""
        met = [
            session
            for session in self.store.outlines(trainee)
            if session.scenario.id == scenario.id and session.is_over and session.is_on_the_record
            if not (session.sample or session.imported)
        ]
        if not met:
            return None
        latest = self.store.get(met[-1].id)
        meeting = last_meeting(latest, self.store.memory(latest, len(latest.turns)), scenario)
        return meeting if meeting.parting in scenario.reunions else None

    def rewind(self, session_id: str, keep: int, seed: int | None = None) -> Session:
        """Starts another take that keeps the first `keep` turns. The session is left as it is."""
        session = self.playable(session_id)
        if session.is_sealed:
            raise InputError("An assessment can be rewound once it has ended.")
        # The turn that ended it cannot be gone on from.
        most = len(session.turns) - (session.is_over and not session.left)
        if not 0 <= keep <= most:
            raise InputError(f"A take of that session can keep from 0 to {most} turns.")
        keep = max((turn.number for turn in session.played if turn.number <= keep), default=0)
        seed = session.seed if seed is None else seed
        take = replace(
            new_session(session.scenario, session.trainee, session.difficulty, seed),
            offline=session.offline or not self.settings.uses_chat_model,
            sample=session.sample,
            last_meeting=session.last_meeting,
            take=Take(session.id, session.first_take, keep),
        )
        for other in self.store.takes(session):
            is_untouched = len(other.turns) == keep and other.end_reason is None
            if is_untouched and (other.take, other.seed) == (take.take, take.seed):
                return other
        return self.begin(take)

    def hint(self, session_id: str) -> Session:
        """Opens one more step of the hint for the coming turn."""
        session = self.playable(session_id)
        if session.is_over:
            raise InputError("This conversation has ended.")
        if session.assessment:
            raise InputError("An assessment has no hints.")
        if session.hint:
            found, step = session.hint.suggestion, min(session.hint.step + 1, HintStep.EXAMPLE)
        elif new := self.player.suggest(session, self.store.memory(session, len(session.turns))):
            found, step = new, HintStep.SIGNAL
        else:
            raise InputError(
                "No ready line would land here. Pick up something that "
                f"{session.scenario.character} has said, in your own words."
            )
        self.store.open_hint(session, OpenHint(found, HintStep(step)))
        return self.store.get(session_id)

    def read_ahead(self, session: Session) -> None:
        """For when a person is about to type, so that the wait is used."""
        if not session.is_over:
            self.player.read_ahead(
                session.as_played, self.store.memory(session, len(session.turns))
            )

    def send(
        self, session_id: str, number: int, message: Message, show: Show = show_nothing
    ) -> Session:
        """Plays `message` as turn `number`. Sending the same turn twice plays it once.

        After a fault the session comes back with `fault` set, and the turn can be sent again.
        """
        session = self.playable(session_id)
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

    def resume_in_role(self, session_id: str, show: Show = show_nothing) -> Session:
        """Plays the message that paused the scene, in the pause's place."""
        session = self.playable(session_id)
        if not session.is_paused:
            return session
        pause = session.turns[-1]
        return self._play(session, pause.number, Message(pause.text), show)

    def _with_a_fresh_story(self, session: Session) -> Session:
        """The seed picks the thread, so choose one that picks what this trainee has heard least."""
        scenario, earlier = session.scenario, self.store.outlines(session.trainee)
        told = [other.told for other in earlier if other.scenario.id == scenario.id]
        return replace(session, seed=seed_for_a_fresh_thread(scenario, told, session.seed))

    def _play(self, session: Session, number: int, message: Message, show: Show) -> Session:
        self.models.of(session.scenario)
        pause = session.turns[-1] if number <= len(session.turns) else None
        self.roster.count_turn()
        if self.player.is_generative(session):
            self.store.keep_unsent(session, message.text)
        before = self.store.memory(session, after_turn=number - 1)
        offered = self._offered(session, number)
        try:
            turn, memory, trace, end_reason = self.player.play(
                session.until(number - 1),
                before,
                message,
                show,
                in_role=pause is not None,
                was_suggested=offered.get(message.text, False),
            )
        except ModelError as error:
            self.roster.count_turn(-1)
            self.store.record_fault(session, str(error))
            return self.store.get(session.id)
        hint = max(session.hint.step if session.hint else 0, pause.hint if pause else 0)
        is_copied = any(same_wording(turn.words, words(line)) for line in offered)
        turn = replace(
            turn,
            calls=_standing_calls(session.draft_calls) or (pause.calls if pause else ()),
            hint=HintStep.EXAMPLE if is_copied else HintStep(hint),
        )
        self.store.commit_turn(session, turn, memory, trace, end_reason)
        session = self.store.get(session.id)
        if turn.paused:
            self.roster.count_turn(-1)
        elif self.tracer and not session.sample:
            self.tracer.turn(session, turn, trace)
            score = end_reason and RecordBook(self.store).evaluation(session.id)
            if isinstance(score, Score):
                self.tracer.grade(score)
        return session

    def _offered(self, session: Session, number: int) -> dict[str, bool]:
        """Each line that the trainee has been shown, and whether it was for this very turn."""
        takes = self.store.takes(session) if session.take else [session]
        lines = {
            turn.better.example: turn.number == number
            for take in takes
            for turn in take.as_played.turns
            if turn.better and not take.is_sealed
            if take.is_over or turn.standing.stung
        }
        if session.hint and session.hint.step is HintStep.EXAMPLE:
            lines[session.hint.suggestion.example] = True
        return lines


def _standing_calls(drafts: tuple[int | None, ...]) -> tuple[int, ...]:
    """Every draft, or none if the last thing that the trainee did was to take the call back."""
    if not drafts or drafts[-1] is None:
        return ()
    return tuple(step for step in drafts if step is not None)
