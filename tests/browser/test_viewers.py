"""One worker's room, with several people at it."""

import gzip
import json
import re
from copy import deepcopy
from functools import partial

import pytest

from gorka.browser.storage import ROW_FORMAT
from gorka.page import WEB
from gorka.room.messages import DEEPEST_PARSED, LARGEST_MESSAGE
from gorka.table.migration import VERSION
from gorka.table.refusal import Refused
from tests.browser.devices import BOB, EVE, Line, Tab, new_table, story, three_at_a_table, to_act
from tests.support import DATA


@story
async def test_each_viewer_is_sent_his_own_closed_cards_and_nobody_elses(tab):
    # No wild card, since the card that it stands for is named to its holder, and may be a rival's.
    id, *lines = await three_at_a_table(tab, ["Ah 9h 8c 7d", "Kh Qs Jc Td", "As Kd 9c 7s"])
    for _ in range(2):
        await to_act(*lines).move("pass")
    asking = [tab.owner("requests"), *(tab.guest("requests", id, each) for each in (BOB, EVE))]
    told = []
    for line, asker in zip(lines, asking, strict=True):
        for name, fields in [("hands", {}), ("replay", {"hand": 1}), ("download", {})]:
            assert isinstance(await asker.ask(name, table=id, **fields), dict)
        told.append("".join(line.heard + asker.heard).replace(id, ""))
    for owner, line in enumerate(lines):
        for card in line.you["cards"][:2]:
            knowing = [n for n, text in enumerate(told) if re.search(rf'[" ]{card}[\\" ]', text)]
            assert knowing == [owner]


@story
async def test_each_viewer_is_refused_in_his_own_language(tab):
    id, _, bob, eve = await three_at_a_table(tab)
    lines = [bob, eve, tab.guest("requests", id, BOB, "ru"), tab.guest("requests", id, EVE, "xx")]
    replies = [await each.reply_to("pause") for each in lines[:2]]
    fields = {"table": id, "hand": 9}
    replies += [await each.reply_to("ask", name="replay", fields=fields) for each in lines[2:]]
    assert [each["error"] for each in replies] == ["host_only"] * 2 + ["no_such_hand"] * 2
    assert [bool(re.search("[а-я]", each["message"])) for each in replies] == [True, False] * 2


@story
async def test_viewers_of_different_tables_hear_only_of_their_own(tab):
    first, second = [await new_table(tab) for _ in range(2)]
    here, there = tab.owner("table", first), tab.owner("table", second)
    bob = tab.guest("table", second, BOB)
    assert await bob.send("join", name="Bob") is None
    assert await here.send("add_bot", bot="timid") is None
    people = [[e["bot"] or e["name"] for e in line.table["people"]] for line in (here, there, bob)]
    assert people == [["Ann", "timid"], ["Ann", "Bob"], ["Ann", "Bob"]]


@story
async def test_a_guest_who_comes_back_with_his_secret_has_his_seat(tab):
    id, ann, bob, _ = await three_at_a_table(tab)
    bob.close()
    await ann.seen(lambda table: any(each["away"] for each in table["people"]))
    again, stranger = [await tab.guest("table", id, each).seen() for each in (BOB, "s" * 32)]
    assert (again.you["cards"], stranger.you["id"]) == (bob.you["cards"], None)


@story
async def test_only_the_devices_own_line_can_save_or_bring_back(tab):
    id = await new_table(tab)
    file = await tab.owner("device").ask("saved_tables")
    assert [each["id"] for each in file["tables"]] == [id]
    asking = [tab.guest("requests", id, BOB), tab.owner("requests")]
    sitting = [tab.guest("table", id, BOB), tab.owner("table", id)]
    for name, fields in [("saved_tables", {}), ("bring_back", {"tables": []})]:
        assert [await each.ask(name, **fields) for each in asking] == ["no_such_page"] * 2
        assert [await each.ask(name, **fields) for each in sitting] == ["bad_message"] * 2


@pytest.mark.parametrize(
    ("changed", "error"),
    [
        ({"carries": "device"}, "bad_message"),
        ({"secret": "this phone"}, "secret_needed"),
        ({"secret": None}, "bad_message"),
        ({"who": None}, "bad_message"),
    ],
)
@story
async def test_a_guest_cannot_open_a_line_as_the_owner(tab, changed, error):
    opening = {"who": "guest", "carries": "requests", "secret": BOB, "language": "en"}
    line = Line(tab, table=await new_table(tab), **opening | changed)
    line.say('{"type": "ask", "id": "1", "name": "saved_tables", "fields": {}}')
    await tab.owner("device").ask("saved_tables")  # which was asked later
    assert [json.loads(each)["error"] for each in line.heard] == [error]


