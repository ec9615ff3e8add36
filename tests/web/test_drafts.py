"""What was in hand comes back where it belongs, and nowhere else."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from gorka.page import WEB
from tests.support import CARDS
from tests.web.logs import match, plant
from tests.web.screens import arrive
from tests.web.test_addresses import ADDRESSES, CODE

pytestmark = pytest.mark.long
PLAY = re.compile("^Play now")


def escape(me):
    me.history_settles().page.keyboard.press("Escape")
    return me.history_settles()


def pick(me, cards):
    for card in cards.split():
        me.sheet.locator(f".deck [value='{card}']").click()


def test_a_raise_comes_back_for_its_own_turn_alone(duel, program):
    ann, bob = duel()
    ann.move("raise 10")
    amount = bob.page.locator(".turn:not(.sent) .amount input")
    amount.fill("150")
    bob.page.reload()
    bob.button("Uphill to 150").wait_for()
    program(ann.server, bob.secret).open(ann.table_id).move("raise 20")
    ann.move("raise 30")
    expect(amount).to_have_value("40")


def test_at_a_shared_phone_nobody_gets_what_another_has_drafted_behind_the_curtain(room, visitor):
    me = visitor(room(CARDS)).new_table("One phone", "Ann", "Bob").tap("Start")
    show, picked = me.page.locator(".curtain button"), me.page.locator(".picked [data-card]")
    show.click()
    me.page.locator(".amount input").fill("150")
    pick(me.go_to(**{"who-wins": ""}), "Ah 9h")
    escape(me).page.locator(".hide-button").click()
    expect(me.go_to(**{"who-wins": ""}).sees("Tap cards").page.locator(".deck")).to_be_visible()
    expect(picked).to_have_count(0)
    pick(me, "Ks Qd")
    escape(me).go_to(**{"who-wins": ""}).sees("Tap cards")
    expect(picked).to_have_count(0)  # nor what anyone laid out in front of it
    escape(me)
    show.click()
    me.button("Uphill to 150").wait_for()
    me.go_to(**{"who-wins": ""})
    expect(picked).to_have_count(2)
    escape(me).page.locator(".amount input").fill("10")
    me.tap("Uphill to 10")
    show.click()
    expect(me.page.locator(".amount input")).to_have_value("20")
    me.go_to(**{"who-wins": ""}).sees("Tap cards")
    expect(picked).to_have_count(0)


def test_rules_left_by_a_slip_come_back_and_say_so_but_the_cross_gives_them_up(room, visitor):
    me = visitor(room()).evening()
    ante = me.page.get_by_label("Ante", exact=True)
    way = ("Menu", "Host's controls", "Change the rules")
    me.tap(*way)
    ante.fill("30")
    escape(me).sheets_close().tap(*way).sees("isn't saved yet")
    expect(ante).to_have_value("30")
    me.tap("Close").sheets_close().tap(*way)
    expect(ante).to_have_value("10")


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_the_results_wait_until_a_line_of_chat_is_finished(room, company, visitor, size):
    server = room(CARDS)
    [ann] = company(server, "Ann", start=False, format="knockout")
    bob = visitor(server, f"/t/{ann.table_id}", size=size).sit("Bob")
    ann.do("start").move("pass")
    if size[0] < 1000:
        bob.tap(re.compile("^Chat"))
    bob.page.get_by_label("Message").last.fill("well pl")
    ann.do("end_evening")
    bob.action_bar.get_by_text("Results").wait_for(state="attached")
    bob.page.keyboard.type("ayed\n")
    assert ann.until(lambda: ann.lines)[0]["text"] == "well played"
    if size[0] < 1000:
        bob.tap("Close")
    bob.page.locator(".finish").wait_for()


def test_the_results_wait_until_the_host_has_finished_with_the_rules(duel, program):
    ann, bob = duel(format="rounds", rounds=1)
    his = program(ann.server, bob.secret).open(ann.table_id)
    ann.do("hand_over", player=his.id).move("pass")
    for each in (ann, his):
        each.do("next", hand=1)
    his.move("pass")
    bob.button("To the results").wait_for()
    bob.tap("Menu", "Host's controls", "Change the rules")
    bob.page.get_by_label("Ante", exact=True).fill("2")
    for each in (ann, his):
        each.do("next", hand=2)
    bob.action_bar.get_by_text("Results", exact=True).wait_for(state="attached")
    bob.page.keyboard.type("0")
    bob.tap("Save")
    ann.until(lambda: ann.table["settings"]["options"]["ante"] == 20)
    bob.page.locator(".finish").wait_for()


def test_a_set_ups_moves_outlast_escape_and_a_reload_and_can_still_be_taken_back(room, visitor):
    me = visitor(room(), "/#study=setup")
    pick(me, "Ah Kh Qh Jd Qc Js")
    go = me.page.locator(".study-start .row .primary")
    go.click()
    me.tap("Uphill to 10").button(re.compile("^Level")).wait_for()
    escape(me)
    go.click()
    me.button(re.compile("^Level")).wait_for()
    me.page.reload()
    me.button(re.compile("^Level")).wait_for()
    me.page.locator(".study > .head h2 + button").click()
    me.button("Uphill to 10").wait_for()


def test_a_line_that_is_being_tried_outlasts_a_reload(room, visitor):
    me = visitor(room(), f"/#hand={CODE}&turn=4")
    me.page.locator(".try").click()
    verdict = me.tap("Pass").page.locator(".in-a-line .judged").inner_text()
    me.page.reload()
    expect(me.page.locator(".in-a-line .judged")).to_have_text(verdict, use_inner_text=True)
    me.page.locator(".leave-line").click()
    me.page.locator(".try").click()
    me.button("Pass").wait_for()


def test_a_replayed_hand_comes_back_as_it_was_scrolled_until_he_moves_on(room, visitor):
    me = visitor(room(), f"/#hand={CODE}&turn=4")
    body, verdict = me.sheet.locator(".body"), me.page.locator(".gist .judged")
    verdict.wait_for()
    body.evaluate("(body) => body.scrollBy(0, 150)")
    place = me.at_rest().sheet.locator(".body").evaluate("(body) => body.scrollTop")
    assert place > 100
    me.history_settles().page.reload()
    verdict.wait_for()
    expect(body).to_have_js_property("scrollTop", place)
    me.page.keyboard.press("ArrowLeft")
    expect(body).not_to_have_js_property("scrollTop", place)


def test_a_runs_puzzle_stays_until_it_is_answered(room, visitor):
    me = visitor(room(), "/#puzzles")
    hands = me.tap(re.compile("^Who wins")).page.locator("button.candidate")
    hands.first.wait_for()
    first = me.history_settles().path
    me.page.reload()
    hands.first.wait_for()
    escape(me).tap(re.compile("^Who wins"))
    hands.first.wait_for()
    assert me.history_settles().path == first
    hands.first.click()
    escape(me).tap(re.compile("^Who wins"))
    hands.first.wait_for()
    assert me.history_settles().path != first


def test_todays_puzzle_counts_by_a_friends_link_and_midnight_brings_the_next(room, visitor):
    server, noon = room(), datetime(2027, 3, 10, 12, tzinfo=UTC)
    friend, me = (arrive(visitor(server, timezone_id="UTC").set_date(noon), "/") for _ in "ab")
    arrive(friend, "/#puzzle=daily").tap(re.compile("^Share"))
    link = friend.sheet.locator("input").input_value().removeprefix(friend.origin)
    arrive(me, f"{link}).").page.locator("dialog .yield, button.candidate").first.click()
    me.page.locator(".puzzle-result").wait_for()
    arrive(me, "/#puzzles").sees("Done for today")
    me.page.evaluate("testClock.setDate(Date.now() + 13 * 3_600_000)")
    expect(me.sheet.locator(".daily")).to_contain_text(re.compile("March 11|11 March"))


def test_back_leaves_the_table_after_a_change_of_language(room, visitor):
    me = visitor(room()).tap(PLAY, "Menu")
    me.button("Русский").click()
    me.button("Меню").wait_for()
    me.back().page.locator(".ways-in").wait_for()


def test_play_now_waits_for_a_log_that_opens_late(room, visitor):
    me = visitor(room()).sees("Play now")
    plant(me.page, [match("kolobok")])
    me.context.add_init_script("""const { open } = IDBFactory.prototype;
      indexedDB.open = (...given) => {
        const request = open.apply(indexedDB, given);
        const opened = new Promise((done) => request.addEventListener("success", done));
        const allowed = new Promise((done) => (globalThis.openTheLog = done));
        const set = (hear) => Promise.all([opened, allowed]).then(hear);
        return Object.defineProperty(request, "onsuccess", { set });
      };""")
    me.page.reload()
    me.sees("against Kolobok")
    with me.time_held():
        with me.page.expect_response("**/api/v1/tables*"):
            me.button(PLAY).click()
        me.at_rest().page.evaluate("openTheLog()")
        me.seat("Petrushka").wait_for()


def test_every_screen_whose_code_doesnt_come_says_so_and_opens_once_it_can(room, visitor):
    routes = (WEB / "js/app/routes.js").read_text(encoding="utf-8")
    names = set(re.findall(r'([\w-]+)"?: \[\(\) => import', routes)) - {"new-table"}
    me = visitor(room()).fetched_ahead()
    me.page.route(re.compile(r"\.js$|/$"), lambda route: route.abort())
    go = """(to) => import('/static/js/ui/addresses.js').then(({ go }) => go(to))
      .then(() => "it opened", (error) => error.message)"""
    first, *others = sorted(names)
    assert "didn't load" in me.page.evaluate(go, first)
    at_once = me.page.evaluate(f"all => Promise.all(all.map({go}))", others)
    assert all("isn't answering" in each for each in at_once)
    me.page.unroute_all()
    me.button(re.compile("^Learn")).click()
    expect(me.sheet).to_contain_text(ADDRESSES["learn"])
    me.forgive("ERR_FAILED")


@pytest.mark.parametrize("answer", ["none", "a portal's page"])
def test_a_request_with_no_true_answer_ends_in_a_way_to_try_again(room, visitor, answer):
    me, held = visitor(room(), "/#who-wins"), []
    portal = lambda route: route.fulfill(body="<html>Log in to the Wi-Fi")  # noqa: E731
    me.page.route("**/odds*", (lambda route: held.append(route)) if answer == "none" else portal)
    with me.page.expect_request("**/odds*"):
        pick(me, "Ah")
    if answer == "none":
        me.skip(61_000)
    me.sees("isn't answering").page.route("**/odds*", lambda route: route.continue_())
    me.tap("Try again").page.locator(".odds-bar").wait_for()
