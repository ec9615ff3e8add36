"""One open WebSocket: its heartbeat and its limits, over any `Wire`."""

import asyncio
import time
from typing import Protocol

from websockets.frames import CloseCode

from gorka import GorkaError
from gorka.room.limits import Allowance, Limits
from gorka.room.logs import log
from gorka.room.messages import Ping, Pong, encoded, fatal
from gorka.room.quota import Quota, command_weight
from gorka.room.viewers import Viewer
from gorka.table.refusal import Refused

HEARTBEAT = 3
SILENCE = 8
"""Seconds without a word from the other side, after which it is taken to be gone."""
LINGER = 2
"""Seconds that the other side has to read why it is being hung up on."""

_PING, _PONGS = encoded(Ping()), (encoded(Pong()), b'{"type": "pong"}')


class Wire(Protocol):
    def write(self, messages: tuple[bytes, ...]) -> int:
        """Never waits. Returns how many bytes the other side had left unread before these."""

    def close(self, code: int, reason: str) -> None: ...


class Socket(Viewer):
    quota: Quota | None = None
    """That of his address. A flood may come before it is known."""
    _outbox: tuple[bytes, ...] = ()

    def __init__(self, wire: Wire, limits: Limits) -> None:
        super().__init__()
        self._commands, self._frames = Allowance(limits.commands), Allowance(limits.frames)
        self.heard_at = self._pinged_at = time.monotonic()
        self._wire, self._limits = wire, limits

    def charge(self, caused: int) -> float:
        weight = command_weight(caused)
        shared = self.quota.commands.spend(weight) if self.quota else 0
        return max(self._commands.spend(weight), shared)

    def tell(self, *messages: bytes) -> None:
        """All that is told in one round of the event loop goes out in one write."""
        if not self._outbox:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outbox += messages

    def _flush(self) -> None:
        messages, self._outbox = self._outbox, ()
        if messages and self._wire.write(messages) > self._limits.unread_bytes:
            self._turn_away(Refused("too_slow"))

    def beat(self, now: float) -> None:
        """Ping one who has been quiet, and drop one who has fallen silent."""
        if now > self.heard_at + SILENCE:
            self.hang_up()
        elif now >= self._pinged_at + HEARTBEAT:
            self._pinged_at = now
            self.tell(_PING)

    def hang_up(self, error: GorkaError | None = None, code: int = CloseCode.GOING_AWAY) -> None:
        if not self.over:
            last = (fatal(self.words, error),) if error else ()
            self._wire.write(self._outbox + last)
            self._outbox = ()
            self._wire.close(code, error.code if error else "")
            self.end(forget=True)

    # What a wire calls. When one of these says False, it must stop reading.

    def count_frames(self, count: int) -> bool:
        self.heard_at = time.monotonic()
        return not self._frames.spend(count) or self._flooded()

    def hear(self, message: bytes) -> bool:
        if self.over or message in _PONGS:
            return True
        self._pinged_at = self.heard_at  # a command and its answer are as good as a beat
        super().hear(message)
        return sum(map(len, self.inbox)) <= self._limits.unanswered_bytes or self._flooded()

    def _flooded(self) -> bool:
        self._turn_away(Refused("too_fast", most=int(self._limits.commands.a_second)))
        return False

    def _turn_away(self, error: Refused) -> None:
        if not self.over:
            log.warning("%s was hung up on: %s", self.quota.name if self.quota else "?", error.code)
        self.hang_up(error, CloseCode.POLICY_VIOLATION)
