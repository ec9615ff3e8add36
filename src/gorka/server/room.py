"""All the tables of this process. One stays in memory only while someone has it open."""

import asyncio
import re
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from gorka.server.live import LiveTable
from gorka.server.saving import Saver, stored
from gorka.server.thinking import Thinker
from gorka.store import Commit, Store, Stored
from gorka.table.commands import NewTable
from gorka.table.moment import Pace
from gorka.table.obey import new_table
from gorka.table.refusal import Refused

# No look-alikes, and nothing that a messenger would take for the end of the link or for markup.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 20  # 99 bits
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")


class Room:
    def __init__(self, store: Store, rng: Random | None = None, pace: Pace | None = None) -> None:
        self.store = store
        self.thinker = Thinker()
        self._saver = Saver(store)
        self._rng = rng or secrets.SystemRandom()
        self._pace = pace or Pace()
        self._live: dict[str, asyncio.Task[LiveTable]] = {}
        self._users: Counter[str] = Counter()

    async def create(self, order: NewTable, key: str) -> str:
        table_id, now = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH)), time.time()
        await self._saver.save(Commit(table_id, 0, now, None, None, new_table(order, key, now)))
        return table_id

    async def load(self, table_id: str) -> Stored:
        loaded = await stored(self.store.load, table_id) if _ID.fullmatch(table_id) else None
        if loaded is None:
            raise Refused("no_such_table")
        return loaded

    @asynccontextmanager
    async def open(self, table_id: str) -> AsyncIterator[LiveTable]:
        if table_id not in self._live:
            self._live[table_id] = asyncio.create_task(self._bring_to_life(table_id))
        self._users[table_id] += 1
        try:
            yield await asyncio.shield(self._live[table_id])
        finally:
            self._users[table_id] -= 1
            if not self._users[table_id]:
                del self._users[table_id], self._live[table_id]

    async def _bring_to_life(self, table_id: str) -> LiveTable:
        loaded = await self.load(table_id)
        return LiveTable(
            table_id, loaded, self.store, self._saver, self.thinker, self._rng, self._pace
        )
