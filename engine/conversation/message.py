"""What a trainee sends, its limits, and the plain facts that can be read off its words."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from engine.errors import InputError

MAX_MESSAGE_LENGTH = 2000

GESTURE = re.compile(r"\*[^*]*\*")
_WORD = re.compile(r"\w+(?:['\u2019]\w+)*")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|e)?s?$")
_SENTENCE = re.compile(r"[^.!?\s][^.!?\n]*[.!?]*")
_GREETING = re.compile(
    r"\W*(?:oh\W+|um\W+)?(?:h+i+|he+y+|hel+o+|hiya|howdy|yo|greetings"
    r"|good (?:morning|afternoon|evening)|(?:morning|afternoon|evening)(?! \w)|nice to meet)\b",
    re.IGNORECASE,
)
_PARTING = re.compile(
    r"\b(?:(?:good ?)?by+e+|good ?night|night(?=\W*$|,)|so long|farewell|cheers|cheerio|later"
    r"|ciao|adios|peace|(?<!to )see (?:you|ya|u)|cya|take (?:care|it easy)|look after|be well"
    r"|god bless|all the best|(?:good|best of) luck|(?:stay|home|be) (?:safe|warm)|safe \w+"
    r"|(?:gotta|got to|have to|need to|should|must|better|let you) (?:be )?(?:go|get|run|head)\w*"
    r"|(?:that|this|here)\W?(?:s| is| comes) (?:me|my|mine|the|our|your)|head\w* (?:o|home)\w*"
    r"|leav\w+|i\W?m (?:off|out|going)|(?:was|been) (?:\w+ )?(?:nice|good|great|lovely|a pleasure)"
    r"|(?:nice|good|great|lovely) (?:talk|chat|meet)ing|thank.{1,5} for (?:the )?(?:talk|chat)\w*"
    r"|dash|soon|next time|ttyl|nite|laters|ta-?[rt]a|mind how|take \w+ care|tomorrow|tmrw|bounce"
    r"|(?:bus|train|ride)\W?(?:s| is) (?:here|in)|(?:ll|we) go|going\W*$|\w+ off\W*$|sleep \w+"
    r"|have an? \w+|hope (?:\w+ ){0,4}(?:day|night|evening|tonight|week))\b",
    re.IGNORECASE,
)
_FAMILIAR = (
    "sir|ma'?am|mister|miss|mate|(?:young )?man|dude|bro|buddy|boss|pal|(?:my )?friend|dear|hon"
    "|honey|love|sweetie|sweetheart|darling|baby|se[n\u00f1]or|brother"
)
_ADDRESS = r"^(?:(?:oh|hey),? )?{name}(?:,|(?= (?:i|you|that)\b))|, ?{name}(?=[,.!?]|$)"
_SHORTEST_REST = 3
_STATED_NAME = re.compile(r"\b(?:my name(?: is|['\u2019]?s)|the name['\u2019]?s) ([^\W\d_]+)", re.I)
# After "I'm", only a capital and a following pause tell a name from "I'm sorry".
_IMPLIED_NAME = re.compile(
    r"\b(?i:i['\u2019]?m|i am|call me|(?<!her )(?<![\w']s )name['\u2019]?s) "
    r"([^\W\d_]+)(?=\s*(?:$|[.!?-]|,(?! too)|by the way|btw|and\b))"
)
_RUN_ON_NAME = re.compile(r"\bi['\u2019]?m ([a-z]+) (?=(?:i|im|whats?|nice|from|u)\b)")
_BARE_NAME = re.compile(r"^\W*(?i:it['\u2019]?s )?([^\W\d_]+)\W*$")
_NOT_NAMES = re.findall(
    r"\w+",
    """not no none nope yes yeah yep ok okay oh sure thanks sorry cool nice good great fine right
    alright hi hey hello bye here what why wow well hm hmm huh um lol really same new just also
    army navy military american british english irish canadian australian christian""",
)
_LONGEST_GREETING = 6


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


def stems(found: Iterable[str]) -> set[str]:
    return {stem for stem in map(_stem, found) if stem is not None}


@lru_cache(maxsize=2**15)
def _stem(word: str) -> str | None:
    unmarked = re.sub("['\u2019]", "", word)
    return _ENDING.sub("", unmarked) if len(unmarked) > 2 else None


def sentence_spans(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _SENTENCE.finditer(text) if _WORD.search(found[0])]


def sentences(text: str) -> list[str]:
    return [text[start:end].strip() for start, end in sentence_spans(text)]


def without_address(text: str, name: str) -> str:
    """A name outweighs the rest of a short sentence's embedding, so "Oh Ann, how sad" loses it."""
    address = _ADDRESS.format(name=f"(?:{re.escape(name)}|{_FAMILIAR})")
    rest = re.sub(address, "", text, flags=re.IGNORECASE).strip()
    return rest if len(words(rest)) >= _SHORTEST_REST else text


def speech_in(line: str) -> str:
    """A character's line without its body language."""
    return " ".join(GESTURE.sub(" ", line).split())


def is_greeting(text: str) -> bool:
    return bool(_GREETING.match(text))


def has_parting_words(text: str) -> bool:
    return bool(_PARTING.search(text))


def is_only_a_greeting(text: str) -> bool:
    return is_greeting(text) and len(words(text)) <= _LONGEST_GREETING


def given_name(
    text: str, *, was_asked: bool = False, is_name: Callable[[str], bool] = lambda _: False
) -> str | None:
    """The name by which the writer introduces themselves, if they do.

    `is_name` decides for a word with no capital to show that it is one.
    """
    if stated := _STATED_NAME.search(text):
        name = stated[1].capitalize()
    else:
        found = _IMPLIED_NAME.search(text) or (_BARE_NAME.match(text) if was_asked else None)
        found = found or _RUN_ON_NAME.search(text)
        name = found[1] if found else ""
        if name.islower() and name not in _NOT_NAMES and is_name(name):
            name = name.capitalize()
    return name if name.istitle() and len(name) > 1 and name.lower() not in _NOT_NAMES else None
