"""Thinking, off the event loop: the strongest bot and the coach work in other processes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

from gorka.bots import BOTS
from gorka.bots.master import Master, get_ready
from gorka.bots.tempers import STEADY
from gorka.bots.thinking import ThinkingBot
from gorka.bots.workers import WorkerPool, cores, worker_pool
from gorka.rules.actions import Action
from gorka.rules.hand import View
from gorka.server.saving import log
from gorka.table.refusal import Refused

_T = TypeVar("_T")
MOST_WORKERS = 4
WAITING_FOR_BOTS, WAITING_FOR_COACH = 2, 8  # jobs for each worker, beyond which we are busy
BOT_PATIENCE = 3


class Thinker:
    """Starts its workers only when first needed."""

    def __init__(self) -> None:
        self._workers = min(max(cores() - 1, 1), MOST_WORKERS)
        self._pool: WorkerPool | None = None
        self._warm: Future[None] | None = None
        self._jobs: set[Future[Any]] = set()

    async def move(self, kind: str, view: View, seed: int) -> Action:
        if BOTS[kind] is not Master:  # the others take a millisecond
            return await asyncio.to_thread(_act, kind, view, seed)
        self._started()
        free = len(self._jobs) < WAITING_FOR_BOTS * self._workers
        if free and self._warm and self._warm.done():
            try:
                with suppress(Refused, TimeoutError):
                    return await asyncio.wait_for(self.work(_act, kind, view, seed), BOT_PATIENCE)
            except Exception:
                log.exception("a bot failed, and a quicker one moved for it")
        return await asyncio.to_thread(ThinkingBot(STEADY).act, view, Random(seed))

    async def work(self, job: Callable[..., _T], *args: object) -> _T:
        if len(self._jobs) >= WAITING_FOR_COACH * self._workers:
            raise Refused("busy")
        pool = self._started()
        try:
            future = pool.submit(job, *args)
            self._jobs.add(future)
            future.add_done_callback(self._jobs.discard)
            return await asyncio.wrap_future(future)
        except BrokenProcessPool:
            if self._pool is pool:  # a worker was killed; the next job gets new ones
                self._pool = None
            raise Refused("busy") from None

    def stop(self) -> None:
        if self._pool:
            self._pool.stop()

    def _started(self) -> WorkerPool:
        if self._pool is None:
            self._pool = worker_pool(self._workers)
            self._warm = self._pool.submit(get_ready)
        return self._pool


def _act(kind: str, view: View, seed: int) -> Action:
    return BOTS[kind]().act(view, Random(seed))
