"""What a request says of whoever sent it: his secret and his language."""

import re
import secrets

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from gorka.i18n import LANGUAGES, Words
from gorka.table.identity import key_of
from gorka.table.refusal import Refused

COOKIE = "gorka"
COOKIE_DAYS = 400  # the most that browsers allow; every visit renews it
_SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def key_from(visitor: HTTPConnection) -> str | None:
    scheme, _, bearer = visitor.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":  # a proxy's own log-in may be there
        secret = _cookie(visitor)
        return secret and key_of(secret)
    if not _SECRET.fullmatch(bearer.strip()):
        raise Refused("secret_needed")
    return key_of(bearer.strip())


def needed_key(visitor: HTTPConnection) -> str:
    key = key_from(visitor)
    if key is None:
        raise Refused("secret_needed")
    return key


def renew_cookie(request: Request, response: Response) -> None:
    # Behind a tunnel that doesn't pass the scheme on, the page's own origin still tells it.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        COOKIE,
        _cookie(request) or new_secret(),
        max_age=COOKIE_DAYS * 24 * 3600,
        httponly=True,
        samesite="lax",
        secure=secure,
    )


def words_for(visitor: HTTPConnection) -> Words:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", visitor.headers.get("accept-language", "").lower())
    asked = [visitor.query_params.get("lang"), *accepted]
    return Words(next((code for code in asked if code in LANGUAGES), LANGUAGES[0]))


def _cookie(visitor: HTTPConnection) -> str | None:
    secret = visitor.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None
