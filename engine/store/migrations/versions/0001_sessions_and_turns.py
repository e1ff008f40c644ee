"""Sessions, their turns, and the scenarios as they were played."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "scenario_versions",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("trainee", sa.String(80), nullable=False, index=True),
        sa.Column(
            "scenario_digest",
            sa.String(64),
            sa.ForeignKey("scenario_versions.digest"),
            nullable=False,
        ),
        sa.Column("difficulty", sa.String(16), nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("end_reason", sa.String(32)),
        sa.Column("left_early", sa.Boolean, nullable=False),
        sa.Column("offline", sa.Boolean, nullable=False),
        sa.Column("unsent", sa.Text),
        sa.Column("fault", sa.Text),
        sa.Column("model_reflection", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    op.create_table(
        "turns",
        sa.Column(
            "session_id",
            sa.String(32),
            sa.ForeignKey("sessions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("turn", sa.Text, nullable=False),
        sa.Column("memory", sa.Text, nullable=False),
        sa.Column("trace", sa.Text, nullable=False),
    )
