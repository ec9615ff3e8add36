"""Seats, the queue, the host, and evenings."""

import pytest

from gorka.table import play
from gorka.table.commands import COMMANDS
from tests.support import CARDS
from tests.table.sitting import Sitting

FIELDS = {
    "add_person": {"name": "Zoe"},
    "undo": {"step": 1},
    "swap_chairs": {"player": "m1"},
    "add_bot": {"bot": "bold"},
    "remove": {"player": "m3"},
    "hand_over": {"player": "m3"},
    "answer": {"request": 9, "allow": False},
    "configure": {"settings": {}},
}


def test_one_who_leaves_is_passed_in_his_turn_and_stays_on_the_scoreboard():
    sitting = Sitting("Ann", "Bob", "Eve").do("Bob", "leave")
    assert sitting.actions[3:] == []
    assert sitting.play("raise 10").actions[3:] == ["raise 10", "pass"]
    assert sitting.next_hand().account("Bob").net == -10
    assert sitting.join("Bob").account("Bob").chips == 990


def test_the_top_stake_of_one_who_was_removed_plays_on():
    sitting = Sitting("Ann", "Bob", deals=[CARDS[1::-1]]).play("raise 10", "raise 50")
    assert sitting.do("Ann", "remove", player="m2").play("call").account("Bob").net == 60


def test_one_who_was_removed_comes_back_only_with_the_hosts_consent():
    sitting = Sitting("Ann", "Bob", start=False).do("Ann", "remove", player="m2")
    assert sitting.refusal("Bob", "say", text="hey") == "removed"
    assert not sitting.join("Bob").table.is_seated("m2")
    request = sitting.private("Bob")["request"]
    assert sitting.do("Ann", "answer", request=request, allow=True).table.is_seated("m2")


def test_joining_rebuying_and_new_rules_count_from_the_next_hand():
    sitting = Sitting("Ann", "Bob").play("raise 100").join("Eve").do("Ann", "rebuy")
    sitting.do("Ann", "configure", settings={"options": {"ante": 5}, "timer": 30})
    hand = sitting.match.hand
    assert (hand.stacks, hand.rules.ante, sitting.awaited.until) == ((890, 990), 10, None)
    hand = sitting.next_hand().match.hand
    assert (hand.starting_stacks, hand.rules.ante) == ((1010, 990, 1000), 5)
    assert sitting.awaited.until == sitting.now + 30


def test_a_rebuy_in_mid_hand_is_sized_when_the_hand_ends():
    sitting = Sitting("Ann", "Bob").play("raise 100", "raise 200").do("Ann", "rebuy")
    assert sitting.account("Ann").brought == 1000
    assert (sitting.play("pass").account("Ann").chips, sitting.account("Ann").brought) == (
        1000,
        1110,
    )


def test_a_rebuy_only_tops_up_to_the_starting_stack():
    sitting = Sitting("Ann", "Bob").play("pass").do("Ann", "rebuy")
    assert (sitting.account("Ann").chips, sitting.account("Ann").brought) == (1000, 1010)
    assert sitting.refusal("Ann", "rebuy") == sitting.refusal("Bob", "rebuy") == "enough_chips"


def test_the_queue_gets_a_seat_once_the_leavers_hand_is_over():
    sitting = Sitting("Ann", "Bob", "Eve", "Max", "Zoe", seats=3).do("Eve", "leave")
    assert sitting.table.queue == ("m4", "m5")
    assert sitting.refusal("Ann", "add_bot", bot="bold") == "no_free_seat"
    assert sorted(sitting.next_hand().playing) == ["Ann", "Bob", "Max"]
    assert sitting.table.queue == ("m5",)


def test_a_game_with_fewer_seats_waits_until_someone_stands_up():
    sitting = Sitting("Ann", "Bob", "Eve", "Max", "Zoe", "Kit")
    sitting.do("Ann", "configure", settings={"variant": "points"}).next_hand()
    assert sitting.public()["wanted"]["variant"] == "points"
    assert sitting.match.hand.rules.variant == "classic"
    assert sitting.do("Max", "leave").next_hand().match.hand.rules.variant == "points"
    assert sitting.table.queue == ("m6",)


