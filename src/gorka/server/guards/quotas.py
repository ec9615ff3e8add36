"""The quota of each address."""

import time
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address

from gorka.room.limits import Limits
from gorka.room.quota import Quota

FORGET_EVERY = 60


class Quotas:
    def __init__(self, limits: Limits, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
        self.limits, self._proxies = limits, proxies
        self._known: dict[str, Quota] = {}
        self._forgot_at = time.monotonic()

    def of(self, client: Sequence[object] | None) -> Quota:
        """For a host and port. A proxy's own stands for many people, so it is new each time."""
        name = "an unknown address"
        with suppress(ValueError):
            host = ip_address(str(client[0]) if client else "")
            if isinstance(host, IPv6Address):
                host = host.ipv4_mapped or host
            if any(host in network for network in self._proxies):
                return Quota(str(host), self.limits)
            # One home gets a whole /64, and may use a new address of it each time.
            name = str(host if host.version == 4 else IPv6Network((int(host), 64), strict=False))
        if time.monotonic() > self._forgot_at + FORGET_EVERY:
            self._known = {key: each for key, each in self._known.items() if not each.is_idle()}
            self._forgot_at = time.monotonic()
        if name not in self._known:
            self._known[name] = Quota(name, self.limits)
        return self._known[name]
