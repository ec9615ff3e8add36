"""A table with no server: people go by their names, and time passes when it is told to."""

import json

import msgspec
from msgspec.structs import replace

from gorka import GorkaError
from gorka.table.clock import tick, waiting
from gorka.table.commands import COMMANDS, obey
from gorka.table.moment import Moment
from gorka.table.pace import Pace
from gorka.table.play import move
from gorka.table.seating import new_table
from gorka.table.settings import Choices, settings_from
from gorka.table.views.table import Views
from tests.rooms import Stacked


class Sitting:
    pace = Pace(can_be_slow=True)

    def __init__(self, *names, deals=(), bots=(), start=True, company=(), real=False, **settings):
        self.now, self.here, self.left_at, self.rng = 0.0, set(names), {}, Stacked(*deals)
        self.back_at = {}
        self.table = new_table(settings_from(Choices(**settings)), names[0], names[0], self.now)
        self.table = replace(self.table, dealing="real" if real else "gorka")
        for name in company:
            self.do(names[0], "add_person", name=name)
        for name in names[1:]:
            self.join(name)
        for bot in bots:
            self.do(names[0], "add_bot", bot=bot)
        if start:
            self.do(names[0], "start").wait(0)

    @property
    def moment(self):
        return Moment(
            self.now, frozenset(self.here), self.left_at, 0, self.rng, self.pace, self.back_at
        )

    @property
    def match(self):
        return self.table.match

    @property
    def awaited(self):
        return waiting(self.table, self.moment)

    @property
    def actions(self):
        return [str(move.action) for move in self.match.hand.moves]

    @property
    def playing(self):
        return [self.table.member(player).name for player in self.match.players]

    @property
    def turn(self):
        return {"hand": self.table.dealt.number, "turn": len(self.match.hand.moves) + 1}

    def id(self, name):
        return next(member.id for member in self.table.members if member.name == name)

    def account(self, name):
        return self.match.account(self.id(name))

    def public(self):
        return json.loads(msgspec.json.encode(Views(self.table, self.moment).public))

    def private(self, key):
        return json.loads(msgspec.json.encode(Views(self.table, self.moment).private(key)))

    def do(self, key, type, **fields):
        command = msgspec.convert({"type": type, "id": "1", **fields}, COMMANDS[type])
        self.table = obey(self.table, key, command, self.moment)
        return self

    def refusal(self, key, type, **fields):
        try:
            self.do(key, type, **fields)
        except GorkaError as error:
            return error.code
        return None

    def join(self, name):
        self.here.add(name)
        return self.do(name, "join", name=name)

    def drop(self, name):
        self.here.remove(name)
        self.left_at[name] = self.now
        return self

    def play(self, *actions):
        for action in actions:
            self.do(self.table.member(self.match.to_act).key, "move", action=action, **self.turn)
        return self

    def bots_move(self, *actions):
        for action in actions:
            self.table = move(self.table, self.match.to_act, action, self.moment)
        return self

    def wait(self, seconds):
        self.now += seconds
        self.table = tick(self.table, self.moment)
        return self

    def next_hand(self):
        while self.match.in_play:
            self.play("pass" if "pass" in self.match.hand.legal() else "call")
        return self.wait(20)
