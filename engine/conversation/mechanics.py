"""How a judged message moves the character. Pure, and the same whichever model gave the verdict."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from engine.conversation.assessment import Assessment
from engine.conversation.meeting import MET_BEFORE, LastMeeting, Parting
from engine.conversation.memory import Difficulty, Memory, Stage
from engine.conversation.message import Message, is_greeting, words
from engine.conversation.result import Mood
from engine.conversation.skills import QUESTION_SKILLS, Quality, Skill

MAX_TURNS = 10
STARTING_TRUST = 0.30
TRUST_AFTER = {Parting.WARM: 0.40, Parting.COOL: STARTING_TRUST, Parting.HURT: 0.20}
STARTING_OPENNESS = {Difficulty.GENTLE: 0.55, Difficulty.STANDARD: 0.45, Difficulty.HARD: 0.35}
OPENNESS_FOR_HIT = 0.05
OPENNESS_FOR_REPAIR = 0.10
OPENNESS_FOR_MISS = -0.10
NEUTRAL_TRUST_CEILING = 0.45
WITHDRAWN_RECOVERY = 0.02
LOW_RATIO = 0.30
LOW_RATIO_DRAIN = 0.03
CURT_WORDS = 3
CLOSING_TURN = 9

_TRUST_FOR_MOOD = {Mood.GUARDED: 0.0, Mood.CAUTIOUS: 0.40, Mood.WARMING: 0.55, Mood.OPEN: 0.75}


@dataclass(frozen=True)
class Move:
    """A message with its verdict: all that the mechanics need to know of a turn."""

    message: Message
    assessment: Assessment
    observation: str = ""
    name_given: str | None = None


@dataclass(frozen=True)
class TrustStep:
    rule: str
    change: float


@cache
def first_memory(difficulty: Difficulty = Difficulty.STANDARD, cue: str | None = None) -> Memory:
    openness = STARTING_OPENNESS[difficulty]
    ratio = empathy_ratio(0, 0)
    return Memory(
        turn_count=0,
        confidence_level=STARTING_TRUST,
        rapport_score=rapport(STARTING_TRUST, openness, ratio),
        emotion_trajectory=(),
        dominant_emotion=None,
        empathy_hits=0,
        empathy_misses=0,
        empathy_ratio=ratio,
        avg_response_length=0.0,
        silence_count=0,
        npc_openness=openness,
        npc_mood=Mood.GUARDED,
        stage=Stage.OPENING,
        stage_history=(Stage.OPENING,),
        observations=(),
        open_cue=cue,
    )


def remembering(first: Memory, meeting: LastMeeting) -> Memory:
    trust = TRUST_AFTER[meeting.parting]
    return replace(
        first,
        confidence_level=trust,
        rapport_score=rapport(trust, first.npc_openness, first.empathy_ratio),
        npc_mood=Mood.CAUTIOUS if trust >= _TRUST_FOR_MOOD[Mood.CAUTIOUS] else Mood.GUARDED,
        told=meeting.told,
        trainee_name=meeting.name,
        past=(MET_BEFORE, meeting.parting),
    )


def advance(memory: Memory, move: Move) -> Memory:
    after = _noted(memory, move)
    if move.assessment.quality is not Quality.UNSCORED:
        after = _moved(after, memory, move)
    stage = _stage(after, move.assessment)
    history = memory.stage_history + ((stage,) if stage is not memory.stage else ())
    return replace(after, stage=stage, stage_history=history)


def empathy_ratio(hits: int, misses: int) -> float:
    return hits / (hits + misses) if hits + misses else 0.5


def rapport(trust: float, openness: float, ratio: float) -> float:
    return round(0.4 * trust + 0.3 * openness + 0.3 * ratio, 4)


def follows_a_miss(memory: Memory) -> bool:
    return Quality.MISS in memory.landings[-2:]


def openness_after_hit(memory: Memory) -> float:
    return _in_range(memory.npc_openness + _recovery(memory, OPENNESS_FOR_HIT))


def trust_steps(memory: Memory, assessment: Assessment) -> tuple[TrustStep, ...]:
    """The arithmetic from the old trust to the new, as a trace shows it."""
    quality, trust = assessment.quality, memory.confidence_level
    if quality is Quality.UNSCORED:
        return ()
    change = assessment.trust_shift
    steps = [TrustStep("The judge's shift", change)]

    def correct(rule: str, corrected: float) -> None:
        nonlocal change
        if difference := round(corrected - change, 4):
            steps.append(TrustStep(rule, difference))
            change = corrected

    if quality is Quality.HIT:
        correct("A message that lands never lowers trust", max(change, 0))
    elif quality is Quality.MISS:
        correct("A message that hurts never raises trust", min(change, 0))
    else:
        room = max(NEUTRAL_TRUST_CEILING - trust, 0)
        correct(f"Neutral talk cannot lift trust past {NEUTRAL_TRUST_CEILING}", min(change, room))
    correct("Trust recovers slowly after a withdrawal", _recovery(memory, change))
    hits, misses = _counts(memory, quality)
    if quality is not Quality.HIT and misses >= 2 and empathy_ratio(hits, misses) <= LOW_RATIO:
        correct("Far more has hurt than landed", change - LOW_RATIO_DRAIN)
    correct("Trust stays between 0 and 1", _in_range(trust + change) - trust)
    return tuple(steps)


def _noted(memory: Memory, move: Move) -> Memory:
    """Book-keeping that happens whether or not the turn could be scored."""
    message, emotion = move.message, move.assessment.emotion
    trajectory = memory.emotion_trajectory + ((emotion,) if emotion else ())
    labels = Counter(emotion.label for emotion in reversed(trajectory))
    spoken = memory.turn_count - memory.silence_count
    total_words = memory.avg_response_length * spoken + len(words(message.text))
    return replace(
        memory,
        turn_count=memory.turn_count + 1,
        emotion_trajectory=trajectory,
        dominant_emotion=labels.most_common(1)[0][0] if labels else None,
        avg_response_length=total_words / max(spoken + (not message.silent), 1),
        silence_count=memory.silence_count + message.silent,
        just_stayed_quiet=message.silent,
        observations=(*memory.observations, move.observation),
        qualities=(*memory.qualities, move.assessment.quality),
        trainee_name=move.name_given or memory.trainee_name,
        curt_streak=memory.curt_streak + 1 if _is_curt(move) else 0,
    )


def _moved(noted: Memory, before: Memory, move: Move) -> Memory:
    assessment = move.assessment
    is_hit = assessment.quality is Quality.HIT
    apologised = is_hit and Skill.APOLOGY in assessment.skills
    repairs = apologised and follows_a_miss(before) and not before.repair_used
    step = {Quality.HIT: OPENNESS_FOR_HIT, Quality.MISS: OPENNESS_FOR_MISS}.get(assessment.quality)
    step = OPENNESS_FOR_REPAIR if repairs else step or 0
    openness = _in_range(before.npc_openness + _recovery(before, step))
    change = sum(step.change for step in trust_steps(before, assessment))
    trust = _in_range(before.confidence_level + change)
    hits, misses = _counts(before, assessment.quality)
    ratio = empathy_ratio(hits, misses)
    hits_while_withdrawn = before.hits_while_withdrawn + is_hit
    mood = _mood(noted, trust, won_back=apologised or hits_while_withdrawn >= 2)
    still_withdrawn = mood is before.npc_mood is Mood.WITHDRAWN
    return replace(
        noted,
        confidence_level=trust,
        npc_openness=openness,
        empathy_hits=hits,
        empathy_misses=misses,
        empathy_ratio=ratio,
        rapport_score=rapport(trust, openness, ratio),
        npc_mood=mood,
        repair_used=before.repair_used or repairs,
        hits_while_withdrawn=hits_while_withdrawn if still_withdrawn else 0,
    )


def _mood(noted: Memory, trust: float, *, won_back: bool) -> Mood:
    just_missed = noted.qualities[-1] is Quality.MISS
    if just_missed and noted.qualities[-3:].count(Quality.MISS) >= 2:
        return Mood.WITHDRAWN
    if noted.npc_mood is Mood.WITHDRAWN:
        return Mood.GUARDED if won_back else Mood.WITHDRAWN
    ladder = list(_TRUST_FOR_MOOD)
    earned = sum(trust >= needed for needed in _TRUST_FOR_MOOD.values()) - 1
    return ladder[min(earned, ladder.index(noted.npc_mood) + (not just_missed))]


def _stage(memory: Memory, assessment: Assessment) -> Stage:
    if memory.turn_count >= CLOSING_TURN or Skill.GOODBYE in assessment.skills:
        return Stage.CLOSING
    if memory.rapport_score >= 0.70:
        return Stage.DEEPENING
    if memory.rapport_score >= 0.55 or memory.turn_count >= 4 or memory.stage is not Stage.OPENING:
        return Stage.DEVELOPING
    return Stage.OPENING


def _is_curt(move: Move) -> bool:
    text, assessment = move.message.text, move.assessment
    return (
        len(words(text)) <= CURT_WORDS
        and assessment.quality in (Quality.NEUTRAL, Quality.MISS)
        and not (is_greeting(text) or move.name_given)
        and not ("?" in text or QUESTION_SKILLS.intersection(assessment.skills))
    )


def _counts(memory: Memory, quality: Quality) -> tuple[int, int]:
    return (
        memory.empathy_hits + (quality is Quality.HIT),
        memory.empathy_misses + (quality is Quality.MISS),
    )


def _recovery(memory: Memory, change: float) -> float:
    return min(change, WITHDRAWN_RECOVERY) if memory.npc_mood is Mood.WITHDRAWN else change


def _in_range(value: float) -> float:
    # Rounded, or seven steps of 0.05 from 0.45 would stop just short of 0.80.
    return round(min(max(value, 0.0), 1.0), 4)
