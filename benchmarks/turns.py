"""Times scripted turns, from the send to the commit, and reports the peak memory."""

import time

import numpy as np

from benchmarks.memory import peak_megabytes
from benchmarks.workspace import scratch_practice
from engine.scenarios import builtin

SEEDS = 8


def main() -> None:
    scenario = builtin.default()
    scripts = [script for kind in builtin.scripted_trainees(scenario).values() for script in kind]
    times = []
    with scratch_practice() as practice:
        practice.prepare(scenario)
        for seed in range(SEEDS):
            for script in scripts:
                session = practice.start(scenario, seed=seed)
                for number, message in enumerate(script, start=1):
                    started = time.perf_counter()
                    session = practice.send(session.id, number, message)
                    times.append((time.perf_counter() - started) * 1000)
                    if session.is_over:
                        break
    megabytes = peak_megabytes()
    median, p95 = np.percentile(times, [50, 95])
    print(f"{len(times)} turns: median {median:.0f} ms, p95 {p95:.0f} ms, peak {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
