"""The daily puzzle, past days, puzzles that come back, and a shared result."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from gorka.coach.puzzles.collection import of_the_day, shipped
from tests.web.logs import logged, plant, shown, with_log
from tests.web.test_puzzles import DAY, LEVEL, NOON, press, shared_by

pytestmark = pytest.mark.long

TODAYS = re.compile("^Today's puzzle")
FITS = "document.documentElement.scrollHeight <= innerHeight"


def answered(day, outcome="right"):
    at = day * 86_400_000 + 43_200_000
    return {"kind": "day", "at": at, "day": day, "zone": 0, "outcome": outcome}


def tried(name, day, outcome="wrong"):
    at = day * 86_400_000 + 43_200_000
    return {"kind": "try", "at": at, "puzzle": name, "difficulty": 900, "outcome": outcome}


@pytest.fixture
def ann(room, visitor):
    return visitor(room(), size=(320, 568), timezone_id="UTC").set_date(NOON).afresh()


def test_the_front_page_has_the_puzzle_and_the_streak_and_fits_a_small_phone(ann):
    plant(ann.page, [{"kind": "decline", "at": 1}, *(answered(DAY - n) for n in range(1, 120))])
    expect(ann.afresh().button(TODAYS)).to_have_accessible_name("Today's puzzle 119 days in a row")
    assert ann.page.evaluate(FITS)
    press(ann.tap(TODAYS), "pass").tap("Close")
    expect(ann.button(TODAYS)).to_have_accessible_name("Today's puzzle done 120 days in a row")
    ann.page.goto(f"{ann.origin}/?lang=ru")
    assert ann.sees("120 дней подряд").page.evaluate(FITS)
    ann.tap(re.compile("^Задача дня"), "Пас").button("Поделиться").wait_for()
    expect(ann.button("Дальше")).to_be_in_viewport(ratio=1)
    ann.page.evaluate("testClock.setDate(Date.now() + 2 * 86_400_000)")
    expect(ann.page.locator(".daily")).to_have_text("Задача дня")


def test_a_phone_shows_the_streak_before_python_has_come(phone):
    never = "navigator.serviceWorker.register = () => new Promise(() => {});"
    ann = phone(never, timezone_id="UTC").set_date(NOON)
    plant(ann.page, [answered(DAY - 2), answered(DAY - 1)])
    ann.page.reload()
    assert ann.sees("2 days in a row").page.workers == []


def test_a_past_day_is_rated_and_marked_but_mends_no_streak(ann):
    plant(ann.page, [answered(DAY - 2), answered(DAY)])
    yesterdays = shipped()[of_the_day(DAY - 1)]
    ann.go_to(puzzles="").tap("February 28")
    press(ann, "raise" if yesterdays.answer == "pass" else "pass").sees(re.compile(r"rating \d"))
    assert ann.history_settles().path == "/#puzzle=2027-02-28"
    ann.tap("Close").button("February 28: Not this time").wait_for()
    found = shown(ann)["puzzles"]
    assert (found["streak"], found["tried"]) == (1, [of_the_day(DAY - 1)])
    ann.tap("Earlier days").page.reload()
    ann.button("February 17").wait_for()
    assert ann.tap("Later days").path == "/#puzzles"


def test_only_one_who_was_thinking_at_midnight_may_answer_after_it(ann):
    answer = """async ([at, day, posedOn]) => {
      await log.add([], true);
      testClock.setDate(at);
      log.countDay(day, "right", posedOn);
      return log.all().map(({ kind }) => kind);
    }"""
    for minutes, day, posed_on, kind in [
        (5, DAY, DAY, "day"),
        (5, DAY, DAY + 1, "other_day"),
        (90, DAY, DAY, "other_day"),
        (-5, DAY + 1, DAY, "other_day"),
    ]:
        at = (DAY + 1) * 86_400_000 + minutes * 60_000
        assert with_log(ann.page, answer, [at, day, posed_on]) == [kind]


def test_tomorrows_link_opens_and_a_later_one_doesnt(ann):
    ann.go_to(puzzle="2027-03-02").button("Pass").wait_for()
    ann.tap("Close").go_to(puzzle="2027-03-03").sees("isn't out yet")
    ann.button("More puzzles").wait_for()


def test_a_missed_puzzle_comes_back_until_it_is_solved_and_is_rated_once(ann):
    def waiting(later):
        ann.page.evaluate(f"testClock.setDate({(NOON + timedelta(days=later)).timestamp() * 1000})")
        return with_log(ann.page, "log.missed().length")

    press(ann.go_to(puzzle=LEVEL.code), "pass").sees("will come back in 3 days")
    press(ann.tap("Try again"), "call")
    first = shown(ann.tap("Close"))["puzzles"]
    assert (waiting(2), waiting(3)) == (0, 1)
    ann.go_to(puzzles="").tap(re.compile("^Another go.*: 1$"))
    press(ann, "pass").sees("will come back in 3 days")
    expect(ann.page.get_by_text("only the first try counts")).to_have_count(0)  # this one did
    ann.tap("Next").sees("No more missed puzzles").afresh()
    assert (waiting(5), waiting(6)) == (0, 1)
    press(ann.go_to(puzzle="").sees("Another go"), "call").sees("Right!")
    assert (waiting(60), shown(ann)["puzzles"]) == (0, first)


def test_a_missed_puzzle_that_is_unknown_or_no_longer_clear_is_let_go(ann):
    plant(ann.page, [tried("m7", DAY - 9), tried("m99999", DAY - 9), tried("m5", DAY - 9, "right")])
    ann.go_to(puzzle="", theme="missed").sees("No more missed puzzles").forgive("400")
    assert [each["settled"] for each in logged(ann, "practice")] == [True, True]


def test_a_shared_result_hints_at_no_move_and_leads_to_that_days_puzzle(ann):
    link = f"{ann.origin}/#puzzle=2027-03-01"
    assert shared_by(ann.tap(TODAYS)) == link
    said = {}
    for outcome in ("right", "size", "wrong"):
        events = [answered(DAY - 1), answered(DAY, outcome)]
        with_log(ann.page, "events => log.add(events, true)", events)
        said[outcome] = shared_by(ann)
    line = f"Gorka, the puzzle of March 1 · {{}} · playing 2 days in a row {link}"
    missed = line.format("❌\u00a0missed")
    assert said == {"right": line.format("✅\u00a0solved"), "size": missed, "wrong": missed}


def test_he_is_told_that_a_second_answer_to_the_days_puzzle_wont_count(ann):
    notice = ann.page.get_by_text("your first answer stands").first
    ann.tap(TODAYS).button("Pass").wait_for()
    assert notice.count() == 0
    press(ann, "pass").tap("Close", TODAYS)
    expect(notice).to_be_visible()


def test_todays_puzzle_counts_when_it_is_opened_by_its_code(ann):
    press(ann.go_to(puzzle=shipped()[of_the_day(DAY)].code), "pass")
    assert shown(ann)["puzzles"]["streak"] == 1


def test_rivals_have_faces_and_keep_their_names_in_the_study(ann):
    ann.resize(390, 844).go_to(puzzle=LEVEL.code).sees("against sound play")
    rivals = ann.sheet.locator(".seat:not(.mine)")
    names = rivals.locator(".name").all_inner_texts()
    faces = "all => Promise.all(all.map((face) => face.decode().then(() => face.src)))"
    assert len({*rivals.locator(".portrait").evaluate_all(faces)}) == len({*names}) == 4
    press(ann, "pass").tap("Study").sheet.locator(".move-list").wait_for(state="attached")
    expect(rivals.locator(".name")).to_have_text(names)
