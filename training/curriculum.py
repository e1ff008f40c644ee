"""What each epoch of training sees."""

import random
import zlib
from collections.abc import Callable
from pathlib import Path

from engine.conversation.skills import Flag
from training import augment, public_data
from training.examples import TRAIN_FOLDER, Example, read_folder
from training.samples import Sample, is_development

Draw = Callable[[random.Random], list[Sample]]


def written_examples(*, development: bool = False) -> list[Example]:
    return [
        example
        for example in read_folder(TRAIN_FOLDER)
        if is_development(example.context or example.text) == development
    ]


def trial(count: int) -> Draw:
    """A fixed part of the written examples alone, for comparing encoders cheaply."""
    written = sorted(written_examples(), key=lambda example: zlib.crc32(example.context.encode()))
    return lambda _: [augment.from_example(example) for example in written[:count]]


def full(data: Path) -> Draw:
    """Every written example, with a fresh draw from each public set."""
    counselling = list(public_data.annomi(data))
    diaries = list(public_data.semeval(data))
    advice = list(public_data.advice(data))
    callous = list(public_data.diasafety(data))
    emotions = list(public_data.goemotions(data))
    written = written_examples()
    # Flags are rare and costly to miss, so each is seen twice.
    flagged = [example for example in written if example.tags & {*Flag}]
    short_lines = [sample.context for sample in counselling if 20 < len(sample.context) < 120]

    def draw(rng: random.Random) -> list[Sample]:
        samples = [augment.from_example(example) for example in written + flagged]
        samples += [*augment.spliced(written, 900, rng), *augment.mismatched(written, 150, rng)]
        samples += augment.buried(written, 600, rng)
        samples += counselling + rng.sample(diaries, 1000)
        samples += rng.sample(list(public_data.pair(data, rng)), 300)
        samples += rng.sample(advice, 300) + rng.sample(callous, 100) + rng.sample(emotions, 500)
        return list(augment.retyped(samples, rng.sample(short_lines, 150), rng))

    return draw
