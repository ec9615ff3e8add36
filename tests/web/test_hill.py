import re

import pytest
from playwright.sync_api import expect

from gorka import Action
from gorka.bots.simple import Caller
from gorka.i18n import LANGUAGES, Words
from gorka.page import WEB
from gorka.room.puzzle_table import REGULARS
from gorka.server.thinker import WorkerThinker
from gorka.table.hill import RUNGS
from tests.own_hands import made_up
from tests.rooms import eventually
from tests.web.logs import logged, match, of_hands, plant, with_log

PLAY, THE_HILL = re.compile("^Play now"), re.compile("^The hill")
PLAYS_OUT = """async ([id, wins, to]) => {
  const { home } = await import("/static/js/net/room.js");
  await new Promise((done) => {
    const send = (command) => socket.send(command).catch(() => {});
    let answered = "";
    const socket = home.connect(id, ({ table, you }) => {
      if (!table) return;
      const { hand, match, night } = table;
      const moment = `${hand?.number}.${hand?.turn}`;
      const isThere = to === "last hand" ? match?.over : hand?.result && hand.number === to;
      if (isThere || (night && !match)) {
        answered = "done";
        return done();
      }
      if (answered === moment || answered === "done" || !(you.legal || hand?.result)) return;
      answered = moment;
      if (hand.result) return send({ type: "next", hand: hand.number });
      const bet = wins ? `raise ${you.legal.raise?.[0]}` : "pass";
      const action = "ready" in you.legal ? "ready" : bet;
      send({ type: "move", hand: hand.number, turn: hand.turn, action });
    }, () => {});
  });
}"""


@pytest.fixture
def bots(monkeypatch):
    """They give up every hand, or with `bots(stay=True)` none."""

    def behave(stay):
        async def move(_, kind, view, seed, rivals):
            return Caller().act(view, None) if stay or "ready" in view.legal() else Action("pass")

        monkeypatch.setattr(WorkerThinker, "move", move)

    behave(stay=False)
    return behave


def results(ann):
    return [(each["rung"], each["won"]) for each in logged(ann, "match")]


def sit_down(ann, *taps):
    ann.tap(*taps).page.locator(".seat.mine").wait_for()
    return ann.path.removeprefix("/t/")


def go_home(ann):
    ann.page.goto(ann.origin)
    return ann.button(PLAY)


def test_each_rung_has_its_face_and_words():
    faces = sorted(path.stem for path in (WEB / "portraits").iterdir())
    assert faces == sorted([*RUNGS, *REGULARS])
    keys = ["rung.{}", "hill.story.{}", "hill.tip.{}", "hill.intro.{}", "hill.brings.{}"]
    for language in LANGUAGES:
        assert {key.format(rung) for key in keys for rung in RUNGS} <= set(Words(language).messages)


@pytest.mark.long
def test_play_now_resumes_a_match_and_winning_it_leads_to_the_next_rung(room, visitor, bots):
    ann = visitor(room())
    expect(ann.button(PLAY)).to_contain_text("a match against Kolobok")
    table = sit_down(ann, PLAY)
    expect(ann.seat("Kolobok").locator(".portrait")).to_be_visible()
    expect(go_home(ann)).to_contain_text("go on against Kolobok")
    assert sit_down(ann, PLAY) == table

    ann.page.evaluate(PLAYS_OUT, [table, True, "the end"])
    ann.sees("You climb a rung!")
    assert results(ann) == [("kolobok", True)]
    [verdict] = logged(ann, "stars")
    assert (verdict["stars"], verdict["won"], verdict["lost"] > 0) == (1, True, True)
    ann.sees("For first place.").sees(f"Lost to mistakes: {verdict['lost']}.")
    ann.tap(re.compile("^Your costliest decision.*uphill", re.IGNORECASE))
    expect(ann.page).to_have_url(re.compile(f"history={verdict['hand']}&turn={verdict['turn']}"))
    ann.back().tap("Play against Petrushka")
    expect(ann.seat("Petrushka")).to_be_visible()
    expect(ann.seat("Kolobok")).to_be_visible()
    expect(ann.back().button(PLAY)).to_contain_text("go on against Petrushka")
    assert results(ann) == [("kolobok", True)]


