"""Every screen has an address, so a link, a reload and Back work alike on all of them."""

import re

import pytest
from playwright.sync_api import expect

from gorka import Classic, Hand, Record, write_records
from gorka.coach.puzzles.collection import shipped
from gorka.page import WEB
from gorka.records.code import to_code
from tests.support import CARDS

DEALT = Hand.deal(Classic(ante=10), [500, 500], ["Ah 9h 8h 7h", "Kh Qh Jh Th"])
CODE = to_code(DEALT.play("ready", "ready", "raise 20", "call"), 1)
ADDRESSES = {
    "new-table": "As it was written down",
    "rules=points": "claim",
    "learn": "Your game",
    "guide": "How to play well",
    "who-wins": "Tap cards in the deck",
    "lessons": "A strong hand",
    "lesson=classic.cards&step=2": "Lesson 2 of",
    "lesson=points&end": "Try a puzzle",
    "hill": "Koschei",
    "rung=yaga": "Show me the weak spot",
    "puzzles": "By theme",
    f"puzzle={shipped()['m5'].code}": "Pass",
    "puzzle=daily": "Today's puzzle",
    "puzzle=2026-12-28": "December",
    "puzzles&before=2026-11-20": "November",
    "your-game": "There are no hands of yours yet",
    "study=setup": "Player 2",
    f"hand={CODE}&title=Ours&turn=4": "uphill to 20",
}
TESTED_APART = {"history", "habit", "pair", "record", "saved-games"}
"""They need a table, reviewed hands, a record, or the static site."""


def sheets(person, count):
    expect(person.page.locator("dialog[open]")).to_have_count(count)
    person.history_settles()
    return person


def test_every_screen_is_listed_here():
    routes = (WEB / "js/app/routes.js").read_text(encoding="utf-8")
    names = set(re.findall(r'([\w-]+)"?: \[\(\) => import', routes))
    assert names == {re.split("[=&]", address)[0] for address in ADDRESSES} | TESTED_APART


@pytest.mark.long
def test_a_link_a_reload_back_and_forward_all_show_the_screen(room, visitor):
    server = room()
    for address, words in ADDRESSES.items():
        me = visitor(server, f"/#{address}")
        for arrive in (lambda: None, me.page.reload):
            arrive()
            expect(sheets(me, 1).sheet).to_contain_text(words)
            assert me.path == f"/#{address}"
        me.page.go_back()
        assert sheets(me, 0).sees("Play now").path == "/"
        me.page.go_forward()
        expect(sheets(me, 1).sheet).to_contain_text(words)
        assert sheets(me.tap("Close"), 0).path == "/"
        me.page.close()


def test_a_reload_keeps_the_screens_under_the_top_one_and_drops_a_mere_sheet(room, visitor):
    me = visitor(room()).learn(re.compile("^Puzzles")).sees("By theme")
    me.tap(re.compile("^Who wins")).page.locator(".candidate").first.wait_for()
    puzzle = sheets(me, 3).path
    assert sheets(me.tap(re.compile("^Share")), 4).path == puzzle

    me.page.reload()
    me.page.locator(".candidate").first.wait_for()
    assert sheets(me, 3).path == puzzle
    for left, path in [(2, "/#puzzles"), (1, "/#learn"), (0, "/")]:
        assert sheets(me.back(), left).path == path


@pytest.mark.long
def test_an_address_that_names_nothing_leaves_the_page_as_it_is(room, visitor):
    server = room()
    for address in ["nowhere", "constructor", "rung=nobody", "history=1", "saved-games", "%"]:
        me = visitor(server, f"/#{address}").sees("Play now")
        me.page.wait_for_url(me.origin + "/")
        sheets(me.learn(), 1).page.close()
    me = visitor(server, "/#hand=spoilt").sees("Play now")
    expect(me.page.locator(".toast")).to_be_visible()
    assert sheets(me, 0).path == "/"
    me.forgive("400")


