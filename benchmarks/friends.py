"""A table on a phone beside a served room, over the tests' own internet. It needs root.

python benchmarks/friends.py [joining] [taps] [returns] [kills] [no_path]

It also needs Debian's vde-switch and vde-wirefilter, which delay the guests' home by 50 ms each
way. The host's phone, the served room, the site and the relay are all beyond that delay.
"""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Error, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.rooms import Process
from tests.web.company import TAP, World
from tests.web.networks import SERVER, SITE_FLAGS, program
from tests.web.phone import listen, not_stored

DELAY, JOINS, TAPS, RETURNS, KILLS = 50, 7, 150, 5, 200
PARTS = {"joining", "taps", "returns", "no_path", "kills"}
SERVED_STATES = """globalThis.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.startsWith('{"type":"state"')) (globalThis.state = JSON.parse(data)), onState(state);
    });
  }
};"""
TIMES = """globalThis.drawn = {};
globalThis.onState = ({ version }) => requestAnimationFrame(() => (drawn[version] ??= Date.now()));
new MutationObserver(() => {
  if (document.querySelector(".action-bar")) globalThis.atTheTable ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
PLAYS_ON = f"""globalThis.onState = ({{ table: {{ hand }}, you }}) => {{
  const moves = hand?.moves.map((move) => move.action);
  if (hand) console.info(JSON.stringify([hand.number, moves, you.cards?.join(" ")]));
}};
setInterval(() => {{
  const bet = Math.random() < 0.4 && document.querySelector(".turn:not(.sent) .press");
  const rebuy = globalThis.state?.you.may.includes("rebuy") && state.you.rebuy > 990;
  (bet || (rebuy && document.querySelector(".controls .primary")) || ({TAP}))?.click();
}}, 150);
{{
  const {{ send }} = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {{
    if (String(data).includes('\\\\"move\\\\"')) console.debug(JSON.parse(data)[2]);
    send.call(this, data);
  }};
}}"""


def delayed_home(world):
    internet, home = world.internet, world.internet.home()
    port, socket = f"to{home.pid}wan", world.folder / "vde"
    internet.ip(
        *(f"tuntap add {tap} mode tap" for tap in ("near", "far")),
        "link add slow type bridge",
        *(f"link set {each} master slow up" for each in (port, "near")),
        "link set far master lan up",
        "link set slow up",
    )
    with internet.entered():
        for command in (
            [program("vde_switch"), "--hub", "--tap", "near", "--sock", socket],
            [program("wirefilter"), "-v", f"{socket}:tap://far", "-d", str(DELAY)],
        ):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            started = subprocess.Popen(command, stdin=subprocess.PIPE, **quiet)
            world.closing.enter_context(started)
            world.closing.callback(started.kill)
            time.sleep(0.5)
    return home


def as_a_real_host(world, site):
    """With gzip and lasting connections, as the served room has."""
    world.host.stop()
    config = world.folder / "Caddyfile"
    served = f"handle_path {world.host.subpath}/* {{\nroot * {site}\nencode gzip\nfile_server\n}}"
    config.write_text(f"{{\nadmin off\n}}\nhttp://:{world.host.port} {{\n{served}\n}}\n")
    world.internet.start(program("env"), f"HOME={world.folder}", "caddy", "run", "--config", config)


def arrive(world, place, link, script=TIMES):
    origin = world.origin if link.startswith(world.origin) else link.partition("/t/")[0]
    return world.phone(place, link, script=SERVED_STATES + script, origin=origin)


def joining(world, place, link):
    times, sizes = [], []
    for _ in range(JOINS):
        guest = arrive(world, place, link)
        times.append(guest.until("globalThis.atTheTable").js("atTheTable") / 1000)
        guest.page.wait_for_load_state("networkidle")
        sizes.append(guest.js("performance.getEntries().map((e) => e.transferSize ?? 0)"))
        guest.context.close()
    return f"{median(map(sum, sizes)) / 1000:.0f} kB, at the table in {median(times):.2f} s"


def taps(host, guests):
    everyone, delays = [host, *guests], []
    while len(delays) < TAPS:
        for each in everyone:
            version = each.js("state.version")
            if each.js(f"!({TAP})"):
                continue
            is_a_move = each.js("!!state.you.legal") and each is not host
            tapped = each.js(f"() => {{ const at = Date.now(); ({TAP})?.click(); return at; }}")
            time.sleep(0.6)
            drawn = [one.js(f"drawn[{version + 1}]") for one in everyone]
            if is_a_move and all(drawn):
                delays.append(max(drawn) - tapped)
            elif is_a_move:
                raise SystemExit(f"a move wasn't drawn everywhere in 0.6 s: {drawn}")
    return f"median {median(delays):.0f} ms, 95 % within {quantiles(delays, n=20)[-1]:.0f} ms"


def returns(guests, mishaps):
    """From the host's return until every guest has been sent the table again."""
    for name, mishap in mishaps.items():
        times = []
        for _ in range(RETURNS):
            back = mishap()
            for each in guests:
                each.until(f"state.now > {back} && state.table.people.every((e) => !e.away)")
            times.append(time.time() - back)
            time.sleep(3)
        yield f"{name}: median {median(times):.1f} s, at worst {max(times):.1f} s"


