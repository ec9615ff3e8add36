"""One address that asks for all it can, at tables of its own. `load.py --pest` starts it."""

import asyncio
import sys
from contextlib import suppress

import httpx
from players import Socket, Table, home

ADDRESS, TABLES, ASKERS = 2**20, 40, 6


class Chatter(Table):
    """Each seat says the longest line allowed, as soon as the last one is answered."""

    def hear(self, seat, message):
        super().hear(seat, message)
        if message.startswith(b'{"type":"done"') and len(self.seats) == 4:
            seat.command(type="say", text="я" * 300)


async def keep(ask):
    while True:
        with suppress(httpx.HTTPError, OSError):
            await ask()


async def main(port, seconds):
    async with httpx.AsyncClient(trust_env=False, headers=home(ADDRESS), timeout=30) as http:
        tables = [Chatter(ADDRESS) for _ in range(TABLES)]
        for table in tables:
            await table.open(http, [port])
        origin = f"http://127.0.0.1:{port}"

        async def flood():
            socket = await Socket.open(port, f"{table.path}/socket", home(ADDRESS), lambda *_: None)
            for _ in range(1000):
                socket.command(type="pause")
            await asyncio.sleep(0.5)
            socket.transport.abort()

        asks = [
            lambda: http.post(f"{origin}/api/v1/odds", json={"hands": ["Ah Kh", "9c 9d"]}),
            lambda: http.get(f"{origin}{table.path}/record"),
            lambda: http.get(f"{origin}/words/ru"),
        ]
        print("ready", flush=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(keep, [flood, *asks * ASKERS])), seconds)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), min(int(sys.argv[2]), 700)))
