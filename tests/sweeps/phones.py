"""A phone's tables and files, step by step and with no timers, so that a seed repeats."""

import json
from copy import deepcopy
from itertools import count
from random import Random

import msgspec
from msgspec.structs import fields

from gorka import GorkaError
from gorka.browser import saved_games
from gorka.browser.storage import OWNER, IndexedStorage
from gorka.i18n import Words
from gorka.room import Asker, Room
from gorka.room.requests import REQUESTS, File
from gorka.room.services import InlineThinker, SystemClock
from gorka.room.storage import Commit
from gorka.table import play
from gorka.table.clock import tick, waiting
from gorka.table.commands import COMMANDS, obey
from gorka.table.moment import Moment, Pace
from gorka.table.views.table import Views
from tests.browser.devices import Database
from tests.support import any_action

WORDS = Words("en", alone=True)
POINTS = {"variant": "points", "preset": "book"}
ORDERS = {
    "hill": {"rung": "yemelya"},
    "bots": {"bots": ["random", "caller"], "settings": {"timer": 15}},
    "knockout": {"bots": ["shover"], "settings": {"format": "knockout", "chips": 60}},
    "points": {"bots": ["random", "caller"], "settings": POINTS},
    "shared": {"company": ["Боря"], "bots": ["random"]},
    "shared points": {"company": ["Боря", "Вера"], "settings": {"variant": "points"}},
    "real deck": {"company": ["Боря", "Вера"], "real_deck": True},
}
_TICKS = count(1_800_000_000, 30)
"""One clock for all phones. Each reading is also a command's id."""


class Phone:
    def __init__(self, seed=0, database=None):
        self.database, self.rng = database or Database(memory=3), Random(seed)
        self.storage = IndexedStorage(self.database)
        self._room = Room(self.storage, self, InlineThinker(), rng=self.rng)

    call_at = SystemClock.call_at

    def now(self):
        return next(_TICKS)

    def moment(self):
        return Moment(self.now(), frozenset([OWNER]), {}, 0, self.rng, Pace())

    def twin(self):
        return Phone(0, deepcopy(self.database))

    async def ask(self, request, /, **given):
        asked = msgspec.convert(given, REQUESTS[request])
        found = await asked.answer(self._room, Asker(OWNER, WORDS))
        return plain(await found.whole() if isinstance(found, File) else found)

    async def new_table(self, kind):
        return (await self.ask("new_table", name="Аня", start=True, **ORDERS[kind]))["id"]

    async def table(self, id):
        return (await self.storage.load(id)).table

    async def state(self, id):
        views = Views(await self.table(id), self.moment())
        return plain({"table": views.public, "you": views.private(OWNER)})

    async def save(self):
        await self.storage.call("markAll", bool)
        return json.dumps(plain((await saved_games.tables_in(self.storage)).tables))

    async def open(self, file):
        tables = msgspec.json.decode(file, type=list[saved_games.SavedTable])
        return await saved_games.bring_back(self.storage, tables, self.moment())

    async def step(self, id, change, command=None):
        (table, version, _, _), moment = await self.storage.load(id), self.moment()
        once, unasked = command and str(moment.now), bool(command and command.unasked)
        after = change(table, moment)
        await self.storage.save(Commit(id, version + 1, moment.now, once, table, after, unasked))

    async def give(self, id, type, **given):
        """Whether it was taken."""
        command = msgspec.convert({"type": type, "id": "1", **given}, COMMANDS[type])
        try:
            await self.step(id, lambda table, moment: obey(table, OWNER, command, moment), command)
        except GorkaError:
            return False
        return True

    async def look(self, id):
        """All that happens at a table that is only on the screen, until it waits for a person."""
        await self.give(id, "prefer", waits_for_next=True, over_blinds=self.rng.random() < 0.5)
        for _ in range(30):
            wait = waiting(await self.table(id), self.moment())
            if wait.until is None or wait.reason == "move":
                return
            await self.step(id, self._move_a_bot if wait.reason == "bot" else tick)

    def _move_a_bot(self, table, moment):
        return play.move(table, table.match.to_act, any_action(table.match.hand, self.rng), moment)

    async def play_on(self, id):
        """Do what the table waits for."""
        await self.look(id)
        table = await self.table(id)
        reason, hand = waiting(table, self.moment()).reason, table.match.hand
        if reason == "move":
            return await self.meddle(id, "move", action=str(any_action(hand, self.rng)))
        if reason == "showdown":
            best = table.match.players[self.rng.choice(hand.open_pot()[1])]
            return await self.meddle(id, "name_winners", pot=len(hand.named), players=[best])
        return await self.meddle(id, "next" if table.stage == "playing" else "start")

    async def meddle(self, id, type, **given):
        """Give any command, with whatever fields it needs."""
        table, rng = await self.table(id), self.rng
        hand, steps = table.match.hand, table.steps_back
        likely = {
            "hand": table.dealt.number,
            "turn": len(hand.moves) + 1 if hand else 1,
            "step": steps[-1].id if steps else 0,
            "player": rng.choice(table.members).id,
            "name": rng.choice(["Боря", "Вера", "Гена"]),
            "bot": "random",
            "reaction": "wow",
            "token": "t" * 32,
            "amount": 20,
            "settings": rng.choice([{}, POINTS, {"format": "rounds", "rounds": 1, "seats": 3}]),
        }
        return await self.give(id, type, **filled(COMMANDS[type], likely | given) | given)


def filled(shape, likely):
    """Its required fields, each by its name or else by its type."""
    needed = [each for each in fields(shape) if each.required and each.name != "id"]
    return {each.name: likely.get(each.name, _any_value(each.type)) for each in needed}


def _any_value(kind):
    for value in (1, "pass", True, [], {}):
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError:
            continue
    return None


def plain(value):
    return json.loads(msgspec.json.encode(value))
