"""The chat itself."""

from engine.conversation.observations import observation
from engine.conversation.records import Session, Turn
from engine.conversation.skills import Quality
from engine.scoring.karma import Step, call_karma, step_taken
from engine.ui.markup import Html, spoken, tag
from engine.ui.palette import karma_badge, quality_badge


def transcript(session: Session, *, verdicts: bool) -> Html:
    return tag(
        "div.chat",
        tag("div.scene", session.scenario.scene),
        their_line(session, session.line_before(1)),
        (exchange(session, turn, verdicts=verdicts) for turn in session.turns),
    )


def exchange(session: Session, turn: Turn, *, verdicts: bool) -> list[Html]:
    if turn.paused:
        return [your_line(turn.text), tag("div.notice", turn.reply, role="alert")]
    verdict = _verdict(session, turn) if verdicts else None
    return [your_line(turn.text, verdict), their_line(session, turn.reply)]


def their_line(session: Session, reply: str) -> Html:
    return tag("div.them", tag("div.eyebrow", session.scenario.character), spoken(reply))


def your_line(text: str, verdict: Html | None = None) -> Html:
    return tag("div.you", tag("div.said", text or tag("i", "You stay quiet.")), verdict)


def trust_moved(change: float) -> str:
    return f"Trust {change * 100:+.0f}".replace("-", "\u2212") if round(change, 2) else ""


def _verdict(session: Session, turn: Turn) -> Html:
    return tag(
        "div.verdict",
        quality_badge(turn.assessment.quality),
        tag("span.soft", f" {observation(turn.assessment)} "),
        tag("b", trust_moved(session.trust_change(turn)), style="white-space: nowrap"),
        _call(session, turn),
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
    return f"Called: {drafts}. Happened: {step_taken(session.trust_change(turn)).label.lower()}."
