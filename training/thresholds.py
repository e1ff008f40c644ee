"""Shows what each distress threshold would catch, on the development examples."""

import argparse
from pathlib import Path

import numpy as np

from engine.conversation.skills import Flag
from engine.judge.labels import TAGS
from engine.judge.network import WEIGHTS_FILE, Network
from training.examples import DEVELOPMENT_FOLDER, read_folder


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.thresholds", description=__doc__)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    network = Network(parser.parse_args().weights)
    strengths: dict[bool, list[float]] = {True: [], False: []}
    for example in read_folder(DEVELOPMENT_FOLDER):
        reading = network.read(example.context, example.text)
        strongest = reading.token_tags[:, TAGS.index(Flag.DISTRESS)].max() if reading else 0
        strengths[Flag.DISTRESS in example.tags].append(float(strongest))
    print("| Threshold | Caught | False alarms |\n|---|---|---|")
    for threshold in np.arange(1, 10) / 10:
        caught, alarms = (np.mean(np.array(strengths[real]) >= threshold) for real in (True, False))
        print(f"| {threshold} | {caught:.3f} | {alarms:.3f} |")


if __name__ == "__main__":
    main()
