"""At the stops of the tour, nothing that is in hand is lost and no button sticks.

The tour's own tab is left alone. Each stop that has something to lose is opened in a copy of it,
which stays open while the tour plays on. One more copy presses the buttons of every stop.
"""

import json
import re
import time
from pathlib import Path

import pytest

from gorka.i18n import Words
from gorka.i18n.words import PARTS
from gorka.page import WEB
from tests.rooms import Program
from tests.web.phone import Phone
from tests.web.tour import WALKS

pytestmark = pytest.mark.long
MESSAGES = [text for part in (None, *PARTS) for text in Words("en").for_the_page(part).values()]
WAITS = [
    ".+".join(map(re.escape, re.split(r"\{\w+\}", text)))
    for text in MESSAGES
    if isinstance(text, str) and text.endswith("…")
]
SCRIPT = f"globalThis.waits = {json.dumps(WAITS)};"
SCRIPT += (Path(__file__).parent / "in_hand.js").read_text(encoding="utf-8")
MODULES = [
    path.relative_to(WEB / "js").as_posix()
    for path in (WEB / "js/screens").rglob("*.js")
    if path.name != "worker.js"
]
PATIENCE = 15  # s


class Copies:
    """A window costs more than a page does, so one that has been given back is used again."""

    def __init__(self):
        self.spare = []

    def of(self, me):
        if isinstance(me, Phone) and not me.page.locator(".visit").count():
            me.page.wait_for_function("() => globalThis.workerReady")
        page = self.spare.pop() if self.spare else self._window(me)
        page.evaluate("sessionStorage.clear()")
        page.evaluate("void Object.assign(sessionStorage, opener.sessionStorage)")
        with page.expect_navigation():
            page.evaluate("url => void (location = url)", me.page.url.partition("#")[0])
        page.locator("main").wait_for()
        return page

    def give_back(self, page):
        with page.expect_navigation():
            page.evaluate("void (location = 'about:blank')")  # which keeps its origin and opener
        self.spare.append(page)

    def _window(self, me):
        with me.page.expect_popup() as opened:
            me.page.evaluate(f"void open('', 'copy {len(me.context.pages)}', 'popup')")
        opened.value.set_viewport_size(me.page.viewport_size)
        opened.value.on("pageerror", lambda error: me.errors.append(error.stack))
        return opened.value


class Hold:
    """A copy of one stop, in which everything has been changed."""

    def __init__(self, page, stop, place):
        self.stop, self.page, self.faults = stop, page, []
        self.do("goTo", place)
        self.do("changeEverything")
        self.place, self.had = self.do("where"), self.do("held")
        self.is_sheet = bool(self.had["title"])

    def do(self, name, *given):
        return self.page.evaluate("([name, given]) => inHand[name](...given)", [name, given])

    def take_hold(self):
        held = self.do("takeHold")
        self.had |= {key: held[key] for key in ("focus", "scrolls", "folds")}

    def check(self, news, focus=True, scrolls=True, folds=True):
        """A thing isn't lost while it may still be on its way back."""
        end = time.monotonic() + (0 if self.faults else PATIENCE)
        while True:
            has = self.do("held")
            lost = self.lost(has, focus, scrolls, folds)
            if not lost or time.monotonic() > end:
                break
        self.had |= {"scrolls": has["scrolls"]} if scrolls else {}
        self.faults += [f"{self.stop}: {news} lost {each}" for each in lost[:3]]

    def lost(self, has, focus, scrolls, folds):
        had = self.had
        lost = [each for each in had["fields"] if each not in has["fields"]]
        lost += [each for each in had["folds"] if folds and each not in has["folds"]]
        if has["title"] != had["title"]:
            lost = [f"the sheet, for {has['title']!r}"]
        if focus and had["focus"][0] in has["controls"] and has["focus"] != had["focus"]:
            lost.append(f"the focus, from {had['focus']} to {has['focus']}")
        for part, (top, most) in has["scrolls"].items() if scrolls else ():
            was, was_most = had["scrolls"].get(part, (top, most))
            # Where the text has changed, it is enough that he isn't thrown to one of its ends.
            if abs(top - was) > 1 and (most == was_most or top in (0, most)):
                lost.append(f"the place in .{part}, from {was} to {top}")
        return lost

    def slip(self):
        self.take_hold()
        self.page.reload()
        comes_by_itself = self.place["address"] and not self.place["taps"]
        self.do("arrive" if comes_by_itself else "goTo", self.place)
        # A reload closes a sheet that has no address, and only its draft is to come back.
        stays = bool(self.place["address"])
        self.check("a reload", focus=False, scrolls=stays, folds=stays or self.had["hasDraft"])
        if self.is_sheet and self.had["hasDraft"]:
            slips = {
                "Escape": lambda: self.page.keyboard.press("Escape"),
                "Back": self.page.go_back,
            }
            for name, slip in slips.items():
                slip()
                self.do("goTo", self.place)
                self.check(name, focus=False, scrolls=False, folds=False)  # he has left it
        self.take_hold()


