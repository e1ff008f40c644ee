"""A coach's own guidance: a folder of Markdown or text files, cut into passages."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from engine.access import OPERATOR, Viewer
from engine.conversation.message import storable
from engine.errors import InputError
from engine.text_files import decoded, read_text

MAX_LENGTH = 200_000
SUFFIXES = (".md", ".markdown", ".txt")
# The encoder reads about this much, and a longer passage is too long to quote.
_LONGEST_PASSAGE = 450
_SHORTEST_PASSAGE = 40
# Plain text is often indented, and is then not code.
_MARKDOWN = MarkdownIt("commonmark").disable("code")
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Passage:
    file: str
    heading: str
    text: str

    @property
    def source(self) -> str:
        return f"{self.file}, {self.heading}" if self.heading else self.file


@dataclass(frozen=True)
class GuidanceFile:
    name: str
    passages: tuple[Passage, ...] = ()
    problem: str | None = None


class Guidance:
    def __init__(self, folder: Path, viewer: Viewer = OPERATOR) -> None:
        self.folder = folder
        self._viewer = viewer

    def files(self) -> list[GuidanceFile]:
        """As they are now. One that cannot be read has a `problem`, and stops nothing."""
        return [file for path in sorted(self.folder.glob("[!.]*")) if (file := _current(path))]

    def passages(self) -> tuple[Passage, ...]:
        return tuple(passage for file in self.files() for passage in file.passages)

    def add(self, name: str, content: bytes) -> None:
        self._viewer.require_coach()
        path = self._path(name)
        # Saved with a null in it, the file would not be taken for text when it is read again.
        text = storable(decoded(content, path.name, MAX_LENGTH)).lstrip("\ufeff")
        _passages(path.name, text)
        if path.exists():
            raise InputError(f"There is already a {path.name}. Remove it first, or rename yours.")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise InputError(f"Could not save {path.name}: {error.strerror}.") from None

    def remove(self, name: str) -> None:
        self._viewer.require_coach()
        for path in self.folder.glob("*"):
            if path.name == name:
                path.unlink()

    def _path(self, name: str) -> Path:
        plain = re.sub(r"[^\w .()-]", "_", name).strip(". ")[-100:]
        if not plain.lower().endswith(SUFFIXES):
            raise InputError(_wrong_kind(plain))
        return self.folder / plain


def _current(path: Path) -> GuidanceFile | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _read(path, status.st_mtime_ns, status.st_size) if path.is_file() else None


@lru_cache(maxsize=512)
def _read(path: Path, *_version: int) -> GuidanceFile:
    if path.suffix.lower() not in SUFFIXES:
        return GuidanceFile(path.name, problem=_wrong_kind(path.name))
    try:
        return GuidanceFile(path.name, _passages(path.name, read_text(path, MAX_LENGTH)))
    except InputError as error:
        return GuidanceFile(path.name, problem=str(error))


def _wrong_kind(name: str) -> str:
    return f"{name} is not Markdown or text. Save it as .md or .txt."


def _passages(name: str, text: str) -> tuple[Passage, ...]:
    found: list[Passage] = []
    for heading, paragraph in _paragraphs(text):
        for index, sentence in enumerate(_sentences(paragraph)):
            last = found[-1].text if found and found[-1].heading == heading else ""
            # A scrap such as "Never say:" means nothing without what follows it.
            goes_on = index or len(last) < _SHORTEST_PASSAGE or last.endswith(":")
            if last and goes_on and len(last) + len(sentence) < _LONGEST_PASSAGE:
                found[-1] = Passage(name, heading, f"{last} {sentence}")
            else:
                found.append(Passage(name, heading, sentence))
    if not found:
        raise InputError(f"{name} has no paragraph to quote.")
    return tuple(found)


def _paragraphs(text: str) -> Iterator[tuple[str, str]]:
    heading, in_heading = "", False
    for token in _MARKDOWN.parse(_FRONT_MATTER.sub("", storable(text))):
        if token.type == "inline" and in_heading:
            heading = _plain(token)[:100]
        elif token.type == "inline":
            yield heading, _plain(token)
        in_heading = token.type == "heading_open"


def _plain(inline: Token) -> str:
    kept = (part for part in inline.children or () if part.type not in ("html_inline", "image"))
    return " ".join("".join(" " if "break" in p.type else p.content for p in kept).split())


def _sentences(paragraph: str) -> Iterator[str]:
    for sentence in _AFTER_A_SENTENCE.split(paragraph):
        yield from textwrap.wrap(sentence, _LONGEST_PASSAGE)