def test_a_hand_of_a_tables_history_comes_back_at_its_move_over_the_live_table(duel):
    ann, bob = duel()
    ann.move("raise 10")
    table = bob.tap("Pass").sees("Ann takes").path
    bob.tap("Last hand").sheet.locator(".move-list").wait_for()
    said = bob.tap("Previous move").sheet.locator(".last-move").inner_text()
    assert sheets(bob, 1).path == f"{table}#history=1&turn=4"

    bob.page.reload()
    expect(bob.sheet.locator(".last-move")).to_have_text(said)
    assert sheets(bob.back(), 0).path == table
    expect(bob.seat("Ann")).to_be_visible()


def test_a_table_that_is_reached_through_screens_has_only_the_front_page_behind_it(room, visitor):
    me = visitor(room(CARDS), "/#hill").tap(re.compile("^Kolobok"), re.compile("^Play against"))
    assert sheets(me.sees("Hand ranks"), 0).path.startswith("/t/")
    me.page.go_back()
    assert sheets(me.sees("go on against Kolobok"), 0).path == "/"


def test_addresses_are_still_followed_once_the_browser_has_cleared_its_history(room, visitor):
    me = sheets(visitor(room()).learn(re.compile("^Puzzles")).sees("By theme"), 2)
    me.context.new_cdp_session(me.page).send("Page.resetNavigationHistory")
    me.page.wait_for_function("history.length === 1")
    assert sheets(me.tap("Close"), 1).path == "/#learn"
    assert sheets(me.back(), 0).path == "/"


def test_a_screen_doesnt_open_if_back_was_pressed_while_it_loaded(room, visitor):
    me, held = sheets(visitor(room()).learn(), 1), []
    me.page.route("**/screens/puzzles/menu.js", lambda route: held.append(route))
    go = "import('/static/js/ui/addresses.js').then(({ go }) => go('puzzles'))"
    with me.page.expect_request("**/screens/puzzles/menu.js"):
        me.page.evaluate(f"void (globalThis.opening = {go})")
    sheets(me.back(), 0)
    held[0].continue_()
    me.page.evaluate("opening")
    assert sheets(me, 0).path == "/"


def test_an_opened_record_comes_back_at_its_list_its_player_and_its_hand(room, visitor):
    hands = [DEALT.play("ready", "ready", f"raise {n}", "call") for n in (20, 30)]
    me = visitor(room(), "/#study")
    text = write_records([Record(hand, players=("Ann", "Bob"), seen_by=0) for hand in hands])
    me.page.get_by_label("Or paste its text").fill(text)
    me.tap("Open").sheet.get_by_label("Whose hands").select_option(label="Bob")
    me.page.wait_for_url("**/#record=0")

    me.page.reload()
    expect(sheets(me, 2).sheet.locator(".hand-row .net")).to_have_text(["+30", "+40"])
    me.tap(re.compile("^Hand 2")).sheet.locator(".move-list").wait_for()
    me.page.reload()
    expect(sheets(me, 2).sheet.locator(".move-list")).to_contain_text("uphill to 30")
    expect(me.sheet.locator(".seat.mine")).to_have_attribute("aria-label", "Bob")


@pytest.mark.long
def test_a_set_up_comes_back_with_its_moves_and_knows_which_cards_were_made_up(room, visitor):
    code = "classic-ante:10.cap:200-1000.1000-AhKhQhJd.xxxxQcJs-r.r.u10-p1"
    me = visitor(room(), f"/#hand={code}&setup").tap(re.compile("^Level"))
    me.sees("Some cards are supposed").tap("Go over the hand").button("Change the moves").wait_for()
    me.page.reload()
    me.tap("Change the moves").sees("Some cards are supposed")


def test_a_screen_that_comes_after_its_menu_was_closed_stays_shut(room, visitor):
    me, held = visitor(room()), []
    me.page.route("**/your-game/index.js", lambda route: held.append(route))
    with me.page.expect_request("**/your-game/index.js"):
        me.learn(re.compile("^Your game"))
    sheets(me.tap("Close"), 0)
    held[0].continue_()
    me.page.evaluate("""async () => {
      const { part } = await import("/static/js/net/parts.js");
      await part("stats", () => import("/static/js/screens/your-game/index.js"));
    }""")
    assert me.at_rest().page.locator("dialog").count() == 0
