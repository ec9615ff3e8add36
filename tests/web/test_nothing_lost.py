"""What a person was in the middle of survives news, slips, Back and a bad connection."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import CARDS

pytestmark = pytest.mark.long
CHAT, PLAY = re.compile("^Chat"), re.compile("^Play now")


def test_a_draft_is_kept_and_a_line_sent_offline_waits_even_through_a_reload(room, duel):
    server = room(CARDS, killable=True)
    ann, bob = duel(server)
    bob.tap(CHAT).sheet.get_by_label("Message").fill("good luck")
    ann.move("raise 10")
    bob.tap("Your turn at the real table").sheets_close().tap(CHAT)
    expect(bob.sheet.get_by_label("Message")).to_have_value("good luck")
    server.stop()
    bob.action_bar.get_by_text("Connection lost").wait_for()
    bob.tap("Send").sees("waiting to be sent").page.close()
    server.start()
    bob.open_tab(f"/t/{ann.table_id}")
    ann.open(ann.table_id).until(lambda: ann.lines)
    bob.page.reload()
    bob.tap("Pass").sees("Ann takes").forgive("WebSocket connection")
    ann.until(lambda: ann.hand["result"])
    assert [line["text"] for line in ann.lines] == ["good luck"]


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(room, visitor):
    me = visitor(room()).tap(PLAY, "Menu", "Host's controls", "Remove: Kolobok")
    sheets = me.page.locator("dialog[open]")
    for left in (1, 0):
        expect(sheets).to_have_count(left + 1)
        me.back()
        expect(sheets).to_have_count(left)
    me.tap("Menu", "Close")
    table = me.path
    me.page.go_back()
    assert me.sees("go on against Kolobok").tap(PLAY).sees("Hand ranks").path == table


def test_a_double_tap_in_a_sheet_does_one_thing(room, visitor):
    me = visitor(room(), reduced_motion="no-preference").evening().tap("Menu", "Host's controls")

    def tap_twice(name, outcome):
        spot = me.at_rest().spot(name)
        with me.time_held():
            me.page.mouse.click(*spot)
            outcome.wait_for()
            me.at_rest().skip(300).page.mouse.click(*spot)

    def people(count):
        return me.sheet.locator(f".people li:nth-child({count}):last-child")

    def people_in_the_end(line):
        me.tap("Close").sheets_close().say(line).tap("Menu", "Host's controls")
        return me.sheet.locator(".people li")

    tap_twice("Remove: Timid", people(3))
    expect(people_in_the_end("one less")).to_have_count(3)
    tap_twice("Add a bot", me.sheet.get_by_text("never gives up").first)
    tap_twice(re.compile("^Koschei"), people(4))
    expect(people_in_the_end("one more")).to_have_count(4)
    me.button("Pause").wait_for()


def test_nothing_in_the_form_changes_unseen(room, company, visitor):
    server = room()
    [ann] = company(server, "Ann", start=False, options={"ante": 25, "cap": 150, "min_raise": 7})
    token = ann.http.post(f"/tables/{ann.table_id}/seat-link").json()["token"]
    me = visitor(server, f"/t/{ann.table_id}#seat={token}").sees("Invite friends")
    me.tap("Menu", "Host's controls", "Change the rules").sheet.get_by_label(
        "Ante", exact=True
    ).fill("30")
    for label in ("For points", "Classic"):
        me.sees("A cap of 150" if label == "For points" else "2 laps").sheet.get_by_label(
            label
        ).check()
    me.tap("Save")
    ann.until(lambda: ann.table["settings"]["options"]["ante"] == 30)
    assert (ann.table["settings"]["options"]["cap"], ann.table["settings"]["seats"]) == (150, 5)

    me.sheets_close().tap("Menu", "Host's controls", "Change the rules")
    for label in ("As it was written down", "Friendly"):
        me.sheet.get_by_label(label).check()
    me.sees("A cap of 600").sheet.get_by_label("Ante", exact=True).fill("50")
    me.sees("A cap of 1,000,").tap("Save")
    ann.until(lambda: ann.table["settings"]["options"]["cap"] == 1000)
    assert ann.table["settings"]["options"]["min_raise"] == 7


def test_a_name_given_in_the_chat_is_the_one_that_sits_down(room, company, visitor):
    server = room()
    [ann] = company(server, "Ann", start=False)
    me = visitor(server, f"/t/{ann.table_id}", script="localStorage['gorka.name'] ??= 'Old'")
    me.tap(CHAT).sheet.get_by_label("Your name").fill("New")
    me.tap("Join the chat", "Close", "Take a seat").seat("New").wait_for()


def test_the_over_blind_question_explains_itself_and_keeps_a_standing_expose(
    room, company, visitor
):
    server = room(choice=600)
    [ann] = company(server, "Ann", start=False)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob").tap("Menu", "Before the deal")
    bob.sheet.get_by_label("One", exact=True).check()
    bob.tap("Save").sheets_close()
    ann.do("plan", blind=10).do("start")
    bob.sees("staked before the deal").sees(re.compile(r"^\d+ s$")).tap("Don't ask again")
    assert ann.until(lambda: ann.actions[1:]) == ["expose 1"]


@pytest.mark.parametrize(
    "broken", ["**/words/en", "**/front/index.js", "**/table/index.js", "**/base.css"]
)
def test_a_page_that_did_not_load_says_so_and_tries_again(room, visitor, broken):
    me = visitor(room())
    me.page.route(broken, lambda route: route.abort())
    me.page.reload()
    me.sees("Gorka didn't load").page.unroute(broken)
    me.page.locator(".cannot-start").wait_for(state="detached")
    me.learn("Who wins?").sees("Tap cards in the deck").forgive("ERR_FAILED|Failed to fetch")


def test_who_wins_keeps_its_cards_shows_the_wild_one_and_tries_again(room, visitor):
    me = visitor(room(), "/#who-wins")
    me.page.route("**/odds*", lambda route: route.abort())
    for card in ["Ah", "Kh", "6c", "7s", "9c", "9d", "Js", "Qd", "Td"]:
        me.sheet.locator(f".deck [value='{card}']").click()
    me.sees("Every place is filled").sees("isn't answering").page.unroute("**/odds*")
    me.tap("Try again").sees("Hand 1 wins").forgive("ERR_FAILED")
    expect(me.sheet.locator(".picked [data-card=Qd], .picked .became")).to_have_count(2)
    expect(me.tap("Clear").sheet.locator(".picked [data-card]")).to_have_count(0)


def test_a_win_with_no_showdown_can_be_shown_and_reviewed_and_a_failed_download_says_so(duel):
    ann, bob = duel()
    ann.move("raise 10")
    bob.tap("Uphill to 20")
    ann.move("pass")
    bob.button("Review").wait_for()
    bob.page.route("**/api/**/record*", lambda route: route.abort())
    bob.tap("Show my cards", "Last hand", "Download").sees("isn't answering").forgive("ERR_FAILED")
