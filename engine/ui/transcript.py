"""The chat itself."""

from engine.coaching.note_cards import note_cards
from engine.coaching.skill_guide import hint_steps, why_better
from engine.conversation.observations import observation
from engine.conversation.records import Session
from engine.conversation.skills import Quality
from engine.conversation.turns import HintStep, OpenHint, Turn
from engine.markup import Html, spoken, tag
from engine.scoring.karma import Step, call_karma, step_taken
from engine.ui.palette import hint_badge, karma_badge, quality_badge


def transcript(session: Session, *, verdicts: bool, divider: Html | None = None) -> Html:
    """`divider` goes after the turns that were kept from another take."""
    kept = session.take.kept if session.take else 0
    turns = [
        [exchange(session, turn, verdicts=verdicts), _better(session, turn) if verdicts else None]
        for turn in session.turns
    ]
    return tag(
        "div.chat",
        tag("div.scene", session.scenario.scene),
        their_line(session, session.opening_line),
        turns[:kept],
        divider,
        turns[kept:],
    )


def exchange(session: Session, turn: Turn, *, verdicts: bool) -> list[Html]:
    if turn.withheld:
        return []
    if turn.paused:
        # A finished session is opened in front of others, and on a shared computer by them.
        said = [] if session.is_over else [your_line(turn.text)]
        return [*said, tag("div.notice", turn.reply, role="alert")]
    mark = verdict(session, turn) if verdicts else hint_badge(turn)
    notes = note_cards(session, turn.number) if verdicts else []
    return [your_line(turn.text, mark), *notes, their_line(session, turn.reply)]


def their_line(session: Session, reply: str) -> Html:
    words = tag("span.speech", reply) if session.imported else spoken(reply)
    return tag("div.them", tag("div.eyebrow", session.scenario.character), words)


def your_line(text: str, mark: Html | None = None) -> Html:
    return tag("div.you", tag("div.said", text or tag("i", "You stay quiet.")), mark)


def trust_moved(change: float) -> str:
    return f"Trust {change * 100:+.0f}".replace("-", "\u2212") if round(change, 2) else ""


def hint_card(hint: OpenHint) -> Html:
    steps = (tag("p", tag("b", f"{heading}: "), text) for heading, text in hint_steps(hint))
    heading = tag("div.eyebrow", f"Hint \u00b7 {hint.step} of {max(HintStep)}")
    return tag("div.aside.hint", heading, steps, role="status")


def verdict(session: Session, turn: Turn) -> Html:
    return tag(
        "div.verdict",
        quality_badge(turn.assessment.quality),
        tag("span.soft", f" {observation(turn.assessment)} "),
        tag("b", trust_moved(session.trust_change(turn)), style="white-space: nowrap"),
        " ",
        hint_badge(turn),
        overruled(turn),
        _call(session, turn),
    )


def overruled(turn: Turn) -> Html | None:
    if turn.overruled is None:
        return None
    judged = turn.overruled.assessment
    said = tag("span.soft", "A coach's ruling. The judge had said: ")
    return tag(
        "div", said, quality_badge(judged.quality), tag("span.soft", f" {observation(judged)}")
    )


def _better(session: Session, turn: Turn) -> Html | None:
    if not turn.better or turn.assessment.quality is not Quality.MISS:
        return None
    is_latest = {"open": ""} if turn is session.turns[-1] else {}
    return tag(
        "details.aside.better",
        tag("summary", "What you could have said instead"),
        tag("blockquote", f"\u201c{turn.better.example}\u201d"),
        tag("div.small.soft", why_better(turn.better)),
        **is_latest,
    )


def _call(session: Session, turn: Turn) -> Html | None:
    if not turn.calls or turn.assessment.quality is Quality.UNSCORED:
        return None
    called, taken = Step(turn.calls[-1]), step_taken(session.trust_change(turn))
    return tag(
        "div",
        tag("span.soft", f"{call_and_outcome(session, turn)} "),
        karma_badge(call_karma(called, taken)),
    )


def call_and_outcome(session: Session, turn: Turn) -> str:
    drafts = " \u2192 ".join(Step(call).label.lower() for call in turn.calls)
    return f"Predicted: {drafts}. Happened: {step_taken(session.trust_change(turn)).label.lower()}."