def released_rows(tab):
    """Fills its database with the tables of a file that 8b7fa9f saved, as 8b7fa9f kept them."""
    file = json.loads(gzip.decompress((DATA / "8b7fa9f/site/games.json.gz").read_bytes()))
    for saved in file["contents"]["tables"]:
        assert '"key":"this phone"' in saved["table"]
        row = {name: saved[name] for name in ("id", "version", "at", "table", "commands", "marks")}
        tab.database.tables[row["id"]] = row | {"listed": {"id": row["id"]}}
    assert tab.database.tables
    return deepcopy(tab.database.tables)


@story
async def test_tables_that_a_release_kept_are_the_owners_and_no_guests(tab):
    for id in released_rows(tab):
        owner, guest = await tab.owner("table", id).seen(), await tab.guest("table", id, BOB).seen()
        assert (bool(owner.you["id"]), guest.you["id"]) == (True, None)


@story
async def test_rows_that_a_release_kept_are_stored_anew_as_they_are_listed(tab):
    before = released_rows(tab)
    listed = [row["listed"] for row in await tab.owner("device").ask("list_tables")]
    assert [each["id"] for each in listed if each["dealing"]] == list(before)
    assert listed == [row["listed"] for row in tab.database.tables.values()]
    for id, row in tab.database.tables.items():
        assert (row["format"], json.loads(row["table"])["v"]) == (ROW_FORMAT, VERSION)
        assert all(row[e] == before[id][e] for e in ("version", "at", "commands", "marks"))


@story
async def test_old_rows_are_listed_though_one_is_damaged_and_the_storage_is_full(tab):
    def no_room(*_):
        raise Refused("storage_full")

    first, *others = released_rows(tab)
    tab.database.tables[first]["table"], tab.database.putwhole = "{", no_room
    listed = [row["listed"] for row in await tab.owner("device").ask("list_tables")]
    assert [(e["id"], "dealing" in e) for e in listed] == [
        (e, e != first) for e in (first, *others)
    ]


def test_the_page_knows_todays_rows_by_the_same_number():
    script = (WEB / "js/net/here/database.js").read_text(encoding="utf-8")
    assert f"export const ROW_FORMAT = {ROW_FORMAT};" in script


@story
async def test_a_step_in_another_tab_is_shown_and_is_never_forked(tab):
    id, other = await new_table(tab), Tab(tab.database)
    here, there = await tab.owner("table", id).seen(), await other.owner("table", id).seen()
    await there.send("add_bot", bot="timid")
    tab.room.changed(id)
    await here.seen(lambda table: len(table["people"]) == 2)
    await there.send("add_bot", bot="bold")  # of which the first tab isn't told
    await here.send("add_bot", bot="caller")
    assert [each["bot"] for each in here.table["people"]] == [None, "timid", "bold", "caller"]


@story
async def test_everyone_at_a_table_that_is_deleted_is_told_so(tab):
    id, *lines = await three_at_a_table(tab)
    del tab.database.tables[id]
    tab.room.changed(id)
    for line in lines:
        assert (await line.until(partial(line.latest.get, "fatal")))["error"] == "no_such_table"


@story
async def test_an_open_table_shows_what_a_file_has_brought_to_it(tab):
    id, other = await new_table(tab), Tab()
    device, here = tab.owner("device"), await tab.owner("table", id).seen()
    file = await device.ask("saved_tables")
    await other.owner("device").ask("bring_back", tables=file["tables"])
    await other.owner("table", id).send("add_bot", bot="timid")
    file = await other.owner("device").ask("saved_tables")
    await device.ask("bring_back", tables=file["tables"])
    assert [each["bot"] for each in here.table["people"]] == [None, "timid"]


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ("[]", "bad_message"),
        ("\ud800", "bad_message"),
        ('{"type": "ask", "id": "1"}', "bad_message"),
        ('{"type": "ask", "id": "1", "name": "hands", "fields": {"table": 1}}', "bad_message"),
        ('{"type": "ask", "id": "1", "name": "answer"}', "no_such_page"),
        ('{"type": "ask", "id": "1", "fields": ' + "[" * 100_000, "message_too_deep"),
        (
            json.dumps(
                {"type": "ask", "id": "1", "name": "hands", "fields": "x" * LARGEST_MESSAGE}
            ),
            "message_too_large",
        ),
    ],
    ids=lambda each: ascii(each[:20]),
)
@story
async def test_a_request_that_cannot_be_read_is_refused_and_the_line_goes_on(tab, message, error):
    line = tab.owner("requests")
    line.say(message)
    assert await line.ask("own_tables") == {"tables": []}
    assert line.latest["refused"]["error"] == error


@pytest.mark.parametrize(("depth", "id"), [(DEEPEST_PARSED, "1"), (DEEPEST_PARSED + 1, None)])
@story
async def test_a_message_far_too_deep_is_not_parsed_even_for_its_id(tab, depth, id):
    line, nested = tab.owner("requests"), "[" * (depth - 1) + "]" * (depth - 1)
    line.say(f'{{"type": "ask", "id": "1", "name": "hands", "fields": {nested}}}')
    await line.ask("own_tables")
    refused = line.latest["refused"]
    assert (refused["error"], refused["id"]) == ("message_too_deep", id)