@pytest.mark.long
def test_a_match_counts_though_no_script_can_be_fetched_as_it_begins(room, visitor, bots):
    ann = visitor(room()).fetched_ahead()
    ann.page.route("**/*.js", lambda route: route.abort())
    table = sit_down(ann, PLAY)
    ann.page.unroute("**/*.js")
    ann.page.evaluate(PLAYS_OUT, [table, True, "last hand"])
    expect(go_home(ann)).to_contain_text("a match against Petrushka")
    ann.forgive("ERR_FAILED")  # of his greeting


@pytest.mark.long
def test_a_win_is_shown_though_the_page_started_without_its_log(room, visitor, bots):
    ann = visitor(room())
    table = sit_down(ann, PLAY)
    expect(go_home(ann)).to_contain_text("go on against Kolobok")
    ann.page.evaluate(PLAYS_OUT, [table, True, "last hand"])
    ann.context.add_init_script("""indexedDB.open = () => {
      delete indexedDB.open;
      throw new DOMException("", "UnknownError");
    };""")
    expect(go_home(ann)).to_contain_text("a match against Petrushka")


@pytest.mark.long
def test_a_win_counts_once_though_the_finish_was_never_seen_and_stays_erased(room, visitor, bots):
    ann, below = visitor(room()), ("yemelya", True)
    plant(ann.page, [match("yemelya")])
    table = sit_down(ann, THE_HILL, re.compile("^Toptygin"), "Play against Toptygin")
    expect(go_home(ann)).to_contain_text("go on against Toptygin")
    ann.page.evaluate(PLAYS_OUT, [table, True, "last hand"])
    assert results(ann) == [below]
    expect(go_home(ann)).to_contain_text("a match against Nesmeyana")
    assert sit_down(ann, THE_HILL, re.compile("^Toptygin"), "Play against Toptygin") == table
    ann.sees(re.compile("Hand 1 of 12")).sheets_close()
    assert results(ann) == [below, ("toptygin", True)]

    expect(go_home(ann)).to_contain_text("go on against Toptygin")
    expect(ann.button(THE_HILL)).to_have_text("5 of 8")
    ann.go_to(**{"your-game": ""}).tap("Erase progress", "Erase").sees("has been erased")
    expect(go_home(ann)).to_contain_text("go on against Toptygin")
    assert results(ann) == []


@pytest.mark.long
def test_a_lost_match_offers_the_tip_and_the_next_is_played_at_the_same_table(room, visitor, bots):
    bots(stay=True)
    ann = visitor(room())
    table = sit_down(ann, PLAY)
    ann.page.evaluate(PLAYS_OUT, [table, False, "the end"])
    ann.sees("A star takes first place, or sounder play.")
    expect(ann.page.get_by_text("He stays in with rubbish")).to_be_hidden()
    ann.page.get_by_text("Show me the weak spot").click()
    ann.sees("He stays in with rubbish")
    assert results(ann) == [("kolobok", False)]
    expect(go_home(ann)).to_contain_text("a match against Kolobok")
    assert sit_down(ann, PLAY) == table
    ann.sees(re.compile("Hand 1 of 12"))


@pytest.mark.long
def test_stars_that_could_not_be_fetched_come_later_though_another_match_has_ended(
    room, visitor, bots
):
    ann = visitor(room())
    table = sit_down(ann, PLAY)
    ann.page.route("**/stars*", lambda route: route.abort())
    ann.page.evaluate(PLAYS_OUT, [table, True, "the end"])
    ann.button("Try again").wait_for()
    ann.tap("Rematch").sees("Hand 1 of 12").page.unroute("**/stars*")
    ann.page.evaluate(PLAYS_OUT, [table, True, "the end"])
    ann.sees("For first place.").page.reload()
    eventually(lambda: sorted(each["number"] for each in logged(ann, "stars")) == [1, 2])
    ann.forgive("ERR_FAILED")


@pytest.mark.long
def test_he_is_told_what_a_hint_costs_before_it_is_taken_and_once(room, visitor, bots):
    bots(stay=True)
    ann = visitor(room())
    asked = []
    ann.page.on("request", lambda request: "/hint?" in request.url and asked.append(request))
    sit_down(ann, PLAY)
    ann.action_bar.locator(".slots").wait_for()
    ann.tap("Hint").sees("one star at most").tap("Cancel").sheets_close()
    assert asked == []
    ann.tap("Hint", "Hint").sees("Hint: ").tap("Close", "Hint").sees("Hint: ")
    assert len(asked) == 2


