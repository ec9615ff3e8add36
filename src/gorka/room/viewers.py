"""Who is at a table, here and through other rooms, and sending them what they may see."""

import asyncio
from collections import deque
from collections.abc import Set
from typing import Any

from msgspec import Raw

from gorka import GorkaError
from gorka.i18n import LANGUAGES, Words
from gorka.room.messages import Chat, State, encoded
from gorka.table.clock import Wait
from gorka.table.moment import Moment
from gorka.table.pace import Pace
from gorka.table.state import Table
from gorka.table.views.shapes import You
from gorka.table.views.table import Views

CROWD = 20
"""With more viewers than this, those without a seat hear of bets only now and then."""


class Viewer:
    """One open view of a table, with his messages that wait. A transport adds the way out."""

    key: str | None = None
    words = Words(LANGUAGES[0])

    def __init__(self) -> None:
        self.inbox, self.over = deque[bytes](), False
        self._woken = asyncio.Event()

    def tell(self, *messages: bytes) -> None:
        """Never waits, so that a slow reader holds nobody up."""
        raise NotImplementedError

    def hang_up(self, error: GorkaError) -> None:
        raise NotImplementedError

    def charge(self, caused: int) -> float:
        """The seconds that he must wait, after a message that made the room send so many bytes."""
        return 0

    def hear(self, message: bytes) -> bool:
        """False if he has sent too much, and the transport must stop reading."""
        if not self.over:
            self.inbox.append(message)
            self._woken.set()
        return True

    def end(self, forget: bool = False) -> None:
        """No more will come. What has come is still carried out, unless it is to be forgotten."""
        self.over = True
        if forget:
            self.inbox.clear()
        self._woken.set()

    async def next_message(self) -> bytes | None:
        """None once he has gone."""
        if not self.inbox and not self.over:
            self._woken.clear()
            await self._woken.wait()
        return self.inbox.popleft() if self.inbox else None


class Viewers:
    def __init__(self) -> None:
        self.present: dict[Viewer, You | None] = {}
        """Each with the part of his own that he was last sent."""
        self.own_keys: Set[str] = frozenset()
        self.all_keys: Set[str] = frozenset()
        self.left_at: dict[str, float] = {}
        self.back_at: dict[str | None, float] = {}
        self.came_at: dict[str | None, float] = {}
        self.behind: set[Viewer] = set()
        """Those of a crowd who have yet to hear of the latest bets."""
        self.last_sent = 0
        """The bytes of the latest showing, to everyone together."""
        self._elsewhere: Set[str] = frozenset()
        self._views: Views | None = None
        self._stalled, self._chat = False, Chat(())

    def count(
        self, table: Table, now: float, pace: Pace, elsewhere: Set[str] | None = None
    ) -> bool:
        """Take note of comings and goings, and say whether any was a member's."""
        if elsewhere is not None:
            self._elsewhere = elsewhere
        self.own_keys = {each.key for each in self.present if each.key}
        before, self.all_keys = self.all_keys, self.own_keys | self._elsewhere
        members = {key for key in before ^ self.all_keys if table.holder(key)}
        for key in members - before:
            if self.left_at.get(key, 0) <= now - pace.gone:
                self.back_at[key] = now
        self.left_at |= dict.fromkeys(members & before, now)
        return bool(members)

    def show(
        self, table: Table, version: int, moment: Moment, stalled: bool, everyone: bool
    ) -> Wait:
        """Send each viewer the state and the chat, unless he has them already."""
        earlier, chat, now = self._views, Chat(table.chat), round(moment.now, 3)
        views = self._views = Views(table, moment, earlier)
        changed = not earlier or (earlier.public, self._stalled) != (views.public, stalled)
        talked, self._stalled, self._chat, self.last_sent = chat != self._chat, stalled, chat, 0
        public: Any = Raw(encoded(views.public)) if changed or self.behind else views.public
        may_wait = len(self.present) > CROWD and views.only_bets and not (talked or everyone)
        seated = {table.member(each.name).key for each in table.seated()} if may_wait else ()
        behind, self.behind = self.behind, set()
        for viewer, had in self.present.items():
            if may_wait and had and viewer.key not in seated:
                if changed or viewer in behind:
                    self.behind.add(viewer)
                continue
            you = self.present[viewer] = views.private(viewer.key)
            news = []
            if changed or you != had or viewer in behind:
                news.append(
                    encoded(State(version, now, views.public_for(you) or public, you, stalled))
                )
            if talked or had is None:
                news.append(encoded(chat))
            if news:
                viewer.tell(*news)
                self.last_sent += sum(map(len, news))
        return views.wait


def attend(table: Table, keys: Set[str]) -> bool:
    """Whether any of these is a member's. One who only looks in doesn't keep the game going."""
    return not keys.isdisjoint([member.key for member in table.members])
