"""Choices before the deal, timers, and absent players."""

import pytest

from tests.support import CARDS
from tests.table.sitting import Sitting


def planned(plans, **settings):
    sitting = Sitting("Ann", "Bob", "Eve", start=False, **settings)
    for name, plan in plans.items():
        sitting.do(name, "plan", **plan)
    return sitting.do("Ann", "start").wait(0)


def test_the_choices_before_the_deal_are_made_at_once():
    sitting = planned({"Ann": {"expose": 2}, "Eve": {"blind": 35}})
    assert sitting.actions == ["expose 2", "ready", "blind 35"]


def test_a_blind_is_for_one_hand_and_exposing_stays():
    sitting = planned({"Ann": {"expose": 1}, "Eve": {"blind": "smallest"}})
    assert sitting.actions == ["expose 1", "ready", "blind 10"]
    assert sitting.next_hand().actions == ["ready", "ready", "expose 1"]


def test_exposing_once_is_for_one_hand():
    sitting = planned({"Ann": {"expose": 2, "once": True}})
    assert sitting.actions == ["expose 2", "ready", "ready"]
    assert sitting.next_hand().actions == ["ready"] * 3


def test_exposing_once_waits_while_he_deals_in_points():
    sitting = planned({"Eve": {"expose": 1, "once": True}}, variant="points")
    assert sitting.play("open 3 4").next_hand().actions == ["ready", "expose 1"]


def test_after_a_blind_the_next_player_has_five_seconds_and_silence_is_the_usual_deal():
    sitting = planned({"Ann": {"blind": 20}})
    assert sitting.private("Bob")["legal"]["blind"] == [30, 200]
    assert sitting.wait(4.9).actions == ["blind 20"]
    assert sitting.wait(0.1).play("blind 30").actions == ["blind 20", "ready", "blind 30"]


def test_nobody_is_asked_who_could_not_over_blind():
    assert planned({"Ann": {"blind": 500}}).actions == ["blind 200", "ready", "ready"]


def test_a_ticked_blind_never_costs_more_than_was_meant():
    assert planned({"Ann": {"blind": 50}, "Bob": {"blind": 20}}).actions == ["blind 50"]
    assert planned({"Ann": {"blind": 400}}, preset="book", chips=300).actions == []
    smallest = {"blind": "smallest"}
    assert planned({"Ann": {"blind": 600}, "Bob": smallest}, preset="book").actions == ["blind 600"]
    assert planned({"Ann": smallest, "Bob": smallest}).actions == ["blind 10", "blind 20"]


def test_in_points_a_ticked_blind_waits_until_its_owner_is_first():
    sitting = planned({"Bob": {"blind": "smallest"}}, variant="points")
    assert sitting.actions == ["ready", "ready"]
    assert sitting.play("open 1 2").next_hand().actions == ["blind 10", "ready"]


def test_a_program_can_ask_to_make_its_own_choices():
    assert "expose" in planned({"Bob": {"ask": True}}).private("Bob")["legal"]


def test_a_timer_takes_the_free_action_and_never_spends_chips():
    sitting = planned({"Ann": {"blind": 200}}, timer=15)
    assert sitting.wait(14.9).actions[3:] == []
    assert sitting.wait(0.1).wait(15).actions[3:] == ["call", "pass"]
    assert [move.paid for move in sitting.match.hand.moves[3:]] == [0, 0]
    assert planned({}, variant="points", timer=15).wait(15).actions[-1] == "open 3 4"


def test_one_who_lets_the_timer_run_out_twice_sits_out():
    sitting = Sitting("Ann", "Bob", timer=15).wait(15).wait(20).play("raise 10")
    assert not sitting.account("Ann").sitting_out
    assert sitting.wait(15).account("Ann").sitting_out


def test_the_others_may_pass_a_player_after_a_minute_away():
    sitting = Sitting("Ann", "Bob", "Eve").wait(5).drop("Ann").wait(59)
    assert sitting.refusal("Bob", "skip", **sitting.turn) == "too_soon_to_skip"
    assert sitting.wait(1).do("Bob", "skip", **sitting.turn).actions[-1] == "pass"
    assert sitting.next_hand().playing == ["Eve", "Bob"]
    sitting.here.add("Ann")
    assert "Ann" in sitting.next_hand().playing


