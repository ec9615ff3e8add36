"""What every request has."""

from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from gorka.i18n import Words
from gorka.room.room import Room
from gorka.table.refusal import Refused


class Asker(NamedTuple):
    key: str | None
    words: Words

    def needed_key(self) -> str:
        if self.key is None:
            raise Refused("secret_needed")
        return self.key


class Request(Struct):
    costly: ClassVar[bool] = False
    """Whether it takes real work, which a server will want to ration."""
    can_wait: ClassVar[bool] = False
    """Whether it is asked in the background, and so must leave some of the ration for hints."""
    personal: ClassVar[bool] = True
    """Whether the answer depends on who asks."""
    largest: ClassVar[int | None] = None
    """How many bytes it may take, if more than any other message."""

    async def answer(self, room: Room, asker: Asker) -> Any:
        raise NotImplementedError
