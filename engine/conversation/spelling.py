"""Mends shorthand and slips of the finger, which an embedding takes for other words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from engine.conversation.message import words

_SHORTHAND = {
    "u": "you",
    "ya": "you",
    "ur": "your",
    "r": "are",
    "y": "why",
    "abt": "about",
    "bc": "because",
    "cuz": "because",
    "fav": "favorite",
    "fave": "favorite",
    "pls": "please",
    "ppl": "people",
    "rn": "right now",
    "smth": "something",
    "thx": "thanks",
    "tonite": "tonight",
    "wanna": "want to",
    "wat": "what",
    **dict.fromkeys(("lol", "lmao", "haha", "tbh", "btw", "ngl", "omg", "um", "uh"), ""),
}
_WORD = re.compile(r"(?<![\w'.])[A-Za-z]+(?![\w']|\.\w)")
_DOUBLED = re.compile(r"(.)\1+")


class Speller:
    """Mends a word only towards one in the `texts`, which are what a message is matched with."""

    def __init__(self, texts: Iterable[str], is_common: Callable[[str], bool]) -> None:
        self._is_common = is_common
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        rarest_first = [word for word, _ in reversed(counts.most_common())]
        self._meant = {slip: word for word in rarest_first for slip in _slips(word)}
        self._meant |= {word: word for word in counts}

    def mended(self, text: str) -> str:
        mended = " ".join(_WORD.sub(self._word, text.replace("\u2019", "'")).split())
        return mended.lstrip(", ") if words(mended) else text

    def _word(self, found: re.Match[str]) -> str:
        word = found[0].lower()
        if word in _SHORTHAND:
            return _SHORTHAND[word]
        meant = self._meant.get(word) or self._meant.get(_DOUBLED.sub(r"\1", word), word)
        return found[0] if meant == word or found[0].istitle() or self._is_common(word) else meant


def _slips(word: str) -> Iterator[str]:
    """A letter dropped, or two swapped. A wrong or extra letter too often makes a real word."""
    for place in range(1, len(word) - 1):
        start, letter, following, end = (
            word[:place],
            word[place],
            word[place + 1],
            word[place + 2 :],
        )
        yield start + following + letter + end
        yield start + following + end
