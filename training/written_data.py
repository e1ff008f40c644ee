"""Reads the model-written data that has no grades: counselling, diaries and second opinions."""

from collections.abc import Iterator

from engine.judge.labels import BEHAVIOURS
from training.examples import TRAIN_FOLDER
from training.samples import NO_FLAGS, Sample, diary_entry, untagged

_CODES = {"q": "question", "r": "reflection", "i": "therapist_input", "o": "other"}


def counselling() -> Iterator[Sample]:
    context = ""
    for line in _lines("counselling"):
        if line.startswith(">"):
            context = line[1:].strip()
        else:
            behaviour, text = (part.strip() for part in line.split("|", 1))
            yield Sample(
                context, untagged(text), known_tags=NO_FLAGS, lead_skills=BEHAVIOURS[behaviour]
            )


def diaries() -> Iterator[Sample]:
    for line in _lines("diaries"):
        ratings, text = line.split("|", 1)
        valence, arousal = map(float, ratings.split())
        yield diary_entry(text.strip(), valence, arousal)


def second_codes() -> dict[str, tuple[frozenset[str], ...]]:
    """Three votes on each AnnoMI turn, by `transcript.utterance`. A second choice has one."""
    return {
        turn: tuple(BEHAVIOURS[_CODES[code]] for code in (codes[0], codes[0], codes[-1]))
        for turn, codes in map(str.split, _lines("second_opinions", "annomi"))
    }


def second_ratings() -> dict[str, tuple[float, float]]:
    """Valence and arousal for each SemEval essay, by `text_id`."""
    return {
        essay: (float(valence), float(arousal))
        for essay, valence, arousal in map(str.split, _lines("second_opinions", "semeval"))
    }


def _lines(folder: str, prefix: str = "") -> Iterator[str]:
    for path in sorted((TRAIN_FOLDER.parent / folder).glob(f"{prefix}*.txt")):
        yield from filter(str.strip, path.read_text(encoding="utf-8").splitlines())
