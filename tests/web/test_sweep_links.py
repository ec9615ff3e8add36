"""Every link that Gorka gives out opens with whatever messengers and people leave on it."""

import re
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from playwright.sync_api import expect

from gorka.client.invitation import read_invitation
from gorka.room.room import new_secret, new_table_id
from tests.web.test_addresses import ADDRESSES

TAILS = [
    *").,»;:!?…/_*>\"'”]",
    ").",
    "»,",
    "/).",
    "%20",
    "%0A",
    " ",
    "\u00a0",
    "\u200b",
    " come in",
]
TAILS += ["?utm_source=tg&fbclid=Iw_AR-0", "&utm_medium=social", "/?igsh=abc", "%29", ".Приходи"]
TAKE = """async (links) => {
  const { takeLink } = await import("/static/js/app/links.js");
  const { keep, kept } = await import("/static/js/storage/tab.js");
  const { replaceState } = history;
  return links.map((link) => {
    replaceState.call(history, null, "", link);
    let taken;
    history.replaceState = (_, __, to) => (taken = new URL(to, location.href));
    takeLink();
    const seat = kept(`seat${taken.pathname.slice(3)}`) ?? null;
    keep(`seat${taken.pathname.slice(3)}`);
    return [taken.href, seat];
  });
}"""


def mangled(link):
    start, mark, fragment = link.partition("#")
    tracked = f"{start}{'&' if '?' in start else '?'}utm_source=vk{mark}{fragment}"
    return [link, tracked, *(link + tail for tail in TAILS)]


def meaning(link):
    url = urlsplit(link)
    table = dict(parse_qsl(url.query)).get("table")
    return url.path, table, dict(parse_qsl(url.fragment, keep_blank_values=True))


def private(table, token):
    link = f"{table}#seat={token}"
    return [*mangled(link), table + quote(f"#seat={token}")]


def test_gorka_join_reads_a_link_however_it_is_left():
    id, token = new_table_id(), new_secret()
    table = f"https://cards.example.org/t/{id}"
    for links, seat in ((mangled(table), None), (private(table, token), token)):
        for link in links:
            for typed in (link, f"Садись: «{link}", f"({link}", f"_{link}_"):
                found = read_invitation(typed)
                assert found == ("https://cards.example.org", "cards.example.org", id, seat), typed
    assert read_invitation(table.upper()).table_id == id


@pytest.mark.long
def test_the_page_reads_a_link_however_it_is_left(room, visitor):
    me, id, token = visitor(room()), new_table_id(), new_secret()
    table = f"{me.origin}/t/{id}"
    clean = [table, f"{me.origin}/gorka/?table={id}", *(f"{me.origin}/#{e}" for e in ADDRESSES)]
    cases = [(link, mangled(link), None) for link in clean]
    cases += [(table, private(table, token), token), (table, [f"/t/{id.upper()}"], None)]
    for link, left, seat in cases:
        # A browser takes only so many changes of its address from one page.
        me.page.goto(me.origin)
        taken = me.sees("Play now").page.evaluate(TAKE, left)
        for typed, (found, its_seat) in zip(left, taken, strict=True):
            path, its_table, details = meaning(found)
            details.pop("utm_medium", None), details.pop("fbclid", None)
            assert ((path, its_table, details), its_seat) == (meaning(link), seat), typed


@pytest.mark.long
def test_a_phones_invitation_is_read_however_it_is_left(phone):
    pin, secret = "0123456789abcdefghij", "klmnopqrstuv0123456789abcd"
    me = phone(path="/check.html")
    link = f"{me.origin}/?table={pin}#join={secret}"
    left = [*mangled(link), link.upper(), link.replace("#join=", quote("#join=")), f"«{link}»"]
    take = """async (links) => {
      const { app } = JSON.parse(document.querySelector("meta[name=site]").content);
      const { takeUp, visited } = await import(`./${app}/js/net/friend/invitations.js`);
      return links.map((link) => (localStorage.clear(), [takeUp(link), visited(takeUp(link))]));
    }"""
    assert me.page.evaluate(take, left) == [[pin, {"secret": secret}]] * len(left)
    assert me.page.evaluate(take, [link[:-1]]) == [[None, None]]


@pytest.mark.long
def test_a_room_serves_a_table_at_all_those_links(room, company, visitor):
    server = room()
    [ann] = company(server, "Ann", start=False)
    table = f"/t/{ann.table_id}"
    for link in mangled(table):
        assert ann.http.get(server.url + link).status_code == 200, link
    me = visitor(server, f"{table}/).")
    me.seat("Ann").wait_for()
    assert me.path == table


@pytest.mark.long
def test_a_private_link_is_not_lost_if_the_page_fails_to_load_at_first(room, company, visitor):
    server = room()
    [ann] = company(server, "Ann", start=False)
    token = ann.http.post(f"/tables/{ann.table_id}/seat-link").json()["token"]
    me = visitor(server)
    me.page.route("**/words/en", lambda route: route.abort())
    me.page.goto(f"{me.origin}/t/{ann.table_id}#seat={token}).")
    me.sees("Gorka didn't load").page.unroute("**/words/en")
    expect(me.skip(3000).page.locator(".seat.mine")).to_have_attribute("aria-label", "Ann")
    assert token not in me.page.url + me.page.evaluate("JSON.stringify(history.state)")
    me.forgive("ERR_FAILED")


@pytest.mark.long
def test_the_static_site_opens_a_puzzle_and_a_table_at_such_a_link(phone):
    me = phone().play_now()
    table, code = me.path, next(each for each in ADDRESSES if re.match("puzzle=classic", each))
    me.go(f"/?home&utm_source=vk#{code}).").button("Pass").wait_for()
    assert me.path.endswith(code.replace(",", "%2C"))
    me.go(f"{table}).").started().page.locator(".seat.mine").wait_for()
    assert me.path == table
