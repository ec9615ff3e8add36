"""A table that someone has open: its steps are saved, then shown.

Invariants: this process takes steps one at a time, under the lock, and `table` is only ever what
the database has had.
"""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias

from gorka.rules.errors import GorkaError
from gorka.server.audience import Audience, attend
from gorka.server.clockwork import Clockwork
from gorka.server.connection import Connection
from gorka.server.peers import Peers
from gorka.server.saving import PATIENCE, Saver, stored
from gorka.server.thinking import Thinker
from gorka.store import Commit, Conflict, Store, Stored
from gorka.store.news import News
from gorka.store.tables import COMMANDS_RECALLED
from gorka.table.moment import Moment, Pace
from gorka.table.refusal import Refused
from gorka.table.state import Table

Step: TypeAlias = Callable[[Table, Moment], Table]


class Services(NamedTuple):
    store: Store
    saver: Saver
    peers: Peers | None
    thinker: Thinker
    rng: Random
    pace: Pace
    keeping: Callable[[str], AbstractContextManager[None]]
    """Holds a table in memory, so that there are never two of it."""


class LiveTable:
    def __init__(self, id: str, loaded: Stored, services: Services) -> None:
        self.id, self.table, self.version = id, loaded.table, loaded.version
        self.saving: int | None = None
        """The version that is being committed."""
        self.audience = Audience(self.table)
        self.saver, self._peers, self._services = services.saver, services.peers, services
        self._obeyed = dict.fromkeys(loaded.commands)
        self._lock = asyncio.Lock()
        self._clockwork = Clockwork(self, services)
        self._served_since = time.time()
        self.stalled = False
        self._lost: Refused | None = None

    async def enter(self, connection: Connection) -> None:
        async with self._lock:
            await self.catch_up()
            if self.table.holder(connection.key) and not self._attended():
                with suppress(Refused):  # he can still see the table, and that it has stalled
                    await self._take(lambda table, _: table, None)
            self.audience.add(connection)
            self._count()
            self._show()

    def leave(self, connection: Connection) -> None:
        self.audience.remove(connection)
        if self._count():
            self._show()
        self._clockwork.wind()

    async def change(self, step: Step, command: str | None = None) -> None:
        """Take a step. One that carries out a command is taken once, however often it is asked."""
        async with self._lock:
            await self._take(step, command)

    async def catch_up(self) -> None:
        """Learn what other processes have done, if there can be any."""
        if self._peers:
            await self._reload()

    def stall(self) -> None:
        """Nothing can be saved. The next step that is will start the wait afresh."""
        if not self.stalled:
            self.stalled = True
            self._show()

    def hear(self, news: News, since: int) -> None:
        """Take in what the database had, some time after this table was at version `since`."""
        latest, changed = news.latest, False
        if isinstance(latest, Refused):
            self._lost = latest
            for connection in self.audience.connections:
                connection.hang_up(latest)
        elif latest and (latest.version > self.version or latest.version < since == self.version):
            if latest.version < self.version:  # the database has been put back to an earlier time
                self._obeyed = {}
            self._adopt(latest.table, latest.version, latest.commands)
            changed = True
        if self.audience.count(self.table, news.others) or changed:
            self._show()

    async def _take(self, step: Step, command: str | None) -> None:
        checked, give_up_at = False, time.monotonic() + PATIENCE
        while time.monotonic() < give_up_at:
            if command in self._obeyed:
                return
            before, version = self.table, self.version
            try:
                after = step(*self._resumed())
            except GorkaError:
                if not checked:  # he may know more than we do, from another process
                    checked = True
                    await self.catch_up()
                    if self.version != version:
                        continue
                if self.version >= COMMANDS_RECALLED and await self._was_obeyed(command):
                    return
                raise
            if after is before and command is None:
                return
            if await self._commit(
                Commit(self.id, version + 1, time.time(), command, before, after)
            ):
                return
            if self.version == version:
                await self._reload()
            if self.version == version:  # so it wasn't the version that was taken
                if await self._was_obeyed(command):
                    return
                break
        raise Refused("storage_failed")

    def _resumed(self) -> tuple[Table, Moment]:
        """Nobody could move while nobody was there or nothing was saved, so no time is lost."""
        attended = self._attended()
        if not attended:
            self._served_since, self.audience.left_at = time.time(), {}
        moment = self.moment()
        if self.stalled or (not attended and self.table.stage == "playing"):
            return replace(self.table, since=moment.now), moment
        return self.table, moment

    async def _commit(self, commit: Commit) -> bool:
        """False if another step got there first."""
        self.saving = commit.version
        try:
            await self.saver.save(commit)
        except Conflict:
            return False
        except Refused:
            if self._peers and not self.stalled:
                self._peers.tell_stalled(self.id)
            self.stall()
            raise
        finally:
            self.saving = None
        news = commit.version > self.version or self.stalled
        self.stalled = False
        if commit.version > self.version:  # or else it has come back to us with later ones
            self._adopt(commit.after, commit.version, [commit.command] if commit.command else [])
        if news:
            self._show()
        return True

    async def _reload(self) -> None:
        self._lost = None
        if self._peers:
            await self._peers.catch_up(self)
        else:
            version, loaded = self.version, await stored(self._services.store.load, self.id)
            self.hear(News(loaded or Refused("no_such_table"), frozenset()), version)
        if self._lost:
            raise self._lost

    def _adopt(self, table: Table, version: int, commands: Iterable[str]) -> None:
        self.table, self.version = table, version
        for command in commands:
            self._obeyed[command] = None
        while len(self._obeyed) > COMMANDS_RECALLED:
            del self._obeyed[next(iter(self._obeyed))]

    async def _was_obeyed(self, command: str | None) -> bool:
        return command is not None and await stored(
            self._services.store.has_obeyed, self.id, command
        )

    def _attended(self) -> bool:
        return attend(self.table, self.audience.all_keys)

    def _count(self) -> bool:
        keys, changed = self.audience.own_keys, self.audience.count(self.table)
        if self._peers and keys != self.audience.own_keys:
            self._peers.tell_presence(self.id, self.audience.own_keys)
        return changed

    def moment(self) -> Moment:
        here, left_at = self.audience.all_keys, self.audience.left_at
        return Moment(
            time.time(), here, left_at, self._served_since, self._services.rng, self._services.pace
        )

    def _show(self) -> None:
        wait = self.audience.show(self.table, self.version, self.moment(), self.stalled)
        self._clockwork.wind(wait)
