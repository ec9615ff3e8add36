"""Evenings with a phone each and no computer, over networks of our own."""

import gzip
import json
import re
from pathlib import Path

import pytest

from tests.rooms import eventually
from tests.web.company import play_until
from tests.web.networks import RELAY, SITE, STUN

pytestmark = pytest.mark.long
WAITING = "Waiting for the host's phone"
HIDDEN = """Object.defineProperty(document, "hidden", { value: %s, configurable: true }),
  document.dispatchEvent(new Event("visibilitychange"))"""
LOGGED_HANDS = """async () => {
  const { src } = document.querySelector("script[src$='main.js']");
  const log = await import(new URL("../progress/log.js", src));
  await log.load("hand");
  return [...new Set(log.events("hand").map(({ number }) => number))].sort();
}"""
LOGGED_ON_THE_HILL = """async () => {
  const { src } = document.querySelector("script[src$='main.js']");
  await import(new URL("../screens/table/hill/follow.js", src));
  await new Promise(requestAnimationFrame);
  return (await import(new URL("../progress/log.js", src))).events("entry");
}"""
WORKERS_LINES = """{
  globalThis.toGuests = [];
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.guests = [];
      this.addEventListener("message", ({ data }) => {
        if (this.guests.includes(data.line)) toGuests.push([given[1].name, data.text]);
      });
    }
    postMessage(message) {
      if (message[0] === "open" && message[2].includes('"guest"')) this.guests.push(message[1]);
      super.postMessage(message);
    }
  };
}"""


def to_the_results(host, *guests):
    play_until(host, "!!state.table.night", host, *guests)
    return host.js("state.table.night")


def a_short_match(host):
    host.friends().more().page.get_by_label("Match", exact=True).check()
    host.page.locator(".count input").fill("1")
    host.page.get_by_label("Your name").fill("Ann")
    return host.tap("Set up the table").sheets_close().until("true")


def test_an_evening_on_one_network_outlasts_the_relay_and_is_there_tomorrow(world):
    home = world.start_relay().internet.home()
    ann = a_short_match(world.phone(home.phone(), script=WORKERS_LINES))
    assert world.contacts() == {SITE}
    link = ann.invite()
    world.host.asked.clear()
    bob = world.phone(home.phone(), f"{link}).").sit("Bob")
    fetched = [world.host.reply(path).body for path in world.host.asked]
    assert 100_000 < sum(len(gzip.compress(each)) for each in fetched) <= 250_000
    assert (bob.page.url, world.contacts()) == (link, {SITE, RELAY, STUN})
    eve = world.firefox(home.phone(), link).sit("Eve")
    ann.tap("Add a bot", re.compile("^Timid"), "Start")
    play_until(ann, "state.table.hands_dealt > 1", ann, bob, eve)

    world.relay.stop()
    bob.say("<b>well</b> played")
    eve.sees("<b>well</b> played")
    night = to_the_results(ann, bob, eve)
    assert (night["hands"], sum(each["net"] for each in night["scores"])) == (4, 0)
    said = "".join(world.relay.heard + world.host.asked)
    assert [each for each in (link[-26:], "Bob", "hands_dealt", "a=ice") if each in said] == []

    # Nothing is added to what the room sends, and the worker that keeps the table answers nothing.
    bob.sheet.wait_for()
    bob.tap("Close").sheets_close()
    bob.tap("Last hand").sheet.locator(".felt").wait_for()
    eventually(lambda: len(bob.js(LOGGED_HANDS)) == 4)
    heard, made = bob.js("framesHeard"), ann.js("toGuests")
    assert {text for kind, _, text in heard if kind == "hear"} <= {text for _, text in made}
    assert {kind for kind, _, text in heard if text} == {"host", "hear"}
    assert {name for name, text in made if '"answer":' in text} == {"answerer"}
    assert bob.page.workers == []

    for each in (ann, bob):
        each.page.close()
    world.start_relay()
    bob.open_tab("/")
    bob.page.get_by_role("link", name=re.compile("Ann")).click()
    bob.sees(WAITING)
    ann.open_tab(link.removeprefix(world.origin))  # his own link opens it as its owner
    for each, name in ((ann, "m1"), (bob, "m2")):
        each.until(f"state.you.id === {name!r} && state.table.season.length === 4")
    ann.page.close()
    bob.go("/#your-game").sees(re.compile(r"\b4 hands"))


