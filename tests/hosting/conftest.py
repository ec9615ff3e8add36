"""Debian's Caddy in front of a room, with a certificate authority of its own, on loopback only."""

import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.rooms import PATIENCE, eventually
from tests.support import missing

DOMAIN = "cards.example.org"
ON_LOOPBACK = """
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {}
    https_port {}
"""


@dataclass
class Caddy:
    """It stands for a server, as a player at the address `source` reaches it."""

    port: int
    http_port: int
    authority: Path
    log: Path
    source: str = "127.0.0.1"
    url = f"https://{DOMAIN}"

    def seen_from(self, source):
        return replace(self, source=source)

    def client(self):
        def to_loopback(request):
            request.url = request.url.copy_with(host="127.0.0.1", port=self.port)
            request.extensions["sni_hostname"] = DOMAIN

        transport = httpx.HTTPTransport(verify=self._trust(), local_address=self.source)
        hooks = {"request": [to_loopback]}
        return httpx.Client(transport=transport, trust_env=False, event_hooks=hooks)

    def connect(self, table_id, _, headers):
        # This client reads in one thread while it writes in another. With TLS 1.3 a session ticket
        # comes just as the request goes, and about one request in a hundred is lost.
        trust = self._trust()
        trust.maximum_version = ssl.TLSVersion.TLSv1_2
        return connect(
            f"wss://{DOMAIN}/api/v1/tables/{table_id}/socket",
            sock=socket.create_connection(("127.0.0.1", self.port), None, (self.source, 0)),
            ssl=trust,
            origin=self.url,
            additional_headers=headers,
        ).__enter__()

    def health(self):
        """The status of /healthz, or None while Caddy itself isn't ready."""
        try:
            with self.client() as http:
                return http.get(f"{self.url}/healthz", timeout=PATIENCE).status_code
        except (OSError, httpx.ConnectError):
            return None

    def _trust(self):
        return ssl.create_default_context(cafile=self.authority)


@pytest.fixture
def tool():
    return lambda name: shutil.which(name) or missing(f"no {name} on PATH")


@pytest.fixture
def free_ports():
    def find(count):
        with ExitStack() as held:
            bound = (socket.create_server(("127.0.0.1", 0)) for _ in range(count))
            return [held.enter_context(each).getsockname()[1] for each in bound]

    return find


@pytest.fixture
def caddy(tool, free_ports, tmp_path, closing):
    def start(caddyfile):
        http, https = free_ports(2)
        home, log = tmp_path / "caddy", tmp_path / "caddy.log"
        config = tmp_path / "Caddyfile"
        config.write_text(caddyfile.replace("\n{", "\n{" + ON_LOOPBACK.format(http, https), 1))
        env = {"HOME": str(home), "PATH": os.defpath}

        # It must not start if it would ask anyone for a certificate, or change this machine.
        adapted = subprocess.check_output([tool("caddy"), "adapt", "--config", config], env=env)
        settings = json.loads(adapted)
        [policy] = settings["apps"]["tls"]["automation"]["policies"]
        assert policy["issuers"] == [{"module": "internal"}]
        assert settings["apps"]["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        assert settings["admin"] == {"disabled": True}
        [server] = settings["apps"]["http"]["servers"].values()
        assert server["listen"] == [f"127.0.0.1:{https}"]

        with log.open("w") as output:
            command = [tool("caddy"), "run", "--config", config]
            process = closing.enter_context(subprocess.Popen(command, env=env, stderr=output))
        closing.callback(process.kill)
        front = Caddy(https, http, home / ".local/share/caddy/pki/authorities/local/root.crt", log)
        eventually(lambda: front.health() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        return front

    return start
