"""Reads the written examples; README.md beside this file gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.conversation.skills import Flag, Skill

TRAIN_FOLDER = Path(__file__).parent / "train"
DEVELOPMENT_FOLDER = Path(__file__).parent / "development"
TEST_FOLDER = Path(__file__).parent / "test"
GRADES = ("H+", "H", "N", "M", "M-")

_TAG = re.compile(r"\[([a-z_]+(?:, ?[a-z_]+)*|-)\] ?")
_KNOWN_TAGS = {*Skill, *Flag}


@dataclass(frozen=True)
class Clause:
    text: str
    tags: frozenset[str]


@dataclass(frozen=True)
class Example:
    context: str
    grade: str
    clauses: tuple[Clause, ...]

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self.clauses)

    @property
    def tags(self) -> frozenset[str]:
        return frozenset(tag for clause in self.clauses for tag in clause.tags)

    @property
    def quality(self) -> str:
        return {"H": "hit", "N": "neutral", "M": "miss"}[self.grade[0]]


def read_folder(folder: Path) -> list[Example]:
    return [example for path in sorted(folder.glob("*.txt")) for example in read_file(path)]


def read_file(path: Path) -> Iterator[Example]:
    context = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if line.startswith(">"):
            context = line[1:].strip()
        elif line.strip():
            try:
                yield _parse_reply(context, line)
            except ValueError as error:
                raise ValueError(f"{path}:{number}: {error}") from None


def _parse_reply(context: str, line: str) -> Example:
    grade, _, message = (part.strip() for part in line.partition("|"))
    if grade not in GRADES:
        raise ValueError(f"the grade must be one of {', '.join(GRADES)}")
    before, *parts = _TAG.split(message)
    if before or not parts:
        raise ValueError("the message must start with a tag")
    clauses = []
    for names, text in zip(parts[::2], parts[1::2], strict=True):
        tags = frozenset(name.strip() for name in names.split(",")) - {"-"}
        if unknown := tags - _KNOWN_TAGS:
            raise ValueError(f"unknown tag {min(unknown)}")
        if not text.strip():
            raise ValueError("a tag has no words after it")
        clauses.append(Clause(text.strip(), tags))
    return Example(context, grade, tuple(clauses))
