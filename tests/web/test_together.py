"""One phone for several people, and a real deck: served, and on the site with no network."""

import re

import pytest
from playwright.sync_api import expect

from gorka.i18n import Words

pytestmark = pytest.mark.long
UPHILL, LEVEL, UNDO, SHOW = (
    re.compile(e) for e in ("^Uphill", "^Level", "^Undo", "look at my cards")
)
RANKS = {rank: Words("en")(f"card.rank.{rank}") for rank in "6789TJQKA"}
SUITS = {"h": "hearts", "d": "diamonds", "c": "clubs", "s": "spades"}


@pytest.fixture(params=["served", "site"])
def family(request, visitor):
    if request.param == "served":
        return visitor(request.getfixturevalue("room")())
    phone = request.getfixturevalue("phone")().seeded()
    request.getfixturevalue("host").reachable = False
    return phone


def traces(family, cards):
    """Wherever the page holds one of these cards: in its elements, or in what it remembers."""
    page = family.page.evaluate("document.documentElement.outerHTML + JSON.stringify(localStorage)")
    page = page.replace("\\", "")
    shapes = [f'"{card}"' for card in cards]
    shapes += [f"{RANKS[rank]} of {SUITS[suit]}" for rank, suit in cards]
    return [each for each in shapes if each in page]


def look(family, name):
    family.tap(f"{name}: look at my cards").button("Hide").wait_for()
    return family.cards(name, ".closed").split()


def to_act(family):
    return re.search("(.+): look", family.button(SHOW).inner_text())[1]


def test_closed_cards_are_gone_before_the_phone_moves_on(family):
    family.new_table("One phone", "Ann", "Bob", "Eve", choose=["As it was written down"])
    first = to_act(family.tap("Start"))
    assert family.cards(first, ".closed") == "?? ??"
    # A wild card is named in every state, whoever holds it.
    seen = [card for card in look(family, first) if card[0] != "6"]
    assert len(traces(family, seen)) == 2 * len(seen)
    assert traces(family.tap("Hide"), seen) == []

    look(family, first)
    family.page.reload()
    assert (to_act(family), traces(family, seen)) == (first, [])

    look(family, first)
    box = family.button("Pass").bounding_box()
    spot = [box["x"] + 9, box["y"] + 3]
    family.page.mouse.click(*spot)
    assert traces(family, seen) == []
    expect(family.button(SHOW)).not_to_contain_text(first)
    # No guard stops a double tap that is slow enough, so there must be nothing for it to press.
    pressed = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.textContent"
    assert family.at_rest().page.evaluate(pressed, spot) is None
    assert family.cards(to_act(family), ".closed") == "?? ??"

    family.tap(SHOW, UPHILL, SHOW, LEVEL).sees(re.compile("takes the pot|share the pot"))
    assert family.page.locator(".seat:not(.out) .card.back").count() == 0
    family.tap("Last hand").sheet.locator("[data-card]").first.wait_for()
    assert traces(family.tap("To the deal"), seen) == []


def test_blinds_are_chosen_on_one_sheet_and_points_by_the_book_has_no_curtain(family):
    family.new_table("One phone", "Ann", "Bob", choose=["For points", "As it was written down"])
    family.tap("Start", "Open these two", "Pass", "Pass").sees("Nobody claimed")
    family.tap("Before the deal")
    for name in ("Ann", "Bob"):
        family.drag(family.sheet.get_by_role("group", name=name).get_by_role("button"), 40)
    family.tap("Done").sheets_close().tap("Next hand", "Open these two")
    expect(family.page.locator(".tag", has_text="blind")).to_have_count(1)
    assert family.page.locator(".curtain").count() == 0


def chips(family, *expected):
    shown = [re.compile(f" {each:,}$") for each in expected]
    expect(family.page.locator(".board-chips")).to_have_text(shown)
    return family


def test_the_phone_keeps_the_chips_of_a_real_deck(family):
    family.new_table("Real cards", "Ann", "Bob", "Eve").sees("Bob to move")
    family.tap("Blind…", "Put it in").sheets_close().tap(UPHILL, UPHILL, "Pass", LEVEL)
    family.sees("Whose hand is the best?").tap(re.compile("^Eve"))
    chips(family, 990, 960, 1050).sees("Eve takes the pot of 90")
    family.tap("Next hand").sees("Eve to move").page.reload()

    family.tap(UNDO, UNDO, "A tie", "Done").sheets_close()
    chips(family, 990, 1005, 1005).tap(UNDO, "Enter the cards")
    for card in ["Ah", "9h", "8h", "6c", "Ks", "Kd", "Kc", "7s"]:
        family.page.locator(f".deck button[value='{card}']").click()
    family.tap("Who wins?").sheets_close().sees("a khlyust beats a trynka")
    chips(family, 990, 1050, 960).tap("Menu", "Host's controls", "End the evening")
    family.page.locator("dialog.question").wait_for()
    family.tap("End the evening").sees("The evening goes to Bob").sees("The season")


def test_entered_cards_are_shown_and_one_of_them_is_corrected(family):
    def deck(*cards):
        for card in cards:
            family.page.locator(f".deck button[value='{card}']").click()
        return family

    def shown():
        cards = family.page.locator(".board-row .card")
        return " ".join(cards.evaluate_all("all => all.map(card => card.dataset.card)"))

    family.new_table("Real cards", "Ann", "Bob").tap(UPHILL, LEVEL, "Enter the cards")
    deck("Ah", "9h", "8h", "7c", "Ks", "Kd", "Kc", "7s").tap("Who wins?").sheets_close()
    assert (chips(family, 1020, 980) and shown()) == "Ks Kd Kc 7s Ah 9h 8h 7c"
    family.tap("Correct")
    deck("7c", "7h").tap("Who wins?").sheets_close()
    assert (chips(family, 980, 1020) and shown()) == "Ks Kd Kc 7s Ah 9h 8h 7h"
    family.tap(UNDO).sees("Whose hand is the best?").page.reload()
    family.tap("Enter the cards")
    deck("7s", "Kh").tap("Who wins?").sheets_close()
    assert (chips(family, 1020, 980) and shown()) == "Ks Kd Kc Kh Ah 9h 8h 7h"


def test_a_call_for_less_is_offered_as_an_all_in(visitor, room):
    family = visitor(room()).new_table(
        "Real cards", "Ann", "Bob", choose=["As it was written down"]
    )
    family.tap("Pass", "Next hand", "Max", UPHILL, "All-in for 980").sees("Whose hand is the best?")


def test_a_slow_double_tap_does_not_pass_the_next_player_too(family):
    family.new_table("Real cards", "Ann", "Bob", "Eve", "Max").sees("Bob to move")
    spot = family.spot("Pass")
    with family.time_held():
        family.page.mouse.click(*spot)
        assert family.sees("Eve to move").spot("Pass") == spot
        family.skip(450).page.mouse.click(*spot)
    chips(family.tap(UPHILL), 990, 990, 980, 990)
