"""Keyboards, screen readers, languages and slow lines."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import CARDS
from tests.web.visitor import DESKTOP


@pytest.mark.long
def test_a_hand_is_played_by_keyboard_alone_and_told_to_a_screen_reader(room, company, visitor):
    server = room(CARDS)
    [ann] = company(server, "Ann", start=False)
    page = visitor(server, f"/t/{ann.table_id}", size=DESKTOP).page

    def tab_to(selector):
        page.locator(selector).wait_for()
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to(".action-bar input")
    page.keyboard.type("Bob\n")
    ann.until(lambda: len(ann.table["ledger"]) == 2)
    ann.do("start").move("raise 10")
    tab_to(".step:last-child")
    page.keyboard.press("+")
    page.keyboard.press("r")
    ann.move("call")
    expect(page.get_by_role("log").locator("p")).to_contain_text(
        [
            "Your open cards: jack of clubs, seven of spades. Closed: king of spades, queen of",
            "Ann: uphill to 10",
            "Your turn",
            "Bob: uphill to 30",
            "Ann takes the pot of 80",
        ]
    )


@pytest.mark.long
def test_the_language_follows_the_browser_and_a_switch_is_remembered(room, visitor):
    guest = visitor(room(), locale="ru-RU").sees("Учиться")
    expect(guest.page.locator(".fan")).to_have_text("ВДКТ")
    guest.tap("English").sees("Learn").page.goto(guest.origin)
    expect(guest.sees("Learn").page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.long
@pytest.mark.parametrize("bots", [[], ["kolobok"]])
def test_the_first_load_is_small_and_all_from_the_room(room, company, visitor, bots):
    server = room()
    ann, _ = company(server, "Ann", "Bob")
    for bot in bots:
        ann.do("add_bot", bot=bot)
    guest = visitor(server, f"/t/{ann.table_id}", locale="ru").sees("Ходит Ann")
    guest.page.wait_for_load_state("networkidle")
    entries = guest.page.evaluate("performance.getEntries().map(entry => entry.toJSON())")
    loads = [(each["name"], each["transferSize"]) for each in entries if "transferSize" in each]
    assert all(url.startswith(guest.origin) for url, _ in loads)
    assert [url for url, _ in loads if "/net/here/" in url] == []
    assert 30_000 < sum(size for _, size in loads) <= 150_000


@pytest.mark.long
def test_players_are_told_while_nothing_can_be_saved_and_come_back_after_a_restart(
    room, company, visitor, database
):
    server = room(killable=True)
    [ann] = company(server, "Ann", start=False)
    bob = visitor(server, f"/t/{ann.table_id}").sit("Bob")
    ann.do("start").move("raise 20")
    bob.button("Pass").wait_for()
    with database.gone():
        bob.tap("Pass").sees("can't save moves")
    server.stop(gently=True)
    bob.sees("Connection lost")
    server.start()
    bob.tap("Pass").sees("Ann takes")
    bob.forgive("WebSocket connection")


@pytest.mark.long
def test_the_browser_finds_the_room_fit_for_a_home_screen(room, whole_chromium):
    context = whole_chromium.new_context(locale="ru-RU")
    page = context.new_page()
    page.goto(room().url)
    browser = context.new_cdp_session(page)
    found = browser.send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["name"]) == ([], "Горка")
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in faults} <= {"in-incognito"}
    for icon in json.loads(found["data"])["icons"]:
        page.goto(page.evaluate("path => location.origin + path", icon["src"]))
        assert icon["sizes"].replace("x", "×") in page.title()
