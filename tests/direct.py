"""A room with no network and no database, that a `Program` uses just as it does a real one.

Requests go through the server's own routes, and a table is reached by the worker's kind of line.
"""

import asyncio
import threading
from dataclasses import replace
from queue import SimpleQueue
from types import SimpleNamespace

import httpx

from gorka.i18n import Words
from gorka.room import Asker, Room
from gorka.room.limits import Limits
from gorka.room.lines import TableLine
from gorka.room.room import key_for
from gorka.room.services import InlineThinker, SystemClock
from gorka.server.app import make_app
from gorka.server.guards.quotas import Quotas
from gorka.server.transport.network import Network
from tests.memory import MemoryStorage
from tests.rooms import PATIENCE, QUICK, Stacked


class Direct:
    """Its event loop has a thread only so that a test can wait for it."""

    url = "http://localhost"

    def __init__(self, *deals, limits=None, **pace):
        pace = replace(QUICK, can_be_slow=True, **pace)
        self.room = Room(
            MemoryStorage(), SystemClock(), InlineThinker(), None, Stacked(*deals), pace
        )
        limits = Limits(**limits or {})
        site = {"network": Network(), "limits": limits, "quotas": Quotas(limits, [])}
        self._app = httpx.ASGITransport(make_app(SimpleNamespace(room=self.room, **site)))
        self._started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._live()], daemon=True)
        self._thread.start()
        self._started.wait()

    async def _live(self):
        self.loop, self._over = asyncio.get_running_loop(), asyncio.Event()
        self._started.set()
        await self._over.wait()

    def stop(self):
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self._over.set)
            self._thread.join(PATIENCE)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def load(self, table_id):
        return self.run(self.room.load(table_id))

    def client(self):
        return httpx.Client(transport=httpx.MockTransport(lambda it: self.run(self._answer(it))))

    def connect(self, table_id, name, headers):
        bearer = headers.get("Authorization")
        asker = Asker(bearer and key_for(bearer.split()[1]), Words("en"))
        return self.run(Socket().open(self.room, asker, table_id))

    async def _answer(self, request):
        response = await self._app.handle_async_request(request)
        body = b"".join([piece async for piece in response.aiter_raw()])
        return httpx.Response(response.status_code, headers=response.headers, content=body)


class Socket:
    """The program's end of a line."""

    async def open(self, room, asker, table_id):
        self._loop, self._heard = asyncio.get_running_loop(), SimpleQueue()
        self._line = TableLine(room, asker, lambda it: self._heard.put(it.decode()), table_id)
        self._line.visit.add_done_callback(lambda _: self._heard.put(None))
        return self

    def send(self, message):
        data = message.encode() if isinstance(message, str) else message
        self._loop.call_soon_threadsafe(self._line.hear, data)

    def close(self):
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._line.end)

    def __iter__(self):
        return iter(self._heard.get, None)
