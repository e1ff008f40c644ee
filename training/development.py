"""Figures on the held-out tenth of the training data. Every choice of model is made on these."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import cohen_kappa_score, f1_score

from engine.judge.labels import BEHAVIOURS, GRADES, SKILLS
from training import augment, public_data
from training.curriculum import written_examples
from training.network import JudgeNetwork
from training.packing import batches
from training.samples import Sample


def quality_f1(network: JudgeNetwork) -> float:
    samples, grade = _predict(network, _written(), head=0)
    strong, hit, neutral, miss, cruel = grade.softmax(-1).T
    qualities = torch.stack([strong + hit, neutral, miss + cruel]).argmax(0)
    truth = ["HNM".index(min(sample.grades)[0]) for sample in samples]
    return round(float(f1_score(truth, qualities, average="macro")), 3)


def public_figures(network: JudgeNetwork, data: Path) -> dict[str, float]:
    samples, lead = _predict(network, list(public_data.annomi(data, development=True)), head=2)
    families: list[frozenset[str]] = list(BEHAVIOURS.values())
    membership = torch.tensor([[float(skill in family) for family in families] for skill in SKILLS])
    truth = [families.index(sample.lead_skills) for sample in samples]
    figures = {"annomi_kappa": cohen_kappa_score(truth, (lead.softmax(-1) @ membership).argmax(-1))}

    samples, affect = _predict(network, list(public_data.semeval(data, development=True)), head=4)
    rated = np.array([sample.affect for sample in samples])
    for column, name in enumerate(("valence_r", "arousal_r")):
        figures[name] = np.corrcoef(rated[:, column], affect[:, column].numpy())[0, 1]
    return {name: round(float(value), 3) for name, value in figures.items()}


def _written() -> list[Sample]:
    return [augment.from_example(example) for example in written_examples(development=True)]


def _predict(
    network: JudgeNetwork, samples: Sequence[Sample], head: int
) -> tuple[list[Sample], torch.Tensor]:
    network.eval()
    packed = batches(samples, random.Random(0))
    with torch.no_grad():
        outputs = [network(batch)[head] for batch in packed]
    return [sample for batch in packed for sample, _ in batch.encoded], torch.cat(outputs)


def best_temperature(network: JudgeNetwork) -> float:
    """The softening of the grades under which a confidence of 0.8 is right four times in five."""
    samples, logits = _predict(network, _written(), head=0)
    right = torch.tensor([[min(s.grades)[0] == grade[0] for grade in GRADES] for s in samples])

    def surprise(temperature: float) -> float:
        return float(-((logits / temperature).softmax(-1) * right).sum(-1).log().mean())

    return min((step / 20 for step in range(10, 60)), key=surprise)
