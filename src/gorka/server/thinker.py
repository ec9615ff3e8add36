"""Thinking, off the event loop. The slow bots and the coach each have processes of their own, so
that no amount of asking the coach slows a game."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from gorka import Action, View
from gorka.bots import BOTS
from gorka.bots.biased import BiasedBot
from gorka.bots.master import get_ready
from gorka.bots.seated import Rivals
from gorka.bots.workers import WorkerPool, cores, worker_pool
from gorka.room.logs import log
from gorka.room.services import bot_move, bot_notes
from gorka.table.refusal import Refused

_T = TypeVar("_T")
MOST_WORKERS = 4
WAITING_FOR_BOTS, WAITING_FOR_COACH = 2, 8  # jobs for each worker, beyond which we are busy
BOT_PATIENCE, COACH_PATIENCE = 3, 60


class Workers:
    """They start only when first needed."""

    def __init__(self, waiting: int) -> None:
        self._count = min(max(cores() - 1, 1), MOST_WORKERS)
        self._most = waiting * self._count
        self._pool: WorkerPool | None = None
        self._warm: Future[None] | None = None
        self._jobs: set[Future[Any]] = set()

    def are_warm(self) -> bool:
        if self._warm is None:
            self._warm = self._started().submit(get_ready)
        return self._warm.done()

    def are_idle(self) -> bool:
        return len(self._jobs) < self._count

    async def run(self, job: Callable[..., _T], *args: object) -> _T:
        if len(self._jobs) >= self._most:
            raise Refused("busy")
        pool = self._started()
        try:
            future = pool.submit(job, *args)
            self._jobs.add(future)
            future.add_done_callback(self._jobs.discard)
            return await asyncio.wrap_future(future)
        except BrokenProcessPool:
            if self._pool is pool:  # a worker was killed; the next job gets new ones
                self.stop()
            raise Refused("busy") from None
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if task and task.cancelling():
                raise
            raise Refused("busy") from None  # it was waiting when the workers were stopped

    def stop(self) -> None:
        pool, self._pool, self._warm = self._pool, None, None
        if pool:
            pool.stop()

    def _started(self) -> WorkerPool:
        if self._pool is None:
            self._pool = worker_pool(self._count, humble=True)
        return self._pool


class WorkerThinker:
    """Whenever the workers can't move for a slow bot, its trained strategy does, in a thread."""

    def __init__(self) -> None:
        self.bots, self._coach = Workers(WAITING_FOR_BOTS), Workers(WAITING_FOR_COACH)
        # One of its own, so that the database's reads never queue behind it.
        self._thread = ThreadPoolExecutor(1, "trained")

    async def move(self, kind: str, view: View, seed: int, rivals: Rivals) -> Action:
        maker = getattr(BOTS[kind], "func", BOTS[kind])  # the class, if it is given arguments
        if not getattr(maker, "slow", False):  # the others take a millisecond
            return await asyncio.to_thread(bot_move, kind, view, seed, rivals)
        why = "starting"
        if self.bots.are_warm():
            try:
                thought = self.bots.run(bot_move, kind, view, seed, rivals)
                return await asyncio.wait_for(thought, BOT_PATIENCE)
            except Refused:
                why = "busy"
            except TimeoutError:
                why = "late"
            except Exception:
                why = "failing"
                log.exception("a bot failed in a worker")
        if maker is not BiasedBot:  # which makes the same move in either place
            log.warning("the workers are %s, so %s moves by its trained strategy alone", why, kind)
        return await self._in_the_thread(bot_move, kind, view, seed, rivals, False)

    async def observe(self, kind: str, view: View, rivals: Rivals) -> Rivals:
        if self.bots.are_warm() and self.bots.are_idle():  # or it would take the place of a move
            with suppress(Refused, TimeoutError):
                thought = self.bots.run(bot_notes, kind, view, rivals)
                return await asyncio.wait_for(thought, BOT_PATIENCE)
        return await self._in_the_thread(bot_notes, kind, view, rivals)

    async def _in_the_thread(self, job: Callable[..., _T], *args: object) -> _T:
        return await asyncio.wrap_future(self._thread.submit(job, *args))

    async def coach(self, job: Callable[..., _T], *args: object) -> _T:
        try:
            return await asyncio.wait_for(self._coach.run(job, *args), COACH_PATIENCE)
        except TimeoutError:
            self._coach.stop()  # or it would keep everyone's questions waiting
            raise Refused("busy") from None

    def stop(self) -> None:
        self.bots.stop()
        self._coach.stop()
        self._thread.shutdown(wait=False)
