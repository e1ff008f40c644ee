"""What is kept of a session. These are facts; every figure is derived from them on reading."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from itertools import pairwise

from engine.conversation.cues import Cue
from engine.conversation.endings import GOOD_RAPPORT, EndReason
from engine.conversation.mechanics import first_memory, remembering
from engine.conversation.meeting import LastMeeting
from engine.conversation.memory import Difficulty, Memory
from engine.conversation.notes import Note, Ruling, is_for_the_trainee
from engine.conversation.result import Mood
from engine.conversation.skills import Quality, Skill
from engine.conversation.turns import HintStep, OpenHint, Standing, Turn, withheld_turn
from engine.conversation.uptake import takes_up
from engine.scenarios.schema import Reunion, Scenario
from engine.scoring.rules import Factor, QualityJudge

NO_OPENING = "(The trainee speaks first.)"


@dataclass(frozen=True)
class Take:
    """Where a rewound session came from."""

    of: str
    first: str
    """The session that this and every other take of it go back to."""
    kept: int
    """How many turns it shares with the one that it is `of`."""


@dataclass(frozen=True)
class Rating:
    """A chat model's answer as one of the quality judges."""

    judge: QualityJudge
    rating: int | None = None
    feedback: str = "The chat model has yet to answer."
    failed: bool = False


@dataclass(frozen=True)
class Fairness:
    """The trainee's answer to "was this fair?"."""

    fair: bool
    too_much: Factor | None = None
    too_little: Factor | None = None


