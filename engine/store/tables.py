"""The current schema. A change here needs a migration in migrations/versions."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    false,
)

metadata = MetaData()


class _Utc(TypeDecorator[datetime]):
    """SQLite keeps no time zone, and PostgreSQL answers in its own."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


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
    Column("started_at", _Utc, nullable=False),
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
    Column("notes", Text),
    Column("notes_seen", Integer, nullable=False, server_default="0"),
    Column("imported", Text),
)

people = Table(
    "people",
    metadata,
    Column("name", String(80), primary_key=True),
    Column("full_name", Text),
    Column("check_in_asked", _Utc),
    Column("turns_used", Integer, nullable=False, server_default="0"),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("content", Text, nullable=False),
)

adaptations = Table(
    "adaptations",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("adopted_at", _Utc, nullable=False),
    # The digest of the network that it corrects, and is meaningless without.
    Column("base", String(64), nullable=False),
)

# Tied to its session, so that deleting a trainee's data takes their words out of the judge too.
lessons = Table(
    "lessons",
    metadata,
    Column("adaptation_id", ForeignKey("adaptations.id", ondelete="CASCADE"), primary_key=True),
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

drills = Table(
    "drills",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("trainee", String(80), nullable=False, index=True),
    Column("started_at", _Utc, nullable=False),
    Column("content", Text, nullable=False),
)

weight_choices = Table(
    "weight_choices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("chosen_at", _Utc, nullable=False),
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

# A cache, which backups leave out. See outlines.py.
outlines = Table(
    "outlines",
    metadata,
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("basis", String(32), nullable=False),
    Column("content", Text, nullable=False),
)
