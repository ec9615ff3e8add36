"""What one address, or one guest of a phone, is using, held to the limits."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from gorka.room.limits import Allowance, Limits
from gorka.room.logs import log
from gorka.room.requests import Ration
from gorka.table.refusal import Refused

A_TABLE = 2  # what loading one weighs, in requests
LEAST_WORK = 0.05  # seconds that a job counts for, however quick
KEPT_BACK = 0.5  # of the seconds of work, from the jobs that can wait
BYTES_A_COMMAND = 32 * 1024


def command_weight(caused: int) -> int:
    """A command counts once more for each time that it makes the room send so many bytes."""
    return 1 + caused // BYTES_A_COMMAND


class Quota(Ration):
    def __init__(self, name: str, limits: Limits) -> None:
        self.name, self._limits = name, limits
        self.commands = Allowance(limits.all_commands)
        self.turns = asyncio.Semaphore(limits.requests_at_once)
        self.http_connections = 0
        self.requests, self._new_tables = Allowance(limits.requests), Allowance(limits.new_tables)
        self._work, self._jobs = Allowance(limits.work_seconds), 0
        self._working = asyncio.Semaphore(limits.jobs_at_once)
        self._sockets: Counter[str] = Counter()

    def request(self, weight: float = 1) -> None:
        self._take(self.requests, weight, "too_many_requests")

    def tables_loaded(self, count: int) -> None:
        self.requests.spend(A_TABLE * count)

    @asynccontextmanager
    async def new_table(self) -> AsyncIterator[None]:
        """A table that could not be made doesn't count."""
        self._take(self._new_tables, 1, "too_many_tables")
        try:
            yield
        except Exception:
            self._new_tables.spend(-1)
            raise

    @contextmanager
    def socket(self, table_id: str) -> Iterator[None]:
        limits, sockets = self._limits, self._sockets
        if sockets.total() >= limits.sockets:
            raise self.refusal("too_many_connections", most=limits.sockets)
        if table_id not in sockets and len(sockets) >= limits.open_tables:
            raise self.refusal("too_many_open_tables", most=limits.open_tables)
        sockets[table_id] += 1
        try:
            yield
        finally:
            sockets[table_id] -= 1
            if not sockets[table_id]:
                del sockets[table_id]

    @asynccontextmanager
    async def job(self) -> AsyncIterator[None]:
        """Analysis, or a read of the history. It is paid for by the time that it takes."""
        if self._jobs >= self._limits.jobs:
            raise self.refusal("too_much_work", seconds=1)
        self._jobs += 1
        try:
            async with self._working:
                self._take(self._work, LEAST_WORK, "too_much_work")
                began = time.monotonic()
                try:
                    yield
                finally:
                    self._work.spend(
                        min(time.monotonic() - began, self._limits.work_seconds.at_once)
                    )
        finally:
            self._jobs -= 1

    def give_way(self) -> None:
        """Being told to wait is in the order of things, so it isn't logged or paid for."""
        kept_back = KEPT_BACK * self._limits.work_seconds.at_once
        wait = self._work.spend(kept_back)
        self._work.spend(-kept_back - (LEAST_WORK if wait else 0))
        if wait:
            raise Refused("too_much_work", seconds=math.ceil(wait))

    def is_idle(self) -> bool:
        allowances = (self.commands, self.requests, self._new_tables, self._work)
        busy = self._sockets or self._jobs or self.http_connections
        return not busy and all(each.is_full() for each in allowances)

    def refusal(self, cause: str, **details: int) -> Refused:
        log.warning("%s was refused: %s", self.name, cause)
        return Refused(cause, **details)

    def _take(self, allowance: Allowance, tokens: float, cause: str) -> None:
        if wait := allowance.ask(tokens):
            raise self.refusal(cause, seconds=math.ceil(wait))
