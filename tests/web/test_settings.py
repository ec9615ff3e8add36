"""The settings of a device, a hand at a glance, and phones as their owners have set them up."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import CARDS

pytestmark = pytest.mark.long


def switch(me, *labels):
    me.tap("Menu", "Settings")
    for label in labels:
        me.sheet.get_by_label(label).click()
    return me.tap("Close").sheets_close()


def test_large_cards_and_four_colours_are_kept_on_the_device(room, company, visitor):
    server = room(CARDS)
    ann, *_ = company(server, "Ann", "Bob", "Eve", "Max", start=False)
    me = visitor(server, f"/t/{ann.table_id}").sit("Zoe")
    ann.do("start")
    card = me.seat("Ann").locator(".open .card").first
    usual = card.bounding_box()["width"]
    switch(me, "Large cards", "A colour for each suit").page.reload()
    card.wait_for()
    colours = (
        me.at_rest()
        .page.locator("[data-card]")
        .evaluate_all("all => all.map(e => getComputedStyle(e).color)")
    )
    assert (card.bounding_box()["width"] > 1.2 * usual, len(set(colours))) == (True, 4)


def test_alone_with_bots_a_result_waits_and_no_deal_is_due_behind_a_review(room, visitor, program):
    server = room()
    me = visitor(server).tap(re.compile("Play now")).play_to_the_result().say("hm")
    mine = program(server, me.secret).open(me.path.removeprefix("/t/"))
    assert (mine.table["wait"]["reason"], mine.table["wait"]["until"]) == ("deal", None)
    me.page.evaluate("localStorage['gorka.options'] = '{\"waits_for_next\": false}'")
    me.page.reload()
    mine.until(lambda: mine.table["wait"]["until"])
    me.tap("Last hand", "Previous move")
    mine.until(lambda: mine.table["wait"]["until"] is None)
    me.tap("Close")
    mine.until(lambda: mine.table["wait"]["until"])
    assert mine.hand["number"] == 1


def test_a_pass_in_advance_is_private_and_can_be_taken_back(duel):
    ann, bob = duel()
    tick = bob.page.get_by_label("Pass in advance")
    bob.say("ready")
    ann.until(lambda: ann.lines)
    heard = ann.version
    tick.check()
    bob.say("ticked")
    ann.until(lambda: ann.lines[1:])
    assert ann.version == heard
    with bob.time_held():
        ann.move("raise 10")
        expect(bob.page.locator(".pot")).to_contain_text("30")
        tick.click()
        bob.skip(2000)
    bob.tap("Uphill to 20")
    tick.check()
    ann.move("raise 30").until(lambda: ann.actions[-1] == "pass")
    assert ann.actions[2:] == ["raise 10", "raise 20", "raise 30", "pass"]


def test_one_person_or_the_whole_chat_can_be_muted(duel, program):
    ann, bob = duel()
    program(ann.server).open(ann.table_id).do("watch", name="Eve").do("say", text="boo")
    ann.do("say", text="hello")
    lines = switch(bob, "Mute Eve").tap(re.compile("^Chat")).sheet.locator(".lines")
    expect(lines).to_have_text("Ann hello")
    switch(bob.tap("Close").sheets_close(), "Show the chat").tap(re.compile("^Chat"))
    expect(lines).to_contain_text("You have muted")
    expect(lines).not_to_contain_text("hello")


def test_a_hidden_page_notifies_of_the_turn(room, company, visitor):
    stand_in = """
        Notification.requestPermission = async () => "granted";
        const { prototype } = ServiceWorkerRegistration;
        prototype.showNotification = (_, { body }) => (globalThis.told = body);
    """
    server = room()
    server.origin = server.url  # which a browser takes to be secure
    [ann] = company(server, "Ann", start=False)
    bob = switch(visitor(server, f"/t/{ann.table_id}", script=stand_in).sit("Bob"), "Notify me")
    bob.page.wait_for_function("() => localStorage['gorka.options']?.includes('true')")
    bob.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    ann.do("start").move("raise 10")
    assert bob.page.wait_for_function("() => globalThis.told").json_value() == "Your turn"


def test_a_hand_is_read_at_a_glance_from_the_deal_to_the_showdown(room, duel):
    ann, bob = duel(room(["Ah Ad Kc 7s", "6s Ks 6c Tc"], ["Ah Ad Kc 7s", "6s Ks 6c Tc"]))
    mine = bob.sees("Trynka of kings").seat("Bob")
    expect(mine.locator(".counts")).to_have_count(3)
    expect(mine.locator(".became")).to_have_text(["K", "K"])
    ann.move("raise 13")
    bob.tap("More", "More", "Less").button("Uphill to 30").wait_for()
    bob.tap("Level at 13").sees("a trynka beats a hand with no combination")
    bob.tap("No more tips").at_rest()
    cards = [each.bounding_box() for each in bob.page.locator(".held .card").all()]
    assert (len(cards), min(card["width"] for card in cards) > 52) == (8, True)
    ann.do("next", hand=1)
    bob.tap("Next hand").sees("pairs don't count")


def test_one_who_leaves_on_the_top_stake_is_shown_until_the_next_deal(
    room, company, visitor, program
):
    server = room(CARDS)
    ann, bob = company(server, "Ann", "Bob", seats=2)
    program(server).open(ann.table_id).do("join", name="Eve")
    watcher = visitor(server, f"/t/{ann.table_id}").sees("In the queue: Eve")
    ann.move("raise 20").do("leave")
    bob.move("call")
    assert watcher.sees("Ann takes the pot").cards("Ann") == CARDS[0]


@pytest.mark.parametrize(
    ("size", "text"), [((800, 300), 100), ((800, 300), 150), ((320, 568), 150), ((320, 568), 100)]
)
def test_every_move_is_in_reach_and_the_names_can_be_read(room, company, visitor, size, text):
    server = room(CARDS)
    others = company(server, "Ann", "Bob", "Eve", "Max", start=False)
    me = visitor(server, f"/t/{others[0].table_id}", size=size, locale="ru").sit("Zoe")
    me.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    others[0].do("start").move("raise 150")
    for other in others[1:]:
        other.move("pass")
    me.page.locator(".level").wait_for()
    for each in me.action_bar.locator("button, input").all():
        expect(each).to_be_in_viewport(ratio=0.99)
        assert each.evaluate(
            "e => e.scrollWidth <= e.clientWidth + 1 && e.scrollHeight <= e.clientHeight + 3"
        )
    name = me.seat("Ann").locator(".name").evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
    assert name >= (10 if text == 100 else 14)


def test_the_keys_work_in_another_layout(duel):
    ann, bob = duel()
    ann.move("raise 10")
    bob.button("Pass").wait_for()
    bob.action_bar.dispatch_event("keydown", {"key": "з", "code": "KeyP"})
    ann.until(lambda: ann.actions[-1] == "pass")


def test_an_older_browser_gets_a_plain_message(room, visitor):
    visitor(room(), script="delete Array.prototype.findLast").sees("It needs iOS 15.4, Chrome 105")
