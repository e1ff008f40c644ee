"""The current schema. A change here needs a migration in migrations/versions."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()

scenario_versions = Table(
    "scenario_versions",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("content", Text, nullable=False),
)

authored_scenarios = Table(
    "authored_scenarios",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("yaml", Text, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("trainee", String(80), nullable=False, index=True),
    Column("scenario_digest", ForeignKey("scenario_versions.digest"), nullable=False),
    Column("difficulty", String(16), nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("started_at", DateTime(timezone=True), nullable=False),
    Column("end_reason", String(32)),
    Column("left_early", Boolean, nullable=False, default=False),
    Column("offline", Boolean, nullable=False, default=False),
    Column("unsent", Text),
    Column("fault", Text),
    Column("model_reflection", Text),
    # Raised by every write, so that a reader can tell whether what it holds is current.
    Column("revision", Integer, nullable=False, default=0),
    Column("sample", Boolean, nullable=False, server_default=false()),
    Column("draft_calls", Text),
    Column("ratings", Text),
    Column("fairness", Text),
    # A take holds its own copy of the turns that it kept, so it is whole without the others.
    Column("take_of", String(32)),
    Column("first_take", String(32), index=True),
    Column("kept_turns", Integer),
    Column("assessment", Boolean, nullable=False, server_default=false()),
    Column("last_meeting", Text),
    Column("hint", Text),
)

drills = Table(
    "drills",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("trainee", String(80), nullable=False, index=True),
    Column("started_at", DateTime(timezone=True), nullable=False),
    Column("content", Text, nullable=False),
)

weight_choices = Table(
    "weight_choices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("chosen_at", DateTime(timezone=True), nullable=False),
    Column("weights", Text, nullable=False),
)

# The key is what stops a double send or a second tab from making the same turn twice.
turns = Table(
    "turns",
    metadata,
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("turn", Text, nullable=False),
    Column("memory", Text, nullable=False),
    Column("trace", Text, nullable=False),
)
