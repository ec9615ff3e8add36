"""Using the page as a person does: by what it says."""

import os
import re
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

HOME_NETWORK = "gorka.home"
PHONE, DESKTOP = (360, 640), (1280, 800)
LAG = int(os.environ.get("GORKA_TEST_LAG", "0"))
"""So many ms are added to every request, message and step through the history, to show up races."""
LEAD = round((datetime(2026, 12, 30, 12, tzinfo=UTC) - datetime.now(UTC)).total_seconds() * 1000)
"""For the pages every run begins at the same noon, since the date chooses the day's puzzle."""
CLOCK, CHANCE, IN_FLIGHT = (
    Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip(";\n")
    for name in ("clock.js", "chance.js", "in_flight.js")
)
MOST_MOVES = 200
NOTHING_IN_FLIGHT = "() => !globalThis.inFlight?.any()"
SETTLED = """() => {
  const open = document.querySelectorAll("dialog[open], .back-closes:not([hidden])");
  const trail = [...open].map((each) => each.dataset.address ?? null);
  const isInStep = JSON.stringify(trail) === JSON.stringify(history.state?.trail ?? []);
  return isInStep && !globalThis.inFlight?.any();
}"""
AT_REST = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const styled = document.getAnimations().filter((each) => each.constructor !== Animation);
  await Promise.allSettled(styled.map((each) => each.finished));
}"""


def instruments_with(lag):
    return f"{CLOCK};testClock.setDate(Date.now() + {LEAD});{CHANCE};({IN_FLIGHT})({lag});"


def _steady(page):
    """Leaving the page waits for what is in flight, which would be lost or would cancel it."""

    def waiting(leave):
        def wait_and_leave(*given, **more):
            page.wait_for_function(NOTHING_IN_FLIGHT)
            return leave(*given, **more)

        return wait_and_leave

    for name in ("goto", "reload", "go_back", "go_forward"):
        setattr(page, name, waiting(getattr(page, name)))
    if LAG:
        slow = {"offline": False, "latency": LAG, "downloadThroughput": -1, "uploadThroughput": -1}
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", slow)
    return page


class Visitor:
    patience = 45_000  # it costs time only where a test fails
    instruments = instruments_with(LAG)

    def __init__(self, browser, server, path, size=PHONE, locale="en-GB", script="", **more):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"has_touch": size == PHONE, "reduced_motion": "reduce"} | more
        context = browser.new_context(viewport=viewport, locale=locale, **options)
        context.set_default_timeout(self.patience)
        context.add_init_script(self.instruments + script)
        self.origin = getattr(server, "origin", f"http://{HOME_NETWORK}:{server.port}")
        self.context, self.errors = context, []
        self.open_tab(path)

    def open_tab(self, path):
        self.page = _steady(self.context.new_page())
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note)
        self.page.goto(self.origin + path)
        self.action_bar = self.page.locator(".action-bar")

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def forgive(self, pattern):
        """Drop what the browser itself logs of a fault that the test caused."""
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    @property
    def path(self):
        self.page.wait_for_function(NOTHING_IN_FLIGHT)
        return self.page.url.removeprefix(self.origin)

    @property
    def secret(self):
        return self.context.cookies()[0]["value"]

    @property
    def sheet(self):
        return self.page.locator("dialog[open]").last

    def button(self, name):
        within = self.page.locator("body, dialog[open]").last
        return within.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def tap(self, *names):
        """Each tap ends once the table has answered it and the history has followed it."""
        self.page.wait_for_function(NOTHING_IN_FLIGHT)
        for name in names:
            self.button(name).and_(self._unplayed).click()
            self.history_settles()
        return self

    def history_settles(self):
        self.page.wait_for_function(SETTLED)
        return self

    def back(self):
        self.history_settles().page.go_back()
        return self

    def go_to(self, **address):
        """As a button of another screen would."""
        go = "async (to) => (await import('/static/js/ui/addresses.js')).go(to)"
        self.page.locator("#app button").first.wait_for(state="attached")
        self.page.evaluate(go, address)
        return self

    def fetched_ahead(self):
        """The front page has all the code that it asks for unbidden."""
        for path in ("felt/table", "screens/table/index", "screens/table/hill/follow", "ui/sounds"):
            self.has_fetched(f"/static/js/{path}.js")
        self.has_fetched("/static/js/screens/table/plan.js")
        return self.has_fetched("/static/js/screens/new-table/index.js")

    def has_fetched(self, path):
        has_come = "path => performance.getEntriesByName(origin + path).length"
        self.page.wait_for_function(has_come, arg=path)
        self.page.evaluate("async (path) => void await import(path)", path)
        return self

    def afresh(self):
        """Load the page again, without the screens that a reload would bring back."""
        self.history_settles().page.goto(self.page.url.partition("#")[0])
        return self

    @property
    def _unplayed(self):
        """The buttons of a turn that has been played stay until the room answers."""
        return self.page.locator(":not(.turn.sent *)")

    def spot(self, name):
        """The middle of a button, for a finger that doesn't look at what is there by then."""
        self.button(name).click(trial=True)
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def finger_down(self):
        """It stays there while news comes, which no other press gives time for."""
        self.page.mouse.down()
        self.page.evaluate("inFlight.letNewsIn()")
        return self

    @contextmanager
    def time_held(self):
        """All that is done within is done at one instant, but for what `skip` lets pass."""
        self.page.evaluate("testClock.hold()")
        yield
        self.page.evaluate("testClock.release()")

    def skip(self, ms):
        """This long passes at once, which ends the page's pauses that are no longer."""
        self.page.evaluate("ms => testClock.skip(ms)", ms)
        return self

    def set_date(self, moment):
        """For every page that he loads from now on."""
        self.context.add_init_script(f"testClock.setDate({moment.timestamp() * 1000})")
        return self

    def at_rest(self):
        """What the page holds has been laid out, and its style sheets have stopped moving it."""
        self.page.evaluate(AT_REST)
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self.at_rest()

    def say(self, text):
        """Whoever has heard this has also heard of all that the page sent before it."""
        self.tap(re.compile("^Chat")).sheet.get_by_label("Message").fill(text)
        self.tap("Send").sheet.locator(".lines").get_by_text(text).wait_for()
        return self.tap("Close").sheets_close()

    def sit(self, name):
        self.action_bar.get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".seat.mine")).to_be_visible()
        return self

    def sees(self, text):
        shown = self.page.get_by_text(text).filter(visible=True)
        expect(shown.and_(self.page.locator(":not(.spoken *)")).first).to_be_visible(
            timeout=self.patience
        )
        return self

    def seat(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def cards(self, name, where=".held"):
        cards = self.seat(name).locator(f"{where} .card")
        cards.first.wait_for()
        return " ".join(cards.evaluate_all("all => all.map(card => card.dataset.card ?? '??')"))

    def friends(self, way="A phone each"):
        """As far as the form."""
        self.tap(re.compile("^Friends")).page.get_by_label(way).check()
        return self

    def more(self):
        """Unfold the rest of a new table's form."""
        self.sheet.locator("summary").click()
        return self

    def drag(self, cards, down, left=0):
        """So many px, or up if less than none."""
        cards.hover()
        box = cards.bounding_box()
        self.page.mouse.down()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x - left, y + down)
        self.page.mouse.up()
        return self.history_settles()

    def new_table(self, way, *names, choose=()):
        """At one phone, or with real cards. `choose` are the labels of other choices."""
        self.friends(way)
        for label in choose:
            self.page.get_by_label(label).check()
        for number, name in enumerate(names, 1):
            if not self.page.get_by_label(f"Player {number}").count():
                self.tap("+ One more")
            self.page.get_by_label(f"Player {number}").fill(name)
        return self.tap("Set up the table").sheets_close()

    def evening(self, bots=("bold", "timid", "random"), variant="classic"):
        """From the front page to a game with bots that, unlike a match, has no last hand."""
        order = {"name": "Ann", "bots": bots, "settings": {"variant": variant}, "start": True}
        self.page.locator(".ways-in").wait_for()
        self.page.goto(self.origin + self._path_of_new_table(order))
        self.page.locator(".seat.mine").wait_for()
        return self

    def _path_of_new_table(self, order):
        ask = "order => import('/static/js/net/room.js').then(net => net.ask('new_table', order))"
        return f"/t/{self.page.evaluate(ask, order)['id']}"

    def learn(self, *names):
        return self.tap(re.compile("^Learn|^Учиться"), *names)

    def open_rules(self):
        return self.learn(re.compile("^The rules|^Правила"))

    def sheets_close(self):
        self.page.wait_for_function("() => !document.querySelector('dialog')")
        return self.history_settles()

    def play_to_the_result(self):
        """Level if he can, even all-in, or else pass."""
        moves = self.action_bar.locator(".curtain button, .level, .slots:not(:has(.level)) .yield")
        moves = moves.and_(self._unplayed)
        outcome, yes = self.action_bar.locator(".outcome"), ".question[open] .row .primary"
        for _ in range(MOST_MOVES):
            if outcome.count():
                return self
            moves.or_(outcome).first.wait_for()
            moves.evaluate_all(f"all => (document.querySelector('{yes}') ?? all[0])?.click()")
            self.page.wait_for_function(NOTHING_IN_FLIGHT)
        raise AssertionError("the hand never ends")
