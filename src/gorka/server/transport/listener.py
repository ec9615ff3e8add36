"""Listening: on this machine, and on the home network when asked, without a restart."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn

from gorka.room.messages import LARGEST_MESSAGE
from gorka.server import uvicorn_guards
from gorka.server.app import make_app
from gorka.server.site import Site
from gorka.server.transport.event_loop import new_loop
from gorka.server.transport.network import is_local, lan_addresses, origin_of
from gorka.table.refusal import Refused

EVERYWHERE = "0.0.0.0"


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        bound = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Refused("port_busy", port=port, other=port % 65535 + 1) from None
        reason = os.strerror(number) if number and number > 0 else str(error)
        raise Refused("cannot_listen", address=f"{host}:{port}", reason=reason) from None
    # asyncio does this only for sockets of its own making. Without it, messages lag by 40 ms.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


class Listener(uvicorn.Server):
    def __init__(self, site: Site, bound: socket.socket) -> None:
        network = site.network
        config = uvicorn.Config(
            make_app(site),
            **uvicorn_guards.protocols(site.quotas),
            forwarded_allow_ips=list(map(str, network.proxies)),
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,  # its lines would hold the tables' links
            server_header=False,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            ws_ping_interval=None,  # the protocol has a quicker heartbeat of its own
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.on_start: Callable[[], None] = lambda: None
        self.on_lan: Callable[[], None] = lambda: None
        self._site, self._bound = site, bound
        self._opening = asyncio.Lock()

        host, self.port = bound.getsockname()[:2]
        everywhere = ip_address(host).is_unspecified
        usual = host in ("127.0.0.1", EVERYWHERE)
        self.url = origin_of("localhost" if usual or everywhere else host, self.port)
        if everywhere:
            network.lan_urls = [origin_of(each, self.port) for each in lan_addresses()]
        elif is_local(host):
            network.open_lan = self._open_lan
        else:
            network.lan_urls = [self.url]

    def listen(self) -> None:
        """Serve until a signal says to stop."""
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(self.serve([self._bound]))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._site.start()
        await super().startup(sockets)
        self.on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await asyncio.sleep(0)  # or uvicorn wouldn't know of one who has only just been accepted
        await super().shutdown(sockets)
        for connection in list(self.server_state.connections):  # it has given up waiting for these
            connection.transport.abort()
        await self._site.stop()

    async def _open_lan(self) -> None:
        async with self._opening:
            if self._site.network.lan_urls:
                return
            fault = Refused("no_network")
            for address in lan_addresses():
                try:
                    bound = bind(address, self.port)
                except Refused as error:
                    fault = error
                    continue
                earlier = self.servers  # which `startup` replaces, but `shutdown` must close
                await super().startup([bound])
                self.servers += earlier
                self._site.network.lan_urls.append(origin_of(address, self.port))
            if not self._site.network.lan_urls:
                raise fault
            self.on_lan()
