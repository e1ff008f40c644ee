"""What a message asks."""

import re

from engine.conversation.assessment import Assessment
from engine.conversation.message import sentence_spans, sentences, words
from engine.conversation.skills import QUESTION_SKILLS, Skill

_ASKS = (
    r"(?:what|where|when|why|who|which|how)(?:'?s)?"
    r"|(?:do|did|are|were|have|can|could|would|will) (?:you|u|ya)|(?:is|does) (?:it|that|th\w+)"
)
_UNMARKED = re.compile(rf"\W*(?:(?:so|and|hey|ok|okay|um|well)\W+)?(?:{_ASKS})\b[^.!]*$", re.I)
_RUN_ON = re.compile(
    r"\b(?:(?:what|where|when|why|which|how)(?: \w+){0,2} (?:do|did|are|were|would|have) (?:you|u)"
    r"|(?:what|how|where)'?s (?:your|ur)|(?:do|did|have) (?:you|u) ever)\b[^.!]*$",
    re.IGNORECASE,
)
_AFTER_A_PREAMBLE = re.compile(rf"[,;:-]\s*(?:but |and |so )?((?:{_ASKS})\b.{{8,}})", re.I)
# These ask for agreement, or hand a question back, and name no subject of their own.
_TAG = re.compile(
    r"\W*(?:you know|right|huh|eh|ok|okay|yeah|no|(?:and|what about|how about) you)\W*"
)
_OFFER = re.compile(
    r"\b(?:(?:can|could|may|shall) (?:i|we) (?!ask|have|borrow|use|know|tell|say|just)"
    r"|would (?:you|u) like (?:an?|some|me|my|half|one)\b|(?:want|need) (?:an?|some|me to|my)\b)",
    re.IGNORECASE,
)
_INVITES = re.compile(r"\b(?:i|me|we|would|want|need)\b", re.IGNORECASE)
_WHO_IS_THERE = re.compile(
    r"\b(?:(?:is there|are there|have|got) (?:(?:any|some)(?:one|body)|people)|who)\b.*"
    r"\b(?:(?:you|u) (?:\w+ ){0,3}(?:talk|say|tell|turn|lean|call|confide|share|open up)"
    r"|(?:be|stay|sit|there|around) (?:with |for )?(?:you|u)|(?:talk|turn) to)\b",
    re.IGNORECASE,
)
_NOT_ABOUT_THEM = re.compile(
    r"\b(?:(?:you|u) (?:know|think|reckon|tell|seen|see|hear|heard|notice|recommend|happen)"
    r"|(?:can|could|would|will) (?:you|u) (?:\w+ (?:me|my|this)|please|help|mind)"
    r"|(?:sound|look|seem)s? .* to (?:you|u)|how do (?:you|u) (?:get to|spell|say))\b"
)


def questions_in(text: str, opinion: Assessment) -> list[str]:
    """The last questions asked, by their question marks or, failing that, by other signs."""
    marked = [part for part in sentences(text) if "?" in part and not _TAG.fullmatch(part.lower())]
    if marked:
        return marked[-2:]
    asking = [item for item in opinion.evidence if item.skill in {*QUESTION_SKILLS, Skill.PRYING}]
    # The judge marks only the deciding words, which may be no more than "would you".
    judged = [
        _unmarked_question(text[start:end]) or text[start:end].strip()
        for start, end in sentence_spans(text)
        if any(item.start < end and start < item.end for item in asking)
    ]
    last = _unmarked_question("".join(sentences(text)[-1:]))
    return judged[-2:] or ([last] if last else [])


def _unmarked_question(sentence: str) -> str | None:
    found = _UNMARKED.match(sentence) or _RUN_ON.search(sentence)
    return found[0].strip() if found else None


def reads_as_question(text: str) -> bool:
    return "?" in text or bool(_UNMARKED.match(text))


def is_offer(question: str) -> bool:
    return bool(_OFFER.search(question))


def asks_for_a_fact(text: str) -> bool:
    """A question that offers or invites nothing."""
    return reads_as_question(text) and not _INVITES.search(text)


def asks_who_is_there(question: str) -> bool:
    """Whether it asks whom they can turn to."""
    return asks_for_a_fact(question) and bool(_WHO_IS_THERE.search(question))


def without_preamble(question: str) -> str:
    """ "Sorry to bother you, but when is the bus?" asks only "when is the bus?"."""
    found = _AFTER_A_PREAMBLE.search(question)
    return found[1] if found else question


def is_personal(question: str) -> bool:
    asked = _NOT_ABOUT_THEM.sub("", question.lower())
    return not {"you", "your", "you're", "u", "ur", "ya"}.isdisjoint(words(asked))
