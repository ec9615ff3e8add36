"""A slow table in the browser, for friends who are never there together."""

import pytest
from playwright.sync_api import expect

from tests.support import CARDS

SHARING = "navigator.share = async (what) => void (globalThis.shared = what);"
COPYING = "navigator.clipboard = { writeText: async (text) => void (globalThis.copied = text) };"


@pytest.mark.long
def test_two_friends_play_by_turns_and_each_is_shown_what_he_missed(room, visitor):
    server = room(CARDS, CARDS)
    ann = visitor(server, script=COPYING).friends().more()
    ann.sheet.get_by_label("Your name").fill("Ann")
    ann.sheet.get_by_label("3 days a turn").check()
    expect(ann.sheet.get_by_label("Turn timer")).to_be_hidden()
    table = ann.tap("Set up the table").sees("A friend can start without you").path
    link = ann.origin + table
    ann.page.goto(ann.origin)

    bob = visitor(server, table, script=SHARING).sit("Bob").tap("Start", "Say “your move”")
    shared = bob.sees("3 days left to move").page.evaluate("shared")
    assert (shared["text"], shared["url"].endswith(table)) == (
        "Ann, it's your move in Gorka!",
        True,
    )
    bob.page.goto(bob.origin)
    expect(bob.page.locator(".table-link")).not_to_contain_text("Your turn")

    ann.page.reload()
    ann.page.get_by_text("Your turn · 3 days left").click()
    ann.tap("Uphill to 10", "Say “your move”").sees("The message and the link are copied")
    assert ann.page.evaluate("copied") == f"Bob, it's your move in Gorka! {shared['url']}"
    ann.page.goto(ann.origin)

    bob.page.goto(link)
    expect(bob.sheet.locator("section p")).to_have_text(["Ann: uphill to 10"])
    bob.tap("To the table", "Level at 10", "Next hand", "Uphill to 10").page.goto(bob.origin)

    ann.page.goto(link)
    ended, begun = (ann.sheet.locator("section").nth(number) for number in (0, 1))
    expect(ended).to_contain_text("Hand 1. Bob deals.Bob: level at 10")
    expect(ended).to_contain_text("You take the pot of 40")
    expect(begun).to_have_text("Hand 2. You deal.Bob: uphill to 10")
    assert "#history=1&" in ann.tap("Replay the hand").sees("The cards are dealt").path


@pytest.mark.long
def test_the_pace_is_not_chosen_for_one_phone(room, visitor):
    me = visitor(room()).friends().more()
    me.sheet.get_by_label("1 day a turn").check()
    me.sheet.get_by_label("One phone").check()
    expect(me.sheet.get_by_label("1 day a turn")).to_be_hidden()
    expect(me.sheet.get_by_label("Turn timer")).to_be_visible()
    for number, name in enumerate(("Ann", "Bob"), 1):
        me.page.get_by_label(f"Player {number}").fill(name)
    me.tap("Set up the table").sees("Start when everyone is here")
