"""What is particular to PostgreSQL: many processes write, and tell each other that they have."""

from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from gorka.machine import install_line
from gorka.store.schema import Step
from gorka.table.refusal import Refused

CHANNEL = "gorka"
FAILED = "-1"
MOST_IN_A_NOTICE = 200
"""An id and a version take up to 32 bytes, and a notice must stay under 8,000."""

_MIGRATION_LOCK = int.from_bytes(b"gorka")
# A server that has vanished is noticed in seconds, unless the URL says otherwise.
_CONNECTING = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "8000",
    "client_encoding": "utf8",
    "application_name": "gorka",
}
# The second frees the rows that a frozen process holds, sooner than the first gives up on them.
_TIMEOUTS = {"statement_timeout": "4s", "idle_in_transaction_session_timeout": "3s"}
_APPEND = """
    INSERT INTO events (table_id, version, at, command, changes)
    SELECT * FROM unnest(%b::text[], %b::int[], %b::float8[], %b::text[], %b::text[])
        AS step (table_id, version)
    WHERE version = 0 OR (
        SELECT true FROM events WHERE table_id = step.table_id AND version = step.version - 1
    )
    ORDER BY table_id
    ON CONFLICT DO NOTHING
    RETURNING table_id, version
"""


def make_engine(url: sa.URL) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query=_CONNECTING | dict(url.query))
    try:
        engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise Refused("missing_extra", extra="postgres", line=install_line("postgres")) from None

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        encoding = connection.info.parameter_status("server_encoding")
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise Refused("database_encoding", encoding=encoding)
        for name, value in _TIMEOUTS.items():
            connection.execute(f"SET {name} = '{value}'")
        connection.commit()

    return engine


def take_time(db: sa.Connection) -> None:
    """Lift the time limits for this transaction."""
    for name in _TIMEOUTS:
        db.exec_driver_sql(f"SET LOCAL {name} = 0")


def lock_schema(db: sa.Connection) -> None:
    db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def append(db: sa.Connection, steps: Sequence[Step]) -> list[bool]:
    """Add each step that is the next of its table, and say which were.

    They go in by the order of their tables, so that two batches can't deadlock.
    """
    rivals = {(step.table_id, step.version): step for step in reversed(steps)}  # the first of each
    columns = tuple(map(list, zip(*rivals.values(), strict=True)))
    added = set(map(tuple, db.exec_driver_sql(_APPEND, columns)))
    if added:
        notify(db, (f"{table_id}:{version}" for table_id, version in added))
    return [step[:2] in added and rivals[step.table_id, step.version] is step for step in steps]


def notify(db: sa.Connection, tables: Iterable[str]) -> None:
    """`id:version` is a new step, and `id:-1` one that could not be saved. `id` alone is a change
    in who is there, and no id at all means every table."""
    db.exec_driver_sql(f"SELECT pg_notify('{CHANNEL}', %s)", (" ".join(tables),))
