"""Friends who each open a slow table for a moment, in a room that restarts between visits."""

import asyncio
import json
from random import Random
from secrets import token_hex

import pytest

from gorka import GorkaError
from gorka.i18n import Words
from gorka.room import REQUESTS, Asker, Room
from gorka.room.lines import TableLine
from gorka.room.services import InlineThinker
from gorka.table.pace import DAY, Pace
from gorka.table.settings import Choices
from tests.memory import MemoryStorage
from tests.room.test_independence import StillClock

HOUR = 3600


class Friends:
    """No timer ever fires, so the room does only what a visit or a list makes it do."""

    def __init__(self, bots=(), can_be_slow=True, **settings):
        self.storage, self.clock, self.rng = MemoryStorage(), StillClock(), Random(1)
        self.pace = Pace(can_be_slow=can_be_slow)
        self.id = self.ask("Ann", "new_table", "Ann", Choices(days=1, **settings), bots)["id"]
        self.visit("Bob", {"type": "join", "name": "Bob"}, {"type": "start"})

    def room(self):
        return Room(self.storage, self.clock, InlineThinker(), rng=self.rng, pace=self.pace)

    def ask(self, key, name, *fields):
        return asyncio.run(REQUESTS[name](*fields).answer(self.room(), Asker(key, Words("en"))))

    def listed(self, key):
        return self.ask(key, "own_tables")["tables"][0]

    @property
    def stored(self):
        return asyncio.run(self.storage.load(self.id)).table

    def visit(self, key, *commands):
        """He sends these and is gone at once. Returns the first state that he was sent."""

        async def come_and_go():
            line = TableLine(self.room(), Asker(key, Words("en")), heard.append, self.id)
            for command in commands:
                line.hear(json.dumps(command | {"id": token_hex(8)}).encode())
            line.end()
            await line.visit

        heard = []
        asyncio.run(come_and_go())
        messages = list(map(json.loads, heard))
        assert [each for each in messages if each["type"] in ("refused", "fatal")] == []
        return messages[0]

    def move(self, key):
        state = self.visit(key)
        hand, legal = state["table"]["hand"], state["you"]["legal"]
        verb = next(each for each in ("ready", "open", "call", "pass") if each in legal)
        move = {"hand": hand["number"], "turn": hand["turn"], "type": "move"}
        self.visit(key, move | {"action": verb.replace("open", "open 3 4")})

    @property
    def to_move(self):
        return self.stored.member(self.stored.match.to_act).key


@pytest.mark.parametrize(
    ("variant", "format", "bots"),
    [
        ("classic", "rounds", []),
        ("classic", "knockout", ["bold"]),
        ("points", "rounds", ["timid", "random"]),
        ("points", "knockout", []),
    ],
)
def test_a_match_is_played_out_by_whoever_his_front_page_says_is_to_move(variant, format, bots):
    friends = Friends(bots, variant=variant, format=format, rounds=1, chips=50)
    for _ in range(200):
        if friends.stored.scoresheet:
            break
        friends.clock.time += 10 * HOUR
        [due] = [key for key in ("Ann", "Bob") if friends.listed(key).your_turn]
        assert friends.listed(due).seconds_left == 14 * HOUR
        friends.move(due)
    assert friends.stored.scoresheet.hands >= 2
    assert not any(friends.listed(key).your_turn for key in ("Ann", "Bob"))


def test_no_visit_restarts_a_deadline():
    friends = Friends()
    for key in ("Ann", "Bob", None):
        friends.clock.time += 7 * HOUR
        assert friends.visit(key)["table"]["wait"]["until"] == DAY


@pytest.mark.parametrize("look", [Friends.listed, Friends.visit])
def test_a_look_after_a_week_finds_one_time_out_and_a_fresh_hand(look):
    friends = Friends()
    late = friends.to_move
    friends.clock.time += 7 * DAY
    look(friends, late)
    assert (friends.stored.dealt.number, friends.stored.since) == (2, 7 * DAY)
    assert friends.listed(friends.to_move).seconds_left == DAY


def test_a_room_that_is_no_server_neither_offers_one_nor_makes_one():
    friends = Friends()
    assert friends.ask("Ann", "session").days == [1, 3]
    friends.pace = Pace()
    assert friends.ask("Ann", "session").days == []
    with pytest.raises(GorkaError, match="slow needs a server"):
        Friends(can_be_slow=False)
