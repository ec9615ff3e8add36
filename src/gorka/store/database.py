"""Opening a database, and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from gorka.store.schema import metadata
from gorka.table.refusal import Refused

_MIGRATIONS = Path(__file__).parent / "migrations"


def open_database(where: str | None) -> sa.Engine:
    """`where` is a URL or a file's path; by default, a file in the user's data folder."""
    shown = where
    try:
        url = _url(where)
        shown = url.database if url.get_backend_name() == "sqlite" else str(url)
        engine = _engine(url)
        try:
            _migrate(engine, str(shown))
        except BaseException:
            engine.dispose()
            raise
    except (SQLAlchemyError, OSError, ImportError, ValueError) as error:
        reason = str(error.orig if isinstance(error, DBAPIError) else error).strip()
        raise Refused("bad_database", file=shown, reason=reason) from None
    return engine


def _url(where: str | None) -> sa.URL:
    if where and "://" in where:
        return sa.make_url(where)
    usual = user_data_path("gorka", appauthor=False) / "gorka.db"
    return sa.URL.create("sqlite", database=str(where or usual))


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
    if url.database in (None, "", ":memory:"):
        raise Refused("database_in_memory")
    path = Path(url.database or "").expanduser().absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds everyone's cards
    engine = sa.create_engine(url.set(database=str(path)), hide_parameters=True)

    # Left to itself, Python's driver begins no transaction for a read or a change of schema.
    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _migrate(engine: sa.Engine, name: str) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.connect() as connection:
        found = MigrationContext.configure(connection).get_current_heads()
        there = set(sa.inspect(connection).get_table_names())
    if there and not (found and known.issuperset(found)):
        ours = found and (found[0].startswith("gorka_") or there >= set(metadata.tables))
        raise Refused("newer_database" if ours else "foreign_database", file=name)

    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:  # outside a transaction, as SQLite demands
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    with engine.execution_options(writes=True).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
