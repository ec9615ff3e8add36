"""A showdown is revealed in steps, and nothing tells how it ends before the last of them."""

import re

import pytest
from playwright.sync_api import expect

from gorka import Action
from gorka.server.thinker import WorkerThinker
from tests.web.sight import out_of_place

pytestmark = pytest.mark.long
DUEL = ["Ah Ad Kc 7s", "6s Ks 6c Tc"]
STEPS = "/static/js/screens/table/showdown.js"
BEAT, LAST_LOOK = 600, 900
# All that is written anywhere, seen or spoken, and every class, but for the cards themselves.
ALL_BUT_THE_CARDS = """() => {
  const page = document.querySelector("#app").cloneNode(true);
  for (const each of page.querySelectorAll(".held, .said, .flying, .countdown")) each.remove();
  return page.innerHTML;
}"""


@pytest.fixture
def levelled(company, visitor):
    """Bob, whose clock is held, has levelled Ann's raise."""

    def play(server):
        [ann] = company(server, "Ann", start=False)
        bob = visitor(server, f"/t/{ann.table_id}", reduced_motion="no-preference").sit("Bob")
        ann.do("start").move("raise 20")
        bob.page.locator(".level").wait_for()
        bob.has_fetched(STEPS).page.evaluate("testClock.hold()")
        bob.page.locator(".level").click()
        return ann, bob.sees("Showdown!")

    return play


def test_cards_are_turned_one_by_one_and_till_then_a_win_looks_like_a_loss(room, levelled):
    ends = {"Ah Ad": "You take", "Kh Kd": "Ann takes"}
    server, pages = room(*([f"{hers} Kc 7s", "9s 9d 9c Tc"] for hers in ends)), []
    for hers, winner in ends.items():
        ann, bob = levelled(server)
        assert bob.cards("Ann", ".closed") == "?? ??"
        assert bob.skip(BEAT).cards("Ann", ".closed") == f"{hers[:2]} ??"
        expect(bob.page.locator(".reading")).to_have_count(0)
        ann.do("next", hand=1).do("say", text="Well?")  # news doesn't hurry it
        bob.page.locator(".bubble").wait_for()
        assert bob.skip(BEAT).cards("Ann", ".closed") == hers
        expect(bob.seat("Ann").locator(".reading")).to_be_visible()
        expect(bob.page.locator(".winning, .net")).to_have_count(0)
        pages.append(bob.page.evaluate(ALL_BUT_THE_CARDS))
        bob.skip(LAST_LOOK).sees(f"{winner} the pot of 60")
    assert pages[0] == pages[1]


@pytest.mark.parametrize("where", [".controls button", ".middle"])
def test_the_steps_can_be_skipped(room, levelled, where):
    _, bob = levelled(room(DUEL))
    bob.skip(BEAT - 1).page.locator(where).click()
    assert bob.sees("You take the pot of 60").cards("Ann") == DUEL[0]
    bob.skip(LAST_LOOK).button("Next hand").wait_for()


def test_a_watcher_sees_a_hand_at_a_time_the_claimants_last_and_the_next_deal_at_once(
    room, company, visitor
):
    cards = ["7h 8h 9h Th", "Ks Qs Js 9s", "Kd Qd Jd 7d"]
    server = room(cards, cards)
    ann, bob, eve = players = company(server, "Ann", "Bob", "Eve", variant="points")
    watcher = visitor(server, f"/t/{ann.table_id}", locale="ru", reduced_motion="no-preference")
    for player, action in ((eve, "open 3 4"), (ann, "claim"), (bob, "pass")):
        player.move(action)
    with watcher.sees("Ходит Eve").has_fetched(STEPS).time_held():
        eve.move("pass")
        watcher.sees("Открываем карты!").skip(BEAT).skip(BEAT)
        seen = [watcher.cards(name, ".closed") for name in ("Ann", "Bob", "Eve")]
        assert seen == ["?? ??", "Ks Qs", "Kd Qd"]
        watcher.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        assert out_of_place(watcher) == []
        for each in players:
            each.do("next", hand=1)
        watcher.sees("Ходит Ann").skip(LAST_LOOK)
    expect(watcher.page.locator(".reading, .outcome")).to_have_count(0)


def test_with_reduced_motion_the_result_comes_at_once(room, duel):
    ann, bob = duel(room(DUEL))
    ann.move("raise 20")
    bob.page.locator(".level").wait_for()
    with bob.time_held():
        bob.page.locator(".level").click()
        bob.sees("You take the pot of 60")


def test_cards_are_not_offered_to_be_shown_to_bots(room, visitor, monkeypatch):
    async def gives_up(_, kind, view, seed, rivals):
        return Action("ready" if "ready" in view.legal() else "pass")

    monkeypatch.setattr(WorkerThinker, "move", gives_up)
    me = visitor(room()).evening(["timid"]).tap(re.compile("^Uphill")).sees("You take the pot")
    expect(me.action_bar.get_by_role("button")).to_have_text(["Review", "Next hand"])
