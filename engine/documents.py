"""The JSON and CSV that other programs rely on. Keys may be added, and never changed."""

import csv
from collections.abc import Iterable
from typing import Any, TextIO

from engine.coaching.reflection import reflection
from engine.conversation.assessment import Assessment
from engine.conversation.observations import observation
from engine.conversation.records import Turn
from engine.scoring.evaluation import Evaluation, Score
from engine.scoring.karma import net_karma, turn_karma

Document = dict[str, Any]

_SESSION_COLUMNS = ("session_id", "scenario", "trainee", "started_at", "end_reason", "practice")
_TURN_COLUMNS = (
    *(
        "number",
        "text",
        "reply",
        "quality",
        "skills",
        "flags",
        "verdict",
        "call",
        "observation",
        "decided_by",
    ),
    *("trust", "openness", "rapport", "mood", "stage", "engine_ms", "hint"),
)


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
    return {
        "session_id": session.id,
        "scenario": session.scenario.id,
        "trainee": session.trainee,
        "started_at": session.started_at.isoformat(timespec="seconds"),
        "difficulty": session.difficulty,
        "seed": session.seed,
        "end_reason": session.end_reason,
        "left": session.left,
        "practice": take is not None,
        "take": take and {"of": take.of, "first": take.first, "kept_turns": take.kept},
        "assessment": session.assessment,
        "last_parting": session.last_meeting and session.last_meeting.parting,
        "opening": session.opening_line,
        "turns": [_turn_document(turn) for turn in session.turns],
        "closing": session.closing_beat,
        "reflection": reflection(session, evaluation.earlier) if session.is_over else None,
        "score": _score_document(evaluation) if isinstance(evaluation, Score) else None,
        "not_scored": None if isinstance(evaluation, Score) else evaluation.reason,
    }


def write_csv(documents: Iterable[Document], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_SESSION_COLUMNS + _TURN_COLUMNS)
    for document in documents:
        shared = document["take"]["kept_turns"] if document["take"] else 0
        for turn in document["turns"][shared:]:
            values = [document[key] for key in _SESSION_COLUMNS] + [turn[k] for k in _TURN_COLUMNS]
            writer.writerow(map(_cell, values))


def _turn_document(turn: Turn) -> Document:
    assessment, standing = turn.assessment, turn.standing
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
        "trust": standing.trust,
        "openness": standing.openness,
        "rapport": standing.rapport,
        "mood": standing.mood,
        "stage": standing.stage,
        "engine_ms": turn.engine_ms,
        "hint": int(turn.hint),
        "better": turn.better and turn.better.example,
    }


def _score_document(score: Score) -> Document:
    return {
        "technique": score.technique,
        "points": score.points,
        "overall": score.overall.value,
        "grade": score.grade.letter,
        "xp": score.xp,
        "net_karma": float(net_karma(score.session)),
    }


def _cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(value)
    # A spreadsheet would run text that starts like a formula.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value
    return value
