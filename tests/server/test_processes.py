"""Several processes over one PostgreSQL database."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gorka import GorkaError
from gorka.room.storage import Commit
from gorka.store import Store, lease, open_database, peers
from gorka.store.postgres import MOST_IN_A_NOTICE
from tests.databases import Postgres
from tests.support import CARDS
from tests.table.sitting import Sitting

pytestmark = pytest.mark.extra


@pytest.fixture
def database(postgres):
    return postgres


@pytest.fixture
def apart(room, program):
    """Ann and Bob at one table, each through a process of their own. It is Ann's turn."""

    def seat(first=None, second=None, bots=(), **settings):
        ann = program(first or room(CARDS)).create("Ann", **settings)
        bob = program(second or room(CARDS)).open(ann.table_id).do("join", name="Bob")
        for bot in bots:
            ann.do("add_bot", bot=bot)
        ann.until(lambda: not away(ann, "Bob"))
        ann.do("start").turn()
        bob.until(lambda: bob.version == ann.version)
        return ann, bob

    return seat


def away(client, name):
    return next((each["away"] for each in client.table["people"] if each["name"] == name), True)


def test_moves_chat_and_presence_cross_between_processes(apart):
    ann, bob = apart()
    ann.move("raise 20").do("say", text="well?")
    assert bob.until(lambda: bob.lines)[0]["text"] == "well?"
    bob.move("call")
    assert ann.until(lambda: ann.hand["result"]) == bob.hand["result"]
    ann.hang_up()
    bob.until(lambda: away(bob, "Ann") and bob.table["host"] == bob.id)
    ann.open(ann.table_id)
    bob.until(lambda: not away(bob, "Ann"))


def test_one_move_sent_through_two_processes_is_made_once(apart, program):
    ann, bob = apart()
    tab = program(bob.server, ann.secret).open(ann.table_id)
    for ids, errors in [("aa", {None}), ("bc", {None, "stale"})]:
        move = {
            "action": f"raise {ann.until(lambda: ann.you.get('legal'))['raise'][0]}",
            **ann.turn(),
        }
        sent = [
            (each, each.send("move", id, **move)) for each, id in zip((ann, tab), ids, strict=True)
        ]
        assert {each.reply_to(id).get("error") for each, id in sent} == errors
        bob.move(f"raise {bob.until(lambda: bob.you.get('legal'))['raise'][0]}")
        ann.until(lambda: ann.version == bob.version)
    assert bob.actions[2:] == ["raise 10", "raise 20", "raise 30", "raise 40"]


def test_lines_said_at_once_all_arrive_in_one_order_across_snapshots(apart):
    ann, bob = apart()
    sent = [
        (each, each.send("say", text=f"{each.id} {n}")) for n in range(40) for each in (ann, bob)
    ]
    assert {each.reply_to(id)["type"] for each, id in sent} == {"done"}
    for each in (ann, bob):
        each.until(lambda each=each: each.lines[-1]["id"] == 2 + 80)  # two went to the members
    assert ann.lines == bob.lines
    assert len({line["text"] for line in ann.lines}) == 50


def test_a_command_may_rest_on_what_another_process_has_only_just_saved(
    apart, program, monkeypatch
):
    ann, bob = apart()
    phone = program(bob.server).open(ann.table_id)
    monkeypatch.setattr(peers.DatabasePeers, "_hear", lambda *_: None)
    token = ann.http.post(f"/tables/{ann.table_id}/seat-link").json()["token"]
    assert phone.do("take_seat", token=token).move("pass").hand["result"]
    assert len(ann.get("/hands").json()["hands"]) == 1


def test_a_timer_and_a_bot_act_once_though_both_processes_run_them(apart, monkeypatch):
    monkeypatch.setattr("gorka.table.settings.TIMER_RANGE", (1, 600))
    ann, bob = apart(bots=["shover"], timer=1)
    for each in (ann, bob):
        each.until(lambda each=each: each.hand["result"])
    assert ann.actions == bob.actions == [*["ready"] * 3, "pass", "pass"]


