from collections import Counter
from random import Random

import pytest
from hypothesis import given

from gorka import Action, Classic, Hand, Points, preset
from gorka.bots import BOTS
from gorka.bots.hill import HILL
from tests.support import dealt, examples, whole_games


def played(names, rules, hands):
    """Finished hands, each with the bots' names by seat."""
    rng = Random(1)
    for _ in range(hands):
        names = [*names[1:], names[0]]
        hand = Hand.deal(rules, [1000] * len(names), rng=rng)
        while not hand.finished:
            hand = hand.apply(BOTS[names[hand.to_act]]().act(hand.view(hand.to_act), rng))
        yield hand, names


def verbs(name, hand, tries=100):
    view = hand.view(hand.to_act)
    return Counter(BOTS[name]().act(view, Random(seed)).verb for seed in range(tries))


@pytest.mark.parametrize("name", [name for name in BOTS if name not in ("master", *HILL)])
@examples(100)
@given(states=whole_games())
def test_a_bot_always_moves_legally_and_repeats_with_its_seed(name, states):
    for hand in states[:-1]:
        view = hand.view(hand.to_act)
        action = BOTS[name]().act(view, Random(7))
        assert hand.apply(action).moves[-1].action == BOTS[name]().act(view, Random(7))


@given(whole_games())
def test_the_caller_stays_in_as_cheaply_as_it_can(states):
    for hand in states[:-1]:
        if hand.phase == "betting":
            ways = [Action(v, r and r[0]) for v, r in hand.legal().items() if v != "pass"]
            cheapest = min(ways, key=hand.cost, default=Action("pass"))
            assert BOTS["caller"]().act(hand.view(hand.to_act), Random(1)) == cheapest


def test_only_bold_plays_a_weak_hand():
    weak = dealt(Classic(), 500, 500, cards=["7s 8d 9c 7h", "Ks Qd Ah Kh"])
    assert verbs("timid", weak) == {"pass": 100}
    assert 10 < verbs("bold", weak)["raise"] < 50


@pytest.mark.parametrize("name", ["timid", "bold"])
def test_the_same_cards_are_judged_against_the_open_ones(name):
    def plays(rival):
        return verbs(name, dealt(Classic(), 500, 500, cards=["Ks Qs Js 7d", rival]))["raise"]

    assert plays("9d 8h 7c 8d") > 90
    assert plays("9d 8h 6c 6d") < 40


@pytest.mark.parametrize("name", ["timid", "bold"])
def test_in_points_a_claim_follows_the_open_sums(name):
    def claims(*cards):
        return verbs(name, dealt(Points(), 500, 500, cards=cards).apply("open 3 4"))["claim"]

    assert claims("9s 9d Ah Ad", "Ks Qd 7c 7s") > 90
    assert claims("9s 9d 7c 7s", "Ks Qd Ah Ad") < 15


@pytest.mark.long
@pytest.mark.parametrize("name", ["book", "friendly"])
def test_the_usual_table_is_lively_but_not_reckless(name):
    hands = [hand for hand, _ in played(["bold", "timid"] * 2, preset(name), 300)]
    moves = [move for hand in hands for move in hand.moves]
    assert len({move.stake for move in moves if move.action.verb == "raise"}) > 20
    assert 15 < sum(move.action.verb == "blind" for move in moves) < 120
    assert sum(any(move.stack == 0 for move in hand.moves) for hand in hands) < 20
    assert sum(hand.result.verdict is not None for hand in hands) > 75


@pytest.mark.long
def test_the_bots_that_look_at_their_cards_beat_those_that_do_not():
    net = Counter()
    for hand, names in played(["random", "caller", "timid", "bold"], preset(), 600):
        net.update({name: stack - 1000 for name, stack in zip(names, hand.stacks, strict=True)})
    assert min(net["timid"], net["bold"]) > 0 > max(net["random"], net["caller"])
