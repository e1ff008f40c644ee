"""How often a reply answers what was said, on messages written after the lines were frozen.

With no argument, it counts the labels in the kept transcripts. With a voice, it plays the messages
again: a reply that has changed loses its labels, and must be read and labelled anew.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from benchmarks.workspace import scratch_practice
from engine.conversation.message import Message
from engine.scenarios import builtin, plain_yaml

FOLDER = Path(__file__).with_name("transcripts")
VOICES = ("scripted", "local")
_LABELS = ("apt", "in_character", "leaks", "note")

Conversations = list[list[dict[str, Any]]]


def unforeseen_messages() -> list[list[Message]]:
    scripts = yaml.safe_load((FOLDER / "messages.yaml").read_bytes())
    return [[Message(text) for text in script] for script in scripts]


def _kept(voice: str) -> Conversations:
    path = FOLDER / f"{voice}.yaml"
    return yaml.safe_load(path.read_bytes()) if path.exists() else []


def _play(voice: str) -> Conversations:
    labelled = {(turn["trainee"], turn["reply"]): turn for talk in _kept(voice) for turn in talk}
    conversations: Conversations = []
    with scratch_practice(voice) as practice:
        for seed, script in enumerate(unforeseen_messages()):
            session = practice.play_through(practice.start(builtin.default(), seed=seed), script)
            conversations.append([])
            for turn in session.turns:
                trace = practice.store.trace(session.id, turn.number)
                before = labelled.get((turn.text, turn.reply), {})
                conversations[-1].append(
                    {
                        "trainee": turn.text,
                        "verdict": str(turn.assessment.quality),
                        "reply": turn.reply,
                        "improvised": bool(trace.output_tokens and not trace.stood_in),
                    }
                    | {label: before.get(label) for label in _LABELS}
                )
    return conversations


def _row(voice: str) -> str:
    turns = [turn for talk in _kept(voice) for turn in talk]
    if not turns or any(turn["apt"] is None for turn in turns):
        return f"| {voice} | Not all labelled |"
    apt = np.array([turn["apt"] for turn in turns])
    resampled = np.random.default_rng(0).choice(apt, (2000, len(apt))).mean(axis=1)
    low, high = np.percentile(resampled, [2.5, 97.5])
    improvised = [turn["apt"] for turn in turns if turn["improvised"]]
    return (
        f"| {voice} | {len(turns)} | {apt.mean():.0%} | {low:.0%} to {high:.0%} "
        f"| {sum(improvised)} of {len(improvised)} "
        f"| {sum(not turn['in_character'] for turn in turns)} | {sum(t['leaks'] for t in turns)} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.aptness", description=__doc__)
    parser.add_argument("voice", nargs="?", choices=VOICES)
    if voice := parser.parse_args().voice:
        (FOLDER / f"{voice}.yaml").write_text(plain_yaml.write(_play(voice)), encoding="utf-8")
    print("| Voice | Replies | Apt | 95% interval | Improvised, apt | Out of character | Leaks |")
    print("|---" * 7 + "|", *map(_row, VOICES), sep="\n")


if __name__ == "__main__":
    main()
