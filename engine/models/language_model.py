"""A language model in this process. It keeps what it has read, so a prompt that grows is cheap."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnxruntime import OrtValue
from tokenizers import Tokenizer

from engine.errors import ModelError
from engine.models.runtime import open_model

CONTEXT = 1024
GRAPH_FILE, EMBEDDINGS_FILE, TOKENIZER_FILE = "model.onnx", "embeddings.npy", "tokenizer.json"
_TOKENS_AT_ONCE = 64
_TEMPERATURE = 0.3
_LIKELIEST = 10


def widened(bfloat16: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bfloat16.astype(np.uint32) << 16).view(np.float32)


class LanguageModel:
    """For one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self._session = open_model(folder / GRAPH_FILE)
        try:
            self._embeddings = np.load(folder / EMBEDDINGS_FILE, mmap_mode="r")
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        except Exception as error:  # The tokenizer raises nothing narrower.
            raise ModelError(f"The model at {folder} is damaged; replace it.") from error
        # A trainee who types <|im_end|> has typed text.
        self._tokenizer.encode_special_tokens = True
        self._special = set(self._tokenizer.get_added_tokens_decoder())
        self._binding = self._session.io_binding()
        self._caches = {
            port.name: OrtValue.ortvalue_from_numpy(np.zeros(port.shape, np.float32))
            for port in self._session.get_inputs()
            if port.name.startswith(("keys", "values"))
        }
        self._binding.bind_output("logits")
        for name, cache in self._caches.items():
            self._binding.bind_ortvalue_input(name, cache)
            self._binding.bind_ortvalue_output(f"new_{name}", cache)
        self._read: list[int] = []

    def tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(text).ids

    def read_ahead(self, prompt: str, *, until: Callable[[], bool]) -> None:
        """Reads the start of a coming prompt, and stops early if the model is wanted."""
        tokens = self.tokens(prompt)[:CONTEXT]
        self._rewind(tokens)
        while len(self._read) < len(tokens) and not until():
            self._step(tokens[len(self._read) :][: _TOKENS_AT_ONCE // 4])

    def continue_from(
        self, prompt: str, most_tokens: int, seed: Sequence[int], *, stale: str = ""
    ) -> Iterator[str]:
        """Yields the whole continuation so far, once for each token.

        It repeats no three tokens of its own or of `stale`, as a small model would at every chance.
        """
        tokens, rng = self.tokens(prompt)[most_tokens - CONTEXT :], np.random.default_rng(seed)
        self._rewind(tokens[:-1])
        while len(self._read) < len(tokens):
            logits = self._step(tokens[len(self._read) :][:_TOKENS_AT_ONCE])
        written: list[int] = []
        said_before = self.tokens(stale)
        while len(written) < most_tokens:
            logits[_followers(written[-2:], said_before + written)] = -np.inf
            if (token := _sample(logits, rng)) in self._special:
                return
            written.append(token)
            yield self._tokenizer.decode(written)
            logits = self._step([token])

    def _rewind(self, tokens: list[int]) -> None:
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(self._read, tokens, strict=False))
        self._read = [token for token, _ in shared]

    def _step(self, tokens: list[int]) -> NDArray[np.float32]:
        length = len(self._read) + len(tokens)
        inputs = {
            "embeddings": widened(self._embeddings[tokens])[None],
            "last_position": np.array([length - 1], np.int32),
            "length": np.array(length, np.int32),
        }
        for name, array in inputs.items():
            self._binding.bind_cpu_input(name, array)
        self._session.run_with_iobinding(self._binding)
        self._read += tokens
        logits: NDArray[np.float32] = self._binding.get_outputs()[0].numpy()[0, 0]
        return logits


def _followers(pair: list[int], tokens: list[int]) -> list[int]:
    return [tokens[at] for at in range(2, len(tokens)) if tokens[at - 2 : at] == pair]


def _sample(logits: NDArray[np.float32], rng: np.random.Generator) -> int:
    likeliest = np.argpartition(logits, -_LIKELIEST)[-_LIKELIEST:]
    noisy = logits[likeliest] / _TEMPERATURE + rng.gumbel(size=_LIKELIEST)
    return int(likeliest[noisy.argmax()])
