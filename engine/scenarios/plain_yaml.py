"""Reads YAML as plain text, lists and mappings, remembering the line that each came from.

Nothing is constructed from tags or expanded from aliases, and every scalar stays a string, so that
a line such as `No` or `10:30` is never turned into something else.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from engine.errors import InputError
from engine.scenarios.schema import Place

MAX_LENGTH = 2_000_000
MAX_DEPTH = 10
_MOST_TAG_DIRECTIVES = 100
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")
_TOO_DEEP = f"nested too deeply: the limit is {MAX_DEPTH} levels."
_QUOTE_IT = "Put quotes round any text that starts with * or {, or that holds a colon and a space."


@dataclass
class Document:
    source: str
    """What to call it in an error."""
    content: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> int:
        """The line of the field or, if it is missing, of the nearest thing that holds it."""
        holders = (place[:length] for length in range(len(place), 0, -1))
        return next((self.lines[holder] for holder in holders if holder in self.lines), 1)


def read(text: str, source: str) -> Document:
    if len(text) > MAX_LENGTH:
        raise InputError(f"{source} is too large: the limit is {MAX_LENGTH:,} characters.")
    # The parser compares each of these with all before it, and only then yields anything to refuse.
    if text.count("%TAG") > _MOST_TAG_DIRECTIVES:
        raise InputError(f"{source}: remove the lines that start with %TAG.")
    try:
        return _Reader(text, source).document()
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed far below the line that opened it.
        unclosed = "quoted" in (error.context or "") or "flow" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        hint = "Indent with spaces, not tabs." if "\t" in _line_at(text, mark) else _QUOTE_IT
        where = f"{source}, line {mark.line + 1 if mark else 1}"
        if "depth" in (error.problem or ""):
            raise InputError(f"{where}: {_TOO_DEEP}") from None
        raise InputError(f"{where}: not valid YAML ({error.problem}). {hint}") from None
    except (yaml.YAMLError, UnicodeError):
        line = next((n for n, row in enumerate(text.split("\n"), 1) if _has_controls(row)), 1)
        raise InputError(f"{source}, line {line}: remove the control character.") from None


def write(content: Any) -> str:
    return yaml.dump(content, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=100)


class _Reader:
    def __init__(self, text: str, source: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _PARSER)
        self._found = Document(source)

    def document(self) -> Document:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                content = self._value(next(self._events), ())
                if content and self._found.content:
                    raise self._refusal(event, "a file can hold only one document.")
                self._found.content = self._found.content or content
        return self._found

    def _value(self, event: Any, place: Place) -> Any:
        self._found.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            raise self._refusal(event, f"aliases are not allowed. {_QUOTE_IT}")
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self._refusal(event, "tags that start with ! are not allowed.")
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NOTHING else event.value
        if len(place) >= MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(item, (*place, n)) for n, item in enumerate(self._children())]
        return self._mapping(place)

    def _mapping(self, place: Place) -> dict[str, Any]:
        fields = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, f"a field's name must be a word. {_QUOTE_IT}")
            if key.value in fields:
                raise self._refusal(key, f"{key.value[:60]} is given twice.")
            self._found.lines[*place, key.value] = key.start_mark.line + 1  # type: ignore[union-attr]
            fields[key.value] = self._value(next(self._events), (*place, key.value))
        # A field left blank reads as one left out.
        return {name: value for name, value in fields.items() if value is not None}

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _refusal(self, event: Any, problem: str) -> InputError:
        return InputError(f"{self._found.source}, line {event.start_mark.line + 1}: {problem}")


class _Writer(yaml.SafeDumper):
    """Writes as a person would: paragraphs as blocks, lists indented, and no aliases."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if "\n" in value:
            style = "|"
        elif value.startswith(("*", "{")) or ": " in value:
            style = '"'
        return super().represent_scalar(tag, value, style)


def _line_at(text: str, mark: Any) -> str:
    return "".join(text.split("\n")[mark.line : mark.line + 1]) if mark else ""


def _has_controls(line: str) -> bool:
    return bool(yaml.reader.Reader.NON_PRINTABLE.search(line))