@dataclass(frozen=True)
class Session:
    id: str
    trainee: str
    scenario: Scenario
    """As it was when the session began."""
    difficulty: Difficulty
    seed: int
    started_at: datetime
    turns: tuple[Turn, ...] = ()
    end_reason: EndReason | None = None
    left: bool = False
    """The trainee chose to leave, which is never held against them."""
    offline: bool = False
    """The trainee chose the written lines over the configured chat model."""
    unsent: str | None = None
    """A message that was sent but has no turn yet, kept through a fault or a restart."""
    fault: str | None = None
    model_reflection: str | None = None
    sample: bool = False
    draft_calls: tuple[int | None, ...] = ()
    """Calls made for the coming turn; None takes one back."""
    ratings: tuple[Rating, ...] = ()
    fairness: Fairness | None = None
    take: Take | None = None
    """Set on a rewound session, which is practice and earns nothing."""
    assessment: bool = False
    last_meeting: LastMeeting | None = None
    hint: OpenHint | None = None
    notes: tuple[Note, ...] = ()
    """Oldest first."""
    notes_seen: int = 0
    """How many there were when the trainee last looked."""
    imported: str | None = None
    """The file that a transcript came from. It had no character, so its standings mean nothing."""

    @cached_property
    def rulings(self) -> dict[int, Ruling]:
        """Those that stand, by turn."""
        return {note.turn: note for note in self.notes if isinstance(note, Ruling) and note.turn}

    @cached_property
    def is_overruled(self) -> bool:
        return any(turn.overruled for turn in self.turns)

    @property
    def unread_notes(self) -> int:
        fresh = (note for note in self.notes[self.notes_seen :] if is_for_the_trainee(note))
        kept = self.take.kept if self.take else 0
        return sum(not (isinstance(n, Ruling) and (n.turn or 0) <= kept) for n in fresh)

    @property
    def as_played(self) -> "Session":
        """With the verdicts that the character acted on."""
        if not self.is_overruled:
            return self
        return replace(self, turns=tuple(turn.as_played for turn in self.turns))

    @property
    def without_private_words(self) -> "Session":
        has_some = self.unsent is not None or len(self.played) < len(self.turns)
        return self._redacted if has_some else self

    @cached_property
    def _redacted(self) -> "Session":
        turns = (withheld_turn(t.number, t.standing) if t.paused else t for t in self.turns)
        # An unsent message may not have been judged yet, and so may be distress too.
        return replace(self, turns=tuple(turns), unsent=None)

    @property
    def order(self) -> tuple[datetime, str]:
        return self.started_at, self.id

    @cached_property
    def day(self) -> date:
        return self.started_at.astimezone().date()

    @cached_property
    def phrases(self) -> frozenset[tuple[str, str]]:
        """Every pair of neighbouring words that the trainee typed, unless shown an example."""
        return frozenset(pair for turn in self.unaided for pair in pairwise(turn.words))

    @property
    def first_take(self) -> str:
        return self.take.first if self.take else self.id

    @property
    def is_sealed(self) -> bool:
        """An assessment shows no hint, verdict or meter until it ends."""
        return self.assessment and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.end_reason not in (None, EndReason.ERROR)

    @property
    def is_paused(self) -> bool:
        last = self.turns[-1] if self.turns and not self.is_over else None
        return last is not None and last.paused and not last.withheld

    @property
    def first_memory(self) -> Memory:
        opening = self.scenario.opening
        first = first_memory(self.difficulty, opening.id if opening.cue else None)
        return remembering(first, self.last_meeting) if self.last_meeting else first

    @property
    def reunion(self) -> Reunion | None:
        return self.scenario.reunions.get(self.last_meeting.parting) if self.last_meeting else None

    @property
    def opening_line(self) -> str:
        reunion, name = self.reunion, self.last_meeting and self.last_meeting.name
        if reunion is None:
            return self.scenario.opening.say
        return reunion.by_name.replace("{name}", name) if reunion.by_name and name else reunion.say

    @property
    def has_opening(self) -> bool:
        return not (self.imported and self.opening_line == NO_OPENING)

    def context_of(self, number: int) -> str:
        """The line that the judge was given with that turn."""
        line = self.line_before(number)
        return line if self.has_opening or line != NO_OPENING else ""

    @property
    def last_line(self) -> str:
        return self.line_before(len(self.turns) + 1)

    def until(self, number: int) -> "Session":
        """As it stood after that many turns."""
        return replace(self, turns=self.turns[:number], end_reason=None, left=False)

    @cached_property
    def played(self) -> tuple[Turn, ...]:
        return tuple(turn for turn in self.turns if not turn.paused)

    @cached_property
    def own_turns(self) -> tuple[Turn, ...]:
        """Those played here, and not kept from another take."""
        return tuple(t for t in self.played if not self.take or t.number > self.take.kept)

    @cached_property
    def unaided(self) -> tuple[Turn, ...]:
        """Those played with no example line to go by."""
        return tuple(turn for turn in self.played if turn.hint is not HintStep.EXAMPLE)

    @cached_property
    def taken_up(self) -> bool:
        """Whether any message has taken up something in the scene."""
        return any(
            takes_up(turn.text, self.line_before(turn.number), self.scenario)
            for turn in self.played
        )

    @property
    def standing(self) -> Standing:
        return self.standing_before(len(self.turns) + 1)

    def standing_before(self, number: int) -> Standing:
        return self.turns[number - 2].standing if number > 1 else self._first_standing

    @cached_property
    def _first_standing(self) -> Standing:
        return Standing.of(self.first_memory)

    def cue_before(self, number: int) -> Cue | None:
        return self.scenario.cue(self.standing_before(number).open_cue)

    def line_before(self, number: int) -> str:
        replies = (turn.reply for turn in reversed(self.turns[: number - 1]) if not turn.paused)
        return next(replies, self.opening_line)

    def trust_change(self, turn: Turn) -> float:
        return round(turn.standing.trust - self.standing_before(turn.number).trust, 4)

    @cached_property
    def told(self) -> dict[str, Turn]:
        """Each memory that was told, with the turn that drew it out."""
        found: dict[str, Turn] = {}
        for turn in self.played:
            if (moment := turn.standing.open_cue) and moment != self.scenario.opening.id:
                found.setdefault(moment, turn)
        return found

    @property
    def risk_unanswered(self) -> bool:
        if self.is_overruled:
            asked = _has_landed(Skill.RISK_QUESTION, self.played)
            if asked != _has_landed(Skill.RISK_QUESTION, self.as_played.played):
                was_due = self.scenario.prompted_by(Skill.RISK_QUESTION) or any(
                    map(self.scenario.is_warning_sign, (self.scenario.opening.id, *self.told))
                )
                return bool(was_due) and not asked
        return self.scenario.risk_unanswered(self.told, self.standing.open_cue)

    @property
    def earned(self) -> set[str]:
        """What was told, and what would have been for a skill that only a coach saw."""
        ruled = [turn for turn in self.played if turn.overruled]
        seen = (skill for skill in Skill if ruled and _has_landed(skill, ruled))
        return {*self.told, *(key for skill in seen for key in self.scenario.prompted_by(skill))}

    @property
    def went_well(self) -> bool:
        if self.end_reason is EndReason.DEEP_CONNECTION:
            return True
        return (
            self.end_reason in (EndReason.GOODBYE, EndReason.MAX_TURNS)
            and self.standing.rapport >= GOOD_RAPPORT
            and self.standing.mood in (Mood.WARMING, Mood.OPEN)
            and self.turns[-1].as_played.assessment.quality is not Quality.MISS
            and self.scenario.can_end_well(self.told, self.standing.open_cue)
        )

    @property
    def closing_beat(self) -> str | None:
        if self.end_reason is None or self.imported:
            return None
        beat = self.scenario.closing_beat(self.end_reason)
        return beat.warm if self.went_well and beat.warm else beat.say


def _has_landed(skill: Skill, turns: Iterable[Turn]) -> bool:
    return any(t.assessment.quality is Quality.HIT and skill in t.assessment.skills for t in turns)
