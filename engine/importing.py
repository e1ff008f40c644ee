"""The service that brings sessions in. A file is stored whole, or not at all."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, islice

from engine.access import trainee_name
from engine.conversation.message import storable
from engine.errors import InputError
from engine.imports import MAX_BYTES, check_file_size, judging, own_json, speech
from engine.imports.captions import TIMING, read_captions
from engine.imports.named_lines import read_named_lines
from engine.imports.speech import Dialogue, Utterance
from engine.imports.tables import read_bare_table, read_table
from engine.practice import Practice
from engine.scenarios.schema import Scenario
from engine.store.session_rows import Whole, version_of
from engine.text_files import decoded

MOST_LINES = 50_000
_MOST_LINES_OF_ANY_KIND = 4 * MOST_LINES
_WORDED_LINE = re.compile(r"\w.*")
_LONGEST_SOURCE = 200
# A terminal's colour codes, other control characters, and the byte-order marks of joined files.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff]")


@dataclass(frozen=True)
class Choices:
    trainee: str | None = None
    """The speaker to judge. In the app's own JSON, whose sessions to take."""
    partner: str | None = None
    store_as: str | None = None
    in_role: bool = False
    """Nothing that the trainee says is their own distress."""


@dataclass(frozen=True)
class Imported:
    ids: list[str]
    already_here: list[str]
    set_aside: list[int]
    """The lines that read as the trainee's own distress."""

    @property
    def remark(self) -> str | None:
        if self.set_aside:
            return (
                f"What the trainee says at line {', '.join(map(str, self.set_aside))} reads as "
                "their own distress. It is kept from coaches, and the session is not scored. "
                "If it was part of the role-play, remove this import at the foot of its review, "
                "and import the file again as in role (--in-role)."
            )
        if self.already_here:
            return f"Sessions that were here already, and are unchanged: {len(self.already_here)}."
        return None


class Importing:
    def __init__(self, practice: Practice) -> None:
        practice.store.viewer.require_coach()
        self._practice = practice

    def speakers(self, content: bytes) -> list[str]:
        """None are given for the app's own JSON, which says whose it is."""
        text = _text(content)
        if own_json.looks_like_json(text):
            return []
        return [first.speaker for first in speech.speakers_of(_utterances(text, [])).values()]

    def add(
        self,
        content: bytes,
        name: str,
        choices: Choices,
        progress: Callable[[float], object] = lambda _: None,
    ) -> Imported:
        wholes, dialogues = self._read(_text(content), choices)
        store_as = choices.store_as and trainee_name(choices.store_as)
        for dialogue in dialogues:
            trainee_name(store_as or dialogue.trainee)
            judging.check_size(dialogue)
        total, done, set_aside = sum(len(d.exchanges) for d in dialogues), count(1), []
        for dialogue in dialogues:
            session = judging.judged(
                dialogue._replace(trainee=store_as or dialogue.trainee),
                storable(name)[:_LONGEST_SOURCE] or "a file",
                self._practice.models.judge(),
                in_role=choices.in_role,
                on_turn=lambda: progress(next(done) / total),
            )
            set_aside += [dialogue.exchanges[t.number - 1].line for t in session.turns if t.paused]
            nothing = (None,) * len(session.turns)
            wholes.append(Whole(session, nothing, nothing))
        if store_as:
            wholes = [replace(w, session=replace(w.session, trainee=store_as)) for w in wholes]
        added = self._practice.store.add_whole(wholes)
        # Graded now, so that the next page to be opened does not have to.
        self._practice.store.outlines()
        ids = list(dict.fromkeys(whole.session.id for whole in wholes))
        return Imported(ids, [key for key in ids if key not in added], set_aside)

    def _read(self, text: str, choices: Choices) -> tuple[list[Whole], list[Dialogue]]:
        trainee, partner = choices.trainee, choices.partner
        if not own_json.looks_like_json(text):
            utterances = _utterances(text, [name for name in (trainee, partner) if name])
            return [], [speech.dialogue(utterances, trainee, partner)]
        documents = own_json.documents_in(text)
        key = trainee and speech.name_key(trainee)
        owners = [own_json.owner_of(document) for document in documents]
        theirs = [
            document
            for document, owner in zip(documents, owners, strict=True)
            if not (key and owner) or speech.name_key(owner) == key
        ]
        if not theirs:
            names = ", ".join(sorted(set(owners))[:10])
            raise InputError(f"It holds sessions of {names}, and none of {trainee!r}.")
        scenario_with = cache(self._scenario_with)
        return (
            [own_json.as_whole(d, scenario_with) for d in theirs if "record" in d],
            [own_json.as_dialogue(d, trainee) for d in theirs if "record" not in d],
        )

    def _scenario_with(self, digest: str) -> Scenario | None:
        known = (item for item in self._practice.library.all() if version_of(item)[0] == digest)
        return self._practice.store.scenario_version(digest) or next(known, None)


def _text(content: bytes) -> str:
    check_file_size(content)
    if content.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf")):
        raise InputError("It is not a text file. Save it as plain text, CSV or WebVTT.")
    return _UNSEEN.sub("", decoded(content, "It", MAX_BYTES))


def _utterances(text: str, known: list[str]) -> list[Utterance]:
    is_padded = text.count("\n") > _MOST_LINES_OF_ANY_KIND
    if is_padded or next(islice(_WORDED_LINE.finditer(text), MOST_LINES, None), None):
        raise InputError(f"It has too many lines: the limit is {MOST_LINES:,}.")
    if TIMING.search(text):
        found = read_captions(text, known)
    elif (table := read_table(text)) is not None:
        found = table
    else:
        found = read_bare_table(text, known) or read_named_lines(
            enumerate(text.split("\n"), 1), known
        )
    if not found:
        raise InputError(
            "No speech was found. It needs lines of the form Name: text, or CSV with columns "
            "headed speaker and text, or WebVTT that names its speakers."
        )
    return found
