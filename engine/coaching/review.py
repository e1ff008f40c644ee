"""The coaching after a session, worked out from its own turns with no model."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from engine.coaching.principles import PRINCIPLES, Principle, principles_for
from engine.conversation.cues import CueKind
from engine.conversation.endings import EndReason
from engine.conversation.message import is_only_a_greeting
from engine.conversation.observations import observation
from engine.conversation.records import Session
from engine.conversation.skills import HELPFUL_SKILLS, Quality, Skill
from engine.conversation.turns import Citation, Turn

_LONGEST_QUOTE = 240
_BASICS = (
    Skill.REFLECTION,
    Skill.PERMISSION,
    Skill.OPEN_QUESTION,
    Skill.AFFIRMATION,
    Skill.PRESENCE,
)


@dataclass(frozen=True)
class Moment:
    number: int
    quote: str
    why: str
    trust_change: float
    signal: str | None = None
    """What the character had just signalled."""
    instead: str | None = None


@dataclass(frozen=True)
class PrincipleUse:
    principle: Principle
    kept_in: tuple[int, ...]
    broken_in: tuple[int, ...]


@dataclass(frozen=True)
class Review:
    outcome: str
    why_it_ended: str
    tally: str
    arc: str | None
    tone: str | None
    best: Moment | None
    costliest: Moment | None
    practise_next: Principle | None
    principles: tuple[PrincipleUse, ...]
    guidance: tuple[int, Citation] | None
    """A passage of the coach's own, and the turn that it bears on."""


def review(session: Session) -> Review:
    outcome, why = _ending(session)
    uses = tuple(_use_of(principle, session) for principle in PRINCIPLES)
    costliest = _costliest_turn(session)
    return Review(
        outcome=outcome,
        why_it_ended=why,
        tally=_tally(session),
        arc=None if session.imported else _arc(session),
        tone=_tone(session),
        best=_best(session),
        costliest=_with_alternative(session, costliest) if costliest else None,
        practise_next=_practise_next(session, costliest, uses) if session.played else None,
        principles=uses,
        guidance=_guidance(session, costliest),
    )


def quote(turn: Turn) -> str:
    """A long message is cut down to the words that decided its verdict."""
    evidence = turn.assessment.deciding
    if evidence and len(" ".join(turn.text.split())) > _LONGEST_QUOTE:
        return quoted(turn.text[evidence.start : evidence.end] or turn.text)
    return quoted(turn.text)


def quoted(message: str) -> str:
    if not message:
        return "(You stayed quiet.)"
    text = " ".join(message.split())
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "\u2026"
    return f"\u201c{shown}\u201d"


def kinds_of(session: Session) -> tuple[str, ...]:
    """What sets it apart from plain practice."""
    return ("Assessment",) * session.assessment + ("Practice take",) * bool(session.take)


def path(steps: Iterable[str]) -> str:
    return " \u2192 ".join(step for step, _ in groupby(steps))


def stage_path(session: Session) -> str:
    return path([session.first_memory.stage, *(turn.standing.stage for turn in session.played)])


def _ending(session: Session) -> tuple[str, str]:
    name = session.scenario.character
    if session.left:
        return "You stepped away", "You chose to stop, which is always fine and costs nothing."
    outcome, why = {
        EndReason.DEEP_CONNECTION: (
            "A real connection",
            f"You kept meeting what {name} offered until it felt safe to stay and talk.",
        ),
        EndReason.GOODBYE: (
            ("A warm goodbye", f"You parted with {name}'s trust intact. That is a success.")
            if session.went_well
            else ("You parted as strangers", "The talk ended before trust had been built.")
        ),
        EndReason.MAX_TURNS: (
            ("Time ran out, on good terms", f"The ten turns ended with {name} opening up to you.")
            if session.went_well
            else ("Time ran out", f"The ten turns ended with {name} still holding back.")
        ),
        EndReason.WITHDRAWAL: (
            f"{name} withdrew",
            f"Two messages close together hurt and {name} shut down. A plain apology at that "
            "point would have reopened the door.",
        ),
        EndReason.DISENGAGEMENT: (
            "The talk faded out",
            f"Three very short turns in a row left {name} with nothing to answer.",
        ),
        EndReason.ERROR: ("Interrupted", "A fault stopped the session. It can be resumed."),
        EndReason.IMPORTED: (
            f"A role-play with {name}",
            "It was imported, so there is no trust, mood or ending to report.",
        ),
        None: ("Still talking", "The conversation has not ended yet."),
    }[session.end_reason]
    if goal := session.scenario.unmet_goal(session.earned):
        why += f" {goal.missed}"
    elif session.risk_unanswered:
        why += (
            f" {name} gave a warning sign that was not asked about. Many people hesitate here; "
            "asking directly does not plant the idea."
        )
    return outcome, why


