"""The static site, from a subpath of a plain server, and then with no network."""

import json
import re
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from gorka import Classic, Hand, page, read_records
from gorka.browser.site import build
from gorka.browser.site.meeting import Meeting
from gorka.coach import advise
from gorka.i18n import Words
from gorka.i18n.coaching import hint_data
from gorka.records.code import to_code
from tests.web.mishaps import NO_WORKER
from tests.web.phone import PLAYS_BY_ITSELF, listen, not_stored, survive_kills
from tests.web.static_host import SUBPATH

pytestmark = pytest.mark.long
SAYS_IN_ANOTHER_VIEW = """(command) => {
  const table = new URL(location).searchParams.get("table");
  return openLine({ who: "owner", carries: "table", table }).send(command);
}"""
# Both of Pyodide's uses of wasm-gc begin by compiling a module of a few hundred bytes.
COUNTS_WASM_GC = b"""
Object.defineProperty(navigator, "platform", { value: "%s" });
globalThis.usesOfGc = 0;
const hasGc = (code) => code.byteLength < 2000 && new Uint8Array(code).includes(0xfb);
for (const name of ["compile", "Module"]) {
  const count = (way) => (...given) => {
    usesOfGc += hasGc(given[way === "apply" ? 2 : 1][0]);
    return Reflect[way](...given);
  };
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: count("apply"),
    construct: count("construct"),
  });
}
"""
DIES_OF_THE_HISTORY = """
globalThis.deaths = 0;
globalThis.Worker = class extends Worker {
  postMessage(message) {
    if (!message[2]?.includes('"name":"hands"')) return super.postMessage(message);
    deaths++;
    queueMicrotask(() => this.dispatchEvent(new Event("error")));
  }
};
"""


def downloaded(phone, tap):
    with phone.page.expect_download() as download:
        tap.click()
    return download.value.path()


def test_after_one_visit_everything_works_with_no_network(phone, host):
    me = phone()
    elsewhere = []
    me.context.on("request", lambda e: e.url.startswith(host.origin) or elsewhere.append(e.url))
    me.installed()
    assert all(path.startswith(f"{SUBPATH}/") for path in host.asked)
    host.reachable = False
    me.go("/").open_rules().sees("two closed, for you alone").tap("Close")
    me.tap("Who wins?")
    for card in ["Ah", "Kh", "Qh", "Jh", "9s"]:
        me.page.locator(f".deck button[value='{card}']").click()
    me.sees(re.compile("Hand 1 wins .*%")).tap("Close", "Close").sheets_close()

    me.evening().started().play_to_the_result()
    me.tap("Menu", "Host's controls", "Add a bot")
    bots = "Master,Koschei,Baba Yaga,Nesmeyana,Toptygin,Yemelya,Petrushka,Kolobok"
    bots += ",Bold,Timid,Shover,Caller,Random"
    expect(me.sheet.locator(".choice b")).to_have_text(bots.split(","))
    me.go("/").started().tap("Menu", "Earlier hands")
    [record] = read_records(downloaded(me, me.page.get_by_text("Download all")).read_bytes())
    assert list(record.hand.stacks) == [each["stack"] for each in me.table["hand"]["players"]]

    me.go("/").tap("Menu", "Русский").sees("Что старше").started().tap("Дальше")
    me.page.wait_for_function("() => state.table.hands_dealt === 2")
    assert elsewhere == []


def test_the_points_game_with_house_rules_and_bots(phone, host):
    me = phone().installed()
    host.reachable = False
    me.friends().page.get_by_label("For points").check()
    me.page.get_by_label("Your name").fill("<b>Аня</b>")
    me.more().page.get_by_label("Ante").fill("0")
    me.tap("Set up the table").sees("Give a whole number").page.get_by_label("Ante").fill("25")
    me.tap("Set up the table").sheets_close().tap("Add a bot", re.compile("^Timid")).sheets_close()
    me.tap("Start").started().page.locator(".slots").wait_for()
    if me.button("Open these two").count():
        me.tap("Open these two")
    me.play_to_the_result().sees("<b>Аня</b>")
    assert me.table["hand"]["options"] == {"ante": 25, "laps": 2, "look_at_closed": True}


