"""Solving two-player classic betting for given open cards, over every pair of closed ones."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from gorka.analysis.cfr import Solver
from gorka.analysis.duel import ByPair
from gorka.analysis.kernels import Floats
from gorka.analysis.ranges import Board, range_of
from gorka.analysis.tree import Path, Tree, on_ladder, skeleton
from gorka.rules.actions import Action
from gorka.rules.combinations import Combination
from gorka.rules.options import Classic

CHECK_EVERY = 20
MOST_ITERATIONS = 20_000
ALIKE = 0.15


class Progress(NamedTuple):
    iterations: int
    value: float
    """What p1 gains a hand, in chips."""
    exploitability: float
    """What a best reply gains on average over the two seats, as a share of both antes."""


class Row(NamedTuple):
    """A run of hands that are played much alike."""

    best: Combination
    worst: Combination
    weight: float
    """Their share of the player's hands."""
    shares: list[float]
    """How often they take each action."""


class Solution:
    def __init__(self, rules: Classic, chips: int, board: Board, ladder: Sequence[int]) -> None:
        self.rules, self.board = rules, board
        root = skeleton(rules, (chips, chips), [Action("ready")] * 2)
        self.tree = Tree(root, (0, 1), lambda hand, _: on_ladder(hand, ladder))
        self.ranges = [range_of(rules, board, seat) for seat in (0, 1)]
        self.solver = Solver(self.tree, ByPair(self.tree, self.ranges))

    def improve(self, target: float) -> Iterator[Progress]:
        """Iterate until the exploitability is down to the target, or can't be brought there."""
        while True:
            self.solver.run(CHECK_EVERY)
            progress = self.measure(self.solver.strategies())
            yield progress
            if progress.exploitability <= target or progress.iterations >= MOST_ITERATIONS:
                return

    def measure(self, strategies: Sequence[Floats]) -> Progress:
        solver = self.solver
        reaches = solver.reaches(strategies)
        best = sum(float(solver.best_reply(player, reaches)[0].sum()) for player in (0, 1))
        value = float(np.sum(solver.payoffs.gains(0, reaches) * reaches[0], dtype=np.float64))
        return Progress(solver.iterations, value, max(best, 0) / 2 / (2 * self.rules.ante))

    def by_class(self, path: Path) -> list[Row]:
        """The strategy after these moves, from the strongest hands down."""
        node = self.tree.nodes[path]
        closed, face_up = self.ranges[node.player].closed, self.board[node.player]
        strategy = self.solver.strategies()[node.player][node.rows]
        ranked = [self.rules.rank((*cards, *face_up)) for cards in closed]
        runs: list[list[int]] = []
        for _, equal in groupby(reversed(range(len(ranked))), lambda hand: ranked[hand].strength):
            hands = list(equal)
            if runs and ranked[runs[-1][0]].kind == ranked[hands[0]].kind:
                apart = strategy[:, runs[-1]].mean(axis=1) - strategy[:, hands].mean(axis=1)
                if abs(apart).sum() / 2 < ALIKE or len(runs[-1]) + len(hands) < len(ranked) / 25:
                    runs[-1] += hands
                    continue
            runs.append(hands)
        return [
            Row(
                ranked[run[0]],
                ranked[run[-1]],
                len(run) / len(ranked),
                strategy[:, run].mean(axis=1).tolist(),
            )
            for run in runs
        ]


def get_ready() -> None:
    """Load the compiled loops, or the very first time compile them."""
    board = (Classic.deck[:2], Classic.deck[2:4])
    next(Solution(Classic(1), 2, board, [1]).improve(1))
