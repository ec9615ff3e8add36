"""Friends at a phone's table: what they reach, what they are told, and what a sleep costs."""

import asyncio
import json
import re
import time
from dataclasses import replace

import pytest

from gorka import Classic, Hand
from gorka.browser import guests
from gorka.browser.sleep import NOTICING, PhoneClock, PhonePace
from gorka.browser.storage import OWNER
from gorka.records.code import to_code
from gorka.room import REQUESTS
from gorka.room.limits import Limits, Rate
from gorka.room.messages import LARGEST_MESSAGE
from tests.browser.devices import BOB, EVE, Tab, new_table, story, three_at_a_table, to_act
from tests.protocol.test_secrets import ALL_OTHER, HANDS, OTHER_HANDS

ABOUT_A_TABLE = [name for name, kind in REQUESTS.items() if "table" in kind.__struct_fields__]
CODE = to_code(Hand.deal(Classic(), [100, 100], ["Ah 9h 8h 7h", "Kh Qh Jh Th"]), 1)


def fields_for(name, table):
    usual = {"table": table, "hand": 1, "match": 1, "first": 1, "last": 1} | (
        {"turn": 5} if name == "look" else {}
    )
    return {each: usual[each] for each in REQUESTS[name].__struct_fields__ if each in usual}


async def all_that_is_sent(cards):
    """To Bob and to a watcher, in a hand that Ann wins by a bluff, and by every request."""
    tab = Tab()
    id, ann, bob, eve = await three_at_a_table(tab, cards)
    watcher = await tab.guest("table", id, "w" * 32).seen()
    asking = [tab.guest("requests", id, each) for each in (BOB, "w" * 32)]
    for line, action in [(ann, "raise 50"), (bob, "pass"), (eve, "pass"), (None, None)]:
        for asker in asking:
            for name in ABOUT_A_TABLE:
                await asker.ask(name, **fields_for(name, id))
        if line:
            await line.move(action)
    assert len(asking[0].latest["done"]["answer"]) > 0
    heard = (line.heard + asker.heard for line, asker in zip((bob, watcher), asking, strict=True))
    return [re.sub(r'\d{10}\.\d+|"id":"\w{16}"', "", "\n".join(each)) for each in heard]


@pytest.mark.long
def test_no_byte_sent_to_a_guest_depends_on_the_cards_that_stayed_closed():
    sent, same, others = (asyncio.run(all_that_is_sent(e)) for e in (HANDS, OTHER_HANDS, ALL_OTHER))
    assert sent == same
    assert (others[0] != sent[0], others[1] == sent[1]) == (True, True)


@story
async def test_no_file_holds_a_guests_closed_cards_or_his_secret(tab):
    texts = []
    for device, cards in [(tab, HANDS), (Tab(), [HANDS[0], "Td 7c Jc 7s", "As Ac 9c 8s"])]:
        id, *lines = await three_at_a_table(device, cards)
        for action in ("raise 50", "pass", "pass"):
            [saved] = (await device.owner("device").ask("saved_tables"))["tables"]
            texts.append(re.sub(r"\d{10}\.\d+", "", saved["table"]))
            await to_act(*lines).move(action)
        [saved] = (await device.owner("device").ask("saved_tables"))["tables"]
        texts += [saved["hands"], await device.owner("requests").ask("download", table=id)]
        assert BOB not in json.dumps(saved)
    assert "Ah 9h 8h 7h" in json.dumps(texts[0])
    assert texts[:5] == texts[5:]


@story
async def test_a_guest_can_ask_about_his_own_table_and_nothing_else(tab):
    his, other = [await new_table(tab) for _ in range(2)]
    bob = tab.guest("requests", his, BOB)
    assert (await bob.ask("hands", table=his))["hands"] == []
    asked = [(name, fields_for(name, other)) for name in ABOUT_A_TABLE]
    asked += [("own_tables", {}), ("all_tables", {}), ("new_table", {"name": "Bob"})]
    asked += [("who_wins", {"hands": ["Ah Kh"]}), ("review", {"code": CODE}), ("session", {})]
    asked += [("study_counted", {"hands": [{"table": other, "number": 1, "code": CODE}]})]
    assert {await bob.ask(name, **fields) for name, fields in asked} == {"no_such_table"}
    assert tab.guest("requests", "", BOB).latest["fatal"]["error"] == "bad_message"


