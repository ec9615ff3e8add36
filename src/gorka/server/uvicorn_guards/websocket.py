"""A WebSocket: uvicorn's, but with every frame counted, and with sends that never wait."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

from gorka.room.limits import Limits
from gorka.server.transport.asgi_wire import READY_MADE
from gorka.server.transport.websocket import LINGER, Socket

_PARSED_AT_ONCE = 4096  # bytes, so that a flood is seen before all of it has been parsed


class GuardedWebSocket(WebSocketsSansIOProtocol):
    def __init__(self, limits: Limits, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._socket = Socket(self, limits)

    # What the socket calls.

    def write(self, messages: tuple[bytes, ...]) -> int:
        unread = self.transport.get_write_buffer_size()
        if self.conn.state is OPEN and self.handshake_complete and not self.transport.is_closing():
            for message in messages:
                self.conn.send_text(message)
            self.transport.write(b"".join(self.conn.data_to_send()))
        return unread

    def close(self, code: int, reason: str) -> None:
        if self.conn.state is OPEN and self.handshake_complete:
            self.conn.send_close(code, reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(LINGER, self.transport.abort)

    # What uvicorn calls.

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][READY_MADE] = self._socket  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _PARSED_AT_ONCE):
            if self.transport.is_reading():
                super().data_received(data[start : start + _PARSED_AT_ONCE])

    def handle_events(self) -> None:
        if self._socket.count_frames(len(self.conn.events)):
            super().handle_events()
        else:
            self.transport.pause_reading()

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if not self._socket.hear(message):
            self.transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._socket.end()

    def shutdown(self) -> None:
        super().shutdown()
        self._socket.end(forget=True)
