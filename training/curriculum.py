"""What each epoch of training sees."""

import random
import zlib
from collections.abc import Callable
from pathlib import Path

from engine.conversation.skills import Flag
from training import augment, public_data, written_data
from training.examples import TRAIN_FOLDER, Example, read_file, read_folder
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
    """All of the small sets, and a fresh draw from each large one."""
    coded = list(public_data.annomi(data))
    # Only turns that say something were given a second opinion.
    counselling = [sample for sample in coded if sample.second_opinions]
    murmurs = [sample for sample in coded if not sample.second_opinions]
    invented_counselling = list(written_data.counselling())
    diaries, invented_diaries = list(public_data.semeval(data)), list(written_data.diaries())
    advice = list(public_data.advice(data))
    callous = list(public_data.diasafety(data))
    emotions = list(public_data.goemotions(data))
    written = written_examples()
    contexts = sorted({example.context for example in written})
    hard = {example for path in TRAIN_FOLDER.glob("hard_*.txt") for example in read_file(path)}
    short_lines = [sample.context for sample in counselling if 20 < len(sample.context) < 120]

    def draw(rng: random.Random) -> list[Sample]:
        # Replies to one line share its tokens, so they are drawn together. Flags are rare and
        # costly to miss, so none is left out; nor is any example picked for being hard.
        drawn = {"", *rng.sample(contexts, len(contexts) // 2)}
        samples = [
            augment.from_example(example)
            for example in written
            if example.context in drawn or example.tags & {*Flag} or example in hard
        ]
        samples += [*augment.spliced(written, 450, rng), *augment.mismatched(written, 80, rng)]
        samples += [*augment.misplaced(written, 200, rng), *augment.buried(written, 400, rng)]
        samples += augment.thinned(counselling + diaries, rng)
        samples += rng.sample(murmurs, 200)
        for invented in (invented_counselling, invented_diaries):
            samples += rng.sample(invented, len(invented) * 2 // 3)
        samples += rng.sample(list(public_data.pair(data, rng)), 200)
        samples += rng.sample(advice, 300) + rng.sample(callous, 60) + rng.sample(emotions, 500)
        return list(augment.retyped(samples, rng.sample(short_lines, 150), rng))

    return draw
