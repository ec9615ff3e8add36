"""A solved stretch of betting, and the safe re-solve that carries it on after an odd raise."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import prod
from typing import NamedTuple

import numpy as np

from gorka.analysis.solver import ladder
from gorka.analysis.solver.cfr import Gate, Solver, against, normalised, weighed
from gorka.analysis.solver.hands import Floats, Matchup
from gorka.analysis.solver.tree import Node, Path, Tree
from gorka.rules.actions import Action
from gorka.rules.classic import ClassicGame
from gorka.rules.options import Classic
from gorka.rules.position import Position


class Effort(NamedTuple):
    """Work is counted, never timed, so that the result is the same everywhere."""

    sizes: ladder.Sizes
    cells: int
    """The most iterations, times the rows and kinds of the tree."""
    enough: float
    """The regret at which to stop sooner, as a share of the pot."""


FIRST = Effort(ladder.FROM_THE_START, 50_000_000, 0.0015)
ROUGH = Effort(ladder.FROM_THE_START, 25_000_000, 0.004)
LATER = Effort(ladder.AFTER_A_RAISE, 15_000_000, 0.002)
CHECK_EVERY, MOST_ITERATIONS = 50, 1000
LEFTOVER = 0.003  # a smaller share is what remains of the early iterations
REGARDLESS = 0.05  # of the usual raising hands, the weight that comes through the gate anyway


class Plan:
    """Both players' strategies from one position on. Nothing in it changes."""

    def __init__(
        self,
        solver: Solver,
        sizes: ladder.Sizes,
        gifts: Sequence[Floats],
        error: float,
        reached: float,
    ) -> None:
        self.tree, self.matchup, self.iterations = solver.tree, solver.matchup, solver.iterations
        self.sizes, self.reached = sizes, reached
        averages = solver.reaches()
        self.shares = [_shares(self.tree, *each) for each in enumerate(averages)]
        self.reaches = [solver.reach_of(p, averages[p][0], self.shares[p]) for p in (0, 1)]
        self.gains = [solver.best_reply(p, self.reaches[1 - p]) for p in (0, 1)]
        self.gifts = list(gifts)
        """What each hand has given up, in chips, by coming here rather than playing its best."""
        self.regret = solver.regret(self.reaches)
        self.error = error + reached * self.regret
        """The chips a hand that a best reply gains, with the odd raises so far among its moves."""
        if gate := solver.gate:
            met, margin = self._met(gate.player, 0), gate.outside - self.worth(gate.player)
            self.gifts[gate.player] = np.maximum(margin, 0)
            excess = np.maximum(-margin, 0) * met * solver.weights[gate.player]
            self.error += reached * weighed(excess, solver.counts[gate.player]) / solver.deals()

    def values(self, node: Node) -> Floats:
        """For each action and kind, the chips that it brings beyond a pass."""
        gains = self.gains[node.player][node.rows]
        met = self._met(node.player, node.before[1 - node.player])
        return gains / met - np.float32(self.tree.passing(node.position, node.player))

    def worth(self, player: int) -> Floats:
        """For each kind, what the whole of this betting gains him at best, in chips."""
        return self.gains[player][0] / self._met(player, 0)

    def strategy(self, node: Node) -> Floats:
        """For each action and kind, its share. A hand that never gets here makes its best move."""
        player = node.player
        best = np.arange(len(node.actions))[:, None] == self.gains[player][node.rows].argmax(axis=0)
        gets_here = self.reaches[player][node.rows].any(axis=0)
        return np.where(gets_here, self.shares[player][node.rows], best)

    def how_often(self, node: Node, action: Action) -> float:
        """Of the hands that begin this plan, the share in which this move is made here."""
        if action not in node.actions:
            return 0
        rows = list(node.before)
        rows[node.player] = node.rows.start + node.actions.index(action)
        return prod(
            weighed(reach[row], side.counts) / weighed(reach[0], side.counts)
            for reach, row, side in zip(self.reaches, rows, self.matchup.sides, strict=True)
        )

    def is_thin(self, raises: int) -> bool:
        """Whether, after so many raises, the ladder has lost even the least one."""
        return raises >= len(self.sizes) or ladder.LEAST not in self.sizes[raises]

    def gifts_at(self, path: Path) -> list[Floats]:
        gifts = self.gifts.copy()
        for length, action in enumerate(path):
            node = self.tree.nodes[path[:length]]
            values = self.values(node)
            gifts[node.player] = (
                gifts[node.player] + values.max(0) - values[node.actions.index(action)]
            )
        return gifts

    def _met(self, player: int, rival_row: int) -> Floats:
        met = against(self.matchup, player, self.reaches[1 - player][rival_row])[0]
        return np.maximum(met, 1e-5 * met.max())


