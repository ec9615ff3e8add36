"""Putting the routes together."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from gorka.server import api, coaching, history, protocol, sockets
from gorka.server.addresses import Addresses
from gorka.server.gate import gate
from gorka.server.heartbeat import Heartbeat
from gorka.server.pages import add_pages
from gorka.server.reach import Reach
from gorka.server.refusals import add_refusals
from gorka.server.room import Room
from gorka.server.saving import stored


def make_app(room: Room, reach: Reach, addresses: Addresses) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.room, app.state.reach = room, reach
    app.state.addresses, app.state.heartbeat = addresses, Heartbeat()
    for routes in (api, history, coaching, sockets):
        app.include_router(routes.router, prefix=protocol.PREFIX)
    add_pages(app)
    add_refusals(app)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> dict[str, str]:
        await stored(room.store.check)
        return {"status": "ok"}

    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(gate)
    return app
