"""`gorka join`, in a process of its own, at a real room."""

import os
import socket
import subprocess
import sys

import pytest

from gorka.client.invitation import read_invitation
from gorka.client.seat import Seat
from gorka.store.pruning import delete_if_idle
from tests.rooms import PATIENCE
from tests.support import CARDS, EXAMPLES


def link_to(client):
    return f"{client.server.url}/t/{client.table_id}"


@pytest.fixture
def join(closing):
    def start(client, *flags, typed=""):
        command = [sys.executable, "-m", "gorka", "join", link_to(client), *map(str, flags)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = closing.enter_context(subprocess.Popen(command, encoding="utf-8", **pipes))
        closing.callback(process.kill)
        process.stdin.write(typed)
        process.stdin.flush()
        return process

    return start


def seated(client, count):
    return client.until(
        lambda: sum(e["chair"] is not None for e in client.table["ledger"]) == count
    )


def finished(process):
    return (*process.communicate(timeout=3 * PATIENCE), process.returncode)


@pytest.mark.long
@pytest.mark.parametrize("variant", ["classic", "points"])
def test_bots_sit_down_marked_as_bots_play_for_a_watcher_and_leave(room, company, join, variant):
    [ann] = company(room(), "Ann", start=False, variant=variant, chips=40)
    ann.do("leave")
    bots = []
    for bot in (f"{EXAMPLES / 'cautious.py'}:Cautious", "random", "random"):
        bots.append(join(ann, "--bot", bot, "--fast", "--hands", 15))
        seated(ann, len(bots))
    people = [(each["name"], each["program"]) for each in ann.table["people"]]
    assert people == [("Ann", False), ("Cautious", True), ("Random", True), ("Random 2", True)]
    assert ann.do("start").table["host"] == ann.id
    out, err, status = finished(bots[0])
    assert (status, err, "After 15 hands" in out, "Random 2 (bot)" in out) == (0, "", True, True)
    ann.do("close")
    assert [finished(each)[1:] for each in bots[1:]] == [("", 0)] * 2


@pytest.mark.long
def test_a_person_who_quits_a_slow_table_keeps_his_seat_and_his_hand(room, company, join):
    [ann] = company(room(CARDS), "Ann", start=False, days=3)
    first = join(ann, "--name", "Bob")
    assert "They needn't be online" in finished(first)[0]
    ann.do("start").move("raise 10")
    out, err, status = finished(join(ann, "--name", "Bob", typed="raise 30\nq\n"))
    assert ("You have 72 h 0 min." in out, "Your seat is kept" in out) == (True, True)
    assert (err, status, ann.move("call").actions[3:]) == ("", 0, ["raise 30", "call"])


@pytest.mark.long
def test_a_bot_observes_each_hand_once_and_a_fault_there_stops_it(room, company, join, tmp_path):
    (tmp_path / "bot.py").write_text(
        "from gorka.bots.simple import Caller\n"
        "class Mine(Caller):\n"
        "    views = []\n"
        "    def observe(self, view):\n"
        "        self.views.append(view)\n"
        "        if len(self.views) == 3:\n"
        "            raise ValueError([(each.seat, each.finished) for each in self.views])\n"
    )
    [ann] = company(room(), "Ann", start=False)
    ann.do("leave")
    bot = join(ann, "--bot", f"{tmp_path}/bot.py:Mine", "--fast")
    seated(ann, 1)
    ann.do("add_bot", bot="caller").do("start")
    _, err, status = finished(bot)
    assert "raised ValueError: [(0, True), (1, True), (0, True)] (bot.py:7)" in err
    assert (status, "[[hand]]" in err) == (1, True)


@pytest.mark.long
def test_a_bot_comes_back_by_itself_after_a_kill(room, company, join):
    server = room(killable=True)
    [ann] = company(server, "Ann", start=False)
    bot = join(ann, "--bot", "caller", "--hands", 1)
    seated(ann, 2)
    assert bot.stdout.readline().startswith("At the table")
    ann.do("start").turn()
    server.stop()
    server.start()
    ann.open(ann.table_id).move("raise 10")
    assert ann.until(lambda: ann.actions[3:]) == ["call"]
    out = bot.stdout.read()
    assert (bot.wait(), "Connection lost" in out, "Connected again" in out) == (0, True, True)
    seated(ann, 1)


@pytest.mark.long
def test_a_bot_that_was_killed_gets_its_own_seat_back(room, company, join):
    [ann] = company(room(), "Ann", start=False)
    first = join(ann, "--bot", "bold")
    seated(ann, 2)
    first.kill()
    ann.until(lambda: ann.table["people"][1]["away"])
    join(ann, "--bot", "bold")
    ann.until(lambda: not ann.table["people"][1]["away"])
    assert len(ann.table["people"]) == 2


@pytest.mark.parametrize(
    ("move", "told"), [("1 / 0", "ZeroDivisionError"), ("'raise 5'", "answered “raise 5”")]
)
@pytest.mark.long
def test_a_bots_fault_is_told_with_the_hand_and_frees_its_seat(
    room, company, join, tmp_path, move, told
):
    (tmp_path / "bot.py").write_text(f"class Bad:\n    def act(self, view, rng): return {move}\n")
    [ann] = company(room(), "Ann", start=False)
    bot = join(ann, "--bot", f"{tmp_path / 'bot.py'}:Bad")
    seated(ann, 2)
    ann.do("start")
    _, err, status = finished(bot)
    assert (status, told in err, "[[hand]]" in err) == (1, True, True)
    seated(ann, 1)


def test_a_person_plays_from_a_pipe_and_sees_only_his_own_cards(room, company, join):
    [ann] = company(room(CARDS), "Ann\x1b[2J", start=False)
    bob = join(ann, "--name", "Боря", "--hands", 1, typed="say hello\nr 5\nr 40\n")
    seated(ann, 2)
    ann.do("start").move("raise 20").do("say", text="[red]well?").move("pass")
    out, err, status = finished(bob)
    assert (status, err, ann.actions[2:]) == (0, "", ["raise 20", "raise 40", "pass"])
    assert "hello" in [line["text"] for line in ann.lines]
    for told in ("[K♠] [Q♦]", "from 30 to 200", "says: [red]well?", "You take"):
        assert told in out
    assert not any(hidden in out for hidden in ("A♥", "9♥", "\x1b"))


@pytest.mark.long
def test_a_persons_hint_and_review_know_the_character_at_the_table(room, company, join):
    [ann] = company(room(), "Ann", start=False)
    ann.do("leave")
    bob = join(ann, "--name", "Bob", "--hands", 2, typed="h\nall-in\nv\np\np\n")
    seated(ann, 1)
    ann.do("add_bot", bot="yemelya").do("start")
    out, err, status = finished(bob)
    assert (status, err, out.count("how Yemelya really plays")) == (0, "", 2)


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_a_person_at_a_terminal_types_at_any_time_and_may_be_too_late(room, company, monkeypatch):
    import pexpect

    monkeypatch.setattr("gorka.table.settings.TIMER_RANGE", (1, 600))
    [ann] = company(room(CARDS), "Ann", start=False, timer=3)
    args = ["-m", "gorka", "join", link_to(ann)]
    with pexpect.spawn(sys.executable, args, encoding="utf-8", timeout=PATIENCE) as bob:
        for awaited, typed in [
            ("Your name", "Bob"),
            ("Waiting for Ann", "p"),
            ("isn't your turn", "start"),
            ("Only the host", "b 30"),
            ("go blind in the next hand", "say good luck"),
        ]:
            bob.expect(awaited)
            bob.sendline(typed)
        ann.until(lambda: ann.lines)
        ann.do("start").move("raise 50")
        bob.expect("Your move")
        bob.expect("time ran out")
        bob.expect("Enter for the next hand")
        assert ann.actions == ["ready", "blind 30", "raise 50", "pass"]
        bob.sendintr()
        bob.expect("Thanks for the game")
        assert bob.wait() == 0
    seated(ann, 1)


@pytest.mark.parametrize("settings", [{}, {"variant": "points", "preset": "book"}])
def test_the_view_that_a_client_builds_is_the_one_that_the_room_has(
    room, company, closing, settings
):
    server = room()
    ann, bob = company(server, "Ann", "Bob", **settings)
    seat = Seat(read_invitation(link_to(ann)), bob.secret, "en")
    closing.callback(seat.close)
    script = [(bob, "open 1 3"), (ann, "claim"), (bob, "pass")]
    for player, action in script if settings else [(ann, "raise 10"), (bob, "pass")]:
        turn = player.move(action).hand["turn"]
        seat.wait(lambda turn=turn: seat.table["hand"]["turn"] == turn, PATIENCE)
        assert seat.view() == server.load(ann.table_id).table.match.hand.view(1)


@pytest.mark.long
def test_bots_started_together_each_get_a_seat_or_a_place_in_the_queue(room, company, join):
    [ann] = company(room(), "Ann", start=False, seats=3)
    bots = [join(ann, "--bot", "random") for _ in range(3)]
    ann.until(lambda: len(ann.table["queue"]) == 1)
    _, err, status = finished(join(ann, "--bot", "bold", "--name", "random 2"))
    assert (status, "another gorka join" in err) == (1, True)
    for each in bots:
        each.terminate()
    assert [finished(each)[1:] for each in bots] == [("", 0)] * 3
    assert seated(ann, 1) and not ann.table["queue"]  # noqa: PT018


def test_a_bot_makes_its_own_first_choice_before_the_deal(room, company, join, tmp_path):
    (tmp_path / "bot.py").write_text("class Open:\n    def act(self, view, rng): return 'expose 2'")
    [ann] = company(room(), "Ann", start=False)
    ann.do("start")
    join(ann, "--bot", f"{tmp_path / 'bot.py'}:Open")
    assert ann.until(lambda: ann.actions[1:]) == ["expose 2"]


def test_a_line_too_long_is_refused_and_a_deleted_table_ends_the_game(room, company, join):
    [ann] = company(room(), "Ann", start=False)
    bob = join(ann, "--name", "Bob", typed=f"say {'я' * 9000}\nsay hello\n")
    seated(ann, 2)
    ann.do("start").move("raise 10").until(lambda: ann.lines)
    assert delete_if_idle(ann.server.store.engine, ann.table_id, float("inf"))
    bob.stdin.write("say anyone?\nsay at all?\n")
    out, err, status = finished(bob)
    assert (status, "at most 16384 bytes" in out, "no table at this link" in err) == (1, True, True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
@pytest.mark.long
def test_news_leaves_a_half_typed_answer_in_sight(room, company):
    import pexpect
    import pyte

    [ann] = company(room(CARDS), "Ann", start=False)
    args, screen = ["-m", "gorka", "join", link_to(ann), "--name", "Bob"], pyte.Screen(80, 24)
    env, stream = os.environ | {"TERM": "xterm"}, pyte.Stream(screen)
    with pexpect.spawn(sys.executable, args, encoding="utf-8", env=env) as bob:

        def until_the_last_lines_are(*lines):
            while [row.strip() for row in screen.display if row.strip()][-len(lines) :] != [*lines]:
                stream.feed(bob.read_nonblocking(9999, PATIENCE))

        seated(ann, 2)
        ann.do("start").move("raise 20")
        until_the_last_lines_are("Your move >")
        bob.send("4")
        until_the_last_lines_are("Your move > 4")
        ann.do("say", text="well?")
        until_the_last_lines_are("Ann says: well?", "Your move > 4")
        bob.sendline("0")
        assert ann.until(lambda: ann.actions[3:]) == ["raise 40"]
        bob.sendline("q")
        bob.expect("stays in the pot")
        assert bob.wait() == 0


def test_a_private_link_brings_the_seat_to_the_terminal(room, company, join):
    ann, bob = company(room(CARDS), "Ann", "Bob")
    token = ann.http.post(f"/tables/{ann.table_id}/seat-link").json()["token"]
    ann.table_id += f"#seat={token}"
    out, _, status = finished(join(ann, "--hands", 1, typed="p\n"))
    assert (status, "[A♥] [9♥]" in out, bob.until(lambda: bob.actions[2:])) == (0, True, ["pass"])


def test_what_goes_wrong_on_the_way_in_is_named(room, company, gorka):
    [ann] = company(room(), "Ann", start=False)
    with socket.create_server(("127.0.0.1", 0)) as closed:
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}/t/abc"
    for args, told in [
        ([], "give the table's link"),
        (["nonsense"], "isn't a table's link"),
        ([nowhere, "--name", "Bob"], "no room answers"),
        ([link_to(ann)[:-1], "--name", "Bob"], "no table at this link"),
        ([link_to(ann), "--name", "ann"], "already someone called Ann"),
        ([link_to(ann), "--name", "ann", "--lang", "ru"], "уже есть Ann"),
        ([link_to(ann)], "--name"),
        ([link_to(ann), "--bot", "genius"], "genius"),
    ]:
        ran = gorka("join", *args)
        assert (ran.status > 0, told in ran.err) == (True, True), ran
    assert len(ann.table["people"]) == 1


@pytest.mark.long
def test_a_person_is_told_how_a_match_stands_and_ends_and_asks_for_a_rematch(room, company, join):
    [ann] = company(room(CARDS), "Ann", start=False, format="rounds", rounds=1)
    bob = join(ann, "--name", "Bob", typed="c\np\nrematch\nq\n")
    seated(ann, 2)
    ann.do("start").move("raise 10").until(lambda: ann.hand["result"])
    ann.do("next", hand=1).until(lambda: ann.hand["number"] == 2 and ann.hand["result"])
    ann.do("next", hand=2)
    assert [line["text"] for line in ann.until(lambda: ann.lines)] == ["Rematch?"]
    out, err, status = finished(bob)
    assert (status, err) == (0, "")
    for told in ("Hand 2 of 2, you are second", "Ann wins the match", "2. Bob  -30", "Ann, [A♥]"):
        assert told in out
    [row] = ann.http.get("/tables").json()["tables"]
    assert (row["settings"]["format"], row["night"]["scores"][1]["place"]) == ("rounds", 2)
    assert ann.get("/evenings").json()["evenings"] == [row["night"]]


@pytest.mark.long
@pytest.mark.parametrize("variant", ["classic", "points"])
def test_a_bot_that_is_knocked_out_asks_for_no_rebuy_and_stays_for_the_results(
    room, company, join, variant
):
    settings = {"format": "knockout", "rounds": 1, "variant": variant, "chips": 60}
    [ann] = company(room(), "Ann", start=False, **settings)
    ann.do("leave")
    bots = [join(ann, "--bot", bot, "--fast") for bot in ("caller", "shover", "random")]
    seated(ann, len(bots))
    scores = ann.do("start").until(lambda: ann.table["night"])["scores"]
    assert all(each["out"] == "broke" for each in scores if each["place"] > 1)
    assert ({each["brought"] for each in scores}, sum(each["net"] for each in scores)) == ({60}, 0)
    ann.do("close")
    for out, err, status in map(finished, bots):
        assert (status, err, "  1. " in out) == (0, "", True)
