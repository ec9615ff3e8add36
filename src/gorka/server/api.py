"""The HTTP routes for secrets, for making and finding tables, and for links to them."""

import time
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, TypeAdapter

from gorka.bots import BOTS
from gorka.match.account import LONGEST_NAME
from gorka.rules.checks import MOST_CHIPS
from gorka.rules.options import VARIANTS
from gorka.rules.presets import PRESETS, STARTING_CHIPS, preset
from gorka.server import visitors
from gorka.server.gate import address_of
from gorka.server.reach import Reach, is_nearby
from gorka.server.requests import body_of, room_of
from gorka.server.saving import stored
from gorka.table.commands import NewTable
from gorka.table.identity import offer_seat
from gorka.table.obey import new_table
from gorka.table.refusal import Refused
from gorka.table.talk import LONGEST_LINE
from gorka.table.view import person_data, settings_data

TABLES_LISTED = 20
A_TABLE, A_CODE = 2, 10
"""What loading a table and drawing a QR code weigh, in requests."""

router = APIRouter()


class Starter(BaseModel):
    token: str


_NEW_TABLE, _STARTER = TypeAdapter(NewTable), TypeAdapter(Starter)


@router.post("/session")
async def begin_session(request: Request, response: Response) -> dict[str, Any]:
    """Give a browser its cookie, and tell it what the room offers."""
    visitors.renew_cookie(request, response)
    games = {
        variant: {
            "seats": game.max_players,
            "presets": {name: preset(name, variant).options() for name in PRESETS},
        }
        for variant, game in VARIANTS.items()
    }
    limits = {"name": LONGEST_NAME, "line": LONGEST_LINE, "chips": MOST_CHIPS}
    return {"games": games, "chips": STARTING_CHIPS, "bots": list(BOTS), "limits": limits}


@router.post("/secrets")
async def make_secret() -> dict[str, str]:
    return {"secret": visitors.new_secret()}


@router.post("/tables", status_code=201)
async def make_table(request: Request) -> dict[str, str]:
    key, order = visitors.needed_key(request), await body_of(request, _NEW_TABLE)
    table = new_table(order, key, time.time())
    address_of(request).new_table()
    return {"id": await room_of(request).create(table)}


@router.get("/tables")
async def own_tables(request: Request) -> dict[str, Any]:
    room, key, found = room_of(request), visitors.needed_key(request), []
    table_ids = await stored(room.store.tables_of, key, TABLES_LISTED)
    address_of(request).request(A_TABLE * len(table_ids))
    for table_id in table_ids:
        try:
            table, _, at, _ = await room.load(table_id)
        except Refused as error:
            if error.code not in ("table_damaged", "no_such_table"):
                raise
            continue
        own = table.holder(key)
        found.append(
            {
                "id": table_id,
                "at": at,
                "stage": table.stage,
                "settings": settings_data(table.settings),
                "hands_dealt": table.dealt.number,
                "you": own and own.id,
                "seated": [person_data(table.member(each.name)) for each in table.seated()],
            }
        )
    return {"tables": found}


@router.get("/tables/{table_id}/invitation")
async def invitation(request: Request, table_id: str) -> dict[str, Any]:
    address_of(request).request(A_CODE)
    await room_of(request).look_at(table_id)
    return _links(request, f"/t/{table_id}")


@router.post("/tables/{table_id}/seat-link")
async def seat_link(request: Request, table_id: str) -> dict[str, Any]:
    key, token = visitors.needed_key(request), visitors.new_secret()
    address_of(request).request(A_CODE)
    async with room_of(request).open(table_id) as live:
        await live.change(lambda table, _: offer_seat(table, key, token))
    return {"token": token, **_links(request, f"/t/{table_id}#seat={token}")}


@router.post("/starter", status_code=204)
async def recognise_starter(request: Request) -> None:
    token = (await body_of(request, _STARTER)).token
    request.app.state.reach.recognise_starter(token, visitors.needed_key(request))


@router.post("/lan", status_code=204)
async def open_lan(request: Request) -> None:
    reach: Reach = request.app.state.reach
    if reach.open_lan is None or visitors.needed_key(request) != reach.starter_key:
        raise Refused("starter_only")
    await reach.open_lan()


def _links(request: Request, path: str) -> dict[str, Any]:
    reach: Reach = request.app.state.reach
    links = [
        {"url": origin + path, "nearby_only": is_nearby(origin), "qr": _qr(origin + path)}
        for origin in reach.origins(f"{request.url.scheme}://{request.url.netloc}")
    ]
    key = visitors.key_from(request)
    return {"links": links, "may_open_lan": not links and bool(key) and key == reach.starter_key}


def _qr(url: str) -> list[str]:
    # Any mask can be read; trying all eight for the neatest takes five times as long.
    return ["".join(map(str, row)) for row in segno.make_qr(url, mask=2).matrix]
