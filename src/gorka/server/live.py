"""A table that someone has open: its steps are saved, then shown, and its clock runs.

Invariants: steps are taken one at a time, under the lock; `table` is only ever what the database
has; and the clock runs only while someone with a name is connected.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from random import Random
from typing import TypeAlias

from gorka.rules.errors import GorkaError
from gorka.server.connection import Connection, encoded
from gorka.server.saving import Saver, log, stored
from gorka.server.thinking import Thinker
from gorka.store import Commit, Conflict, Store, Stored
from gorka.store.tables import COMMANDS_RECALLED
from gorka.table import play
from gorka.table.clock import tick, waiting
from gorka.table.moment import Moment, Pace
from gorka.table.refusal import Refused
from gorka.table.state import Table
from gorka.table.view import private_data, public_data

Step: TypeAlias = Callable[[Table, Moment], Table]
TRIES = 10
RETRY_AFTER = 2


class LiveTable:
    table: Table
    version: int

    def __init__(
        self,
        id: str,
        loaded: Stored,
        store: Store,
        saver: Saver,
        thinker: Thinker,
        rng: Random,
        pace: Pace,
    ) -> None:
        self.id, self._thinker = id, thinker
        self._store, self._saver, self._rng, self._pace = store, saver, rng, pace
        self._adopt(loaded)
        self._lock = asyncio.Lock()
        self._connections: set[Connection] = set()
        self._left_at: dict[str, float] = {}
        self._served_since = time.time()
        self._chat_sent = self.table.chat
        self._alarm: asyncio.TimerHandle | None = None
        self._due: asyncio.Task[None] | None = None

    async def enter(self, connection: Connection) -> None:
        async with self._lock:
            if self.table.holder(connection.key):
                await self._wake()
            self._connections.add(connection)
            self._publish()
            connection.send(self._chat())

    async def _wake(self) -> None:
        """Nobody could move while nobody was there, so nobody loses time by it."""
        if not self._attended():
            self._served_since, self._left_at = time.time(), {}
            if self.table.stage == "playing":
                await self._take(lambda table, moment: replace(table, since=moment.now), None)

    def leave(self, connection: Connection) -> None:
        self._connections.discard(connection)
        if connection.key and self.table.holder(connection.key):
            self._left_at[connection.key] = time.time()
        self._publish()

    async def change(self, step: Step, command: str | None = None) -> None:
        """Take a step. One that carries out a command is taken once, however often it is asked."""
        async with self._lock:
            before = self.table
            try:
                if command:  # it may be a newcomer's, who is the first to be there
                    await self._wake()
                await self._take(step, command)
            finally:
                if self.table is not before:
                    self._publish()

    async def _take(self, step: Step, command: str | None) -> None:
        for _ in range(TRIES):
            if command in self._obeyed:
                return
            moment = self._moment()
            try:
                after = step(self.table, moment)
            except GorkaError:
                if self.version >= COMMANDS_RECALLED and await self._was_obeyed(command):
                    return
                raise
            if after is self.table and command is None:
                return
            commit = Commit(self.id, self.version + 1, moment.now, command, self.table, after)
            try:
                await self._saver.save(commit)
            except Conflict:
                loaded = await stored(self._store.load, self.id)
                if loaded is None:
                    raise Refused("no_such_table") from None
                self._adopt(loaded)
                if await self._was_obeyed(command):
                    return
            else:
                self.table, self.version = after, commit.version
                if command:
                    self._obeyed[command] = None
                    if len(self._obeyed) > COMMANDS_RECALLED:
                        del self._obeyed[next(iter(self._obeyed))]
                return
        raise Refused("storage_failed")

    async def _was_obeyed(self, command: str | None) -> bool:
        return command is not None and await stored(self._store.has_obeyed, self.id, command)

    def _attended(self) -> bool:
        """Someone who is only looking in doesn't keep the game going."""
        return any(self.table.holder(connection.key) for connection in self._connections)

    def _adopt(self, loaded: Stored) -> None:
        self.table, self.version = loaded.table, loaded.version
        self._obeyed: dict[str, None] = dict.fromkeys(loaded.commands)

    def _moment(self) -> Moment:
        here = {connection.key for connection in self._connections if connection.key}
        return Moment(time.time(), here, self._left_at, self._served_since, self._rng, self._pace)

    def _publish(self) -> None:
        if not self._connections:
            self._set_alarm(None)
            return
        moment = self._moment()
        public = public_data(self.table, moment)
        head = f'{{"type":"state","version":{self.version},"now":{moment.now}'
        head += f',"table":{encoded(public)},"you":'
        chat = None if self.table.chat == self._chat_sent else self._chat()
        self._chat_sent = self.table.chat
        for connection in self._connections:
            connection.send(f"{head}{encoded(private_data(self.table, connection.key))}}}")
            if chat:
                connection.send(chat)
        self._set_alarm(public["wait"]["until"])

    def _chat(self) -> str:
        return encoded({"type": "chat", "lines": [asdict(line) for line in self.table.chat]})

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if when is not None and self._attended():
            self._alarm = asyncio.get_running_loop().call_later(when - time.time(), self._ring)

    def _ring(self) -> None:
        if self._due is None:  # one that is running sets the alarm again when it ends
            self._due = asyncio.create_task(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        try:
            moment = self._moment()
            wait = waiting(self.table, moment)
            if wait.reason == "bot" and (wait.until or 0) <= moment.now:
                await self._move_bot(wait.who[0])
            else:
                await self.change(self._tick)
            self._set_alarm(waiting(self.table, self._moment()).until)
        except Exception as error:
            if not isinstance(error, GorkaError):
                log.exception("a table's clock failed")
            self._set_alarm(time.time() + RETRY_AFTER)
        finally:
            self._due = None

    def _tick(self, table: Table, moment: Moment) -> Table:
        return tick(table, moment) if self._attended() else table

    async def _move_bot(self, player: str) -> None:
        hand, kind = self.table.match.hand, self.table.member(player).bot
        assert hand is not None
        assert kind is not None
        action = await self._thinker.move(kind, hand.view(hand.to_act), self._rng.getrandbits(64))

        def step(table: Table, moment: Moment) -> Table:
            unchanged = table.match.hand == hand and table.stage == "playing"
            return play.move(table, player, action, moment) if unchanged else table

        await self.change(step)
