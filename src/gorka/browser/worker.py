"""The room as a page's Web Worker runs it. Only text passes between the two languages.

The page opens any number of lines to it, each under a name of its own choosing. Whose a line is
and what it carries are settled as it is opened, so nothing that comes down it can change either.
"""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from gorka.browser.guests import GuestAsking, GuestAtTable, Quotas
from gorka.browser.ration import WorkerRation
from gorka.browser.sleep import PhoneClock, PhonePace
from gorka.browser.storage import OWNER, Database, IndexedStorage
from gorka.i18n import LANGUAGES, Words
from gorka.room import Asker, Room, messages
from gorka.room.lines import Post, RequestLine, TableLine, start
from gorka.room.room import key_for
from gorka.room.services import InlineThinker
from gorka.table.refusal import Refused


class Owner(Struct, tag="owner", tag_field="who"):
    language: str
    carries: Literal["table", "requests", "device"]
    table: str = ""

    def asker(self) -> Asker:
        return Asker(OWNER, _words(self.language, alone=True))


class Guest(Struct, tag="guest", tag_field="who"):
    language: str
    carries: Literal["table", "requests"]
    table: Annotated[str, Meta(min_length=1)]
    secret: str

    def asker(self) -> Asker:
        return Asker(key_for(self.secret), _words(self.language), only_table=self.table)


_OPENINGS: json.Decoder[Owner | Guest] = json.Decoder(Owner | Guest)


class WorkerRoom:
    """`post` takes the name of a line, and a message for its other end."""

    def __init__(
        self, database: Database, post: Callable[[str, str], object], pace: str = "{}"
    ) -> None:
        self._storage, self._post = IndexedStorage(database), post
        pacing = json.decode(pace, type=PhonePace)
        self._room = Room(self._storage, PhoneClock(self._wake), InlineThinker(), pace=pacing)
        self._ration, self._quotas = WorkerRation(self._room), Quotas()
        self._lines: dict[str, TableLine | RequestLine] = {}

    def open(self, line: str, opening: str) -> None:
        """The opening is an `Owner` or a `Guest`, as JSON."""

        def post(message: bytes) -> None:
            self._post(line, message.decode())

        self.close(line)
        try:
            self._lines[line] = self._opened(messages.read(_OPENINGS, _utf8(opening)), post)
        except Refused as error:
            post(messages.fatal(Words(LANGUAGES[0]), error))

    def hear(self, line: str, message: str) -> None:
        if line in self._lines:
            self._lines[line].hear(_utf8(message))

    def close(self, line: str) -> None:
        if line in self._lines:
            self._lines.pop(line).end()

    def changed(self, table_id: str) -> None:
        """Another tab has saved a step of this table, or a page has deleted it."""
        start(self._room.reload(table_id))

    def beat(self) -> None:
        """Every second, so that the clock can tell when the phone has slept."""
        self._room.services.clock.now()

    def _wake(self) -> None:
        for live in self._room.tables.values():
            live.wake()

    def _opened(self, opening: Owner | Guest, post: Post) -> TableLine | RequestLine:
        if isinstance(opening, Guest):
            asker = opening.asker()
            quota = self._quotas.of(asker.needed_key())
            if opening.carries == "table":
                return GuestAtTable(self._room, asker, post, opening.table, quota)
            return GuestAsking(self._room, asker, post, quota)
        match opening.carries:
            case "table":
                return TableLine(self._room, opening.asker(), _told_last(post), opening.table)
            case "requests":
                return RequestLine(self._room, opening.asker()._replace(ration=self._ration), post)
            case "device":
                from gorka.browser.device import DeviceLine  # the first deal needn't wait for it

                return DeviceLine(self._room, opening.asker(), post, self._storage)


def _told_last(post: Post) -> Post:
    """Or the owner's page would be busy drawing when it should pass the news on to guests."""
    return lambda message: asyncio.get_running_loop().call_soon(post, message)


def _words(language: str, alone: bool = False) -> Words:
    return Words(language if language in LANGUAGES else LANGUAGES[0], alone)


def _utf8(text: str) -> bytes:
    """JavaScript's text may hold half a character."""
    return text.encode(errors="replace")
