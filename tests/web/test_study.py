"""The study screen: a table's hands, a record, and a position that is set up."""

import re

import pytest
from playwright.sync_api import expect

from gorka import Classic, Hand, Points, Record, write_records
from gorka.records.code import to_code
from tests.web.visitor import DESKTOP

pytestmark = pytest.mark.long

STRONG, WEAK, THIRD = "Ks Kd 6h 6d", "7s 8h 9c Qd", "Ah Jd 7c Ts"


def duel_of(*actions, cards=(STRONG, WEAK)):
    return Hand.deal(Classic(cap=200), [500] * 2, cards).play("ready", "ready", *actions)


def serious_faults(person, axe):
    found = person.page.evaluate(f"{axe}; axe.run().then(report => report.violations)")
    return [(e["id"], e["nodes"][0]["html"]) for e in found if e["impact"] != "minor"]


def cards_of(person, name):
    seat = person.sheet.get_by_role("group", name=name, exact=True)
    return seat.locator("[data-card]")


def at_the_form(person):
    return person.learn(re.compile("^Study a hand"))


def choose(person, data):
    file = {"name": "hands.toml", "mimeType": "text/plain", "buffer": data}
    person.sheet.locator("input[type=file]").set_input_files(file)
    return person


def test_mistakes_are_marked_found_across_hands_and_played_again(room, company, visitor, axe):
    server = room([STRONG, THIRD, WEAK], [STRONG, WEAK, THIRD])
    ann, eve = company(server, "Ann", "Eve", start=False)
    bob = visitor(server, f"/t/{ann.table_id}", size=DESKTOP).sit("Bob")
    ann.do("start").move("raise 20")
    eve.move("pass")
    bob.tap("Level at 20", "Next hand")
    for each in (ann, eve):
        each.do("next", hand=1)
    eve.move("raise 200")
    bob.tap("Pass")
    ann.move("pass")
    bob.sees("Eve takes the pot").tap("Last hand").sees("No mistakes in this hand")
    rows = bob.sheet.locator(".hand-row")
    expect(rows.last.get_by_role("img", name="mistake")).to_be_visible()
    expect(rows.last).to_contain_text("−30")
    expect(bob.page.get_by_label("Show the bots' cards")).to_have_count(0)

    cost, by_cost = rows.last.locator(".cost").inner_text(), bob.page.get_by_label("Costliest")
    by_cost.check()
    expect(rows.first.locator(".cost")).to_have_text(cost)
    by_cost.uncheck()
    expect(rows.first.locator(".cost")).to_have_count(0)

    bob.tap("Next mistake").sees(f"“Pass” was better, by about {cost} chips")
    expect(rows.last).to_have_attribute("aria-current", "true")
    expect(cards_of(bob, "Ann")).to_have_count(2)
    assert serious_faults(bob, axe) == []
    bob.tap("Next mistake").sees("no other mistake")
    bob.tap("Try another move").sees("are supposed, to fit the moves made: Eve.")
    bob.tap("Pass").sees("A good move").sees("Ann takes the pot")
    assert serious_faults(bob, axe) == []
    bob.tap("Take the move back").button("Level at 20").wait_for()
    bob.tap("Real hand").sees("“Pass” was better")
    bob.page.keyboard.press("ArrowRight")
    expect(cards_of(bob, "Ann")).to_have_count(4)
    assert bob.page.locator("dialog[open]").count() == 1

    ann.do("next", hand=2)
    eve.do("next", hand=2)
    bob.tap("Close", "Next hand", "Last hand", "Your turn at the real table").sheets_close()


def test_a_hand_that_is_opened_is_reviewed_though_its_mark_is_refused(room, duel):
    ann, bob = duel(room([STRONG, WEAK], [WEAK, STRONG]))
    marks = []

    def is_a_mark(request):
        return "/page/review" in request.url and request.post_data_json.get("background")

    def hold_the_first(route):
        marks.append(route) if is_a_mark(route.request) and not marks else route.continue_()

    bob.page.route("**/page/review*", hold_the_first)
    ann.move("raise 20")
    bob.tap("Level at 20", "Next hand")
    ann.do("next", hand=1)
    bob.tap("Pass").sees("Ann takes the pot")
    with bob.page.expect_request(is_a_mark):
        bob.tap("Last hand")
    bob.tap("Next mistake")
    marks[0].fulfill(status=429, json={"error": "too_much_work", "message": "Too much work."})
    bob.sees("“Pass” was better").forgive("429")


def test_the_bots_cards_are_shown_on_request(room, visitor):
    server = room([WEAK, STRONG])
    me = visitor(server).evening(["caller"])
    me.tap("Pass", "Review").sees("With 20 in the pot: Pass")
    expect(cards_of(me, "Caller")).to_have_count(2)
    me.page.get_by_label("Show the bots' cards").check()
    expect(cards_of(me, "Caller")).to_have_count(4)
    me.page.get_by_label("Show the bots' cards").uncheck()
    expect(cards_of(me, "Caller")).to_have_count(2)


