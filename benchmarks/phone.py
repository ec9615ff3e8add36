"""The static site in Chromium: what it downloads, how soon it plays, and whether it grows.

python benchmarks/phone.py           everything
python benchmarks/phone.py master    only the download, master and the coach
"""

import gzip
import re
import shutil
import statistics
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.real_time import Phone
from gorka.browser.site.build import build_site
from gorka.browser.site.downloads import PYODIDE, fetched
from gorka.browser.site.meeting import Meeting
from tests.web.phone import HOOKS, Profile
from tests.web.static_host import StaticHost

STARTS, TAPS, HANDS = 9, 80, 1000
MASTER_TABLES, MASTER_HANDS = [("classic", 2), ("classic", 5), ("points", 4)], 30
BARE = {
    "index.html": '<script src="page.js"></script>',
    "page.js": """new Worker("worker.js", { type: "module" }).onmessage = () => {
        globalThis.readyAt = performance.now();
    };""",
    "worker.js": """import { loadPyodide } from "./package/pyodide.mjs";
        loadPyodide().then(() => postMessage("ready"));""",
}
TIMES = """
new MutationObserver(() => {
  if (document.querySelector(".ways-in")) globalThis.frontAt ??= performance.now();
  if (document.querySelector(".seat .card")) globalThis.drawnAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
Object.assign(globalThis, { taps: [], thoughts: [] });
let tappedAt, botSince;
addEventListener("click", (event) => (tappedAt = event.timeStamp), true);
globalThis.onState = (state) => {
  const [now, tapped] = [performance.now(), tappedAt];
  globalThis.readyAt ??= now;
  // The second callback runs once the frame with the new state has been drawn.
  if (tapped) requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - tapped)));
  if (botSince) thoughts.push(now - botSince);
  [tappedAt, botSince] = [null, state.table.wait.reason === "bot" && now];
  if (state.table.hands_dealt <= globalThis.playTo) playOn(state);
};
"""
# He asks for a hint at every turn, goes on at once, and at the end reviews ten hands.
STUDIES = """async (hands) => {
  const table = new URL(location).searchParams.get("table");
  const times = { hint: [], review: [], next: [] };
  while (state.table.hands_dealt <= hands) {
    const seen = state;
    const { number, result } = seen.table.hand;
    if (seen.you.legal) times.hint.push((await askWorker("hint", { table }))[0]);
    const began = performance.now();
    playOn(seen);
    while (state === seen) await new Promise((go) => setTimeout(go, 5));
    if (!result || !seen.you.cards) continue;
    while (state.you.ready && state.table.hands_dealt === number)
      await new Promise((go) => setTimeout(go, 5));
    times.next.push(performance.now() - began);
  }
  times.move = [...thoughts];
  for (let hand = 1; hand <= 10; hand++)
    times.review.push((await askWorker("review", { table, hand }))[0]);
  return times;
}"""


def weigh(title, files):
    sizes = [(len(data), len(gzip.compress(data))) for data in map(Path.read_bytes, set(files))]
    plain, packed = map(sum, zip(*sizes, strict=True))
    print(f"{title:52}{packed / 1000:9,.0f} kB gzipped, {plain / 1000:,.0f} kB plain")


def tell(title, times):
    times = sorted(times)
    usual, high = statistics.median(times), times[int(0.95 * len(times))]
    print(
        f"{title:52}{usual:9,.0f} ms; 95 % {high:,.0f}, slowest {times[-1]:,.0f}, of {len(times)}"
    )


def downloads(me, host, site):
    me.open_rules().sees("two closed").tap("Close", "Close")
    early = me.page.evaluate("""performance.getEntriesByType("resource")
        .filter(({ name, startTime }) => startTime < frontAt || name.endsWith(".txt"))
        .map(({ name }) => name)""")
    paths = [each.removeprefix(f"{host.origin}/").partition("?")[0] for each in early]
    weigh(
        "Before the front page and the rules can be used",
        [site / e for e in ["index.html", *paths]],
    )
    me.play_now()
    asked = (re.sub(r"^/\w+/\w+/|\?.*", "", each) or "index.html" for each in host.asked)
    weigh("All that comes before the first deal", [site / each for each in asked])


