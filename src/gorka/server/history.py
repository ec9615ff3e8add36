"""The HTTP routes for a table's earlier hands, each as the asker saw it.

Hands are replayed on the event loop, one between each two of its rounds. In a thread the work would
hold the interpreter's lock for 5 ms at every write to a socket.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from gorka.i18n.phrases import person_name
from gorka.records import Record, write_records
from gorka.server.protocol import encoded
from gorka.server.requests import as_job, room_of
from gorka.server.saving import stored
from gorka.server.visitors import key_from, words_for
from gorka.table.hand_view import frames, hand_data
from gorka.table.history import Played
from gorka.table.refusal import Refused
from gorka.table.state import Member, Table

PAGE = 20
RECORDS_AT_ONCE = 100

_T = TypeVar("_T")
router = APIRouter(dependencies=[Depends(as_job)])


@router.get("/tables/{table_id}/hands")
async def page_of_hands(request: Request, table_id: str, before: int | None = None) -> Response:
    table, viewer = await table_and_viewer(request, table_id)
    last = table.dealt.number if before is None else max(min(before - 1, table.dealt.number), 0)
    first = max(last - PAGE + 1, 1)
    found = await stored(room_of(request).store.hands, table_id, first, last)
    hands = [hand_data(played, viewer) async for played in _giving_way(found)]
    return _json({"hands": hands[::-1], "next": first if first > 1 else None})


@router.get("/tables/{table_id}/hands/{number}")
async def one_hand(request: Request, table_id: str, number: int) -> Response:
    table, viewer = await table_and_viewer(request, table_id)
    played = await finished_hand(request, table_id, table, number)
    steps = [frame async for frame in _giving_way(frames(played, viewer))]
    return _json({"hand": hand_data(played, viewer), "frames": steps})


@router.get("/tables/{table_id}/record")
async def download(request: Request, table_id: str, hand: int | None = None) -> StreamingResponse:
    table, viewer = await table_and_viewer(request, table_id)
    if hand is not None:
        await finished_hand(request, table_id, table, hand)
    first, last = (1, table.dealt.number) if hand is None else (hand, hand)
    store, words = room_of(request).store, words_for(request)
    names = {e.id: person_name(words, e.name, e.bot, e.number) for e in table.members}

    async def pieces() -> AsyncIterator[str]:
        for start in range(first, last + 1, RECORDS_AT_ONCE):
            found = await stored(
                store.hands, table_id, start, min(start + RECORDS_AT_ONCE - 1, last)
            )
            records = (_record(played, viewer, names) async for played in _giving_way(found))
            yield "".join([write_records([record]) + "\n" async for record in records])

    name = "gorka.toml" if hand is None else f"gorka-{hand}.toml"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(pieces(), headers=headers, media_type="application/toml")


async def table_and_viewer(request: Request, table_id: str) -> tuple[Table, Member | None]:
    table = await room_of(request).look_at(table_id)
    return table, table.holder(key_from(request))


async def finished_hand(request: Request, table_id: str, table: Table, number: int) -> Played:
    if 0 < number <= table.dealt.number:
        for played in await stored(room_of(request).store.hands, table_id, number, number):
            return played
    raise Refused("no_such_hand")


async def _giving_way(items: Iterable[_T]) -> AsyncIterator[_T]:
    for item in items:
        yield item
        await asyncio.sleep(0)


def _json(value: object) -> Response:
    return Response(encoded(value), media_type="application/json")


def _record(played: Played, viewer: Member | None, names: dict[str, str]) -> Record:
    players = tuple(names[player] for player in played.players)
    return Record(played.view(viewer).suppose(), f"#{played.number}", players)