def phones_mishaps(world, host):
    homes = [world.internet.home() for _ in range(2)]

    def locked_for(seconds):
        with host.locked():
            time.sleep(seconds)
        return time.time()

    def reload():
        back = time.time()
        Page.reload(host.page, wait_until="commit")
        return back

    def move(pause=0):
        if pause:
            host.place.ip("link set wifi down")
            time.sleep(pause)
        homes.append(homes.pop(0))
        homes[0].take_in(host.place)
        return time.time()

    return {
        "locked for 6 s": lambda: locked_for(6),
        "locked for 40 s": lambda: locked_for(40),
        "reloaded": reload,
        "on another network at once": move,
        "on another network after 20 s": lambda: move(20),
    }


def no_path(world):
    host = world.phone(world.internet.home(strict=True).phone()).lay_table()
    link, place, times = host.invite(), world.internet.home(strict=True).phone(), []
    for _ in range(RETURNS):
        guest = world.phone(place, link).sees(re.compile("no direct path"))
        times.append(guest.js("performance.now()") / 1000)
        guest.context.close()
    host.context.close()
    return f"median {median(times):.1f} s, at worst {max(times):.1f} s"


def restart(world, server):
    server.stop()
    back = time.time()
    with world.internet.entered():
        server.start()
    return back


def kills(world, near, far):
    rng, sent = Random(3), set()
    host = world.phone(near.phone(), script=PLAYS_ON).lay_table()
    link = host.invite()
    guests = [world.phone(far.phone(), link, script=PLAYS_ON).sit(e) for e in ("Bob", "Eve")]
    everyone, path = [host, *guests], link.removeprefix(world.origin)
    shown = [listen(each) for each in everyone]
    for id, each in zip(("m2", "m3"), guests, strict=True):
        each.context.on("console", lambda e, id=id: e.type == "debug" and sent.add((id, e.text)))
    host.tap("Start")
    for _ in range(KILLS):
        victim = rng.choice([host, *everyone])
        host.page.wait_for_timeout(rng.uniform(300, 1500))
        how = rng.choice(["reload", "crash", "worker" if victim is host else "channel"])
        if how == "reload":
            Page.reload(victim.page)
        elif how == "crash":
            with suppress(Error), victim.page.expect_event("crash"):
                Page.goto(victim.page, "chrome://crash")
            victim.page.close()
            victim.open_tab(path)
        else:
            victim.js("worker.terminate()" if how == "worker" else "channel.peer.close()")
        back = time.time()
        for each in everyone:
            each.until(f"state.now > {back + 0.2} && state.table.people.every((e) => !e.away)")
    states = [each for own in shown for each in own]
    lost = not_stored(host, states)
    meant = {
        (id, e["hand"], e["turn"], e["action"]) for id, text in sent for e in [json.loads(text)]
    }
    made = list(guests_moves(host.js("stored('hands')")))
    doubled = [each for each in made if each not in meant]
    told = f"{len(states):,} states shown in {max(states)[0]} hands, {len(lost)} lost"
    return f"{told}; {len(made):,} moves by guests, {len(doubled)} not sent for that turn"


def guests_moves(rows):
    for row in rows:
        data = json.loads(row["data"])
        for turn, move in enumerate(data["record"]["actions"], 1):
            seat, _, action = move.partition(" ")
            id = data["record"]["players"][int(seat[1:]) - 1]
            if id != "m1" and action != "ready":
                yield id, row["number"], turn, action


def main(wanted, site, closing):
    with sync_playwright() as playwright, ExitStack() as ending:
        folder = Path(closing.enter_context(TemporaryDirectory()))
        world = World(playwright.chromium, site, folder, ending).start_relay()
        world.internet.coturn(folder, relays=False)
        as_a_real_host(world, site)
        near, far = world.internet.home(), delayed_home(world)
        served = "http://room.home:8642"
        flags = ["--host", SERVER, "--public-url", served]
        with world.internet.entered():
            server = Process(folder / "room.db", flags=flags, port=8642)
        ending.callback(server.stop)
        own, theirs = near.phone(), far.phone()
        for name, origin in {"served": served, "phone": world.origin}.items():
            if not wanted - {"kills", "no_path"}:
                break
            host = world.phone(own, script=SERVED_STATES + TIMES, origin=origin).lay_table()
            link = host.invite()
            if "joining" in wanted:
                print(f"{name}, a new guest: {joining(world, theirs, link)}", flush=True)
            guests = [
                arrive(world, theirs, link).sit(each) for each in ("Bob", "Eve", "Ira", "Lev")
            ]
            host.tap("Start")
            time.sleep(10)
            if "taps" in wanted:
                print(f"{name}, a guest's tap on five screens: {taps(host, guests)}", flush=True)
            mishaps = {"restarted": lambda: restart(world, server)}
            if "returns" in wanted:
                for line in returns(
                    guests, mishaps if name == "served" else phones_mishaps(world, host)
                ):
                    print(f"{name}, {line}", flush=True)
            for each in (host, *guests):
                each.context.close()
        if "no_path" in wanted:
            print(f"with no direct path, a guest is told so: {no_path(world)}", flush=True)
        if "kills" in wanted:
            print(f"{KILLS} kills: {kills(world, near, far)}")


if __name__ == "__main__":
    with ExitStack() as closing:
        built = Path(closing.enter_context(TemporaryDirectory()), "site")
        command = [sys.executable, "-m", "gorka", "site", built, *SITE_FLAGS]
        subprocess.run(command, check=True, capture_output=True)
        main(set(sys.argv[1:]) or PARTS, built, closing)
