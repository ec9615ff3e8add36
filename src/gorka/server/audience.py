"""Who is at a table, here and through other processes, and sending them what they may see."""

import time
from collections.abc import Iterable, Set
from dataclasses import asdict

from gorka.server.connection import Connection
from gorka.server.protocol import encoded
from gorka.table.clock import Wait
from gorka.table.moment import Moment
from gorka.table.state import Line, Table
from gorka.table.view import Views

_STATE = b'{"type":"state","version":%d,"now":%.3f,"table":%b,"you":%b,"stalled":%b}'


class Audience:
    def __init__(self, table: Table) -> None:
        self.own_keys: Set[str] = frozenset()
        self.all_keys: Set[str] = frozenset()
        self.left_at: dict[str, float] = {}
        self.last_sent = 0
        """The bytes of the latest showing, to everyone together."""
        self._elsewhere: Set[str] = frozenset()
        self._has: dict[Connection, tuple[bytes, ...]] = {}
        self._views = Views()
        self._chat, self._chat_text = table.chat, _chat_message(table.chat)

    @property
    def connections(self) -> Set[Connection]:
        return self._has.keys()

    def add(self, connection: Connection) -> None:
        self._has[connection] = ()

    def remove(self, connection: Connection) -> None:
        self._has.pop(connection, None)

    def count(self, table: Table, elsewhere: Set[str] | None = None) -> bool:
        """Take note of comings and goings, and say whether any was a member's."""
        if elsewhere is not None:
            self._elsewhere = elsewhere
        self.own_keys = {each.key for each in self.connections if each.key}
        before, self.all_keys = self.all_keys, self.own_keys | self._elsewhere
        members = {key for key in before ^ self.all_keys if table.holder(key)}
        self.left_at |= dict.fromkeys(members & before, time.time())
        return bool(members)

    def show(self, table: Table, version: int, moment: Moment, stalled: bool) -> Wait:
        """Send each connection the state and the chat, unless it has them already."""
        views, sent = self._views, 0
        views.follow(table, moment)
        if table.chat is not self._chat:
            self._chat, self._chat_text = table.chat, _chat_message(table.chat)
        flag = b"true" if stalled else b"false"
        for each, had in self._has.items():
            has = (views.public, views.private(each.key), flag, self._chat_text)
            if has == had:
                continue
            self._has[each] = has
            news = [_STATE % (version, moment.now, *has[:3])] if has[:3] != had[:3] else []
            news += has[3:] if has[3:] != had[3:] else ()
            each.tell(*news)
            sent += sum(map(len, news))
        self.last_sent = sent
        return views.wait


def _chat_message(lines: Iterable[Line]) -> bytes:
    return encoded({"type": "chat", "lines": [asdict(line) for line in lines]})


def attend(table: Table, keys: Set[str]) -> bool:
    """Whether any of these is a member's. One who only looks in doesn't keep the game going."""
    return not keys.isdisjoint([member.key for member in table.members])
