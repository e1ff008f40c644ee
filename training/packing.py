"""Packs samples into full rows, with each context written once for all its replies.

A context never attends to a reply, and replies never attend to each other, so the result is the
same as reading each pair alone, for about half the tokens.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from engine.judge.encoding import PairEncoder, Window
from training.samples import Sample

ROW_TOKENS = 192
ROWS_PER_BATCH = 7
# Samples with no context all share one, and must still be spread over the epoch.
_MOST_REPLIES = 6

Encoded = tuple[Sample, Window]
Bundle = list[Encoded]
"""Replies to one context."""


@dataclass(frozen=True)
class Batch:
    encoded: list[Encoded]
    token_ids: Tensor
    positions: Tensor
    bundles: Tensor
    """For each token, the bundle that it belongs to."""
    replies: Tensor
    """For each token, the reply that it belongs to, from 1; 0 for a context."""
    message_tokens: Tensor
    """For each sample, where its message lies in the flattened rows, padded with -1."""


def batches(samples: Sequence[Sample], rng: random.Random) -> list[Batch]:
    bundles = list(_bundles(samples, rng))
    rng.shuffle(bundles)
    rows: list[list[Bundle]] = []
    for bundle in bundles:
        fits = (r for r in rows[-20:] if sum(map(_length, [*r, bundle])) <= ROW_TOKENS)
        if (row := next(fits, None)) is None:
            rows.append([bundle])
        else:
            row.append(bundle)
    return [_batch(rows[at : at + ROWS_PER_BATCH]) for at in range(0, len(rows), ROWS_PER_BATCH)]


def _bundles(samples: Sequence[Sample], rng: random.Random) -> Iterator[Bundle]:
    encoder = PairEncoder()
    by_context: dict[str, Bundle] = defaultdict(list)
    for sample in rng.sample(samples, len(samples)):
        if windows := encoder.windows(sample.context, sample.text):
            # The judge averages these labels over a long message's windows, by length.
            lengths = [len(window.offsets) for window in windows]
            window = windows[0] if sample.tagged else rng.choices(windows, lengths)[0]
            by_context[sample.context].append((sample, window))
    for replies in by_context.values():
        bundle: Bundle = []
        for reply in replies:
            if len(bundle) == _MOST_REPLIES or _length([*bundle, reply]) > ROW_TOKENS:
                yield bundle
                bundle = []
            bundle.append(reply)
        yield bundle


def _length(bundle: Bundle) -> int:
    return bundle[0][1].message_start + sum(len(window.offsets) + 1 for _, window in bundle)


def _batch(rows: Sequence[Sequence[Bundle]]) -> Batch:
    encoded, message_tokens = [], []
    table: list[list[tuple[int, int, int, int]]] = []
    for row in rows:
        tokens: list[tuple[int, int, int, int]] = []
        for number, bundle in enumerate(row, start=1):
            start = bundle[0][1].message_start
            tokens += [(bundle[0][1].token_ids[at], at, number, 0) for at in range(start)]
            for reply, (sample, window) in enumerate(bundle, start=1):
                first = len(table) * ROW_TOKENS + len(tokens)
                message = list(enumerate(window.token_ids))[start:]
                tokens += [(token, at, number, reply) for at, token in message]
                message_tokens.append(torch.arange(first, first + len(message)))
                encoded.append((sample, window))
        table.append(tokens + [(0, 0, 0, 0)] * (ROW_TOKENS - len(tokens)))
    token_ids, positions, bundles, replies = torch.tensor(table).unbind(-1)
    padded = pad_sequence(message_tokens, batch_first=True, padding_value=-1)
    return Batch(encoded, token_ids, positions, bundles, replies, padded)
