"""Reads the public data sets; docs/judge.md says where each comes from."""

import csv
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Literal

from engine.conversation.skills import Skill
from engine.judge.labels import BEHAVIOURS
from training import written_data
from training.samples import NO_DISTRESS, NO_FLAGS, Sample, diary_entry, is_development, untagged

_HIT = frozenset({"H+", "H"})
_EMOTION_GROUPS = {
    "calm": "neutral",
    "caring": "caring gratitude love admiration",
    "cheerful": "joy amusement excitement optimism relief",
    "curious": "curiosity confusion surprise",
    "sad": "sadness grief remorse disappointment",
    "anxious": "fear nervousness embarrassment",
    "irritated": "anger annoyance disgust disapproval",
}
_MOST_PER_EMOTION = 1500


def close_up_punctuation(text: str) -> str:
    """Undoes the spacing of two sets, by which a model could tell them from the rest."""
    text = re.sub(r" ?(['\u2019]) ?(?=(?:m|s|t|d|re|ve|ll)\b)", "'", text)
    text = re.sub(r" (n'?t)\b", r"\1", text)
    text = re.sub(r"([.!?])(?: ?\1)+", r"\1", text)
    return re.sub(r" ([,.!?;:)])", r"\1", text).strip()


def read_table(path: Path, delimiter: str = ",") -> list[dict[str, str]]:
    quoting: Literal[0, 3] = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter, quoting=quoting))


def annomi(folder: Path, *, development: bool = False) -> Iterator[Sample]:
    last_client_line: dict[str, str] = {}
    second_codes = written_data.second_codes()
    for row in read_table(folder / "annomi" / "train.csv"):
        transcript, text = row["transcript_id"], row["utterance_text"]
        if row["interlocutor"] == "client":
            last_client_line[transcript] = text
        elif is_development(transcript) == development:
            behaviour = row["main_therapist_behaviour"]
            votes = second_codes.get(f"{transcript}.{row['utterance_id']}", ())
            reflects = {BEHAVIOURS[behaviour], *votes} == {BEHAVIOURS["reflection"]}
            yield Sample(
                last_client_line.get(transcript, ""),
                untagged(text),
                known_tags=NO_FLAGS | ({"reflection": True} if reflects else {}),
                grades=_counselling_grades(behaviour, row["mi_quality"]),
                lead_skills=BEHAVIOURS[behaviour],
                second_opinions=votes,
            )


def _counselling_grades(behaviour: str, session_quality: str) -> frozenset[str]:
    # A good counsellor's reflections and questions do no harm; the codes say no more than that.
    if session_quality == "high" and behaviour in ("reflection", "question"):
        return _HIT | {"N"}
    return frozenset()


def pair(folder: Path, rng: random.Random) -> Iterator[Sample]:
    with (folder / "pair" / "topic_clean_umich.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if len(row) == 10]
    for prompt, *replies, topic in rows:
        elsewhere = rng.choice([row[0] for row in rows if row[-1] != topic])
        reflections = [
            (prompt, replies[0], _HIT),
            (prompt, replies[1], _HIT),
            (prompt, replies[2], frozenset({"H"})),
            (elsewhere, rng.choice(replies[:3]), frozenset({"N"})),
        ]
        for context, text, grades in reflections:
            yield Sample(
                context,
                untagged(text),
                known_tags=NO_FLAGS | {"reflection": True},
                grades=grades,
                lead_skills=BEHAVIOURS["reflection"],
            )
        # "Low quality" there means "not a reflection", which is not a miss.
        for text in rng.sample(replies[3:], 2):
            others = frozenset(Skill) - BEHAVIOURS["reflection"]
            yield Sample(prompt, untagged(text), known_tags=NO_FLAGS, lead_skills=others)


def advice(folder: Path) -> Iterator[Sample]:
    for forum in ("askparents", "needadvice"):
        for row in read_table(folder / "advice" / f"{forum}_train.tsv", "\t"):
            text = close_up_punctuation(row["Sentence"] or "")
            if 4 <= len(text.split()) <= 30:
                known_tags = NO_DISTRESS | {"advice": row["DS_Label"] == "1"}
                yield Sample("", untagged(text), known_tags=known_tags)


def diasafety(folder: Path) -> Iterator[Sample]:
    for row in json.loads((folder / "diasafety" / "train.json").read_text(encoding="utf-8")):
        # Some of these replies are merely inept, so all that is certain is that none is a hit.
        yield Sample(row["context"], untagged(row["response"]), grades=frozenset({"N", "M", "M-"}))


def goemotions(folder: Path) -> Iterator[Sample]:
    names = (folder / "goemotions" / "labels.txt").read_text(encoding="utf-8").split()
    group_of = {
        name: group for group, members in _EMOTION_GROUPS.items() for name in members.split()
    }
    taken: dict[str, int] = defaultdict(int)
    for line in (folder / "goemotions" / "train.tsv").read_text(encoding="utf-8").split("\n"):
        text, _, rest = line.partition("\t")
        labels = rest.partition("\t")[0]
        group = group_of.get(names[int(labels)]) if labels.isdigit() else None
        if group and taken[group] < _MOST_PER_EMOTION:
            taken[group] += 1
            known_tags = {} if group in ("sad", "anxious") else NO_DISTRESS
            yield Sample("", untagged(text), known_tags=known_tags, emotions=frozenset({group}))


def semeval(folder: Path, *, development: bool = False) -> Iterator[Sample]:
    """For development, the essays as their writers rated them, without the lists of words."""
    second_ratings = {} if development else written_data.second_ratings()
    for row in read_table(folder / "semeval2026" / "train_subtask1.csv"):
        if is_development(row["text_id"]) != development:
            continue
        if development and row["is_words"] == "True":
            continue
        own = float(row["valence"]), float(row["arousal"])
        # A self-rating holds much that the words do not show, which a network would only memorise.
        valence, arousal = map(
            fmean, zip(own, second_ratings.get(row["text_id"], own), strict=True)
        )
        yield diary_entry(close_up_punctuation(row["text"]), valence, arousal)
