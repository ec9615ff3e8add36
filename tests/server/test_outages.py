"""The room, or its database, fails in the middle of a game."""

import asyncio
import os
import signal
import socket
import time

import pytest

from gorka import GorkaError
from gorka.store import open_database
from tests.rooms import PATIENCE, Process, Server, eventually
from tests.soak import soak
from tests.support import CARDS


@pytest.mark.long
def test_kills_and_dropped_connections_lose_and_double_nothing(database):
    done = soak(database.url, processes=1 + database.shared, tables=6, kills=4, seed=1)
    assert done["moves"] > 50
    assert done["sent again"] > 6 * 3  # each player's first command counts as one


@pytest.mark.long
@pytest.mark.parametrize("fault", ["full", "locked", "gone"])
def test_while_the_database_fails_moves_are_refused_and_then_play_goes_on(
    room, company, database, fault
):
    server = room(CARDS, killable=True)
    ann, bob = company(server, "Ann", "Bob", timer=600)
    move = {"id": "the move", "action": "raise 20", **ann.turn()}
    with database.full(server) if fault == "full" else getattr(database, fault)():
        assert ann.refusal("move", **move) == "storage_failed"
        bob.until(lambda: bob.stalled)
        assert (ann.stalled, ann.actions) == (True, ["ready", "ready"])
        if fault != "gone":  # it can still be read
            bob.hang_up()
            assert (bob.open(ann.table_id).stalled, bob.get("/hands").status_code) == (True, 200)
        back = time.time()
    bob.until(lambda: not bob.stalled)
    assert bob.table["wait"]["until"] >= back + 600 - 5  # less a try that was already under way
    ann.do("move", **move)
    assert bob.move("call").actions[2:] == ["raise 20", "call"]
    server.stop()
    assert "ERROR the database failed" in server.log
    assert not any(secret in server.log for secret in (ann.table_id, ann.secret, "Ah", "9h"))
    server.start()
    assert bob.open(ann.table_id).actions[2:] == ["raise 20", "call"]


@pytest.mark.long
def test_a_timer_that_runs_out_while_nothing_can_be_saved_passes_nobody(
    room, company, database, monkeypatch
):
    monkeypatch.setattr("gorka.table.settings.TIMER_RANGE", (1, 600))
    ann, _ = company(room(), "Ann", "Bob", timer=2)
    with database.gone():
        assert ann.http.get(f"{ann.server.url}/healthz").status_code == 503
        ann.until(lambda: ann.stalled)
    ann.until(lambda: not ann.stalled)
    assert ann.actions == ["ready", "ready"]
    assert ann.until(lambda: ann.actions[2:]) == ["pass"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET snapshot = 'Dear Ann' WHERE id = '{}'",
        "UPDATE tables SET snapshot = '[]' WHERE id = '{}'",
        "UPDATE events SET changes = replace(changes, 'ready', 'call') WHERE table_id = '{}'",
        "DELETE FROM events WHERE version = 1 AND table_id = '{}'",
        "DELETE FROM events WHERE table_id = '{}'",
    ],
)
def test_a_table_that_cannot_be_loaded_takes_no_other_down(
    room, company, program, database, damage
):
    server = room()
    broken = company(server, "Ann", "Bob")[0]
    sound = program(server, broken.secret).create("Ann")
    server.stop()
    database.sql(damage.format(broken.table_id))
    ann = program(room(), broken.secret)
    assert ann.open(broken.table_id).fatal["error"] == "table_damaged"
    assert [each["id"] for each in ann.http.get("/tables").json()["tables"]] == [sound.table_id]
    ann.hang_up()
    ann.open(sound.table_id).do("say", text="hello")


def test_a_fault_of_the_room_itself_is_owned_up_to_and_changes_nothing(room, company, monkeypatch):
    [ann] = company(room(), "Ann", start=False)
    monkeypatch.setattr("gorka.table.chat.say", lambda *_: 1 / 0)
    assert ann.refusal("say", text="hello") == "room_fault"
    assert [line["reaction"] for line in ann.do("react", reaction="wow").lines] == ["wow"]


@pytest.mark.long
def test_sigterm_closes_cleanly_and_tells_clients_to_come_back(room, company):
    server = room(killable=True)
    ann, bob = company(server, "Ann", "Bob")
    ann.move("raise 20")
    assert (server.stop(gently=True), server.log) == (0, "")
    assert "The tables are saved" in server.said
    assert (bob.is_cut_off(), bob.socket.close_code) == (True, 1012)  # "service restart"
    server.start()
    assert bob.open(ann.table_id).move("call").hand["result"]


def test_one_who_comes_in_the_instant_of_a_stop_does_not_hold_it_up(sqlite, closing, caplog):
    server, late = Server(sqlite.url), closing.enter_context(socket.socket())
    tick = server.listener.on_tick

    async def last_tick(count):
        if is_last := await tick(count):
            late.connect(("127.0.0.1", server.port))
            for _ in range(3):  # it is accepted, but uvicorn has yet to hear of it
                await asyncio.sleep(0)
        return is_last

    eventually(lambda: server.listener.started)
    server.listener.on_tick = last_tick
    server.stop()
    late.settimeout(PATIENCE)
    assert (late.recv(1), caplog.text) == (b"", "")


def test_a_stop_cuts_off_one_who_never_reads_its_answer(sqlite, closing):
    server, deaf = Server(sqlite.url), closing.enter_context(socket.socket())
    server.listener.config.timeout_graceful_shutdown = 0.1
    deaf.connect(("127.0.0.1", server.port))
    eventually(lambda: server.listener.server_state.connections)
    [connection] = server.listener.server_state.connections
    connection.loop.call_soon_threadsafe(connection.transport.write, bytes(2**25))
    eventually(connection.transport.get_write_buffer_size)
    server.stop()
    assert server.listener.server_state.connections == set()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGHUP")
@pytest.mark.parametrize(
    "stop", ["SIGHUP", *(pytest.param(e, marks=pytest.mark.long) for e in ("SIGINT", "SIGTERM"))]
)
def test_a_clean_stop_leaves_the_whole_database_in_its_file(sqlite, closing, company, stop):
    # Under nohup the room would inherit a SIGHUP that is ignored, and rightly stay up.
    closing.callback(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_DFL))
    server = Process(sqlite.url)
    closing.callback(server.stop)
    ann, _ = company(server, "Ann", "Bob")
    os.kill(server.pid, getattr(signal, stop))
    assert (ann.is_cut_off(), ann.socket.close_code, server.wait()) == (True, 1012, 0)
    assert not sqlite.path.with_name("room.db-wal").exists()


def test_a_second_room_on_one_sqlite_file_is_refused(sqlite, tmp_path):
    (tmp_path / "link.db").symlink_to(sqlite.path)
    first = open_database(sqlite.url, to_serve=True)
    for name in (sqlite.url, str(tmp_path / "link.db")):
        with pytest.raises(GorkaError, match="database in use"):
            open_database(name, to_serve=True)
    first.dispose()
    open_database(sqlite.url, to_serve=True).dispose()
