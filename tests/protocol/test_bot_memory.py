"""`master` learns each rival by name, once a hand, and the table keeps that to itself."""

import time

import pytest
from msgspec import json

from gorka import Action
from gorka.bots.master import Master
from gorka.bots.seated import by_name
from gorka.server.thinker import Workers
from gorka.table import bot_memory

MARK = 73519.0


@pytest.fixture
def told(monkeypatch):
    """Master only passes, and notes how many hands each rival played and how often he raised."""
    given = []

    def act(self, view, rng):
        given.append(self.rivals)
        return Action(next(verb for verb in ("ready", "pass") if verb in view.legal()))

    def observe(self, view):
        for far in range(1, len(view.cards)):
            seat = (view.seat + far) % len(view.cards)
            assert None in view.cards[seat]
            _, hands, raises = self.rivals.get(far, (MARK, 0, 0))
            raises += sum(e.seat == seat and e.action.verb == "raise" for e in view.moves)
            self.rivals[far] = [MARK, hands + 1, raises]

    monkeypatch.setattr("gorka.bots.master.get_ready", lambda: None)
    monkeypatch.setattr(Workers, "are_warm", lambda self: False)
    monkeypatch.setattr(Master, "act", act)
    monkeypatch.setattr(Master, "observe", observe)
    return given


def play_a_hand(ann, bob=None):
    """Ann raises, unless she has won already. Everyone else passes."""
    number = ann.until(lambda: ann.hand)["number"]
    for _ in range(2000):
        if ann.hand["result"]:
            return
        for each, action in ((ann, "raise 10"), (bob, "pass")):
            if each and "legal" in each.you and each.hand["number"] == number:
                each.move(action)
        time.sleep(0.005)


def deal_again(*people):
    number = people[0].hand["number"]
    for each in people:
        each.do("next", hand=number)
    for each in people:
        each.until(lambda each=each: each.hand["number"] > number)


def learnt(server, ann):
    for _ in range(2000):
        if not bot_memory.yet_to_observe(table := server.load(ann.table_id).table):
            break
        time.sleep(0.005)
    [memory] = table.memories
    rivals = bot_memory.recalled(table, memory.bot)
    named = by_name(rivals, table.match.players, table.match.players.index(memory.bot))
    return {table.member(player).name: notes[1:] for player, notes in named.items()}


def test_notes_follow_a_player_to_another_chair_and_reach_no_client(room, company, told):
    server = room()
    ann, bob = company(server, "Ann", "Bob", start=False)
    ann.do("add_bot", bot="master").do("start")
    play_a_hand(ann, bob)
    assert learnt(server, ann) == {"Ann": [1, 1], "Bob": [1, 0]}
    ann.do("swap_chairs", player=ann.id)
    deal_again(ann, bob)
    play_a_hand(ann, bob)
    assert told[-1] == {1: [MARK, 1, 0], 2: [MARK, 1, 1]}
    assert learnt(server, ann)["Bob"] == [2, 0]

    [memory] = server.load(ann.table_id).table.memories
    packed = json.encode(memory.notes[ann.id]).decode().strip('"')
    sent = "".join([*ann.heard, *bob.heard, *(ann.get(e).text for e in ("/hands", "/record"))])
    assert [each for each in (packed, "73519", "memories") if each in sent] == []
    ann.do("remove", player=memory.bot)
    assert server.load(ann.table_id).table.memories == ()


def test_they_outlive_the_room_and_no_hand_is_learnt_twice(room, company, program, told, home):
    server = room()
    [ann] = company(server, "Ann", bots=["master"])
    play_a_hand(ann)
    assert learnt(server, ann) == {"Ann": [1, 1]}
    ann.hang_up()
    if home != "direct":
        server.stop()
        server = room()
    ann = program(server, ann.secret).open(ann.table_id)
    deal_again(ann)
    play_a_hand(ann)
    assert (told[-1], learnt(server, ann)) == ({1: [MARK, 1, 1]}, {"Ann": [2, 1]})
    ann.do("close")
    assert server.load(ann.table_id).table.memories == ()


@pytest.mark.parametrize("home", ["direct"])
def test_a_bot_that_fails_to_learn_is_logged_and_plays_on(room, company, told, monkeypatch, caplog):
    monkeypatch.setattr(Master, "observe", lambda *_: 1 / 0)
    [ann] = company(room(), "Ann", bots=["master"])
    play_a_hand(ann)
    deal_again(ann)
    assert "failed to learn from a hand" in caplog.text
