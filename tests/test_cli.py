import csv
import io
import json
from pathlib import Path

import pytest

from engine.scenarios import builtin
from tests.chat_server import Answer

SCRIPT = (
    "Take your time, there\u2019s no hurry.\n\n/quiet\n=1+1 is my favourite sum\nGoodbye!\nUnsent\n"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_is_played_stored_and_exported(empathy, encoding):
    Path("script.txt").write_text(SCRIPT, encoding, newline="\r\n")
    document = json.loads(empathy("play", "--script", "script.txt", "--json", "--trainee", "Ada"))
    assert (document["scenario"], document["trainee"]) == ("james", "Ada")
    assert document["end_reason"] == "natural_goodbye"
    assert [turn["text"] for turn in document["turns"]] == [
        "Take your time, there\u2019s no hurry.",
        "",
        "=1+1 is my favourite sum",
        "Goodbye!",
    ]
    keys = "text reply quality skills flags trust openness mood stage verdict engine_ms"
    assert set(keys.split()) <= set(document["turns"][0])
    assert "Take your time" in document["reflection"]
    assert json.loads(empathy("export", "--format", "json")) == [document]
    rows = list(csv.DictReader(io.StringIO(empathy("export", "--format", "csv"))))
    assert [row["text"] for row in rows[2:]] == ["'=1+1 is my favourite sum", "Goodbye!"]


def test_the_score_is_in_the_document_once_the_session_ends(empathy, james):
    script = [message.text for message in builtin.scripted_trainees(james)["skilled"][0]]
    documents = []
    for lines in (script[:2], script):
        Path("script.txt").write_text("\n".join(lines))
        documents.append(json.loads(empathy("play", "--script", "script.txt", "--json")))
    unfinished, finished = documents
    assert (unfinished["end_reason"], unfinished["score"]) == (None, None)
    assert set(finished["score"]) == {"technique", "points", "overall", "grade", "xp", "net_karma"}
    assert finished["turns"][0]["verdict"] == "Perfect"


def test_playing_at_the_keyboard_pausing_and_resuming(empathy, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("\nTake your time.\n"))
    screen = empathy("play")
    assert "That message is empty" in screen
    assert "[Landed:" in screen
    monkeypatch.setattr("sys.stdin", io.StringIO("/leave\n"))
    assert "You stepped away" in empathy("play", "--resume", screen.split()[-1])


def test_a_bad_script_line_stores_nothing(empathy):
    Path("script.txt").write_text("Hello.\n" + "a" * 2001)
    assert "line 2" in empathy("play", "--script", "script.txt", status=1)
    assert json.loads(empathy("export")) == []


def test_a_fault_in_a_script_is_one_line_and_keeps_the_session(empathy, chat_server, monkeypatch):
    monkeypatch.setenv("EMPATHY_VOICE", "auto")
    monkeypatch.setenv("OPENAI_BASE_URL", chat_server.url)
    chat_server.answers = [Answer("Hi."), Answer(status=401)]
    Path("script.txt").write_text("Hello.\nCold today.")
    assert "--resume" in empathy("play", "--script", "script.txt", "--json", status=1)
    [document] = json.loads(empathy("export"))
    assert (document["end_reason"], len(document["turns"])) == ("error", 1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["play", "--scenario", "nobody"], "Choose from: james"),
        (["play", "--script", "missing.txt"], "Cannot read missing.txt"),
        (["play", "--trainee", "n" * 81], "at most 80"),
        (["judge", "."], "Cannot read"),
    ],
)
def test_a_failure_is_one_line(empathy, arguments, complaint):
    assert complaint in empathy(*arguments, status=1)


def test_judge_answers_every_row_in_order_whatever_is_wrong_with_one(empathy):
    good = json.dumps({"context": "My dog died.", "text": "I'm so sorry. That must hurt."})
    bad = ["{broken", "[]", '{"text": 5}', '{"text": ""}', json.dumps({"text": "a" * 200_000})]
    Path("rows.jsonl").write_text("\n".join([good, *bad, "", '{"text": "What time is it?"}']))
    first, *refused, last = map(json.loads, empathy("judge", "rows.jsonl").splitlines())
    assert (first["quality"], last["quality"]) == ("hit", "neutral")
    assert {"skills", "flags", "confidence", "valence", "arousal"} <= set(first)
    for line, row in zip(range(2, 7), refused, strict=True):
        assert (row["quality"], row["skills"], row["flags"]) == ("unscored", [], [])
        assert row["reason"].startswith(f"Line {line}:")


def test_scenarios(empathy):
    listed = json.loads(empathy("scenarios", "--json"))
    assert {"id": "james", "title": "James at the bus stop"} in listed
