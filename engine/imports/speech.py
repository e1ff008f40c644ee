"""What every transcript format is read into, and who its two speakers are."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine.errors import InputError

_MOST_NAMED = 6
# Normalising takes quadratic time in a run of accents, and a whole cell may be tried as a name.
_LONGEST_KEY = 200


class Utterance(NamedTuple):
    line: int
    speaker: str
    text: str


class Exchange(NamedTuple):
    line: int
    text: str
    reply: str


class Dialogue(NamedTuple):
    trainee: str
    partner: str
    opening: str
    """Empty when the trainee speaks first."""
    exchanges: tuple[Exchange, ...]


def name_key(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name[:_LONGEST_KEY])
    return " ".join(plain.casefold().split()).rstrip(".:")


def speakers_of(utterances: Sequence[Utterance]) -> dict[str, Utterance]:
    """The first utterance of each."""
    first: dict[str, Utterance] = {}
    for utterance in utterances:
        first.setdefault(name_key(utterance.speaker), utterance)
    return first


def dialogue(utterances: Sequence[Utterance], trainee: str | None, partner: str | None) -> Dialogue:
    """With a `partner` named, anybody else's lines are left out."""
    speakers = speakers_of(utterances)
    if not trainee:
        raise InputError(f"Say which speaker is the trainee, with --trainee: {_listed(speakers)}.")
    own = _matching(trainee, speakers)
    others = {key: first for key, first in speakers.items() if key != own}
    if not others:
        raise InputError(f"Only {speakers[own].speaker} speaks, and a role-play needs two people.")
    if len(others) > 1 and not partner:
        raise InputError(
            f"There are {len(speakers)} speakers: {_listed(speakers)}. Mend the names, or say who "
            "the trainee is talking to with --partner, which leaves out the rest."
        )
    other = _matching(partner, others) if partner else next(iter(others))
    kept = (item for item in utterances if name_key(item.speaker) in (own, other))
    # A caption ends where the speaker draws breath, and a turn only where the other one speaks.
    runs = [list(run) for _, run in groupby(kept, key=lambda item: name_key(item.speaker))]
    texts = [" ".join(" ".join(item.text for item in run).split()) for run in runs]
    skipped = int(name_key(runs[0][0].speaker) == other)
    exchanges = tuple(
        Exchange(runs[at][0].line, texts[at], "".join(texts[at + 1 : at + 2]))
        for at in range(skipped, len(runs), 2)
    )
    if not (name := others[other].speaker.rstrip(": ")):
        raise InputError(f"Line {others[other].line} has text and no speaker.")
    return Dialogue(trainee, name, texts[0] if skipped else "", exchanges)


def _matching(wanted: str, speakers: dict[str, Utterance]) -> str:
    key = name_key(wanted)
    if key in speakers:
        return key
    within = re.compile(rf"(?<!\w){re.escape(key)}(?![\w'\u2019])")
    alike = {name: first for name, first in speakers.items() if key and within.search(name)}
    if len(alike) == 1:
        return next(iter(alike))
    if alike:
        raise InputError(f"{wanted!r} could be {_listed(alike)}. Give the whole name.")
    raise InputError(f"No speaker is called {wanted[:80]!r}. Choose from: {_listed(speakers)}.")


def _listed(speakers: dict[str, Utterance]) -> str:
    named = [f"{first.speaker[:80]} (line {first.line})" for first in speakers.values()]
    return ", ".join(named[:_MOST_NAMED]) + " and more" * (len(named) > _MOST_NAMED)