def a_record_opens(me, encoding):
    names = ("<i>Аня</i>", "Боря")
    hands = [duel_of("raise 20", "call"), duel_of("raise 30").view(1).suppose()]
    text = write_records(Record(hand, None, names, 1) for hand in hands * 11)
    choose(me, (text + '[[hand]]\nvariant = "classic"\n').encode(encoding))
    me.sees("Hand 23: the key “ante” is missing").tap("More hands")
    expect(me.page.get_by_label("Whose hands").locator(":checked")).to_have_text("Боря")
    me.tap(re.compile("^Hand 22")).sees("<i>Аня</i>: uphill to 30").sees("Hint: “Pass”")
    me.tap("Play on from here", "Level at 30").sees("Some cards are supposed").sees("was better")
    me.page.go_back()
    me.button("Play on from here").wait_for()
    me.back()
    me.page.get_by_label("Whose hands").select_option(label=names[0])
    expect(me.sheet.locator(".hand-row").first).to_contain_text("+30")
    me.tap(re.compile(r"^Hand 2\b")).sees("The record hides this player's closed cards")


def test_a_record_is_pasted_or_chosen(room, visitor, axe):
    me = at_the_form(visitor(room())).tap("Open").sees("There is no hand here")
    me.page.get_by_label("Or paste its text").fill("my best hand")
    me.tap("Open").sees("Line 1 is not valid TOML")
    assert serious_faults(me, axe) == []
    a_record_opens(me, "cp1251")
    me.forgive("status of 400")


def test_a_record_opens_offline_on_the_phone(phone):
    me = phone().installed()
    me.context.set_offline(True)
    at_the_form(me)
    choose(me, b"").sees("There is no hand here")
    choose(me, "title = 'Сорок'".encode("utf-16")).sees("“title”")
    a_record_opens(me, "cp1251")


def test_a_position_is_set_up_and_played_for_every_seat(room, visitor, axe):
    me = at_the_form(visitor(room()))
    me.page.get_by_label("Cards", exact=True).check()
    me.page.get_by_label("For points").check()
    me.page.get_by_label("Players", exact=True).select_option("3")
    me.page.get_by_label("Dealer", exact=True).select_option(label="Player 2")
    me.tap("To the moves").sees("needs all four of your cards")
    for card in ["Ah", "As", "Ad", "Ac", "7h", "8h", "9c", "9d"]:
        me.sheet.locator(f".deck [value='{card}']").click()
    assert serious_faults(me, axe) == []
    me.tap("To the moves").sees("Player 3").tap("Pass").sees("Hint: “Claim for 10”")
    me.tap("Pass").sees("“Claim for 10” was better").tap("Take the move back", "Claim for 10")
    me.tap("Pass").sees("You take the pot").sees("Some cards are supposed")
    me.tap("Go over the hand").sees("With 30 in the pot: Claim for 10")


@pytest.mark.parametrize(("bot", "basis"), [("kolobok", "Kolobok really"), ("master", "soundly")])
def test_a_mistake_is_in_full_sight_with_whose_play_it_goes_by(room, visitor, bot, basis):
    me = visitor(room([STRONG, WEAK]), size=(320, 568)).evening([bot])
    me.tap("Pass", "Review").sees("was better")
    gist = me.sheet.locator(".gist")
    expect(gist.locator(".advice")).to_contain_text(basis)
    box, steps = gist.bounding_box(), me.sheet.locator(".study-steps").bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] <= steps["y"]


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        (
            "en",
            ["with you second", "You and Player 1 share", "against your 42"],
        ),
        (
            "ru",
            ["ваша рука вторая", "Вы и Игрок 1 делите", "а у вас 42"],
        ),
    ],
)
def test_a_hand_from_a_code_speaks_to_its_reader(room, visitor, locale, said):
    cards = [STRONG, "Ah Ad Ac Ts", WEAK]
    three = Hand.deal(Classic(), [500] * 3, cards).play(*["ready"] * 3)
    points = Hand.deal(Points(), [500] * 2, [WEAK, "Ah Ad Kc Ts"]).play("ready", "open 3 4")
    hands = [
        three.play("raise 10", "raise 20", "pass", "call"),
        duel_of("raise 10", "call", cards=("7s 8h 9c Qd", "7h 8c 9d Qs")),
        points.play("claim", "pass"),
    ]
    me = visitor(room(), locale=locale)
    me.button(re.compile("^(Learn|Учиться)")).wait_for()
    for hand, words in zip(hands, said, strict=True):
        me.go_to(hand=to_code(hand, 1))
        expect(me.sheet.locator(".gist")).to_contain_text(words)
