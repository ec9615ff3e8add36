"""One open socket: what is on its way out, and the heartbeat."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

HEARTBEAT = 3
SILENCE = 8
"""Seconds without a word from the other side, after which it is taken to be gone."""
MOST_UNSENT = 200


def encoded(value: object) -> str:
    return to_json(value).decode()


class Connection:
    def __init__(self, socket: WebSocket, key: str | None) -> None:
        self.key = key
        self._socket = socket
        self._unsent: asyncio.Queue[str] = asyncio.Queue(MOST_UNSENT)
        self._too_slow = False

    def send(self, text: str) -> None:
        """Never waits, so that a slow reader holds nobody else up."""
        try:
            self._unsent.put_nowait(text)
        except asyncio.QueueFull:
            self._too_slow = True

    async def receive(self) -> str | bytes | None:
        """The next frame; or None once the other side has gone, or can't keep up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SILENCE):
                frame = await self._socket.receive()
            if frame["type"] == "websocket.receive" and not self._too_slow:
                return frame.get("text") or frame.get("bytes") or ""
        return None

    async def keep_sending(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the second, once it is closed
            while True:
                await self._socket.send_text(await self._unsent.get())

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            self.send('{"type":"ping"}')