def test_the_deal_passes_over_those_who_cannot_play_and_the_table_says_what_it_waits_for():
    sitting = Sitting("Ann", "Bob", "Eve").do("Ann", "sit_out")
    assert sitting.next_hand().playing == ["Eve", "Bob"]
    assert sitting.do("Bob", "leave").next_hand().awaited.reason == "players"


def test_bots_do_not_play_on_by_themselves():
    sitting = Sitting("Ann", bots=["bold", "timid"], start=False).do("Ann", "sit_out")
    assert sitting.do("Ann", "start").wait(100).awaited.reason == "person"


@pytest.mark.parametrize(
    "command",
    [name for name, each in COMMANDS.items() if each.role in ("convener", "host", "owner")],
)
def test_only_the_host_does_the_hosts_work_and_another_stands_in_while_he_is_away(command):
    sitting, fields = Sitting("Ann", "Bob", "Eve"), FIELDS.get(command, {})
    assert sitting.refusal("Bob", command, **fields) == "host_only"
    assert sitting.refusal("a stranger", command, **fields) == "name_needed"
    sitting.drop("Ann")
    assert sitting.refusal("Eve", command, **fields) == "host_only"
    expected = {"answer": "no_such_request", "undo": "stale", "swap_chairs": "between_hands"}
    expected |= dict.fromkeys(("hand_over", "close"), "owner_only")
    assert sitting.refusal("Bob", command, **fields) == expected.get(command)
    sitting.here.add("Ann")
    assert sitting.public()["host"] == "m1"


def test_the_host_can_hand_the_table_over():
    sitting = Sitting("Ann", "Bob").do("Ann", "hand_over", player="m2")
    assert (sitting.refusal("Ann", "pause"), sitting.refusal("Bob", "close")) == ("host_only", None)


def test_closing_voids_the_hand_in_play_and_ends_all_play():
    sitting = Sitting("Ann", "Bob").next_hand().play("raise 100").do("Ann", "close")
    assert [score.net for score in sitting.table.scoresheet.scores] == [10, -10]
    assert sitting.refusal("Ann", "start") == "table_closed"


def test_in_the_last_round_everyone_deals_once_more_and_the_season_adds_up():
    sitting = Sitting("Ann", "Bob", "Eve").do("Ann", "last_round")
    assert [sitting.next_hand().playing[-1] for _ in range(3)] == ["Ann", "Bob", "Eve"]
    night = sitting.next_hand().table.scoresheet
    assert (night.hands, [score.net for score in night.scores]) == (4, [20, -10, -10])
    assert {account.chips for account in sitting.match.ledger} == {1000}

    sitting.do("Ann", "start").wait(0).do("Ann", "end_evening").next_hand()
    season = {each.player: (each.evenings, each.wins, each.net) for each in sitting.table.season}
    assert season == {"m1": (2, 1, 10), "m2": (2, 0, -20), "m3": (2, 1, 10)}


def test_a_carried_pot_goes_back_when_the_evening_ends():
    sitting = Sitting("Ann", "Bob", variant="points").play("open 1 2", "pass", "pass")
    assert [score.net for score in sitting.do("Ann", "end_evening").table.scoresheet.scores] == [
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        *((name, "name_length") for name in ("", "  ", "\u200b", "\u3164", "x" * 33)),
        *((name, "name_taken") for name in ("алёна", " Алена ", "Алё\u200bна")),
        ("<img src=x onerror=alert(1)>", None),
        ("👨‍👩‍👧", None),
    ],
)
def test_a_name_must_be_visible_and_his_own(name, refusal):
    assert Sitting("Алёна", start=False).refusal("key", "join", name=name) == refusal


def test_nobody_can_hold_two_places_in_one_hand():
    sitting = Sitting("Ann", "Bob", "Eve")
    assert sitting.refusal("Bob", "reclaim", player="m3") == "one_seat_each"
    assert sitting.do("Bob", "leave").refusal("Bob", "reclaim", player="m3") == "one_seat_each"


@pytest.mark.parametrize(
    "settings",
    [
        {"seats": 6},
        {"variant": "points", "seats": 5},
        {"variant": "points", "options": {"cap": 50}},
        {"options": {"name": "x", "variant": "points"}},
        {"options": {"ante": 10**10}},
        {"options": {"wild": {"6": 1}}},
        {"chips": 5},
        {"timer": 0},
    ],
    ids=str,
)
def test_bad_settings_are_refused(settings):
    assert Sitting("Ann", start=False).refusal("Ann", "configure", settings=settings)