@story
async def test_a_guests_request_is_no_larger_than_a_message(tab):
    bob = tab.guest("requests", await new_table(tab), BOB)
    assert await bob.ask("study_record", data="A" * LARGEST_MESSAGE) == "message_too_large"


@story
async def test_a_guest_who_floods_is_hung_up_on_and_the_others_play_on(tab):
    _, ann, bob, _ = await three_at_a_table(tab)
    for number in range(Limits().unanswered_bytes // 300):
        bob.say(json.dumps({"type": "say", "id": str(number), "text": "a" * 300}))
    assert bob.latest["fatal"]["error"] == "too_fast"
    await ann.move("pass")
    assert ann.latest["chat"]["lines"] == []


@story
async def test_a_guests_allowance_is_his_own_and_outlasts_his_line(tab, monkeypatch):
    monkeypatch.setattr(guests, "_LIMITS", Limits(requests=Rate(0.001, 2)))
    id = await new_table(tab)
    asked = [tab.guest("requests", id, each) for each in (BOB, BOB, BOB, EVE)]
    answers = [await each.ask("evenings", table=id) for each in asked]
    assert [each == "too_many_requests" for each in answers] == [False, False, True, False]


@story
async def test_a_guests_commands_wait_once_he_has_sent_too_many(tab, monkeypatch):
    monkeypatch.setattr(guests, "_LIMITS", Limits(all_commands=Rate(0.001, 2)))
    id = await new_table(tab)
    ann, bob = tab.owner("table", id), tab.guest("table", id, BOB)
    for name in ("One", "Two", "Three", "Four"):
        bob.say(json.dumps({"type": "watch", "id": name, "name": name}))
    await ann.seen(lambda table: table["people"][-1]["name"] == "Three")
    await ann.send("add_bot", bot="timid")
    assert ann.table["people"][1]["name"] == "Three"


@story
async def test_a_private_link_moves_the_owners_seat_and_his_file_still_opens(tab):
    id = await new_table(tab)
    ann, tablet = tab.owner("table", id), tab.guest("table", id, BOB)
    assert await ann.send("offer_seat", token="short") == "bad_message"
    assert await ann.send("offer_seat", token="t" * 43) is None
    assert await tablet.send("take_seat", token="t" * 43) is None
    assert (ann.you["id"], tablet.you["id"]) == (None, "m1")
    file = await tab.owner("device").ask("saved_tables")
    assert (await Tab().owner("device").ask("bring_back", tables=file["tables"]))["added"] == 1


@pytest.fixture
def passing(monkeypatch):
    """Lets seconds pass, on a phone that is awake or asleep."""
    now = [time.time()]
    monkeypatch.setattr("gorka.room.services.time", type("Time", (), {"time": lambda: now[0]}))

    def let_pass(tab, seconds, asleep=False):
        for step in [seconds] if asleep else [1] * seconds:
            now[0] += step
            tab.room.beat()
        return now[0]

    return let_pass


@story
async def test_no_time_runs_against_anyone_while_the_phone_sleeps(tab, passing):
    passing(tab, 0)
    _, ann, *_ = await three_at_a_table(tab, settings={"timer": 30})
    awake = passing(tab, 10)
    assert ann.table["wait"]["until"] == pytest.approx(awake + 20, abs=0.01)
    woken = passing(tab, 600, asleep=True)
    await ann.seen(lambda table: table["wait"]["until"] > woken)
    assert ann.table["wait"]["until"] == pytest.approx(woken + 30, abs=0.01)
    assert ann.table["wait"]["skip_at"] > woken + 30
    await ann.move("raise 10")


@story
async def test_a_guests_time_stops_while_he_is_cut_off_and_starts_afresh(tab, passing):
    id, ann, bob, _ = await three_at_a_table(tab, settings={"timer": 30})
    await ann.move("raise 10")
    bob.close()
    await ann.seen(lambda table: table["wait"]["until"] is None)
    back = passing(tab, 50)
    await tab.guest("table", id, BOB).seen()
    assert (ann.table["wait"]["who"], ann.table["wait"]["until"]) == (
        ["m2"],
        pytest.approx(back + 30, abs=0.01),
    )


@story
async def test_a_guest_who_is_back_before_he_was_missed_has_his_whole_time_too(tab, passing):
    id, ann, *_ = await three_at_a_table(tab, settings={"timer": 30})
    await ann.move("raise 10")
    back = passing(tab, 2)
    again = await tab.guest("table", id, BOB).seen()
    assert again.table["wait"]["until"] == pytest.approx(back + 30, abs=0.01)


@pytest.mark.parametrize("asleep", [True, False])
@story
async def test_nobody_can_be_passed_for_the_time_that_the_phone_was_gone(tab, passing, asleep):
    id, ann, bob, eve = await three_at_a_table(tab)
    await ann.move("raise 10")
    for line in (bob, eve):
        line.close()
    await ann.seen(lambda table: table["people"][2]["away"])
    back = passing(tab, 600, asleep=asleep)
    eve = await tab.guest("table", id, EVE).seen()
    assert eve.table["wait"]["skip_at"] == pytest.approx(back + 60, abs=0.01)
    bob = await tab.guest("table", id, BOB).seen()
    assert bob.table["wait"]["skip_at"] == pytest.approx(back + 120, abs=0.01)


@story
async def test_the_hosts_own_time_stops_while_no_guest_can_reach_him(tab, passing):
    id, ann, bob, eve = await three_at_a_table(tab, settings={"timer": 30})
    for line in (bob, eve):
        line.close()
    await ann.seen(lambda table: table["wait"]["until"] is None)
    back = passing(tab, 200)
    wait = (await tab.guest("table", id, BOB).seen()).table["wait"]
    assert wait["who"] == ["m1"]
    assert (wait["until"], wait["skip_at"]) == pytest.approx((back + 30, back + 120), abs=0.01)


@story
async def test_a_carried_pot_is_held_for_a_rebuy_however_long_the_phone_is_gone(tab):
    id, *_ = await three_at_a_table(tab)
    live = tab.room._room.tables[id]
    table, now = live.table, live.table.since + 600
    bob, eve = table.members[1:]

    def held_until(*here):
        keys = {OWNER, *(each.key for each in here)}
        moment = replace(live.moment(), now=now, here=keys, came_at=dict.fromkeys(keys, now))
        return PhonePace().rebuy_by(table, [bob], moment)

    assert [held_until(), held_until(eve), held_until(bob)] == [None, now + 60, now + 30]


@story
async def test_the_deal_waits_for_the_second_guest_when_the_first_is_back(tab, passing):
    id, ann, bob, eve = await three_at_a_table(tab)
    for line in (ann, bob):
        await line.move("pass")
    for line in (bob, eve):
        line.close()
    await ann.seen(lambda table: table["wait"]["reason"] == "return")
    back = passing(tab, 700)
    await tab.guest("table", id, BOB).seen()
    assert (ann.table["wait"]["reason"], ann.table["wait"]["until"]) == (
        "deal",
        pytest.approx(back + 10, abs=0.01),
    )


@story
async def test_a_guests_time_runs_out_only_once_his_silence_would_be_noticed(tab, monkeypatch):
    _, ann, *_ = await three_at_a_table(tab, settings={"timer": 30})
    alarms = []
    monkeypatch.setattr(PhoneClock, "call_at", lambda _, when, act: alarms.append(when) or int)
    await ann.send("say", text="Wait")
    assert alarms[-1] == pytest.approx(ann.table["wait"]["until"], abs=0.01)
    await ann.move("raise 10")
    assert alarms[-1] == pytest.approx(ann.table["wait"]["until"] + NOTICING, abs=0.01)