def test_one_who_is_there_but_never_moves_cannot_hang_the_table():
    sitting = Sitting("Ann", "Bob", "Eve").wait(120)
    assert sitting.do("Bob", "skip", **sitting.turn).account("Ann").sitting_out


def test_the_deal_is_held_a_moment_for_one_who_has_just_dropped_out():
    sitting = Sitting("Ann", "Bob", "Eve").play("pass", "pass").wait(3).drop("Bob")
    assert sitting.wait(9).table.dealt.number == 1
    assert sitting.wait(1).playing == ["Eve", "Ann"]


def test_a_lost_connection_does_not_give_back_the_carried_pot():
    sitting = Sitting("Ann", "Bob", variant="points").play("open 1 2", "pass", "pass")
    sitting.drop("Bob").wait(600)
    assert (sitting.awaited[:2], sitting.match.carried) == (("return", (sitting.id("Bob"),)), 20)


def test_a_pause_stops_the_timer_and_the_moves():
    sitting = Sitting("Ann", "Bob", timer=15).wait(10).do("Ann", "pause").wait(100)
    assert sitting.refusal("Ann", "move", action="pass", **sitting.turn) == "paused"
    assert sitting.do("Ann", "start").wait(14).match.in_play


def test_bots_pause_like_people_but_hurry_once_no_person_is_in_the_hand():
    sitting = Sitting("Ann", bots=["caller", "caller"])
    for bot in sitting.match.players[1:]:
        assert sitting.awaited == ("bot", (bot,), sitting.now, None)
        sitting.table = sitting.table.with_match(sitting.match.apply("ready"))
    table = sitting.table
    assert 0.9 <= sitting.play("raise 10").awaited.until <= 2.5
    sitting.table = table
    assert sitting.play("pass").awaited.until == 0.25


def test_a_result_stays_until_it_has_been_read_or_everyone_asks_for_the_next_hand():
    sitting = (
        Sitting("Ann", "Bob").play("raise 10", "call").join("Eve").do("Eve", "sit_out").wait(6)
    )
    assert sitting.do("Ann", "next", hand=1).wait(0).table.dealt.number == 1
    assert sitting.do("Bob", "next", hand=1).wait(0).table.dealt.number == 2


@pytest.mark.parametrize(
    ("settings", "actions", "refusal"),
    [
        ({}, ["raise 10", "pass"], None),
        ({}, ["raise 10"], "stale"),
        ({}, ["raise 10", "call"], "nothing_to_show"),
        ({"variant": "points", "preset": "book"}, ["open 1 2", "pass", "pass"], "nothing_to_show"),
    ],
)
def test_cards_can_be_shown_only_after_the_hand_by_one_who_saw_them(settings, actions, refusal):
    sitting = Sitting("Ann", "Bob", deals=[CARDS], **settings).play(*actions)
    assert sitting.refusal("Ann", "show", hand=1) == refusal
    if refusal is None:
        assert sitting.public()["hand"]["players"][0]["cards"] == CARDS[0].split()


def test_no_move_is_made_in_a_hand_that_is_over():
    sitting = Sitting("Ann", "Bob").play("pass")
    assert sitting.refusal("Bob", "move", action="call", **sitting.turn) == "hand_over"
    assert sitting.refusal("Bob", "skip", **sitting.turn) == "too_soon_to_skip"


@pytest.mark.parametrize(
    ("settings", "limits"),
    [
        ({}, (10, 200, None)),
        ({"chips": 150, "options": {"min_raise": 25}}, (25, 200, 140)),
        ({"preset": "book"}, (10, 10**9, 990)),
        ({"variant": "points", "options": {"ante": 7}}, (7, 7, None)),
    ],
)
def test_a_player_is_told_the_limits_of_a_blind(settings, limits):
    told = Sitting("Ann", "Bob", start=False, **settings).private("Ann")["blind"]
    assert (told["low"], told["high"], told["all_in"]) == limits