def first_plan(
    rules: Classic, root: Position, matchup: Matchup, weights: Sequence[Floats], effort: Effort
) -> Plan:
    solver = Solver(_tree(rules, root, effort.sizes), matchup, weights)
    _work(solver, effort)
    return Plan(solver, effort.sizes, [np.zeros_like(each) for each in weights], 0, 1)


def plan_after(plan: Plan, path: Path, action: Action) -> Plan:
    """The answer to a raise that the plan has no good answer to.

    The other player's range is what the plan made it. Each of the raiser's hands may either make
    the raise or take what the plan allows it, so the answer leaves him as little as it can beyond
    that, whichever hands he really raises with.
    """
    node, rules = plan.tree.nodes[path], plan.tree.rules
    raiser, other = node.player, 1 - node.player
    counts = [side.counts for side in plan.matchup.sides]
    gifts = plan.gifts_at(path)
    best = plan.values(node).max(axis=0) + np.float32(plan.tree.passing(node.position, raiser))
    weights = [plan.reaches[player][node.before[player]] for player in (0, 1)]
    reached = plan.reached * weighed(weights[other], counts[other])

    raises = [row for row, each in enumerate(node.actions, node.rows.start) if each.amount]
    others = weights[raiser] + weights[raiser].mean() / 20
    usual = normalised(plan.reaches[raiser][raises].sum(0) + others / 20, counts[raiser])
    root = ClassicGame(rules).advance(node.position, action)
    dearness = _pot(rules, node.position) / _pot(rules, root)
    gate = Gate(raiser, best + gifts[raiser], usual * np.float32(REGARDLESS * dearness))
    weights[raiser] = np.ones_like(usual)
    solver = Solver(_tree(rules, root, LATER.sizes), plan.matchup, weights, gate)
    _work(solver, LATER)
    return Plan(solver, LATER.sizes, gifts, plan.error, reached)


def _work(solver: Solver, effort: Effort) -> None:
    most = min(effort.cells // solver.cells, MOST_ITERATIONS)
    enough = effort.enough * _pot(solver.tree.rules, solver.tree.nodes[()].position)
    solver.run(CHECK_EVERY)
    while solver.iterations < most:
        solver.run(min(CHECK_EVERY, most - solver.iterations))
        reaches = solver.reaches()
        coming = prod(weighed(reaches[player][0], solver.counts[player]) for player in (0, 1))
        if solver.regret(reaches) <= enough * coming:
            return


@lru_cache(maxsize=32)
def _tree(rules: Classic, root: Position, sizes: ladder.Sizes) -> Tree:
    return Tree(rules, root, partial(ladder.totals, rules, sizes))


def _pot(rules: Classic, position: Position) -> int:
    return len(position.stakes) * rules.ante + sum(position.stakes)


def _shares(tree: Tree, player: int, reach: Floats) -> Floats:
    spans, shares = tree.spans[player], reach.copy()
    if len(spans):
        starts, lengths = spans[:, 0], spans[:, 1] - spans[:, 0]
        for least in (LEFTOVER, 0):
            totals = np.add.reduceat(shares, starts).repeat(lengths, axis=0)
            np.divide(shares[1:], totals, out=shares[1:], where=totals > 0)
            shares[shares < least] = 0
    return shares
