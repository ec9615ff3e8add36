"""The coach as a program meets it."""

import json
import subprocess
import sys
from collections import Counter
from math import sqrt
from random import Random

import pytest
from hypothesis import given

from gorka import Action, Classic, GorkaError, Hand, Points
from gorka.analysis.evaluation import ValuedMove
from gorka.bots import BOTS
from gorka.coach import advise, odds, review
from gorka.coach.grades import graded
from gorka.i18n import LANGUAGES, Words
from gorka.i18n.advice_wording import Wording
from gorka.i18n.coaching import decision_data, hint_data
from gorka.i18n.faults import explain
from gorka.i18n.figures import chips, percent
from tests.coach.turns import HOPELESS, TABLES, drawn_from, new_hand
from tests.support import CARDS, dealt, examples, whole_games


def test_advice_gives_both_chances_the_price_and_every_move():
    hand = dealt(Classic(), 1000, 1000, cards=["Js Qs 9c 9d", "7h 8c Ah Kh"]).apply("raise 20")
    found = advise(hand.view(1))
    assert (found.odds[:3], found.price, found.pot) == ((276, 0, 159), 20, 40)
    assert found.odds == odds(hand.view(1))
    assert 0 < found.chance < found.bare_chance == 276 / 435
    assert {each.action.verb for each in found.options} == set(hand.legal())
    assert sum(each.share for each in found.options) == pytest.approx(1, abs=1e-5)
    *_, threat, price = hint_data(Words("en"), hand.view(1), found)["working"]
    assert ("open pair 9♣\u00a09♦" in threat, "a trynka of nines" in threat) == (True, True)
    assert price == "Staying in costs 20, and the pot is 40."


def test_a_review_finds_the_better_move_and_what_the_mistake_cost():
    [call] = review(HOPELESS.apply("call").view(1))
    assert (call.made.grade, call.advice.action) == ("mistake", Action("pass"))
    assert call.cost == pytest.approx(20, abs=0.01)
    assert review(HOPELESS.apply("pass").view(1))[0].made.grade == "sound"


def test_a_review_knows_nothing_that_was_learnt_later():
    def reviewed(closed):
        hand = dealt(Classic(), 1000, 1000, cards=[f"{closed} 9c 9d", "7h 8c Ah Kh"])
        return review(hand.play("raise 37", "raise 91", "call").view(1))

    assert reviewed("9h 9s") == reviewed("7s Jd")


@pytest.mark.parametrize(
    ("share", "value", "grade"),
    [
        (0.3, 6, "sound"),
        (0.04, 6, "playable"),
        (0, 30, "playable"),
        (0.046, 1, "playable"),
        (0.04, 1, "mistake"),
        (0.3, -1, "mistake"),
    ],
)
def test_a_move_is_graded_by_what_it_gives_up_with_some_doubt_if_it_is_played(share, value, grade):
    advised, other = (
        ValuedMove(Action("raise", 90), 0.6, 10),
        ValuedMove(Action("call"), share, value),
    )
    view = dealt(Classic(), 1000, 1000).apply("raise 80").view(1)
    assert graded(view, other, advised).grade == grade


@pytest.mark.parametrize(("share", "grade"), [(1, "playable"), (0, "mistake")])
def test_a_usual_claim_is_no_mistake_for_a_hundredth_of_a_carried_pot(share, grade):
    hand = Hand.deal(Points(), [1000] * 2, CARDS[:2], carried=400).play("ready", "open 3 4")
    advised, claim = (
        ValuedMove(Action("pass"), 1 - share, 90),
        ValuedMove(Action("claim"), share, 86),
    )
    assert graded(hand.view(0), claim, advised).grade == grade


def test_a_hopeless_level_is_not_close_to_a_pass_however_large_the_pot():
    hand = dealt(Classic(), 1000, 1000, cards=HOPELESS.cards)
    hand = hand.play("raise 100", "raise 200", "raise 210")
    level = advise(hand.view(1)).option(Action("call"))
    assert (round(level.value), level.close, level.grade) == (-10, False, "mistake")


@pytest.mark.long
@pytest.mark.parametrize("table", TABLES[::2])
def test_the_options_are_what_an_unadapted_master_plays(table):
    rng, master = Random(5), BOTS["master"]()
    hand = new_hand(*table, rng)
    while not hand.finished:
        view = hand.view(hand.to_act)
        advice, played = advise(view), Counter(master.act(view, rng) for _ in range(100))
        assert all(advice.option(action).share for action in played)
        for action, share, *_ in advice.options:
            assert abs(played[action] - 100 * share) < 2 + 40 * sqrt(abs(share * (1 - share)))
        hand = hand.apply(drawn_from(advice, rng))


