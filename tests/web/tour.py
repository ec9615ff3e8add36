"""A tour of every screen, sheet and state of a table, with five long names and large stacks.

It is made of walks, each of which yields the names of its stops:

    @pytest.mark.parametrize("walk", WALKS)
    def test_something(tour, walk):
        here = tour("ru")
        for stop in here.walk(walk):
            ...  # here.me is the Visitor, and here.others are the programs at his table, if any

A walk goes on from where it stopped, so it bears only what leaves the screen as it was, such as a
line of chat. To do more, come to one stop afresh: `tour("en").to("table", "my turn")`.

Each walk answers for some of the page's modules, and the sweeps fail if one of those
draws something, opens a sheet or has an address that no stop shows.
"""

import json
import re

from gorka import Classic, Hand, Points, Record, write_records
from gorka.coach.puzzles.collection import dealt
from gorka.i18n import Words
from gorka.lessons.course import course_json
from gorka.records.code import from_code, to_code
from tests.own_hands import made_up
from tests.web.logs import match, of_hands, plant, with_log

NAMES = ["Александра Владимировна", "Ш" * 20, "Maximilian Wolfgang", "Марина", "Константин Львович"]
"""The last is the visitor's."""
CARDS = ["Ah 6c 8h Th", "Ks Qd Jc 7s", "9s 9d 9c 8s", "As Ad Ac Kd", "Td Tc Ts 6s"]
RICH = {"preset": "book", "chips": 888_888, "options": {"ante": 1000}}
FIVE = Hand.deal(Classic(ante=1000), [888_888] * 5, CARDS).play(
    *["ready"] * 5, *(f"raise {111_111 * number}" for number in range(1, 6))
)
SLOW_TO_SHARE = """{
  const real = matchMedia;
  matchMedia = (query) => (query.includes("coarse") ? { matches: true } : real(query));
  navigator.canShare = () => true;
  navigator.share = async () => {};
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
}"""
FAILS_TO_START = """async () => {
  const { src } = document.querySelector("script[src$='here/room.js']");
  (await import(new URL("loading-strip.js", src))).showFault("wrong_file");
}"""
UNTIL_HE_MAY_RAISE = """() => {
  globalThis.onState = (state) => {
    const [least, most] = state.you.legal?.raise ?? [];
    if (least < most) globalThis.onState = null;
    else playOn(state);
  };
  if (globalThis.state) onState(state);
}"""
NO_ONE_ANSWERS = """if (isSecureContext) {
  globalThis.WebSocket = class { readyState = 1; send() {} close() {} };
  LockManager.prototype.request = async () => {}; // the sweeps open copies of a page beside it
  const view = document.createElement("canvas");
  MediaDevices.prototype.getUserMedia = async () => view.captureStream();
  const sdp = ["ice-ufrag:name", `ice-pwd:${"p".repeat(24)}`];
  sdp.push(`fingerprint:sha-256 ${"AB:".repeat(31)}CD`);
  sdp.push("candidate:1 1 udp 1 192.168.1.2 50000 typ host");
  globalThis.RTCPeerConnection = class {
    localDescription = { sdp: sdp.map((line) => `a=${line}`).join("\\r\\n") };
    iceGatheringState = "complete";
    set onicegatheringstatechange(tell) { tell(); }
    createDataChannel = () => ({});
    async setLocalDescription() {}
    close() {}
  };
}"""
WALKS = {}
OWNERS = {}
"""The walk that answers for the modules whose paths begin so. The longest beginning counts."""


def walk(*modules):
    def register(steps):
        WALKS[steps.__name__] = steps
        OWNERS.update(dict.fromkeys(modules, steps.__name__))
        return steps

    return register


