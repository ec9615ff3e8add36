"""A solved stretch of betting: what each hand does at each node, and what each move is worth."""

from collections.abc import Sequence
from math import prod

import numpy as np

from gorka.analysis.solver.cfr import Solver, against, weighed
from gorka.analysis.solver.hands import Floats
from gorka.analysis.solver.tree import Node, Path, Tree
from gorka.rules.actions import Action

LEFTOVER = 0.003  # a smaller share is what remains of the early iterations


class Plan:
    """Both players' strategies from one position on. Nothing in it changes."""

    def __init__(self, solver: Solver, leftover: float = LEFTOVER) -> None:
        self.tree, self.matchup, self.iterations = solver.tree, solver.matchup, solver.iterations
        self.counts = solver.counts
        averages = solver.reaches()
        self._shares = [_shares(self.tree, p, averages[p], leftover) for p in (0, 1)]
        self.reaches = [solver.reach_of(p, averages[p][0], self._shares[p]) for p in (0, 1)]
        self._gains = [solver.best_reply(p, self.reaches[1 - p]) for p in (0, 1)]
        self.regret = solver.regret(self.reaches)

    def strategy(self, node: Node) -> Floats:
        """For each action and kind, its share. A hand that never gets here makes its best move."""
        best = self._gains[node.player][node.rows].argmax(axis=0)
        gets_here = self.reaches[node.player][node.rows].any(axis=0)
        otherwise = np.arange(len(node.actions))[:, None] == best
        return np.where(gets_here, self._shares[node.player][node.rows], otherwise)

    def values(self, node: Node) -> Floats:
        """For each action and kind, the chips that it brings beyond a pass, at best."""
        met = self._met(node.player, node.before[1 - node.player])
        passing = np.float32(self.tree.passing(node.position, node.player))
        return self._gains[node.player][node.rows] / met - passing

    def loss_at(self, node: Node) -> float:
        """The chips that the hands which come here give up, on average, against their best move."""
        values = self.values(node)
        lost = values.max(axis=0) - (values * self.strategy(node)).sum(axis=0)
        held = self.range_at(node, node.player)
        counts = self.counts[node.player]
        return weighed(lost * held, counts) / max(weighed(held, counts), 1e-30)

    def worth(self, player: int) -> Floats:
        """For each kind, the chips that the whole of this betting gains him, at best."""
        return np.asarray(self._gains[player][0] / self._met(player, 0))

    def range_at(self, node: Node, player: int) -> Floats:
        return np.asarray(self.reaches[player][node.before[player]])

    def how_often(self, node: Node, action: Action) -> float:
        """Of the hands that begin this plan, the share in which this move is made here."""
        if action not in node.actions:
            return 0
        rows = list(node.before)
        rows[node.player] = node.rows.start + node.actions.index(action)
        return prod(
            weighed(reach[row], counts) / weighed(reach[0], counts)
            for reach, row, counts in zip(self.reaches, rows, self.counts, strict=True)
        )

    def given_up(self, path: Path, already: Sequence[Floats]) -> list[Floats]:
        """For each player and kind, the chips lost by these moves against his best ones."""
        lost = [each.copy() for each in already]
        for length, action in enumerate(path):
            node = self.tree.nodes[path[:length]]
            values = self.values(node)
            lost[node.player] += values.max(axis=0) - values[node.actions.index(action)]
        return lost

    def _met(self, player: int, rival_row: int) -> Floats:
        met = against(self.matchup, player, self.reaches[1 - player][rival_row])[0]
        return np.asarray(np.maximum(met, max(1e-5 * met.max(), 1e-30)), np.float32)


def _shares(tree: Tree, player: int, reach: Floats, leftover: float) -> Floats:
    spans, shares = tree.spans[player], reach.copy()
    if len(spans):
        starts, lengths = spans[:, 0], spans[:, 1] - spans[:, 0]
        for least in (leftover, 0):
            totals = np.add.reduceat(shares, starts).repeat(lengths, axis=0)
            np.divide(shares[1:], totals, out=shares[1:], where=totals > 0)
            shares[shares < least] = 0
    return shares
