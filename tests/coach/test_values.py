"""A move's value is what it brings, and the hint is the move that brings the most."""

from random import Random

import pytest

from gorka import Action, Classic, Hand, Points, coach
from gorka.analysis import advise as analysis
from gorka.analysis.evaluation import Evaluation, ValuedMove
from gorka.bots import BOTS
from gorka.bots.hill import HILL
from gorka.bots.leaning import shares
from gorka.coach.characters import strategies
from gorka.rules.actions import parse_action
from tests.support import dealt


def turn(rules, stacks, board, closed, moves):
    cards = [f"?? ?? {each}" for each in board]
    moves = ["ready"] * len(board) + moves
    seat = Hand.deal(rules, stacks, cards).play(*moves).to_act
    cards[seat] = f"{closed} {board[seat]}"
    return Hand.deal(rules, stacks, cards).play(*moves).view(seat)


@pytest.fixture
def errors(monkeypatch):
    monkeypatch.syspath_prepend("benchmarks")
    from values import errors

    return lambda row, seeds: [each for seed in seeds for each in errors(row, Random(seed))]


@pytest.mark.long
def test_staking_the_cap_among_three_brings_what_the_coach_says(errors):
    off = [each[0] for each in errors("cap", range(5))]
    assert len(off) >= 6
    assert (sum(off) / len(off) < 3, max(off) < 8) == (True, True)


@pytest.mark.long
@pytest.mark.parametrize("name", ["kolobok", "nesmeyana"])
def test_against_a_character_a_move_brings_what_the_coach_says(errors, name):
    found = errors(f"classic:3:friendly:{name}", range(2))
    assert len(found) >= 6
    assert sum(off / pot for off, pot, _ in found) / len(found) < 0.05


@pytest.mark.parametrize(
    ("values", "hint"),
    [
        ({"pass": 0, "call": 27, "raise 990": 27.5}, "call"),
        ({"pass": 0, "call": 0.4, "raise 990": 0.5}, "pass"),
        ({"pass": 0, "call": 4, "raise 990": -3}, "call"),
        ({"pass": 0, "call": 27, "raise 990": 40}, "raise 990"),
    ],
)
def test_the_hint_is_worth_the_most_and_of_equals_risks_least(values, hint):
    view = dealt(Classic(), 1000, 1000).apply("raise 80").view(1)
    often = {"pass": 0.1, "call": 0.2, "raise 990": 0.7}
    options = [ValuedMove(parse_action(e)[1], often[e], value) for e, value in values.items()]
    assert str(Evaluation(options, True).advised(view).action) == hint


@pytest.mark.parametrize(
    ("claim", "share", "chance", "hint"),
    [(137, 1, 1, "claim"), (137, 1, 0.3, "pass"), (137, 0, 1, "pass"), (97, 1, 1, "pass")],
)
def test_a_usual_claim_with_the_best_hand_is_hinted_though_it_is_worth_a_little_less(
    claim, share, chance, hint
):
    cards = ["As Ah Ad Ac", "7s 7h 7d 7c"]
    view = Hand.deal(Points(), [1000] * 2, cards, carried=400).play("ready", "open 3 4").view(0)
    options = [
        ValuedMove(Action("pass"), 1 - share, 140),
        ValuedMove(Action("claim"), share, claim),
    ]
    advised = Evaluation(options, False, chance).advised(view)
    assert (advised in options, advised.action.verb) == (True, hint)


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nobody_is_told_to_pass_a_large_pot_with_the_best_hand(seats):
    rng, rules, hints = Random(seats), Points(laps=2, look_at_closed=True), []
    for _ in range(40):
        hand = Hand.deal(rules, [1000] * seats, rng=rng, carried=rng.randrange(200, 600, 10))
        while not hand.finished:
            view = hand.view(hand.to_act)
            advice = coach.advise(view)
            given_up = max(e.value for e in advice.options) - advice.option(advice.action).value
            assert given_up <= view.pot / 20
            if view.phase == "betting" and advice.chance > 0.9:
                hints.append(advice.action.verb)
            hand = hand.apply(advice.action)
    assert (len(hints) > 10, set(hints)) == (True, {"claim"})


