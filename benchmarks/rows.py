"""Runs `empathy judge` on a short file and a long one, to show that its memory does not grow."""

import argparse
import json
import resource
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.memory import peak_megabytes
from training.examples import TRAIN_FOLDER, read_folder

_BAD_ROW_EVERY = 100


def _write_rows(path: Path, count: int) -> None:
    examples = islice(cycle(read_folder(TRAIN_FOLDER)), count)
    with path.open("w", encoding="utf-8") as file:
        for number, example in enumerate(examples, start=1):
            row = json.dumps({"context": example.context, "text": example.text})
            print(row if number % _BAD_ROW_EVERY else row[:-1], file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    most = parser.parse_args().rows
    with TemporaryDirectory() as folder:
        rows, verdicts = Path(folder) / "rows.jsonl", Path(folder) / "verdicts.jsonl"
        # The peak is over all children so far, so the short file has to go first.
        for count in (most // 100, most):
            _write_rows(rows, count)
            started = time.perf_counter()
            with verdicts.open("wb") as output:
                command = [sys.executable, "-m", "engine", "judge", str(rows)]
                subprocess.run(command, stdout=output, check=True)
            seconds = time.perf_counter() - started
            with verdicts.open(encoding="utf-8") as file:
                refused = ["line" in json.loads(line) for line in file]
            print(
                f"{count} rows in, {len(refused)} out, {sum(refused)} refused as bad:",
                f"{seconds:.0f} s, peak {peak_megabytes(resource.RUSAGE_CHILDREN):.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
