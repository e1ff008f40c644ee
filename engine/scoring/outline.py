"""What lists and totals need to know of a session, so that they need not read and grade it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from engine.coaching.skill_guide import skill_name
from engine.cohort.concerns import Concern, concerns
from engine.conversation.endings import EndReason
from engine.conversation.records import Fairness, Session, Take
from engine.conversation.skills import Skill
from engine.conversation.turns import Turn
from engine.scoring.evaluation import Evaluation, NotScored, Score
from engine.scoring.grade import grade_for
from engine.scoring.karma import Karma, turn_karma
from engine.scoring.progress import harms, skills_landed
from engine.scoring.rules import Grade


class ScenarioName(NamedTuple):
    id: str
    title: str


class TurnOutline(NamedTuple):
    number: int
    text: str
    karma: Karma | None
    trust_change: float
    call: int | None
    labels: str
    """Its skills, under both of their names, and its flags and quality, to search in."""


class Marks(NamedTuple):
    technique: float
    overall: float
    points: int | None = None
    """None for an imported transcript, which is graded on technique alone."""
    words_per_turn: float | None = None
    xp: int = 0


@dataclass(frozen=True)
class Outline:
    """A name that a session has too means the same here. Nothing in it comes from a pause."""

    id: str
    trainee: str
    scenario: ScenarioName
    started_at: datetime
    sample: bool
    take: Take | None
    assessment: bool
    imported: bool
    end_reason: EndReason | None
    is_over: bool
    left: bool
    fairness: Fairness | None
    has_notes: bool
    unread_notes: int
    told: tuple[str, ...]
    own_turns: tuple[TurnOutline, ...]
    judge_ms: float
    """For all of its turns together."""
    skill_counts: dict[Skill, int]
    """Helping skills that landed unaided, and harms that hurt."""
    risk_unanswered: bool
    concerns: tuple[Concern, ...]
    marks: Marks | None
    earlier: tuple[str, ...]
    """The ids of the scored sessions that it is held against."""

    @cached_property
    def day(self) -> date:
        return self.started_at.astimezone().date()

    @property
    def grade(self) -> Grade | None:
        return grade_for(self.marks.overall) if self.marks else None

    @property
    def is_sealed(self) -> bool:
        return self.assessment and not self.is_over

    @property
    def is_on_the_record(self) -> bool:
        """A first take with something in it."""
        return bool(self.own_turns) and not self.take


def outline_of(evaluation: Evaluation) -> Outline:
    session = evaluation.session
    return Outline(
        id=session.id,
        trainee=session.trainee,
        scenario=ScenarioName(session.scenario.id, session.scenario.title),
        started_at=session.started_at,
        sample=session.sample,
        take=session.take,
        assessment=session.assessment,
        imported=bool(session.imported),
        end_reason=session.end_reason,
        is_over=session.is_over,
        left=session.left,
        fairness=session.fairness,
        has_notes=bool(session.notes),
        unread_notes=session.unread_notes,
        told=tuple(session.told),
        own_turns=tuple(_turn_outline(session, turn) for turn in session.own_turns),
        judge_ms=sum(turn.judge_ms for turn in session.own_turns),
        skill_counts=dict(skills_landed(session) + harms(session)),
        risk_unanswered=session.risk_unanswered,
        concerns=concerns(session),
        marks=_marks(evaluation),
        earlier=tuple(other.id for other in evaluation.earlier),
    )


def skills_shown(outlines: Iterable[Outline]) -> Counter[Skill]:
    total: Counter[Skill] = Counter()
    for outline in outlines:
        total.update(outline.skill_counts)
    return total


def _turn_outline(session: Session, turn: Turn) -> TurnOutline:
    verdict = turn.assessment
    shown_as = {skill_name(skill).lower() for skill in verdict.skills}.difference(verdict.skills)
    return TurnOutline(
        turn.number,
        turn.text,
        turn_karma(verdict),
        session.trust_change(turn),
        turn.calls[-1] if turn.calls else None,
        " ".join((*verdict.skills, *sorted(shown_as), *verdict.flags, verdict.quality)),
    )


def _marks(evaluation: Evaluation) -> Marks | None:
    if isinstance(evaluation, NotScored):
        return None
    graded = evaluation.technique, evaluation.overall.value
    if isinstance(evaluation, Score):
        return Marks(*graded, evaluation.points, evaluation.words_per_turn, evaluation.xp)
    return Marks(*graded)