@pytest.mark.long
@pytest.mark.parametrize(
    "view",
    [
        turn(Classic(cap=200), [1000] * 3, ["Jh Qc", "Td Jc", "9s 7h"], "7c 8c", ["raise 30"]),
        turn(
            Classic(cap=50),
            [1000] * 4,
            ["8s Ad", "8d Kc", "6s 8h", "6c Qs"],
            "Qd Ah",
            ["raise 10", "raise 50", "pass"],
        ),
        turn(
            Classic(wild=[]),
            [60, 1000, 60, 30, 400],
            ["Qs Jd", "Kh Jh", "6c Tc", "Ks Ad", "9d 8c"],
            "7h 7s",
            ["raise 10", "raise 20", "raise 50", "call", "pass", "call"],
        ),
        turn(Classic(), [1000] * 4, ["7c 9c", "Th 8h", "9d Ad", "Jh Qs"], "9h 6s", ["raise 10"]),
        Hand.deal(Points(look_at_closed=True), [20, 20], ["8d Ad 9h Jh", "7s 7c Ah As"])
        .play("ready", "open 3 4")
        .view(0),
    ],
)
def test_no_move_is_clearly_better_than_the_hint(view):
    advice = coach.advise(view)
    assert max(e.value for e in advice.options) - advice.option(advice.action).value < view.pot / 30


def test_it_reckons_with_characters_only_when_nobody_else_is_in():
    hand = dealt(
        Classic(cap=200), 1000, 1000, 1000, cards=["Ah 9h 8h 7h", "Ks Qd Jc 7s", "9s 9d Tc 8s"]
    )
    bots = {0: "master", 1: "kolobok"}
    assert coach.advise(hand.play("raise 10", "raise 20").view(2), bots).against == {}
    view = hand.play("pass", "raise 10").view(2)
    assert coach.advise(view, bots).against == {1: "kolobok"}
    assert coach.advise(view, {1: "bold"}) == coach.advise(view)


@pytest.mark.long
@pytest.mark.parametrize("name", ["kolobok", "nesmeyana"])
def test_at_a_mixed_table_a_character_holds_what_he_really_would(name):
    view = turn(Classic(cap=200), [1000] * 3, ["Ks 9d", "8c Th", "Qh Jh"], "8d Ah", ["raise 10"])
    alone, mixed = (
        analysis.advise(view, known=strategies(bots)).rivals[0]
        for bots in ({0: name, 2: name}, {0: name})
    )
    by_hand = dict(zip(map(frozenset, mixed.closed), mixed.weights, strict=True))
    weights = [by_hand.get(frozenset(each), 0) for each in alone.closed]
    assert weights == pytest.approx(alone.weights, abs=1e-4)


def test_one_who_stays_in_with_anything_is_not_believed_and_one_who_never_bluffs_is():
    view = turn(Classic(cap=200), [1000] * 2, ["Ks 9d", "8c Th"], "8d Ah", ["raise 10"])
    kolobok, nesmeyana = (coach.advise(view, {0: name}) for name in ("kolobok", "nesmeyana"))
    assert kolobok.chance >= kolobok.bare_chance - 0.02
    assert nesmeyana.chance < nesmeyana.bare_chance / 2
    assert (kolobok.action.verb != "pass", nesmeyana.action.verb) == (True, "pass")


@pytest.mark.parametrize("name", HILL)
def test_a_character_is_read_by_the_strategy_that_he_plays(name):
    board, rules = ["Ks 9d", "8c Th", "Qh Jh"], Classic(cap=200)
    opened = turn(rules, [1000] * 3, board, "8d Ah", ["raise 10"])
    held = analysis.ranges(opened, strategies({0: name}))[0]
    some = list(zip(held.closed, held.weights, strict=True))[::40]
    views = (turn(rules, [1000] * 3, board, " ".join(map(str, e)), []) for e, _ in some)
    made = [shares(view, BOTS[name]().bias)[Action("raise", 10)] for view in views]
    ratio = sum(made) / sum(weight for _, weight in some)
    assert [weight * ratio for _, weight in some] == pytest.approx(made, abs=0.002)
