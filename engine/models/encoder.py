"""Sentence embeddings, for choosing lines by meaning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from engine.errors import ModelError
from engine.judge.encoding import WEIGHTS_FOLDER
from engine.models.download import ModelFile, Progress, fetch
from engine.models.runtime import open_model
from engine.models.vector_cache import VectorCache
from engine.settings import cache_folder

ENCODER_FILE = ModelFile(
    "Xenova/all-MiniLM-L6-v2",
    "onnx/model_quantized.onnx",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    size=22_972_370,
)
_WIDTH = 384
_MOST_TOKENS = 96
_BATCH = 32

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Index:
    """Embedded texts, in groups."""

    vectors: Vectors
    owners: NDArray[np.intp]
    group_count: int

    def best(self, queries: Vectors) -> list[float]:
        """For each group, its highest similarity with any of the queries."""
        return [float(score) for score in self._scores(queries)]

    def nearest(self, queries: Vectors, at_least: float) -> Iterator[tuple[int, float]]:
        """The groups that are that similar, with their similarities. Ties keep their order."""
        scores = self._scores(queries)
        near = np.flatnonzero(scores >= at_least)
        return ((int(n), float(scores[n])) for n in near[np.argsort(-scores[near], kind="stable")])

    def _scores(self, queries: Vectors) -> Vectors:
        scores = np.zeros(self.group_count, np.float32)
        # Not `@`: the threads of a large BLAS product spin afterwards, and halve the models' speed.
        similarities = np.vecdot(self.vectors, queries[:, None])
        np.maximum.at(scores, self.owners, similarities.max(axis=0, initial=0))
        return scores


class SentenceEncoder:
    def __init__(self, progress: Progress | None = None) -> None:
        path = fetch(ENCODER_FILE, progress)
        try:
            self._model = open_model(path)
        except ModelError:
            # The hub never looks at a file again once it is in the cache.
            self._model = open_model(fetch(ENCODER_FILE, progress, afresh=True))
        # The judge and this encoder share BERT's vocabulary.
        self._tokenizer = Tokenizer.from_file(str(WEIGHTS_FOLDER / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._cache = VectorCache(cache_folder() / f"embeddings-{ENCODER_FILE.revision[:8]}.sqlite")
        self._remembered = lru_cache(maxsize=4096)(self._embed_one)

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One at a time: a quantised model's output depends on what else is in the batch.
        return np.array([self._remembered(text) for text in texts], np.float32).reshape(-1, _WIDTH)

    def knows(self, word: str) -> bool:
        """Whether it is common enough to have a token of its own."""
        return self._tokenizer.token_to_id(word) is not None

    def index(self, groups: Sequence[Sequence[str]]) -> Index:
        """For texts that will be wanted again, so their embeddings are kept on disk."""
        texts = [text for group in groups for text in group]
        known = self._cache.read(texts)
        if new := dict(self._in_batches({*texts} - known.keys())):
            self._cache.write(new)
            known |= new
        vectors = np.frombuffer(b"".join(known[text] for text in texts), np.float32)
        owners = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        return Index(vectors.reshape(-1, _WIDTH), owners.astype(np.intp), len(groups))

    def _in_batches(self, texts: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        """Several times faster. Texts of one length go together, so that none needs padding."""
        by_length = sorted((len(ids := self._tokenizer.encode(t).ids), t, ids) for t in texts)
        for _, group in groupby(by_length, key=lambda entry: entry[0]):
            while batch := list(islice(group, _BATCH)):
                vectors = self._run([ids for *_, ids in batch])
                yield from (
                    (text, v.tobytes()) for (_, text, _), v in zip(batch, vectors, strict=True)
                )

    def _embed_one(self, text: str) -> Vectors:
        return self._run([self._tokenizer.encode(text).ids])

    def _run(self, token_ids: list[list[int]]) -> Vectors:
        ids = np.array(token_ids, np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        means: Vectors = self._model.run(None, inputs)[0].mean(axis=1)
        means /= np.linalg.norm(means, axis=1, keepdims=True)
        return means
