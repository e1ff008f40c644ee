"""Times turns, from the send to the commit, and reports the peak memory."""

import argparse
import socket
import time
from collections.abc import Iterator

import numpy as np

from benchmarks.labels import unforeseen_messages
from benchmarks.memory import peak_megabytes
from benchmarks.paced_model import PacedModel
from benchmarks.scripts import every_script
from benchmarks.workspace import scratch_practice
from engine.conversation.message import Message
from engine.practice import Practice
from engine.scenarios import builtin

TYPING_SECONDS = 0.25


def milliseconds(
    practice: Practice, model: PacedModel, scripts: list[list[Message]], *, typing: bool
) -> Iterator[float]:
    """For each turn, less the chat model's own time."""
    for seed, script in enumerate(scripts):
        session = practice.start(builtin.default(), seed=seed)
        for number, message in enumerate(script, start=1):
            if typing:
                practice.read_ahead(session)
                time.sleep(TYPING_SECONDS)
            started, model.seconds_spent = time.perf_counter(), 0
            session = practice.send(session.id, number, message)
            yield (time.perf_counter() - started - model.seconds_spent) * 1000
            if session.fault:
                raise SystemExit(session.fault)
            if session.is_over:
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dead-collector", action="store_true", help="trace to one that hangs")
    parser.add_argument(
        "--chat-model", choices=["local", "model"], metavar="JUDGE", help="local or model"
    )
    parser.add_argument("--no-typing", action="store_true", help="back to back, as a script sends")
    options, variables = parser.parse_args(), {}
    with socket.create_server(("127.0.0.1", 0)) as silent, PacedModel() as model:
        if options.dead_collector:
            variables["OTEL_EXPORTER_OTLP_ENDPOINT"] = f"http://127.0.0.1:{silent.getsockname()[1]}"
        if options.chat_model:
            variables |= {"OPENAI_BASE_URL": model.url, "EMPATHY_MODEL": "paced"}
            variables["EMPATHY_JUDGE"] = options.chat_model
        with scratch_practice("api" if options.chat_model else "scripted", **variables) as practice:
            practice.prepare(builtin.default())
            # Each is sent once, as the engine remembers what it has read and a trainee's are new.
            scripts = every_script() + unforeseen_messages() + unforeseen_messages("hint_messages")
            times = list(milliseconds(practice, model, scripts, typing=not options.no_typing))
    megabytes = peak_megabytes()
    median, p95 = np.percentile(times, [50, 95])
    print(f"{len(times)} turns: median {median:.0f} ms, p95 {p95:.0f} ms, peak {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
