"""All the tables of a room. One stays in memory only while someone has it open."""

import re
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from random import Random

from gorka.room.live_table import LiveTable
from gorka.room.logs import log, short
from gorka.room.services import Clock, Services, Thinker
from gorka.room.storage import Commit, Peers, Storage, Stored
from gorka.room.timers import Timers
from gorka.table.identity import key_of
from gorka.table.pace import Pace
from gorka.table.refusal import Refused
from gorka.table.state import Table

# No look-alikes, and nothing that a messenger would take for the end of the link or for markup.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 20  # 99 bits
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")
SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def key_for(secret: str) -> str:
    if not SECRET.fullmatch(secret):
        raise Refused("secret_needed")
    return key_of(secret)


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_table_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


class Room:
    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        thinker: Thinker,
        peers: Peers | None = None,
        rng: Random | None = None,
        pace: Pace | None = None,
    ) -> None:
        rng, pace = rng or secrets.SystemRandom(), pace or Pace()
        self.services = Services(storage, clock, thinker, peers, rng, pace)
        self.tables: dict[str, LiveTable] = {}
        self._timers: dict[str, Timers] = {}
        self._users: Counter[str] = Counter()

    async def create(self, table: Table) -> str:
        table_id = new_table_id()
        await self.services.storage.save(Commit(table_id, 0, table.since, None, None, table))
        log.info("table %s was made", short(table_id))
        return table_id

    async def load(self, table_id: str) -> Stored:
        try:
            loaded = await self.services.storage.load(table_id) if is_table_id(table_id) else None
        except Refused as error:
            if error.code == "table_damaged":
                log.error("table %s is damaged", short(table_id), exc_info=error.__cause__)
            raise
        if loaded is None:
            raise Refused("no_such_table")
        return loaded

    async def look_at(self, table_id: str) -> Table:
        """The table as it stands."""
        if table_id not in self.tables:
            return (await self.load(table_id)).table
        async with self.open(table_id) as live:
            await live.catch_up()
            return live.table

    async def reload(self, table_id: str) -> None:
        """Show the table's viewers, if it has any, what someone else has written to the storage."""
        if table_id in self._users:
            with suppress(Refused):  # the next step will meet the same fault, and tell of it
                async with self.open(table_id) as live:
                    await live.reload()

    @asynccontextmanager
    async def open(self, table_id: str) -> AsyncIterator[LiveTable]:
        with self._keeping(table_id):
            if table_id not in self.tables:
                loaded = await self.load(table_id)
                if table_id not in self.tables:  # or else another was quicker to load it
                    live = self.tables[table_id] = LiveTable(table_id, loaded, self.services)
                    self._timers[table_id] = Timers(live, self._keeping)
                    live.on_change = self._timers[table_id].reset
                    log.info("table %s is open; %d in all", short(table_id), len(self.tables))
            await self._timers[table_id].catch_up()
            yield self.tables[table_id]
            await self._timers[table_id].catch_up()

    @contextmanager
    def _keeping(self, table_id: str) -> Iterator[None]:
        self._users[table_id] += 1
        try:
            yield
        finally:
            self._users[table_id] -= 1
            if not self._users[table_id]:
                del self._users[table_id]
                self._timers.pop(table_id, None)
                if self.tables.pop(table_id, None):
                    log.info("table %s is empty; %d left", short(table_id), len(self.tables))
