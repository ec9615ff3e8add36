"""Using the page as a person does: by what it says."""

import re
from math import dist

from playwright.sync_api import expect

HOME_NETWORK = "gorka.home"
PHONE, DESKTOP = (360, 640), (1280, 800)
SETTLED = 350  # ms after which new buttons take a tap
DOUBLE_TAP = 600  # ms within which a second tap at one spot counts as part of the first
# Closing the last sheet takes a step back, which would cut short the test's next navigation.
HISTORY_IN_STEP = """() => !history.state?.sheet
  || Boolean(document.querySelector("dialog[open], .back-closes:not([hidden])"))"""


class Visitor:
    patience, _spot = 15_000, None

    def __init__(self, browser, server, path, size=PHONE, locale="en-GB", script=None, **more):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"has_touch": size == PHONE, "reduced_motion": "reduce"} | more
        context = browser.new_context(viewport=viewport, locale=locale, **options)
        context.set_default_timeout(self.patience)
        if script:
            context.add_init_script(script)
        self.origin = getattr(server, "origin", f"http://{HOME_NETWORK}:{server.port}")
        self.context, self.errors = context, []
        self.open_tab(path)

    def open_tab(self, path):
        self.page = self.context.new_page()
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
        return self.page.url.removeprefix(self.origin)

    @property
    def sheet(self):
        return self.page.locator("dialog[open]").last

    def button(self, name):
        within = self.sheet if self.page.locator("dialog[open]").count() else self.page
        return within.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def tap(self, *names):
        for name in names:
            self._live_button(name).wait_for()
            again = self._is_under_the_finger(self._live_button(name).bounding_box())
            self.page.wait_for_timeout(DOUBLE_TAP if again else SETTLED)
            self._live_button(name).click()
        self.page.wait_for_function(HISTORY_IN_STEP)
        return self

    def _live_button(self, name):
        """Not one of a turn that has been played, which stays until the room answers."""
        return self.button(name).and_(self.page.locator(":not(.turn.sent *)"))

    def _is_under_the_finger(self, box):
        last, self._spot = (
            self._spot,
            box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2),
        )
        return bool(last and box and dist(last, self._spot) < 40)

    def sit(self, name):
        self.action_bar.get_by_role("textbox").fill(name)
        self.page.wait_for_timeout(SETTLED)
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

    def new_table(self, way, *names, choose=()):
        """At one phone, or with real cards. `choose` are the labels of other choices."""
        self.tap(re.compile("^Friends"))
        for label in (way, *choose):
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
        self.page.wait_for_function(HISTORY_IN_STEP)
        return self

    def play_to_the_result(self):
        """Level if he can, or else pass."""
        moves = self.action_bar.locator(".curtain button, .level, .slots:not(:has(.level)) .yield")
        outcome = self.action_bar.locator(".outcome")
        while not outcome.count():
            moves.or_(outcome).first.wait_for()
            self.page.wait_for_timeout(SETTLED)
            moves.evaluate_all("all => all[0]?.click()")
        return self
