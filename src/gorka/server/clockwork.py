"""What a live table does by itself: timers run out, bots move, the next hand is dealt.

It runs only while someone with a name is connected to this process.
"""

import asyncio
import time
from typing import TYPE_CHECKING

from gorka.rules.actions import Action
from gorka.rules.errors import GorkaError
from gorka.server.audience import attend
from gorka.server.logs import log, short
from gorka.table import play
from gorka.table.clock import Wait, tick, waiting
from gorka.table.moment import Moment
from gorka.table.state import Table

if TYPE_CHECKING:
    from gorka.server.live import LiveTable, Services

RETRY_AFTER = 2


class Clockwork:
    def __init__(self, live: "LiveTable", services: "Services") -> None:
        self._live, self._services = live, services
        self._alarm: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None

    def wind(self, wait: Wait | None = None) -> None:
        """After any change. `wait` saves working it out again."""
        live = self._live
        if live.stalled and live.audience.connections:
            self._ring_at(time.time() + RETRY_AFTER)
        elif attend(live.table, live.audience.own_keys):
            self._ring_at((wait or waiting(live.table, live.moment())).until)
        else:
            self._ring_at(None)

    def _ring_at(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        loop = asyncio.get_running_loop()
        self._alarm = None if when is None else loop.call_later(when - time.time(), self._ring)

    def _ring(self) -> None:
        if self._running is None:  # one that is running winds up again as it ends
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        live = self._live
        try:
            if live.audience.connections:
                with self._services.keeping(live.id):
                    await self._do_what_is_due()
            self.wind()
        except Exception as error:
            if not isinstance(error, GorkaError):
                log.exception("the clock of table %s failed", short(live.id))
            self._ring_at(time.time() + RETRY_AFTER)
        finally:
            self._running = None

    async def _do_what_is_due(self) -> None:
        live, moment = self._live, self._live.moment()
        wait = waiting(live.table, moment)
        if wait.reason == "bot" and (wait.until or 0) <= moment.now and not live.stalled:
            await self._move_bot(wait.who[0])
        else:
            await live.change(self._tick)

    def _tick(self, table: Table, moment: Moment) -> Table:
        return tick(table, moment) if attend(table, self._live.audience.own_keys) else table

    async def _move_bot(self, player: str) -> None:
        hand, kind = self._live.table.match.hand, self._live.table.member(player).bot
        assert hand is not None
        assert kind is not None
        seed = self._services.rng.getrandbits(64)
        if hand.phase == "choosing" and self._live.table.dealt.number == 1:
            action = Action("ready")  # a newcomer's first sight shouldn't be a blind to answer
        else:
            action = await self._services.thinker.move(kind, hand.view(hand.to_act), seed)

        def step(table: Table, moment: Moment) -> Table:
            unchanged = table.match.hand == hand and table.stage == "playing"
            return play.move(table, player, action, moment) if unchanged else table

        await self._live.change(step)
