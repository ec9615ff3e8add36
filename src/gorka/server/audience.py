"""Who is at a table, here and through other processes, and sending them what they may see."""

import time
from collections.abc import Iterable, Set
from dataclasses import asdict

from gorka.server.connection import Connection
from gorka.server.protocol import encoded
from gorka.table.moment import Moment
from gorka.table.state import Line, Table
from gorka.table.view import private_data, public_data


class Audience:
    def __init__(self, table: Table) -> None:
        self.connections: set[Connection] = set()
        self.own_keys: Set[str] = frozenset()
        self.all_keys: Set[str] = frozenset()
        self.left_at: dict[str, float] = {}
        self.last_sent = 0
        """The bytes of the latest showing, to everyone together."""
        self._elsewhere: Set[str] = frozenset()
        self._chat_sent = table.chat

    def count(self, table: Table, elsewhere: Set[str] | None = None) -> bool:
        """Take note of comings and goings, and say whether any was a member's."""
        if elsewhere is not None:
            self._elsewhere = elsewhere
        self.own_keys = {each.key for each in self.connections if each.key}
        before, self.all_keys = self.all_keys, self.own_keys | self._elsewhere
        members = {key for key in before ^ self.all_keys if table.holder(key)}
        self.left_at |= dict.fromkeys(members & before, time.time())
        return bool(members)

    def show(
        self,
        table: Table,
        version: int,
        moment: Moment,
        stalled: bool,
        newcomer: Connection | None = None,
    ) -> None:
        """To everyone, or to a newcomer alone."""
        head = {"type": "state", "version": version, "now": moment.now, "stalled": stalled}
        public = encoded(head | {"table": public_data(table, moment)})[:-1]
        chat = []
        if not newcomer and table.chat != self._chat_sent:
            self._chat_sent, chat = table.chat, [chat_message(table.chat)]
        readers = [newcomer] if newcomer else self.connections
        for each in readers:
            each.tell(b'%b,"you":%b}' % (public, encoded(private_data(table, each.key))), *chat)
        self.last_sent = len(readers) * (len(public) + sum(map(len, chat)))


def chat_message(lines: Iterable[Line]) -> bytes:
    return encoded({"type": "chat", "lines": [asdict(line) for line in lines]})


def attend(table: Table, keys: Set[str]) -> bool:
    """Whether any of these is a member's. One who only looks in doesn't keep the game going."""
    return any(member.key in keys for member in table.members)
