"""What the trainee has said of themselves, for when they ask whether it was heard."""

import re
from collections.abc import Iterable, Sequence

from engine.conversation.message import sentences, words
from engine.conversation.questions import reads_as_question
from engine.conversation.skills import Quality
from engine.conversation.turns import Turn
from engine.models.encoder import SentenceEncoder

_ASKS_NAME = re.compile(
    r"\b(?:what|know|remember|recall|forg[eo]t|catch|say|tell)\b.* my name\b"
    r"(?!(?: is|'s) \w+[, ]+\w)"
    r"|\bwho (?:am i|i am)\b|\bwhats my name\b|\b(?:how|who) (?:did )?i introduced? myself\b"
    r"|\bwhat (?:(?:did )?i (?:say|said|tell you|told you) )?(?:am i|i'?m|i am|i was) called\b"
    r"|\bwho (?:did )?i (?:say|said|tell you|told you) i (?:was|am)\W*$"
)
_ASKS_FIRST_WORDS = re.compile(r"\bfirst (?:thing|question|words?) (?:that )?i (?:said|asked)\b")
_TESTS_MEMORY = re.compile(
    r"\b(?:remember|recall|forg[eo]t\w*|catch|remind me)\b.* (?:my|i)\b"
    r"|\b(?:what|where|who|which|when|how|why)\b.*"
    r"\b(?:did i (?:just )?(?:say|tell|mention)|i (?:just )?(?:said|told|mentioned))\b"
    rf"(?! (?:wrong|something))|^i (?:told you|mentioned) .*\?|{_ASKS_NAME.pattern}"
    rf"|{_ASKS_FIRST_WORDS.pattern}"
)
# These may as well be real questions, so they count only when there is an answer.
_MAY_TEST_MEMORY = re.compile(
    r"\b(?:what|who|where|how \w+)\b.*\b(?:(?:is|was|'?s) my|(?:do|am) i)\b"
)
_FRAME = re.compile(
    r"\b(?:do you |you )?(?:remember|recall|did i (?:say|tell you)|i (?:said|told you))\b"
)
_ABOUT_THEMSELVES = re.compile(
    r"(?<!\bin )(?<!\bof )(?<!\bfor )(?<!\bwith )(?<!\bto )(?<!\bon )(?<!\bat )"
    r"(?<!\ball )(?<!\bwhat )(?<!\bif )(?<!\bthan )(?<!\bfrom )(?<!\babout )(?<!\bthrough )"
    r"\b(?:i|im|ive|my)\b(?! (?:god|gosh|goodness|bad|friend,)|(?:'m| am)? (?:\w+ )?sorry).*",
    re.IGNORECASE,
)
_ASIDE = re.compile(r",? (?:by the way|btw|tbh|actually|lol)\b|[*{}]|\W+$", re.IGNORECASE)
_ASIDE_MARKS = re.compile(r"[*{}]")
_INTRODUCTION = re.compile(
    r"\b(?i:my name(?: is|'s) \w+)|\bI(?:'m| am) [A-Z]\w+(?=,? (?:and )?I\b)"
)
_LISTENER = re.compile(r"(?:you|u|ur)(?:r|rs|rself|'\w+)?")
_CLAUSE_END = re.compile(r",| (?:and|so|but|because|cos|i|im|i'm) ", re.IGNORECASE)
_CUT_SHORT = re.compile(
    r"\b(?:wh(?:at|en|ere|ich|ile|o|y)|how|if|that|than|like|as|since|until|before|after)$",
    re.IGNORECASE,
)
_OPINION = re.compile(
    r"i (?:think|guess|hope|bet|mean|know|suppose|wonder|do ?n'?t)\b", re.IGNORECASE
)
_TURNED = {
    "i am": "you are",
    "i was": "you were",
    "i wasn't": "you weren't",
    "im": "you're",
    "i'm": "you're",
    "ive": "you've",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "we": "you",
    "our": "your",
}
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(_TURNED)})\b", re.IGNORECASE)
_MOST_WORDS, _MOST_SAID_BACK = 22, 12
_ANSWERS_A_TEST, _ANSWERS_ANYWAY = 0.2, 0.4
_NAMES = "sam emma carlos aisha mike jen raj yuki tom olga omar lily kwame ben sofia"
_NOT_NAMES = (
    "tired late cold sorry busy listening retired hungry nervous local done french peruvian"
)
_PLAINLY_A_NAME = 0.033


