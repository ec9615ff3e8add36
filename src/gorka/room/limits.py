"""How much one connection or one address may ask. docs/hosts/operations.md lists each."""

import time
from typing import NamedTuple


class Rate(NamedTuple):
    a_second: float
    at_once: float


class Limits(NamedTuple):
    # For each connection.
    commands: Rate = Rate(30, 100)
    frames: Rate = Rate(60, 300)
    unanswered_bytes: int = 128 * 1024
    unread_bytes: int = 512 * 1024
    request_seconds: float = 20
    # For each address.
    all_commands: Rate = Rate(100, 1000)
    requests: Rate = Rate(100, 2000)
    new_tables: Rate = Rate(1 / 30, 60)
    work_seconds: Rate = Rate(1 / 4, 60)
    jobs: int = 12
    jobs_at_once: int = 3
    requests_at_once: int = 16
    http_connections: int = 400
    sockets: int = 200
    open_tables: int = 50


class Allowance:
    """A bucket of tokens that fills at a steady rate. It may be overdrawn, and then waited for."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, rate.at_once, time.monotonic()

    def spend(self, tokens: float = 1) -> float:
        """Take them in any case, and return the seconds until the debt is paid."""
        now, rate = time.monotonic(), self._rate
        self._left = min(self._left + (now - self._at) * rate.a_second, rate.at_once) - tokens
        self._at = now
        return 0 if self._left >= 0 else -self._left / rate.a_second

    def ask(self, tokens: float = 1) -> float:
        """Take them and return 0; or leave them, and return the seconds until they are there."""
        wait = self.spend(tokens)
        if wait:
            self._left += tokens
        return wait

    def is_full(self) -> bool:
        self.spend(0)
        return self._left >= self._rate.at_once
