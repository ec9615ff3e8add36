"""An HTTP connection: uvicorn's, but counted against its address, and not held open for nothing."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from gorka.i18n import LANGUAGES, Words
from gorka.room.messages import Refusal, encoded, refusal
from gorka.room.quota import Quota
from gorka.server.guards.quotas import Quotas

_TOO_MANY = b"HTTP/1.1 429 Too Many Requests\r\nContent-Type: application/json\r\n\r\n"


class GuardedHttp(H11Protocol):
    _quota: Quota | None = None
    _deadline: asyncio.TimerHandle | None = None

    def __init__(self, quotas: Quotas, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._quotas = quotas

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._quota = quota = self._quotas.of(self.client)
        quota.http_connections += 1
        most = self._quotas.limits.http_connections
        if quota.http_connections > most:
            error = quota.refusal("too_many_connections", most=most)
            transport.write(_TOO_MANY + encoded(Refusal(*refusal(Words(LANGUAGES[0]), error))))
            transport.close()
        self._expect_request()

    def on_response_complete(self) -> None:
        self._expect_request()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._let_go()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_request()  # or that he reads on, in as much time

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._deadline and not self.cycle.response_complete:
            self._deadline.cancel()

    def _expect_request(self) -> None:
        def give_up(earlier: object) -> None:
            if self.cycle is earlier:
                self.transport.abort()

        if self._deadline:
            self._deadline.cancel()
        seconds = self._quotas.limits.request_seconds
        self._deadline = self.loop.call_later(seconds, give_up, self.cycle)

    def _let_go(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self._quota:
            self._quota.http_connections -= 1
            self._quota = None
