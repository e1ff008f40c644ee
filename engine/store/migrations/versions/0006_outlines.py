"""Outlines of sessions, and a field that the turns of the first schema lack."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "outlines",
        sa.Column("session_id", sa.String(32), session, primary_key=True),
        sa.Column("basis", sa.String(32), nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    _note_which_turns_stung()


def _note_which_turns_stung() -> None:
    turns = sa.table("turns", sa.column("session_id"), sa.column("number"), sa.column("turn"))
    connection = op.get_bind()
    lacking = sa.select(turns).where(turns.c.turn.not_like('%"stung":%'))
    for session_id, number, content in connection.execute(lacking).all():
        try:
            turn = json.loads(content)
            turn["standing"]["stung"] = turn["assessment"]["quality"] == "miss"
        except (ValueError, KeyError, TypeError):
            # One damaged turn must not keep every other session from being upgraded.
            continue
        that = sa.update(turns).where(turns.c.session_id == session_id, turns.c.number == number)
        connection.execute(that.values(turn=json.dumps(turn)))