class Tour:
    def __init__(self, fixture, language, script="", **device):
        self._fixture, self.words = fixture, Words(language)
        self._device = {"locale": language, "script": script} | device
        self.server = self.me = None
        self.others = []

    def walk(self, name):
        for stop in WALKS[name](self):
            self.me.history_settles().at_rest()
            yield stop

    def to(self, walk, stop):
        assert stop in self.walk(walk)
        return self

    def arrive(self, path="/"):
        self.server = self.server or self._fixture("room")(CARDS, CARDS, choice=0)
        self.me = self._fixture("visitor")(self.server, path, **self._device)
        return self.shows("main")

    def arrive_at_the_site(self, path="/"):
        device = self._device | {"script": self._device["script"] + NO_ONE_ANSWERS}
        self.me = self._fixture("phone")(path=path, **device)
        return self.shows("main")

    def gather(self, rivals=4, cards=CARDS, choice=0, **settings):
        """He comes by a link to a table that hasn't begun, and has no seat yet."""
        self.server = self._fixture("room")(cards, choice=choice)
        company = self._fixture("company")
        self.others = company(self.server, *NAMES[:rivals], start=False, **RICH | settings)
        return self.arrive(f"/t/{self.others[0].table_id}")

    def program(self, secret=None):
        return self._fixture("program")(self.server, secret)

    def twin(self):
        """A program with his key, for the moves that lead to a stop."""
        return self.program(self.me.secret).open(self.me.path.split("#")[0].split("/")[-1])

    def label(self, key):
        """Matches what begins with this message, whatever fills its gaps."""
        pieces = re.split(r"\{\w+\}|\s", self.words.template(key, 5))
        return re.compile("^" + ".*".join(map(re.escape, pieces)))

    def tap(self, *keys):
        self.me.tap(*map(self.label, keys))
        return self

    def press(self, selector):
        self._top.locator(selector).first.click()
        return self

    def choose(self, key):
        self.me.sheet.get_by_label(self.label(key)).first.check()
        return self

    def shows(self, selector):
        self.me.page.locator(selector).filter(visible=True).last.wait_for()
        return self

    def open(self, *keys):
        """Tap these, of which the last opens a sheet."""
        self.tap(*keys[:-1])
        return self._opening(lambda: self.tap(keys[-1]))

    def go(self, **address):
        return self.close()._opening(lambda: self.me.go_to(**address))

    def close(self):
        """Every sheet."""
        self.me.page.evaluate("document.querySelectorAll('dialog').forEach(each => each.close())")
        self.me.sheets_close()
        return self

    def _opening(self, act):
        self.me.page.evaluate(
            "void (globalThis.earlier = [...document.querySelectorAll('dialog')])"
        )
        act()
        opened = "() => [...document.querySelectorAll('dialog')].some(e => !earlier.includes(e))"
        self.me.page.wait_for_function(opened)
        return self

    @property
    def _top(self):
        return self.me.page.locator("body, dialog[open]").last


def _sheets(tour, ways):
    for stop, keys in ways.items():
        tour.close().open(*keys)
        yield stop
    tour.close()


def _pick(tour, cards):
    for card in cards.split():
        tour.press(f".deck [value='{card}']")


def _name_five(tour, way, names=NAMES):
    tour.open("front.friends").choose(f"way.{way}.name").choose("form.preset.book")
    for number, name in enumerate(names):
        if number > 1:
            tour.me.tap(re.compile(r"^\+"))
        tour.me.sheet.locator("[name=player]").nth(number).fill(name)
    tour.me.sheet.locator("details").evaluate("fold => void (fold.open = true)")
    tour.me.sheet.get_by_label(tour.label("form.chips.label")).fill("888888")
    tour.me.sheet.get_by_label(tour.label("rule.ante.label")).first.fill("1000")


@walk("app/", "screens/front/", "screens/new-table/", "panels/settings", "panels/table-link")
def front(tour):
    tour.arrive().shows(".first-lesson button")
    yield "front page"
    tour.open("front.friends")
    yield "new table"
    tour.choose("form.variant.points").press("summary")
    yield "more house rules"
    _name_five(tour.close(), "one_phone")
    yield "new table for five at one phone"
    for _ in range(4):
        host = tour.program(tour.me.secret).create(NAMES[4], order={"company": NAMES[:4]}, **RICH)
    tour.close().me.afresh()
    tour.press(".own-tables summary")
    yield "own tables"
    tour.me.page.goto(f"{tour.me.origin}/t/{host.table_id[::-1]}")
    tour.shows(".front [role=alert]").me.forgive("404")
    yield "no such table"


