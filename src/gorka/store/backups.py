"""A backup is an SQLite database, whichever kind it was taken from."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from gorka.store import database
from gorka.store.database import faults_refused, long_transaction, name_of
from gorka.store.pruning import delete
from gorka.store.schema import TABLE_IDS, presence, processes, tables
from gorka.store.tables import Store
from gorka.table.refusal import Refused

ROWS_AT_ONCE = 2000


class Restored(NamedTuple):
    added: int
    mended: int
    kept: int


def back_up(where: str | None, file: Path) -> int:
    """Copy the database as it stood at one moment, and count its tables. It is only read."""
    if file.exists():
        raise Refused("backup_exists", file=str(file))
    with (
        _closing(database.connect(where, create=False)) as source,
        faults_refused(name_of(source.url)),
        long_transaction(source, writes=False) as db,
    ):
        revision = database.revision_of(db)
        if revision is None:
            raise Refused("no_database", file=name_of(source.url))
        with faults_refused(str(file), "backup_failed"), _whole_or_nothing(file) as target:
            database.migrate(target, revision)
            shape = sa.MetaData()  # of that revision, which may be older than this release's
            shape.reflect(target)
            with target.begin() as copy:
                for part in shape.sorted_tables:
                    if part.name not in ("alembic_version", processes.name, presence.name):
                        _copy(db, copy, part, sa.true())
                return copy.scalar(sa.select(sa.func.count()).select_from(tables)) or 0


def restore(file: Path, where: str | None) -> Restored:
    """Bring in the backup's tables that the database lacks or can't read. The rest stay."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"  # to migrate, which the backup itself must be spared
        back_up(str(file.absolute()), copy)
        with (
            _closing(database.open_database(str(copy))) as source,
            _closing(database.open_database(where)) as target,
            faults_refused(name_of(target.url), "restore_failed"),
            source.connect() as backup,
        ):
            found = [
                _restore_table(backup, Store(target), table_id)
                for table_id in backup.scalars(sa.select(tables.c.id)).all()
            ]
    return Restored(*map(found.count, Restored._fields))


def _restore_table(backup: sa.Connection, store: Store, table_id: str) -> str:
    try:
        if store.load(table_id):
            return "kept"
        outcome = "added"
    except Refused:
        outcome = "mended"
    with long_transaction(store.engine, writes=True) as db:
        delete(db, table_id)
        for part, column in TABLE_IDS.items():
            _copy(backup, db, part, column == table_id)
    return outcome


def _copy(
    source: sa.Connection, target: sa.Connection, part: sa.Table, which: sa.ColumnElement[bool]
) -> None:
    query = part.select().where(which).execution_options(yield_per=ROWS_AT_ONCE)
    with source.execute(query) as found:
        for rows in found.mappings().partitions():
            target.execute(part.insert(), list(map(dict, rows)))


@contextmanager
def _closing(engine: sa.Engine) -> Iterator[sa.Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _whole_or_nothing(file: Path) -> Iterator[sa.Engine]:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".gorka-") as folder:
        unfinished = Path(folder) / "backup.db"
        with _closing(database.connect(str(unfinished), create=True)) as engine:
            yield engine
        unfinished.rename(file)
