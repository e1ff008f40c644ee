"""The facts that scoring reads beside the turns."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "sessions", sa.Column("sample", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for name in ("draft_calls", "ratings", "fairness"):
        op.add_column("sessions", sa.Column(name, sa.Text))
    op.create_table(
        "weight_choices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("chosen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("weights", sa.Text, nullable=False),
    )
