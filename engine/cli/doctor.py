"""`empathy doctor`"""

from argparse import Namespace

from engine.doctor import State, examine
from engine.errors import EmpathyError


def run(_: Namespace) -> None:
    problems = []
    for subject, state, text in examine():
        print(f"{state:<8} {subject + ':':<18} {text}", flush=True)
        problems += [subject.lower()] * (state is State.PROBLEM)
    if problems:
        raise EmpathyError(f"To mend: {', '.join(problems)}.")
