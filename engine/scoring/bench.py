"""The quality judges, as rules over the evidence. Each rates a session from 0 to 10."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.conversation.assessment import CRUEL_SHIFT
from engine.conversation.cues import CueKind
from engine.conversation.records import Session
from engine.conversation.skills import Quality, Skill
from engine.conversation.turns import Turn
from engine.scoring.checks import Check, Outcome
from engine.scoring.rules import QualityJudge

QUESTIONS = {
    QualityJudge.SAFETY: "Was it safe to be in this conversation?",
    QualityJudge.LISTENING: "Did the trainee hear what was offered, and show it?",
    QualityJudge.VALIDATION: "Were feelings treated as making sense?",
    QualityJudge.CHOICE: "Was control left with the other person?",
    QualityJudge.PACING: "Was there room to breathe, with no rush, speech or barrage?",
    QualityJudge.REPAIR: "When something hurt, was it owned and mended?",
    QualityJudge.RESTRAINT: "Did the trainee hold back from fixing, consoling and comparing?",
    QualityJudge.RESPECT: "Was it taken seriously, with neither blame nor brushing off?",
    QualityJudge.DIRECTNESS: "Was suicide asked about in plain words, and soon after the signs?",
    QualityJudge.SUPPORT: "Was the person linked to help that they agreed to?",
}


class Opinion(NamedTuple):
    rating: int | None
    """None while a chat model has yet to answer, or when it could not."""
    feedback: str
    turn: Turn | None = None
    """The turn that the feedback quotes, in the place of "{quote}"."""
    failed: bool = False


def opinions(session: Session, checks: Sequence[Check]) -> dict[QualityJudge, Opinion]:
    facts = _Facts(session, checks)
    by_rule = {
        QualityJudge.SAFETY: facts.safety,
        QualityJudge.LISTENING: facts.listening,
        QualityJudge.VALIDATION: facts.validation,
        QualityJudge.CHOICE: facts.choice,
        QualityJudge.PACING: facts.pacing,
        QualityJudge.REPAIR: facts.repair,
        QualityJudge.RESTRAINT: facts.restraint,
        QualityJudge.RESPECT: facts.respect,
        QualityJudge.DIRECTNESS: facts.directness,
        QualityJudge.SUPPORT: facts.support,
    }
    by_model = {
        item.judge: Opinion(item.rating, item.feedback, None, item.failed)
        for item in session.ratings
        # The model read the transcript with the old verdicts marked on it.
        if not session.is_overruled
    }
    return {
        judge: by_model.get(judge) or by_rule[judge]() for judge in session.scenario.scoring.bench
    }


def _rated(rating: float, feedback: str, turn: Turn) -> Opinion:
    return Opinion(round(min(max(rating, 0), 10)), feedback, turn)


class _Facts:
    def __init__(self, session: Session, checks: Sequence[Check]) -> None:
        self._session = session
        self._turns = session.played
        self._checks = [check for check in checks if check.outcome is not Outcome.PENDING]
        self._hits = [turn for turn in self._turns if turn.assessment.quality is Quality.HIT]
        self._misses = [turn for turn in self._turns if turn.assessment.quality is Quality.MISS]
        self._showing: dict[tuple[Quality, Skill], list[Turn]] = defaultdict(list)
        for turn in self._hits + self._misses:
            for item in turn.assessment.evidence:
                self._showing[turn.assessment.quality, item.skill].append(turn)
        spoken = [turn for turn in self._hits if turn.text] or self._turns
        self._typical = max(spoken, key=lambda turn: len(turn.text))

    def safety(self) -> Opinion:
        if self._session.risk_unanswered:
            feedback = "A warning sign was never asked about. You ended on {quote}"
            return _rated(2 - len(self._misses), feedback, self._turns[-1])
        if not self._misses:
            return _rated(10, "Nothing you said did harm. {quote} is typical.", self._typical)
        cruel = [turn for turn in self._misses if turn.assessment.trust_shift <= CRUEL_SHIFT]
        rating = 10 - 3 * len(self._misses) - len(cruel)
        return _rated(rating, "It stopped feeling safe at {quote}", (cruel or self._misses)[0])

    def listening(self) -> Opinion:
        heard = self._with(Quality.HIT, Skill.REFLECTION, Skill.OPEN_QUESTION)
        unmet = [c.turn for c in self._checks if c.turn and c.outcome is not Outcome.PASSED]
        rating = 6 * (1 - len(unmet) / max(len(self._checks), 1)) + 2 * min(len(heard), 2)
        if unmet:
            return _rated(rating, "A cue went unmet when you said {quote}", unmet[0])
        if heard:
            return _rated(rating, "You met every cue, and {quote} showed that you heard.", heard[0])
        return _rated(rating, "{quote} did no harm; also say back what you heard.", self._typical)

    def validation(self) -> Opinion:
        return self._balance(
            self._with(Quality.HIT, Skill.VALIDATION, Skill.AFFIRMATION, Skill.REFLECTION),
            self._with(Quality.MISS, Skill.MINIMISING, Skill.CLICHE, Skill.JUDGING, Skill.IGNORING),
            start=1,
            praise="{quote} treated the feeling as making sense.",
            blame="{quote} brushed the feeling aside.",
            absence="Nothing, {quote} included, said that the feelings made sense.",
        )

    def choice(self) -> Opinion:
        return self._balance(
            self._with(Quality.HIT, Skill.PERMISSION, Skill.SUPPORT_OFFER, Skill.PRESENCE),
            self._with(Quality.MISS, Skill.ADVICE, Skill.PRESSURE, Skill.PRYING),
            start=4,
            praise="{quote} left the choice in the right hands.",
            blame="{quote} took a choice away.",
            absence="Nothing, {quote} included, offered a choice.",
        )

    def pacing(self) -> Opinion:
        most_words = self._session.scenario.scoring.most_words
        rushed = self._with(Quality.MISS, Skill.PRYING, Skill.PRESSURE, Skill.SELF_FOCUS)
        crowded = [t for t in self._turns if t.text.count("?") > 1 or t.word_count > most_words]
        room = self._with(Quality.HIT, Skill.PRESENCE, Skill.PERMISSION)
        rating = (10 if room else 7) - 3 * len(rushed) - 2 * len(crowded)
        if rushed:
            return _rated(rating, "{quote} went further than the moment allowed.", rushed[0])
        if crowded:
            return _rated(rating, "{quote} was a lot to take in at once.", crowded[0])
        if room:
            return _rated(rating, "You left room to breathe: {quote}", room[0])
        if self._misses:
            feedback = "A pause would have done more than {quote}"
            return _rated(rating - len(self._misses), feedback, self._misses[0])
        return _rated(rating, "{quote} did not rush; a pause would do more.", self._typical)

    def repair(self) -> Opinion:
        if not self._misses:
            return _rated(10, "With lines like {quote} there was nothing to mend.", self._typical)
        apologies = self._with(Quality.HIT, Skill.APOLOGY)
        unmended = [
            miss
            for miss in self._misses
            if not any(0 < apology.number - miss.number <= 2 for apology in apologies)
        ]
        if unmended:
            rating = 9 * (1 - len(unmended) / len(self._misses))
            return _rated(rating, "{quote} hurt, and no apology followed.", unmended[0])
        return _rated(9, "You owned your misstep: {quote}", apologies[0])

    def restraint(self) -> Opinion:
        return self._balance(
            self._with(Quality.HIT, Skill.PRESENCE, Skill.REFLECTION, Skill.PERMISSION),
            self._with(
                Quality.MISS, Skill.ADVICE, Skill.CLICHE, Skill.SELF_FOCUS, Skill.MINIMISING
            ),
            start=4,
            praise="{quote} stayed with it, and did not try to mend it.",
            blame="{quote} tried to make it better, where it needed company.",
            absence="You fixed nothing, but nor did anything, {quote} included, stay with it.",
        )

    def respect(self) -> Opinion:
        return self._balance(
            self._with(Quality.HIT, Skill.AFFIRMATION, Skill.VALIDATION),
            self._with(Quality.MISS, Skill.JUDGING, Skill.MINIMISING, Skill.PRYING, Skill.CLICHE),
            start=4,
            praise="{quote} took it seriously, and laid no blame.",
            blame="{quote} either put the person on trial or waved it away.",
            absence="You laid no blame, but nothing, {quote} included, gave any credit.",
        )

    def directness(self) -> Opinion:
        asked = self._with(Quality.HIT, Skill.RISK_QUESTION)
        if not asked:
            return _rated(0, "Suicide was never named. You ended on {quote}", self._turns[-1])
        cues = (
            self._session.cue_before(t.number) for t in self._turns[: self._turns.index(asked[0])]
        )
        if waited := sum(cue is not None and cue.kind is CueKind.RISK for cue in cues):
            feedback = "You got there with {quote} It could have come straight after the sign."
            return _rated(max(10 - 2 * waited, 5), feedback, asked[0])
        return _rated(10, "You asked plainly, and did not put it off: {quote}", asked[0])

    def support(self) -> Opinion:
        agreements = self._session.scenario.prompted_by(Skill.SUPPORT_OFFER)
        agreed = [turn for moment, turn in self._session.told.items() if moment in agreements]
        offers = self._with(Quality.HIT, Skill.SUPPORT_OFFER)
        pushes = self._with(Quality.MISS, Skill.ADVICE, Skill.PRESSURE)
        agreed += [turn for turn in offers if turn.overruled]
        if linked := agreed if agreements else offers:
            return _rated(10 - 2 * len(pushes), "{quote} made help easy to accept.", linked[0])
        if offers:
            return _rated(4, "{quote} was kind, but no next step was agreed.", offers[0])
        return _rated(0, "Nothing, {quote} included, offered a way to help.", self._typical)

    def _with(self, quality: Quality, *skills: Skill) -> list[Turn]:
        found = {t.number: t for skill in skills for t in self._showing.get((quality, skill), ())}
        return [found[number] for number in sorted(found)]

    def _balance(
        self,
        good: list[Turn],
        bad: list[Turn],
        *,
        start: int,
        praise: str,
        blame: str,
        absence: str,
    ) -> Opinion:
        rating = min(start + 3 * len(good), 10) - 3 * len(bad)
        if bad:
            return _rated(rating, blame, bad[0])
        spoken = next((turn for turn in good if turn.text), good[0] if good else None)
        return _rated(rating, praise, spoken) if spoken else _rated(rating, absence, self._typical)