def test_the_hand_goes_on_after_a_lock_a_reload_and_a_change_of_network(world, tmp_path):
    world.start_relay().internet.coturn(tmp_path, relays=False)
    first, second, third = (world.internet.home() for _ in range(3))
    ann = world.phone(first.phone()).lay_table()
    link = ann.invite()
    bob = world.phone(second.phone(), link).sit("Bob")
    assert {each["candidateType"] for each in bob.js("route()")} <= {"srflx", "prflx"}
    ann.js("""openLine({ who: "owner", carries: "table", table: location.search.slice(7) })
        .send({ type: "configure", settings: { timer: 30 } })""")
    ann.tap("Start")

    def goes_on_after(mishap):
        bob.until("state.table.hand")
        play_until(bob, "!!state.you.legal", ann, bob)
        before = bob.js("[state.table.hand, state.you.cards, state.table.wait.until]")
        mishap()
        bob.until(f"state.table.wait.until > {before[2]}")
        assert bob.js("!!state.you.legal"), (mishap, bob.js("state.table"))
        bob.action_bar.locator(".slots").wait_for()
        assert bob.js("[state.table.hand, state.you.cards]") == before[:2]
        play_until(bob, f"state.table.hands_dealt > {before[0]['number']}", ann, bob)

    def lock():
        with ann.locked():
            bob.sees(WAITING)
            assert bob.page.locator(".clock *").count() == 0

    def lock_that_keeps_the_page_running():
        ann.js(HIDDEN % "true")
        bob.sees(WAITING).until("framesHeard.at(-1)[0] === 'wait'")
        ann.js(HIDDEN % "false")

    def reload():
        ann.page.reload()
        bob.sees(WAITING)

    def other_tab():
        old = ann.page
        ann.open_tab(link.removeprefix(world.origin))
        old.get_by_text("open in another tab").wait_for()

    mishaps = [lock, lock_that_keeps_the_page_running, reload, lambda: third.take_in(ann.place)]
    for mishap in (*mishaps, bob.page.reload, other_tab):
        goes_on_after(mishap)

    bob.tap("Menu", "Play on another device")
    private = bob.sheet.get_by_label("Link", exact=True).input_value()
    tablet = world.phone(bob.place, private).until("state.you.id === 'm2'")
    assert tablet.page.url == link
    bob.until("state.you.id === null")
    for giver, taker in ((ann, bob), (bob, ann)):  # the host's seat leaves his phone and comes back
        giver.tap("Menu", "Play on another device")
        private = giver.sheet.get_by_label("Link", exact=True).input_value()
        taker.page.goto("about:blank")
        taker.go(private.removeprefix(world.origin)).until("state.you.id === 'm1'")
    ann.tap("Menu", "Host's controls", "End the evening", "End the evening")
    assert to_the_results(ann, tablet)["hands"] > 5


def test_behind_strict_routers_it_says_so_and_turn_carries_the_game(world, tmp_path):
    internet = world.start_relay().internet
    ann = a_short_match(world.phone(internet.home(strict=True).phone()))
    bob = world.phone(internet.home(strict=True).phone(), ann.invite())
    ann.sees("A friend's phone has found yours")
    bob.sees("Your IP address can be seen").sees(re.compile("no direct path.*Wi-Fi.*server"))
    internet.coturn(tmp_path, relays=True)
    bob.page.reload()
    assert "relay" in {each["candidateType"] for each in bob.sit("Bob").js("route()")}
    assert to_the_results(ann.tap("Start"), bob)["hands"] == 2


def test_with_no_internet_phones_pair_by_codes(world):
    home, camera = world.internet.home(), {"permissions": ["camera"]}
    ann = a_short_match(world.phone(home.phone(), **camera))
    bob = world.phone(home.phone(), **camera).installed()
    eve = world.firefox(home.phone(), f"{world.origin}/#pair").sees("Point the camera")
    eve.until("!!navigator.serviceWorker?.controller")
    home.ip("link set wan down")

    ann.tap("Invite", re.compile("^No internet"))
    bob.tap(re.compile("^Friends"), "Join by a code").scan(ann).sees("Now show this")
    bob.tap("Scan again").scan(ann).sees("Now show this")
    first = bob.sheet.locator(".qr").screenshot()
    ann.scan(bob).sees("Connected")
    bob.sit("Bob")
    assert all(re.fullmatch(r"192\.168\.1\.\d", each["address"]) for each in bob.js("route()"))
    assert bob.js("cameraIsOn") is False

    ann.hold_up(ann.sheet.locator(".qr").screenshot()).sees("That is a host's code")
    ann.hold_up(first).sees("That answers an earlier code")
    ann.sheet.get_by_text("No camera?").click()
    code = ann.sheet.get_by_label("Link", exact=True).input_value()
    eve.paste(code[:-60]).sees("a part of it is missing")
    answer = eve.paste(code).until("document.querySelector('.pairing [readonly]')?.value")
    ann.sheet.get_by_label("A code or a link").fill(f"Here: {answer[:50]}\n{answer[50:]} ")
    ann.tap("Go").sees("Connected")
    eve.sit("Eve")
    ann.tap("Close").sees("the link won't work").tap("Close").sheets_close().tap("Start")
    with ann.locked():
        bob.sees(WAITING).action_bar.locator(".controls").get_by_text("Pair by codes").wait_for()
    assert to_the_results(ann, bob, eve)["hands"] == 3


