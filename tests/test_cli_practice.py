import csv
import io
import json
from pathlib import Path

import pytest

KIND, BLUNDER = "Take your time. There's no hurry.", "Cheer up. At least it's over now."


@pytest.fixture
def play(empathy):
    def run(lines, *options):
        Path("script.txt").write_text("\n".join(lines), "utf-8")
        return json.loads(empathy("play", "--script", "script.txt", "--json", *options))

    return run


@pytest.fixture
def typing(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("\n".join((*lines, ""))))


def test_play_from_makes_a_take_whose_shared_turns_are_exported_once(empathy, play):
    first = play([KIND, BLUNDER, "Goodbye."])
    again = play([BLUNDER, "Goodbye."], "--from", f"{first['session_id']}:1")
    assert [turn["reply"] for turn in again["turns"]] == [turn["reply"] for turn in first["turns"]]
    assert (first["practice"], again["practice"], again["take"]["kept_turns"]) == (False, True, 1)
    assert first["turns"][1]["better"]
    rows = list(csv.DictReader(io.StringIO(empathy("export", "--format", "csv"))))
    assert [row["text"] for row in rows].count(KIND) == 1
    assert len(rows) == 5


def test_a_take_that_cannot_be_made_stores_nothing(empathy, play):
    first = play([KIND])["session_id"]
    for options, reason in (
        (["--from", f"{first}:2"], "from 0 to 1"),
        (["--from", "nobody:1"], "no such session"),
        (["--from", f"{first}:1", "--difficulty", "hard"], "cannot be changed"),
    ):
        assert reason in empathy("play", *options, status=1)
    assert len(json.loads(empathy("export", "--format", "json"))) == 1


def test_hints_and_rewinding_at_the_keyboard(empathy, typing, james):
    typing("/rewind", BLUNDER, "/rewind", "/hint", "/hint", KIND)
    screen = empathy("play")
    assert "no turn to take back" in screen
    assert f"Instead: \u201c{james.opening.cue.example}" in screen
    assert f"[The signal: {james.opening.cue.signal}]" in screen
    _, take = json.loads(empathy("export", "--format", "json"))
    assert [(turn["text"], turn["hint"]) for turn in take["turns"]] == [(KIND, 2)]


def test_an_assessment_keeps_its_verdicts_for_the_end(empathy, typing, james):
    typing(KIND, "/hint", BLUNDER, "Goodbye.")
    during, _, after = empathy("play", "--assessment").partition(f"1. {KIND}")
    assert "An assessment has no hints." in during
    assert "Trust" not in during
    assert "[Landed" in after
    assert "[Hurt" in after


def test_he_remembers_on_request(play, james):
    play([KIND, "Goodbye."])
    again = play([KIND], "--remembered")
    assert again["opening"] == james.reunions[again["last_parting"]].say


def test_a_demo_plays_two_side_by_side_and_stores_nothing(empathy):
    screen = empathy("demo", "skilled", "clumsy", "--pace", "0")
    assert "A REAL CONNECTION" in screen
    assert "| JAMES WITHDREW" in screen
    assert json.loads(empathy("export", "--format", "json")) == []


def test_a_presenter_steps_through_a_replay_and_takes_over(empathy, play, typing):
    stored = play([KIND, BLUNDER, "Goodbye."])["session_id"]
    typing("", "Cold today.", "/quit")
    screen = empathy("demo", "--replay", stored, "--step")
    assert f"Trainee: {KIND}" in screen
    assert "Presenter: Cold today." in screen
    assert BLUNDER not in screen