def an_onlooker_speaks(tour, mine):
    """It leaves the turn where it is, and the table as it was but for a line of chat."""
    stranger = tour.program().open(mine.table_id)
    stranger.refusal("watch", name=f"Onlooker {len(mine.table['people'])}")
    stranger.refusal("say", text="Hello")
    stranger.hang_up()


def news_of_the_game(tour, mine):
    """Whatever the table allows by now is done, by whoever may do it."""
    people = [mine, *(each for each in tour.others if not each.fatal)]

    def anyone(command, **fields):
        return any(each.refusal(command, **fields) is None for each in people)

    def move():
        for each in people:
            each.refusal("prefer", waits_for_next=True, over_blinds=True)  # to be up to date
            if legal := each.you.get("legal"):
                actions = [a for a in ("ready", "pass", "open 1 2") if a.split()[0] in legal]
                return each.refusal("move", action=actions[0], **each.turn()) is None
        return False

    yield "the rest of the tour"
    first, second = (tour.program().open(mine.table_id) for _ in range(2))
    for each, name in ((first, "Yura"), (second, "Zoya")):
        each.refusal("join", name=name)
    yield "someone's joining"
    first.refusal("leave")
    yield "someone's leaving"
    anyone("remove", player=second.id or "")
    yield "someone's removal"
    anyone("start")
    yield "a deal"
    move()
    yield "a move"
    while move():
        pass
    yield "a hand's end"
    for each in people:
        each.refusal("next", hand=(mine.hand or {"number": 0})["number"])
    yield "the next deal"
    anyone("configure", settings={"options": {"ante": 15}})
    yield "new rules"
    host = mine.table["host"]
    any(anyone("hand_over", player=each.id) for each in people if each.id not in (host, None))
    yield "a new host"
    anyone("hand_over", player=host)
    anyone("end_evening")
    while move():
        pass
    yield "the game's end"


class Sweep:
    def __init__(self, tour):
        self.tour, self.holds, self.met, self.faults = tour, [], set(), []
        self.presser, self.mine, self.path, self.asked = None, None, None, []
        self.copies, self.at_a_table = Copies(), False

    def visit(self, stop):
        me = self.tour.me
        if (path := me.page.url.partition("#")[0]) != self.path:
            self.finish()
            self.path, self.presser = path, self.copies.of(me)
            self.presser.evaluate("given => inHand.loadAll(...given)", [MODULES, list(PARTS)])
            self.at_a_table = bool(me.page.locator(".room").count())
            self.mine = self.tour.twin() if self.at_a_table and self.tour.server else None
        place, buttons, kind = me.page.evaluate("inHand.survey()")
        pressing = "given => inHand.pressAll(...given)"
        asked, faults = self.presser.evaluate(pressing, [place, buttons])
        self.asked += asked
        self.faults += [f"{stop}: {each}" for each in faults]
        if kind and kind not in self.met:
            self.met.add(kind)
            self.hold(Hold(self.copies.of(me), stop, place))

    def hold(self, hold):
        hold.slip()
        if self.at_a_table:
            hold.do("loseTheConnection")
            covers = hold.page.locator(".curtain").count() and hold.place["looks"]
            if covers:
                hold.do("uncover")
            hold.check("a lost connection", focus=not covers)
            hold.take_hold()
        hold.do("passMidnight")
        hold.check("midnight, and progress")
        if self.mine:
            an_onlooker_speaks(self.tour, self.mine)
            hold.check("chat")
        # What lies on the table itself goes with the turn, and the results with the next game.
        if hold.is_sheet and self.mine and not hold.place["isResults"]:
            self.holds.append(hold)
        else:
            self.let_go(hold)

    def let_go(self, hold):
        self.faults += hold.faults[:4]
        self.copies.give_back(hold.page)

    def play_on(self):
        for news in news_of_the_game(self.tour, self.mine) if self.holds else ():
            for hold in self.holds:
                hold.check(news)
        while self.holds:
            self.let_go(self.holds.pop())

    def finish(self):
        self.play_on()
        if self.presser:
            self.copies.give_back(self.presser)


@pytest.mark.parametrize("walk", WALKS)
def test_nothing_in_hand_is_lost_and_no_button_sticks(tour, walk, monkeypatch):
    sweep, do = Sweep(tour("en", SCRIPT)), Program.do

    def play_on_before_closing(program, command, **fields):
        if command == "close":
            sweep.play_on()
        return do(program, command, **fields)

    monkeypatch.setattr(Program, "do", play_on_before_closing)
    for stop in sweep.tour.walk(walk):
        sweep.visit(stop)
    sweep.finish()
    assert sweep.faults == []
    assert sweep.met or sweep.asked
