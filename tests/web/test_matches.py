"""A match on the page: choosing it, how it stands, its finish and the rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import CARDS

pytestmark = pytest.mark.long
UPHILL, LEVEL = re.compile("^Uphill"), re.compile("^Level")


def test_a_guest_sees_his_place_and_the_finish_and_asks_for_a_rematch(duel):
    ann, bob = duel(format="rounds", rounds=1)
    ann.move("raise 10")
    bob.sees("Hand 1 of 2").tap(LEVEL)
    ann.until(lambda: ann.hand["result"])
    ann.do("next", hand=1)
    bob.sees("Hand 2 of 2, you are second").tap("Pass")
    ann.until(lambda: ann.hand["number"] == 2 and ann.hand["result"])
    ann.do("next", hand=2)
    bob.sees("Ann wins the match")
    expect(bob.sheet.locator("tbody tr")).to_have_text(["Place 1Ann+30", "Place 2Bob−30"])
    best = bob.sheet.locator(".best-hand .card")
    assert best.evaluate_all("all => all.map(card => card.dataset.card).join(' ')") == CARDS[0]

    bob.tap("Ask for a rematch")
    assert [line["text"] for line in ann.until(lambda: ann.lines)] == ["Rematch?"]
    bob.sheets_close().tap("Results").sees("Ann wins the match")
    ann.do("start")
    bob.sheets_close().sees("Hand 1 of 2")


def test_a_knockout_with_real_cards_is_chosen_played_out_and_played_again(room, visitor):
    family = visitor(room()).tap(re.compile("^Friends"))
    for label in ("Real cards", "Knockout"):
        family.page.get_by_label(label).check()
    for label, typed in [("Player 1", "Ann"), ("Player 2", "Bob"), ("Starting chips", "30")]:
        family.page.get_by_label(label).fill(typed)
    family.page.get_by_label("Rounds until the ante doubles").fill("0")
    family.tap("Set up the table").sees("Give a whole number from 1 to 100.")
    family.page.get_by_label("Rounds until the ante doubles").fill("1")
    family.tap("Set up the table").sheets_close()

    family.sees("Ante 10, doubling after 1 more hand").tap(UPHILL, LEVEL, "Ann", "Next hand")
    family.sees("2 of 2 left, Ann leads").tap("Ann").sees("knocked out").tap("To the results")
    family.sees("Ann wins the match").sees("out after hand 2").tap("Rematch").sheets_close()
    family.sees("Ante 10, doubling after 1 more hand")