def test_master_plays_and_remembers_and_the_coach_advises_with_no_network(phone, host):
    def memories():
        [row] = me.page.evaluate("stored('tables')")
        return json.loads(row["table"])["memories"]

    me = phone().installed()
    host.reachable = False
    me.friends().page.get_by_label("Your name").fill("Ann")
    me.tap("Set up the table").sheets_close().tap("Add a bot", re.compile("^Master")).sheets_close()
    me.tap("Start").started()
    while me.page.wait_for_function("() => state.you.legal || state.table.hand.result"):
        if not me.table["hand"]["result"]:
            break
        me.page.evaluate("playOn(state); state.table.hand.result = null")  # he passed at once
    me.tap("Hint").sees("Assuming that everyone plays soundly.")
    me.play_to_the_result().tap("Review").sees(re.compile(r"With \d+ in the pot"))
    [memory] = memories()
    assert (memory["hand"], len(memory["notes"])) == (me.table["hands_dealt"], 1)

    me.page.evaluate("localStorage.stuck = 1")
    me.context.add_init_script("if (localStorage.stuck) Worker = class { postMessage() {} };")
    me.go("/").sees("Starting the game…").sees("Master")
    me.page.evaluate("delete localStorage.stuck")
    me.go("/").started().tap("Next hand")
    me.page.wait_for_function(f"() => state.table.hands_dealt > {memory['hand']}")
    assert memories()[0]["notes"].keys() == memory["notes"].keys()


def test_the_phone_gives_the_very_figures_that_a_server_does(phone):
    cards = ["?? ?? Jh Qc", "7c 8c Td Jc", "?? ?? 9s 7h"]
    hand = Hand.deal(Classic(cap=200), [1000, 400, 150], cards).play(*["ready"] * 3, "raise 33")
    me = phone().play_now().started()
    ask = "code => askWorker('review', { code, turn: 5 })"
    _, opinion = me.page.evaluate(ask, to_code(hand, 1))
    expected = hint_data(Words("en"), hand.view(1), advise(hand.view(1)))
    assert len(expected["options"]) > 2
    assert opinion["hint"]["options"] == expected["options"]


def test_the_last_table_is_drawn_before_python_has_started_and_back_leaves_it(phone):
    me = phone("if (localStorage.stuck) globalThis.Worker = class { postMessage() {} };")
    me.play_now().to_his_turn().page.go_back()
    me.play_now().page.locator(".slots").wait_for()
    me.go("/").started().page.locator(".slots").wait_for()
    unseen = {"type": "prefer", "over_blinds": False}  # a step that changes nothing in sight
    me.page.evaluate(SAYS_IN_ANOTHER_VIEW, unseen)
    pot = me.page.locator(".pot").text_content()
    me.page.evaluate("localStorage.stuck = 1")
    me.go("/").sees("Starting the game…")
    assert (me.page.locator(".pot").text_content(), me.page.locator(".slots").count()) == (pot, 0)


def test_no_move_that_was_shown_is_lost_when_the_page_or_the_worker_is_killed(phone):
    shown, lost = survive_kills(phone(PLAYS_BY_ITSELF), 8, Random(1))
    assert len(shown) > 20
    assert lost == []


def test_a_request_that_kills_every_worker_is_refused_and_the_game_goes_on(phone):
    me = phone(DIES_OF_THE_HISTORY).new_table("Real cards", "Ann", "Bob").tap("Pass")
    me.tap("Menu", "Earlier hands").sees("That has failed, and nothing has changed")
    assert me.page.evaluate("deaths") == 3
    me.afresh().tap("Next hand").sees("Ann to move")


def test_a_guest_at_the_workers_table_has_his_own_seat_cards_and_language(phone):
    me = phone()
    me.go(me._path_of_new_table({"name": "Ann"})).button("Add a bot").wait_for()
    joined = me.page.evaluate("""async () => {
      const table = new URL(location).searchParams.get("table");
      const who = { who: "guest", secret: "b".repeat(32), language: "ru" };
      const { send } = (globalThis.guest = openLine({ ...who, carries: "table", table }));
      return [await send({ type: "join", name: "Boris" }), await send({ type: "pause" })];
    }""")
    assert (joined[0]["type"], joined[1]["error"]) == ("done", "host_only")
    assert re.search("[а-я]", joined[1]["message"])
    me.sees("Boris").tap("Start").started()
    latest = "guest.heard.findLast(({ type }) => type === 'state')"
    me.page.wait_for_function(f"() => {latest}.you.cards?.[0] && state.you.cards?.[0]")
    his, mine = me.page.evaluate(f"[{latest}.you, state.you]")
    assert (his["id"] != mine["id"], {*his["cards"]} & {*mine["cards"]}) == (True, set())


def test_two_tabs_that_both_play_never_fork_the_table(phone):
    me = phone(PLAYS_BY_ITSELF)
    shown, first = listen(me), me.evening().started().page
    me.open_tab("/")
    begun = me.started().table["hands_dealt"]
    first.wait_for_function(f"() => state.table.hands_dealt > {begun + 8}")
    first.evaluate("globalThis.resting = true")
    assert not_stored(me, shown) == []
    first.wait_for_function(f"() => state.table.hands_dealt >= {me.table['hands_dealt']}")