def starts(me, bare):
    """They take turns, in one profile, with everything downloaded."""
    times = {"bare": [], "drawn": [], "ready": []}
    for number in range(STARTS + 1):
        for origin in (bare.origin, me.origin):
            me.page.goto("about:blank")
            me.page.wait_for_timeout(1500)
            me.page.goto(f"{origin}/")
            ready = me.page.wait_for_function("() => globalThis.readyAt", polling=200).json_value()
            if number and origin == bare.origin:
                times["bare"].append(ready)
            elif number:
                times["ready"].append(ready)
                times["drawn"].append(me.page.evaluate("drawnAt"))
    tell("A bare Pyodide boot", times["bare"])
    tell("Opening the app: the last table is drawn", times["drawn"])
    tell("Opening the app: it can be played", times["ready"])
    print(
        f"{'':52}{statistics.median(times['ready']) / statistics.median(times['bare']):9.2f} × bare"
    )


def taps(me, title):
    moves = me.action_bar.locator(".level, .yield, .row button:last-child:not([title])")
    me.page.evaluate("taps.length = 0")
    while me.page.evaluate("taps.length") < TAPS:
        me.page.wait_for_timeout(450)
        if me.table["wait"]["reason"] in ("move", "deal", "players"):
            moves.first.click()
    tell(title, me.page.evaluate("taps"))


def masters(me):
    """Each table has a Python that has just started, so its first move loads the strategy."""
    for variant, seats in MASTER_TABLES:
        me.go("/?home").evening(["master"] * (seats - 1), variant).started()
        times = me.page.evaluate(STUDIES, MASTER_HANDS)
        tell(f"Master's move, {variant}, {seats} seats", times["move"])
        tell("  a hint", times["hint"])
        tell("  a review", times["review"])
        tell("  from a result to the next deal, as they learn", times["next"])


def memory_after(me, hands):
    """Of the page's process, which its worker shares, once its garbage has been collected."""
    me.page.evaluate(f"globalThis.playTo = (globalThis.at ??= state.table.hands_dealt) + {hands}")
    me.page.evaluate("playOn(state)")
    me.page.wait_for_function("() => state.table.hands_dealt > playTo", polling=500, timeout=2e6)
    for target in (me.page, *me.page.workers):
        target.evaluate("gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })")
    me.page.wait_for_timeout(3000)
    ours = psutil.Process().children(recursive=True)
    pages = [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().uss for each in pages) / 1e6


def main():
    with TemporaryDirectory() as work, sync_playwright() as playwright:
        site, plain = Path(work, "site"), Path(work, "bare")
        build_site(site, Meeting(), lambda *_: None)
        with tarfile.open(fetched(PYODIDE)) as archive:
            archive.extractall(plain, filter="data")
        for name, text in BARE.items():
            (plain / name).write_text(text)
        host, bare = StaticHost(site), StaticHost(plain)
        browser = Profile(playwright, shutil.which("chromium"), Path(work, "profile"))
        me = Phone(browser, host, "/", script=HOOKS + TIMES, reduced_motion="no-preference")

        downloads(me, host, site)
        if sys.argv[1:] == ["master"]:
            masters(me)
            return me.context.close()
        starts(me.go("/?home").evening(), bare)
        taps(me, "From a tap to the new state, against bots")
        me.go("/?home").new_table("Real cards", "Ann", "Bob", "Eve", "Max").started()
        taps(me, "From a tap to the new state, with a real deck")
        me.page.close()  # so that the next has a new process
        me.open_tab("/?home")
        early = memory_after(me.evening().started(), HANDS // 10)
        tell("A bot's move, with its saving and a 10 ms pause", me.page.evaluate("thoughts"))
        late = memory_after(me, HANDS)
        print(f"Memory: {early:.0f} MB, and {HANDS} hands on {late:.0f} MB, {late / early:.2f} ×")
        masters(me)
        return me.context.close()


if __name__ == "__main__":
    main()