@pytest.mark.long
def test_a_rungs_rules_are_told_to_one_who_wants_no_remarks(room, visitor, bots):
    ann = visitor(room())
    mute = "import('/static/js/ui/options.js').then((code) => code.setOption('remarks', false))"
    ann.page.evaluate(mute)
    sit_down(ann, PLAY)
    expect(ann.page.locator(".spoken[role=log]")).to_contain_text("Kolobok: Just us two.")


@pytest.mark.long
def test_the_last_hand_of_a_match_offers_no_choice_for_a_next_deal(room, visitor, bots):
    ann = visitor(room())
    table, cards = sit_down(ann, PLAY), ann.page.locator(".next-cards")
    ann.page.evaluate(PLAYS_OUT, [table, True, 11])
    expect(cards).to_be_visible()
    ann.page.evaluate(PLAYS_OUT, [table, True, "last hand"])
    ann.button("To the results").wait_for()
    expect(cards).to_be_hidden()


@pytest.mark.long
def test_an_evening_with_bots_is_no_match_and_goes_on_where_it_was_left(room, visitor, bots):
    ann, just_play = visitor(room()), re.compile("^Just play with bots")
    rung = sit_down(ann, PLAY)
    go_home(ann)
    evening = sit_down(ann, THE_HILL, just_play)
    expect(ann.page.locator(".seat")).to_have_count(4)
    expect(ann.page.locator(".middle .pot")).to_be_visible()
    expect(ann.page.locator(".caption")).to_be_empty()
    go_home(ann)
    assert sit_down(ann, THE_HILL, just_play) == evening
    go_home(ann)
    assert sit_down(ann, PLAY) == rung != evening


@pytest.mark.long
@pytest.mark.parametrize("name", ["Колобок", "Топтыгин", "Несмеяна"])
def test_a_remark_hides_no_card_and_no_pot_on_a_small_phone(room, visitor, bots, name):
    ann = visitor(room(), size=(320, 568), locale="ru")
    plant(ann.page, [match("koschei")])
    ann.tap(*map(re.compile, ("^Восхождение", f"^{name}", "^Играть с")))
    hidden = ann.page.locator(".bubble").evaluate(
        """(bubble) => [...document.querySelectorAll(".pot, .card, .plate")].filter((each) => {
          const [a, b] = [bubble, each].map((element) => element.getBoundingClientRect());
          if (each.matches(".ring:not(.roomy) .seat:has(.bubble) .plate")) return false; // his own
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }).map((each) => each.className)"""
    )
    assert hidden == []


@pytest.mark.long
def test_after_a_match_of_five_the_next_rung_is_in_reach_on_a_small_phone(room, visitor, bots):
    ann = visitor(room(), size=(320, 568), locale="ru")
    plant(ann.page, [match("toptygin")])
    table = sit_down(ann, *map(re.compile, ("^Восхождение", "^Несмеяна", "^Играть с")))
    ann.page.evaluate(PLAYS_OUT, [table, True, "the end"])
    expect(ann.sees("Ступень взята").button(re.compile("^Играть с"))).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_a_remark_ends_with_its_hand(room, visitor, bots):
    bots(stay=True)
    never_fades = """const wait = setTimeout;
      setTimeout = (act, ms, ...more) => wait(act, ms === 4500 ? 1e6 : ms, ...more);"""
    ann = visitor(room(), size=(320, 568), script=never_fades)
    sit_down(ann, PLAY)
    bubble = ann.page.locator(".bubble")
    expect(bubble).to_contain_text("Just us two")
    expect(ann.page.locator(".crown")).to_have_count(0)
    # A remark is chosen by the table as it stands, so each is awaited before the next move.
    ann.tap("Pass", "Next hand")
    expect(bubble).to_have_text("Rolling along!")
    ann.tap("Pass")
    expect(bubble).to_have_count(0)
    ann.tap("Next hand", "Pass", "Next hand", "Pass")
    expect(bubble).to_have_text("I got away from you too!")
    ann.tap("Next hand").sees("Hand 5 of 12")
    expect(bubble).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize("muted", [False, True])
