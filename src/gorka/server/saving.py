"""The store as the event loop sees it: every call in a thread, and commits in groups."""

import asyncio
import logging
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from gorka.store import Commit, Store
from gorka.table.refusal import Refused

_P = ParamSpec("_P")
_T = TypeVar("_T")
log = logging.getLogger("gorka")


async def stored(call: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Make a call to the store, off the event loop."""
    try:
        return await asyncio.to_thread(call, *args, **kwargs)
    except SQLAlchemyError as error:
        log.error("the database failed: %s", getattr(error, "orig", None) or type(error).__name__)
        raise Refused("storage_failed") from None


class Saver:
    """Steps that arrive while one commit is under way go together in the next."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Commit, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def save(self, commit: Commit) -> None:
        """Returns once the step is on disk. Raises `Conflict` if another got there first."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, saved))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        await saved

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            faults: list[Exception | None]
            try:
                faults = list(await stored(self._store.save, [commit for commit, _ in batch]))
            except Exception as error:
                faults = [error] * len(batch)
            for (_, saved), fault in zip(batch, faults, strict=True):
                if saved.cancelled():
                    continue
                if fault is None:
                    saved.set_result(None)
                else:
                    saved.set_exception(fault)
        self._task = None
