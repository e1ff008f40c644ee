"""What a trainee sends, its limits, and the plain facts that can be read off its words."""

import re
import unicodedata
from dataclasses import dataclass

from engine.errors import InputError

MAX_MESSAGE_LENGTH = 2000

_WORD = re.compile(r"\w+(?:['\u2019]\w+)*")
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_GREETING = re.compile(
    r"\W*(?:oh\W+|um\W+)?(?:h+i+|he+y+|hel+o+|hiya|howdy|yo|greetings"
    r"|(?:good )?(?:morning|afternoon|evening)|nice to meet)\b",
    re.IGNORECASE,
)
_STATED_NAME = re.compile(r"\b(?:my name(?: is|['\u2019]?s)|the name['\u2019]?s) ([^\W\d_]+)", re.I)
# After "I'm", only a capital and a following pause tell a name from "I'm sorry".
_IMPLIED_NAME = re.compile(
    r"\b(?i:i['\u2019]?m|i am|call me|name['\u2019]?s) ([^\W\d_]+)"
    r"(?=\s*(?:$|[,.!?-]|by the way|btw|and\b))"
)
_BARE_NAME = re.compile(r"^\W*(?i:it['\u2019]?s )?([^\W\d_]+)\W*$")


@dataclass(frozen=True)
class Message:
    text: str
    """Empty when the trainee stays quiet."""

    @property
    def silent(self) -> bool:
        return not self.text


SILENCE = Message("")


def typed_message(text: str) -> Message:
    if len(text) > MAX_MESSAGE_LENGTH:
        raise InputError(
            f"That message has {len(text):,} characters, and the limit is "
            f"{MAX_MESSAGE_LENGTH:,}. Shorten it and send it again."
        )
    clean = storable(text).strip()
    if not any(unicodedata.category(character)[0] not in "CZ" for character in clean):
        raise InputError("That message is empty. Type something, or stay quiet.")
    return Message(clean)


def storable(text: str) -> str:
    """Drops control characters and half surrogates, which databases and terminals choke on."""
    return "".join(
        character
        for character in text
        if character in "\n\t" or unicodedata.category(character) not in ("Cc", "Cs")
    )


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE.findall(text) if _WORD.search(part)]


def is_greeting(text: str) -> bool:
    return bool(_GREETING.match(text))


def given_name(text: str, *, was_asked: bool = False) -> str | None:
    """The name by which the writer introduces themselves, if they do."""
    if stated := _STATED_NAME.search(text):
        return stated[1].capitalize()
    found = _IMPLIED_NAME.search(text) or (_BARE_NAME.match(text) if was_asked else None)
    return found[1] if found and found[1].istitle() and len(found[1]) > 1 else None
