"""Kills the real server at random points in a turn, and checks what is there afterwards."""

import argparse
import random
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import cycle
from threading import Timer

from websockets.exceptions import ConnectionClosed

from benchmarks.scripts import spoken_scripts
from benchmarks.server import Server, scratch_server
from benchmarks.tab import Tab

# So that some kills come just after the reply is on the page.
_PAST_THE_END = 1.3
FAULTS = LOST, WRONG = "shown and lost", "doubled or out of place"


def kill_once(server: Server, script: list[str], rng: random.Random) -> str:
    """Plays a few turns, and dies in the next. Returns what became of that one."""
    server.start()
    with closing(Tab(server.port)) as tab:
        tab.load()
        sent = script[: rng.randint(2, 3)]
        for text in sent[:-1]:
            started = time.monotonic()
            tab.say(text)
            took = time.monotonic() - started
        if tab.is_over:
            tab.start_again()
            sent = sent[-1:]
        killer = Timer(rng.uniform(0, took * _PAST_THE_END), server.kill)
        killer.start()
        with suppress(ConnectionClosed):
            tab.say(sent[-1])
        killer.join()
    sessions = [session for session in server.stored() if session.id == tab.session_id]
    return outcome(sent, tab.shown, [turn.text for session in sessions for turn in session.turns])


def outcome(sent: list[str], shown: list[str], stored: list[str]) -> str:
    """`shown` need not start at the first turn, as an ending is drawn from its last words."""
    if not {*sent[:-1], *shown} <= {*stored}:
        return LOST
    if stored not in (sent, sent[:-1]):
        return WRONG
    if sent[-1] in shown:
        return "shown and kept"
    return "kept, though not yet shown" if stored == sent else "neither kept nor shown"


def resend_all(server: Server) -> int:
    """Each open session takes one more message, as its trainee would send. Returns failures."""
    server.start()
    failures, again = 0, "Sorry, I lost the thread for a moment there."
    for session in (session for session in server.stored() if not session.is_over):
        with closing(Tab(server.port, session_id=session.id)) as tab:
            tab.load()
            tab.say(again)
        failures += tab.shown != [*(turn.text for turn in session.turns), again]
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=100)
    parser.add_argument("--database", default="", metavar="URL", help="an empty one")
    options, rng, scripts = parser.parse_args(), random.Random(0), cycle(spoken_scripts())
    with scratch_server(EMPATHY_DATABASE_URL=options.database) as server:
        outcomes = Counter(kill_once(server, next(scripts), rng) for _ in range(options.times))
        stuck = resend_all(server)
    for name in dict.fromkeys((*outcomes, *FAULTS)):
        print(f"{name}: {outcomes[name]}")
    print(f"sessions that could not be gone on with: {stuck}")
    raise SystemExit(bool(stuck or any(outcomes[fault] for fault in FAULTS)))


if __name__ == "__main__":
    main()
