"""What the HTTP routes share: the room, a request's body, and paying for work."""

import asyncio
from collections.abc import AsyncIterator
from typing import TypeVar

from fastapi import Request
from pydantic import TypeAdapter

from gorka.server import protocol
from gorka.server.gate import address_of
from gorka.server.room import Room
from gorka.table.commands import LARGEST_MESSAGE
from gorka.table.refusal import Refused

_T = TypeVar("_T")


def room_of(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


async def as_job(request: Request) -> AsyncIterator[None]:
    """For the routes that take real work."""
    async with address_of(request).job():
        yield


async def body_of(request: Request, shape: TypeAdapter[_T]) -> _T:
    data = b""
    try:
        async with asyncio.timeout(request.app.state.addresses.limits.request_seconds):
            async for chunk in request.stream():
                data += chunk
                if len(data) > LARGEST_MESSAGE:
                    raise Refused("message_too_large", most=LARGEST_MESSAGE)
    except TimeoutError:
        raise Refused("too_slow") from None
    return protocol.read(shape, data)
