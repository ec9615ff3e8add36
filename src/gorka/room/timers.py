"""What a live table does by itself: timers run out, bots move and learn, the next hand is dealt.

They run only while someone with a name is connected to this room. A table that runs unattended
needs no name, and catches up whenever it is opened or left.
"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager

from gorka import Action, GorkaError
from gorka.room.live_table import LiveTable
from gorka.room.logs import log, short
from gorka.room.viewers import attend
from gorka.table import bot_memory, play
from gorka.table.clock import Wait, tick, waiting
from gorka.table.history import latest
from gorka.table.moment import Moment
from gorka.table.state import Table

RETRY_AFTER = 2


class Timers:
    """`keeping` holds a table in memory while they act, so that there are never two of it."""

    def __init__(
        self, live: LiveTable, keeping: Callable[[str], AbstractContextManager[None]]
    ) -> None:
        self._live, self._keeping, self._clock = live, keeping, live.services.clock
        self._call_off: Callable[[], None] | None = None
        self._running: asyncio.Task[None] | None = None
        self._catching_up = asyncio.Lock()

    async def catch_up(self) -> None:
        """If nobody is here to run the timers, play on until the table must wait for a person."""
        live, version = self._live, None
        if live.viewers.present or not live.pace.runs_unattended:
            return
        try:
            async with self._catching_up:
                await live.catch_up()
                while version != live.version and live.pace.runs_unattended:
                    version = live.version
                    await self._do_what_is_due()
        except Exception as error:  # the table can still be shown, and the next to come tries again
            self._report(error)

    def reset(self, wait: Wait | None = None) -> None:
        """After any change. `wait` saves working it out again."""
        live = self._live
        if live.stalled and live.viewers.present:
            self._wake_at(self._clock.now() + RETRY_AFTER)
        elif live.viewers.present and self._may_run(live.table):
            wait = wait or waiting(live.table, live.moment())
            until = wait.until and wait.until + live.pace.grace(live.table)
            self._wake_at(self._clock.now() if bot_memory.yet_to_observe(live.table) else until)
        else:
            self._wake_at(None)

    def _wake_at(self, when: float | None) -> None:
        if self._call_off:
            self._call_off()
        self._call_off = None if when is None else self._clock.call_at(when, self._wake)

    def _wake(self) -> None:
        if self._running is None:  # one that is running resets the timers as it ends
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            if self._live.viewers.present:
                with self._keeping(self._live.id):
                    await self._do_what_is_due()
            self.reset()
        except Exception as error:
            self._report(error)
            self._wake_at(self._clock.now() + RETRY_AFTER)
        finally:
            self._running = None

    def _report(self, error: Exception) -> None:
        if not isinstance(error, GorkaError):
            log.error("the clock of table %s failed", short(self._live.id), exc_info=error)

    def _may_run(self, table: Table) -> bool:
        return attend(table, self._live.viewers.own_keys) or self._live.pace.runs_unattended

    async def _do_what_is_due(self) -> None:
        live, moment = self._live, self._live.moment()
        wait = waiting(live.table, moment)
        if wait.reason == "bot" and (wait.until or 0) <= moment.now and not live.stalled:
            await self._move_bot(wait.who[0])
        elif (bot := bot_memory.yet_to_observe(live.table)) and not live.stalled:
            await self._let_observe(bot)
        else:
            await live.change(self._tick)

    def _tick(self, table: Table, moment: Moment) -> Table:
        if bot_memory.yet_to_observe(table) and not self._live.stalled:  # before the next deal
            return table
        return tick(table, moment) if self._may_run(table) else table

    async def _move_bot(self, player: str) -> None:
        live = self._live
        hand, kind = live.table.match.hand, live.table.member(player).bot
        assert hand is not None
        assert kind is not None
        seed = live.services.rng.getrandbits(64)
        if hand.phase == "choosing" and live.table.dealt.number == 1:
            action = Action("ready")  # a newcomer's first sight shouldn't be a blind to answer
        else:
            view, rivals = hand.view(hand.to_act), bot_memory.recalled(live.table, player)
            action = await live.services.thinker.move(kind, view, seed, rivals)

        def step(table: Table, moment: Moment) -> Table:
            unchanged = table.match.hand == hand and table.stage == "playing"
            return play.move(table, player, action, moment) if unchanged else table

        await live.change(step)

    async def _let_observe(self, player: str) -> None:
        live, ended = self._live, self._live.table
        played, bot = latest(ended), ended.member(player)
        assert played is not None
        assert bot.bot is not None
        rivals = bot_memory.recalled(ended, player)
        # Without its own closed cards, as its notes go into saved files.
        seats = range(len(played.players))
        seen = played.view(None).suppose().view(played.players.index(player), shown=seats)
        try:
            rivals = await live.services.thinker.observe(bot.bot, seen, rivals)
        except Exception:  # the game goes on without that lesson
            log.exception("a bot at table %s failed to learn from a hand", short(live.id))

        def step(table: Table, moment: Moment) -> Table:
            due = table.dealt.number == played.number and bot_memory.yet_to_observe(table) == player
            return bot_memory.observed(table, player, rivals) if due else table

        await live.change(step)