def test_coming_in_through_another_process_leaves_the_deadline_alone(room, company, program):
    ann, bob = company(room(), "Ann", "Bob", timer=600)
    until = ann.table["wait"]["until"]
    bob.hang_up()
    assert program(room(), bob.secret).open(ann.table_id).table["wait"]["until"] == until


@pytest.mark.parametrize("loss", ["SIGKILL", "SIGSTOP"])
def test_the_game_goes_on_when_a_process_is_lost(room, apart, loss):
    lost = room(CARDS, killable=True)
    _, bob = apart(lost, bots=["caller"], timer=5)
    os.kill(lost.pid, getattr(signal, loss))
    bob.move("raise 10")  # once her time has run out
    bob.until(lambda: away(bob, "Ann") and bob.hand["result"])
    assert bob.actions[3:] == ["pass", "raise 10", "call"]
    lost.stop()


def test_a_listener_that_was_away_reads_what_it_missed_and_is_there_again(
    apart, database, monkeypatch
):
    ann, bob = apart()
    may_listen, notices = threading.Event(), lease.notices
    deaf = threading.Barrier(3, timeout=20)  # the two rooms' listeners, and the test

    def later(*args):
        deaf.wait()
        may_listen.wait(20)
        return notices(*args)

    monkeypatch.setattr(lease, "notices", later)
    database.cut_off("pid IN (SELECT backend FROM processes)")
    database.sql("DELETE FROM presence; DELETE FROM processes")  # as a third process would
    deaf.wait()
    ann.move("raise 20")
    assert bob.actions[2:] == []
    may_listen.set()
    bob.until(lambda: bob.actions[2:] == ["raise 20"] and not away(bob, "Ann"))
    ann.until(lambda: not away(ann, "Bob"))
    assert bob.move("call").hand["result"]


@pytest.mark.parametrize("fault", ["full", "gone"])
def test_a_move_refused_on_one_process_stops_the_clock_on_the_other(apart, database, fault):
    ann, bob = apart(timer=600)
    until = bob.table["wait"]["until"]
    with database.full(None) if fault == "full" else database.gone():
        assert ann.refusal("move", action="pass", **ann.turn()) == "storage_failed"
        bob.until(lambda: bob.stalled)
    for each in (ann, bob):
        each.until(lambda each=each: not each.stalled and each.table["wait"]["until"] > until)


def test_a_database_put_back_to_an_earlier_time_is_followed(apart, database):
    ann, bob = apart()
    version = ann.version
    ann.move("raise 20")
    bob.turn()
    database.sql(f"DELETE FROM events WHERE version > {version}")
    assert bob.refusal("move", action="call", **bob.turn()) == "stale"
    assert (bob.version, bob.actions) == (version, ["ready", "ready"])


def test_a_batch_sends_one_notice_of_ids_and_versions(database, closing):
    store, table = Store(open_database(database.url)), Sitting("Ann", start=False).table
    closing.callback(store.close)
    ids = [f"{number:020}" for number in range(MOST_IN_A_NOTICE)]
    store.save([Commit(id, 0, 0, None, None, table) for id in ids])
    database.sql(f"UPDATE events SET version = {2**31 - 2}")
    with database.connect(autocommit=True) as listener:
        listener.execute("LISTEN gorka")
        store.save([Commit(id, 2**31 - 1, 0, "say", table, table) for id in ids])
        [notice] = listener.notifies(timeout=0.5)
    assert sorted(notice.payload.split()) == [f"{id}:{2**31 - 1}" for id in ids]


def test_processes_that_start_at_once_migrate_once(room, database):
    with ThreadPoolExecutor(3) as threads:
        started = list(threads.map(lambda _: room(killable=True), range(3)))
    assert [(each.stop(gently=True), each.log) for each in started] == [(0, "")] * 3
    assert len(database.sql("SELECT * FROM alembic_version")) == 1


def test_a_database_that_cannot_hold_russian_is_refused(closing):
    latin = Postgres("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    closing.callback(latin.drop)
    with pytest.raises(GorkaError, match="database encoding"):
        open_database(latin.url)
