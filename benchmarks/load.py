"""A class in the real app at once. Times each turn, and checks where every one ended up."""

import argparse
import random
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np

from benchmarks.scripts import spoken_scripts
from benchmarks.server import Server, scratch_server
from benchmarks.tab import Tab
from engine.access import visitor


@dataclass
class Trainee:
    token: str = field(default_factory=lambda: secrets.token_hex(32))
    sent: dict[str, list[str]] = field(default_factory=dict)
    """By session id."""
    seconds: list[float] = field(default_factory=list)
    wrong_pages: int = 0


def play(server: Server, number: int, times: list[float]) -> Trainee:
    """Sends one message at each of `times`, starting another session when one ends."""
    trainee, scripts = Trainee(), islice(cycle(spoken_scripts()), number, None)
    with closing(Tab(server.port, f"empathy_visitor={trainee.token}")) as tab:
        script: list[str] = []
        for due in times:
            if tab.is_over or not script:
                tab.start_again()
                script = list(next(scripts))
            time.sleep(max(due - time.monotonic(), 0))
            # Marked, so that a turn which reached somebody else could not pass for their own.
            text, started = f"{script.pop(0)} ({number})", time.monotonic()
            tab.say(text)
            trainee.seconds.append(time.monotonic() - started)
            trainee.sent.setdefault(tab.session_id, []).append(text)
            trainee.wrong_pages += tab.shown != trainee.sent[tab.session_id]
    return trainee


def run(server: Server, count: int, turns: int, every: float, spread: float) -> list[Trainee]:
    server.start()
    with closing(Tab(server.port)) as first:
        first.load()
    start, rng = time.monotonic() + count / 5, random.Random(0)
    offsets = [rng.uniform(0, spread) for _ in range(count)]
    plans = [[start + offset + every * turn for turn in range(turns)] for offset in offsets]
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(play, [server] * count, range(count), plans))


def misplaced(server: Server, trainees: list[Trainee]) -> int:
    """Sessions that do not hold just what was sent to them, or are not their sender's."""
    stored = {s.id: (s.trainee, [turn.text for turn in s.turns]) for s in server.stored()}
    sent = {
        key: (visitor(trainee.token).name, texts)
        for trainee in trainees
        for key, texts in trainee.sent.items()
    }
    return sum(stored.get(key) != sent.get(key) for key in {*stored, *sent})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trainees", type=int, default=30)
    parser.add_argument("--turns", type=int, default=18, help="for each trainee")
    parser.add_argument("--every", type=float, default=10, metavar="SECONDS")
    parser.add_argument("--together", action="store_true", help="all send at the same instant")
    parser.add_argument("--database", default="", metavar="URL", help="an empty one")
    options = parser.parse_args()
    spread = 0 if options.together else options.every
    # A public demo keeps people apart as sign-in does, and needs no provider.
    with scratch_server(
        EMPATHY_PUBLIC_DEMO="true", EMPATHY_DEMO_TURNS="9999", EMPATHY_DATABASE_URL=options.database
    ) as server:
        trainees = run(server, options.trainees, options.turns, options.every, spread)
        wrong = misplaced(server, trainees), sum(trainee.wrong_pages for trainee in trainees)
    seconds = [each for trainee in trainees for each in trainee.seconds]
    median, p95 = np.percentile(seconds, [50, 95])
    print(
        f"{len(seconds)} turns: median {median:.2f} s, p95 {p95:.2f} s, most {max(seconds):.2f} s"
    )
    print("Sessions stored wrongly: {}. Pages that showed the wrong turns: {}.".format(*wrong))
    raise SystemExit(any(wrong))


if __name__ == "__main__":
    main()
