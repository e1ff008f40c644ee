"""One session as a single HTML file, with no script and nothing to fetch."""

from pathlib import Path

from engine.coaching.debrief import explained
from engine.coaching.note_cards import note_cards, verdict_in_words
from engine.coaching.reflection import reflection
from engine.coaching.review import kinds_of, review
from engine.conversation.observations import observation
from engine.conversation.records import Session
from engine.conversation.turns import Turn
from engine.markup import Child, Html, spoken, table, tag
from engine.scoring.evaluation import Evaluation, NotScored, Score

_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)
_CAVEAT = (
    "Adaptive Empathy Engine. Verdicts come from a model, unless a coach has ruled, and can be "
    "wrong. This is practice, not an assessment of a person."
)


def report(evaluation: Evaluation) -> str:
    session = evaluation.session
    when = f"{session.started_at.astimezone():%d %B %Y, %H:%M}"
    style = Html(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))
    coaching = reflection(session, evaluation.earlier).split("\n\n") if session.is_over else []
    body = (
        tag("h1", session.scenario.title),
        tag("p.soft", " \u00b7 ".join((session.trainee, when, *kinds_of(session)))),
        _result(evaluation),
        note_cards(session, None),
        tag("h2", "The conversation"),
        _their_line(session, session.opening_line) if session.has_opening else None,
        (_turn(session, turn) for turn in session.played),
        tag("p", spoken(session.closing_beat or ""))
        if session.is_over and not session.left
        else "",
        [tag("h2", "Coaching"), (tag("p", text) for text in coaching)] if coaching else None,
        _points(evaluation) if isinstance(evaluation, Score) else None,
        tag("footer.soft", _CAVEAT),
    )
    title = tag("title", f"{session.trainee}: {session.scenario.title}")
    page = tag("html", tag("head", _HEAD, title, tag("style", style)), tag("body", body), lang="en")
    return f"<!doctype html>\n{page}\n"


def _result(evaluation: Evaluation) -> Html:
    found = review(evaluation.session)
    if isinstance(evaluation, NotScored):
        letter, figures = None, f"Not scored. {evaluation.reason}"
    else:
        letter = tag("div.letter", evaluation.grade.letter)
        figures = f"Grade {evaluation.grade.letter}. Technique {evaluation.technique:g} of 100."
    if isinstance(evaluation, Score):
        figures += f" {evaluation.points} points, {evaluation.xp} XP."
    words = tag("p", tag("b", f"{found.outcome}. "), figures), tag("p", found.tally)
    return tag("section.result", letter, tag("div", words))


def _their_line(session: Session, line: str) -> Html:
    words = line if session.imported else spoken(line)
    return tag("div.line", tag("b", session.scenario.character), tag("div", words))


def _turn(session: Session, turn: Turn) -> Html:
    ruled, judged = turn.assessment, turn.as_played.assessment
    first = f" The judge had said: {verdict_in_words(judged.quality, judged.skills)}."
    verdict = tag(
        "div.verdict",
        tag(f"b.{ruled.quality}", verdict_in_words(ruled.quality, ruled.skills)),
        f". {observation(ruled)}",
        first if turn.overruled else None,
        None if session.imported else f" Trust {turn.standing.trust:.0%}.",
    )
    said = tag("div", tag("div.said", turn.text or tag("i", "Stays quiet.")), verdict)
    return tag(
        "section.turn",
        tag("div.line", tag("b", f"Turn {turn.number}"), said),
        _their_line(session, turn.reply) if turn.reply else None,
        note_cards(session, turn.number),
    )


def _points(score: Score) -> list[Child]:
    rows = [(item.title, explained(item), f"{item.points:+d}") for item in score.items]
    total = ("Total", "", str(score.points))
    return [tag("h2", "Points"), table(("What", "Why", "Points"), (*rows, total))]
