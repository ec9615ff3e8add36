"""Scripted players over real WebSockets, light enough to share a machine with the room."""

import asyncio
import secrets
from itertools import count
from random import Random
from time import perf_counter

from msgspec.json import decode, encode
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

SEATS = 4
_PONG = Frame(Opcode.TEXT, b'{"type":"pong"}').serialize(mask=True)
_ids = count()


class Socket(asyncio.Protocol):
    def __init__(self, url, headers, on_message):
        self.wire, self.headers = ClientProtocol(parse_uri(url), max_size=None), headers
        self.on_message, self.opened, self.lost = on_message, asyncio.Event(), False
        self.unread = b""

    @classmethod
    async def open(cls, port, path, headers, on_message):
        socket = cls(f"ws://127.0.0.1:{port}{path}", headers, on_message)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", port)
        await socket.opened.wait()
        return socket

    def connection_made(self, transport):
        self.transport, request = transport, self.wire.connect()
        request.headers.update(self.headers)
        self.wire.send_request(request)
        transport.writelines(self.wire.data_to_send())

    def connection_lost(self, error):
        self.lost = True

    def data_received(self, data):
        if not self.opened.is_set():
            head, ended, data = (self.unread + data).partition(b"\r\n\r\n")
            self.unread = b"" if ended else head
            if not ended:
                return
            assert head.startswith(b"HTTP/1.1 101"), head
            self.opened.set()
        # Frames are cut by hand: the library's parser would take a fifth of a core from the room.
        data = self.unread + data
        while len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            kind, message, data = data[0], data[start:end], data[end:]
            if message == b'{"type":"ping"}':
                self.write(_PONG)
            elif kind == 0x81:
                self.on_message(self, message)
        self.unread = data

    def write(self, frame):
        if not self.lost:
            self.transport.write(frame)

    def command(self, **fields):
        self.write(
            Frame(Opcode.TEXT, encode({"id": str(next(_ids)), **fields})).serialize(mask=True)
        )


def home(number):
    """Each table is a family with an address of its own, which the generator names as a proxy."""
    return {"X-Forwarded-For": f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"}


class Table:
    """Four players, who move when told to, and all ask for the next hand as soon as one ends."""

    def __init__(self, number):
        self.number, self.rng = number, Random(number)
        self.seats, self.states, self.refusals, self.read_result = [], {}, [], {}
        self.waiting_for, self.delays = set(), []

    async def open(self, http, ports):
        keys = [{"Authorization": f"Bearer {secrets.token_urlsafe(32)}"} for _ in range(SEATS)]
        order = {"name": "Player 1", "settings": {"seats": SEATS, "chips": 1_000_000}}
        url = f"http://127.0.0.1:{ports[0]}/api/v1/tables"
        made = await http.post(url, json=order, headers=keys[0] | home(self.number))
        self.path = f"/api/v1/tables/{made.raise_for_status().json()['id']}"
        for seat, key in enumerate(keys):
            port, headers = ports[seat % len(ports)], key | home(self.number)
            self.seats.append(await Socket.open(port, f"{self.path}/socket", headers, self.hear))
            if seat:
                self.seats[-1].command(type="join", name=f"Player {seat + 1}")
        await self.until(lambda state: b'"chair":3' in state)
        self.seats[0].command(type="start")
        await self.until(lambda state: b'"phase":"betting"' in state)

    async def until(self, condition):
        while not condition(self.states.get(self.seats[0], b"")):
            await asyncio.sleep(0.01)

    def move(self, due):
        """False if the table isn't ready for it. The delay is counted from when it was due."""
        mover = next((seat for seat in self.seats if b'"legal"' in self.states[seat]), None)
        if self.waiting_for or mover is None:
            return False
        state = decode(self.states[mover])
        hand, legal = state["table"]["hand"], state["you"]["legal"]
        verb = self.rng.choice(list(legal))
        action = f"{verb} {legal[verb][0]}" if legal[verb] else verb
        self.waiting_for, self.due, self.version = set(self.seats), due, state["version"]
        mover.command(type="move", hand=hand["number"], turn=hand["turn"], action=action)
        return True

    def hear(self, seat, message):
        if message.startswith((b'{"type":"refused"', b'{"type":"fatal"')):
            self.refusals.append(decode(message)["error"])
        if not message.startswith(b'{"type":"state","version":'):
            return
        self.states[seat] = message
        if seat in self.waiting_for and int(message[26 : message.index(b",", 26)]) > self.version:
            self.waiting_for.remove(seat)
            if not self.waiting_for:
                self.delays.append(perf_counter() - self.due)
        if b'"phase":"over"' not in message:
            self.read_result[seat] = False
        elif not self.read_result.get(seat):
            self.read_result[seat] = True
            seat.command(type="next", hand=decode(message)["table"]["hand"]["number"])


class Echoes:
    """As many sockets as a table has, each of which in turn sends a message the size of a move."""

    def __init__(self, number):
        self.seats, self.delays, self.refusals, self.turn = [], [], [], number

    async def open(self, http, ports):
        self.seats = [await Socket.open(ports[0], "/echo", {}, self.hear) for _ in range(SEATS)]

    def move(self, due):
        self.due, self.turn = due, self.turn + 1
        self.seats[self.turn % SEATS].command(type="move", hand=1, turn=5, action="raise 20")
        return True

    def hear(self, seat, message):
        self.delays.append(perf_counter() - self.due)
