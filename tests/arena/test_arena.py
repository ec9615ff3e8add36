import json

import pytest
from scipy.stats import t

from gorka import Points, preset, read_records
from gorka.arena import Tournament, rounds
from gorka.arena.scores import student_95
from gorka.arena.tally import Share, play_share
from gorka.bots import BOTS


@pytest.fixture
def own_bot(tmp_path):
    def write(body):
        file = tmp_path / "мой бот.py"
        head = "from gorka import Action\n\nclass Mine:\n    def act(self, view, rng):\n"
        file.write_text(f"{head}        {body}\n")
        return f"{file}:Mine"

    return write


@pytest.mark.long
def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(gorka):
    def result(*flags):
        return json.loads(
            gorka("arena", "bold", "random", "timid", "--hands", 59, "--json", *flags).out
        )

    one = result("--jobs", 1)
    assert one == result("--jobs", 2) != result("--jobs", 1, "--seed", 2)
    assert ([bot["name"] for bot in one["bots"]], one["hands"]) == (["bold", "random", "timid"], 60)
    assert sum(bot["antes_per_hand"] for bot in one["bots"]) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("variant", ["classic", "points"])
def test_rotation_cancels_the_luck_of_the_cards(variant):
    tournament = Tournament(preset("book", variant), ("bold",) * 3, 1)
    chips = [play_share(tournament, False, Share(each, range(2)))[0].chips for each in range(3)]
    assert (chips[0].any(), sum(chips).any()) == (True, False)


def test_in_points_the_pot_really_carries_through_a_match_of_twenty_hands(monkeypatch):
    seen = []

    class Passer:
        def act(self, view, rng):
            seen.append(view.carried_in)
            return {"choosing": "ready", "opening": "open 1 2", "betting": "pass"}[view.phase]

    monkeypatch.setattr(rounds, "made", lambda name: Passer())
    tally, _ = play_share(Tournament(Points(), ("a", "b"), 1), False, Share(0, range(1)))
    assert tally.chips.tolist() == [[0, 0]]
    assert sorted(set(seen)) == list(range(0, 400, 20))


@pytest.mark.long
@pytest.mark.parametrize(("variant", "hands"), [("classic", 200), ("points", 400)])
def test_master_beats_a_caller(gorka, variant, hands):
    ran = gorka("arena", "master", "caller", "--variant", variant, "--hands", hands, "--json")
    assert json.loads(ran.out)["bots"][0]["ci95"][0] > 0


def test_a_users_own_bot_plays_and_its_prints_stay_out_of_the_report(gorka, own_bot):
    bot = own_bot('print("hm"); return Action(next(iter(view.legal())))')
    mine, _ = json.loads(gorka("arena", bot, "shover", "--hands", 10, "--json").out)["bots"]
    lost = {"antes_per_hand": -1, "ci95": [-1, -1]}
    assert mine == {
        "name": bot,
        **lost,
        "without_luck": lost,
        "by_seat": [{"seat": seat, "hands": 5, "antes_per_hand": -1} for seat in (1, 2)],
        "showdown": {"hands": 0, "antes_per_hand": None},
        "no_showdown": {"hands": 10, "antes_per_hand": -1},
    }


@pytest.mark.long
@pytest.mark.parametrize(("variant", "chips"), [("classic", 70), ("points", 45)])
def test_the_record_holds_every_hand_and_the_parts_add_up(gorka, tmp_path, variant, chips):
    file, bots = tmp_path / "hands.toml", ["random", "caller", "shover"]
    flags = ["--variant", variant, "--chips", chips, "--record", file, "--jobs", 1, "--json"]
    report = json.loads(gorka("arena", *bots, "--hands", 30, *flags).out)
    records = read_records(file.read_text())
    assert gorka("replay", file).status == 0
    assert records[0].hand.starting_stacks == (chips,) * 3
    for bot in report["bots"]:
        own = [(e.hand, e.players.index(bot["name"])) for e in records if bot["name"] in e.players]
        won = sum(hand.stacks[seat] - hand.starting_stacks[seat] for hand, seat in own) / 10
        whole = bot["antes_per_hand"] * report["hands"]
        assert variant == "points" or (won, len(own)) == (pytest.approx(whole), 30)
        assert bot["showdown"]["hands"] == sum(bool(e.result.combinations[s]) for e, s in own)
        for parts in (bot["by_seat"], [bot["showdown"], bot["no_showdown"]]):
            assert sum(part["hands"] for part in parts) == len(own)
            total = sum(part["hands"] * (part["antes_per_hand"] or 0) for part in parts)
            assert total == pytest.approx(whole)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--chips", 9], "at least 10"),
        (["--record", "."], "folder"),
        (["--record", "-", "--hands", 10**6], "lower --hands"),
    ],
)
def test_a_flag_that_cannot_be_obeyed_is_explained(gorka, flags, complaint):
    ran = gorka("arena", "caller", "shover", *flags)
    assert (ran.status != 0, complaint in ran.err) == (True, True)


@pytest.mark.long
@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return 1 / 0", "raised ZeroDivisionError: division by zero (мой бот.py:5)"),
        ("raise SystemExit", "raised SystemExit"),
        (
            "return Action('raise', 5)",
            "answered “raise 5”; allowed: ready, expose 1–2 or blind 10–990",
        ),
        ("return Action(['pass'])", "answered “['pass']”"),
        ("return None", "answered “None”"),
    ],
)
def test_a_bot_at_fault_is_reported_with_the_hands_record(gorka, own_bot, body, complaint):
    ran = gorka("arena", "caller", own_bot(body), "--hands", 4, "--jobs", 1)
    message, record = ran.err.split("\n", 1)
    assert (ran.status, complaint in message) == (1, True)
    assert read_records(record)[0].hand.to_act == 1


def test_bots_may_be_named_with_commas_or_vs(gorka):
    ran = gorka("arena", "caller,shover", "vs", "timid", "--hands", 3, "--jobs", 1, "--json")
    assert [bot["name"] for bot in json.loads(ran.out)["bots"]] == ["caller", "shover", "timid"]


def test_a_bot_that_cannot_be_found_is_explained(gorka, own_bot):
    for name, complaint in [
        ("shark", f"choose {', '.join(list(BOTS)[:-1])}"),
        ("nowhere.py:Mine", "no such file"),
        (own_bot("pass") + "r", "no class Miner"),
    ]:
        ran = gorka("arena", "caller", name, "--jobs", 1)
        assert (complaint in ran.err, "[[hand]]" in ran.err) == (True, False)


@pytest.mark.parametrize("freedom", [1, 4, 5, 24, 999])
def test_the_interval_follows_students_distribution(freedom):
    assert student_95(freedom) == pytest.approx(t.ppf(0.975, freedom), rel=0.002)
