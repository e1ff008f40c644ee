"""Plays the supporters' lines of real ESConv chats through `empathy play`, and counts faults."""

import argparse
import contextlib
import io
import json
import os
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.cli.main import main as empathy


def supporter_turns(data: Path) -> Iterator[list[tuple[str, str]]]:
    """For each chat, what the supporter typed, each time after the seeker's last line."""
    with (data / "esconv" / "valid.jsonl").open(encoding="utf-8") as file:
        for line in file:
            turns, context = [], ""
            for utterance in json.loads(line)["dialog"]:
                text = " ".join(utterance["text"].split())
                if utterance["speaker"] == "sys":
                    turns.append((context, text))
                else:
                    context = text
            yield turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    parser.add_argument("--chats", type=int, default=50)
    options = parser.parse_args()
    endings: Counter[str] = Counter()
    qualities: Counter[str] = Counter()
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(EMPATHY_HOME=home, EMPATHY_VOICE="scripted", EMPATHY_JUDGE="local")
        os.environ["EMPATHY_DATABASE_URL"] = f"sqlite:///{home}/chats.db"
        script = Path(home) / "script.txt"
        for seed, turns in enumerate(islice(supporter_turns(options.data), options.chats)):
            script.write_text("\n".join(text for _, text in turns), encoding="utf-8")
            with contextlib.redirect_stdout(io.StringIO()) as output:
                status = empathy(["play", "--script", str(script), "--json", "--seed", str(seed)])
            if status:
                endings["fault"] += 1
                continue
            document = json.loads(output.getvalue())
            endings[document["end_reason"] or "script ran out"] += 1
            qualities.update(turn["quality"] for turn in document["turns"])
    print(f"Faults: {endings['fault']}. Endings: {dict(endings)}. Turns: {dict(qualities)}.")


if __name__ == "__main__":
    main()