def test_games_are_saved_to_a_file_and_brought_back_on_another_phone(phone, tmp_path):
    old = phone().new_table("Real cards", "Ann", "Bob").tap("Pass", "Next hand").go("/?home")
    file = downloaded(old, old.tap("Saved games").button("Save to a file"))
    (tmp_path / "cut.json").write_bytes(file.read_bytes()[:-99])
    new = phone().installed().tap("Saved games")
    for given, told in [(tmp_path / "cut.json", "damaged"), (file, "added: 1"), (file, "already")]:
        new.page.locator("input[type=file]").set_input_files(given)
        new.sees(told)
    assert new.page.evaluate("stored('hands')") == old.page.evaluate("stored('hands')")
    new.sheet.locator(".table-link").click()
    new.sees("Ann to move").tap(re.compile("^Undo")).sees("Ann takes the pot")

    old.tap("Delete: Ann and Bob").page.locator("dialog.question").wait_for()
    old.tap("Delete").page.locator(".table-link").last.wait_for(state="detached")
    assert old.page.evaluate("Promise.all([stored('tables'), stored('hands')])") == [[], []]


def test_a_damaged_table_is_said_to_be_left_out_of_a_file(phone):
    me = phone().new_table("Real cards", "Ann", "Bob").started().go("/?home")
    me.page.evaluate("""async () => {
      const [row] = await stored('tables');
      const opening = indexedDB.open('gorka');
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction('tables', 'readwrite');
      writing.objectStore('tables').put({ ...row, table: '{' });
      await new Promise((written) => (writing.oncomplete = written));
    }""")
    downloaded(me, me.tap("Saved games").button("Save to a file"))
    me.sees("Tables that are damaged on this device, and so aren't in the file: 1.")


