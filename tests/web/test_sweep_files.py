"""Files in the page: logs merged in any order, and an absurd value in each field of a good file."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from gorka.browser.storage import OWNER
from gorka.page import WEB
from gorka.room.room import key_for, new_table_id
from gorka.room.storage import Commit
from gorka.store import open_database
from gorka.store.database import disposing
from gorka.store.tables import Store
from tests.own_hands import made_up
from tests.sweeps import test_absurd_files as absurd
from tests.sweeps.phones import Phone
from tests.web.logs import of_hands, shown, with_log
from tests.web.test_log import NOON, RELEASED, TODAY

pytestmark = pytest.mark.long

ONE_OF = {
    "step": {
        "game": ["classic", "points"],
        "lesson": ["goal", "sum", "bluff"],
        "step": [0, 1, 2],
        "done": [False, True],
        "lessons": [3, 10],
    },
    "decline": {},
    "try": {
        "puzzle": ["m1", "m2", "m3", "w1", "w2"],
        "difficulty": [None, 500, 1400],
        "outcome": ["wrong", "size", "right"],
    },
    "rating": {"rating": [590, 877], "tries": [2, 3]},
    "day": {"day": range(TODAY - 4, TODAY + 1), "zone": [0, 180], "outcome": ["right"]},
    "other_day": {"day": range(TODAY - 4, TODAY + 1), "outcome": ["wrong", "right"]},
    "practice": {"mistake": ["a", "b"], "day": [TODAY - 1, TODAY], "settled": [False, True]},
    "entry": {"table": ["a", "b"], "number": [1, 2]},
    "match": {"table": ["a", "b"], "number": [1, 2], "rung": ["yaga"], "won": [False, True]}
    | {"for_stars": [False, True]},
    "stars": {"table": ["a", "b"], "number": [1, 2], "won": [False, True], "stars": [0, 1, 3]}
    | {"sharp": [True], "luck": [-20], "lost": [0, 35], "hand": [4], "turn": [5]},
    "erasing": {"tables": [{}, {"a": 3}]},
}
SCREENS = re.findall(r'^  "?([\w-]+)"?: \[', (WEB / "js/app/routes.js").read_text("utf-8"), re.M)
VALUES = [None, -1, 0, 0.5, 10**14, -(10**14), 1e300, "", "a b", "__proto__", "я" * 5000, []]
VALUES += [{"toString": 1}, "classic-ante:10-5.5-AhAhAhAh.xxxxxxxx-c-p1"]
FACING_A_RAISE = "classic-ante:10-500.500-xxxx8h7h.KhQhJhTh-r.r.u20-p2"
PASSED = FACING_A_RAISE.replace("u20", "u20.p")
OPENS = """async (text) => {
  const outcomes = new Set();
  const stored = () => JSON.stringify([log.all().length, localStorage]);
  // Each file's hand gets an id of its own, so that none hides behind an earlier one.
  const own = (place) => (_, value) =>
    typeof value === "string" && value.startsWith("a hand") ? value + place : value;
  for (const [place, each] of JSON.parse(text).entries()) {
    const file = JSON.parse(JSON.stringify(each), own(place));
    if (file.check === "right") file.check = log.hash(JSON.stringify(file.contents));
    const before = stored();
    const told = await log.open(JSON.stringify(file));
    const isRefused = !told.endsWith(".");
    outcomes.add(isRefused ? told + (stored() === before ? "" : " in part") : "taken");
  }
  log.shown();
  return [...outcomes];
}"""


@pytest.fixture
def ann(room, visitor):
    return visitor(room(), timezone_id="UTC").set_date(NOON).afresh()


def random_log(rng):
    """From so few things and moments that devices often tell of the same one, or at one instant."""
    events = [
        {"kind": kind, "at": 0} | {name: rng.choice(of) for name, of in ONE_OF[kind].items()}
        for kind in rng.choices(list(ONE_OF), k=rng.randrange(30))
    ]
    for hand in rng.sample(made_up(6), rng.randrange(5)):
        mistakes = rng.choice(made_up(6))["mistakes"]
        events += of_hands([hand | {"net": rng.choice([-10, 0]), "mistakes": mistakes}])
    return [each | {"at": int(NOON.timestamp() * 1000) + rng.randrange(4)} for each in events]


def test_files_merge_alike_in_any_order_and_any_number_of_times_and_lose_nothing(ann):
    merged = """async (logs) => {
      await log.add([], true);
      const told = [];
      for (const each of logs) told.push(await log.open(log.fileOf(each)));
      return { told, events: log.all(), shown: log.shown() };
    }"""
    rng = Random(1)
    for _ in range(15):
        a, b, c = (random_log(rng) for _ in range(3))
        one = with_log(ann.page, merged, [a, b, c])
        carried = with_log(ann.page, merged, [rng.sample(c, len(c)), a])["events"]
        other = with_log(ann.page, merged, [b, carried, a, one["events"]])
        assert (other["events"], other["shown"]) == (one["events"], one["shown"])
        assert all("here already" in each for each in other["told"][2:])
        kept = [{name: e[name] for name in e if name != "id"} for e in one["events"]]
        assert all(each in kept for each in a + b + c)
        assert all(each in a + b + c for each in kept)

        of = {kind: [e for e in kept if e["kind"] == kind] for kind in ("hand", "match", "try")}
        assert sorted(e[0] for e in one["shown"]["hands"]) == sorted(
            {e["hand"] for e in of["hand"]}
        )
        wins = {(e["table"], e["number"]) for e in of["match"] if e["won"]}
        assert sum(won for _, won in one["shown"]["hill"]) == len(wins)
        assert set(one["shown"]["puzzles"]["tried"]) == {e["puzzle"] for e in of["try"]}
    assert shown(ann.afresh()) == other["shown"]


def spoilt(value):
    """Each copy of it in which one part, at any depth, is absurd."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        inner = spoilt(value[key]) if isinstance(value[key], dict | list) else []
        for part in [*VALUES, *inner]:
            yield absurd.with_part(value, key, part)


