"""Refusals over HTTP."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from gorka.rules.errors import GorkaError
from gorka.server import protocol
from gorka.server.visitors import words_for
from gorka.table.refusal import Refused

_CODES = {
    401: ("secret_needed",),
    403: (
        "name_needed",
        "hints_off",
        "not_your_hand",
        "starter_only",
        "foreign_origin",
        "foreign_host",
    ),
    404: ("no_such_table", "no_such_hand", "no_such_page"),
    408: ("too_slow",),
    413: ("message_too_large",),
    429: ("too_many_requests", "too_many_tables", "too_much_work"),
    500: ("table_damaged",),
    503: ("busy", "storage_failed"),
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes}


def refuse(request: Request, error: GorkaError, status: int | None = None) -> Response:
    refusal, status = protocol.refusal(words_for(request), error), status or _STATUS.get(error.code)
    headers = {"Retry-After": str(error.details["seconds"])} if status == 429 else None
    if request.headers.get("accept", "").startswith("text/html"):  # a person has opened it
        return PlainTextResponse(refusal["message"], status or 400, headers)
    return JSONResponse(refusal, status or 400, headers)


def add_refusals(app: FastAPI) -> None:
    @app.exception_handler(GorkaError)
    async def ours(request: Request, error: GorkaError) -> Response:
        return refuse(request, error)

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        response = refuse(request, Refused("no_such_page"), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    async def wrong_shape(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        return refuse(request, Refused("bad_message", field=fault["loc"][-1], reason=fault["msg"]))

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)
