"""The review as prose."""

from collections.abc import Sequence

from engine.coaching.growth import growth
from engine.coaching.review import Moment, Review, review
from engine.conversation.records import Session


def reflection(session: Session, earlier: Sequence[Session] = ()) -> str:
    if session.model_reflection is None or session.is_overruled:
        paragraphs = [rule_reflection(session)]
    else:
        paragraphs = [session.model_reflection, *_cited(review(session))]
    return "\n\n".join(filter(None, (*paragraphs, growth(session, earlier))))


def rule_reflection(session: Session) -> str:
    found = review(session)
    paragraphs = [
        f"{found.outcome}. {found.why_it_ended}",
        " ".join(filter(None, (found.tally, found.arc, found.tone))),
    ]
    if found.best:
        paragraphs.append(_describe("Your best moment", found.best))
    if found.costliest:
        paragraphs.append(_describe("The moment that cost most", found.costliest))
    if principle := found.practise_next:
        paragraphs.append(
            f"To practise next: {principle.title}. {principle.advice} Source: {principle.source}."
        )
    return "\n\n".join((*paragraphs, *_cited(found)))


def _cited(found: Review) -> list[str]:
    if found.guidance is None:
        return []
    number, cited = found.guidance
    return [
        f"On turn {number}, your coach's guidance ({cited.source}) says: \u201c{cited.text}\u201d"
    ]


def _describe(heading: str, moment: Moment) -> str:
    parts = [f"{heading} was turn {moment.number}: {moment.quote}", moment.signal, moment.why]
    if moment.instead:
        parts.append(f"In its place, try: \u201c{moment.instead}\u201d")
    return " ".join(filter(None, parts))
