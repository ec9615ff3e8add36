"""Finding and deleting the tables at which nothing has happened for a long time."""

from typing import NamedTuple

import sqlalchemy as sa

from gorka.store.database import long_transaction
from gorka.store.schema import TABLE_IDS, tables
from gorka.store.tables import last_played


class Idle(NamedTuple):
    id: str
    since: float


def idle_tables(engine: sa.Engine, before: float) -> list[Idle]:
    """Those last played before this time, the latest first."""
    since = last_played(tables.c.id)
    query = sa.select(tables.c.id, since).where(since < before).order_by(since.desc())
    with long_transaction(engine, writes=False) as db:
        return [Idle(*row) for row in db.execute(query)]


def delete_if_idle(engine: sa.Engine, table_id: str, before: float) -> bool:
    """A table that someone has come back to since it was listed stays."""
    which = tables.c.id == table_id
    with long_transaction(engine, writes=True) as db:
        db.execute(sa.select(tables.c.id).where(which).with_for_update())  # no step gets past it
        idle = db.scalar(sa.select(tables.c.id).where(which, last_played(tables.c.id) < before))
        if idle:
            delete(db, table_id)
    return bool(idle)


def delete(db: sa.Connection, table_id: str) -> None:
    for part, column in reversed(TABLE_IDS.items()):
        db.execute(part.delete().where(column == table_id))