def test_whoever_finds_the_table_empty_cannot_hand_himself_its_seats():
    sitting = Sitting("Ann", "Bob").drop("Ann").drop("Bob")
    sitting.here |= {"Eve", "her other browser"}
    sitting.do("Eve", "watch", name="Eve").do("her other browser", "reclaim", player="m1")
    answer = {"request": sitting.table.requests[0].id, "allow": True}
    assert sitting.refusal("Eve", "answer", **answer) == "host_only"
    assert sitting.join("Eve").refusal("Eve", "answer", **answer) == "owner_only"
    sitting.here.add("Bob")
    assert sitting.do("Bob", "answer", **answer).table.holder("her other browser").name == "Ann"


def test_a_seat_given_back_by_the_host_does_not_reveal_a_finished_bluff():
    sitting = Sitting("Ann", "Bob").play("raise 10", "raise 50", "pass").drop("Bob")
    sitting.do("new", "reclaim", player="m2").do("Ann", "answer", request=3, allow=True)
    assert sitting.private("new")["cards"][:2] == [None, None]
    assert sitting.refusal("new", "show", hand=1) == "nothing_to_show"


def test_a_request_can_be_taken_back():
    sitting = Sitting("Ann").do("new", "reclaim", player="m1")
    assert sitting.do("new", "withdraw").table.requests == ()


def test_a_bot_that_runs_short_does_not_dissolve_the_carried_pot():
    sitting = Sitting("Ann", bots=["caller"], variant="points", chips=20)
    for action in ("open 1 2", "pass", "pass"):
        sitting.table = play.move(sitting.table, sitting.match.to_act, action, sitting.moment)
        sitting.refusal("Ann", "rebuy")
    assert (sitting.match.carried, sitting.account("Caller").chips) == (20, 20)


def test_a_program_plays_only_while_a_person_is_there_and_never_acts_as_host():
    sitting = Sitting("Ann", bots=["caller"], start=False)
    sitting.here.add("key")
    sitting.do("key", "join", name="Mine", program=True).do("Ann", "leave").do("Ann", "start")
    assert sitting.refusal("Ann", "hand_over", player=sitting.id("Mine")) == "not_a_person"
    assert sitting.awaited.reason == "deal"
    sitting.drop("Ann")
    assert (sitting.awaited.reason, sitting.refusal("key", "pause")) == ("person", "host_only")


def test_a_program_that_has_lost_its_chips_is_given_time_to_rebuy():
    deal = ["Ah 9h 8h 7h", "Td Jd 7d 8c", "Ks Qd Jc 7s"]
    table = Sitting("Ann", "Bob", "Rob", deals=[deal], chips=50, start=False)
    table.do("Rob", "join", name="Rob", program=True).do("Ann", "start").wait(0)
    table.play("ready", "raise 40", "pass", "call")
    assert table.account("Rob").chips == 0
    table.do("Ann", "next", hand=1).do("Bob", "next", hand=1)
    assert table.table.dealt.number == 1
    table.do("Rob", "rebuy").do("Rob", "next", hand=1)
    assert (table.table.dealt.number, len(table.playing)) == (2, 3)


def test_one_who_leaves_a_shared_phone_in_mid_hand_uncovers_nothing_of_that_hand():
    sitting = Sitting("Ann", company=["Bob"], bots=["caller"]).bots_move("ready")
    sitting.do("Ann", "leave", by=sitting.id("Bob"))
    assert (sitting.private("Ann")["curtain"], sitting.private("Ann")["cards"][0]) == (True, None)
    you = sitting.play("pass").private("Ann")
    assert (sitting.match.in_play, "company" in you, you["cards"][0]) == (False, False, None)


def test_a_name_is_given_for_the_person_named_at_a_shared_phone():
    sitting = Sitting("Ann", company=["Bob"]).do("Ann", "watch", name="Rob", by="m2")
    assert [each.name for each in sitting.table.members] == ["Ann", "Rob"]


def test_one_whom_another_host_removed_plays_when_he_is_seated_again():
    sitting = Sitting("Ann", "Zoe", company=["Bob"], start=False).drop("Ann")
    sitting.do("Zoe", "remove", player="m2").do("Ann", "add_person", name="Bob")
    assert sitting.refusal("Ann", "sit_out", by="m2") is None
