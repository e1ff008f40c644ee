"""Reads lines of the form `Name: text`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from engine.errors import InputError
from engine.imports.speech import Utterance, name_key

_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?+(?:[.,]\d{1,3})?(?: ?[AaPp][Mm])?[\])]?"
_BEFORE = re.compile(rf"(?:(?:[>\u2022-]|\d{{1,4}}[.)])\s+)?(?:{_TIME}\s*(?:-\s+)?)?")
_TIME_AFTER = re.compile(rf"\s{_TIME}(?=\s?[:\uff1a\t])")
# In order of preference, since a colon is likely in the text whichever one a file uses.
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (r"[:\uff1a](?!//)(?:\*\*|__)?", r"\t", r"\s[\u2013\u2014-]\s", r"[|;>]")
]
# Zoom's saved captions and Teams' copied ones put the name and time on a line of their own.
_HEADING = re.compile(rf"(?:\[([^\]]{{1,80}})\] |([^:]{{1,80}}?)  ++){_TIME}")
_STAGE_DIRECTION = re.compile(r" ?[,(\[].*")
# A wrapped line can have a colon too. A label with none of these is taken for somebody's name.
_PROSE = re.compile(
    r"\b(?:i|you|we|it|he|she|they|is|was|are|this|that|here|there|said|says|thing)\b(?![/)])"
)
_ROLE = re.compile(
    r"(?:as |plays |playing )?(?:the )?(?:trainee|client|patient|helper|listener|speaker|student"
    r"|counsell?or|therapist|coach|tutor|observer|actor|nurse|partner)",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*#~,;\s]*")
_LONGEST_LABEL = 100
_MOST_WORDS_IN_A_NAME = 12


def read_named_lines(
    lines: Iterable[tuple[int, str]], known: Iterable[str], *, has_titles: bool = True
) -> list[Utterance]:
    """A line with no name goes on from the one before. `known` are names that the user gave."""
    kept = [
        (number, _unquoted(line.strip())) for number, line in lines if not _RULE.fullmatch(line)
    ]
    keys = set(map(name_key, known))
    readings = [[_labelled(line, separator) for _, line in kept] for separator in _SEPARATORS]
    labels = max(readings, key=_recurring)
    named = {name_key(found[0]) for found in labels if found}
    # A speaker's name before another separator is a slip of the finger, and not a wrapped line.
    labels = [
        found or next((slip for slip in others if slip and name_key(slip[0]) in named), None)
        for found, *others in zip(labels, *readings, strict=True)
    ]
    labels = [found and (_without_direction(found[0], named), found[1]) for found in labels]
    counts = Counter(name_key(found[0]) for found in labels if found)
    names = {
        key: counts[key] > 1 or key in keys or not _is_prose(found[0])
        for found in labels
        if found and (key := name_key(found[0]))
    }
    speeches: list[tuple[int, str, list[str]]] = []
    for (number, line), found in zip(kept, labels, strict=True):
        if found and names[name_key(found[0])]:
            speeches.append((number, found[0], [found[1]]))
        elif speeches:
            speeches[-1][2].append(line)
        elif not has_titles:
            raise InputError(f"Line {number} does not say who is speaking.")
    said = [Utterance(number, name, " ".join(parts).strip()) for number, name, parts in speeches]
    said = [item for item in said if item.text]
    return without_titles(said, keys) if has_titles else said


def _unquoted(line: str) -> str:
    """A spreadsheet saves a one-column transcript with quotation marks round some lines."""
    is_a_cell = re.fullmatch(r'"[^":]{1,80}:(?:[^"]|"")*+"', line)
    return line[1:-1].replace('""', '"') if is_a_cell else line


def _labelled(line: str, separator: re.Pattern[str]) -> tuple[str, str] | None:
    if heading := _HEADING.fullmatch(line):
        return heading[1] or heading[2], ""
    before = _BEFORE.match(line)
    rest = line[before.end() if before else 0 :]
    head = _TIME_AFTER.sub("", rest[:_LONGEST_LABEL], count=1)
    if (found := separator.search(head)) is None:
        return None
    name = " ".join(head[: found.start()].strip('*_[]<"\t ').split())
    is_a_time = name[-1:].isdigit() and re.match(r"\d\d\b", head[found.end() :])
    is_a_sentence = len(name.split()) > _MOST_WORDS_IN_A_NAME or re.search(r"[?!:\t]", name)
    if is_a_time or is_a_sentence or not any(map(str.isalpha, name)):
        return None
    return name, (head[found.end() :] + rest[_LONGEST_LABEL:]).strip()


def _recurring(labels: Sequence[tuple[str, str] | None]) -> int:
    """How many lines the two commonest labels account for."""
    counts = Counter(name_key(found[0]) for found in labels if found)
    return sum(count for _, count in counts.most_common(2))


def _without_direction(label: str, named: set[str]) -> str:
    """From "Pat, crying" to "Pat", if Pat speaks elsewhere."""
    name = _STAGE_DIRECTION.sub("", label)
    return name if name_key(name) in named else label


def _is_prose(label: str) -> bool:
    words = label.split()
    is_capitalised = not any(word[0].islower() for word in words)
    return len(words) > 1 and not is_capitalised and bool(_PROSE.search(label.lower()))


def without_titles(said: list[Utterance], known: set[str]) -> list[Utterance]:
    """Titles read as speech: "Date: 3 May" by somebody never heard again, or "Sam: trainee"."""
    left = Counter(name_key(item.speaker) for item in said)
    for start, item in enumerate(said):
        key = name_key(item.speaker)
        is_stranger = left[key] == 1 and key not in known and len(left) > 2
        if not (is_stranger or _ROLE.fullmatch(item.text)):
            return said[start:]
        left[key] -= 1
        if not left[key]:
            del left[key]
    return []
