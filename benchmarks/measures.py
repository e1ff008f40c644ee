"""The measures that the judge's benchmark reports, with bootstrap intervals."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Measure = Callable[[Array, Array], float]
"""Takes the truth and the predictions, with one item to a row."""

_RESAMPLES = 1000


def kappa(first: Array, second: Array) -> float:
    by_chance = sum(np.mean(first == label) * np.mean(second == label) for label in set(first))
    return float((np.mean(first == second) - by_chance) / (1 - by_chance))


def mean_kappa(coders: Array, predicted: Array) -> float:
    return float(np.mean([kappa(coder, predicted) for coder in coders.T]))


def macro_f1(truth: Array, predicted: Array) -> float:
    """Over the true classes, so a prediction outside them is simply wrong."""
    scores = [
        2 * np.sum((truth == c) & (predicted == c)) / (np.sum(truth == c) + np.sum(predicted == c))
        for c in set(truth)
    ]
    return float(np.mean(scores))


def share(actual: object, called: object) -> Measure:
    def measure(truth: Array, predicted: Array) -> float:
        # A small sample may hold no item of the class.
        of_class = predicted[truth == actual]
        return float(np.mean(of_class == called)) if len(of_class) else np.nan

    return measure


def correlation(truth: Array, predicted: Array) -> float:
    return float(np.corrcoef(truth, predicted)[0, 1])


def interval(measure: Measure, truth: Array, predicted: Array) -> tuple[float, float]:
    draws = np.random.default_rng(0).integers(len(truth), size=(_RESAMPLES, len(truth)))
    low, high = np.nanpercentile([measure(truth[d], predicted[d]) for d in draws], [2.5, 97.5])
    return float(low), float(high)