def test_a_guest_who_scans_while_off_the_wifi_can_scan_again(world):
    home, camera = world.internet.home(), {"permissions": ["camera"]}
    ann = world.phone(home.phone(), **camera).lay_table().tap("Invite", re.compile("^No internet"))
    bob = world.phone(home.phone(), **camera).installed()
    bob.place.ip("link del wifi")
    del bob.place.port
    bob.tap(re.compile("^Friends"), "Join by a code").scan(ann).sees("isn't on any network")
    home.take_in(bob.place)
    outcome = bob.sheet.locator(".qr, .alarm + * .primary")

    def scans_again():  # the browser learns of the network a moment later
        bob.tap("Scan again")
        outcome.wait_for()
        return bob.sheet.locator(".qr").count()

    eventually(scans_again)
    ann.scan(bob).sees("Connected")
    bob.sit("Bob")


def test_a_guest_gets_in_though_his_first_download_of_trystero_breaks(world):
    home, broken = world.start_relay().internet.home(), []
    link = world.phone(home.phone()).lay_table().invite()

    def break_once(reply):
        if reply.path.endswith("trystero.js") and not broken:
            reply.breaks = "dropped"
            broken.append(reply)

    world.host.habit = break_once
    world.phone(home.phone(), link).sit("Bob")
    assert len(broken) == 1


def test_a_guest_knows_the_host_though_the_channel_opens_early(world):
    place = world.start_relay().internet.home().phone()
    page = world.phone(place, permissions=["camera"]).sees("Friends").page
    meetings = Path(__file__).with_name("meetings.js").read_text(encoding="utf-8")
    page.evaluate(f"const meet = {meetings} void meet()")
    page.wait_for_function("() => globalThis.ways?.size === 3")
    assert sorted(page.evaluate("[...ways]")) == [
        "codes",
        "the guest's answer",
        "the guest's offer",
    ]
    assert page.evaluate("closedEarly.isAtARelay") is False


POSES_AS_THE_HOST = """async (link) => {
  const { src } = document.querySelector("script[src$='main.js']");
  const own = (name) => import(new URL(`../net/friend/${name}.js`, src));
  const [{ Meeting }, { Channel }] = [await own("meeting"), await own("channel")];
  const keys = await own("keys");
  const proofs = [framesHeard.find(([kind]) => kind === "host")[2]];
  const { key } = await keys.newInvitation();
  Object.assign(globalThis, { overheard: [], turnedAway: 0 });
  const meet = async (peer) => {
    const channel = new Channel(peer, 1e6);
    channel.onframe = (...frame) => overheard.push(frame);
    await channel.opened;
    const proof = proofs.pop() ?? JSON.stringify(await keys.prove(key, peer));
    channel.onclose = () => turnedAway++;
    channel.send("host", "", proof);
  };
  await new Meeting(link.slice(-26), true, meet, () => false).open();
}"""


def test_nobody_gets_what_is_not_his(world):
    home = world.start_relay().internet.home()
    ann = world.phone(home.phone()).lay_table()
    link = ann.invite()
    eve = world.phone(home.phone(), link).sit("Eve")
    frames = {
        "a line of the device's": ["open", "x", json.dumps({"carries": "device", "who": "owner"})],
        "a message past the limit": ["hear", "x", "x" * 40_000],
        "no frame": ["hear"],
        "a second person": ["open", "x", json.dumps({"carries": "table", "secret": "x" * 32})],
    }
    floods = [[frame] for frame in frames.values()] + [[["hear", "x", ""]] * 3000]
    for flood in floods:
        eve.until("channel.readyState === 'open' && state.you.id === 'm2'").page.evaluate(
            "all => (globalThis.old = channel, all.forEach((e) => old.send(JSON.stringify(e))))",
            flood,
        )
        eve.until("old.readyState === 'closed' && channel !== old")

    # A host who has been tampered with sends markup, a win on the hill, and nonsense to be listed.
    ann.js("""async () => {
      const { src } = document.querySelector("script[src$='main.js']");
      const { prototype } = (await import(new URL("../net/friend/channel.js", src))).Channel;
      const { send } = prototype;
      prototype.send = function (kind, line, text = "") {
        const spoilt = text.replaceAll("Ann", "<img src=x onerror=alert(1)>")
          .replace('"rung":null', '"rung":"master"').replace(/"hands_dealt":0/, '"hands_dealt":{}');
        send.call(this, kind, line, spoilt);
      };
    }""")
    ann.tap("Add a bot", re.compile("^Timid"))
    assert eve.sees("<img src=x").page.locator("img").count() == 0
    [visit] = eve.js("Object.values(JSON.parse(localStorage['gorka.visited']))")
    assert visit["listed"]["hands_dealt"] == 0
    assert eve.until("state.table.rung === 'master'").js(LOGGED_ON_THE_HILL) == []

    # A link made up from the table's own id doesn't turn the host into a guest.
    ann.open_tab(f"/{ann.js('location.search')}#join={'a' * 26}")
    ann.until("state.you.id === 'm1'").context.pages[0].close()

    # With the host gone, a guest tries the proof that she was given, and then one of her own.
    ann.page.close()
    eve.page.evaluate(POSES_AS_THE_HOST, link)
    bob = world.phone(eve.place, link)
    eve.until("turnedAway >= 3")
    assert (eve.js("overheard"), bob.js("globalThis.state")) == ([], None)