def file_of(log, **more):
    contents = {"log": log, "tables": [], "preferences": {}} | more
    return {"format": "gorka-saved-games", "version": 2, "check": "right", "contents": contents}


def absurd_files(hand, kinds):
    good = [{"kind": k, "at": 1} | {n: of[-1] for n, of in ONE_OF[k].items()} for k in ONE_OF]
    counted, review = of_hands([hand | {"id": "a hand"}])
    assert {e["kind"]: {*e} - {"kind", "at"} for e in (*good, counted, review)} == kinds
    yield from spoilt(file_of([]))
    yield from (file_of([each]) for event in good for each in spoilt(event))
    yield from (file_of([each, review | {"hand": each["hand"]}]) for each in spoilt(counted))
    yield from (file_of([counted | {"hand": each["hand"]}, each]) for each in spoilt(review))

    old = json.loads((RELEASED / "progress.json").read_bytes())
    hand = next(each for each in old["contents"]["hands"] if each["mistakes"])
    for marks in old["contents"]["marks"].values():  # one of each kind
        for name in {*marks} - {*{re.match("own|[a-z_]+", e)[0]: e for e in marks}.values()}:
            del marks[name]
    for part, value in old["contents"].items():
        for each in spoilt({part: [hand | {"id": "a hand"}] if part == "hands" else value}):
            yield old | {
                "check": "right",
                "contents": {"hands": [], "marks": {}, "erased": {}} | each,
            }


def opens_without_complaint(person, **address):
    person.page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.close())")
    person.sheets_close().go_to(**address).at_rest()
    assert "".join(person.page.locator(".toast, .alarm").all_inner_texts()) == "", address
    return person