def test_a_blind_is_costed_and_exposing_costs_nothing():
    hand = Hand.deal(Classic(), [1000, 1000], HOPELESS.cards).play("blind 500", "expose 1")
    [blind], [exposed] = review(hand.view(0)), review(hand.view(1))
    assert (blind.made.grade, blind.advice.odds) == ("mistake", None)
    assert 20 < blind.cost < 520
    assert (exposed.made.grade, exposed.cost) == ("sound", 0)


def test_the_price_and_the_pot_count_only_the_chips_that_can_be_won():
    hand = dealt(Classic(), 1000, 50, cards=HOPELESS.cards).apply("raise 990")
    [call] = review(hand.apply("call").view(1))
    assert (call.advice.price, call.advice.pot, call.made.grade) == (40, 60, "mistake")
    assert decision_data(Words("en"), call)["pot"] == 60


def test_moves_are_called_as_their_buttons_are():
    def named(hand, language):
        view = hand.view(hand.to_act)
        wording = Wording(Words(language), view, advise(view))
        return {wording.move(each.action) for each in wording.advice.options}

    blind = Hand.deal(Classic(), [100] * 3, CARDS[:3]).apply("blind 10")
    assert {"Usual deal", "Expose 1 card", "Over-blind 20"} <= named(blind, "en")
    assert {"Пас", "Сравнять до 20"} <= named(HOPELESS, "ru")
    dealer = dealt(Points(look_at_closed=True), 100, 100, cards=CARDS[1:3])
    assert "Open 9♠\u00a09♦" in named(dealer, "en")
    assert named(dealer.apply("open 1 2"), "ru") == {"Пас", "Беру за 10"}


@pytest.mark.parametrize(
    ("ask", "view", "cause"),
    [
        (advise, HOPELESS.view(0), "out_of_turn"),
        (advise, HOPELESS.view(), "spectators_view"),
        (review, HOPELESS.view(), "spectators_view"),
        (advise, HOPELESS.apply("call").view(1), "hand_over"),
        (odds, HOPELESS.apply("pass").view(0), "hand_over"),
        (advise, HOPELESS.view(0).suppose().view(1), "own_cards_unknown"),
        (odds, Hand.deal(Classic(), [50, 50], CARDS[:2]).view(0), "no_odds_before_the_deal"),
    ],
)
def test_a_view_that_the_coach_cannot_work_from_is_refused(ask, view, cause):
    with pytest.raises(GorkaError) as refused:
        ask(view)
    assert refused.value.cause == cause
    assert len({explain(Words(language), refused.value) for language in LANGUAGES}) == 2


def test_a_whole_hand_is_not_taken_for_a_view():
    with pytest.raises(TypeError, match=r"hand\.view\(seat\)"):
        advise(HOPELESS)


@pytest.mark.long
def test_the_coach_works_without_numpy():
    code = f"""
import json, sys
sys.modules["numpy"] = None
from gorka import Classic, Hand
from gorka.room.jobs import coach as coach_jobs, review
hand = Hand.deal(Classic(), [500] * 3, {CARDS[:3]}).play("blind 10", "ready", "ready", "call")
hint = coach_jobs.hint("ru", hand.view(1), {{}})
found = review.opinion("ru", hand.play("raise 33"), 1, {{}}, None, 0, False, False)
print(json.dumps([hint, found["decisions"]]))
"""
    hint, [decision] = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert (hint["solved"], hint["odds"]["exact"], hint["price"]) == (False, False, 20)
    assert {each["action"].split()[0] for each in hint["options"]} == {"pass", "raise"}
    assert (decision["action"], decision["reason"]) == ("raise 33", hint["reason"])


@pytest.mark.long
@examples(40)
@given(whole_games())
def test_every_decision_of_any_hand_can_be_put_into_words(states):
    for hand in states[:-1]:
        view = hand.view(hand.to_act)
        advice = advise(view)
        for words in map(Words, LANGUAGES):
            assert hand.apply(hint_data(words, view, advice)["action"])
    for decision in review(states[-1].view(0)):
        for words in map(Words, LANGUAGES):
            assert decision_data(words, decision)["cost"] >= 0


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(Words("en"), x) for x in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_chips_are_as_fine_as_the_ante_makes_useful():
    cases = [(-0.04, 10), (3.14, 10), (-0.256, 1), (123.4, 10)]
    assert [chips(Words("ru"), *each, signed=True) for each in cases] == [
        "0",
        "+3,1",
        "−0,26",
        "+123",
    ]
