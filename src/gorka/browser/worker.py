"""The room as a page's Web Worker runs it. Only JSON text passes between the two languages.

Besides a table's commands, the page sends three messages of its own: `ask`, `visit` and `changed`.
"""

import asyncio
from collections.abc import Callable, Coroutine, Set
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from gorka import GorkaError
from gorka.browser.storage import KEY, Database, IndexedStorage
from gorka.i18n import Words
from gorka.room import REQUESTS, Asker, Room, answer, messages
from gorka.room.live_table import LiveTable
from gorka.room.logs import log
from gorka.room.requests.history import File
from gorka.room.services import InlineThinker, SystemClock
from gorka.table.moment import Pace
from gorka.table.refusal import Refused


class _FromThePage(Struct):
    type: str
    id: str = ""
    table: Any = None
    name: Any = None
    fields: dict[str, Any] = {}


class OtherTabs:
    """They share the database. Each runs the bots, and whichever is first saves the step."""

    room: Room

    def tell_presence(self, table_id: str, keys: Set[str]) -> None:
        """Every tab has the same key."""

    def tell_stalled(self, table_id: str) -> None:
        """Another tab will find that out for itself."""

    async def catch_up(self, table_id: str) -> None:
        if live := self.room.tables.get(table_id):
            await live.read_storage()


class PhoneRoom:
    """It is also the one viewer of whichever table the page has open."""

    key: str | None = KEY

    def __init__(
        self, database: Database, post: Callable[[str], object], language: str, pace: str = "{}"
    ) -> None:
        self.words, self._post = Words(language, alone=True), post
        self._storage, self._tabs = IndexedStorage(database), OtherTabs()
        thinker, pacing = InlineThinker(), msgspec.json.decode(pace, type=Pace)
        self._room = Room(self._storage, SystemClock(), thinker, self._tabs, pace=pacing)
        self._tabs.room, self._commands = self._room, asyncio.Queue[bytes]()
        self._tasks: set[asyncio.Task[None]] = set()
        self._visit: asyncio.Task[None] | None = None

    def receive(self, text: str) -> None:
        data = text.encode(errors="replace")
        message = msgspec.json.decode(data, type=_FromThePage)
        match message.type:
            case "ask":
                self._start(self._answer(message))
            case "visit":
                if self._visit:
                    self._visit.cancel()
                self._visit = self._start(self._stay(message.table))
            case "changed":
                self._start(self._catch_up(message.table))
            case "ping":
                self._post('{"type":"pong"}')
            case _:
                self._commands.put_nowait(data)

    def tell(self, *news: bytes) -> None:
        for message in news:
            self._post(message.decode())

    def hang_up(self, error: GorkaError) -> None:
        self.tell(messages.encoded(messages.Fatal(*messages.refusal(self.words, error))))

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _stay(self, table_id: str) -> None:
        try:
            async with self._room.visit(table_id, self) as live:
                live.on_saved = lambda: self._tell_version(live)
                while True:
                    await answer(live, self, await self._commands.get())
        except GorkaError as error:
            self.hang_up(error)

    def _tell_version(self, live: LiveTable) -> None:
        """A step that changes nothing in sight brings no state, but has a version."""
        if self in live.viewers.present:
            self.tell(messages.encoded({"type": "version", "version": live.version}))

    async def _catch_up(self, table_id: str) -> None:
        with suppress(GorkaError):  # the next step will meet the same fault, and tell of it
            await self._tabs.catch_up(table_id)

    async def _answer(self, asked: _FromThePage) -> None:
        try:
            found = await self._found(asked.name, asked.fields)
        except Exception as error:
            if not isinstance(error, GorkaError):
                log.exception("the request %s failed", asked.name)
                error = Refused("room_fault")
            reply: object = messages.Declined(*messages.refusal(self.words, error), asked.id)
        else:
            reply = {"type": "done", "id": asked.id, "answer": found}
        self.tell(messages.encoded(reply))

    async def _found(self, name: str, fields: dict[str, Any]) -> object:
        if name in ("save_all", "bring_back"):
            from gorka.browser import saved_games  # which the first deal needn't wait for

            return await getattr(saved_games, name)(self._storage, **fields)
        try:
            request = msgspec.convert(fields, REQUESTS[name])
        except ValueError as error:
            raise messages.unreadable(error) from None
        found = await request.answer(self._room, Asker(KEY, self.words))
        if isinstance(found, File):
            return {"name": found.name, "text": "".join([piece async for piece in found.pieces])}
        return found
