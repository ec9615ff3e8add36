"""A table that someone has open: its steps are saved, then shown.

Invariants: this process takes steps one at a time, under the lock; `table` is only ever what the
database has had; and the clock runs only while someone with a name is connected to this process.
"""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias

from gorka.rules.errors import GorkaError
from gorka.server.alarm import Alarm
from gorka.server.audience import Audience, attend
from gorka.server.connection import Connection
from gorka.server.peers import Peers
from gorka.server.saving import PATIENCE, Saver, stored
from gorka.server.thinking import Thinker
from gorka.store import Commit, Conflict, Store, Stored
from gorka.store.news import News
from gorka.store.tables import COMMANDS_RECALLED
from gorka.table import play
from gorka.table.clock import Wait, tick, waiting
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
        self._alarm = Alarm(id, self._do_what_is_due)
        self._served_since = time.time()
        self._stalled = False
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
        self._set_alarm()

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
        if not self._stalled:
            self._stalled = True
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
        moment = self._moment()
        if self._stalled or (not attended and self.table.stage == "playing"):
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
            if self._peers and not self._stalled:
                self._peers.tell_stalled(self.id)
            self.stall()
            raise
        finally:
            self.saving = None
        news = commit.version > self.version or self._stalled
        self._stalled = False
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

    def _moment(self) -> Moment:
        here, left_at = self.audience.all_keys, self.audience.left_at
        return Moment(
            time.time(), here, left_at, self._served_since, self._services.rng, self._services.pace
        )

    def _show(self) -> None:
        self._set_alarm(self.audience.show(self.table, self.version, self._moment(), self._stalled))

    def _set_alarm(self, wait: Wait | None = None) -> None:
        if self._stalled and self.audience.connections:
            self._alarm.retry()
        elif attend(self.table, self.audience.own_keys):
            self._alarm.set((wait or waiting(self.table, self._moment())).until)
        else:
            self._alarm.set(None)

    async def _do_what_is_due(self) -> None:
        if not self.audience.connections:
            return
        with self._services.keeping(self.id):
            try:
                moment = self._moment()
                wait = waiting(self.table, moment)
                if wait.reason == "bot" and (wait.until or 0) <= moment.now and not self._stalled:
                    await self._move_bot(wait.who[0])
                else:
                    await self.change(self._tick)
            finally:
                self._set_alarm()

    def _tick(self, table: Table, moment: Moment) -> Table:
        return tick(table, moment) if attend(table, self.audience.own_keys) else table

    async def _move_bot(self, player: str) -> None:
        hand, kind = self.table.match.hand, self.table.member(player).bot
        assert hand is not None
        assert kind is not None
        action = await self._services.thinker.move(
            kind, hand.view(hand.to_act), self._services.rng.getrandbits(64)
        )

        def step(table: Table, moment: Moment) -> Table:
            unchanged = table.match.hand == hand and table.stage == "playing"
            return play.move(table, player, action, moment) if unchanged else table

        await self.change(step)
