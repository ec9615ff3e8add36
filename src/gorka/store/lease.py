"""A process's hold on a shared database: one connection, which listens and says "I am alive".

A lease ends with that connection, so a killed process is missed within a beat; and it expires
unless renewed, so a frozen or cut-off one is missed too. Only the database's clock is used.
"""

from collections.abc import Iterator
from threading import Event

import sqlalchemy as sa

from gorka.store.postgres import CHANNEL, notify

BEAT = 1.0
LEASE = 6

_TAKE = f"""
    INSERT INTO processes VALUES (%s, pg_backend_pid(), now() + interval '{LEASE} s')
    ON CONFLICT (id) DO UPDATE SET backend = excluded.backend, expires = excluded.expires
"""
_RENEW = f"UPDATE processes SET expires = now() + interval '{LEASE} s' WHERE id = %s"
_BURY = """
    DELETE FROM processes
    WHERE expires < now() OR backend NOT IN (SELECT pid FROM pg_stat_activity)
"""
_SWEEP = "DELETE FROM presence WHERE process NOT IN (SELECT id FROM processes)"


def notices(engine: sa.Engine, process: str, stop: Event) -> Iterator[str | None]:
    """Hold the lease, and yield each notice. Blocks, until it is stopped or the lease is lost.

    None comes first, once it is listening: what was sent before that has been missed.
    """
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
        driver = db.connection.driver_connection
        assert driver is not None
        try:
            db.exec_driver_sql("SET synchronous_commit = off")  # a lease needn't outlive a crash
            db.exec_driver_sql(f"LISTEN {CHANNEL}")
            db.exec_driver_sql(_TAKE, (process,))
            _bury_the_dead(db)
            yield None
            while not stop.is_set() and db.exec_driver_sql(_RENEW, (process,)).rowcount:
                _bury_the_dead(db)
                try:
                    for notice in driver.notifies(timeout=BEAT):
                        yield notice.payload
                except engine.dialect.loaded_dbapi.Error as fault:
                    raise ConnectionError(fault) from None
        finally:
            db.invalidate()  # closes it, where the pool would keep it listening


def _bury_the_dead(db: sa.Connection) -> None:
    if db.exec_driver_sql(_BURY).rowcount:
        notify(db, ())
        db.exec_driver_sql(_SWEEP)
