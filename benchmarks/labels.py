"""The unforeseen messages, and the kept transcripts in which a model has labelled the answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from benchmarks.measures import interval
from engine.conversation.message import Message
from engine.scenarios import plain_yaml

_FOLDER = Path(__file__).with_name("transcripts")

Conversations = list[list[dict[str, Any]]]


def unforeseen_messages(name: str = "messages") -> list[list[Message]]:
    scripts = yaml.safe_load((_FOLDER / f"{name}.yaml").read_bytes())
    return [[Message(text) for text in script] for script in scripts]


def kept(name: str) -> list[dict[str, Any]]:
    path = _FOLDER / f"{name}.yaml"
    talks = yaml.safe_load(path.read_bytes()) if path.exists() else []
    return [turn for talk in talks for turn in talk]


def keep(name: str, talks: Conversations, same: Sequence[str], labels: Sequence[str]) -> None:
    """A turn keeps its labels for as long as the fields in `same` have not changed."""
    labelled = {tuple(turn[key] for key in same): turn for turn in kept(name)}
    for turn in (turn for talk in talks for turn in talk):
        before = labelled.get(tuple(turn[key] for key in same), {})
        turn.update({label: before.get(label) for label in labels})
    (_FOLDER / f"{name}.yaml").write_text(plain_yaml.write(talks), encoding="utf-8")


def share(labels: Sequence[bool]) -> str:
    """Two cells of a table: the share that is true, and its bootstrapped 95% interval."""
    values = np.array(labels)
    low, high = interval(lambda drawn, _: float(drawn.mean()), values, values)
    return f"{values.mean():.0%} | {low:.0%} to {high:.0%}"
