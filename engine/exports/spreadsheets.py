"""CSV in which no cell can become a formula. Columns may be added, and never changed."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from engine.cohort.overview import Overview
from engine.conversation.skills import NEUTRAL_SKILLS, Skill
from engine.exports.documents import Document

_SESSION_COLUMNS = ("session_id", "scenario", "trainee", "started_at", "end_reason", "practice")
_TURN_COLUMNS = (
    *("number", "text", "reply", "quality", "skills", "flags", "verdict", "call", "observation"),
    *("decided_by", "trust", "openness", "rapport", "mood", "stage", "engine_ms", "hint"),
    "judge_quality",
)
_COHORT_COLUMNS = (
    *("trainee", "sessions", "last_session", "latest_grade", "technique", "technique_change"),
    *("needs_help", "recent_turns"),
)
_COUNTED = tuple(skill for skill in Skill if skill not in NEUTRAL_SKILLS)
_SIGNS = "=+@\uff1d\uff0b\uff0d\uff20-"
# Where the list separator is a semicolon, a spreadsheet starts a new cell at one.
_FORMULA = re.compile(rf"^(?=[\s\u200b\ufeff]*[{_SIGNS}])|(?<=[;\t])(?=[{_SIGNS}])")


def turns_csv(documents: Iterable[Document]) -> str:
    rows = (
        [document[key] for key in _SESSION_COLUMNS] + [turn[key] for key in _TURN_COLUMNS]
        for document in documents
        for turn in document["turns"]
        if not document["take"] or turn["number"] > document["take"]["kept_turns"]
    )
    return _csv(_SESSION_COLUMNS + _TURN_COLUMNS, rows)


def cohort_csv(overviews: Iterable[Overview]) -> str:
    rows = (
        [
            row.trainee,
            len(row.sessions),
            row.sessions[-1].day if row.sessions else None,
            row.latest_grade and row.latest_grade.letter,
            None if row.technique is None else round(row.technique, 1),
            None if row.change is None else round(row.change, 1),
            ", ".join(row.worries),
            row.turns,
            *(row.skills[skill] for skill in _COUNTED),
        ]
        for row in overviews
    )
    return _csv(_COHORT_COLUMNS + _COUNTED, rows)


def _csv(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(headings)
    writer.writerows(map(_cell, row) for row in rows)
    return file.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(value)
    return _FORMULA.sub("'", value) if isinstance(value, str) else value
