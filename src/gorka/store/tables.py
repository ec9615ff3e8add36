"""Saving and loading tables, and reading their history."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from gorka.rules.errors import GorkaError
from gorka.store.schema import events, hands, holders, tables
from gorka.table.events import event, restore
from gorka.table.history import Played, newly_played
from gorka.table.refusal import Refused
from gorka.table.state import Table

SNAPSHOT_EVERY = 64
COMMANDS_RECALLED = 256


class Conflict(Exception):
    """That version of the table, or that command, has been saved already."""


class Commit(NamedTuple):
    """One step of a table. The first has version 0, and no table before it."""

    table_id: str
    version: int
    at: float
    command: str | None
    before: Table | None
    after: Table


class Stored(NamedTuple):
    table: Table
    version: int
    at: float
    commands: list[str]
    """The latest, oldest first."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writing = engine.execution_options(writes=True)

    def close(self) -> None:
        self._engine.dispose()

    def check(self) -> None:
        """Raise if the database can't be read."""
        with self._engine.connect() as db:
            db.execute(sa.select(tables.c.id).limit(1)).all()

    def save(self, commits: Sequence[Commit]) -> list[Conflict | None]:
        """Commit these steps together. One that conflicts is left out, and spares the rest."""
        try:
            with self._writing.begin() as db:
                _write(db, commits)
        except IntegrityError:
            if len(commits) == 1:
                return [Conflict()]
            return [self.save([commit])[0] for commit in commits]
        return [None] * len(commits)

    def load(self, table_id: str) -> Stored | None:
        # One statement, so that a snapshot made meanwhile can't take events from under it.
        snapshot = sa.select(
            tables.c.snapshot_version.label("version"),
            tables.c.snapshot.label("changes"),
            sa.cast(sa.null(), sa.Double).label("at"),
            sa.cast(sa.null(), sa.Text).label("command"),
        ).where(tables.c.id == table_id)
        recent = (
            sa.select(events.c.version, events.c.changes, events.c.at, events.c.command)
            .where(events.c.table_id == table_id)
            .order_by(events.c.version.desc())
            .limit(COMMANDS_RECALLED)
        )
        with self._engine.connect() as db:
            rows: Sequence[Any] = db.execute(snapshot.union_all(recent.subquery().select())).all()
        if not rows:
            return None
        steps = sorted((row for row in rows if row.at is not None), key=lambda row: row.version)
        base = next(row for row in rows if row.at is None)
        try:
            table = restore([base.changes, *(s.changes for s in steps if s.version > base.version)])
        except (GorkaError, ValueError, TypeError, KeyError) as error:
            raise Refused("table_damaged") from error
        commands = [step.command for step in steps if step.command]
        return Stored(table, steps[-1].version, steps[-1].at, commands)

    def has_obeyed(self, table_id: str, command: str) -> bool:
        query = sa.select(events.c.version).filter_by(table_id=table_id, command=command)
        with self._engine.connect() as db:
            return db.execute(query).first() is not None

    def tables_of(self, key: str, most: int) -> list[str]:
        """Where this key holds a place, the latest played first."""
        last_step = (
            sa.select(events.c.at)
            .where(events.c.table_id == holders.c.table_id)
            .order_by(events.c.version.desc())
            .limit(1)
            .scalar_subquery()
        )
        query = sa.select(holders.c.table_id).filter_by(key=key).order_by(last_step.desc())
        with self._engine.connect() as db:
            return list(db.scalars(query.limit(most)))

    def hands(self, table_id: str, first: int, last: int) -> list[Played]:
        """The finished hands with numbers from `first` to `last`, in order."""
        query = (
            sa.select(hands.c.number, hands.c.data)
            .where(hands.c.table_id == table_id, hands.c.number.between(first, last))
            .order_by(hands.c.number)
        )
        with self._engine.connect() as db:
            rows = db.execute(query).all()
        return [Played.from_data(number, json.loads(data)) for number, data in rows]


def _write(db: sa.Connection, commits: Sequence[Commit]) -> None:
    steps = []
    for table_id, version, at, command, before, after in commits:
        changes = None
        if before is None:
            row = {"id": table_id, "snapshot": event(None, after), "snapshot_version": version}
            db.execute(tables.insert(), row)
        elif version % SNAPSHOT_EVERY:
            changes = event(before, after)
        steps.append(
            dict(table_id=table_id, version=version, at=at, command=command, changes=changes)  # noqa: C408
        )
    db.execute(events.insert(), steps)
    for commit in commits:
        if commit.version and not commit.version % SNAPSHOT_EVERY:
            _snapshot(db, commit)
        if played := newly_played(commit.before, commit.after):
            _remember(db, commit.table_id, played)
        if commit.before is None or commit.before.members is not commit.after.members:
            _index_holders(db, commit)


def _snapshot(db: sa.Connection, commit: Commit) -> None:
    values = {"snapshot": event(None, commit.after), "snapshot_version": commit.version}
    db.execute(tables.update().filter_by(id=commit.table_id).values(values))
    replaced = events.c.version.between(commit.version - SNAPSHOT_EVERY, commit.version)
    db.execute(
        events.update().filter_by(table_id=commit.table_id).where(replaced).values(changes=None)
    )


def _remember(db: sa.Connection, table_id: str, played: Played) -> None:
    which, data = {"table_id": table_id, "number": played.number}, json.dumps(played.to_data())
    if played.shown:  # which can only happen once it is there
        db.execute(hands.update().filter_by(**which).values(data=data))
    else:
        db.execute(hands.insert(), which | {"data": data})


def _index_holders(db: sa.Connection, commit: Commit) -> None:
    old, new = (
        {member.key for member in table.members if member.key} if table else set()
        for table in (commit.before, commit.after)
    )
    for key in old - new:
        db.execute(holders.delete().filter_by(table_id=commit.table_id, key=key))
    for key in new - old:
        db.execute(holders.insert(), {"table_id": commit.table_id, "key": key})
