"""A sample cohort: scripted trainees played through the real engine, and marked as a sample."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from engine.practice import Practice, new_session
from engine.scenarios import builtin
from engine.scoring.karma import Step

# For each invented trainee, the kind of script that they play in each session, oldest first.
_COHORT = {
    "Sample A": ("harmful", "small_talk", "clumsy", "repairing", "skilled"),
    "Sample B": ("clumsy", "skilled", "repairing", "skilled"),
    "Sample C": ("small_talk", "harmful", "harmful", "clumsy"),
}
_DAYS_APART = 5
_LIKELY_CALLS = (None, None, Step.NO_CHANGE, Step.EASES, Step.EASES, Step.OPENS_UP)


def add_sample_cohort(practice: Practice) -> None:
    scenario = builtin.default()
    scripts = builtin.scripted_trainees(scenario)
    rng = random.Random(0)
    plan = [(name, kinds, at) for name, kinds in _COHORT.items() for at in range(len(kinds))]
    practice.store.remove_samples()
    for seed, (name, kinds, at) in enumerate(plan):
        ago = timedelta(days=_DAYS_APART * (len(kinds) - 1 - at), hours=seed)
        session = replace(
            new_session(scenario, name, seed=seed),
            started_at=datetime.now(UTC) - ago,
            sample=True,
            offline=True,
        )
        practice.store.add(session)
        choices = scripts[kinds[at]]
        for message in choices[kinds[:at].count(kinds[at]) % len(choices)]:
            practice.store.draft_call(session, rng.choice(_LIKELY_CALLS))
            session = practice.play_through(session, [message])
            if session.is_over:
                break
