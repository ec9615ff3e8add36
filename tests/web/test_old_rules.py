"""The choice of rules at a new table, and going blind and exposing at the deal."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import CARDS

pytestmark = pytest.mark.long
BOOK, USUAL = "As it was written down", "Next deal ↑ expose ↓ blind"


def test_a_new_table_asks_only_for_the_game_the_company_and_the_rules(room, visitor):
    me = visitor(room(), size=(320, 568), locale="ru").tap(re.compile("^С друзьями"))
    fields = me.sheet.locator("form > fieldset:visible > legend, form > input, summary")
    expect(fields).to_have_text(["Игра", "Компания", "", "Правила", re.compile("^Ещё")])
    assert me.at_rest().sheet.locator(".body").evaluate("e => e.scrollHeight <= e.clientHeight")


def test_rules_are_called_the_old_ones_only_while_they_are(room, visitor):
    me = visitor(room()).friends().sees("A cap of 200, at which three may level.")
    book, cap = me.sheet.get_by_label(BOOK), me.sheet.get_by_label("Cap", exact=True)
    book.check()
    expect(cap).to_have_value("")
    me.more()
    cap.fill("150")
    expect(me.sheet.get_by_label("Friendly A cap of 150")).to_be_checked()
    cap.fill("")
    expect(book).to_be_checked()
    me.sheet.get_by_label("For points").check()
    expect(me.sheet.get_by_label(re.compile(f"{BOOK} 1 lap"))).to_be_checked()
    expect(me.sheet.get_by_label("Friendly 2 laps")).not_to_be_checked()


def test_a_finger_on_the_next_cards_chooses_for_one_hand_and_asks_for_the_deal(room, duel):
    ann, bob = duel(room(CARDS, CARDS, CARDS, CARDS))
    cards, screen = bob.page.locator(".next-cards"), bob.context.new_cdp_session(bob.page)

    def touch(kind, *down):
        points = [{"x": x, "y": y + each} for each in down]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    expect(cards).to_be_hidden()
    ann.move("pass").do("next", hand=1)
    x, y = bob.spot(re.compile("^Next deal"))
    touch("touchStart", 0)
    for down, words in ((-40, "expose one"), (40, "blind"), (0, "as usual"), (-90, "expose two")):
        touch("touchMove", down)
        expect(cards.locator("> b")).to_have_text(words)
    touch("touchEnd")
    assert ann.until(lambda: ann.hand["number"] == 2 and ann.actions) == ["expose 2", "ready"]
    expect(cards).to_be_hidden()

    bob.tap("Pass").button(USUAL).wait_for()
    ann.do("next", hand=2)
    expect(bob.drag(cards, 40, left=90).button(USUAL)).to_be_visible()  # only a brush
    bob.drag(cards, 40)
    assert ann.until(lambda: ann.hand["number"] == 3 and ann.actions) == ["ready", "blind 10"]
    expect(bob.page.locator("dialog")).to_have_count(0)


def test_a_choice_is_taken_back_by_a_drag_however_long_and_made_by_keyboard(room, company, visitor):
    server = room(CARDS)
    [ann] = company(server, "Ann", start=False)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob")
    cards = bob.page.locator(".next-cards")
    bob.drag(cards, -40).button("Next deal expose one").wait_for()
    bob.drag(cards, 100).button(USUAL).press("ArrowDown")
    bob.button("Next deal blind").press("Enter")
    bob.sheet.get_by_label("Size of the blind").fill("40")
    bob.page.keyboard.press("Enter")
    bob.sheets_close().button("Next deal blind for 40").wait_for()
    assert ann.do("start").until(lambda: ann.hand and ann.actions) == ["ready", "blind 40"]


def test_a_drag_to_a_larger_blind_shows_its_size_and_asks_for_no_deal(duel, program):
    ann, bob = duel()
    ann.move("pass")
    mine = program(ann.server, bob.secret).open(ann.table_id)
    bob.button(USUAL).wait_for()
    mine.do("plan", blind=200)
    bob.button("Next deal blind for 200").wait_for()
    cards = bob.page.locator(".next-cards")
    bob.drag(cards, -40).button(USUAL).wait_for()
    bob.drag(cards, 40).button("Next deal blind for 200").wait_for()
    bob.say("thinking")
    assert mine.do("prefer").id in mine.table["wait"]["who"]


def test_a_drag_changes_a_standing_exposure_and_leaves_it_standing(room, company, visitor, program):
    server = room(CARDS)
    [ann] = company(server, "Ann", start=False)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob")
    mine = program(server, bob.secret).open(ann.table_id).do("plan", expose=1)
    bob.button("Next deal expose one").wait_for()
    bob.drag(bob.page.locator(".next-cards"), -40)
    mine.until(lambda: mine.you["plan"]["expose"] == 2)
    assert not mine.you["plan"].get("once")


def test_a_drag_that_the_deal_overtakes_stakes_nothing(room, company, visitor, program):
    server = room(CARDS)
    [ann] = company(server, "Ann", start=False)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob")
    x, y = bob.spot(re.compile("^Next deal"))
    bob.page.mouse.move(x, y)
    bob.finger_down().page.mouse.move(x, y + 40)
    ann.do("start")
    expect(bob.page.locator(".next-cards")).to_be_hidden()
    bob.page.mouse.up()
    bob.say("too late")
    assert program(server, bob.secret).open(ann.table_id).you["plan"]["blind"] is None


def test_at_a_slow_table_the_next_cards_lie_there_while_a_friend_is_to_move(duel):
    ann, bob = duel(days=1)
    bob.drag(bob.page.locator(".next-cards"), 40).button("Next deal blind").wait_for()
    assert ann.actions == ["ready", "ready"]
