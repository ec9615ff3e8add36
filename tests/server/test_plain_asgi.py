"""With a uvicorn that the guards don't know, the room says so and works all the same."""

import pytest
import uvicorn
from websockets import ConnectionClosed

from gorka.room.limits import Rate
from gorka.server import uvicorn_guards
from gorka.server.transport import websocket


@pytest.fixture
def database(sqlite):
    return sqlite


@pytest.fixture
def unknown(monkeypatch):
    monkeypatch.setattr(uvicorn, "__version__", "0.999.0")


def test_the_pinned_uvicorn_is_one_that_the_guards_know():
    assert uvicorn.__version__.startswith(uvicorn_guards.KNOWN)


def test_a_hand_is_played_after_a_warning(unknown, room, company, program, caplog):
    server = room(["Ah 9h 8h 7h", "Ks Qd Jc 7s"])
    assert "uvicorn 0.999.0 is not a release that Gorka knows" in caplog.text
    ann, bob = company(server, "Ann", "Bob")
    ann.move("raise 20")
    assert bob.move("call").hand["result"]["pots"][0]["winners"] == [ann.id]
    assert server.listener.config.ws == "auto"
    bob.hang_up()
    ann.until(lambda: ann.table["people"][1]["away"])
    lost = program(server).open("a" * 20)
    assert (lost.fatal["error"], lost.is_cut_off()) == ("no_such_table", True)


def test_a_flood_of_messages_is_still_hung_up_on(unknown, room, company):
    [ann] = company(room(limits={"frames": Rate(1, 20)}), "Ann", start=False)
    try:
        for _ in range(100):
            ann.socket.send("{}")
    except ConnectionClosed:
        pass
    assert ann.until(lambda: ann.fatal)["error"] == "too_fast"


def test_one_who_falls_silent_is_still_dropped(unknown, room, company, monkeypatch):
    ann, bob = company(room(), "Ann", "Bob")
    bob.answers_pings = False
    monkeypatch.setattr(websocket, "HEARTBEAT", 0.1)
    ann.do("say", text="Bob?")
    monkeypatch.setattr(websocket, "SILENCE", 2)
    assert bob.is_cut_off()
    ann.until(lambda: ann.table["people"][1]["away"])
