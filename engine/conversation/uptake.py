"""Whether a message takes up anything in the scene, or could be said to anybody."""

import re
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from engine.conversation.message import speech_in, stems, words
from engine.scenarios.schema import Scenario

_OUT_LOUD = re.compile(r"\bout loud\b", re.IGNORECASE)
_SOMEBODY_ELSE = frozenset({"he", "him", "his", "she", "her", "he's", "she's", "he'd", "she'd"})
_QUOTED_WHOLE = 0.8


def takes_up(text: str, last_line: str, scenario: Scenario) -> bool:
    said = _without_quoting(words(_OUT_LOUD.sub(" ", text)), last_line)
    if _SOMEBODY_ELSE.intersection(said):
        return True
    particular = stems(said) - general_stems() - stems(words(scenario.character))
    scene = " ".join((last_line, scenario.scene, *scenario.topics))
    return bool(particular and particular & stems(words(scene)))


def _without_quoting(said: list[str], line: str) -> list[str]:
    """Pasting back a whole speech takes no listening, so those words do not count."""
    heard = words(speech_in(line))
    runs = SequenceMatcher(None, said, heard, autojunk=False).get_matching_blocks()
    copied = {index for run in runs for index in range(run.a, run.a + run.size)}
    if len(copied) < _QUOTED_WHOLE * len(heard):
        return said
    return [word for index, word in enumerate(said) if index not in copied]


@cache
def general_stems() -> set[str]:
    listed = Path(__file__).with_name("general_words.txt").read_text(encoding="utf-8")
    return stems(words(re.sub("#.*", "", listed)))
