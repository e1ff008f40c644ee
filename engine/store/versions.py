"""The versions of the schema. Each is the number that begins its migration's file name."""

from functools import cache
from pathlib import Path

from sqlalchemy import Connection, inspect, text

_MIGRATIONS = Path(__file__).with_name("migrations")


@cache
def known() -> tuple[str, ...]:
    """Oldest first."""
    return tuple(sorted(file.name[:4] for file in _MIGRATIONS.glob("versions/[0-9]*.py")))


def latest() -> str:
    return known()[-1]


def version_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def migrate(connection: Connection, version: str) -> None:
    # Slow to import, and seldom needed.
    from alembic import command, config  # noqa: PLC0415

    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(options, version)
