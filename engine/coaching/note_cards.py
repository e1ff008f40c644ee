"""Notes, shown the same way on a page and in a report."""

from collections.abc import Iterable

from engine.coaching.skill_guide import skill_name
from engine.conversation.notes import Comment, Dispute, Note, ReplyRating, Ruling
from engine.conversation.observations import QUALITY_NAMES
from engine.conversation.records import Session
from engine.conversation.skills import Quality, Skill
from engine.markup import Html, tag


def verdict_in_words(quality: Quality, skills: Iterable[Skill]) -> str:
    shown = ", ".join(skill_name(skill).lower() for skill in skills)
    return f"{QUALITY_NAMES[quality]} ({shown})" if shown else QUALITY_NAMES[quality]


def note_cards(session: Session, number: int | None) -> list[Html]:
    return [
        tag(
            "div.note",
            tag("b", _heading(session, note)),
            tag("span.small.soft", f" {note.author}, {note.at.astimezone():%d %b %Y, %H:%M}"),
            tag("div.prose", note.text) if note.text else None,
        )
        for note in session.notes
        if note.turn == number
    ]


def _heading(session: Session, note: Note) -> str:
    if isinstance(note, Ruling):
        ruled = "Agreed with the judge"
        if note.quality:
            ruled = f"Overruled to {verdict_in_words(note.quality, note.skills)}"
        stands = note.turn is not None and session.rulings.get(note.turn) == note
        return ruled if stands else f"{ruled}, and since replaced"
    if isinstance(note, Comment):
        return "Coach's comment" if note.by_coach else "Trainee's comment"
    if isinstance(note, ReplyRating):
        if note.good:
            return "Rated the reply as fitting"
        return f"Rated the reply as not fitting{', and would have it say' * bool(note.text)}"
    return "Disputed the verdict" if isinstance(note, Dispute) else "Marked as reviewed"
