"""Somebody's sessions, the latest first."""

import streamlit as st

from engine.coaching.review import kinds_of, review
from engine.conversation.notes import is_for_the_trainee
from engine.conversation.records import Session
from engine.markup import Child, table, tag
from engine.record_book import RecordBook, Selection
from engine.scoring.rules import Grade
from engine.ui.display import put
from engine.ui.palette import VIOLET, badge, grade_badge
from engine.ui.record_frame import link, one_page_of


def show(book: RecordBook, whose: Selection, *, as_coach: bool) -> None:
    listed = [item for item in reversed(book.outlines(whose)) if item.own_turns]
    if not as_coach:
        listed.sort(key=lambda item: not item.unread_notes)
    place = st.container()
    grades = {item.id: item.grade for item in listed[one_page_of(len(listed), "sessions")]}
    rows = [_row(session, grades[session.id], as_coach) for session in book.store.some(grades)]
    with place:
        headings = ("When", "Conversation", "Grade", "Coach's notes")
        put(table(headings, rows) if rows else "No sessions yet.")


def _row(session: Session, grade: Grade | None, as_coach: bool) -> list[Child]:
    when = f"{session.started_at.astimezone():%d %b, %H:%M}".replace(" ", "\u00a0")
    count, unread = sum(map(is_for_the_trainee, session.notes)), session.unread_notes
    new = badge(f"{unread} {'unread' if as_coach else 'new'}", VIOLET) if unread else None
    return [
        link(when, "Review" if as_coach else "My_sessions", session=session.id),
        [
            session.scenario.title,
            tag("div.small.soft", " \u00b7 ".join((review(session).outcome, *kinds_of(session)))),
        ],
        grade_badge(grade, is_over=session.is_over),
        new or str(count or "\u2013"),
    ]
