"""Each limit, tried with a small value where the real one would take long to reach."""

import json
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from websockets import ConnectionClosed
from websockets.frames import Frame, Opcode

from gorka.room.limits import Allowance, Limits, Rate
from gorka.room.messages import DEEPEST_MESSAGE, LARGEST_MESSAGE
from gorka.server.guards.quotas import Quotas
from gorka.server.transport import websocket
from gorka.server.transport.network import Network, proxy_networks
from tests.rooms import PATIENCE

NEVER = 1e-3  # a rate at which nothing comes back within a test


@pytest.fixture
def database(sqlite):
    return sqlite


def behind_proxy():
    return Network(proxies=proxy_networks("127.0.0.1"))


def at(client, address):
    client.http.headers["X-Forwarded-For"] = address
    return client


def make_table(client):
    return client.http.post("/tables", json={"name": "Ann"})


def test_a_frame_or_a_body_over_the_limit_is_refused(room, company):
    [ann] = company(room(), "Ann", start=False)
    command = json.dumps({"type": "say", "id": "big", "text": "hi"})
    ann.socket.send(command.ljust(LARGEST_MESSAGE))
    assert ann.reply_to("big")["type"] == "done"
    ann.socket.send(command.ljust(LARGEST_MESSAGE + 1))
    assert (ann.is_cut_off(), ann.socket.close_code) == (True, 1009)
    refused = ann.http.post("/tables", content=iter([b" " * LARGEST_MESSAGE, b"{}"]))
    assert (refused.status_code, refused.json()["error"]) == (413, "message_too_large")


def test_nesting_has_a_limit_and_brackets_in_a_text_are_not_nesting(room, company):
    def nested(depth):
        return {"options": {"wild": json.loads("[" * (depth - 3) + "]" * (depth - 3))}}

    [ann] = company(room(), "Ann", start=False)
    assert ann.refusal("configure", settings=nested(DEEPEST_MESSAGE)) == "bad_record"
    assert ann.refusal("configure", settings=nested(DEEPEST_MESSAGE + 1)) == "message_too_deep"
    assert ann.http.post("/odds", content="[" * 9000).json()["error"] == "message_too_deep"
    assert ann.do("say", text='\\"' + "[{" * 99).lines


def test_names_and_lines_have_a_length(room, company):
    [ann] = company(room(), "Ann", start=False)
    assert [ann.refusal("rename", name="я" * n) for n in (32, 33)] == [None, "name_length"]
    assert [ann.refusal("say", text="я" * n) for n in (300, 301)] == [None, "line_length"]