@walk(
    "screens/learn/",
    "screens/rules/",
    "screens/guide/",
    "screens/who-wins/",
    "ui/hand-picker",
    "panels/game-rules",
)
def learning(tour):
    tour.arrive().go(learn="")
    yield "learn"
    for game in ("classic", "points"):
        tour.go(rules=game)
        yield f"rules of {game}"
    tour.go(guide="")
    yield "guide"
    tour.go(**{"who-wins": ""})
    yield "who wins, empty"
    _pick(tour, "Ah Kh Th 8c 9c 9d")
    tour.shows(".odds-bar")
    yield "who wins, the odds"
    _pick(tour, "6s Js")
    tour.shows(".picked.best")
    yield "who wins, the verdict"


@walk("felt/", "panels/", "ui/", "screens/table/", "screens/study/history")
def table(tour):
    first, *others = tour.gather(hints=True, timer=600).others
    yield "a guest without a seat"
    me = tour.me.sit(NAMES[4])
    yield "waiting for the start"
    mine = tour.twin()
    first.do("start").do("last_round").do("hand_over", player=mine.id)
    first.move("raise 111111")
    tour.shows(".tag .stake")
    yield "another's turn"
    yield from _sheets(
        tour,
        {
            "hand ranks": ["menu.ladder"],
            "invitation": ["invite.title"],
            "friends further away": ["invite.title", "invite.faraway"],
            "menu": ["menu.title"],
            "settings": ["menu.title", "options.title"],
            "before the deal": ["menu.title", "plan.title"],
            "another name": ["menu.title", "menu.rename"],
            "another device": ["menu.title", "menu.move_seat"],
            "leaving": ["menu.title", "menu.leave"],
            "no earlier hands": ["menu.title", "menu.history"],
            "host's controls": ["menu.title", "menu.host"],
            "changing the rules": ["menu.title", "menu.host", "host.rules"],
        },
    )
    for number, other in enumerate(others, 2):
        other.move(f"raise {111_111 * number}")
    tour.shows(".press")
    yield "my turn"
    tour.press(".hint-button").shows(".hint-panel .advice")
    yield "a hint"
    tour.press(".working summary").shows(".hint-panel .moves")
    yield "a hint's working"
    tour.press(".hint-panel > button").me.page.locator(".amount input").fill("a lot")
    tour.shows(".hint.alarm")
    yield "a mistyped raise"
    me.page.locator(".amount input").fill("887888")
    yield "a raise being chosen"
    for each in (first, *others):
        each.do("say", text="Ну что, кто сегодня идёт в гору до самого конца? " * 2)
    tour.open("chat.title").shows("dialog .speaker")
    yield "chat"
    yield from _sheets(tour, {"this hand": ["menu.title", "menu.log"], "all-in": ["moves.raise"]})
    mine.move("raise 887888")
    for each in (first, *others):
        each.move("call")
    tour.shows(".card.winning").me.skip(5000)
    yield "showdown"
    yield from _sheets(tour, {"scores": ["menu.title", "menu.scores"]})
    tour.go(history="").shows(".hand-row .grade")
    yield "earlier hands"
    tour.go(history=1, review=True).shows(".gist .judged")
    yield "a hand gone over"
    tour.press(".working summary").shows("dialog .moves")
    yield "a verdict's working"
    tour.close()
    mine.do("end_evening")
    tour.shows(".champion")
    yield "an evening's end"
    tour.close().open("menu.title", "menu.scores").open("evening.all")
    yield "all evenings"
    tour.press(".choice").shows("dialog:nth-of-type(3)")
    yield "an earlier evening"
    tour.close()
    mine.do("remove", player=first.id)
    yield from _sheets(tour, {"bots": ["menu.title", "menu.host", "host.add_bot"]})
    mine.do("close")
    tour.shows(".action-bar a")
    yield "a closed table"


