"""A table's one timer."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from gorka.rules.errors import GorkaError
from gorka.server.logs import log, short

RETRY_AFTER = 2


class Alarm:
    """What it wakes runs once at a time, and must set the alarm again as it ends."""

    def __init__(self, table_id: str, wake: Callable[[], Awaitable[None]]) -> None:
        self._table_id, self._wake = table_id, wake
        self._timer: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None

    def set(self, when: float | None) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if when is not None:
            self._timer = asyncio.get_running_loop().call_later(when - time.time(), self._ring)

    def retry(self) -> None:
        self.set(time.time() + RETRY_AFTER)

    def _ring(self) -> None:
        if self._running is None:
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await self._wake()
        except Exception as error:
            if not isinstance(error, GorkaError):
                log.exception("the clock of table %s failed", short(self._table_id))
            if self._timer:
                self.retry()
        finally:
            self._running = None