def test_an_allowance_fills_at_its_rate_and_no_further(monkeypatch):
    now = [0]
    monkeypatch.setattr("gorka.room.limits.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    allowance = Allowance(Rate(2, 3))
    assert [allowance.ask() for _ in range(5)] == [0, 0, 0, 0.5, 0.5]
    assert [allowance.spend() for _ in range(2)] == [0.5, 1]
    now[0] = 100
    assert (allowance.is_full(), allowance.spend(4)) == (True, 0.5)


@pytest.mark.long
@pytest.mark.parametrize("limit", ["commands", "all_commands"])
def test_commands_past_the_rate_wait_while_other_tables_play(room, program, limit):
    server = room(network=behind_proxy(), limits={limit: Rate(NEVER, 3)})
    pest, ann = (at(program(server), address).create("Ann") for address in ("10.0.0.1", "10.0.0.2"))
    sent = [pest.send("say", text=str(number)) for number in range(10)]
    pest.reply_to(sent[3])
    ann.do("add_bot", bot="caller").do("start").move("pass")
    assert (len(pest.replies), len(pest.lines)) == (4, 4)


@pytest.mark.long
@pytest.mark.parametrize(
    ("opcode", "data", "count"),
    [
        (Opcode.TEXT, b'{"type": "pause", "id": "1"}', 1000),
        (Opcode.TEXT, b'{"type": "pong"}', 1000),
        (Opcode.PING, b"", 1000),
        (Opcode.TEXT, b'{"type": "say", "id": "1", "text": "%b"}' % (b"a" * 16000), 200),
    ],
    ids=["commands", "pongs", "pings", "large commands"],
)
def test_a_flood_is_told_so_and_hung_up_on(room, company, opcode, data, count):
    ann, bob = company(room(), "Ann", "Bob")
    with suppress(OSError):
        bob.socket.socket.sendall(Frame(opcode, data).serialize(mask=True) * count)
    ann.until(lambda: ann.table["people"][1]["away"])
    assert (bob.is_cut_off(), bob.fatal["error"]) == (True, "too_fast")
    assert bob.open(ann.table_id).do("say", text="sorry")


def test_a_reader_too_slow_to_keep_up_is_dropped_and_holds_nobody_up(
    room, company, closing, caplog, monkeypatch
):
    monkeypatch.setattr(websocket, "SILENCE", 600)
    plenty = dict.fromkeys(("commands", "frames", "all_commands"), Rate(1e6, 1e6))
    server = room(limits=plenty)
    ann, bob = company(server, "Ann", "Bob")
    bob.hang_up()
    ann.until(lambda: ann.table["people"][1]["away"])
    deaf = closing.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    deaf.sendall(
        f"GET /api/v1/tables/{ann.table_id}/socket HTTP/1.1\r\nHost: localhost\r\n"
        "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nAuthorization: Bearer {bob.secret}\r\n\r\n".encode()
    )
    ann.until(lambda: not ann.table["people"][1]["away"])
    for _ in range(2000):
        if ann.do("say", text="🐈" * 300).table["people"][1]["away"]:
            break
    assert (ann.table["people"][1]["away"], "too_slow" in caplog.text) == (True, True)


def test_new_tables_are_counted_for_each_address(room, program):
    server = room(network=behind_proxy(), limits={"new_tables": Rate(1 / 30, 2)})
    pest = at(program(server), "203.0.113.1")
    assert pest.http.post("/tables", json={"name": ""}).status_code == 400
    *made, refused = (make_table(pest) for _ in range(3))
    assert [each.status_code for each in (*made, refused)] == [201, 201, 429]
    assert refused.json()["error"] == "too_many_tables"
    assert 0 < int(refused.headers["Retry-After"]) <= 30
    assert make_table(at(pest, "203.0.113.2, 203.0.113.1")).status_code == 429
    assert make_table(at(program(server), "203.0.113.2")).status_code == 201
    nameless = program(server)  # everyone behind a proxy that doesn't name them
    assert {make_table(nameless).status_code for _ in range(5)} == {201}


def test_a_seat_token_is_had_only_at_the_weight_of_its_link(room, program):
    ann = program(room(limits={"requests": Rate(NEVER, 40)})).create("Ann")
    assert ann.http.post("/page/seat_token", json={"table": ann.table_id}).status_code == 404
    statuses = [ann.http.post(f"/tables/{ann.table_id}/seat-link").status_code for _ in range(4)]
    assert (statuses[0], statuses[-1]) == (200, 429)


def test_only_a_configured_proxy_may_say_who_is_asking(room, program):
    pest = program(room(limits={"new_tables": Rate(NEVER, 1)}))
    assert [make_table(at(pest, f"10.0.0.{n}")).status_code for n in (1, 2)] == [201, 429]


def test_one_home_is_one_address_in_ipv6_too():
    known = Quotas(Limits(), [])
    hosts = ("2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1", "::ffff:10.0.0.1", "10.0.0.1")
    found = [known.of((host, 1)) for host in hosts]
    assert [found.index(each) for each in found] == [0, 0, 2, 3, 3]


def test_an_address_is_forgotten_only_when_it_owes_nothing(monkeypatch):
    monkeypatch.setattr("gorka.server.guards.quotas.FORGET_EVERY", -1)
    known = Quotas(Limits(), [])
    quiet, busy = known.of(("10.0.0.1", 1)), known.of(("10.0.0.2", 1))
    busy.tables_loaded(10**6)
    assert (known.of(("10.0.0.1", 1)) is quiet, known.of(("10.0.0.2", 1)) is busy) == (False, True)


def test_sockets_and_open_tables_are_counted_for_each_address(room, program):
    server = room(limits={"sockets": 3, "open_tables": 2})
    first, second = (program(server).create("Ann") for _ in range(2))
    assert program(server).create("Ann").fatal["error"] == "too_many_open_tables"
    third = program(server).open(first.table_id).do("join", name="Bob")
    assert program(server).open(first.table_id).fatal["error"] == "too_many_connections"
    third.hang_up()
    first.until(lambda: first.table["people"][1]["away"])
    assert program(server).open(second.table_id).fatal is None


@pytest.mark.long
def test_a_large_family_behind_one_router_fits(room, program):
    server = room()
    for _ in range(6):
        host = program(server).create("Ann")
        for name in ("Bob", "Eve", "Max", "Zoe"):
            program(server).open(host.table_id).do("join", name=name)
    with ThreadPoolExecutor(10) as threads:
        asked = threads.map(
            lambda _: host.http.post("/odds", json={"hands": ["Ah", "9c"]}), range(6)
        )
        assert {each.status_code for each in asked} == {200}
    files = [host.http.get(f"{server.url}/static/icon.svg") for _ in range(600)]
    assert {each.status_code for each in files} == {200}


def test_requests_are_counted_for_each_address(room, program):
    client = program(room(limits={"requests": Rate(NEVER, 3)}), "a" * 32)
    assert [client.http.post("/secrets").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert client.open("anything").fatal["error"] == "too_many_requests"


def test_idle_connections_are_counted_and_do_not_last(room, closing):
    server = room(limits={"http_connections": 3, "request_seconds": 1})
    silent, halfway, bodiless, extra = (
        closing.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
        for _ in range(4)
    )
    halfway.sendall(b"GET / HTTP/1.1\r\nHo")
    bodiless.sendall(b"POST /api/v1/odds HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
    assert b"too_many_connections" in extra.recv(999)
    assert (silent.recv(9), halfway.recv(9), bodiless.recv(12)) == (b"", b"", b"HTTP/1.1 408")
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200


def test_analysis_and_history_are_paid_for_by_their_time(room, company, program):
    server = room(network=behind_proxy(), limits={"work_seconds": Rate(NEVER, 0.2)})
    ann = at(company(server, "Ann", "Bob")[0], "10.0.0.1")
    question = {"hands": ["Ah Kh 7h 8c", "9c 9d"]}
    assert ann.http.post("/odds", json=question).status_code == 200  # it has to start a worker
    for refused in (ann.http.post("/odds", json=question), ann.get("/hint"), ann.get("/record")):
        assert (refused.status_code, refused.json()["error"]) == (429, "too_much_work")
    assert at(program(server), "10.0.0.2").http.post("/odds", json=question).status_code == 200
    assert ann.move("pass").hand["result"]


@pytest.mark.long
def test_reviewing_in_the_background_leaves_half_of_the_ration_for_hints(room, company):
    ann, _ = company(room(limits={"work_seconds": Rate(NEVER, 4)}), "Ann", "Bob")
    asked = {"table": ann.table_id, "first": 1, "last": 0}
    statuses = [ann.http.post("/page/own_hands", json=asked).status_code for _ in range(41)]
    assert (statuses[0], statuses[-1]) == (200, 429)
    assert ann.get("/hands").status_code == 200
    ann.move("pass")
    hand = {"table": ann.table_id, "hand": 1}
    code = {"code": ann.http.post("/page/study_hand", json=hand).json()["code"]}
    for subject in (hand, code):
        refused = ann.http.post("/page/review", json=subject | {"background": True})
        assert (refused.status_code, refused.json()["details"]["seconds"] > 0) == (429, True)
    assert ann.get("/hands/1/review").status_code == 200


def test_an_address_has_only_a_few_jobs_at_once(room, company, closing):
    server = room(limits={"jobs": 1})
    [ann] = company(server, "Ann", start=False)
    head = b"POST /api/v1/odds HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
    unfinished = [
        closing.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in "ab"
    ]
    for each in unfinished:
        each.sendall(head)
    [refused], _, _ = select.select(unfinished, [], [], PATIENCE)
    assert (refused.recv(12), ann.get("/hands").status_code) == (b"HTTP/1.1 429", 429)


@pytest.mark.parametrize(
    ("host", "ours"),
    [
        *((host, True) for host in ("localhost:1", "192.168.1.5", "[::1]:80", "Mac.local", "pc")),
        *((host, True) for host in ("cards.example.org", "Cards.Example.org.:443")),
        *((host, False) for host in ("evil.example", "localhost.evil.example", "", "[::")),
        *((host, False) for host in ("a.cards.example.org", "127.0.0.1.evil.example")),
    ],
)
def test_the_room_answers_only_to_its_own_names(room, program, host, ours):
    server = room(network=Network("https://cards.example.org"))
    ann = program(server).create("Ann")
    page = ann.http.get(server.url, headers={"Host": host, "Accept": "text/html"})
    assert (page.status_code, "--public-url" in page.text) == (
        (200, False) if ours else (403, True)
    )
    assert page.headers["Referrer-Policy"] == "no-referrer"


def test_a_socket_under_another_name_is_turned_away(room, program):
    server = room()
    ann = program(server).create("Ann")
    rebound = {"name": "evil.example", "Origin": f"http://evil.example:{server.port}"}
    pest = program(server).open(ann.table_id, **rebound)
    assert (pest.fatal["error"], pest.table, pest.is_cut_off()) == ("foreign_host", None, True)
    with pytest.raises(ConnectionClosed):
        pest.send("join", name="Eve")
