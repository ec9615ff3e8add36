"""A worker's room without a browser: dicts stand in for IndexedDB, and a `Line` for the page."""

import asyncio
import json
from inspect import signature
from secrets import token_hex

from gorka.browser.worker import WorkerRoom
from tests.rooms import PATIENCE, Stacked
from tests.support import CARDS

PACE = {"bot": 0.01, "hurried_bot": 0.01, "dealing": 0, "unseen_win": 600, "showdown": 600}


class Database:
    """What database.js does. It recalls no more commands than `memory`."""

    def __init__(self, memory=256):
        self.tables, self.hands, self._memory = {}, {}, memory

    async def __call__(self, name, args):
        return json.dumps({"found": getattr(self, name.lower())(*json.loads(args))})

    def savestep(self, row, hands, _):
        before = row | self.tables.get(row["id"], {"version": -1, "commands": []})
        if before["version"] != row["version"] - 1:
            return False
        kept = ["marks", "copy", *["played"] * (not row["commands"])]
        row["commands"] = (before["commands"] + row["commands"])[-self._memory :]
        return self.putwhole([row | {name: before[name] for name in kept}], hands, {})

    def markall(self):
        for row in self.tables.values():
            row["marks"] = list(dict.fromkeys(row["marks"] + row["commands"][-1:]))
        return True

    def putwhole(self, rows, hands, _):
        self.tables |= {row["id"]: row for row in rows}
        self.hands |= {(hand["id"], hand["number"]): hand for hand in hands}
        return True

    def tablerows(self, id=None):
        return [row for row in self.tables.values() if id in (None, row["id"])]

    def handrows(self, id, first, last):
        return [self.hands[id, n] for n in range(first, last + 1) if (id, n) in self.hands]


class Tab:
    """One page's worker. Tabs of one browser are given the same database."""

    def __init__(self, database=None):
        self.database, self.lines = database or Database(), {}
        self.room = WorkerRoom(self.database, self._post, json.dumps(PACE))

    def _post(self, line, text):
        self.lines[line].hear(text)

    def owner(self, carries, table="", language="en"):
        return Line(self, who="owner", carries=carries, table=table, language=language)

    def guest(self, carries, table, secret, language="en"):
        opening = {"carries": carries, "table": table, "secret": secret, "language": language}
        return Line(self, who="guest", **opening)


class Line:
    """`heard` is every message that came down it, and `latest` the last of each type."""

    def __init__(self, tab, **opening):
        self.heard, self.latest, self._replies = [], {}, {}
        self._room, self._name, self._news = tab.room, token_hex(4), asyncio.Event()
        tab.lines[self._name] = self
        self._room.open(self._name, json.dumps(opening))

    def hear(self, text):
        message = json.loads(text)
        self.heard.append(text)
        self.latest[message["type"]] = self._replies[message.get("id")] = message
        self._news.set()

    def say(self, text):
        self._room.hear(self._name, text)

    def close(self):
        self._room.close(self._name)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (outcome := condition()):
                self._news.clear()
                await self._news.wait()
        return outcome

    async def reply_to(self, type, **fields):
        id = token_hex(8)
        self.say(json.dumps({"type": type, "id": id, **fields}))
        return await self.until(lambda: self._replies.get(id))

    async def send(self, type, **fields):
        """The answer, if there is one, or the code of the refusal."""
        reply = await self.reply_to(type, **fields)
        return reply.get("error") or reply.get("answer")

    async def ask(self, request, /, **fields):
        return await self.send("ask", name=request, fields=fields)

    async def seen(self, condition=lambda table: True):
        await self.until(lambda: "state" in self.latest and condition(self.table))
        return self

    async def move(self, action):
        hand = self.table["hand"]
        assert (
            await self.send("move", action=action, hand=hand["number"], turn=hand["turn"]) is None
        )

    @property
    def table(self):
        return self.latest["state"]["table"]

    @property
    def you(self):
        return self.latest["state"]["you"]


BOB, EVE = "b" * 32, "e" * 32


def story(test):
    """Runs it with a new tab."""

    def run(**given):
        async def inside():
            await test(Tab(), **given)

        asyncio.run(inside())

    run.__signature__ = signature(test).replace(
        parameters=list(signature(test).parameters.values())[1:]
    )
    return run


async def new_table(tab, **order):
    return (await tab.owner("requests").ask("new_table", name="Ann", **order))["id"]


async def three_at_a_table(tab, cards=CARDS[:3], **order):
    """The owner, who speaks first, and two guests, of whom Bob reads Russian."""
    room = tab.room._room
    room.services = room.services._replace(rng=Stacked(cards))
    id = await new_table(tab, **order)
    lines = [tab.owner("table", id), tab.guest("table", id, BOB, "ru"), tab.guest("table", id, EVE)]
    for line, name in zip(lines[1:], ("Bob", "Eve"), strict=True):
        assert await line.send("join", name=name) is None
    assert await lines[0].send("start") is None
    for line in lines:
        await line.seen(lambda table: table["hand"] and table["hand"]["phase"] == "betting")
    return id, *lines


def to_act(*lines):
    return next(each for each in lines if "legal" in each.you)
