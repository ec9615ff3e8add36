"""What a room is handed besides its storage, and the plainest clock and thinker."""

import asyncio
import time
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from gorka import Action, View
from gorka.bots import BOTS
from gorka.bots.amounts import at_a_table
from gorka.bots.master import Master
from gorka.bots.seated import Rivals
from gorka.room.storage import Peers, Storage
from gorka.table.pace import Pace

_T = TypeVar("_T")


class Clock(Protocol):
    def now(self) -> float:
        """In seconds since 1970."""

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Returns the function that calls it off."""


class Thinker(Protocol):
    async def move(self, kind: str, view: View, seed: int, rivals: Rivals) -> Action: ...

    async def observe(self, kind: str, view: View, rivals: Rivals) -> Rivals:
        """The bot's notes once it has learnt from this finished hand."""

    async def coach(self, job: Callable[..., _T], *args: object) -> _T:
        """Run a function of `room/jobs`, or raise `busy`."""


class Services(NamedTuple):
    storage: Storage
    clock: Clock
    thinker: Thinker
    peers: Peers | None
    rng: Random
    pace: Pace


class SystemClock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        delay = max(when - time.time(), 0)  # Pyodide's loop refuses a time in the past
        return asyncio.get_running_loop().call_later(delay, callback).cancel


class InlineThinker:
    """Thinks on the event loop itself, which suits a room that serves one table."""

    async def move(self, kind: str, view: View, seed: int, rivals: Rivals) -> Action:
        return bot_move(kind, view, seed, rivals)

    async def observe(self, kind: str, view: View, rivals: Rivals) -> Rivals:
        return bot_notes(kind, view, rivals)

    async def coach(self, job: Callable[..., _T], *args: object) -> _T:
        return job(*args)


def bot_move(kind: str, view: View, seed: int, rivals: Rivals, solver: bool = True) -> Action:
    return at_a_table(_reminded(kind, rivals, solver), view, Random(seed))


def bot_notes(kind: str, view: View, rivals: Rivals) -> Rivals:
    bot = _reminded(kind, rivals, solver=False)
    bot.observe(view)
    return dict(bot.rivals)


def _reminded(kind: str, rivals: Rivals, solver: bool) -> Any:
    """A room makes a bot afresh for each job, so all that it remembers is its `rivals`."""
    bot: Any = Master(solver) if BOTS[kind] is Master else BOTS[kind]()
    if hasattr(bot, "observe"):
        bot.rivals = dict(rivals)
    return bot
