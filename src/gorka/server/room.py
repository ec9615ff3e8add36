"""All the tables of this process. One stays in memory only while someone has it open."""

import re
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from random import Random

from gorka.server.live import LiveTable, Services
from gorka.server.logs import log, short
from gorka.server.peers import Peers
from gorka.server.saving import Saver, stored
from gorka.server.thinking import Thinker
from gorka.store import Commit, Store, Stored
from gorka.store.database import is_shared
from gorka.table.moment import Pace
from gorka.table.refusal import Refused
from gorka.table.state import Table

# No look-alikes, and nothing that a messenger would take for the end of the link or for markup.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 20  # 99 bits
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")


class Room:
    def __init__(self, store: Store, rng: Random | None = None, pace: Pace | None = None) -> None:
        self.store, self.thinker = store, Thinker()
        self._live: dict[str, LiveTable] = {}
        self._users: Counter[str] = Counter()
        self._saver = Saver(store)
        self._peers = Peers(store, self._live) if is_shared(store.engine) else None
        rng, pace = rng or secrets.SystemRandom(), pace or Pace()
        self._services = Services(
            store, self._saver, self._peers, self.thinker, rng, pace, self._keeping
        )

    async def start(self) -> None:
        if self._peers:
            await self._peers.start()

    async def stop(self) -> None:
        self.thinker.stop()
        self._saver.stop()
        if self._peers:
            await self._peers.stop()

    async def create(self, table: Table) -> str:
        table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        await self._saver.save(Commit(table_id, 0, table.since, None, None, table))
        log.info("table %s was made", short(table_id))
        return table_id

    async def load(self, table_id: str) -> Stored:
        try:
            loaded = await stored(self.store.load, table_id) if _ID.fullmatch(table_id) else None
        except Refused as error:
            if error.code == "table_damaged":
                log.error("table %s is damaged", short(table_id), exc_info=error.__cause__)
            raise
        if loaded is None:
            raise Refused("no_such_table")
        return loaded

    async def look_at(self, table_id: str) -> Table:
        """The table as it stands."""
        if table_id not in self._live:
            return (await self.load(table_id)).table
        async with self.open(table_id) as live:
            await live.catch_up()
            return live.table

    @asynccontextmanager
    async def open(self, table_id: str) -> AsyncIterator[LiveTable]:
        with self._keeping(table_id):
            if table_id not in self._live:
                loaded = await self.load(table_id)
                if table_id not in self._live:  # or else another was quicker to load it
                    self._live[table_id] = LiveTable(table_id, loaded, self._services)
                    log.info("table %s is open; %d in all", short(table_id), len(self._live))
            yield self._live[table_id]

    @contextmanager
    def _keeping(self, table_id: str) -> Iterator[None]:
        self._users[table_id] += 1
        try:
            yield
        finally:
            self._users[table_id] -= 1
            if not self._users[table_id]:
                del self._users[table_id]
                if self._live.pop(table_id, None):
                    log.info("table %s is empty; %d left", short(table_id), len(self._live))
