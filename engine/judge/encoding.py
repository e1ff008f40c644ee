"""Turns a line and the reply to it into the token windows that the network reads."""

from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

CONTEXT_TOKENS = 64
MESSAGE_TOKENS = 112
WEIGHTS_FOLDER = Path(__file__).parent / "weights"

# One character for one, so that offsets still point into the message as it was typed.
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2026", "''\"\"--.")
_SENTENCE_ENDS = frozenset(".!?")


@dataclass(frozen=True)
class Window:
    """`[CLS] context [SEP] message [SEP]`, where the message may be one part of a long one."""

    token_ids: tuple[int, ...]
    message_start: int
    offsets: tuple[tuple[int, int], ...]
    """For each message token, the characters that it covers."""


class PairEncoder:
    def __init__(self, tokenizer_file: Path = WEIGHTS_FOLDER / "tokenizer.json") -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
        self._opening, self._separator = self._tokenizer.encode("").ids

    def windows(self, context: str, message: str) -> list[Window]:
        """Covers the whole message, so that a sting at the end of a long one is still read."""
        context_ids, _ = self._tokenize(context)
        prefix = (self._opening, *context_ids[-CONTEXT_TOKENS:], self._separator)
        ids, offsets = self._tokenize(message)
        windows = []
        start = 0
        while start < len(ids):
            end = _window_end(message, offsets, start)
            token_ids = (*prefix, *ids[start:end], self._separator)
            windows.append(Window(token_ids, len(prefix), tuple(offsets[start:end])))
            start = end
        return windows

    def _tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        # Brackets are blanked so that a typed "[SEP]" cannot act as the real separator.
        plain = text.translate(_PLAIN_MARKS).replace("[", " ").replace("]", " ")
        encoding = self._tokenizer.encode(plain, add_special_tokens=False)
        return list(encoding.ids), list(encoding.offsets)


def _window_end(message: str, offsets: list[tuple[int, int]], start: int) -> int:
    limit = start + MESSAGE_TOKENS
    if limit >= len(offsets):
        return len(offsets)
    for end in range(limit, start + MESSAGE_TOKENS // 2, -1):
        if message[offsets[end - 1][0]] in _SENTENCE_ENDS:
            return end
    return limit