@walk("screens/table/joining")
def guest(tour):
    host, other = tour.gather(rivals=2, choice=600, hints=True).others
    tour.open("menu.title", "actions.been_here")
    yield "asking for a seat back"
    tour.close().me.sit(NAMES[4])
    mine = tour.twin()
    host.do("plan", blind=111_111).do("start")
    other.move("ready")
    tour.shows(".turn.choosing")
    yield "whether to over-blind"
    mine.move("blind 222222").do("plan", blind=222_222)
    tour.shows(".mine .closed .card:nth-child(4)").shows(".next-cards .chip")
    yield "after a blind"
    tour.program().open(host.table_id).do("reclaim", player=mine.id)
    tour.shows(".notice .primary")
    yield "someone asks for my seat"
    host.do("configure", settings={"variant": "points"}).do("pause")
    tour.tap("reclaim.deny").me.sees(tour.label("pot.new_rules"))
    yield "new rules are coming"


@walk("screens/table/slow/")
def slow(tour):
    first, *others = tour.gather(days=3).others
    me = tour.me.sit(NAMES[4])
    first.do("start")
    tour.open("slow.move.button")  # plain http can neither share nor copy
    yield "a word to a friend"
    tour.close()
    yield "a friend's turn at a slow table"
    table = me.path
    me.page.goto(me.origin)
    for each in (first, *others):
        each.move("raise 111111" if each is others[-1] else "pass")
    first.do("say", text="Ну что, кто сегодня идёт в гору до самого конца?")
    me.page.reload()
    tour.shows(".table-link strong")
    yield "my turn on the front page"
    me.page.goto(me.origin + table)
    tour.shows(".missed .speaker")
    yield "what I missed"


@walk()
def points(tour):
    cards = [*CARDS[1:4], "Th Td Qc 7h"]
    first, *others = tour.gather(3, cards, variant="points", preset="friendly").others
    tour.me.sit(NAMES[4])
    mine = tour.twin()
    first.do("start")
    tour.shows(".action-bar .card-picker")
    yield "opening two cards"
    mine.move("open 1 2")
    for each in (first, *others):
        each.move("pass")
    tour.me.button(tour.label("moves.claim")).wait_for()
    yield "whether to claim"
    mine.move("claim")
    tour.shows(".outcome")
    yield "a claim's result"


@walk("screens/table/sheets/finish")
def knockout(tour):
    host, *others = tour.gather(format="knockout").others
    tour.me.sit(NAMES[4])
    host.do("start").move("raise 887888")
    for other in others:
        other.move("pass")
    tour.shows(".level")
    yield "my turn in a match"
    tour.twin().move("call")
    tour.shows(".card.winning")
    yield "knocked out"
    yield from _sheets(tour, {"a match's places": ["menu.title", "menu.scores"]})
    host.do("end_evening").do("say", text="Ещё разок? Только теперь уж по-настоящему, до утра!")
    tour.shows(".finish .heard")
    yield "a match's end"
    tour.close()
    yield "between matches"


@walk("screens/hill/", "screens/table/hill/", "panels/character", "panels/hill", "felt/portrait")
def hill(tour):
    plant(tour.arrive().me.page, [match("petrushka")])
    tour.go(hill="")
    yield "the hill"
    tour.go(rung="yaga").press("summary")
    yield "a rung"
    tour.close().tap("front.play_now").shows(".slots, .outcome")
    yield "a match on the hill"
    mine = tour.twin()
    while not mine.table["night"]:
        seen = mine.version
        if "legal" in mine.you:
            mine.move(next(each for each in ("ready", "pass") if each in mine.you["legal"]))
        elif mine.hand and mine.hand["result"]:
            tour.me.at_rest()  # or a slow page would fall a whole match behind
            mine.refusal("next", hand=mine.hand["number"])
        mine.until(lambda seen=seen: mine.version != seen)
    tour.shows(".on-the-hill .crux span:not(:empty)")
    yield "its end"


