"""Reads CSV with a column for the speaker and one for the text."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.errors import InputError
from engine.imports.named_lines import without_titles
from engine.imports.speech import Utterance, name_key

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 50
_SPEAKER = {
    "speaker",
    "speakername",
    "name",
    "who",
    "role",
    "person",
    "participant",
    "interlocutor",
}
_SPEAKER |= {"from", "author", "sender"}
_TEXT = {"text", "message", "utterance", "utterancetext", "content", "transcript", "said", "speech"}
_TEXT |= {"dialogue", "dialog", "words", "body", "messagetext"}
# As often a number as the words.
_TEXT_AT_A_PINCH = {"line"}
_CONVERSATION = {"sessionid", "transcriptid", "conversationid", "dialogueid"}


class _Row(NamedTuple):
    number: int
    cells: list[str]
    written: str


def read_table(text: str) -> list[Utterance] | None:
    """None when there is no row of headings."""
    for delimiter in _DELIMITERS:
        start = text[:100_000]
        for heading in islice(_rows(start, delimiter, strict=False), _TITLE_ROWS):
            number, names = heading.number, _names(heading.cells)
            if _SPEAKER.intersection(names) and (_TEXT | _TEXT_AT_A_PINCH).intersection(names):
                below = "\n" * number + text.split("\n", number)[-1] * (text.count("\n") >= number)
                rows = list(_rows(below, delimiter, strict=True))
                said = list(_under(heading.cells, rows))
                _check_for_spills(heading, rows, delimiter)
                return said
            if {"sessionid", "text", "reply"} <= set(names):
                raise InputError("This is the app's own CSV, which cannot be imported. Use JSON.")
    return None


def read_bare_table(text: str, known: Sequence[str]) -> list[Utterance] | None:
    """Two columns and no headings, if a speaker who was named is in the first."""
    keys = set(map(name_key, known))
    for delimiter in _DELIMITERS:
        rows = list(_rows(text, delimiter, strict=False))
        firsts = Counter(name_key(row.cells[0]) for row in rows if any(row.cells[1:]))
        speakers = dict(firsts.most_common(2))
        is_regular = sum(speakers.values()) > max(len(rows) / 2, 1)
        if (
            is_regular
            and not any(":" in name for name in speakers)
            and (not keys or keys & {*firsts})
        ):
            strict = list(_rows(text, delimiter, strict=True))
            start = [name_key(row.cells[0]) in {*speakers, *keys} for row in strict].index(True)
            return without_titles(list(_under(["speaker", "text"], strict[start:])), keys)
    return None


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[_Row]:
    # Strictly, so that an unclosed quote cannot take in the rows after it; but a strict reader
    # objects to a space after a closing one.
    tidy = re.sub(rf'" ++(?=[{delimiter}\n]|\Z)', '"', text)
    skips = delimiter != "\t"
    lines = io.StringIO(tidy).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=skips, strict=strict)
    number = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                written = "".join(lines[number - 1 : reader.line_num])
                yield _Row(number, [cell.strip() for cell in cells], written)
            number = reader.line_num + 1
    except csv.Error:
        if strict:
            raise InputError(
                f"Line {number} has a quotation mark that does not end with its cell, or a cell "
                "that is far too long."
            ) from None


def _under(headings: list[str], rows: list[_Row]) -> Iterator[Utterance]:
    names = _names(headings)
    who = _column(headings, {"speaker"} if "speaker" in names else _SPEAKER, "the speaker")
    what = _text_column(headings)
    which = next((at for at, name in enumerate(names) if name in _CONVERSATION), None)
    headed = max(at for at, heading in enumerate(headings, 1) if heading)
    conversation = None
    for number, given, _ in rows:
        cells = defaultdict(str, enumerate(given))
        if not cells[what] or _names(given) == names:
            continue
        if any(given[headed:]):
            raise InputError(
                f"Line {number} has more cells than there are columns. Put its text in quotation "
                "marks, or give each column a heading."
            )
        if not cells[who]:
            raise InputError(f"Line {number} has text and no speaker.")
        if which is not None and cells[which] != (conversation := conversation or cells[which]):
            raise InputError(
                f"Line {number} starts another {headings[which]}. Put each in a file of its own."
            )
        yield Utterance(number, " ".join(cells[who].split()), cells[what])


def _check_for_spills(heading: _Row, rows: list[_Row], delimiter: str) -> None:
    """Unquoted, "Well, hello" leaves "Well" as the text and puts "hello" in the next column."""
    what, spaced = _text_column(heading.cells), f"{delimiter} "
    # Some programs end every row with a delimiter, and some people put a space after each.
    usual_length = max(len(heading.cells), min((len(row.cells) for row in rows), default=0))
    is_spaced = spaced in heading.written
    for number, cells, written in rows:
        text, following = [*cells[what : what + 2], "", ""][:2]
        if not (text and following and text + delimiter in written):
            continue
        is_padded = spaced + text + spaced in written
        reads_on = text + spaced + following in written and not is_padded
        if len(cells) > usual_length or (reads_on and not is_spaced):
            raise InputError(
                f"Line {number} has text that seems to run on into the next column. Put its text "
                "in quotation marks."
            )


def _text_column(headings: list[str]) -> int:
    is_named = _TEXT.intersection(_names(headings))
    return _column(headings, _TEXT if is_named else _TEXT_AT_A_PINCH, "the text")


def _column(headings: list[str], wanted: set[str], purpose: str) -> int:
    found = [at for at, name in enumerate(_names(headings)) if name in wanted]
    if len(found) > 1:
        either = " or ".join(repr(headings[at]) for at in found)
        raise InputError(f"The column for {purpose} could be {either}. Rename all but one.")
    return found[0]


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]
