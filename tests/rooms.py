"""A real card room on loopback, and programs that sit in it."""

import json
import re
import secrets
import socket
import ssl
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import httpx
from websockets import ConnectionClosed
from websockets.sync.client import connect

from gorka import parse_cards
from gorka.room.limits import Limits, Rate
from gorka.server.site import Site
from gorka.server.transport.listener import Listener, bind
from gorka.server.transport.network import Network
from gorka.store import Store, open_database
from gorka.table.moment import Pace

PATIENCE = 20
# Bots move at once, and a result stays until everyone asks for the next hand.
QUICK = Pace(bot=0.01, hurried_bot=0.01, dealing=0, unseen_win=600, showdown=600, reconnect=0.3)
# The coach's work is charged by the clock, so a busy machine would use up the usual allowance.
UNMETERED = {"work_seconds": Rate(1000, 1_000_000)}
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # or each client would load every certificate


def eventually(condition):
    """For what no message tells of."""
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


class Stacked(Random):
    """Deals these hands first. The last seat deals first, so the first to sit down is p1."""

    def __init__(self, *deals):
        super().__init__(1)
        self.deals = list(deals)

    def choice(self, seats):
        return seats[-1]

    def sample(self, deck, size):
        if not self.deals:
            return super().sample(deck, size)
        return parse_cards(" ".join(self.deals.pop(0)))[:size]


class Listening:
    """Whatever serves the protocol at this port."""

    def __init__(self, port):
        self.port = port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def client(self):
        return httpx.Client(trust_env=False, verify=_NO_TLS)

    def connect(self, table_id, name, headers):
        """The socket goes to loopback, whatever `name` it is opened under."""
        return connect(
            f"ws://{name}:{self.port}/api/v1/tables/{table_id}/socket",
            sock=socket.create_connection(("127.0.0.1", self.port)),
            additional_headers=headers,
        ).__enter__()


class Server(Listening):
    """In a thread of this process."""

    def __init__(self, database, *deals, network=None, limits=None, **pace):
        self.store = Store(open_database(str(database), to_serve=True))
        network, limits = network or Network(), Limits(**UNMETERED | (limits or {}))
        site = Site(self.store, network, limits, Stacked(*deals), replace(QUICK, **pace))
        self.room, self.load = site.room, self.store.load
        self.listener = Listener(site, bind("127.0.0.1", 0))
        self.port = self.listener.port
        self._thread = threading.Thread(target=self.listener.listen, daemon=True)
        self._thread.start()

    def stop(self):
        self.listener.should_exit = True
        self._thread.join(PATIENCE)
        self.store.close()


def quick_site(deals):
    def made(store, network, limits):
        return Site(store, network, limits._replace(**UNMETERED), Stacked(*deals), QUICK)

    return made


class Process(Listening):
    """`gorka serve` itself, at the quick pace, in a process that can be killed."""

    def __init__(self, database, *deals, port=0, flags=()):
        self.port, self.log = port, ""
        self._database, self._flags = database, flags
        self.start(*deals)

    def start(self, *deals):
        script = (
            "from gorka.server import site; from tests.rooms import quick_site; "
            f"site.Site = quick_site({deals!r}); "
            "from gorka.cli import main; main()"
        )
        flags = ["--no-browser", "--port", str(self.port), "--db", str(self._database)]
        self._process = subprocess.Popen(
            [sys.executable, "-c", script, *flags, *self._flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=Path(__file__).parent.parent,
        )
        self.pid, opened = self._process.pid, self._process.stdout.readline()
        assert opened, self._process.communicate()
        self.port = int(re.search(r":(\d+)", opened)[1])

    def stop(self, gently=False):
        """Returns its exit status."""
        if self._process.returncode is None:
            self._process.terminate() if gently else self._process.kill()
        return self.wait()

    def wait(self):
        if not self._process.stdout.closed:
            self.said, log = self._process.communicate(timeout=PATIENCE)
            self.log += log
        return self._process.returncode


class Program:
    """A client of the public protocol. `heard` is every frame that it was sent."""

    def __init__(self, server, secret=None):
        self.server = server
        self.http = server.client()
        self.http.base_url, self.http.timeout = f"{server.url}/api/v1", PATIENCE
        self.secret = secret or secrets.token_urlsafe(32)
        self.http.headers["Authorization"] = f"Bearer {self.secret}"
        self.heard, self.replies, self.lines = [], {}, None
        self.socket = self.table = self.you = self.fatal = None
        self.answers_pings = True
        self._news = threading.Condition()

    def create(self, name, bots=(), order=None, **settings):
        order = {"name": name, "bots": list(bots), "settings": settings, **(order or {})}
        made = self.http.post("/tables", json=order)
        assert made.status_code == 201, made.text
        return self.open(made.json()["id"])

    def open(self, table_id, name="127.0.0.1", **headers):
        ours = ("Authorization", "X-Forwarded-For")
        headers |= {key: self.http.headers[key] for key in ours if key in self.http.headers}
        self.table_id, self.table, self.lines, self.fatal = table_id, None, None, None
        self.socket = self.server.connect(table_id, name, headers)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.until(lambda: self.lines is not None or self.fatal)
        return self

    def hang_up(self):
        if self.socket:
            self.socket.close()
            self._reader.join(PATIENCE)

    def is_cut_off(self, within=PATIENCE):
        self._reader.join(within)
        return not self._reader.is_alive()

    def send(self, type, id=None, **fields):
        id = id or secrets.token_hex(6)
        self.replies.pop(id, None)
        self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        return id

    def reply_to(self, id):
        return self.until(lambda: self.replies.get(id))

    def refusal(self, type, **fields):
        return self.reply_to(self.send(type, **fields)).get("error")

    def do(self, type, **fields):
        reply = self.reply_to(self.send(type, **fields))
        assert reply["type"] == "done", reply
        return self

    def turn(self):
        """Wait for it, and return what a move must name."""
        self.until(lambda: "legal" in self.you)
        return {"hand": self.hand["number"], "turn": self.hand["turn"]}

    def move(self, action):
        return self.do("move", action=action, **self.turn())

    def get(self, path=""):
        return self.http.get(f"/tables/{self.table_id}{path}")

    def until(self, condition):
        with self._news:
            outcome = self._news.wait_for(condition, PATIENCE)
        assert outcome, self.table
        return outcome

    @property
    def id(self):
        return self.you["id"]

    @property
    def hand(self):
        return self.table["hand"]

    @property
    def actions(self):
        return [move["action"] for move in self.hand["moves"]] if self.hand else []

    def _read(self):
        with suppress(ConnectionClosed):
            for frame in self.socket:
                message = json.loads(frame)
                with self._news:
                    self._hear(frame, message)
                    self._news.notify_all()

    def _hear(self, frame, message):
        if message["type"] == "ping":
            if self.answers_pings:
                self.socket.send('{"type": "pong"}')
            return
        self.heard.append(frame)
        match message["type"]:
            case "state":
                self.table, self.you = message["table"], message["you"]
                self.version, self.stalled = message["version"], message["stalled"]
            case "chat":
                self.lines = message["lines"]
            case "fatal":
                self.fatal = message
            case _:
                self.replies[message["id"]] = message
