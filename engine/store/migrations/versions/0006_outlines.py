"""Outlines of sessions, for the pages that list or sum them."""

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
