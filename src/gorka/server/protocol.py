"""Reading what clients send, and wording refusals. docs/protocol.md describes the wire."""

import re
from itertools import accumulate
from typing import Annotated, Any, Literal, TypeVar

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from gorka.i18n import Words
from gorka.i18n.faults import explain
from gorka.rules.errors import GorkaError
from gorka.table.commands import Command
from gorka.table.refusal import Refused

PREFIX = "/api/v1"
DEEPEST_MESSAGE = 8

_T = TypeVar("_T")
_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)


class Pong(BaseModel):
    type: Literal["pong"]


INCOMING: TypeAdapter[Command | Pong] = TypeAdapter(
    Annotated[Command | Pong, Field(discriminator="type")]
)


def encoded(value: object) -> bytes:
    return orjson.dumps(value)


def read(shape: TypeAdapter[_T], data: bytes) -> _T:
    if _is_too_deep(data):
        raise Refused("message_too_deep", most=DEEPEST_MESSAGE)
    try:
        return shape.validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "JSON"
        raise Refused("bad_message", field=field, reason=first["msg"][:200]) from None


def _is_too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= DEEPEST_MESSAGE:
        return False
    brackets = _NOT_BRACKETS.sub(b"", data)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > DEEPEST_MESSAGE for depth in depths)


def id_in(data: bytes) -> str | None:
    """The id of a message that couldn't be read, so that its sender can tell which it was."""
    try:
        found = from_json(data)["id"]
    except (ValueError, TypeError, KeyError):
        return None
    return found if isinstance(found, str) else None


def refusal(words: Words, error: GorkaError) -> dict[str, Any]:
    details = {
        name: value
        for name, value in error.details.items()
        if name == "legal" or isinstance(value, str) or (type(value) is int and abs(value) < 2**53)
    }
    label = f"form.{details.get('key')}.label"
    if label in words.messages:  # a setting goes by the name that the form gives it
        error = GorkaError(error.code, error.cause, **error.details | {"key": words(label)})
    message = explain(words, error)
    message = message[:1].upper() + message[1:]
    return {"error": error.code, "cause": error.cause, "message": message, "details": details}
