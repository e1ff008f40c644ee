"""Reads WebVTT: Teams marks a speaker with `<v Name>`, and Zoom with `Name:`.

The WebVTT libraries silently drop a cue whose timing is not to the letter, as Teams' often is not.
"""

import html
import re
from collections.abc import Iterator

from engine.errors import InputError
from engine.imports.named_lines import read_named_lines
from engine.imports.speech import Utterance

TIMING = re.compile(r"^[ \t]*[\d:.,]+[ \t]*-->[ \t]*[\d:.,]+", re.MULTILINE)
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:v|c|i|b|u|lang|ruby|rt|\d+)\b[^<>]{0,200}>", re.IGNORECASE)
# `html.unescape` fails on a number of thousands of digits. No character needs more than seven.
_NO_CHARACTER = re.compile(r"&#\d{100,};?")
_CUE_NAME = re.compile(r"\d+|[\da-f]{8}-\S+", re.IGNORECASE)
_NOT_A_CUE = re.compile(r"(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)")


def read_captions(text: str, known: list[str]) -> list[Utterance]:
    cues = list(_cues(text))
    if not any(_VOICE.search(payload) for _, payload in cues):
        plain = ((number, _plain(payload)) for number, payload in cues)
        return read_named_lines(plain, known, has_titles=False)
    said = []
    for number, payload in cues:
        unnamed, *voiced = _VOICE.split(payload)
        if _plain(unnamed):
            raise InputError(f"Line {number} does not say who is speaking. Add <v Name> to it.")
        for name, words in zip(voiced[::2], voiced[1::2], strict=True):
            if _plain(words) and not _plain(name):
                raise InputError(f"Line {number} has a <v> with no name in it.")
            said.append(Utterance(number, _plain(name), _plain(words)))
    return [item for item in said if item.text]


def _cues(text: str) -> Iterator[tuple[int, str]]:
    """Each cue's text, with the line that it starts on."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    timings = [at for at, (_, line) in enumerate(lines) if TIMING.match(line)]
    for start, end in zip(timings, (*timings[1:], len(lines)), strict=False):
        payload: list[tuple[int, str]] = []
        has_ended = False
        for number, line in lines[start + 1 : end]:
            if has_ended and _NOT_A_CUE.match(line):
                break
            has_ended = bool(payload) and not line
            payload += [(number, line)] * bool(line)
        if end < len(lines) and payload and _names_the_next_cue(payload):
            payload.pop()
        if payload:
            yield payload[0][0], " ".join(line for _, line in payload)


def _names_the_next_cue(payload: list[tuple[int, str]]) -> bool:
    number, line = payload[-1]
    stands_apart = len(payload) > 1 and payload[-2][0] < number - 1
    return bool(_CUE_NAME.fullmatch(line)) or stands_apart


def _plain(payload: str) -> str:
    return " ".join(html.unescape(_NO_CHARACTER.sub("\ufffd", _TAG.sub("", payload))).split())
