"""A slow table, at which nobody is ever connected at the same time as anyone else."""

import pytest

from gorka.table.pace import DAY, Pace
from gorka.table.roles import acting_host
from tests.table.sitting import Sitting


def apart(*names, days=1, **settings):
    """All have sat down and gone. The last of them began the game."""
    sitting = Sitting(*names, start=False, days=days, **settings)
    sitting.here = {names[-1]}
    return sitting.do(names[-1], "start").drop(names[-1]).wait(0)


@pytest.mark.parametrize("variant", ["classic", "points"])
@pytest.mark.parametrize("format", ["evening", "rounds", "knockout"])
def test_a_friend_starts_without_the_host_and_the_absent_are_dealt_in(variant, format):
    sitting = apart("Ann", "Bob", days=3, variant=variant, format=format)
    assert sitting.playing == ["Ann", "Bob"]
    assert sitting.awaited == ("move", (sitting.match.to_act,), 3 * DAY, None)
    assert sitting.private("Bob")["awaited"][0] == "status.turn_of"
    assert [each["told"] for each in sitting.public()["ledger"]] == [None, None]


def test_a_sleeper_cannot_be_passed_before_his_time_is_up():
    sitting = apart("Ann", "Bob").wait(DAY - 1)
    assert sitting.refusal("Bob", "skip", **sitting.turn) == "too_soon_to_skip"
    assert sitting.match.in_play
    assert sitting.wait(1).actions[-1] == "pass"


def test_after_a_month_only_one_move_is_lost_and_the_next_has_its_whole_day():
    sitting = apart("Ann", "Bob").wait(30 * DAY).wait(0).wait(0)
    assert (sitting.table.dealt.number, sitting.actions) == (2, ["ready", "ready"])
    assert sitting.awaited.until == 31 * DAY


@pytest.mark.parametrize("format", ["evening", "rounds"])
def test_a_table_that_all_have_forgotten_stops_and_waits_for_them(format):
    sitting = apart("Ann", "Bob", format=format, rounds=None if format == "evening" else 20)
    for _ in range(30):
        sitting.wait(DAY).wait(0)
    assert sitting.table.dealt.number <= 4
    assert sitting.awaited.until is None
    assert sitting.id("Ann") in sitting.awaited.who


def test_one_who_waits_for_the_next_match_does_not_make_bots_play_this_one_out():
    sitting = apart("Ann", bots=["timid"], format="rounds").join("Eve").drop("Eve")
    while sitting.match.in_play:
        sitting.bots_move(next(e for e in ("ready", "pass") if e in sitting.match.hand.legal()))
    assert sitting.do("Ann", "sit_out").wait(DAY).awaited[:3] == ("person", ("m1",), None)


def test_the_question_of_an_over_blind_waits_as_long_as_a_move():
    sitting = Sitting("Ann", "Bob", start=False, days=1).do("Ann", "plan", blind="smallest")
    sitting.do("Ann", "start").drop("Bob").wait(0).wait(60)
    assert sitting.match.hand.phase == "choosing"
    assert sitting.awaited[:3] == ("move", (sitting.id("Bob"),), DAY)


def test_a_carried_pot_waits_a_day_for_a_rebuy():
    deal = ["8s 7s 8c 7c", "As Ks Ah Kh"]
    sitting = apart("Ann", "Bob", variant="points", chips=20, deals=[deal])
    sitting.play("open 3 4", "claim", "pass").wait(60)
    assert sitting.awaited[:3] == ("rebuy", sitting.match.players, DAY)


def test_a_result_waits_only_for_those_who_are_there_to_read_it():
    sitting = apart("Ann", "Bob")
    sitting.here = {"Ann"}
    assert sitting.play("pass").awaited.until == Pace().unseen_win
    assert sitting.do("Ann", "next", hand=1).table.dealt.number == 2


def test_the_owner_stays_the_host_until_he_sits_out():
    sitting = apart("Ann", "Bob")
    sitting.here = {"Bob"}
    assert sitting.refusal("Bob", "remove", player=sitting.id("Ann")) == "host_only"
    assert sitting.do("Ann", "pause").refusal("Bob", "start") == "host_only"
    assert acting_host(sitting.do("Ann", "sit_out").table, sitting.moment) == sitting.id("Bob")


def test_a_sleepers_seat_is_given_away_only_by_himself_or_once_he_sits_out():
    sitting = apart("Ann", "Bob")
    sitting.here = {"Ann"}
    sitting.do("new phone", "reclaim", player=sitting.id("Bob"))
    answer = {"request": sitting.table.requests[0].id, "allow": True}
    assert sitting.refusal("Ann", "answer", **answer) == "seat_is_kept"
    asked = sitting.table
    assert None not in sitting.do("Bob", "agree", **answer).private("new phone")["cards"]
    sitting.table = asked
    sitting.do("Bob", "sit_out").do("Ann", "answer", **answer)
    assert sitting.private("new phone")["cards"][:2] == [None, None]


def test_a_hand_keeps_its_pace_when_the_host_changes_it():
    sitting = apart("Ann", "Bob", format="rounds")
    sitting.here = {"Ann", "Bob"}
    sitting.do("Ann", "configure", settings={"format": "rounds", "timer": 5}).wait(600)
    assert (sitting.public()["pace"], sitting.awaited.until) == ("slow", DAY)
    assert sitting.next_hand().awaited.until == sitting.now + 5


def test_it_needs_a_server_and_a_phone_each():
    slow = {"settings": {"days": 1}}
    for sitting in (Sitting("Ann", company=["Bob"]), Sitting("Ann", real=True, start=False)):
        assert sitting.refusal("Ann", "configure", **slow) == "slow_needs_a_phone_each"
    assert apart("Ann", "Bob").refusal("Ann", "add_person", name="Ida") == "slow_needs_a_phone_each"
    sitting = Sitting("Ann", "Bob")
    sitting.pace = Pace()
    assert sitting.refusal("Ann", "configure", **slow) == "slow_needs_a_server"
