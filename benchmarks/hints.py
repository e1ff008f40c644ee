"""Whether the example in a hint lands, and whether it fits what James has just said.

With no argument, it counts the labels in the kept transcript. With `--play`, it asks for a hint
after each unforeseen message, and tries the example in another take.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from benchmarks.labels import keep, kept, share, unforeseen_messages
from benchmarks.workspace import scratch_practice
from engine.conversation.message import Message
from engine.conversation.records import Session
from engine.errors import InputError
from engine.practice import Practice
from engine.scenarios import builtin

_NAME = "hints"


def _hints(practice: Practice, session: Session) -> Iterator[dict[str, Any]]:
    for turn in session.played[: len(session.played) - session.is_over]:
        take, example, verdict = practice.rewind(session.id, turn.number), None, None
        with suppress(InputError):
            take = practice.hint(take.id)
        if take.hint:
            example = take.hint.suggestion.example
            tried = practice.send(take.id, turn.number + 1, Message(example)).turns[-1]
            verdict = str(tried.assessment.quality)
        yield {"trainee": turn.text, "reply": turn.reply, "example": example, "verdict": verdict}


def _play() -> None:
    with scratch_practice() as practice:
        sessions = [
            practice.play_through(practice.start(builtin.default(), seed=seed), script)
            for seed, script in enumerate(unforeseen_messages("hint_messages"))
        ]
        talks = [list(_hints(practice, session)) for session in sessions]
    keep(_NAME, talks, same=("trainee", "reply", "example"), labels=("fits", "direct", "note"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hints", description=__doc__)
    parser.add_argument("--play", action="store_true")
    if parser.parse_args().play:
        _play()
    turns = kept(_NAME)
    measures = {
        "Has a hint": [turn["example"] is not None for turn in turns],
        "Lands": [turn["verdict"] == "hit" for turn in turns],
        "Fits": [turn["fits"] for turn in turns],
        "Takes up his last line": [turn["direct"] for turn in turns],
    }
    print(f"| Of {len(turns)} moments | Share | 95% interval |\n|---|---|---|")
    for name, labels in measures.items():
        print(f"| {name} | {'Not all labelled' if None in labels else share(labels)} |")


if __name__ == "__main__":
    main()
