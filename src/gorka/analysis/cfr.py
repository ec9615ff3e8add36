"""Discounted counterfactual regret minimisation, over whole ranges of hands at once."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from gorka.analysis import kernels
from gorka.analysis.kernels import Floats
from gorka.analysis.tree import Node, Tree

# How fast old gains, old losses and old strategies fade. Chosen on random boards.
ALPHA, BETA, GAMMA = 1.2, 0.5, 5


class Payoffs(Protocol):
    hands: list[int]
    """How many hands each player can tell apart."""

    def gains(self, player: int, reaches: Sequence[Floats]) -> Floats:
        """For each of his rows and hands, what he gains at the leaves that end on that row."""
        ...


class Learner:
    """One player. With `slip`, the others expect him to make each move now and then by mistake."""

    def __init__(self, tree: Tree, player: int, hands: int, slip: float) -> None:
        self.own = tree.nodes_of(player)
        spans = [(each.rows.start, each.rows.stop, each.before[player]) for each in self.own]
        self.nodes = np.array(spans, np.int64).reshape(-1, 3)
        self.free = np.ones(len(spans), np.int64)
        shape = (tree.sizes[player], hands)
        self.regrets, self.average = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self.strategy, self.reach = np.ones(shape, np.float32), np.ones(shape, np.float32)
        self.slips = np.zeros(len(self.reach), np.float32)
        for node in self.own:
            self.strategy[node.rows] /= len(node.actions)
            sizes = [max(action.amount or 0, node.hand.pot) for action in node.actions]
            self.slips[node.rows] = [slip * node.hand.pot / size for size in sizes]  # dearer, rarer
        self._habit: tuple[Floats, float] | None = None
        self.follow(0)

    def has_habit(self, reach: Floats, share: float) -> None:
        """The others expect him to play like this some of the time, whatever he learns."""
        self._habit = (np.float32(share) * reach, 1 - share)

    def expected(self, reach: Floats) -> Floats:
        return reach if self._habit is None else self._habit[0] + np.float32(self._habit[1]) * reach

    def fix(self, node: Node, strategy: Floats) -> None:
        """Hold him to a strategy that he has already played at this node."""
        self.strategy[node.rows] = strategy
        self.free[self.own.index(node)] = 0
        self.follow(0)

    def follow(self, weight: float) -> None:
        kernels.follow(
            self.nodes, self.strategy, self.slips, self.reach, self.average, float(weight)
        )

    def averaged(self) -> Floats:
        """The strategy that converges. Where he never gets to, it is the latest one."""
        lengths = self.nodes[:, 1] - self.nodes[:, 0]
        strategy = self.strategy.copy()
        if len(lengths):
            totals = np.add.reduceat(self.average, self.nodes[:, 0]).repeat(lengths, axis=0)
            np.divide(self.average[1:], totals, out=strategy[1:], where=totals > 0)
        return strategy

    def reach_of(self, strategy: Floats) -> Floats:
        reach = np.ones_like(strategy)
        kernels.follow(self.nodes, strategy, self.slips, reach, np.zeros_like(reach), 0.0)
        return self.expected(reach)


class Solver:
    def __init__(self, tree: Tree, payoffs: Payoffs, slip: float = 0) -> None:
        self.tree, self.payoffs, self.iterations = tree, payoffs, 0
        self.learners = [Learner(tree, *each, slip) for each in enumerate(payoffs.hands)]

    def run(self, iterations: int) -> None:
        reaches = [learner.expected(learner.reach) for learner in self.learners]
        for _ in range(iterations):
            self.iterations = t = self.iterations + 1
            discounts = np.array([1 / (1 + t**-ALPHA), 1 / (1 + t**-BETA)], np.float32)
            for player, each in enumerate(self.learners):
                gains = self.payoffs.gains(player, reaches)
                kernels.learn(each.nodes, each.free, gains, each.regrets, each.strategy, discounts)
                each.follow((t / 100) ** GAMMA)
                reaches[player] = each.expected(each.reach)

    def strategies(self) -> list[Floats]:
        return [learner.averaged() for learner in self.learners]

    def reaches(self, strategies: Sequence[Floats]) -> list[Floats]:
        return list(map(Learner.reach_of, self.learners, strategies))

    def best_reply(self, player: int, reaches: Sequence[Floats]) -> Floats:
        """The worth of each row and hand, if he replies best from there on. Row 0 is the game's."""
        gains = self.payoffs.gains(player, reaches)
        kernels.reply_best(self.learners[player].nodes, gains)
        return gains
