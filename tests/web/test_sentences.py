"""The page draws what the room has decided, where it once decided wrongly by itself."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long


def test_a_failed_claim_is_shown_beside_the_best_hand(room, company, visitor):
    server = room(["7h 8h 9h Th", "Ks Qs Js 9s", "Kd Qd Jd 7d"])
    ann, bob, eve = company(server, "Ann", "Bob", "Eve", variant="points")
    watcher = visitor(server, f"/t/{ann.table_id}")
    for player, action in ((eve, "open 3 4"), (ann, "claim"), (bob, "pass"), (eve, "pass")):
        player.move(action)
    watcher.sees("34 points against 39 (Bob)")
    expect(watcher.seat("Ann").locator(".reading")).to_have_text("34 points · claim")
    expect(watcher.seat("Bob").locator(".winning")).to_have_count(4)
    expect(watcher.page.locator(".winning")).to_have_count(4)


def test_one_who_was_removed_is_shown_so_with_the_chips_that_came_back(room, company, visitor):
    server = room()
    ann, bob = company(server, "Ann", "Bob", variant="points")
    watcher = visitor(server, f"/t/{ann.table_id}")
    for player, action in ((bob, "open 3 4"), (ann, "pass"), (bob, "pass")):
        player.move(action)
    watcher.sees("The pot of 20 carries over")
    ann.do("remove", player="m2")
    watcher.sees("as the host has removed Bob")
    seat = watcher.page.get_by_role("group", name="Bob", exact=True)
    expect(seat.locator(".stack")).to_have_text("Chips 1,000")
    expect(seat.locator(".tag")).to_have_text("removed")