def test_a_log_with_an_absurd_field_is_refused_whole_or_every_screen_still_works(ann):
    hand = next(each for each in made_up(9) if each["mistakes"] and each["mistakes"][0]["theme"])
    kinds = {kind: {*fields} for kind, fields in with_log(ann.page, "log.KINDS").items()}
    mistakes = [hand["mistakes"][0] | {"code": FACING_A_RAISE}]
    files = list(absurd_files(hand | {"code": PASSED, "mistakes": mistakes}, kinds))
    outcomes = with_log(ann.page, OPENS, json.dumps(files))
    assert sorted(outcomes) == ["damaged", "not_ours", "taken", "too_new"]
    assert "here already" in with_log(ann.page, "log.open(log.fileOf(log.all()))")

    ann.afresh().sees("Play now").go_to(**{"your-game": ""}).sees(
        "The coach has gone over all your hands."
    )
    habit = {"habit": hand["mistakes"][0]["habit"], "game": hand["game"]}
    opens_without_complaint(ann, **habit).sheet.locator(".marks").first.wait_for()
    opens_without_complaint(ann, puzzle="", **habit).sheet.locator(".slots").wait_for()
    for screen in sorted({*SCREENS} - {"habit", "hand", "rung"}):  # which take a subject
        opens_without_complaint(ann, **{screen: ""})
    ann.forgive("400")


@pytest.mark.parametrize("value", ["\u202e", "я" * 5000, "[1e999]"], ids=len)
def test_absurd_preferences_leave_him_able_to_play(ann, value):
    keys = "import('/static/js/storage/preferences.js').then((module) => module.PERSONAL)"
    file = file_of([], preferences=dict.fromkeys(ann.page.evaluate(keys), value))
    with_log(ann.page, OPENS, json.dumps([file]))
    opens_without_complaint(ann.afresh().sees("Play now"), **{"new-table": ""}).afresh().tap(
        re.compile("^Play now")
    )
    ann.play_to_the_result()


async def absurd_tables_that_open(count):
    cases = absurd.cases(await absurd.good_tables(), rng := Random(2))
    found = {}
    for at, make in rng.sample(cases, len(cases)):
        is_wanted = at[1] == "table" and at[:-1] not in found and len(found) < count
        if is_wanted and await absurd.opens(phone := Phone(), make()):
            found[at[:-1]] = await phone.table(*phone.database.tables)
    return found


@pytest.mark.parametrize("count", [10])
def test_a_table_with_an_absurd_field_that_is_taken_can_be_drawn(ann, sqlite, count):
    ann.sees("Play now")
    with ThreadPoolExecutor() as apart:  # Playwright has this thread's event loop
        tables = apart.submit(asyncio.run, absurd_tables_that_open(count)).result()
    for at, table in tables.items():
        for each in table.holders(OWNER):
            table = table.amend(each.id, key=key_for(ann.secret))
        id = new_table_id()
        with disposing(open_database(sqlite.url)) as engine:
            Store(engine).save([Commit(id, 0, table.since, None, None, table)])
        ann.page.goto(f"{ann.origin}/t/{id}")
        ann.page.locator(".seat, .board-chips").first.wait_for()
        assert (ann.at_rest().errors, at) == ([], at)
    assert len(tables) == count


def test_a_look_is_no_fork_and_play_now_resumes_the_copy_that_was_played_last(phone):
    def carry(source, target, told):
        with source.page.expect_download() as download:
            source.go("/?home").tap("Saved games", "Save to a file")
        target.go("/?home").tap("Saved games").sees("Open a file")
        target.sheet.locator("input[type=file]").set_input_files(download.value.path())
        return target.sees(told)

    def move(person):
        person.go("/?home").play_now().to_his_turn().play_to_the_result()

    old, new = phone().installed().play_now(), phone().installed()
    move(carry(old, new, "added: 1"))
    old.go("/?home").play_now()
    move(carry(new, old, "up to date: 1"))
    move(new)
    old.go("/?home").play_now()
    carry(new, old, "twice: 1").sees("(copy 2)")
    copy = old.sheet.get_by_role("link", name="copy 2").get_attribute("href")
    assert old.go("/?home").play_now().path == copy.removeprefix(".")
