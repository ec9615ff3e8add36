"""The outside servers through which a site's phones find each other, and reach each other."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote

from gorka.table.refusal import Refused

RELAYS = ("nos.lol", "cdn.satellite.earth", "nostr.robosats.org", "relay.routstr.com")
"""Public Nostr relays, from among those that Trystero chooses from."""
STUN = ("stun:stun.cloudflare.com:3478", "stun:stun.l.google.com:19302")

# Nothing else may get into the page's security policy, where an IPv6 address isn't allowed either.
_PLACE = r"(?P<place>[a-z\d-]+(?:\.[a-z\d-]+)*(?::(?P<port>\d{1,5}))?)"
_SHAPES = {
    "--relay": (rf"(?P<scheme>wss?)://{_PLACE}(?P<rest>/[\w./~-]*)?", "wss://relay.example.org"),
    "--stun": (rf"(?:(?P<scheme>stuns?):(?://)?)?{_PLACE}/?", "stun:stun.example.org:3478"),
    "--turn": (
        rf"(?P<scheme>turns?):(?://)?(?P<user>[^:]+):(?P<password>.+)@{_PLACE}"
        r"/?(?P<rest>\?transport=(?:udp|tcp))?",
        "turn:USER:PASSWORD@turn.example.org:3478",
    ),
}


class Meeting(NamedTuple):
    relays: tuple[str, ...] = ()
    ice_servers: tuple[dict[str, str], ...] = ()

    def for_the_page(self) -> dict[str, Any]:
        return {"relays": self.relays, "iceServers": self.ice_servers}


def meeting_from(relays: Sequence[str], stun: Sequence[str], turn: Sequence[str]) -> Meeting:
    """From addresses as they were typed. Any that are given replace the defaults of their kind."""
    urls = [
        f"{each['scheme'].lower()}://{each['place'].lower()}{each['rest'] or ''}"
        for each in _read("--relay", relays or [f"wss://{name}" for name in RELAYS])
    ]
    servers = [
        {"urls": f"{each['scheme'] or 'stun'}:{each['place']}".lower()}
        for each in _read("--stun", stun or STUN)
    ]
    for each in _read("--turn", turn):
        url = f"{each['scheme']}:{each['place']}{each['rest'] or ''}".lower()
        account = {"username": unquote(each["user"]), "credential": unquote(each["password"])}
        servers.append({"urls": url} | account)
    return Meeting(tuple(dict.fromkeys(urls)), tuple(servers))


def _read(flag: str, typed: Sequence[str]) -> list[re.Match[str]]:
    (shape, example), found = _SHAPES[flag], []
    for text in map(str.strip, typed):
        if text.lower() == "none":
            continue
        match = re.fullmatch(shape, text, re.IGNORECASE | re.ASCII)
        if not match or not 0 < int(match["port"] or 1) < 2**16:
            raise Refused("bad_server", flag=flag, example=example)
        found.append(match)
    return found
