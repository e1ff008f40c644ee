"""The scenarios that coaches have written, as YAML."""

from sqlalchemy import delete, insert, select, update

from engine.errors import InputError
from engine.store.database import Database
from engine.store.tables import authored_scenarios

_columns = authored_scenarios.c


def ids(database: Database) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(_columns.id).order_by(_columns.id)))


def text(database: Database, scenario_id: str) -> str | None:
    with database.reading() as connection:
        yaml: str | None = connection.scalar(
            select(_columns.yaml).where(_columns.id == scenario_id)
        )
    return yaml


def add(database: Database, scenario_id: str, yaml: str) -> None:
    with database.writing() as connection:
        connection.execute(insert(authored_scenarios).values(id=scenario_id, yaml=yaml))


def replace(database: Database, old_id: str, old_yaml: str, new_id: str, new_yaml: str) -> None:
    unchanged = update(authored_scenarios).where(_columns.id == old_id, _columns.yaml == old_yaml)
    with database.writing() as connection:
        if not connection.execute(unchanged.values(id=new_id, yaml=new_yaml)).rowcount:
            raise InputError(
                "This scenario was changed elsewhere while you were editing, so nothing was saved. "
                "Copy your text, then reload the page."
            )


def remove(database: Database, scenario_id: str) -> None:
    with database.writing() as connection:
        connection.execute(delete(authored_scenarios).where(_columns.id == scenario_id))
