"""Sentence embeddings, for choosing lines by meaning."""

import hashlib
import json
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from engine.judge.encoding import WEIGHTS_FOLDER
from engine.models.download import ModelFile, Progress, fetch
from engine.models.runtime import open_model
from engine.settings import cache_folder

ENCODER_FILE = ModelFile(
    "Xenova/all-MiniLM-L6-v2",
    "onnx/model_quantized.onnx",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    size=22_972_370,
)
_WIDTH = 384
_MOST_TOKENS = 96

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Index:
    """Embedded texts, in groups."""

    vectors: Vectors
    owners: NDArray[np.intp]
    group_count: int

    def best(self, queries: Vectors) -> list[float]:
        """For each group, its highest similarity with any of the queries."""
        scores = np.zeros(self.group_count)
        # Not `@`: the threads of a large BLAS product spin afterwards, and halve the models' speed.
        similarities = np.einsum("td,qd->tq", self.vectors, queries)
        np.maximum.at(scores, self.owners, similarities.max(axis=1, initial=0))
        return [float(score) for score in scores]


class SentenceEncoder:
    def __init__(self, progress: Progress | None = None) -> None:
        self._model = open_model(fetch(ENCODER_FILE, progress))
        # The judge and this encoder share BERT's vocabulary.
        self._tokenizer = Tokenizer.from_file(str(WEIGHTS_FOLDER / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One at a time: a quantised model's output depends on what else is in the batch.
        return np.array([self._embed_one(text) for text in texts], np.float32).reshape(-1, _WIDTH)

    def index(self, groups: Sequence[Sequence[str]]) -> Index:
        """Cached on disk by content, so it follows any edit to the texts."""
        texts = [text for group in groups for text in group]
        owners = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        digest = hashlib.sha256(json.dumps([ENCODER_FILE.revision, texts]).encode()).hexdigest()
        path = cache_folder() / "embeddings" / f"{digest[:32]}.npy"
        try:
            vectors = np.load(path)
        except (OSError, ValueError, EOFError):
            vectors = self.embed(texts)
            _save(vectors, path)
        return Index(vectors, owners, len(groups))

    def _embed_one(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean: Vectors = self._model.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def _save(vectors: Vectors, path: Path) -> None:
    # A cache that cannot be written only makes the next start slower.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.save(file, vectors)
        Path(file.name).replace(path)
