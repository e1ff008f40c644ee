"""Reads text as editors really save it: any line ending; UTF-8, UTF-16 or Windows-1252."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from engine.errors import InputError

STANDARD_INPUT = Path("-")
_SNIFFED = 512


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows_1252", _as_windows_1252)


def open_bytes(path: Path) -> io.BufferedReader:
    source = sys.stdin.fileno() if path == STANDARD_INPUT else path
    try:
        return open(source, "rb", closefd=path != STANDARD_INPUT)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def open_text(path: Path) -> Iterator[io.TextIOWrapper]:
    with open_bytes(path) as file:
        yield _as_text(file, file.peek(_SNIFFED)[:_SNIFFED], str(path))


def read_text(path: Path, limit: int) -> str:
    with open_text(path) as file:
        return _up_to(limit, file, str(path))


def decoded(upload: bytes, name: str, limit: int) -> str:
    return _up_to(limit, _as_text(io.BytesIO(upload), upload[:_SNIFFED], name), name)


def numbered_lines(file: io.TextIOWrapper, limit: int) -> Iterator[tuple[int, str]]:
    """Skips blank lines. An overlong one is cut just past `limit`, and never held whole."""
    for number, line in enumerate(iter(lambda: file.readline(limit + 2), ""), start=1):
        # Files joined end to end keep the second one's byte-order mark.
        content = line.removesuffix("\n").removeprefix("\ufeff")
        rest, is_blank = line, not content.strip()
        while rest and not rest.endswith("\n"):
            rest = file.readline(limit)
            is_blank = is_blank and not rest.strip()
        if not is_blank:
            yield number, content


def _as_text(file: BinaryIO, start: bytes, name: str) -> io.TextIOWrapper:
    encoding = _encoding_of(start, name)
    errors = "windows_1252" if encoding == "utf-8-sig" else "replace"
    return io.TextIOWrapper(file, encoding=encoding, errors=errors)


def _up_to(limit: int, file: io.TextIOWrapper, name: str) -> str:
    text = file.read(limit + 1)
    if len(text) > limit:
        raise InputError(f"{name} is too large: the limit is {limit:,} characters.")
    return text


def _encoding_of(start: bytes, name: str) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 not in start:
        return "utf-8-sig"
    for encoding, high, low in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if 0 not in start[low::2] and start[high::2].count(0) > len(start) / 4:
            return encoding
    raise InputError(f"{name} is not a text file. Save it as plain text and try again.")
