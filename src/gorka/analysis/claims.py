"""The points game: the claims are solved for all the players at once.

Two things are assumed, so the result is an estimate: that the players' sums are independent, and
that a pot which carries over is worth an equal share to each.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np

from gorka.analysis import kernels
from gorka.analysis.advice import Advice, Option, advice_from
from gorka.analysis.cfr import Solver
from gorka.analysis.habits import habit
from gorka.analysis.kernels import Floats
from gorka.analysis.ranges import Board
from gorka.analysis.tree import Path, Tree, on_ladder, skeleton
from gorka.rules.actions import Action
from gorka.rules.cards import HAND_SIZE, Card
from gorka.rules.hand import Hand, View
from gorka.rules.options import Rules

ITERATIONS = 80
SLIP = 0.02
RARE = 0.05
HABIT_ALONE, HABIT_IN_A_CROWD = 0.1, 0.85
LAPS_AHEAD = 2
SUMS = range(28, 45)


class BySum:
    def __init__(self, tree: Tree, chances: Floats, seen: bool) -> None:
        self._tree, self._chances, self._seen = tree, chances, seen
        self.hands = [len(SUMS) if seen else 1] * len(chances)
        self._rows = np.array([leaf.before for leaf in tree.leaves], np.int64)
        ends = [leaf.hand for leaf in tree.leaves]
        self._claimants = np.array(
            [-1 if e.claimant is None else e.claimant for e in ends], np.int64
        )
        self._chips = []
        for seat in tree.seats:
            chips = []
            for end in ends:
                share = end.pot / len(tree.seats)
                chips.append((share - end.stakes[seat], end.pot * (end.claimant == seat) - share))
            self._chips.append(np.array(chips, np.float32))
        self._reach = np.zeros((len(chances), max(tree.sizes), len(SUMS)), np.float32)

    def weight(self, player: int, rows: Sequence[int]) -> float:
        """How likely the others were to come to these rows, as `gains` last saw them."""
        return prod(
            float(self._reach[seat, row].sum()) for seat, row in enumerate(rows) if seat != player
        )

    def gains(self, player: int, reaches: Sequence[Floats]) -> Floats:
        for seat, reach in enumerate(reaches):
            self._reach[seat, : len(reach)] = reach * self._chances[seat]
        gains = np.zeros((self._tree.sizes[player], len(SUMS)), np.float32)
        chips = self._chips[player]
        kernels.gains_by_sum(player, self._rows, self._claimants, chips, self._reach, gains)
        return gains if self._seen else (gains * self._chances[player]).sum(axis=1, keepdims=True)


def advise_on_claim(view: View, seat: int) -> Advice:
    root, path = _start(view)
    solver, payoffs = _solved(root, view.open_cards, view.combination is not None)
    node, strategies = solver.tree.nodes[path], solver.strategies()
    reaches, held = solver.reaches(strategies), _held(view)
    values = solver.best_reply(seat, reaches)[node.rows, held]
    values /= payoffs.weight(seat, node.before)
    shares = strategies[seat][node.rows, held]
    return advice_from(node.actions, shares, values, RARE, solved=False)


def advise_on_opening(view: View, seat: int) -> Advice:
    """The dealer tries each sum that he could show, taking the others to read nothing into it."""
    pairs = list(combinations(range(1, HAND_SIZE + 1), 2))[::-1]
    values = [0.0] * len(pairs)
    if view.combination:
        root, cards = _start(view)[0].apply("open 3 4"), list(filter(None, view.cards[seat]))
        by_sum: dict[int, float] = {}
        for place, pair in enumerate(pairs):
            shown = tuple(cards[number - 1] for number in pair)
            points = sum(card.points for card in shown)
            if points not in by_sum:
                solver, _ = _solved(root, (*view.open_cards[:seat], shown), True)
                worth = solver.best_reply(seat, solver.reaches(solver.strategies()))
                by_sum[points] = float(worth[0, _held(view)])
            values[place] = by_sum[points]
    best = pairs[values.index(max(values))]
    options = [
        Option(Action("open", cards=pair), float(pair == best), value)
        for pair, value in zip(pairs, values, strict=True)
    ]
    return Advice(options, solved=False)


def _held(view: View) -> int:
    return SUMS.index(view.combination.points or 0) if view.combination else 0


def _start(view: View) -> tuple[Hand, Path]:
    """From the first claim on; in a long game, from the present, knowing nothing from the past."""
    moves = view.moves
    start = min(len(moves), len(view.cards))
    if sum(move.seat == view.to_act for move in moves[start:]) >= LAPS_AHEAD:
        start = len(moves)
    actions = [move.action for move in moves]
    root = skeleton(view.rules, view.starting_stacks, actions[:start], view.carried_in)
    return root, tuple(actions[start:])


@lru_cache(maxsize=16)
def _solved(root: Hand, board: Board, seen: bool) -> tuple[Solver, BySum]:
    tree = _tree(root)
    chances = _chances(root.rules, board)
    payoffs, below = BySum(tree, chances, seen), chances.cumsum(axis=1) - chances
    solver = Solver(tree, payoffs, SLIP)
    for seat, learner in enumerate(solver.learners):
        best = np.delete(below, seat, axis=0).prod(axis=0)
        best = best if seen else best[None] @ chances[seat]
        learner.has_habit(
            habit(tree, seat, best), HABIT_ALONE if len(board) == 2 else HABIT_IN_A_CROWD
        )
    solver.run(ITERATIONS)
    return solver, payoffs


@lru_cache(maxsize=16)
def _tree(root: Hand) -> Tree:
    known = len(root.moves)

    def within_sight(hand: Hand, _: Path) -> list[Action]:
        turns = sum(move.seat == hand.to_act for move in hand.moves[known:])
        return on_ladder(hand, ()) if turns < LAPS_AHEAD else []

    return Tree(root, range(len(root.cards)), within_sight)


@lru_cache(maxsize=16)
def _chances(rules: Rules, board: Board) -> Floats:
    """For each seat, the chance of each sum."""
    face_up: set[Card] = {card for cards in board for card in cards}
    left = Counter(card.points for card in rules.deck if card not in face_up)
    chances = np.zeros((len(board), len(SUMS)), np.float32)
    for seat, cards in enumerate(board):
        for closed in combinations_with_replacement(left, HAND_SIZE - len(cards)):
            ways = prod(comb(left[points], count) for points, count in Counter(closed).items())
            chances[seat, SUMS.index(sum(closed) + sum(card.points for card in cards))] += ways
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))
