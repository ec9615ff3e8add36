"""How soon "Your game" opens, and what its reviewing costs, in a room and on the static site.

python benchmarks/stats.py             everything
python benchmarks/stats.py opening     only one part; the other is `reviewing`
"""

import re
import shutil
import sys
import time
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.real_time import Phone
from gorka.browser.site.build import build_site
from gorka.browser.site.meeting import Meeting
from tests.own_hands import made_up, play_hands, play_on_the_phone
from tests.rooms import Process, Program
from tests.web.logs import of_hands, plant
from tests.web.phone import HOOKS, Profile
from tests.web.static_host import StaticHost

FEW, MANY, OPENINGS, SLOWDOWNS = 100, 10_000, 5, (1, 4)
PLAYED, RIVALS, HINTS = 100, ["bold", "timid", "random"], 15
NEW = 12  # hands, as of one match
# To the frame with a chart, and to the one whose chart has all the hands. A callback after an
# animation frame runs once that frame has been drawn.
OPEN = """(button, hands) => {
  const began = performance.now();
  const until = (isShown) => new Promise((done) => new MutationObserver((_, watcher) => {
    if (!isShown(document.querySelector(".your-game .chart .ends span:last-child"))) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(document, { childList: true, subtree: true }));
  const times = [until(Boolean), until((end) => end?.textContent.replace(/\\D/g, "") == hands)];
  button.click();
  return Promise.all(times);
}"""
# What a player does meanwhile: he asks for a hint, twice a second.
ASK_FOR_HINTS = """async ([table, count]) => {
  const main = document.querySelector("script[src$='main.js']").src;
  const [{ ask }, times] = [await import(new URL("../net/room.js", main)), []];
  while (times.length < count) {
    const began = performance.now();
    await ask("hint", { table });
    times.push(performance.now() - began);
    await new Promise((go) => setTimeout(go, 500));
  }
  return times;
}"""
YOUR_GAME = re.compile("^Your game")


def at_the_front(me):
    me.go("/?home").button(re.compile("^Learn")).wait_for()
    return me


def opened(me, slowdown, hands):
    """As soon as a person could after the page has loaded, so Python may still be starting."""
    at_the_front(me).learn().button(YOUR_GAME).wait_for()
    me.page.wait_for_timeout(500)
    browser = me.context.new_cdp_session(me.page)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    times = me.button(YOUR_GAME).element_handle().evaluate(OPEN, hands)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    browser.detach()
    me.sees("gone over all your hands")
    return times


def opening(title, me):
    digests, count = made_up(MANY + NEW * OPENINGS * len(SLOWDOWNS)), 0

    def after(more, slowdown):
        nonlocal count
        plant(at_the_front(me).page, of_hands(digests[count : count + more]))
        count += more
        return opened(me, slowdown, count)

    for size in (FEW, MANY):
        _, whole = after(size - count, 1)
        print(f"{title}, {size:,} hands. Just after a file, it has every hand in {whole:.0f} ms")
        for more, slowdown in product((0, NEW), SLOWDOWNS):
            shown, whole = zip(*(after(more, slowdown) for _ in range(OPENINGS)), strict=True)
            print(
                f"  {more:2} new, CPU {slowdown}× slower: opens in {median(shown):.0f} ms "
                f"(slowest {max(shown):.0f}), and has every hand in {median(whole):.0f} ms",
                flush=True,
            )


def reviewing(title, me, table):
    """It is his turn at that table."""

    def hints():
        times = me.page.evaluate(ASK_FOR_HINTS, [table, HINTS])
        return f"{median(times):.0f} ms (slowest {max(times):.0f})"

    at_the_front(me).page.evaluate(ASK_FOR_HINTS, [table, 1])  # it loads the strategy
    alone = hints()
    me.learn(YOUR_GAME)
    began = time.monotonic()
    me.tap("Close")
    meanwhile = hints()
    me.tap(YOUR_GAME).page.get_by_text("gone over all your hands").wait_for(timeout=1e6)
    spent = time.monotonic() - began
    print(f"{title}: {PLAYED} hands reviewed in {spent:.0f} s")
    print(f"  a hint takes {meanwhile} meanwhile, and {alone} otherwise", flush=True)


def played_in_the_room(me, server):
    me.learn(YOUR_GAME).sees("no hands of yours")
    program = Program(server, me.context.cookies()[0]["value"])
    play_hands(program.create("Ann", RIVALS, {"start": True}), PLAYED)
    program.do("next", hand=PLAYED).turn()
    program.hang_up()
    return program.table_id


def played_on_the_phone(me):
    play_on_the_phone(me.evening(RIVALS).page, PLAYED)
    me.page.evaluate("globalThis.onState = (now) => now.you.legal || playOn(now); onState(state)")
    me.page.wait_for_function("() => state.you.legal")
    return me.page.url.partition("table=")[2]


def main():
    parts = sys.argv[1:] or ["reviewing", "opening"]
    with TemporaryDirectory() as work, sync_playwright() as playwright, ExitStack() as stack:
        build_site(Path(work, "site"), Meeting(), lambda *_: None)
        server, host = Process(Path(work, "room.db")), StaticHost(Path(work, "site"))
        stack.callback(server.stop, gently=True)
        server.origin = server.url
        for title, home in (("Served room", server), ("Static site", host)):
            browser = Profile(playwright, shutil.which("chromium"), Path(work, title))
            me = Phone(browser, home, "/", script=HOOKS)
            if "reviewing" in parts:
                table = played_on_the_phone(me) if home is host else played_in_the_room(me, server)
                reviewing(title, me, table)
                me.tap("Erase progress", "Erase").sees("has been erased")
            if "opening" in parts:
                opening(title, me.installed() if home is host else me)
            me.context.close()


if __name__ == "__main__":
    main()
