"""A socket over plain ASGI, for a uvicorn that `uvicorn_guards` doesn't know."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from gorka.room.limits import Limits
from gorka.server.transport.websocket import LINGER, Socket

READY_MADE = "gorka.socket"
"""The ASGI extension under which a guard hands over a socket of its own."""


@asynccontextmanager
async def accepted(visitor: WebSocket, limits: Limits) -> AsyncIterator[Socket]:
    await visitor.accept()
    if socket := visitor.scope.get("extensions", {}).get(READY_MADE):
        yield socket
        return
    wire = AsgiWire(visitor)
    socket = Socket(wire, limits)
    reading, writing = asyncio.create_task(wire.read(socket)), asyncio.create_task(wire.drain())
    try:
        yield socket
    finally:
        reading.cancel()
        wire.close(1000, "")
        with suppress(TimeoutError):
            await asyncio.wait_for(writing, LINGER)


class AsgiWire:
    def __init__(self, visitor: WebSocket) -> None:
        self._visitor, self._outbox, self._unread = visitor, asyncio.Queue[Message](), 0

    def write(self, messages: tuple[bytes, ...]) -> int:
        unread = self._unread
        for text in map(bytes.decode, messages):
            self._outbox.put_nowait({"type": "websocket.send", "text": text})
            self._unread += len(text)
        return unread

    def close(self, code: int, reason: str) -> None:
        self._outbox.put_nowait({"type": "websocket.close", "code": code, "reason": reason})

    async def read(self, socket: Socket) -> None:
        while (event := await self._visitor.receive())["type"] == "websocket.receive":
            message = event.get("bytes") or (event.get("text") or "").encode()
            if not (socket.count_frames(1) and socket.hear(message)):
                break
        socket.end()

    async def drain(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the other side has gone
            while "text" in (event := await self._outbox.get()):
                await self._visitor.send(event)
                self._unread -= len(event["text"])
            await self._visitor.send(event)