def test_full_storage_stops_the_game_with_a_message_and_loses_nothing(phone, host):
    me = phone().new_table("Real cards", "Ann", "Bob").started()
    [worker] = me.page.workers
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (row) {
        if (!globalThis.freed) throw new DOMException("", "QuotaExceededError");
        return put.call(this, row);
      };
    }""")
    me.tap("Pass").sees("no room left on this device").sees("Moves can't be saved")
    worker.evaluate("globalThis.freed = true")
    me.sees("Bob to move").tap("Pass").sees("Ann takes the pot")


def test_forbidden_storage_is_told_of(phone):
    me = phone("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };")
    me.sees("doesn't let Gorka keep its games").installed()


def test_persistent_storage_is_asked_for_once_there_is_a_game(phone):
    me = phone("navigator.storage.persist = async () => (globalThis.asked = true);").installed()
    assert me.page.evaluate("globalThis.asked") is None
    assert me.play_now().page.evaluate("globalThis.asked")


@pytest.mark.parametrize("lacks", ["WebAssembly", "DecompressionStream"])  # as Safari 16.3 does
def test_a_browser_that_is_too_old_is_told_what_it_needs_and_downloads_nothing(phone, host, lacks):
    me = phone(f"delete globalThis.{lacks};", locale="ru").sees("Нужен Chrome 112")
    me.open_rules().sees("две закрытые")
    assert [path for path in host.asked if re.search("runtime-|pieces|sw.js", path)] == []


def test_a_broken_download_says_so_and_goes_on_from_where_it_was(phone, host, site):
    last = dropping(host, pieces_of(site)[-1])
    me = phone().sees("The download broke off").open_rules().sees("two closed")
    me.tap("Close", "Close").sheets_close().forgive("Failed to fetch|network error|ERR_CONTENT")
    host.habit, host.asked = lambda reply: None, []
    me.tap("Try again").play_now()
    assert {path.removeprefix(f"{SUBPATH}/") for path in host.asked} - {"sw.js"} == {last}


def pieces_of(site):
    return re.findall(r"pieces/\w+\.bin", (site / "sw.js").read_text("utf-8"))


def dropping(host, piece):
    """And the wasm, with which Gorka would play from the network."""

    def habit(reply):
        reply.breaks = "dropped" if reply.path.endswith((piece, ".wasm")) else ""

    host.habit = habit
    return piece


@pytest.mark.parametrize(
    ("device", "script", "uses_it"),
    [
        ("Linux", "", True),
        ("iPhone", "", False),
        ("Macintosh", "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });", False),
    ],
    ids=["computer", "iPhone", "iPad"],
)
def test_python_avoids_wasm_gc_on_ios_and_needs_no_worker_or_right_type(
    phone, host, device, script, uses_it
):
    def habit(reply):
        if reply.path.endswith(".wasm"):
            reply.headers["Content-Type"] = "application/octet-stream"
        if reply.path.endswith("here/worker.js"):
            reply.body = COUNTS_WASM_GC % (b"MacIntel" if script else b"") + reply.body

    host.habit = habit
    me = phone(NO_WORKER + script, user_agent=f"Mozilla/5.0 ({device})", has_touch=False)
    [worker] = me.play_now().page.workers
    assert worker.evaluate("usesOfGc") == (2 if uses_it else 0)


def test_the_check_tries_everything_and_sends_nothing(phone, host):
    me, sent = phone(), []
    me.context.on("request", lambda e: sent.append((e.method, e.url.startswith(host.origin))))
    me.tap("Saved games").page.get_by_role("link", name="Check this device").click()
    expect(me.page.locator("#python")).to_contain_text("works", timeout=me.patience)
    me.page.locator("#picker").set_input_files(downloaded(me, me.button("Save a trial file")))
    expect(me.page.locator("dd")).to_have_text([re.compile("^works")] * 6)
    me.context.grant_permissions(["clipboard-read"])
    me.button("Copy the report").click()
    report = me.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (len(report), report[-1], set(sent)) == (8, "Saving a file: works", {("GET", True)})
    assert (
        me.page.evaluate(
            "indexedDB.databases().then((all) => all.some(({ name }) => name.includes('check')))"
        )
        is False
    )


def test_the_check_names_the_fault_of_a_host_on_which_the_game_cannot_start(phone, host):
    host.habit = lambda reply: reply.path.endswith(".js") and reply.become(reply.body, "text/plain")
    me = phone(locale="ru")
    me.page.locator(".cannot-start a").click()
    expect(me.page.locator("#host")).to_contain_text("с неверным типом")
    expect(me.page.locator("#storage")).to_contain_text("в порядке")
    expect(me.page.locator("#python")).to_contain_text("не работает")
    me.page.close()
    me.forgive("MIME type")


@pytest.fixture
def next_version(site, tmp_path, monkeypatch):
    """Built over a copy of the site. Its page sets `isNew`."""
    shutil.copytree(site, tmp_path / "site")
    shutil.copytree(page.WEB, tmp_path / "web")
    with (tmp_path / "web" / "js" / "app" / "main.js").open("a") as script:
        script.write("globalThis.isNew = true;")
    monkeypatch.setattr(page, "WEB", tmp_path / "web")
    runtime = {each.name: each.read_bytes() for each in site.glob("runtime-*/*")}
    runtime["gorka.zip"] = next(site.glob("app-*/gorka.zip")).read_bytes()
    monkeypatch.setattr(build, "make_runtime", lambda *_: runtime)
    monkeypatch.setattr(build, "make_libraries", lambda *_: {})
    build.build_site(tmp_path / "site", Meeting(), lambda *_: None)
    return tmp_path / "site"


def update(phone):
    """How the new version's download ended."""
    return phone.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const coming = registration.installing ?? registration.waiting;
      if (coming.state === "installing") await new Promise((go) => (coming.onstatechange = go));
      return coming.state;
    }""")


def test_a_new_version_comes_whole_or_not_at_all_and_never_during_a_game(phone, host, next_version):
    assert len(list(next_version.glob("app-*"))) == 1
    me = (
        phone().new_table("Real cards", "Ann", "Bob").tap(re.compile("^Uphill")).sees("Ann to move")
    )
    fresh = [each for each in pieces_of(next_version) if each not in pieces_of(host.folder)]
    host.folder, host.asked = next_version, []
    dropping(host, fresh[-1])
    assert update(me) == "redundant"
    assert me.go("/?home").installed().page.evaluate("globalThis.isNew") is None

    me.page.locator(".table-link").click()
    me.sees("Ann to move")
    assert update(me) == "redundant"
    host.habit = lambda reply: None
    assert update(me) == "installed"
    assert me.go("/").sees("Ann to move").page.evaluate("globalThis.isNew") is None
    assert len({path for path in host.asked if "pieces" in path}) < len(pieces_of(host.folder)) / 4

    host.reachable = False
    me.go("/?home").page.wait_for_function("() => globalThis.isNew")
    me.page.locator(".table-link").click()
    me.tap("Pass").sees("Bob takes the pot")
    assert len(me.page.evaluate("caches.keys()")) == 2


def test_the_site_keeps_the_licences_and_can_be_put_on_a_home_screen(site):
    licences = {each.name.split("-")[0].removesuffix(".txt") for each in site.glob("licences/*")}
    for_python = {"chardet", "msgspec", "pyodide", "python", "tomli_w"}
    assert licences == {"README", "gorka", "noble", "qr", "trystero", *for_python}
    manifest = json.loads((site / "ru.webmanifest").read_bytes())
    assert (manifest["name"], manifest["start_url"]) == ("Горка", "./")
    assert all((site / icon["src"]).is_file() for icon in manifest["icons"])
