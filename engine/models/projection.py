"""Turns general sentence embeddings toward what decides a written reply."""

from functools import cache
from pathlib import Path

import numpy as np

from engine.models.encoder import Vectors

PROJECTION_FILE = Path(__file__).with_name("projection.npy")


def projected(vectors: Vectors) -> Vectors:
    # Not `@`, for the reason given in the encoder's index.
    turned: Vectors = np.einsum("td,de->te", vectors, _matrix())
    turned /= np.linalg.norm(turned, axis=1, keepdims=True)
    return turned


@cache
def _matrix() -> Vectors:
    matrix: Vectors = np.load(PROJECTION_FILE).astype(np.float32)
    return matrix
