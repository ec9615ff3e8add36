"""A room on a database, with all that the routes and the guards need beside it."""

import asyncio
from dataclasses import replace
from random import Random

from starlette.requests import HTTPConnection

from gorka.room import Room
from gorka.room.limits import Limits
from gorka.room.quota import Quota
from gorka.room.services import SystemClock
from gorka.server.guards.quotas import Quotas
from gorka.server.thinker import WorkerThinker
from gorka.server.transport.heartbeat import Heartbeat
from gorka.server.transport.network import Network
from gorka.store import Store
from gorka.store.database import is_postgres
from gorka.store.open_tables import keep_listing
from gorka.store.peers import DatabasePeers
from gorka.store.room_storage import DatabaseStorage
from gorka.table.pace import Pace

PREFIX = "/api/v1"


class Site:
    def __init__(
        self,
        store: Store,
        network: Network,
        limits: Limits,
        rng: Random | None = None,
        pace: Pace | None = None,
    ) -> None:
        self.network, self.limits, self.quotas = network, limits, Quotas(limits, network.proxies)
        self.storage, self._thinker = DatabaseStorage(store), WorkerThinker()
        self.heartbeat = Heartbeat()
        self._peers = DatabasePeers(store) if is_postgres(store.engine) else None
        pace = replace(pace or Pace(), can_be_slow=True)
        self.room = Room(self.storage, SystemClock(), self._thinker, self._peers, rng, pace)
        self._engine = store.engine
        self._listing: asyncio.Task[None] | None = None

    async def start(self) -> None:
        if self._peers:
            await self._peers.start(self.room.tables)
        else:
            self._listing = asyncio.create_task(keep_listing(self._engine, self.room.tables))

    async def stop(self) -> None:
        if self._listing:
            self._listing.cancel()
        self._thinker.stop()
        self.storage.stop()
        if self._peers:
            await self._peers.stop()


def site_of(visitor: HTTPConnection) -> Site:
    site: Site = visitor.app.state.site
    return site


def quota_of(visitor: HTTPConnection) -> Quota:
    return site_of(visitor).quotas.of(visitor.client)
