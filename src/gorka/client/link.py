"""The socket to a table, in a thread. It reconnects, and sends again whatever wasn't answered.

The thread runs asyncio, because the library's threaded client reads and writes one TLS connection
from two threads, and now and then hangs as it opens.
"""

import asyncio
import json
import os
import re
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from random import uniform
from typing import Any, TypeAlias

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from gorka.client.invitation import Invitation
from gorka.machine import is_nearby
from gorka.room.messages import LARGEST_MESSAGE
from gorka.table.refusal import Refused

Message: TypeAlias = dict[str, Any]
SILENCE = 8
LONGEST_PAUSE = 2.5
LARGEST_STATE = 2**25
_PASSING = ("storage_failed", "too_fast", "too_slow", "too_many_requests")


def _cause_of(fault: Exception) -> str:
    """Of a failed connection asyncio tells only the system's number, once for each address."""
    if failed := re.search(r"Errno (\d+)\] Connect call failed", str(fault)):
        return os.strerror(int(failed[1]))
    return getattr(fault, "strerror", None) or str(fault) or type(fault).__name__


class Link:
    """Hands on each message but pings, and `{"type": "offline", "reason"}` at each loss."""

    def __init__(
        self,
        invitation: Invitation,
        secret: str | None,
        language: str,
        hear: Callable[[Message], None],
    ) -> None:
        self._url, self._hear = f"{invitation.socket_url}?lang={language}", hear
        self._headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        self._direct = is_nearby(invitation.host)  # which no proxy could reach
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, str] = {}
        self._in_order, self._loop = asyncio.Lock(), asyncio.new_event_loop()
        self._failures = 0
        self._task = self._loop.create_task(self._keep_connected())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, type: str, **fields: object) -> str:
        """Returns the id that its answer will have."""
        id = secrets.token_hex(8)
        text = json.dumps({"type": type, "id": id, **fields}, ensure_ascii=False)
        data = text.encode(errors="replace")
        if len(data) > LARGEST_MESSAGE:  # the room would hang up, and we would send it again
            raise Refused("message_too_large", most=LARGEST_MESSAGE)
        self._soon(lambda: self._loop.create_task(self._post(id, data.decode())))
        return id

    def close(self) -> None:
        self._soon(self._task.cancel)
        self._thread.join(2)

    def _soon(self, step: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the room has ended the link
            self._loop.call_soon_threadsafe(step)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))
            if self._socket:  # which may have been stopped as it was closing
                self._socket.transport.abort()

    async def _post(self, id: str, text: str) -> None:
        async with self._in_order:
            self._unanswered[id] = text
            with suppress(WebSocketException, OSError):
                if self._socket:
                    await self._socket.send(text)

    async def _keep_connected(self) -> None:
        while True:
            try:
                reason = await self._converse()
            except (WebSocketException, OSError, ValueError, KeyError, TypeError) as fault:
                reason = _cause_of(fault)
            self._socket = None
            if reason is None:
                return
            self._hear({"type": "offline", "reason": reason})
            self._failures = min(self._failures + 1, 8)
            await asyncio.sleep(min(0.1 * 2**self._failures, LONGEST_PAUSE) * uniform(0.75, 1.25))

    async def _converse(self) -> str | None:
        """Gives why the connection was lost, or None if the room has ended it for good."""
        async with connect(
            self._url,
            additional_headers=self._headers,
            proxy=None if self._direct else True,
            ping_interval=None,
            close_timeout=1,
            max_size=LARGEST_STATE,
        ) as socket:
            async with self._in_order:
                self._socket = socket
                for text in self._unanswered.values():
                    await socket.send(text)
            while True:
                async with asyncio.timeout(SILENCE):
                    message = json.loads(await socket.recv())
                if message["type"] == "ping":
                    await socket.send('{"type":"pong"}')
                elif message["type"] == "fatal" and message["error"] in _PASSING:
                    return str(message["message"])
                else:
                    self._failures = 0
                    self._unanswered.pop(message.get("id") or "", None)
                    self._hear(message)
                    if message["type"] == "fatal":
                        return None
