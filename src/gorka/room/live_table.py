"""A table that someone has open: its steps are saved, then shown.

Invariants: this room takes steps one at a time, under the lock, and `table` is only ever what
the storage has had.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeAlias

from msgspec.structs import replace

from gorka import GorkaError
from gorka.room.services import Services
from gorka.room.storage import COMMANDS_RECALLED, PATIENCE, Commit, Conflict, News, Stored
from gorka.room.viewers import Viewer, Viewers, attend
from gorka.table.clock import Wait
from gorka.table.moment import Moment
from gorka.table.pace import Pace, pace_of
from gorka.table.refusal import Refused
from gorka.table.state import Table

Step: TypeAlias = Callable[[Table, Moment], Table]
CROWD_WAITS = 0.5


class LiveTable:
    def __init__(self, id: str, loaded: Stored, services: Services) -> None:
        self.id, self.table, self.version = id, loaded.table, loaded.version
        self.saving: int | None = None
        """The version that is being committed."""
        self.viewers, self.services = Viewers(), services
        self.on_change: Callable[[Wait | None], None] = lambda wait: None
        self._storage, self._peers, self._now = services.storage, services.peers, services.clock.now
        self._obeyed = dict.fromkeys(loaded.commands)
        self._lock = asyncio.Lock()
        self._served_since = self._now()
        self.stalled = self._crowd_waits = False
        self._lost: Refused | None = None

    async def enter(self, viewer: Viewer) -> None:
        async with self._lock:
            await self.catch_up()
            if self.table.holder(viewer.key) and not self._attended():
                with suppress(Refused):  # he can still see the table, and that it has stalled
                    await self._take(lambda table, _: table, None)
            self.viewers.present[viewer] = None
            if self.table.holder(viewer.key):  # even if a dead line of his is still counted
                self.viewers.came_at[viewer.key] = self._now()
            self._count()
            self._show()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.present.pop(viewer, None)
        if self._count():
            self._show()
        self.on_change(None)

    async def change(self, step: Step, command: str | None = None, unasked: bool = False) -> None:
        """Take a step. One that carries out a command is taken once, however often it is asked."""
        async with self._lock:
            await self._take(step, command, unasked)

    async def catch_up(self) -> None:
        """Learn what other rooms have done, if there can be any."""
        if self._peers:
            await self.reload()

    async def reload(self) -> None:
        """Take the table as it is stored. Raises if it can no longer be had."""
        self._lost = None
        if self._peers:
            await self._peers.catch_up(self.id)
        else:
            version, loaded = self.version, await self._storage.load(self.id)
            self.hear(News(loaded or Refused("no_such_table"), frozenset()), version)
        if self._lost:
            raise self._lost

    def wake(self) -> None:
        """The room has stood still, so everyone has only just come, or only just gone."""
        self._served_since, viewers = self._now(), self.viewers
        viewers.left_at.clear()
        for key in viewers.own_keys:
            viewers.came_at[key] = viewers.back_at[key] = self._served_since
        self._show()

    def stall(self) -> None:
        """Nothing can be saved. The next step that is will start the wait afresh."""
        if not self.stalled:
            self.stalled = True
            self._show()

    def hear(self, news: News, since: int) -> None:
        """Take in what the storage had, some time after this table was at version `since`."""
        latest, changed = news.latest, False
        if isinstance(latest, Refused):
            self._lost = latest
            for viewer in list(self.viewers.present):
                viewer.hang_up(latest)
        elif latest and (latest.version > self.version or latest.version < since == self.version):
            if latest.version < self.version:  # the storage has been put back to an earlier time
                self._obeyed = {}
            self._adopt(latest.table, latest.version, latest.commands)
            changed = True
        if self.viewers.count(self.table, self._now(), self.services.pace, news.others) or changed:
            self._show()

    async def _take(self, step: Step, command: str | None, unasked: bool = False) -> None:
        checked, give_up_at = False, self._now() + PATIENCE
        while self._now() < give_up_at:
            if command in self._obeyed:
                return
            before, version = self.table, self.version
            try:
                after = step(*self._resumed())
            except GorkaError:
                if not checked:  # he may know more than we do, from another room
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
                Commit(self.id, version + 1, self._now(), command, before, after, unasked)
            ):
                return
            if self.version == version:
                await self.reload()
            if self.version == version:  # so it wasn't the version that was taken
                if await self._was_obeyed(command):
                    return
                break
        raise Refused("storage_failed")

    def _resumed(self) -> tuple[Table, Moment]:
        """Nobody could move while nobody was there or nothing was saved, so no time is lost."""
        attended = self._attended()
        if not attended:
            self._served_since, self.viewers.left_at = self._now(), {}
        moment = self.moment()
        stood_still = not (attended or self.pace.runs_unattended)
        if self.stalled or (stood_still and self.table.stage == "playing"):
            return replace(self.table, since=moment.now), moment
        return self.table, moment

    async def _commit(self, commit: Commit) -> bool:
        """False if another step got there first."""
        self.saving = commit.version
        try:
            await self._storage.save(commit)
        except Conflict:
            return False
        except Refused:
            if self._peers and not self.stalled:
                self._peers.tell_stalled(self.id)
            self.stall()
            raise
        finally:
            self.saving = None
        news = commit.version > self.version or self.stalled
        self.stalled = False
        if commit.version > self.version:  # or else it has come back to us with later ones
            self._adopt(commit.after, commit.version, [commit.command] if commit.command else [])
        if news:
            self._show()
        return True

    def _adopt(self, table: Table, version: int, commands: Iterable[str]) -> None:
        self.table, self.version = table, version
        for command in commands:
            self._obeyed[command] = None
        while len(self._obeyed) > COMMANDS_RECALLED:
            del self._obeyed[next(iter(self._obeyed))]

    async def _was_obeyed(self, command: str | None) -> bool:
        return command is not None and await self._storage.has_obeyed(self.id, command)

    def _attended(self) -> bool:
        return attend(self.table, self.viewers.all_keys)

    def _count(self) -> bool:
        keys = self.viewers.own_keys
        changed = self.viewers.count(self.table, self._now(), self.services.pace)
        if self._peers and keys != self.viewers.own_keys:
            self._peers.tell_presence(self.id, self.viewers.own_keys)
        return changed

    @property
    def pace(self) -> Pace:
        return pace_of(self.table, self.moment())

    def moment(self) -> Moment:
        here, left_at = self.viewers.all_keys, self.viewers.left_at
        rng, pace = self.services.rng, self.services.pace
        returns = self.viewers.back_at, self.viewers.came_at
        return Moment(self._now(), here, left_at, self._served_since, rng, pace, *returns)

    def _show(self, everyone: bool = False) -> None:
        wait = self.viewers.show(self.table, self.version, self.moment(), self.stalled, everyone)
        if self.viewers.behind and not self._crowd_waits:
            self._crowd_waits = True
            self.services.clock.call_at(self._now() + CROWD_WAITS, self._show_the_crowd)
        self.on_change(wait)

    def _show_the_crowd(self) -> None:
        self._crowd_waits = False
        if self.viewers.behind and self.viewers.present:
            self._show(everyone=True)
