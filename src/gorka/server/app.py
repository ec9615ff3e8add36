"""Putting the routes together, with the headers and the refusals that they all share."""

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gorka.rules.errors import GorkaError
from gorka.server import api, coaching, history, protocol, sockets
from gorka.server.pages import add_pages
from gorka.server.reach import Reach
from gorka.server.room import Room
from gorka.server.saving import stored
from gorka.server.visitors import check_origin, words_for
from gorka.table.refusal import Refused

_STATUS = {
    "secret_needed": 401,
    "name_needed": 403,
    "hints_off": 403,
    "not_your_hand": 403,
    "starter_only": 403,
    "foreign_origin": 403,
    "no_such_table": 404,
    "no_such_hand": 404,
    "no_such_page": 404,
    "message_too_large": 413,
    "table_damaged": 500,
    "busy": 503,
    "storage_failed": 503,
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; object-src 'none'",
    "Referrer-Policy": "no-referrer",  # a table's link is its key
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def make_app(room: Room, reach: Reach) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.room, app.state.reach = room, reach

    async def from_our_own_page(request: Request) -> None:
        check_origin(request, reach.public_url)

    for router in (api.router, history.router, coaching.router):
        app.include_router(
            router, prefix=protocol.PREFIX, dependencies=[Depends(from_our_own_page)]
        )
    app.include_router(sockets.router, prefix=protocol.PREFIX)
    add_pages(app)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> dict[str, str]:
        await stored(room.store.check)
        return {"status": "ok"}

    @app.exception_handler(GorkaError)
    async def refuse(request: Request, error: GorkaError) -> Response:
        status = _STATUS.get(error.code, 400)
        return JSONResponse(protocol.refusal(words_for(request), error), status)

    @app.exception_handler(HTTPException)
    async def refuse_route(request: Request, error: HTTPException) -> Response:
        refusal = protocol.refusal(words_for(request), Refused("no_such_page"))
        return JSONResponse(refusal, error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    async def refuse_shape(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        cause = Refused("bad_message", field=fault["loc"][-1], reason=fault["msg"])
        return await refuse(request, cause)

    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(_with_headers)
    return app


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                private = scope["path"].startswith(protocol.PREFIX)
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | {"Cache-Control": "no-store" if private else "no-cache"})
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    return handle
