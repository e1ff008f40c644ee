"""From form, effort and consistency to a grade and XP."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from engine.conversation.records import Session
from engine.conversation.skills import Quality, Skill
from engine.scoring import rules
from engine.scoring.rules import GRADES, Factor, Grade

Weights = Mapping[Factor, float]


class Worked(NamedTuple):
    """A figure, with the inputs and arithmetic behind it."""

    value: float
    working: str


def is_all_general(session: Session) -> bool:
    """There was time to take up something in the scene, and no message did."""
    spoken = sum(bool(turn.text) for turn in session.played)
    return spoken >= rules.TURNS_TO_TAKE_UP and not session.taken_up


def form(technique: float, session: Session) -> Worked:
    value, working = technique / 100, f"Technique {technique:g}, out of 100."
    if value <= rules.GENERAL_FORM or not is_all_general(session):
        return Worked(value, working)
    return Worked(
        rules.GENERAL_FORM,
        f"{working} None of your messages picked up anything from the scene or from what "
        f"{session.scenario.character} said, so form is held to {rules.GENERAL_FORM}.",
    )


def words_per_turn(session: Session) -> float | None:
    """Quiet presence is left out: "Take your time" is short because it should be."""
    fewest = session.scenario.scoring.fewest_words
    counts = [
        turn.word_count
        for turn in session.played
        if turn.word_count >= fewest
        or (
            turn.text
            and not (
                turn.assessment.quality is Quality.HIT and Skill.PRESENCE in turn.assessment.skills
            )
        )
    ]
    return fmean(counts) if counts else None


def effort(words: float | None, fewest: int, most: int) -> Worked:
    too_little, enough, too_much = rules.EFFORT_SCORES
    if words is None:
        return Worked(enough, "Every turn was quiet presence, which counts as enough.")
    ratio = words / min(max(words, fewest), most)
    value = too_little if ratio < rules.EFFORT_TOO_LITTLE else enough
    value = too_much if ratio > rules.EFFORT_TOO_MUCH else value
    return Worked(
        value,
        f"{words:.1f} words a turn, against {fewest} to {most} expected: a ratio of {ratio:.2f}.",
    )


def consistency(
    points: int, words: float | None, earlier: Sequence[tuple[int, float | None]], unit: int
) -> Worked:
    """`earlier` holds points and words per turn, oldest first; `unit` is one check's worth."""
    if len(earlier) < rules.FEWEST_EARLIER_SESSIONS:
        return Worked(
            rules.UNKNOWN_CONSISTENCY,
            f"Earlier scored sessions: {len(earlier)}. It starts to count from "
            f"{rules.FEWEST_EARLIER_SESSIONS}.",
        )
    recent = earlier[-rules.RECENT_SESSIONS :]
    usual_points = fmean([points for points, _ in recent])
    # An average near zero would turn any small shortfall into an enormous deviation.
    shortfall = max(usual_points - points, 0) / max(abs(usual_points), unit)
    usual_words = fmean([words for _, words in recent if words] or [words or 0])
    drift = abs(words - usual_words) / usual_words if words else 0
    scores = _deviation_score(shortfall), _deviation_score(drift)
    return Worked(
        fmean(scores),
        f"{points} points against a usual {usual_points:.0f} is {shortfall:.0%} short, for "
        f"{scores[0]}; {words or 0:.1f} words a turn against {usual_words:.1f} is {drift:.0%} off, "
        f"for {scores[1]}. The mean of the two counts.",
    )


def overall(factors: Mapping[Factor, float], weights: Weights) -> Worked:
    weighted = sum(weights[factor] * factors[factor] for factor in Factor)
    form = factors[Factor.FORM]
    value = round(min(max(weighted, form - rules.FORM_LEASH), form + rules.FORM_LEASH), 3)
    working = " + ".join(f"{weights[f]:.2f} \u00d7 {factors[f]:.3f}" for f in Factor)
    leashed = f", then kept within {rules.FORM_LEASH:.2f} of form" * (value != round(weighted, 3))
    return Worked(value, f"{working} = {weighted:.3f}{leashed}.")


def grade_for(score: float) -> Grade:
    return next((grade for grade in GRADES if score >= grade.lowest), GRADES[-1])


def experience_points(points: int, grade: Grade) -> int:
    # Rounded first, or a product such as 90 x 0.7 would floor to one short.
    return math.floor(round(max(points, 0) * grade.multiplier, 6))


def _deviation_score(deviation: float) -> float:
    return next(
        (score for most, score in rules.DEVIATION_SCORES if round(deviation, 6) <= most), 0.0
    )
