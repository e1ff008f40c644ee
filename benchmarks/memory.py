"""Reads a process's peak memory in the same unit on Linux and macOS."""

import resource
import sys


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> float:
    peak = resource.getrusage(who).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
