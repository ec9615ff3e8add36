"""A match on the page: choosing it, how it stands, its finish and the rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import CARDS

pytestmark = pytest.mark.long
UPHILL, LEVEL, ANN = map(re.compile, ("^Uphill", "^Level", "^Ann"))


def test_a_guest_sees_his_place_and_the_finish_and_asks_for_a_rematch(duel):
    ann, bob = duel(format="rounds", rounds=1)
    ann.move("raise 10")
    bob.sees("Hand 1 of 2").tap(LEVEL, "Next hand")
    ann.until(lambda: ann.hand["result"])
    ann.do("next", hand=1)
    bob.sees("Hand 2 of 2, you are second").tap("Pass", "To the results")
    ann.until(lambda: ann.hand["number"] == 2 and ann.hand["result"])
    ann.do("next", hand=2)
    bob.sees("Ann wins the match")
    expect(bob.sheet.locator("tbody tr")).to_have_text(["Place 1Ann+30", "Place 2Bob−30"])
    best = bob.sheet.locator(".best-hand .card")
    assert best.evaluate_all("all => all.map(card => card.dataset.card).join(' ')") == CARDS[0]

    bob.tap("Ask for a rematch")
    assert [line["text"] for line in ann.until(lambda: ann.lines)] == ["Rematch?"]
    expect(bob.sheets_close().button("Rematch requested")).to_be_disabled()
    bob.tap("Results").sees("Ann wins the match")
    ann.do("say", text="Ещё разок?")
    expect(bob.sheet.locator(".heard")).to_have_text(["Ann: Ещё разок?"])
    bob.tap("Review the hands")
    expect(bob.sheet.locator(".hand-row .title")).to_have_text(["Hand 2", "Hand 1"])
    bob.tap("Close")
    ann.do("start")
    bob.sheets_close().sees("Hand 1 of 2")
    bob.tap("Menu", "This hand").sees("Match 2, hand 1.")


def test_evenings_and_matches_are_numbered_apart(duel):
    ann, bob = duel()
    ann.do("configure", settings={"format": "rounds", "rounds": 1})
    ann.move("pass")
    bob.tap("To the results")
    ann.do("next", hand=1)
    bob.sees("Results of evening 1").tap("Close")
    ann.do("start")
    bob.sees("Hand 1 of 2").tap("Menu", "This hand").sees("Match 1, hand 1.").tap("Close")
    bob.tap("Pass")
    ann.until(lambda: ann.hand and ann.hand["number"] == 2 and ann.hand["result"])
    ann.do("end_evening")
    bob.sees("Results of match 1")


def test_a_match_offers_no_rebuy_and_the_host_has_a_crown_in_company(duel):
    ann, bob = duel(format="rounds", rounds=2)
    ann.move("raise 10")
    expect(bob.seat("Ann").locator(".crown")).to_be_visible()
    bob.tap("Pass").sees("you passed").tap("Menu").sees("Sit out")
    expect(bob.button(re.compile("^Rebuy"))).to_have_count(0)
    bob.tap("This hand").sees("Hand 1. You deal.")


def test_the_page_speaks_to_one_who_shares_a_pot(room, duel):
    ann, bob = duel(room(["Ah Kd 9c 7s", "Ad Kh 9s 7c"]))
    ann.move("raise 10")
    bob.tap(LEVEL).sees("You and Ann share the pot")


def test_the_others_are_told_once_that_a_guest_is_in_the_lessons(room, company, visitor):
    [ann] = company(room(CARDS), "Ann", start=False)
    bob = visitor(ann.server, f"/t/{ann.table_id}").sit("Bob")
    bob.tap("Lessons").sees("Lesson 1").tap("Close", "Lessons").sees("Lesson 1").page.reload()
    bob.sees("Lesson 1").tap("Close", re.compile("^Chat"), "Bravo")
    ann.until(lambda: ann.lines and ann.lines[-1]["reaction"])
    assert [line["text"] for line in ann.lines] == ["I'm looking at the lessons", None]


def test_one_who_would_leave_in_mid_match_is_told_that_he_loses_his_place(duel):
    _, bob = duel(format="rounds", rounds=1)
    bob.tap("Menu", re.compile("^Leave")).sees("You will be out of this match")


def test_a_knockout_with_real_cards_is_chosen_played_out_and_played_again(room, visitor):
    family = visitor(room()).friends().more()
    for label in ("Real cards", "Knockout"):
        family.page.get_by_label(label).check()
    for label, typed in [("Player 1", "Ann"), ("Player 2", "Bob"), ("Starting chips", "30")]:
        family.page.get_by_label(label).fill(typed)
    family.page.get_by_label("Rounds until the ante doubles").fill("0")
    family.tap("Set up the table").sees("Give a whole number from 1 to 100.")
    family.page.get_by_label("Rounds until the ante doubles").fill("1")
    family.tap("Set up the table").sheets_close()

    family.sees("Ante 10, doubling after 1 more hand").tap(UPHILL, LEVEL, ANN, "Next hand")
    family.sees("after this hand · Ann leads").tap(ANN).sees("knocked out").tap("To the results")
    family.sees("Ann wins the match").sees("out after hand 2").tap("Rematch").sheets_close()
    family.sees("Ante 10, doubling after 1 more hand")