def test_remarks_are_heard_unless_muted(room, visitor, bots, muted):
    bots(stay=True)
    ann = visitor(room())
    sit_down(ann, PLAY)
    log = ann.page.locator(".spoken[role=log]")
    expect(log).to_contain_text("Kolobok: Just us two.")
    if muted:
        ann.tap("Menu", "Settings")
        ann.page.get_by_label("Let the bots make remarks").uncheck()
        ann.page.reload()
        ann.page.locator(".seat.mine").wait_for()
    ann.page.evaluate(
        """async () => void await (await import("/static/js/net/parts.js")).part(
          "remarks", () => import("/static/js/screens/table/hill/remarks.js"))"""
    )
    ann.tap("Pass", "Next hand").button("Pass").click(trial=True)
    if muted:
        ann.tap("Pass").button("Next hand").wait_for()
    expect(log.get_by_text("Kolobok: Rolling along!")).to_have_count(0 if muted else 1)


@pytest.mark.long
def test_the_hill_shows_progress_on_a_small_phone_and_axe_finds_nothing(room, visitor, axe):
    ann = visitor(room(), size=(320, 568))
    plant(ann.page, [match("yemelya")])
    ann.tap("The hill: rung 4 of 8")
    expect(ann.sheet.get_by_role("listitem")).to_have_count(8)
    expect(ann.button(re.compile("^Toptygin.*next opponent"))).to_be_in_viewport(ratio=1)
    expect(ann.sheet.get_by_role("button", name=re.compile("beaten$"))).to_have_count(1)
    for _ in range(2):
        assert ann.page.evaluate(f"{axe}; axe.run('dialog:last-of-type')")["violations"] == []
        assert ann.sheet.locator(".body").evaluate("body => body.scrollWidth <= body.clientWidth")
        if ann.page.locator("dialog").count() == 1:
            ann.tap(re.compile("^Baba Yaga")).sees("with Nesmeyana as the third player")
    expect(ann.sees("A star on the rung below").button("Play against Baba Yaga")).to_have_count(0)


@pytest.mark.long
def test_a_star_opens_a_rung_and_the_summit_takes_three_unless_it_was_won_before(room, visitor):
    ann = visitor(room())

    def after(rung, number, won, stars):
        played = match(rung, number, won) | ({} if stars is None else {"for_stars": True})
        verdict = {"kind": "stars", "stars": stars, "sharp": False}
        verdict |= dict.fromkeys(("luck", "lost", "hand", "turn"), 0)
        plant(ann.page, [played] if stars is None else [played, played | verdict])
        return with_log(ann.page, "[log.nextRung(), log.isSummitTaken()]")

    assert after("kolobok", 1, False, 0) == ["kolobok", False]
    assert after("kolobok", 2, False, 1) == ["petrushka", False]
    assert after("master", 1, True, 1) == after("master", 2, False, 2) == ["master", False]
    assert after("master", 3, True, 3) == ["master", True]
    with_log(ann.page, "log.add([], true)")
    assert after("master", 1, True, None) == ["master", True]


@pytest.mark.long
def test_the_rating_rises_with_fewer_mistakes_and_narrows_with_more_hands(room, visitor):
    ann, [digest] = visitor(room()), made_up(1)
    code = "classic-ante:10.p1:timid-500.500-xxxx8h7h.KhQhJhTh-r.r.u20.p-p2"

    def rating(count, cost, code=code):
        mistake = {"turn": 4, "cost": cost, "habit": "other", "theme": None, "code": code}
        own = {"code": code, "ante": 10, "mistakes": [mistake]}
        with_log(ann.page, "log.add([], true)")
        plant(ann.page, of_hands(digest | own | {"id": str(each)} for each in range(count)))
        return with_log(ann.page, "log.rating()")

    assert rating(11, 0) is rating(50, 0, code.replace(".p1:timid", "")) is None
    assert rating(98, 2.5) == {"value": 1000, "margin": 70, "n": 98}
    assert rating(12, 2.5)["margin"] == 180
    assert rating(98, 10)["value"] < 1000 < rating(98, 1)["value"]


@pytest.mark.long
def test_the_lessons_of_points_end_in_a_match_of_points(room, visitor):
    ann = visitor(room(), "/#lesson=points&end")
    sit_down(ann, re.compile("^Play a match"))
    [table] = ann.page.evaluate("fetch('/api/v1/tables').then((e) => e.json())")["tables"]
    assert (table["settings"]["variant"], table["match"]["hands"]) == ("points", 12)
