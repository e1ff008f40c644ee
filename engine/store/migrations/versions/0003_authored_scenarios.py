"""The scenarios that coaches write."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "authored_scenarios",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("yaml", sa.Text, nullable=False),
    )
