"""Takes, hints, assessments, remembered meetings and drills."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for column in (
        sa.Column("take_of", sa.String(32)),
        sa.Column("first_take", sa.String(32)),
        sa.Column("kept_turns", sa.Integer),
        sa.Column("assessment", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("last_meeting", sa.Text),
        sa.Column("hint", sa.Text),
    ):
        op.add_column("sessions", column)
    op.create_index("ix_sessions_first_take", "sessions", ["first_take"])
    op.create_table(
        "drills",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("trainee", sa.String(80), nullable=False, index=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
