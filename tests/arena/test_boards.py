"""The benchmarks play whole boards at once. That must come to what single hands do."""

from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest

from gorka import Action, Classic, Hand, Points
from gorka.bots import judgement
from gorka.bots.simple import Caller

pytestmark = pytest.mark.long


class Steady:
    """Its moves follow from the strength of its hand."""

    def act(self, view, rng):
        legal = view.legal()
        strength = view.rules.strength(view.cards[view.seat]) if view.combination else view.pot
        if "raise" in legal and strength % 3 == 0 and view.pot < 200:
            return Action("raise", legal["raise"][0] + 10 * (strength % 2))
        stays = strength % 5 < 3 and view.pot < 300
        return Caller().act(view, rng) if stays or "pass" not in legal else Action("pass")


@pytest.fixture
def board_of(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    boards, players = import_module("boards"), import_module("board_players")

    def board_of(rules, choices, deals):
        monkeypatch.setitem(boards.DEALS, rules.variant, deals)
        hand = Hand.deal(rules, [500] * 3, rng=Random(3), carried=60 * rules.carries_pot)
        player = players.Mover(Steady())
        return boards.Board(hand.play(*choices), player, Random(1)), [player] * 3

    return board_of


@pytest.mark.parametrize(
    ("rules", "choices"),
    [
        (Classic(), ["ready"] * 3),
        (Points(), ["ready", "ready", "open 3 4"]),
        (Points(look_at_closed=True, laps=2), ["ready", "ready", "open 3 4"]),
    ],
)
def test_a_board_comes_to_the_mean_of_its_deals(board_of, rules, choices):
    board, players = board_of(rules, choices, 300)
    gains = []
    for deal in board.deals.T:
        closed = [card for seat, each in enumerate(deal) for card in board.closed[seat][each]]
        hand = board.hand.view().suppose(closed)
        while not hand.finished:
            hand = hand.apply(Steady().act(hand.view(hand.to_act), None))
        gains.append(np.array(hand.stacks) - 500 + (hand.result.carried - hand.carried_in) / 3)
    found = [board.gain(players, seat, 10**9) * rules.ante for seat in board.seats]
    assert found == pytest.approx(np.mean(gains, axis=0), abs=1e-4)


def test_following_only_some_lines_has_no_bias(board_of):
    board, players = board_of(Classic(), ["ready"] * 3, 300)
    gains = [board.gain(players, 1, 3) for _ in range(300)]
    error = np.std(gains) / len(gains) ** 0.5
    assert np.mean(gains) == pytest.approx(board.gain(players, 1, 10**9), abs=3 * error)
    assert error > 0


def test_a_bots_chances_are_those_that_it_would_sample(board_of, monkeypatch):
    board, _ = board_of(Classic(), ["ready", "blind 10", "ready"], 20_000)
    monkeypatch.setattr(judgement, "SAMPLES", 5000)
    for view in board.views(board.hand, np.argsort(board.strengths[0])[[-200, -60, -10]]):
        sampled = judgement.chance_of_best_hand(view, Random(1))
        assert board.chance(0, view.cards[0], (1, 2)) == pytest.approx(sampled, abs=0.025)


def test_a_run_of_the_points_game_comes_to_what_a_real_match_does(board_of):
    """One who claims only as the dealer lets the pot carry to his own deal, which must count."""

    class Dealer(Caller):
        def act(self, view, rng):
            passes = view.phase == "betting" and view.seat != 1
            return Action("pass") if passes else super().act(view, rng)

    class Opener(Caller):
        def act(self, view, rng):
            passes = view.phase == "betting" and (view.seat or view.carried_in)
            return Action("pass") if passes else super().act(view, rng)

    bots, rng, carried, won = (Dealer(), Opener()), Random(1), 0, 0
    for number in range(10_000):
        own, hand = number % 2, Hand.deal(Points(), [1000] * 2, rng=rng, carried=carried)
        while not hand.finished:
            hand = hand.apply(bots[hand.to_act != own].act(hand.view(hand.to_act), rng))
        carried, won = hand.result.carried, won + (hand.stacks[own] - 1000) / 10
    movers = map(import_module("board_players").Mover, bots)
    gains = import_module("runs").gains(Points(), 2, "test", 450, *movers)
    assert gains.mean() == pytest.approx(won / 10_000, abs=0.08)
