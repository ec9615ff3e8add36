"""The schema as it is today. `migrations/` builds it, and a test holds the two together."""

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _of_a_table() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("snapshot", Text, nullable=False),
    Column("snapshot_version", Integer, nullable=False),
)

# A row stays after a snapshot has replaced its changes: its keys are what refuse a second try.
events = Table(
    "events",
    metadata,
    _of_a_table(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("command", Text),
    Column("changes", Text),
    UniqueConstraint("table_id", "command", name="one_event_a_command"),
)

hands = Table(
    "hands",
    metadata,
    _of_a_table(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)

holders = Table(
    "holders",
    metadata,
    _of_a_table(),
    Column("key", Text, primary_key=True),
    Index("tables_of_a_key", "key"),
)
