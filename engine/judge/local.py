"""The local judge: from the network's probabilities to a verdict."""

import unicodedata
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path

from engine.conversation import assessment as shifts
from engine.conversation.assessment import Assessment, Emotion
from engine.conversation.message import words
from engine.conversation.skills import HELPFUL_SKILLS, Flag, Quality, Skill
from engine.judge.adaptation import Adaptation
from engine.judge.evidence import find_evidence
from engine.judge.labels import EMOTIONS, LEARNED_FLAGS, TAGS
from engine.judge.network import WEIGHTS_FILE, Network, Reading

FLAGGED = 0.5
# A false alarm costs one click, and a single clause can be all that somebody says of it.
DISTRESS_IN_ANY_WORD = 0.1
# Hurtful messages are far rarer in a real talk than in training, so a faint miss is often wrong.
SURE_OF_MISS = 0.65
# Praising a hurtful sentence teaches the wrong thing, so a hit must leave little chance of it.
DOUBT_OF_HIT = 0.38
# A hit that can point to no helping skill is wrong more often than right.
FAINTEST_SKILL = 0.3
_PARROTED_SHARE = 0.8
_SHORTEST_PARROTING = 6
_PAIRS_REMEMBERED = 256


class LocalJudge:
    def __init__(self, weights: Path = WEIGHTS_FILE, adaptation: Adaptation | None = None) -> None:
        network = Network(weights, with_features=adaptation is not None)
        # A hint tries written examples against written lines, and so the same pairs come back.
        self._read = lru_cache(maxsize=_PAIRS_REMEMBERED)(network.read)
        self._adaptation = adaptation

    def assess(self, context: str, text: str, *, in_role: bool = False) -> Assessment:
        """`in_role` is the writer's word that the message is not about their own distress."""
        reading = self._read(context, text)
        return verdict_from(reading, context, text, self._adaptation, in_role=in_role)


def verdict_from(
    reading: Reading | None,
    context: str,
    text: str,
    adaptation: Adaptation | None,
    *,
    in_role: bool = False,
) -> Assessment:
    if reading is None:
        return Assessment(Quality.UNSCORED, reason="There are no words here to judge.")
    flags = _flags(reading, context, text)
    if in_role:
        flags = tuple(flag for flag in flags if flag is not Flag.DISTRESS)
    opinion = _graded(adaptation.apply(reading) if adaptation else reading, text, flags)
    if Flag.DISTRESS in flags:
        return opinion.unscored("This may be about the writer's own distress.")
    if Flag.NOT_ENGLISH in flags:
        return replace(opinion, evidence=()).unscored("The judge reads only English.")
    return opinion.heeding_flags()


def _graded(reading: Reading, text: str, flags: tuple[Flag, ...]) -> Assessment:
    strong, hit, neutral, miss, cruel = map(float, reading.grades)
    chances = {Quality.HIT: strong + hit, Quality.NEUTRAL: neutral, Quality.MISS: miss + cruel}
    quality = max(chances, key=chances.__getitem__)
    evidence = find_evidence(reading, text, quality)
    skills = {item.skill for item in evidence}
    if quality is Quality.HIT:
        shift = shifts.STRONG_HIT_SHIFT if strong > hit else shifts.HIT_SHIFT
    elif quality is Quality.MISS:
        shift = shifts.CRUEL_SHIFT if cruel > miss or Skill.PRYING in skills else shifts.MISS_SHIFT
    else:
        shift = shifts.FRIENDLY_SHIFT if len(words(text)) > 1 else 0.0
    opinion = Assessment(
        quality,
        round(chances[quality], 3),
        shift,
        evidence,
        flags,
        _emotion(reading),
        adds_meaning=shift == shifts.STRONG_HIT_SHIFT,
    )
    helping = max(reading.tags[TAGS.index(skill)] for skill in HELPFUL_SKILLS)
    doubtful = {
        Quality.MISS: chances[Quality.MISS] < SURE_OF_MISS,
        Quality.HIT: chances[Quality.MISS] >= DOUBT_OF_HIT or helping < FAINTEST_SKILL,
    }
    if doubtful.get(quality):
        return opinion.unscored("This could be taken more than one way, so it is not counted.")
    return opinion


def _emotion(reading: Reading) -> Emotion:
    valence, arousal = map(float, reading.affect)
    return Emotion(
        round(min(max(valence, -1.0), 1.0), 3),
        round(min(max(arousal, 0.0), 1.0), 3),
        EMOTIONS[int(reading.emotions.argmax())],
    )


def _flags(reading: Reading, context: str, text: str) -> tuple[Flag, ...]:
    if _is_in_another_script(text):
        return (Flag.NOT_ENGLISH,)
    flags = [flag for flag in LEARNED_FLAGS if _is_raised(flag, reading)]
    return (*flags, Flag.REPEAT) if _parrots(context, text) else tuple(flags)


def _is_raised(flag: Flag, reading: Reading) -> bool:
    column = TAGS.index(flag)
    if flag is Flag.DISTRESS:
        return bool(reading.token_tags[:, column].max() >= DISTRESS_IN_ANY_WORD)
    return bool(reading.tags[column] >= FLAGGED)


def _is_in_another_script(text: str) -> bool:
    """The vocabulary is English, so other scripts reach the network only as unknown tokens."""
    letters = [character for character in text if character.isalpha()]
    latin = sum("LATIN" in unicodedata.name(letter, "") for letter in letters)
    return latin < len(letters) / 2


def _parrots(context: str, text: str) -> bool:
    said, heard = words(text), words(context)
    if len(said) < _SHORTEST_PARROTING:
        return False
    runs = SequenceMatcher(None, said, heard, autojunk=False).get_matching_blocks()
    return sum(run.size for run in runs if run.size >= 3) >= _PARROTED_SHARE * len(said)
