"""How often a reply answers what was said, on messages written after the lines were frozen.

With no argument, it counts the labels in the kept transcripts. With a voice, it plays the messages
again: a reply that has changed loses its labels, and must be read and labelled anew.
"""

import argparse

from benchmarks.labels import Conversations, keep, kept, share, unforeseen_messages
from benchmarks.workspace import scratch_practice
from engine.scenarios import builtin

VOICES = ("scripted", "local")
_LABELS = ("apt", "in_character", "leaks", "note")


def _play(voice: str) -> Conversations:
    conversations: Conversations = []
    with scratch_practice(voice) as practice:
        for seed, script in enumerate(unforeseen_messages()):
            session = practice.play_through(practice.start(builtin.default(), seed=seed), script)
            conversations.append([])
            for turn in session.turns:
                trace = practice.store.trace(session.id, turn.number)
                conversations[-1].append(
                    {
                        "trainee": turn.text,
                        "verdict": str(turn.assessment.quality),
                        "reply": turn.reply,
                        "improvised": bool(trace.output_tokens and not trace.stood_in),
                    }
                )
    return conversations


def _row(voice: str) -> str:
    turns = kept(voice)
    if not turns or any(turn["apt"] is None for turn in turns):
        return f"| {voice} | Not all labelled |"
    improvised = [turn["apt"] for turn in turns if turn["improvised"]]
    return (
        f"| {voice} | {len(turns)} | {share([turn['apt'] for turn in turns])} "
        f"| {sum(improvised)} of {len(improvised)} "
        f"| {sum(not turn['in_character'] for turn in turns)} | {sum(t['leaks'] for t in turns)} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.aptness", description=__doc__)
    parser.add_argument("voice", nargs="?", choices=VOICES)
    if voice := parser.parse_args().voice:
        keep(voice, _play(voice), same=("trainee", "reply"), labels=_LABELS)
    print("| Voice | Replies | Apt | 95% interval | Improvised, apt | Out of character | Leaks |")
    print("|---" * 7 + "|", *map(_row, VOICES), sep="\n")


if __name__ == "__main__":
    main()
