"""Turns general sentence embeddings toward what decides a written reply."""

from functools import cache
from pathlib import Path

import numpy as np

from engine.models.encoder import Vectors

PROJECTION_FILE = Path(__file__).with_name("projection.npy")
_MANY = 1000


def projected(vectors: Vectors) -> Vectors:
    # In a turn, not `@`, for the reason given in the encoder's index. It is faster for many.
    is_many = len(vectors) > _MANY
    turned: Vectors = vectors @ _matrix() if is_many else np.einsum("td,de->te", vectors, _matrix())
    turned /= np.linalg.norm(turned, axis=1, keepdims=True)
    return turned


@cache
def _matrix() -> Vectors:
    matrix: Vectors = np.load(PROJECTION_FILE).astype(np.float32)
    return matrix
