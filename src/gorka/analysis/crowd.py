"""Classic with three or more in the hand: a smaller game is solved afresh at each decision.

It is an estimate. The players' hands are taken as independent and weighted by `beliefs`, and the
betting ahead has a few sizes and a cap, at which everyone may level.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from gorka.analysis import kernels
from gorka.analysis.advice import Advice, advice_from
from gorka.analysis.beliefs import beliefs
from gorka.analysis.cfr import Solver
from gorka.analysis.habits import habit, trust
from gorka.analysis.kernels import Floats, Ints
from gorka.analysis.ranges import Range, Weights, mask_of, own_strength, range_of
from gorka.analysis.tree import Path, Tree, on_ladder, skeleton
from gorka.rules.actions import Action
from gorka.rules.hand import Hand, View
from gorka.rules.options import Classic
from gorka.rules.pots import layers

ITERATIONS = 60
HABIT = 0.6
SLIP = 0.01
RARE = 0.1
RUNGS, FIRST_RUNGS = 4, 2
GROWTH = 0.5  # from one rung to the next, in pots
# The bands of strength, as shares of all hands: finer at the top, where the chips are.
BANDS = 1 - np.linspace(1, 0, 29)[1:-1] ** 1.7


class ByBand:
    def __init__(self, tree: Tree, claims: Sequence[tuple[Ints, Floats]], chances: Floats) -> None:
        self.hands = [chances.shape[1]] * len(chances)
        self.chances, self._sizes, self._claims = chances, tree.sizes, claims
        self._below = np.zeros((len(chances), max(tree.sizes), chances.shape[1] + 1), np.float32)

    def gains(self, player: int, reaches: Sequence[Floats]) -> Floats:
        for rival, reach in enumerate(reaches):
            if rival != player:
                kernels.sum_below(reach, self.chances[rival], self._below[rival])
        gains = np.zeros((self._sizes[player], self.hands[player]), np.float32)
        kernels.gains_by_band(player, *self._claims[player], self._below, gains)
        return gains


def advise_in_crowd(view: View, seat: int, also: Action | None) -> Advice:
    ranges = [range_of(view.rules, view.open_cards, each) for each in range(len(view.cards))]
    weights, strength, seats = beliefs(view, ranges), own_strength(view, seat), view.contenders
    bounds = _bounds([ranges[each] for each in seats], [weights[each] for each in seats], strength)

    def chances(known: int) -> Floats:
        table = np.zeros((len(seats), len(bounds) + 1), np.float32)
        for player, each in enumerate(seats):
            possible = weights[each] * (ranges[each].masks & known == 0)
            bands = np.searchsorted(bounds, ranges[each].strengths, "right")
            table[player] = np.bincount(bands, possible, len(bounds) + 1) / max(
                possible.sum(), 1e-30
            )
        return table

    root = skeleton(view.rules, view.starting_stacks, [move.action for move in view.moves])
    tree, claims = _game(root, also)
    payoffs = ByBand(tree, claims, chances(0))
    solver = Solver(tree, payoffs, SLIP)
    below = payoffs.chances.cumsum(axis=1) - payoffs.chances / 2
    for player, learner in enumerate(solver.learners):
        if seats[player] != seat:
            best = np.delete(below, player, axis=0).prod(axis=0)
            learner.has_habit(habit(tree, player, best), trust(root) * HABIT)
    solver.run(ITERATIONS)
    node, strategies = tree.nodes[()], solver.strategies()
    band = np.searchsorted(bounds, strength, "right")
    payoffs.chances = chances(mask_of(view.cards[seat]))
    values = solver.best_reply(node.player, solver.reaches(strategies))[node.rows, band]
    return advice_from(
        node.actions, strategies[node.player][node.rows, band], values, RARE, solved=False
    )


def _bounds(ranges: Sequence[Range], weights: Sequence[Weights], own: int) -> Ints:
    """The lowest strength of each band but the first. Our own strength has a band to itself."""
    strengths = np.concatenate([each.strengths for each in ranges])
    order = np.argsort(strengths, kind="stable")
    below = np.cumsum(np.concatenate(weights)[order]) / len(ranges)
    return np.unique([*strengths[order][np.searchsorted(below, BANDS)], own, own + 1])


@lru_cache(maxsize=256)
def _game(root: Hand, also: Action | None) -> tuple[Tree, list[tuple[Ints, Floats]]]:
    assert isinstance(root.rules, Classic)
    ladder = _ladder(root, root.rules, also)
    rules = replace(root.rules, cap=max(ladder[-1], root.rules.min_raise)) if ladder else root.rules
    capped = skeleton(rules, root.starting_stacks, [move.action for move in root.moves])

    def choices(hand: Hand, path: Path) -> list[Action]:
        low, high = hand.legal().get("raise") or (0, 0)
        totals = [min(total, high) for total in ladder if total >= low] or [high]
        chosen = totals[:1] if path else [*totals[:FIRST_RUNGS], (also and also.amount) or 0]
        return on_ladder(hand, sorted(set(chosen)))

    tree = Tree(capped, root.contenders, choices)
    return tree, [_claims(tree, player) for player in range(len(tree.seats))]


def _ladder(root: Hand, rules: Classic, also: Action | None) -> list[int]:
    """The last rung is the cap. It is the table's own, or else out of reach of the next move."""
    step, top = max(rules.ante // 2, 1), max(root.stakes)
    most = min(rules.cap or sum(root.starting_stacks), max(root.starting_stacks) - rules.ante)
    totals, pot = [top + rules.min_raise], root.pot
    while len(totals) < RUNGS:
        pot += totals[-1]
        totals.append(totals[-1] + max(round(GROWTH * pot / step) * step, rules.min_raise))
    if also and also.amount and also.amount >= totals[-1]:
        totals.append(2 * also.amount)
    return sorted({min(total, most) for total in totals if most > top})


def _claims(tree: Tree, player: int) -> tuple[Ints, Floats]:
    """Each sum that he pays or may win: the leaf's rows, and a bit for each rival to beat."""
    rows, chips, seat = [], [], tree.seats[player]
    for hand, before in tree.leaves:
        assert hand.result is not None
        paid = [
            hand.rules.ante + a - b for a, b in zip(hand.stakes, hand.result.returned, strict=True)
        ]
        rows.append((*before, 0))
        chips.append(-paid[seat])
        for amount, contenders in layers(paid, hand.contenders):
            if seat in contenders:
                rows.append((*before, sum(1 << tree.seats.index(each) for each in contenders)))
                chips.append(amount)
    return np.array(rows, np.int64), np.array(chips, np.float32)
