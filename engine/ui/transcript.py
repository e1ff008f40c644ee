"""The chat itself."""

from engine.conversation.observations import observation
from engine.conversation.records import Session, Turn
from engine.ui.markup import Html, spoken, tag
from engine.ui.palette import quality_badge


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
    )
