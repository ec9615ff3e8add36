"""One open WebSocket. It extends uvicorn's, as ASGI can't see a flood of frames or a full buffer.

Frames go straight to the transport, so a send never waits and a slow reader holds nobody up.
"""

import asyncio
import time
from collections import deque
from typing import Any

from fastapi.requests import HTTPConnection
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.protocol import OPEN

from gorka.rules.errors import GorkaError
from gorka.server import protocol
from gorka.server.limits import Allowance, Limits
from gorka.server.logs import log
from gorka.server.visitors import words_for
from gorka.table.refusal import Refused

HEARTBEAT = 3
SILENCE = 8
"""Seconds without a word from the other side, after which it is taken to be gone."""
LINGER = 2
"""Seconds that the other side has to read why it is being hung up on."""

_PING, _PONGS = b'{"type":"ping"}', (b'{"type":"pong"}', b'{"type": "pong"}')
_PARSED_AT_ONCE = 4096  # bytes, so that a flood is seen before all of it has been parsed


class Connection(WebSocketsSansIOProtocol):
    key: str | None = None

    def __init__(self, limits: Limits, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self.commands = Allowance(limits.commands)
        self._heard_at = self._pinged_at = time.monotonic()
        self._limits, self._frames = limits, Allowance(limits.frames)
        self._inbox: deque[bytes] = deque()
        self._woken: asyncio.Future[None] | None = None
        self._over = False

    @staticmethod
    def under(socket: HTTPConnection) -> "Connection":
        connection: Connection = socket.scope["extensions"]["gorka"]
        return connection

    async def next_message(self) -> bytes | None:
        """None once the other side has gone."""
        if not self._inbox and not self._over:
            self._woken = self.loop.create_future()
            await self._woken
        return self._inbox.popleft() if self._inbox else None

    def has_more(self) -> bool:
        return bool(self._inbox)

    def tell(self, *messages: bytes) -> None:
        if self.transport.get_write_buffer_size() > self._limits.unread_bytes:
            self._turn_away(Refused("too_slow"))
        self._write(*messages)

    def beat(self, now: float) -> None:
        """Ping one who has been quiet, and drop one who has fallen silent."""
        if now > self._heard_at + SILENCE:
            self.hang_up()
        elif now >= self._pinged_at + HEARTBEAT:
            self._pinged_at = now
            self.tell(_PING)

    def hang_up(self, error: GorkaError | None = None, code: int = CloseCode.GOING_AWAY) -> None:
        if self._over:
            return
        if error:
            words = words_for(HTTPConnection(dict(self.scope)))
            self._write(protocol.encoded({"type": "fatal", **protocol.refusal(words, error)}))
        if self.conn.state is OPEN and self.handshake_complete:
            self.conn.send_close(code, error.code if error else "")
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(LINGER, self.transport.abort)
        self._inbox.clear()
        self._end()

    def _turn_away(self, error: Refused) -> None:
        if not self._over:
            log.warning("%s was hung up on: %s", (self.scope["client"] or "?")[0], error.code)
        self.hang_up(error, CloseCode.POLICY_VIOLATION)

    def _write(self, *messages: bytes) -> None:
        if self.conn.state is OPEN and self.handshake_complete and not self.transport.is_closing():
            self.transport.write(b"".join(map(_text_frame, messages)))

    def _end(self) -> None:
        self._over = True
        self._wake()

    def _wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def _flooded(self) -> None:
        self._turn_away(Refused("too_fast", most=int(self._limits.commands.a_second)))
        self.transport.pause_reading()

    # What uvicorn calls.

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"]["gorka"] = self  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        for start in range(0, len(data), _PARSED_AT_ONCE):
            if self.transport.is_reading():
                super().data_received(data[start : start + _PARSED_AT_ONCE])

    def handle_events(self) -> None:
        if self._frames.spend(len(self.conn.events)):
            self._flooded()
        else:
            super().handle_events()

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if self._over or message in _PONGS:
            return
        self._pinged_at = self._heard_at  # a command and its answer are as good as a beat
        self._inbox.append(message)
        self._wake()
        if sum(map(len, self._inbox)) > self._limits.unanswered_bytes:
            self._flooded()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._end()

    def shutdown(self) -> None:
        super().shutdown()
        self._inbox.clear()


def _text_frame(text: bytes) -> bytes:
    """By RFC 6455, 5.2. The library's general way to it is a twentieth of a busy room's work."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), text)