def is_name(word: str, encoder: SentenceEncoder) -> bool:
    """As against a state or a nationality: "im sam", but not "im cold" or "im irish"."""
    names, others = (encoder.embed(kind.split()).mean(axis=0) for kind in (_NAMES, _NOT_NAMES))
    return bool(encoder.embed([word])[0] @ (names - others) > _PLAINLY_A_NAME)


def tests_memory(question: str) -> bool:
    return bool(_TESTS_MEMORY.search(_plain(question).lower()))


def recalled(
    question: str, turns: Sequence[Turn], name: str | None, encoder: SentenceEncoder
) -> str | None:
    """What the question asks to hear again, as the character would say it back."""
    asked = _plain(question).lower()
    if _ASKS_NAME.search(asked):
        besides = asked.partition(" and ")[2]
        asks_no_more = _ASKS_NAME.search(besides) or "it" in words(besides)
        more = None if asks_no_more else recalled(besides, turns, name, encoder)
        return " and ".join(filter(None, (name and f"your name is {name}", more))) or None
    if _ASKS_FIRST_WORDS.search(asked):
        return _first_words(turns, asking="question" in asked or "asked" in asked)
    is_test = tests_memory(question)
    if not (is_test or _MAY_TEST_MEMORY.search(asked)):
        return None
    heard = (
        t.text for t in turns if t.assessment.quality is not Quality.MISS and not t.assessment.flags
    )
    told = {sentence: said for text in heard for sentence, said in _statements(text)}
    if not told:
        return None
    gist = _FRAME.sub("", asked)
    if len(words(gist)) <= 2 and "my" not in words(gist):
        return _turned_round([*told.values()][-1])
    similarities = encoder.embed([*told]) @ encoder.embed([gist])[0]
    if similarities.max() < (_ANSWERS_A_TEST if is_test else _ANSWERS_ANYWAY):
        return None
    return _turned_round([*told.values()][int(similarities.argmax())])


def said_back(text: str) -> str | None:
    """The first thing that a message tells of its writer, if it is short enough to repeat."""
    clauses = (_CLAUSE_END.split(said)[0] for _, said in _statements(text))
    return next(map(_turned_round, filter(_stands_alone, clauses)), None)


def _stands_alone(clause: str) -> bool:
    is_whole = not _CUT_SHORT.search(clause)
    return is_whole and 3 < len(words(clause)) <= _MOST_SAID_BACK and not _OPINION.match(clause)


def _first_words(turns: Sequence[Turn], *, asking: bool) -> str | None:
    said = (part for turn in turns for part in sentences(_ASIDE_MARKS.sub("", turn.text)))
    first = next((part for part in said if not asking or reads_as_question(part)), "")
    return f'"{first.rstrip(".!?")}"' if 0 < len(words(first)) <= _MOST_WORDS else None


def _statements(text: str) -> Iterable[tuple[str, str]]:
    """Each sentence about the writer, with the part of it to say back."""
    for sentence in sentences(_plain(text)):
        about = _ABOUT_THEMSELVES.search(_INTRODUCTION.sub("", sentence))
        said = words(about[0]) if about and "?" not in sentence else []
        # "You" would have to become "I" or "me", and such a sentence is seldom about them.
        if about and 2 < len(said) <= _MOST_WORDS and not any(map(_LISTENER.fullmatch, said)):
            yield sentence, _ASIDE.sub("", about[0])


def _turned_round(statement: str) -> str:
    return _FIRST_PERSON.sub(lambda found: _TURNED.get(found[0].lower(), found[0]), statement)


def _plain(text: str) -> str:
    return text.replace("\u2019", "'")
