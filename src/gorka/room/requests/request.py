"""What every request has: who asks it, what he may use, and an answer."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, ClassVar, NamedTuple, TypedDict

from msgspec import Struct

from gorka.i18n import Words
from gorka.room.messages import LARGEST_MESSAGE
from gorka.room.room import Room
from gorka.table.refusal import Refused


class Ration:
    """How much of the room an asker may use. This one has no limit.

    A transport that has limits overrides these, and refuses with the `seconds` to wait.
    """

    def job(self) -> AbstractAsyncContextManager[None]:
        """Held for as long as a costly request takes."""
        return nullcontext()

    def give_way(self) -> None:
        """Within a job that can wait: refuse it, if it would take what moves or hints need."""

    def new_table(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    def tables_loaded(self, count: int) -> None:
        """For work whose size is known only once it is done."""


class Asker(NamedTuple):
    key: str | None
    words: Words
    ration: Ration = Ration()
    only_table: str | None = None
    """A guest at someone's device can ask about nothing else."""

    def needed_key(self) -> str:
        if self.key is None:
            raise Refused("secret_needed")
        return self.key


class Request(Struct):
    costly: ClassVar[bool] = False
    """Whether it takes real work, and so is a job of the asker's ration."""
    personal: ClassVar[bool] = True
    """Whether the answer depends on who asks."""
    largest: ClassVar[int] = LARGEST_MESSAGE
    """How many bytes it may take."""

    @property
    def can_wait(self) -> bool:
        """Whether it is asked in the background, by someone who will ask again when told to."""
        return False

    @classmethod
    def rationed(cls, asker: Asker) -> AbstractAsyncContextManager[None]:
        """Entered before the request is even read, and left once its answer has been sent."""
        return asker.ration.job() if cls.costly else nullcontext()

    async def answer(self, room: Room, asker: Asker) -> Any:
        raise NotImplementedError


class WholeFile(TypedDict):
    name: str
    text: str


class File(NamedTuple):
    """An answer that may be too long to make at once."""

    name: str
    media_type: str
    pieces: AsyncIterator[str]

    async def whole(self) -> WholeFile:
        return {"name": self.name, "text": "".join([piece async for piece in self.pieces])}
