"""The benchmarks' checks of the real server, at a size for every run. Nothing here is timed."""

import os
import random

import pytest

from benchmarks import kills, load
from benchmarks.scripts import spoken_scripts
from benchmarks.server import scratch_server


@pytest.mark.parametrize(
    ("shown", "stored", "expected"),
    [
        ("ab", "a", kills.LOST),
        ("b", "b", kills.LOST),
        ("ab", "abb", kills.WRONG),
        ("ab", "ba", kills.WRONG),
        ("b", "ab", "shown and kept"),
    ],
)
def test_the_check_tells_a_lost_or_doubled_turn(shown, stored, expected):
    assert kills.outcome(["a", "b"], list(shown), list(stored)) == expected


def test_a_killed_server_loses_and_doubles_no_turn(either_database):
    rng = random.Random(1)
    with scratch_server(EMPATHY_DATABASE_URL=os.environ.get("EMPATHY_DATABASE_URL", "")) as server:
        outcomes = [kills.kill_once(server, script, rng) for script in spoken_scripts()[:4]]
        assert set(outcomes).isdisjoint(kills.FAULTS)
        assert kills.resend_all(server) == 0
        assert all(session.turns for session in server.stored())


def test_trainees_who_send_at_the_same_instant_each_get_their_own_turns(either_database):
    url = os.environ.get("EMPATHY_DATABASE_URL", "")
    with scratch_server(EMPATHY_PUBLIC_DEMO="true", EMPATHY_DATABASE_URL=url) as server:
        trainees = load.run(server, count=8, turns=4, every=0, spread=0)
        assert load.misplaced(server, trainees) == 0
        assert sum(len(session.turns) for session in server.stored()) == 32
    assert [trainee.wrong_pages for trainee in trainees] == [0] * 8