@walk("screens/table/one-phone/")
def one_phone(tour):
    _name_five(tour.arrive(), "one_phone")
    tour.tap("form.create").shows(".seat").me.sheets_close()
    yield "five at one phone"
    tour.tap("actions.start").shows(".curtain")
    yield "the curtain"
    tour.press(".curtain button").shows(".hide-button")
    yield "a look at one's cards"
    yield from _sheets(
        tour,
        {
            "the people": ["menu.title", "shared.people"],
            "their blinds": ["menu.title", "plan.title"],
        },
    )
    tour.me.play_to_the_result()
    yield "a result at one phone"


@walk("screens/table/real-deck/")
def real_deck(tour):
    _name_five(tour.arrive(), "real", [*NAMES[:2], "Максим", *NAMES[3:]])
    tour.tap("form.create").shows(".board-row.to-act").me.sheets_close()
    yield "the board"
    yield from _sheets(tour, {"a real blind": ["real.blind"]})
    mine = tour.twin()
    for action in ("raise 111111", "raise 222222", "pass", "raise 333333", "raise 887888"):
        mine.move(action)
    tour.shows(".board-row.to-act .board-stake .chip")
    yield "the board with stakes"
    while "legal" in mine.you:
        mine.move("call")
    tour.shows("button.board-row")
    yield "whose hand is the best"
    yield from _sheets(tour, {"a tie": ["real.tie"]})
    tour.open("real.enter_cards")
    _pick(tour, " ".join(CARDS[:2]))
    yield "entering the cards"
    _pick(tour, " ".join(CARDS[2:4]))
    tour.tap("real.judge").shows(".board-row.won").me.sheets_close()
    yield "the board's result"


def _course(tour, game):
    """From the last step to the first, as a step back plays no moves that are only watched."""
    course = [each for each in json.loads(course_json()) if each["game"] == game]
    steps = [(each["name"], n + 1) for each in course for n in range(len(each["steps"]))]
    tour.arrive().go(lesson=f"{game}.{steps[-1][0]}", step=steps[-1][1])
    for name, number in reversed(steps):
        yield f"{name}, step {number}"
        tour.me.sheet.locator(".head button").first.dispatch_event("click")
    tour.go(lesson=game, end=True)
    yield "the lessons' end"


@walk("screens/lessons/", "felt/practice")
def classic_lessons(tour):
    yield from _course(tour, "classic")
    tour.go(lessons="")
    yield "all lessons"


@walk()
def points_lessons(tour):
    yield from _course(tour, "points")


@walk("screens/puzzles/")
def puzzles(tour):
    def among(seats, who_wins):
        fitting = (e for e in dealt().values() if (e.themes[0] == "who_wins") == who_wins)
        return next(e.code for e in fitting if len(from_code(e.code)[0].cards) >= seats)

    page, answer = tour.arrive().me.page, {"at": 1, "outcome": "wrong"}
    today = with_log(page, "log.dayNow()")
    days = [{"kind": "day", "day": today - ago, "zone": 0} | answer for ago in range(12)]
    plant(page, [*days, {"kind": "try", "puzzle": "m5", "difficulty": 900} | answer])
    yield "a streak on the front page"
    tour.go(puzzles="")
    yield "puzzles"
    for seats in (2, 5):
        tour.go(puzzle=among(seats, False)).shows("dialog .slots")
        yield f"a puzzle for {seats}"
        tour.press(".yield").shows(".answered")
        yield f"a puzzle for {seats}, answered"
    tour.go(puzzle=among(3, True)).shows(".candidate")
    yield "which hand wins"
    tour.press(".candidate").shows(".puzzle-result")
    yield "which hand wins, answered"
    tour.open("puzzles.share")
    yield "sharing a puzzle"


