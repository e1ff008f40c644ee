"""The JSON that other programs rely on. Keys may be added, and never changed."""

from typing import Any

from pydantic_core import to_jsonable_python

from engine.coaching.reflection import reflection
from engine.conversation.assessment import Assessment
from engine.conversation.observations import observation
from engine.conversation.records import Session
from engine.conversation.turns import Turn
from engine.scoring.evaluation import Evaluation, Graded, NotScored, Score
from engine.scoring.karma import net_karma, turn_karma

Document = dict[str, Any]
_OF_A_CHARACTER = ("trust", "openness", "rapport", "mood", "stage")


def judgement_document(assessment: Assessment, text: str) -> Document:
    emotion = assessment.emotion
    document = {
        "quality": assessment.quality,
        "skills": list(assessment.skills),
        "flags": list(assessment.flags),
        "confidence": assessment.confidence,
        "valence": emotion.valence if emotion else None,
        "arousal": emotion.arousal if emotion else None,
        "evidence": {item.skill: text[item.start : item.end] for item in assessment.evidence},
    }
    return document | ({"reason": assessment.reason} if assessment.reason else {})


def session_document(evaluation: Evaluation) -> Document:
    session, take = evaluation.session, evaluation.session.take
    has_character = not session.imported
    return {
        "session_id": session.id,
        "scenario": session.scenario.id,
        "character": session.scenario.character,
        "trainee": session.trainee,
        "started_at": session.started_at.isoformat(timespec="seconds"),
        "difficulty": session.difficulty if has_character else None,
        "seed": session.seed if has_character else None,
        "imported": not has_character,
        "end_reason": session.end_reason,
        "left": session.left,
        "practice": take is not None,
        "take": take and {"of": take.of, "first": take.first, "kept_turns": take.kept},
        "assessment": session.assessment,
        "last_parting": session.last_meeting and session.last_meeting.parting,
        "opening": session.opening_line if session.has_opening else None,
        "turns": [
            _turn_document(turn, has_character=has_character)
            for turn in session.turns
            if not turn.withheld
        ],
        "closing": session.closing_beat,
        "reflection": reflection(session, evaluation.earlier) if session.is_over else None,
        "score": None if isinstance(evaluation, NotScored) else _score_document(evaluation),
        "not_scored": evaluation.reason if isinstance(evaluation, NotScored) else None,
        "notes": to_jsonable_python(session.notes),
    }


def sealed_document(session: Session) -> Document:
    """An open assessment, as its trainee may have it."""
    return {
        "session_id": session.id,
        "scenario": session.scenario.id,
        "started_at": session.started_at.isoformat(timespec="seconds"),
        "said": [{"text": turn.text, "reply": turn.reply} for turn in session.turns],
        "unsent": session.unsent,
    }


def _turn_document(turn: Turn, *, has_character: bool) -> Document:
    assessment = turn.assessment
    return {
        "number": turn.number,
        "text": turn.text,
        "reply": turn.reply,
        "quality": assessment.quality,
        "skills": list(assessment.skills),
        "flags": list(assessment.flags),
        "observation": observation(assessment),
        "verdict": turn_karma(assessment),
        "call": turn.calls[-1] if turn.calls else None,
        "decided_by": assessment.judge,
        "judge_quality": turn.as_played.assessment.quality,
        **{key: getattr(turn.standing, key) if has_character else None for key in _OF_A_CHARACTER},
        "engine_ms": turn.engine_ms,
        "hint": int(turn.hint),
        "better": turn.better and turn.better.example,
    }


def _score_document(score: Graded) -> Document:
    return {
        "technique": score.technique,
        "points": score.points if isinstance(score, Score) else None,
        "overall": score.overall.value,
        "grade": score.grade.letter,
        "xp": score.xp if isinstance(score, Score) else None,
        "net_karma": float(net_karma(score.session)),
    }
