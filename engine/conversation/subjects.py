"""The thing that a message is about, for a line that has no answer but can show it was heard."""

import re
from collections.abc import Iterator
from itertools import takewhile

from engine.conversation.message import speech_in, stems, words
from engine.conversation.uptake import general_stems

_BEFORE_A_SUBJECT = re.compile(
    r"\b(?:about|(?:been|listen) to|into|like|play|watch|seen|tried|any|(?:have|got) an?"
    r"|what(?:'?s| is| was) your(?= fav| first| best))"
    r" (?:the |an? |your )?(?=((?:[a-z]{3,} ){0,2}[a-z]{3,})$)",
    re.IGNORECASE,
)
_AFTERTHOUGHT = re.compile(
    r"(?:,? (?:before|lately|recently|much|today|tonight|ever|yet|at all|then|though|anyway))*\W*$"
)
_NOT_IN_A_SUBJECT = frozenset(
    """about after again all and any anyone anything are bit but can could day days did does for
    from had has have her here him his how just lot mine minute more most much myself not now off
    one ones other out over own second she should some someone something than that the their them
    there these they thing things this those time too was way were what when where which while who
    why will with would you your yours yourself
    good better idea ideas chance luck""".split()  # noqa: SIM905
)
_INTRODUCED = re.compile(r"\b(an?|my|the) (?=((?:[a-z][a-z-]+ ?){1,4}))", re.IGNORECASE)
_ENDS_A_PHRASE = _NOT_IN_A_SUBJECT - {"good", "better", "own"} | frozenset(
    """a an across against around as at away back be because been before behind btw by down go goes
    gosh got if in inside into is it like lol me my near next ngl of on once or outside said says
    since so tbh through till to today tomorrow tonight twice under until up us we went
    yesterday""".split()  # noqa: SIM905
)
_AFTER_AN_ADJECTIVE = frozenset({"one", "ones", "thing", "things", "way", "lot", "day", "time"})
_LONGEST_PHRASE = 2


def subject_of(question: str) -> str | None:
    """The short noun phrase on which a question ends, where that is safe to pick out."""
    for found in _BEFORE_A_SUBJECT.finditer(_AFTERTHOUGHT.sub("", question, count=1)):
        if _NOT_IN_A_SUBJECT.isdisjoint(words(found[1])):
            return found[1]
    return None


def thing_named(text: str) -> str | None:
    """The longest particular thing that is brought up: "a trombone", "your father-in-law"."""
    return max(_things(speech_in(text)), key=len, default=None)


def _things(text: str) -> Iterator[str]:
    for found in _INTRODUCED.finditer(text):
        phrase = [*takewhile(lambda word: word.lower() not in _ENDS_A_PHRASE, found[2].split())]
        is_cut = text[found.end(2) : found.end(2) + 1] in ("'", "\u2019")
        follows = found[2].split()[len(phrase) :][:1]
        # What comes after "the" and a noun is as often a verb as a second noun.
        longest = 1 if found[1].lower() == "the" else _LONGEST_PHRASE
        if not 0 < len(phrase) <= longest or is_cut or _AFTER_AN_ADJECTIVE.intersection(follows):
            continue
        # A last word like these is a verb or a filler: "the baby cried", "a long while".
        if phrase[-1].endswith(("ed", "ly")) or not stems(words(phrase[-1])) - general_stems():
            continue
        article = found[1].lower()
        yield " ".join(("your" if article == "my" else article, *phrase))
