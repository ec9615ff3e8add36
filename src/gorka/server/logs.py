"""Plain logs, with no card and no secret in them. A table's id is a secret too: it is its link."""

import logging
import sys
import time
import traceback
from typing import Any

log = logging.getLogger("gorka")

QUIET_FOR = 10
"""Seconds before the same complaint is logged again."""


def short(table_id: str) -> str:
    """Enough to find a table in the database, and far too little to open it."""
    return table_id[:6]


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # asyncio goes on to show the objects concerned, and an exception's text may quote a hand.
        first_line = record.getMessage().strip().partition("\n")[0]
        line = f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {first_line}"
        if record.exc_info and (kind := record.exc_info[0]):
            line += f": {kind.__name__}\n{''.join(traceback.format_tb(record.exc_info[2]))}"
        return line.rstrip()


class _Sparing(logging.Filter):
    """Keeps a flood of one complaint from filling the disk, or a pipe that the room waits on."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[Any, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        kind, now = (record.pathname, record.lineno), time.monotonic()
        if record.levelno < logging.WARNING:
            return True
        if now < self._said.get(kind, -QUIET_FOR) + QUIET_FOR:
            return False
        self._said[kind] = now
        return True


def start_logging(verbose: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Plain())
    handler.addFilter(_Sparing())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    log.setLevel(logging.INFO if verbose else logging.WARNING)
    for library in ("sqlalchemy", "psycopg"):  # we log their faults ourselves, without the rows
        logging.getLogger(library).setLevel(logging.CRITICAL)
