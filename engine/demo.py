"""Conversations for an audience. They are held in memory, so no record is ever touched."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.conversation.endings import EndReason
from engine.conversation.memory import Memory
from engine.conversation.message import Message, words
from engine.conversation.records import Session
from engine.conversation.turns import Turn
from engine.errors import InputError
from engine.practice import Practice, new_session
from engine.scenarios import APPROACHES, builtin

_WORDS_A_SECOND = 4
_SECONDS_TO_LOOK_UP = 1.5


def reading_seconds(text: str) -> float:
    return _SECONDS_TO_LOOK_UP + len(words(text)) / _WORDS_A_SECOND


class _Recorded(NamedTuple):
    session: Session
    memories: dict[int, Memory]


class Performance:
    """One conversation, a turn at a time. A recording plays as it happened, until taken over."""

    def __init__(
        self,
        practice: Practice,
        label: str,
        session: Session,
        script: list[Message],
        recorded: _Recorded | None = None,
    ) -> None:
        self.label = label
        # With no chat model, so that it needs no network and sends nobody's words anywhere.
        self.session = replace(session.until(0), offline=True, sample=True, assessment=False)
        self.by_presenter: set[int] = set()
        self._player = practice.player
        self._roster = practice.roster
        self._script = deque(script)
        self._recorded = recorded
        self._memory = session.first_memory

    @classmethod
    def scripted(cls, practice: Practice, scenario_id: str | None, approach: str) -> "Performance":
        scenario_id = scenario_id or builtin.ids()[0]
        if scenario_id not in builtin.ids():
            raise InputError(
                f"There is a demo only of {', '.join(builtin.ids())}. "
                "For another scenario, play a session and replay it."
            )
        scenario = builtin.load(scenario_id)
        seed, script = builtin.demo(scenario, approach)
        session = new_session(scenario, "Demo", seed=seed)
        return cls(practice, f"A {approach} trainee", session, script)

    @classmethod
    def replay(cls, practice: Practice, session_id: str) -> "Performance":
        """A message that paused the scene for distress is never shown."""
        session = practice.store.get(session_id).as_played
        if session.imported:
            raise InputError("An imported transcript has no character to replay.")
        if session.is_sealed:
            raise InputError("An assessment can be replayed once it has ended.")
        if not session.played:
            raise InputError("That session has no turn to replay.")
        memories = {t.number: practice.store.memory(session, t.number) for t in session.played}
        script = [Message(turn.text) for turn in session.played]
        label = f"{session.trainee}{', a later take' * bool(session.take)}"
        return cls(practice, label, session, script, _Recorded(session, memories))

    @property
    def upcoming(self) -> Message | None:
        return self._script[0] if self._script and not self.session.is_over else None

    def step(self) -> None:
        if (message := self.upcoming) is None:
            return
        self._script.popleft()
        if self._recorded is None:
            self._play(message, in_role=True)
            return
        whole, memories = self._recorded
        turn = whole.played[len(self.session.played)]
        self._add(turn, memories[turn.number], None if self._script else whole.end_reason)
        self.session = replace(self.session, left=whole.left and not self._script)

    def take_over(self, message: Message, *, in_role: bool = False) -> str | None:
        """Says this in place of the next scripted line. Returns the crisis lines if it paused."""
        if self.session.is_over:
            raise InputError("This conversation has ended. Start it again to take over.")
        self._roster.count_turn()
        if pause := self._play(message, in_role=in_role):
            return pause
        self._recorded = None
        self.by_presenter.add(len(self.session.turns))
        if self._script:
            self._script.popleft()
        return None

    def _play(self, message: Message, *, in_role: bool) -> str | None:
        played = self._player.play(self.session, self._memory, message, in_role=in_role)
        if played.turn.paused:
            return played.turn.reply
        self._add(played.turn, played.memory, played.end_reason)
        return None

    def _add(self, turn: Turn, memory: Memory, end_reason: EndReason | None) -> None:
        turns = (*self.session.turns, replace(turn, number=len(self.session.turns) + 1))
        self.session = replace(self.session, turns=turns, end_reason=end_reason)
        self._memory = memory


def cast(
    practice: Practice, scenario_id: str | None, replays: Sequence[str], approaches: Sequence[str]
) -> list[Performance]:
    """Stored sessions first. Beside one, a scripted trainee plays the same scenario."""
    if len(replays) + len(approaches) > 2:
        raise InputError("A demo shows one conversation, or two side by side.")
    if not set(approaches) <= set(APPROACHES):
        raise InputError(f"A demo trainee is one of {', '.join(APPROACHES)}.")
    found = [Performance.replay(practice, session_id) for session_id in replays]
    scenario_id = scenario_id or (found[0].session.scenario.id if found else None)
    found += [Performance.scripted(practice, scenario_id, approach) for approach in approaches]
    for performance in found:
        practice.prepare(performance.session.scenario)
    return found
