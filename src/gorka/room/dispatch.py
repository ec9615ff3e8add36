"""What every transport does with what it receives: answer a request, or keep a viewer at a table.

A transport only carries bytes, and says who sent them. Whatever goes wrong in here comes out as
a `GorkaError`, which `messages.refusal` puts into the sender's words.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeAlias, TypeVar

import msgspec

from gorka import GorkaError
from gorka.room import messages
from gorka.room.live_table import LiveTable
from gorka.room.logs import log, short
from gorka.room.requests import Asker, Request
from gorka.room.room import Room
from gorka.room.viewers import Viewer
from gorka.table.commands import obey
from gorka.table.refusal import Refused

_Shape = TypeVar("_Shape", bound=msgspec.Struct)
Fields: TypeAlias = Callable[[int], Awaitable[bytes | Mapping[str, str]]]
"""Fetches a request's fields, as JSON or as the texts of an address.

It is given the most bytes that the request may take, and needn't read far beyond that.
"""


@asynccontextmanager
async def answering(
    room: Room, asker: Asker, kind: type[Request], fields: Fields
) -> AsyncIterator[Any]:
    """The answer. A `File` is made as it is sent, so the asker pays until the block ends."""
    try:
        async with kind.rationed(asker):
            request = await read_fields(kind, fields, kind.largest)
            if asker.only_table is not None and asker.only_table != getattr(request, "table", None):
                raise Refused("no_such_table")
            if request.can_wait:
                asker.ration.give_way()
            yield await request.answer(room, asker)
    except Exception as error:
        raise refused(error, f"the request {kind.__name__}") from None


async def read_fields(
    shape: type[_Shape], fields: Fields, most: int = messages.LARGEST_MESSAGE
) -> _Shape:
    if not shape.__struct_fields__:
        return shape()
    given = await fields(most)
    if isinstance(given, bytes):
        return messages.read(msgspec.json.Decoder(shape), given, most)
    try:
        return msgspec.convert(given, shape, strict=False)
    except ValueError as error:
        raise messages.unreadable(error) from None


async def visit(room: Room, table_id: str, viewer: Viewer) -> None:
    """Keep him told of the table, and carry out his commands in order, until he has gone."""
    try:
        async with room.open(table_id) as live:
            try:
                await live.enter(viewer)
                while (message := await viewer.next_message()) is not None:
                    done = await _carry_out(live, viewer, message)
                    wait = viewer.charge(done * live.viewers.last_sent)
                    if wait or viewer.inbox:  # a refusal waits for nothing, and others must run
                        await asyncio.sleep(wait)
            finally:
                live.leave(viewer)
    except Exception as error:
        viewer.hang_up(refused(error, f"a visit to table {short(table_id)}"))


def refused(error: Exception, what: str) -> GorkaError:
    """A fault of the room's own goes to the log, and the sender hears only that there was one."""
    if isinstance(error, GorkaError):
        return error
    log.error("%s failed", what, exc_info=error)
    return Refused("room_fault")


async def _carry_out(live: LiveTable, sender: Viewer, message: bytes) -> bool:
    """Says whether it was a command that has been carried out."""
    try:
        command = messages.read(messages.INCOMING, message)
        if isinstance(command, messages.Pong):
            return False
        # Ids are each sender's own, so nobody can use up another's.
        once = f"{(sender.key or '')[:16]}:{command.id}"
        await live.change(
            lambda table, moment: obey(table, sender.key, command, moment), once, command.unasked
        )
    except Exception as error:
        why = refused(error, f"a command at table {short(live.id)}")
        sender.tell(messages.declined(sender.words, why, messages.id_in(message)))
        return False
    sender.tell(messages.encoded(messages.Done(command.id)))
    return True
