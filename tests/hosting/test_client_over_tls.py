"""The Python client, which `gorka join` also uses, at a room behind HTTPS."""

import sys
from contextlib import closing

import pytest

from gorka.client.invitation import read_invitation
from gorka.client.seat import Seat
from gorka.table.refusal import Refused
from tests.hosting.conftest import DOMAIN

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="for Debian")]

CADDYFILE = """
{
    admin off
}
%s, 127.0.0.1 {
    tls {
        protocols tls1.3
    }
    reverse_proxy 127.0.0.1:%d
}
"""


def test_it_connects_at_the_first_try_every_time_and_only_to_whom_it_trusts(
    room, caddy, program, monkeypatch
):
    server = room()
    front = caddy(CADDYFILE % (DOMAIN, server.port))
    table = program(server).create("Ann").table_id
    invitation = read_invitation(f"https://127.0.0.1:{front.port}/t/{table}")
    with pytest.raises(Refused, match="certificate verify failed"):
        Seat(invitation, None, "en")

    monkeypatch.setenv("SSL_CERT_FILE", str(front.authority))
    for _ in range(300):  # a client that shares its socket between threads loses one in a hundred
        with closing(Seat(invitation, None, "en")) as seat:
            assert [each["name"] for each in seat.table["people"]] == ["Ann"]
