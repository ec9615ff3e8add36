import pytest
from playwright.sync_api import expect

from tests.support import CARDS


@pytest.mark.long
def test_a_hint_on_request_and_a_review_afterwards(room, company, visitor, axe):
    def faults():
        found = bob.page.evaluate(f"{axe}; axe.run().then(report => report.violations)")
        return [each["id"] for each in found if each["impact"] in ("serious", "critical")]

    server = room(["Ks Kd 6h 6d", "7s 8h 9c Qd"])
    [ann] = company(server, "Ann", start=False, hints=True)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob")
    ann.do("start").move("raise 20")
    bob.button("Hint").wait_for()
    expect(bob.page.locator("[href='#art-bulb']")).to_have_count(1)
    bob.tap("Hint").sees("Hint: “Pass”.").sees("Your cards have next to no chance")
    bob.sees("Assuming that everyone plays soundly.")
    expect(bob.page.locator(".moves")).to_be_hidden()
    bob.page.locator(".working summary").click()
    bob.sees("Watch the two open wild cards")
    expect(bob.page.locator(".moves tbody tr")).to_have_text(["Pass100%0"])
    assert faults() == []
    bob.page.keyboard.press("Escape")
    expect(bob.page.locator(".hint-panel")).to_be_hidden()
    expect(bob.button("Hint")).to_be_focused()
    table = bob.tap("Hint").sees("Hint: “Pass”.").path
    bob.page.go_back()
    expect(bob.page.locator(".hint-panel")).to_be_hidden()
    assert bob.path == table
    bob.tap("Level at 20", "Review").sees("Your cards have next to no chance")
    bob.sheet.locator(".working summary").click()
    expect(bob.page.get_by_role("row", name="Level at 20 · your move 0% −20.0")).to_be_visible()
    assert faults() == []
    bob.sees("“Pass” was better, by about 20 chips").sees("Ann: uphill to 20")


@pytest.mark.long
def test_who_wins_shows_the_odds_and_then_the_verdict(room, visitor):
    guest = visitor(room(), "/#who-wins")

    def pick(cards):
        for card in cards.split():
            guest.sheet.locator(f".deck [value='{card}']").click()

    pick("Ah Kh 7h 8c 9c 9d")
    guest.sees("Hand 1 wins 63.4%")
    pick("6s Js")
    guest.sees("Hand 2 wins: a trynka beats three of a suit.")


@pytest.mark.long
def test_there_is_a_hint_on_whether_to_over_blind(room, company, visitor):
    server = room(CARDS[:2], choice=600)
    [ann] = company(server, "Ann", start=False, hints=True)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob")
    ann.do("plan", blind=100).do("start")
    bob.tap("Hint").sees("Hint: “Usual deal”").sees("going blind loses about")
