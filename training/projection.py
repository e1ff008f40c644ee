"""Trains the projection under which messages that want the same written reply lie together."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from engine.models.encoder import SentenceEncoder
from engine.models.projection import PROJECTION_FILE
from engine.scenarios import builtin
from engine.scenarios.schema import Scenario

_STEPS, _BATCH, _SHARPNESS = 250, 512, 20
_HELD_OUT = 10


class Examples:
    """One scenario's sample messages. Every tenth is held out."""

    def __init__(self, scenario: Scenario, encoder: SentenceEncoder) -> None:
        # Groups that wait for a moment repeat the messages of others, and are no rivals to them.
        groups = [g.heard for g in scenario.replies if g.heard[2:] and not (g.needs or g.after)]
        index = encoder.index(groups)
        vectors, owners = torch.tensor(index.vectors), torch.tensor(index.owners)
        held = torch.arange(len(owners)) % _HELD_OUT == 0
        self.vectors, self.owners = vectors[~held], owners[~held]
        self._held = vectors[held], owners[held]
        self._sums = torch.zeros(len(groups), vectors.shape[1])
        self._sums.index_add_(0, self.owners, self.vectors)

    def loss(self, matrix: torch.Tensor, count: int) -> torch.Tensor:
        drawn = torch.randint(len(self.owners), (count,))
        vectors, owners = self.vectors[drawn], self.owners[drawn]
        said = _projected(vectors, matrix)
        # A message must find its group by the other members, as a new one would.
        to_own = (said * _projected(self._sums[owners] - vectors, matrix)).sum(1, keepdim=True)
        scores = (said @ _projected(self._sums, matrix).T).scatter(1, owners[:, None], to_own)
        return functional.cross_entropy(_SHARPNESS * scores, owners, reduction="sum")

    def accuracy(self, matrix: torch.Tensor) -> float:
        vectors, owners = self._held
        scores = _projected(vectors, matrix) @ _projected(self._sums, matrix).T
        return float((scores.argmax(1) == owners).float().mean())


def _projected(vectors: torch.Tensor, matrix: torch.Tensor) -> torch.Tensor:
    return functional.normalize(vectors @ matrix)


def fit(scenarios: list[Examples]) -> torch.Tensor:
    torch.manual_seed(0)
    plain = torch.eye(scenarios[0].vectors.shape[1])
    change = torch.zeros_like(plain, requires_grad=True)
    optimiser = torch.optim.AdamW([change], lr=1e-3, weight_decay=1.0)
    total = sum(len(examples.owners) for examples in scenarios)
    for _ in range(_STEPS):
        optimiser.zero_grad()
        for examples in scenarios:
            examples.loss(plain + change, _BATCH * len(examples.owners) // total).backward()
        optimiser.step()
    return (plain + change).detach()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.projection", description=__doc__)
    parser.add_argument("--output", type=Path, default=PROJECTION_FILE)
    output, encoder = parser.parse_args().output, SentenceEncoder()
    scenarios = {name: Examples(builtin.load(name), encoder) for name in builtin.ids()}
    matrix = fit([*scenarios.values()])
    np.save(output, matrix.numpy().astype(np.float16))
    print("| Scenario | Held-out messages nearest to their own group | With the projection |")
    print("|---|---|---|")
    for name, examples in scenarios.items():
        before, after = map(examples.accuracy, (torch.eye(len(matrix)), matrix))
        print(f"| {name} | {before:.2f} | {after:.2f} |")


if __name__ == "__main__":
    main()
