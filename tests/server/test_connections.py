"""Sockets that die, fall behind or come back."""

import threading
import time

import pytest

from gorka.room.limits import Rate
from gorka.server import thinker
from gorka.server.transport import websocket
from tests.rooms import eventually
from tests.support import CARDS


def test_a_connection_that_dies_without_a_close_shows_as_away(room, company, monkeypatch):
    assert websocket.SILENCE < 10
    monkeypatch.setattr(websocket, "HEARTBEAT", 0.2)
    monkeypatch.setattr(websocket, "SILENCE", 1.5)
    ann, bob = company(room(), "Ann", "Bob")
    ann.answers_pings = False
    bob.until(lambda: bob.table["people"][0]["away"])
    assert bob.table["host"] == bob.id


@pytest.mark.long
def test_after_a_kill_every_move_is_there_and_the_timer_starts_afresh(room, company):
    server = room(CARDS, killable=True)
    ann, bob = company(server, "Ann", "Bob", timer=600)
    ann.move("raise 20").do("say", text="well?")
    bob.until(lambda: bob.lines)
    hand, you, lines = bob.hand, bob.you, bob.lines
    server.stop()
    server.start()
    restarted = time.time()
    ann.open(ann.table_id)  # or Bob would stand in as the host, and be offered more
    bob.open(ann.table_id)
    assert (bob.hand, bob.you, bob.lines) == (hand, you, lines)
    assert bob.table["wait"]["until"] >= restarted + 600


def test_a_reload_while_a_bot_thinks_finds_the_same_table_in_memory(room, company, monkeypatch):
    thinking, go_on, act = threading.Event(), threading.Event(), thinker.bot_move

    def slowly(kind, view, *more):
        if view.phase == "betting":
            thinking.set()
            go_on.wait(20)
        return act(kind, view, *more)

    monkeypatch.setattr(thinker, "bot_move", slowly)
    server = room()
    [ann] = company(server, "Ann", bots=["caller"])
    ann.move("raise 10")
    assert thinking.wait(20)
    live = server.room.tables[ann.table_id]
    ann.hang_up()
    eventually(lambda: not live.viewers.present)
    assert server.room.tables[ann.open(ann.table_id).table_id] is live
    go_on.set()
    assert ann.until(lambda: ann.actions[3:]) == ["call"]


@pytest.mark.long
def test_one_whose_commands_are_kept_waiting_is_still_pinged(room, company, monkeypatch):
    monkeypatch.setattr(websocket, "HEARTBEAT", 0.2)
    monkeypatch.setattr(websocket, "SILENCE", 1.5)
    [ann] = company(room(limits={"commands": Rate(20, 1)}), "Ann", start=False)
    sent = [ann.send("pause") for _ in range(50)]
    assert ann.reply_to(sent[-1])["error"] == "not_started"
