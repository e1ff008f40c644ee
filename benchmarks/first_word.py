"""Times the character's first spoken word, from the send.

It plays the on-device voice or, with --server, the chat model in your settings, asked for all eight
fields in one call. Between turns the on-device model reads ahead, as it does while a person types.
"""

import argparse
import time
from dataclasses import replace
from itertools import islice

import numpy as np

from benchmarks.labels import unforeseen_messages
from benchmarks.memory import peak_megabytes
from benchmarks.workspace import scratch_practice
from engine.conversation.message import Message, speech_in, words
from engine.conversation.records import Session
from engine.practice import Practice
from engine.scenarios import builtin
from engine.settings import JudgeChoice, load_settings


def _timed(practice: Practice, session: Session, message: Message) -> tuple[Session, float]:
    started, spoke = time.perf_counter(), []

    def show(reply: str) -> None:
        if words(speech_in(reply)):
            spoke.append(time.perf_counter())

    session = practice.send(session.id, len(session.turns) + 1, message, show)
    return session, min(spoke, default=time.perf_counter()) - started


def _report(name: str, seconds: list[float]) -> None:
    if seconds:
        median, p95 = np.percentile(seconds, [50, 95])
        print(f"{name}: {len(seconds)}, median {median:.2f} s, p95 {p95:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.first_word", description=__doc__)
    parser.add_argument("--server", action="store_true")
    parser.add_argument("--conversations", type=int, metavar="N")
    options = parser.parse_args()
    every, generated, faults = [], [], 0
    with scratch_practice("scripted" if options.server else "local") as scratch:
        judging = replace(load_settings(), judge=JudgeChoice.MODEL)
        practice = Practice(judging, scratch.store) if options.server else scratch
        practice.prepare(builtin.default())
        for seed, script in enumerate(islice(unforeseen_messages(), options.conversations)):
            session = practice.start(builtin.default(), seed=seed)
            for message in script:
                if session.is_over:
                    break
                if practice.player.uses_on_device(session):
                    practice.models.improviser.read_ahead(session).join()
                session, seconds = _timed(practice, session, message)
                if session.fault:
                    faults += 1
                    continue
                every.append(seconds)
                if practice.store.trace(session.id, len(session.turns)).output_tokens:
                    generated.append(seconds)
    _report("All turns", every)
    _report("Turns that called the model", generated)
    print(f"Unusable answers: {faults}. This process peaked at {peak_megabytes():.0f} MB.")


if __name__ == "__main__":
    main()
