"""The weights that coaches have adopted. The latest choice grades every session."""

from datetime import UTC, datetime

from pydantic import TypeAdapter
from sqlalchemy import insert, select

from engine.scoring.grade import Weights
from engine.scoring.rules import DEFAULT_WEIGHTS, Factor
from engine.store.database import Database
from engine.store.tables import weight_choices

_WEIGHTS = TypeAdapter(dict[Factor, float])


def current_weights(database: Database) -> Weights:
    latest = select(weight_choices.c.weights).order_by(weight_choices.c.id.desc()).limit(1)
    with database.reading() as connection:
        stored = connection.scalar(latest)
    return _WEIGHTS.validate_json(stored) if stored else DEFAULT_WEIGHTS


def adopt_weights(database: Database, weights: Weights) -> None:
    stored = _WEIGHTS.dump_json(dict(weights)).decode()
    with database.writing() as connection:
        connection.execute(
            insert(weight_choices).values(chosen_at=datetime.now(UTC), weights=stored)
        )
