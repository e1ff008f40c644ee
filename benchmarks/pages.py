"""Times each dashboard's whole script, with many sessions in the database."""

import argparse
import gc
import logging
import os
import time
import uuid
from datetime import timedelta
from pathlib import Path
from statistics import median

import streamlit as st
from sqlalchemy import insert, select
from streamlit.testing.v1 import AppTest

from benchmarks.workspace import scratch_practice
from engine.samples import add_sample_cohort
from engine.store.database import Database
from engine.store.sessions import SessionStore
from engine.store.tables import sessions, turns

REPEATS = 3
APP = Path(__file__).parent.parent / "app.py"
DASHBOARDS = {
    "Karma": ("1_Karma", {}),
    "Judge traces": ("2_Judge_traces", {}),
    "Session score": ("3_Session_score", {}),
    "Progress": ("5_Progress", {}),
    "My sessions": ("9_My_sessions", {}),
    "Cohort": ("10_Cohort", {}),
    "Cohort, skills": ("10_Cohort", {"view": "Skills"}),
    "Cohort, queue": ("10_Cohort", {"view": "Queue"}),
}


def multiply(database: Database, count: int, trainees: int) -> None:
    """Copies the sample's really played sessions, under other trainees and dates."""
    with database.writing() as connection:
        played = connection.execute(select(sessions)).mappings().all()
        rows = connection.execute(select(turns)).mappings().all()
        for number in range(count):
            original, copy = played[number % len(played)], uuid.uuid4().hex
            changes = {
                "id": copy,
                "sample": False,
                "trainee": f"Trainee {number % trainees}",
                "started_at": original["started_at"] - timedelta(hours=number),
            }
            connection.execute(insert(sessions), dict(original) | changes)
            own = [row for row in rows if row["session_id"] == original["id"]]
            connection.execute(insert(turns), [dict(row) | {"session_id": copy} for row in own])


def visit(page: str, query: dict[str, str]) -> float:
    app = AppTest.from_file(APP, default_timeout=600).switch_page(f"pages/{page}.py")
    app.query_params.update(query)
    started = time.perf_counter()
    app.run()
    seconds = time.perf_counter() - started
    if app.exception or any(button.label == "Try again" for button in app.button):
        raise SystemExit(f"{page} failed.")
    return seconds


def time_pages(count: int, trainees: int) -> None:
    with scratch_practice() as practice:
        add_sample_cohort(practice)
        multiply(practice.store.database, count, trainees)
        practice.store.remove_samples()
        started = time.perf_counter()
        SessionStore(practice.store.database).outlines()
        print(f"{count} sessions, all graded afresh in {time.perf_counter() - started:.1f} s")
        os.environ.update(EMPATHY_HOME=str(practice.settings.home), EMPATHY_VOICE="scripted")
        for name, (page, query) in DASHBOARDS.items():
            first, again = [], []
            for _ in range(REPEATS):
                # As after a restart, nothing of the record is in memory.
                st.cache_resource.clear()
                gc.collect()
                first.append(visit(page, query))
                again.append(visit(page, query))
            print(f"  {name}: first {median(first):.2f} s, again {median(again):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--trainees", type=int, default=30)
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    for count in options.sessions:
        time_pages(count, options.trainees)


if __name__ == "__main__":
    main()
