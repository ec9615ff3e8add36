"""Puzzles in a browser, on plain http, and on a phone with no server."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from gorka.coach.habits import THEMES
from gorka.coach.puzzles.collection import dealt, of_the_day, shipped
from gorka.records.code import from_code
from tests.support import CARDS
from tests.web.logs import logged

pytestmark = pytest.mark.long

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
DAY = (NOON - datetime(1970, 1, 1, tzinfo=UTC)).days
BUTTONS = {"pass": "^Pass", "call": "^Level", "raise": "^Uphill"}
LEVEL = next(
    each
    for each in shipped().values()
    if each.answer == "call" and len(from_code(each.code)[0].cards) == 5 and ".u30" in each.code
)
CLAIM = "points-ante:10.look_at_closed:true-500.500-xxxx7h7s.AhAsKdKc-r.o34.k-p2"
MIXED = "classic-ante:10.cap:200-1000.1000-xxxxAh7c.KsQd9cTh-r.r.u10-p2"


def press(person, verb):
    person.tap(re.compile(BUTTONS[verb])).button("Next").wait_for()
    return person


def shared_by(person):
    text = person.tap("Share this puzzle").sheet.get_by_role("textbox").input_value()
    person.page.keyboard.press("Escape")
    return text


def link_of(person):
    return shared_by(person).split()[-1]


def open_the_list(person):
    return person.tap(re.compile("^Learn"), re.compile("^Puzzles"))


def test_a_second_try_counts_for_nothing_even_after_a_reload(room, visitor):
    ann = visitor(room(CARDS), f"/#puzzle={LEVEL.code}").sees(": uphill to 30")
    press(ann, "pass").sees("Not this time").sees(re.compile("“Level .*” was better"))
    ann.sees(re.compile("^To pay, it only has to win "))
    first = logged(ann)
    press(ann.tap("Try again"), "call").sees("Right!").sees("only the first try counts")
    ann.page.goto(link_of(ann))
    press(ann, "call").sees("only the first try counts")
    assert logged(ann) == first
    assert [each["outcome"] for each in first] == ["wrong"]


def test_the_daily_puzzle_goes_by_the_calendar_and_a_missed_day_ends_the_streak(room, visitor):
    ann = visitor(room(CARDS), timezone_id="Asia/Kamchatka")  # where it is tomorrow already
    for later, streak in ((0, 1), (1, 2), (3, 1)):
        ann.set_date(NOON + timedelta(days=later, minutes=30)).afresh()
        open_the_list(ann).tap(re.compile("^Today's puzzle"))
        press(ann, "pass").tap("Close").sees("Done for today")
        assert logged(ann, "try")[-1]["puzzle"] == of_the_day(DAY + later + 1)
        expect(ann.sheet.locator(".streak")).to_have_text(["2 days in a row"] * (streak > 1))


def test_a_run_follows_the_rating_spreads_the_answers_and_never_repeats(room, visitor):
    ann = visitor(room(CARDS))
    open_the_list(ann).tap(re.compile("^Endless run")).button("Share this puzzle").wait_for()
    names = ann.page.evaluate("""async () => {
        const { chosen } = await import('/static/js/screens/puzzles/run.js');
        const { countTry, standing } = await import('/static/js/progress/puzzles.js');
        const { ask } = await import('/static/js/net/room.js');
        const { puzzles } = await ask('list_puzzles', { day: 0 });
        const hard = Object.fromEntries(puzzles.map(([name, difficulty]) => [name, difficulty]));
        return Array.from({ length: 200 }, () => {
            const name = chosen(puzzles, new Set());
            countTry(name, hard[name], hard[name] < 1300 ? 'right' : 'wrong');
            return name;
        });
    }""")
    assert len(set(names)) == 200
    late = [shipped()[name] for name in names[80:]]
    assert 1200 < sum(each.difficulty for each in late) / len(late) < 1400
    assert all(sum(each.answer == verb for each in late) > 12 for verb in BUTTONS)


def test_who_wins_teaches_its_lesson_and_the_theme_goes_on(room, visitor):
    ann = visitor(room(CARDS))
    open_the_list(ann).tap(re.compile(r"^Who wins\? Quick"))
    seen = []
    for _ in range(2):
        code = link_of(ann).partition("#puzzle=")[2]
        [puzzle] = [each for each in shipped().values() if each.code == code]
        right = "It's a tie" if puzzle.answer == "tie" else f"Hand {puzzle.answer[1]}"
        ann.tap(re.compile(f"^{right}")).sees("Right!").sees(re.compile(r"rating \d+\s\(\+\d+\)"))
        expect(ann.sheet.locator(".reason")).to_be_visible()
        seen.append(code)
        ann.tap("Next")
    assert seen[0] != seen[1]


def test_own_mistakes_are_asked_only_where_the_move_is_clear(room, visitor):
    ann = visitor(room(CARDS))
    ann.button(re.compile("^Learn")).wait_for()
    ann.page.evaluate(
        """async (codes) => {
          await (await import('/static/js/net/parts.js')).part('puzzles');
          const { Run } = await import('/static/js/screens/puzzles/run.js');
          const { PuzzleScreen } = await import('/static/js/screens/puzzles/screen.js');
          new PuzzleScreen(new Run({ theme: 'own' }, codes), {});
        }""",
        [MIXED, "damaged", CLAIM],
    )
    ann.sees("You have been here before").tap(re.compile("^Claim")).sees("Right!")
    ann.tap("Next").sees("None of your mistakes is waiting").forgive("400")
    assert logged(ann, "try") == []


def test_a_mistake_at_the_table_comes_back_however_slow_its_review(duel):
    ann, bob = duel()
    ann.until(lambda: ann.hand and ann.hand["phase"] == "betting")
    ann.move("raise 200")
    bob.tap(re.compile("^Level")).action_bar.locator(".outcome").wait_for()
    held = []
    bob.page.route("**/page/review*", lambda route: held.append(route), times=1)
    bob.go_to(puzzles="")
    with bob.page.expect_request("**/page/review*"):
        bob.tap(re.compile("^Your mistakes"))
    for _ in range(3):
        bob.sees("Looking for mistakes in your hands").skip(2500)
    held[0].continue_()
    expect(bob.sees("You have been here before").sheet.locator(".story")).to_contain_text("Ann:")
    expect(bob.sheet.locator(".portrait")).to_have_count(0)
    press(bob, "pass").sees("Right!").tap("Next").sees("None of your mistakes is waiting")


def test_a_link_is_copied_on_plain_http_and_a_damaged_one_says_so(room, visitor):
    ann = visitor(room(CARDS), f"/#puzzle={LEVEL.code[:-9]}")
    ann.sees("link is damaged, or was cut short").forgive("400")
    ann.tap("More puzzles", "Share this puzzle", "Copy").sees("Copied")
    assert not ann.page.evaluate("isSecureContext")


def test_an_answer_that_is_lost_on_the_way_can_be_given_again(room, visitor):
    ann = visitor(room(CARDS))
    ann.button(re.compile("^Learn")).wait_for()
    ann.page.route("**/answer_puzzle*", lambda route: route.abort())
    ann.go_to(puzzle=LEVEL.code)
    ann.tap("Pass").sees("The room isn't answering").forgive("ERR_FAILED")
    assert logged(ann) == []
    ann.page.unroute("**/answer_puzzle*")
    press(ann, "call").sees("Right!")


def test_the_board_is_solved_before_the_reader_answers_and_that_counts_for_nothing(room, visitor):
    ann = visitor(room(CARDS))
    ann.button(re.compile("^Learn")).wait_for()
    with ann.page.expect_response("**/answer_puzzle*"):
        ann.go_to(puzzle=LEVEL.code)
    assert logged(ann) == []
    ann.page.route("**/answer_puzzle*", lambda route: route.abort())
    press(ann, "pass").sees("Not this time")


@pytest.mark.parametrize(("name", "is_clear"), [("m330", True), ("m7", False)])
def test_a_retired_puzzle_opens_and_counts_if_it_has_one_answer(room, visitor, name, is_clear):
    puzzle = shipped()[name]
    assert puzzle.is_retired
    ann = press(visitor(room(CARDS), f"/#puzzle={puzzle.code}"), "pass")
    tries = [(each["puzzle"], each["difficulty"]) for each in logged(ann, "try")]
    assert tries == [(name, puzzle.difficulty)] * is_clear


def test_a_run_deals_only_what_its_habit_or_its_theme_asks_for(room, visitor):
    habits = [(habit, "p" if "claims" in habit else "m") for habit in THEMES if THEMES[habit]]
    habits.append(("ignores_strength", "p"))
    games = {"m": "classic", "p": "points"}
    sorts = [{"habit": habit, "game": games[letter]} for habit, letter in habits]
    sorts += [{"theme": "price"}, {}]
    ann = visitor(room(CARDS))
    ann.button(re.compile("^Learn")).wait_for()
    *of_habits, of_a_theme, any_sort = ann.page.evaluate(
        """async (sorts) => {
          const { fitting } = await import('/static/js/screens/puzzles/run.js');
          const { ask } = await import('/static/js/net/room.js');
          const { puzzles } = await ask('list_puzzles', { day: 0 });
          return sorts.map((sort) => fitting(puzzles, sort).map(([name]) => name));
        }""",
        sorts,
    )
    for (habit, letter), names in zip(habits, of_habits, strict=True):
        assert names == [
            n for n, each in dealt().items() if habit in each.habits and n[0] == letter
        ]
    assert of_a_theme == [name for name, e in dealt().items() if "price" in e.themes]
    assert any_sort == [name for name in dealt() if name[0] != "p"]

    ann.go_to(puzzle="", habit="raises_weak_hands", game="classic")
    code = link_of(ann).partition("#puzzle=")[2]
    assert code in {each.code for each in dealt().values() if "raises_weak_hands" in each.habits}


def test_a_small_phone_shows_the_cards_beside_the_verdict_and_axe_finds_nothing(room, visitor, axe):
    ann = visitor(room(CARDS), f"/#puzzle={LEVEL.code}", size=(320, 568))

    def check():
        assert ann.page.evaluate(f"{axe}; axe.run('dialog:last-of-type')")["violations"] == []
        for card in ann.sheet.locator(".card:not(.back)").all():
            expect(card).to_be_in_viewport(ratio=0.95)

    ann.button("Pass").wait_for()
    check()
    ann.page.keyboard.press("p")
    ann.sees("Not this time")
    check()
    ann.tap("Close")
    open_the_list(ann).sees("By theme")
    check()
    ann.tap(re.compile(r"^Who wins\? Quick")).button("It's a tie").wait_for()
    check()
    expect(ann.tap("It's a tie").button("Next")).to_be_in_viewport(ratio=0.95)
    check()


def test_a_phone_with_no_network_gives_the_servers_words(room, visitor, phone):
    ann = press(visitor(room(CARDS), f"/#puzzle={LEVEL.code}"), "pass")
    bob = phone().installed()
    bob.context.set_offline(True)
    bob.go(f"/?home#puzzle={LEVEL.code}")
    expect(press(bob, "pass").sheet.locator(".puzzle-notes")).to_have_text(
        ann.sheet.locator(".puzzle-notes").text_content()
    )
    assert link_of(bob) == f"{bob.origin}/?home#puzzle={LEVEL.code}"


def test_a_newcomers_first_twenty_vary_and_the_fine_rules_come_later(room, visitor):
    ann = visitor(room(CARDS))
    ann.button(re.compile("^Learn")).wait_for()
    runs = ann.page.evaluate("""async () => {
        const { chosen } = await import('/static/js/screens/puzzles/run.js');
        const { countTry } = await import('/static/js/progress/puzzles.js');
        const { ask } = await import('/static/js/net/room.js');
        const { puzzles } = await ask('list_puzzles', { day: 0 });
        const hard = Object.fromEntries(puzzles.map(([name, difficulty]) => [name, difficulty]));
        let seed = 1;
        Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
        const runs = [];
        for (let number = 0; number < 40; number++) {
            await (await import('/static/js/progress/log.js')).add([], true);
            const skill = 600 + 20 * number;
            runs.push(Array.from({ length: number % 8 ? 20 : 80 }, () => {
                const name = chosen(puzzles, new Set());
                const solves = Math.random() < 1 / (1 + 10 ** ((hard[name] - skill) / 400));
                countTry(name, hard[name], solves ? 'right' : 'wrong');
                return name;
            }));
        }
        return runs;
    }""")
    taught = {"pair", "kind", "suit", "reading"}
    for names in runs:
        puzzles = [shipped()[name] for name in names]
        lessons = [each.themes[1] if each.themes[0] == "who_wins" else None for each in puzzles]
        assert lessons[0] in taught
        assert set(lessons[:20]) <= {*taught, None}
        assert len(names) == 20 or len(set(lessons[20:]) - {*taught, None}) == 6
        sorts = [(its or p.answer, p.look) for its, p in zip(lessons, puzzles, strict=True)][:20]
        assert all(max(Counter(sorts[at : at + 10]).values()) <= 2 for at in range(11))
        assert all(one != other for one, other in pairwise(sorts))


def test_a_links_puzzle_comes_back_after_a_reload_until_it_is_closed(room, visitor):
    ann = visitor(room(CARDS), f"/#puzzle={LEVEL.code}").sees(": uphill to 30")
    ann.page.reload()
    press(ann, "call").sees(re.compile(r"rating \d+")).sees("Your rating starts at 600")
    second = link_of(ann.tap("Next"))
    ann.page.wait_for_function("() => document.querySelectorAll('dialog').length === 1")
    ann.page.reload()
    assert link_of(ann) == second
    assert LEVEL.code not in second
    ann.tap("Close")
    ann.page.reload()
    open_the_list(ann).sees("Your puzzle rating is")
    expect(ann.page.locator("dialog.screen .puzzle-notes")).to_have_count(0)


@pytest.mark.parametrize(("locale", "move"), [("en", "Pass"), ("ru", "Пас")])
def test_a_small_phone_shows_the_whole_reason_and_scrolls_to_the_working(
    room, visitor, locale, move
):
    ann = visitor(room(CARDS), f"/#puzzle={shipped()['m5'].code}", size=(320, 568), locale=locale)
    gist, bar = ann.tap(move).sheet.locator(".gist"), ann.sheet.locator(".action-bar")
    expect(gist.locator(".reason")).to_be_visible()
    expect(gist).to_be_in_viewport(ratio=1)
    box = gist.bounding_box()
    assert box["y"] + box["height"] <= bar.bounding_box()["y"]
    ann.sheet.locator(".working summary").click()
    expect(ann.sheet.locator(".moves")).to_be_in_viewport(ratio=1)
    expect(bar).to_be_in_viewport(ratio=0.95)