def _tally(session: Session) -> str:
    counts = Counter(turn.assessment.quality for turn in session.played)
    total = len(session.played)
    unsure = f", {counts[Quality.UNSCORED]} not counted" if counts[Quality.UNSCORED] else ""
    counted = (
        f"In {total} turn{'' if total == 1 else 's'}: {counts[Quality.HIT]} landed, "
        f"{counts[Quality.NEUTRAL]} neutral, {counts[Quality.MISS]} hurt{unsure}."
    )
    if session.imported:
        return counted
    start, end = session.first_memory.confidence_level, session.standing.trust
    return f"{counted} Trust went from {start:.0%} to {end:.0%}."


def _arc(session: Session) -> str:
    moods = path([session.first_memory.npc_mood, *(turn.standing.mood for turn in session.played)])
    return f"{session.scenario.character}'s mood: {moods}. Stages: {stage_path(session)}."


def _tone(session: Session) -> str | None:
    emotions = [turn.assessment.emotion for turn in session.played if turn.assessment.emotion]
    if len(emotions) < 2:
        return None
    commonest = Counter(emotion.label for emotion in emotions).most_common(1)[0][0]
    half = len(emotions) // 2
    shift = sum(e.valence for e in emotions[-half:]) - sum(e.valence for e in emotions[:half])
    trend = "lighter" if shift > 0 else "heavier"
    change = f"grew {trend} as you went" if abs(shift) / half >= 0.2 else "held steady"
    return f"Your own words read most often as {commonest}, and their tone {change}."


def _moment(session: Session, turn: Turn, why: str, instead: str | None = None) -> Moment:
    pointer = turn.better or session.cue_before(turn.number)
    signal = pointer.signal if pointer else None
    return Moment(turn.number, quote(turn), why, session.trust_change(turn), signal, instead)


def _best(session: Session) -> Moment | None:
    def merit(turn: Turn) -> tuple[float, int, float]:
        assessment = turn.assessment
        skills = HELPFUL_SKILLS.intersection(assessment.skills)
        depth = bool(turn.text) + (Skill.REFLECTION in skills)
        return assessment.trust_shift, depth, assessment.confidence or 0

    hits = [turn for turn in session.played if turn.assessment.quality is Quality.HIT]
    best = max(hits, key=merit, default=None)
    return _moment(session, best, observation(best.assessment)) if best else None


def _costliest_turn(session: Session) -> Turn | None:
    """The worst miss or, with none, a cue that went unanswered, or else a turn that did nothing."""

    def cost(turn: Turn) -> tuple[bool, float, bool]:
        is_miss = turn.assessment.quality is Quality.MISS
        had_cue = session.cue_before(turn.number) is not None
        lost = turn.assessment.trust_shift if session.imported else session.trust_change(turn)
        return is_miss, -lost if is_miss else 0, had_cue

    def is_courtesy(turn: Turn) -> bool:
        return Skill.GOODBYE in turn.assessment.skills or is_only_a_greeting(turn.text)

    candidates = [
        turn
        for turn in session.played
        if turn.assessment.quality in (Quality.MISS, Quality.NEUTRAL)
        and (cost(turn)[0] or not is_courtesy(turn))
        and (cost(turn)[0] or cost(turn)[2] or not session.went_well)
    ]
    return max(candidates, key=cost, default=None)


def _with_alternative(session: Session, turn: Turn) -> Moment:
    instead = turn.better.example if turn.better else None
    return _moment(session, turn, observation(turn.assessment), instead)


def _guidance(session: Session, costliest: Turn | None) -> tuple[int, Citation] | None:
    if costliest and costliest.guidance:
        return costliest.number, costliest.guidance
    cited = [(turn.number, turn.guidance) for turn in session.played if turn.guidance]
    return max(cited, key=lambda found: found[1].similarity, default=None)


def _broken_principle(turn: Turn) -> Principle | None:
    evidence = turn.assessment.deciding
    if turn.assessment.quality is not Quality.MISS or evidence is None:
        return None
    return principles_for([evidence.skill])[0]


def _use_of(principle: Principle, session: Session) -> PrincipleUse:
    def turns_with(skills: tuple[Skill, ...], quality: Quality) -> tuple[int, ...]:
        return tuple(
            turn.number
            for turn in session.played
            if turn.assessment.quality is quality and set(skills) & set(turn.assessment.skills)
        )

    return PrincipleUse(
        principle,
        kept_in=turns_with(principle.kept_by, Quality.HIT),
        broken_in=turns_with(principle.broken_by, Quality.MISS),
    )


def _practise_next(
    session: Session, costliest: Turn | None, uses: tuple[PrincipleUse, ...]
) -> Principle | None:
    cue = session.cue_before(costliest.number) if costliest else None
    if cue and cue.kind is CueKind.RISK:
        return principles_for([Skill.RISK_QUESTION])[0]
    if costliest and (broken := _broken_principle(costliest)):
        return broken
    used = {use.principle for use in uses if use.kept_in}
    untried = [item for item in principles_for(_BASICS) if item not in used]
    return next(iter((*principles_for([cue.skill] if cue else []), *untried)), None)
