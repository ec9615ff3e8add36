"""The route of each of the room's requests."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from gorka.room import REQUESTS, Asker, messages
from gorka.room.room import new_secret
from gorka.server.guards.middleware import as_a_job
from gorka.server.routes.visitor import asker_of, renew_cookie, words_for
from gorka.server.site import PREFIX, quota_of, site_of
from gorka.table.refusal import Refused

PATHS = {
    "session": "POST /session",
    "new_table": "POST /tables",
    "own_tables": "GET /tables",
    "hands": "GET /tables/{table}/hands",
    "evenings": "GET /tables/{table}/evenings",
    "replay": "GET /tables/{table}/hands/{hand}",
    "download": "GET /tables/{table}/record",
    "look": "GET /tables/{table}/cards",
    "hint": "GET /tables/{table}/hint",
    "review": "GET /tables/{table}/hands/{hand}/review",
    "who_wins": "POST /odds",
}
PATHS |= {e: f"POST /page/{e}" for e in REQUESTS if e not in PATHS and e != "seat_token"}
"""Those under `/page` are the page's own, and change together with it."""
A_TABLE = 2
"""What loading a table weighs, in requests."""

_T = TypeVar("_T")
_LEADING_ZEROS = re.compile(r"^[+ ]?0*(?=\d)")


def route(line: str, endpoint: Callable[[Request], Awaitable[Response]], **more: Any) -> Route:
    method, path = line.split()
    return Route(PREFIX + path, endpoint, methods=[method], **more)


def reply(answer: object, status: int = 200) -> Response:
    return Response(messages.encoded(answer), status, media_type="application/json")


async def fields_of(request: Request, shape: type[_T]) -> _T:
    """From the body of a POST, or else from the path and the query."""
    if request.method != "POST":
        typed = {**request.query_params, **request.path_params}
        typed |= {name: _LEADING_ZEROS.sub("", typed[name]) for name in typed.keys() - {"table"}}
        try:
            return msgspec.convert(typed, shape, strict=False)
        except ValueError as error:
            raise messages.unreadable(error) from None
    data, most = b"", getattr(shape, "largest", None) or messages.LARGEST_MESSAGE
    try:
        async with asyncio.timeout(site_of(request).limits.request_seconds):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    raise Refused("message_too_large", most=most)
    except TimeoutError:
        raise Refused("too_slow") from None
    return messages.read(msgspec.json.Decoder(shape), data)


def _route_to_the_room(name: str) -> Route:
    shape = REQUESTS[name]

    async def endpoint(request: Request) -> Response:
        room, quota = site_of(request).room, quota_of(request)
        asker = asker_of(request) if shape.personal else Asker(None, words_for(request))
        if name == "new_table":
            asker.needed_key()
        asked = await fields_of(request, shape) if shape.__struct_fields__ else shape()
        if name == "new_table":
            with quota.new_table():
                return reply(await asked.answer(room, asker), 201)
        answer = await asked.answer(room, asker)
        if name == "download":
            headers = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
            return StreamingResponse(answer.pieces, headers=headers, media_type="application/toml")
        if name == "own_tables":
            quota.requests.spend(A_TABLE * len(answer["tables"]))
        return renew_cookie(request, reply(answer)) if name == "session" else reply(answer)

    rationed = [Middleware(as_a_job, shape.can_wait)] * shape.costly
    return route(PATHS[name], endpoint, middleware=rationed)


async def _secret(request: Request) -> Response:
    return reply({"secret": new_secret()})


async def _health(request: Request) -> Response:
    await site_of(request).storage.check()
    return reply({"status": "ok"})


ROUTES = [
    *map(_route_to_the_room, PATHS),
    route("POST /secrets", _secret),
    Route("/healthz", _health),
]
