"""Puts a score into words. Nothing here changes it."""

from dataclasses import dataclass

from engine.coaching.review import quote, review
from engine.conversation.turns import Turn
from engine.scoring.evaluation import Score
from engine.scoring.grade import is_all_general
from engine.scoring.points import LineItem, Source, Status
from engine.scoring.rules import FEWEST_EARLIER_SESSIONS, Component, Factor

_HOW_TO = {
    Component.NO_HARM: "leave out advice, judgements, platitudes and prying",
    Component.STAYING: "answer what was just said, rather than changing the subject",
    Component.FEELING: "put the feeling into words, or say that it makes sense",
    Component.STEADYING: "say what is true right now, and give it time",
    Component.INVITING: "leave a door open, with a reflection or an open question",
    Component.CHOICE: "say early on that there is no need to talk",
    Component.OWNING: "apologise straight after a message that hurts",
    Component.ASKING: "ask about suicide directly once there is a warning sign",
}


@dataclass(frozen=True)
class Debrief:
    what_you_did: str
    where_it_fought_back: str
    what_the_judges_thought: str
    what_would_score_higher: str


def explained(item: LineItem) -> str:
    return item.why.replace("{quote}", quote(item.turn)) if item.turn else item.why


def improvement(score: Score) -> str:
    """Drawn from the weakest factor that the trainee can do something about."""
    values = {factor: worked.value for factor, worked in score.factors.items()}
    if len(score.earlier) < FEWEST_EARLIER_SESSIONS:
        del values[Factor.CONSISTENCY]
    weakest = min(values, key=values.__getitem__)
    rules = score.session.scenario.scoring
    if values[weakest] >= 1:
        return "There was nothing to add. Try it again on a harder difficulty."
    if weakest is Factor.EFFORT:
        return f"Aim for {rules.fewest_words} to {rules.most_words} words a message."
    if weakest is Factor.CONSISTENCY:
        return "This was unlike your recent sessions. Look at what worked in them, and keep it."
    lost = dict.fromkeys(Component, 0.0)
    for graded in score.turn_grades:
        for need in graded.needs:
            lost[need.component] += graded.weight * need.weight * (1 - need.credit)
    # A miss loses every component at once, and the cause is the harm.
    hurt = any(graded.grade == 0 for graded in score.turn_grades)
    if not hurt and is_all_general(score.session):
        name = score.session.scenario.character
        return f"Next time, pick up something that {name} says, and put it in your own words."
    component = Component.NO_HARM if hurt else max(lost, key=lost.__getitem__)
    return f"Next time, {_HOW_TO[component]}."


def debrief(score: Score) -> Debrief:
    found = review(score.session)
    best = f" Your best was turn {found.best.number}: {found.best.quote}" if found.best else ""
    higher = improvement(score)
    if found.costliest and found.costliest.instead:
        higher += f" At turn {found.costliest.number}, try: \u201c{found.costliest.instead}\u201d"
    return Debrief(found.tally + best, _resistance(score), _judges(score), higher)


def _resistance(score: Score) -> str:
    def exchange(turn: Turn) -> str:
        return f"At turn {turn.number} you said {quote(turn)}"

    session = score.session
    if misses := [turn for turn in session.played if turn.standing.stung]:
        worst = min(misses, key=session.trust_change)
        return f"{exchange(worst)} and {session.scenario.character} pulled back."
    for item in score.items:
        if item.source is Source.CHECK and item.points < 0 and item.turn:
            return f"{exchange(item.turn)} and a cue went unmet."
    return f"Nowhere: {session.scenario.character} never pulled back, and no cue went unmet."


def _judges(score: Score) -> str:
    rated = [i for i in score.items if i.source is Source.JUDGE and i.status is Status.VERIFIED]
    ranked = sorted(rated, key=lambda item: -item.points)
    return "; ".join(item.title for item in ranked) + "." if ranked else "No judge has reported."
