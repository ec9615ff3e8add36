"""What a person stored with a release shows the same today, and plays on.

Each release's `served` and `site` in tests/data hold a browser's storage, the database or the saved
games, the file of progress, and the lines that the release itself showed for the walks in
screens.py. They were made by playing in Chromium, and must never be made again. The person won
against Yemelya, played three hands of the evening and erased his progress; all the rest came after.
"""

import gzip
import json
import re
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError, expect

from gorka.i18n import Words
from gorka.records.code import from_code
from gorka.room.puzzle_table import puzzle_table
from tests.support import DATA
from tests.web import screens
from tests.web.screens import at_home, at_table, starting, your_game
from tests.web.visitor import HOME_NETWORK

pytestmark = pytest.mark.long

SERVED, SITE = (sorted(DATA.glob(f"*/{home}")) for home in ("served", "site"))
# A screen may gain or reword other lines, but these tell what he has done.
FACT = r"\d|beaten|done|go on|next opponent|✓|Undo|Guest|Аня|Bob|Eve\b|^[JQKA]$"
# Today's coach prices old hands again, meanwhile. test_log.py follows each cost through that.
PRICED = "chips a hand, give or take|coach's account|Chips given up|coach (is going|has gone) over"
# A rung's terms tell of the game, and the rating is worked out from those prices.
PRICED += "|^12 hands, |12 hands to climb|Your rating against bots"
FACT = f"^(?!.*({PRICED})).*({FACT})"


def of_each(folders):
    return pytest.mark.parametrize("kept", folders, ids=lambda e: f"{e.parent.name}-{e.name}")


def unpacked(file):
    return gzip.decompress(file.read_bytes())


@pytest.fixture
def shown(kept):
    return json.loads((kept / "shown.json").read_bytes())


@pytest.fixture
def newcomer(request, kept, shown, visitor, sqlite):
    """Arrive at today's room or site, on the day when the release was last used."""

    def arrive(with_his_storage=False):
        state = json.loads(unpacked(kept / "browser.json.gz"))
        device = {"timezone_id": "UTC", "storage_state": state if with_his_storage else None}
        device["script"] = f"testClock.setDate({shown['at'] * 1000});"
        if kept in SITE:
            state["origins"][0]["origin"] = (
                f"http://127.0.0.1:{request.getfixturevalue('host').port}"
            )
            return request.getfixturevalue("phone")(**device).installed()
        sqlite.path.write_bytes(unpacked(kept / "room.db.gz"))
        server = request.getfixturevalue("room")(killable=True)
        state["origins"][0]["origin"] = f"http://{HOME_NETWORK}:{server.port}"
        return visitor(server, **device)

    return arrive


@pytest.fixture
def person(newcomer):
    return newcomer(with_his_storage=True)


def assert_the_same(person, walk, shown):
    facts = f"(selector) => ({screens.LINES})(selector).filter((line) => /{FACT}/i.test(line))"
    for name, selector in walk:
        then = [line for line in shown["screens"][name] if re.search(FACT, line, re.IGNORECASE)]
        with suppress(TimeoutError):  # the assertion says what differs
            person.page.wait_for_function(
                f"([selector, then]) => ({facts})(selector).join('|') === then.join('|')",
                arg=[selector, then],
            )
        assert person.page.evaluate(facts, selector) == then, name


def open_file(person, file):
    given = {"name": file.stem, "mimeType": "application/json", "buffer": unpacked(file)}
    picker = person.sheet.locator("input[type=file]")
    picker.set_input_files(given)
    expect(picker).to_have_value("", timeout=90_000)
    return person


def hands_counted(person):
    your_game(person).sheet.get_by_label("Classic").check()
    return person.sheet.locator(".chart .ends span").last


@of_each(SERVED + SITE)
def test_every_table_is_as_he_left_it(person, shown):
    assert_the_same(person, screens.of_tables(person, shown["tables"]), shown)


@of_each(SERVED + SITE)
def test_the_links_that_he_shared_lead_to_the_same_hands(person, shown):
    for link in shown["links"]:  # whose rivals went by their numbers then
        code = link.partition("=")[2]
        hand, seat = from_code(code)
        for number, rival in enumerate(puzzle_table(code, hand.view(seat), seat, {}).people, 1):
            name, lines = Words("en").say(rival.called), shown["screens"][link]
            lines[:] = [line.replace(f"Player {number}", name) for line in lines]
    assert_the_same(person, screens.of_links(person, shown["links"]), shown)


@of_each(SERVED + SITE)
def test_his_file_of_progress_brings_it_all_to_another_browser(newcomer, kept, shown):
    person = at_home(newcomer()).tap(*starting("Learn", "Your game")).sees("no hands of yours yet")
    open_file(person, kept / "progress.json.gz").sees("Hands added to Your game")
    assert_the_same(person, screens.of_progress(person), shown)


@of_each(SITE)
def test_his_saved_games_bring_it_all_to_another_phone(newcomer, kept, shown):
    person = at_home(newcomer()).tap("Saved games").sees("Save to a file")
    open_file(person, kept / "games.json.gz").sees(f"added: {len(shown['tables'])}")
    assert_the_same(person, screens.of_progress(person), shown)
    assert_the_same(person, screens.of_tables(person, shown["tables"]), shown)


@of_each(SERVED + SITE)
def test_his_progress_is_there_once_and_each_new_hand_is_counted(person, kept, shown):
    """In one visit, as each waits a minute for the coach to go over his hands."""
    assert_the_same(person, screens.of_progress(person), shown)

    open_file(your_game(person), kept / "progress.json.gz").sees("here already")
    if kept in SITE:
        at_home(person).tap("Saved games").sees("Save to a file")
        open_file(person, kept / "games.json.gz").sees("already")
    assert_the_same(person, screens.of_progress(person), shown)

    tables = shown["tables"]
    before = int(hands_counted(person).inner_text().split()[0])
    for name in ("evening", "knockout", "unfinished match"):
        at_table(person, tables[name]).play_to_the_result()
    for name in ("won match", "erased match"):
        at_table(person, tables[name]).tap("Rematch").sees("Hand 1 of 12").play_to_the_result()
    expect(hands_counted(person)).to_have_text(f"{before + 5} hands")

    at_table(person, tables["points"]).sees("carried over").tap("Open these two")
    person.play_to_the_result()


@of_each(SERVED + SITE)
def test_the_family_plays_on_at_one_phone_and_takes_back_moves_made_before(person, shown):
    at_table(person, shown["tables"]["shared phone"]).play_to_the_result()
    person.sees(re.compile("takes the pot|share the pot"))

    at_table(person, shown["tables"]["real deck"])
    for step in ("Eve: uphill to 20", "the blind"):
        person.button(re.compile(f"^Undo.*{step}")).click()
    person.sees("Eve to move").tap(*starting("Uphill", "Pass", "Level"))
    person.sees("Whose hand is the best?").tap(*starting("Eve")).sees("Eve takes the pot of 50")
    chips = [re.compile(f" {each:,}$") for each in (970, 1010, 1020)]
    expect(person.page.locator(".board-chips")).to_have_text(chips)
