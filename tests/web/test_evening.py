"""Whole games in real browsers, all of them over plain http as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from gorka import read_records
from gorka.server.transport import listener
from gorka.server.transport.network import Network
from tests.web.visitor import DESKTOP

FIRST = ["Ks Qd Jc 7s", "Td Jd 7c 8c", "Ah 9h 8h 7h", "9s 9d Kc 8s"]
SECOND = ["Ah 6c 8h 7h", "Ks Qd Jc 7s", "9s 9d 9c 9h", "Td Jd 7d 8c"]
THIRD = ["Ah Ad Kc Ks", "7s 7d 8c 8s", "9s 9d 9c 7h", "Td Jd Qd Qc"]


@pytest.mark.long
def test_three_people_and_a_bot_play_an_evening_of_both_games(room, visitor):
    server = room(FIRST, killable=True)
    ann = visitor(server, size=DESKTOP, reduced_motion="no-preference").friends()
    ann.sheet.get_by_label("Your name").fill("Ann")
    ann.sheet.get_by_label("As it was written down").check()
    ann.more().sheet.get_by_label("Starting chips").fill("1 000")
    ann.tap("Set up the table").sees("Invite friends or add bots")
    bob = visitor(server, ann.path, locale="ru-RU").sit("Боря")
    eve = visitor(server, ann.path).sit("Eve")
    ann.tap("Add a bot", re.compile("Caller"))
    eve.drag(eve.page.locator(".next-cards"), 40)
    ann.tap("Start")

    # A blind, a reload, and a server killed in mid-hand.
    assert (eve.cards("Eve", ".closed"), ann.cards("Eve")) == (FIRST[2], "?? ?? ?? ??")
    expect(eve.page.locator(".next-cards")).to_be_hidden()
    ann.sees("You can level once only two are left.").tap("Uphill to 20")
    bob.page.reload()
    assert (bob.cards("Боря", ".closed"), bob.cards("Ann")) == ("Td Jd", "?? ?? Jc 7s")
    bob.tap("Пас")
    eve.button("Uphill to 30").wait_for()
    server.stop()
    eve.sees("Connection lost")
    server.start(SECOND, THIRD)
    eve.tap("Uphill to 30")
    ann.tap("Pass")
    eve.tap(re.compile("Level at 40")).sees(
        "You take the pot of 140: a khlyust beats a hand with no"
    )
    bob.sees("Eve забирает кон (140)")

    # A side pot: the bot is all-in for less than the others.
    for each, label in ((ann, "Next hand"), (bob, "Дальше"), (eve, "Next hand")):
        each.tap(label)
    bob.tap("Макс.", "В гору до 980", "Да, ва-банк")
    eve.tap("Max", "Uphill to 1,080", "Yes, all-in")
    ann.tap("Pass").sees("Caller takes the main pot of 2,860: a chetverik beats a khlyust")
    ann.sees("Боря takes a side pot of 80").sees("nobody matched it")
    expect(ann.seat("Боря").locator(".card.winning")).to_have_count(4)
    expect(ann.seat("Боря").get_by_label("six of clubs, wild, as king of hearts")).to_be_visible()
    expect(ann.page.locator(".pot")).to_have_count(2)

    # The points game, and the end of the evening.
    ann.tap("Menu", "Host's controls", "Change the rules")
    ann.sheet.get_by_label("For points").check()
    ann.tap("Save").sees("From the next hand: Gorka for points")
    for each, label in ((ann, "Next hand"), (bob, "Дальше"), (eve, "Next hand")):
        each.tap(label)
    bob.tap(re.compile("Карта 1"), re.compile("Карта 2"), "Открыть эти две")
    for each in (bob, eve):
        expect(each.seat("Боря").locator(".open .card")).to_have_count(2)
    assert (bob.cards("Боря", ".closed"), eve.cards("Боря", ".open")) == ("?? ??", "Td Jd")
    expect(eve.seat("Боря").locator(".sum")).to_contain_text("20")
    eve.tap("Claim for 10")
    ann.tap("Pass")
    bob.tap("Пас").sees("переходит на следующую сдачу")
    ann.tap("Menu", "Host's controls", "End the evening", "End the evening")
    eve.sees("The evening goes to Caller").sees("The season").tap("Close")

    eve.tap("Menu", "Earlier hands")
    with eve.page.expect_download() as download:
        eve.tap("Download all")
    records = read_records(download.value.path().read_bytes())
    assert [record.hand.rules.variant for record in records] == ["classic", "classic", "points"]
    assert records[0].hand.cards[0][:2] == (None, None)
    eve.tap(re.compile("Hand 1"), "To the deal", "Next move").sees("Ann: uphill to 20")
    for each in (ann, bob, eve):
        each.forgive("WebSocket connection to .* failed")


def test_one_tap_deals_a_game_and_the_turn_is_heard(room, visitor):
    listen = """
        window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            heard.push(this.context.state);
            start.call(this, when);
        };
        navigator.vibrate = () => heard.push("buzz");
    """
    guest = visitor(room(), script=listen).tap(re.compile("Play now"))
    expect(guest.page).to_have_title("● Your turn — Gorka")
    expect(guest.page.locator(".seat")).to_have_count(2)
    guest.page.wait_for_function("() => heard.includes('running') && heard.includes('buzz')")
    guest.sees("Everyone sees the cards").tap("No more tips")
    guest.page.goto(guest.origin)
    guest.page.get_by_text("Your tables").click()
    guest.page.get_by_role("link", name="Kolobok").click()
    guest.button("Pass").wait_for()
    expect(guest.page.locator(".notice")).to_be_empty()


@pytest.mark.long
def test_the_starter_lets_phones_in_and_copies_the_link_without_a_clipboard(
    room, visitor, monkeypatch
):
    monkeypatch.setattr(listener, "lan_addresses", lambda: ["127.0.0.2"])
    server = room(network=Network(starter_token="opened"))
    ann = visitor(server)
    withheld = "[navigator.clipboard, navigator.wakeLock, crypto.subtle, crypto.randomUUID]"
    assert ann.page.evaluate(withheld) == [None] * 4
    ann.tap(re.compile("Play now"), "Invite", "Copy").sees("Copied").tap("Close")

    ann.page.goto(f"{server.url}/#starter=opened")
    ann.tap(re.compile("Play now"), "Invite").sees("only this computer")
    expect(ann.sheet.get_by_label("Link", exact=True)).to_have_count(0)
    ann.tap("Let phones on this network join")
    expect(ann.sheet.get_by_label("Link", exact=True)).to_have_value(re.compile("//127.0.0.2:"))
    ann.tap("Friends further away?").sees("hosting/install.sh")


@pytest.mark.long
def test_a_seat_is_moved_by_its_holders_word_and_by_a_private_link(room, company, visitor):
    server = room(FIRST)
    [host] = company(server, "Ann", start=False)
    token = host.http.post(f"/tables/{host.table_id}/seat-link").json()["token"]
    ann = visitor(server, f"/t/{host.table_id}#seat={token}")
    messenger = visitor(server, f"/t/{host.table_id}").sit("Bob")
    ann.tap("Start")
    assert "#" not in ann.page.url

    browser = visitor(server, messenger.path)
    browser.action_bar.get_by_role("textbox").fill("Bob")
    browser.tap("Take a seat", "That's me").sees("Waiting to be let in")
    ann.sees("is here already, and has been asked")
    assert ann.button("Let in").count() == 0
    messenger.tap("Let in")
    expect(browser.page.locator(".seat.mine")).to_be_visible()
    assert browser.cards("Bob", ".closed") == "Td Jd"
    assert messenger.sees("has moved to another device").cards("Bob", ".closed") == "?? ??"

    browser.tap("Menu", "Play on another device")
    link = browser.sheet.get_by_label("Link", exact=True).input_value()
    browser.tap("Close", "Menu", "Play on another device").sees("still works").tap("Cancel")
    messenger.page.goto(link)
    expect(messenger.page.locator(".seat.mine")).to_be_visible()