@walk("screens/study/")
def study(tour):
    claim = Hand.deal(Points(), [500] * 2, CARDS[1:3]).play("ready", "open 3 4", "claim", "pass")
    records = [Record(FIVE, NAMES[0] * 3, tuple(NAMES)), Record(claim, None, tuple(NAMES[3:]))]
    tour.arrive().go(study="")
    yield "opening a record"
    tour.me.sheet.locator("textarea").fill(write_records(records) + "[[hand]]\n")
    tour.open("study.record.open")
    yield "whose record it is"
    tour.me.tap(NAMES[4])
    tour.me.page.wait_for_url("**/#record=*")
    tour.shows(".hand-row .grade")
    yield "a record's hands"
    tour.press(".hand-row").tap("study.next_mistake").shows(".gist .judged")
    yield "a mistake"
    tour.press(".try").shows("dialog .slots")
    yield "trying another move"
    tour.press(".yield").shows(".in-a-line .judged").shows("dialog .row .primary")
    yield "what came of it"
    tour.go(hand=to_code(claim, 1)).shows(".gist .outcome")
    yield "a hand from a link"
    tour.go(study="setup").me.sheet.locator(".trio select").first.select_option("5")
    _pick(tour, "Ah Kh Th 6c 9c 9d Ks Qd Jc 7s As Ad")
    yield "a set-up"
    tour.open("study.setup.go").shows(".study-coach .advice")
    yield "a set-up's first turn"
    for _ in range(4):
        tour.press(".turn:not(.sent) .press").shows("dialog .turn:not(.sent)")
    tour.press(".turn:not(.sent) .press").shows("dialog .turn:not(.sent)")
    tour.shows(".study-coach .working")
    yield "a set-up's second turn"


@walk(
    "screens/your-game/",
    "screens/study/habit",
    "panels/saved-file",
    "ui/file-picker",
    "ui/download",
)
def your_game(tour):
    tour.arrive().me.context.add_init_script(SLOW_TO_SHARE)
    tour.me.afresh()
    tour.shows("main").go(**{"your-game": ""}).me.sees(tour.label("stats.empty"))
    yield "your game, with no hands"
    hands = made_up(40, 2, game="points") + made_up(300, antes=(1000, 5000))
    for mistake in (each for hand in hands for each in hand["mistakes"]):
        mistake["code"] = to_code(FIVE, 0)
    hands = [hand | {"code": to_code(FIVE, 0)} for hand in hands]
    plant(tour.close().me.page, of_hands(hands))
    tour.go(**{"your-game": "classic"}).shows(".habits li").shows("progress.done, .stretches")
    yield "your game"
    tour.open("moving.save")
    yield "a file to share"
    tour.tap("page.close")
    tour.open("stats.habits.hands").shows(".hand-row, .gist")
    yield "a habit's hands"


@walk("net/", "screens/saved-games/", "screens/pair/")
def site(tour):
    tour.arrive_at_the_site().me.evening(["kolobok", "yaga", "timid", "bold"])
    tour.me.page.evaluate(UNTIL_HE_MAY_RAISE)
    tour.shows(".amount input")
    yield "a table with no server"
    tour.open("invite.title").shows(".qr")
    yield "a phone's invitation"
    tour.open("pair.instead").shows(".pairing .qr").press(".pairing summary")
    yield "the host's code"
    tour.me.go("/?home")
    tour.open("saved.title").shows(".saved-tables li")
    yield "saved games"
    tour.close().me.page.evaluate(FAILS_TO_START)
    tour.shows(".fault")
    yield "a start that has failed"


@walk("screens/table/visit/")
def friends_phone(tour):
    tour.arrive_at_the_site(f"/?table={'a' * 20}#join={'b' * 26}")
    tour.shows(".visit button")
    yield "waiting for the host's phone"
    tour.open("pair.instead").shows(".camera video")
    yield "joining by a code"
