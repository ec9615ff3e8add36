"""What two players of classic stand to gain: hand by hand, or by classes of hands."""

from collections.abc import Sequence

import numpy as np

from gorka.analysis import kernels
from gorka.analysis.kernels import Floats, Ints
from gorka.analysis.ranges import Range, Weights
from gorka.analysis.tree import Tree


def _leaves(tree: Tree, player: int) -> tuple[Ints, Floats]:
    """For each leaf: his row and his rival's; his certain gain, and what a showdown can swing."""
    rows, chips, seat = [], [], tree.seats[player]
    for hand, before in tree.leaves:
        assert hand.result is not None
        half = sum(pot.amount for pot in hand.result.pots if pot.verdict) / 2
        contested = hand.result.won[seat] if hand.result.verdict else 0
        gain = hand.stacks[seat] - hand.starting_stacks[seat]
        rows.append((before[player], before[1 - player]))
        chips.append((gain - contested + half, half))
    return np.array(rows, np.int64), np.array(chips, np.float32)


class ByPair:
    """The exact game: each pair of closed cards is a hand of its own."""

    def __init__(self, tree: Tree, ranges: Sequence[Range]) -> None:
        self.hands = [len(each.closed) for each in ranges]
        self._sizes = tree.sizes
        deals = self.hands[0] * np.count_nonzero(ranges[1].masks & ranges[0].masks[0] == 0)
        self._leaves = [
            (rows, chips / np.float32(deals)) for rows, chips in (_leaves(tree, p) for p in (0, 1))
        ]
        self._tables = []
        for own, rival in (ranges, ranges[::-1]):
            twins = {cards: place for place, cards in enumerate(rival.closed)}
            table = [
                (cards[0].index, cards[1].index, strength, twins[cards])
                for cards, strength in zip(own.closed, own.strengths, strict=True)
            ]
            self._tables.append(np.array(table, np.int64))

    def gains(self, player: int, reaches: Sequence[Floats]) -> Floats:
        gains = np.empty((self._sizes[player], self.hands[player]), np.float32)
        ours, theirs = self._tables[player], self._tables[1 - player]
        kernels.gains_by_pair(*self._leaves[player], ours, theirs, reaches[1 - player], gains)
        return gains


class Classes:
    """Hands are of one class when they beat, and tie with, just the same hands of the rival's."""

    def __init__(self, ranges: Sequence[Range], weights: Sequence[Weights]) -> None:
        self._rivals = [np.unique(each.strengths) for each in ranges[::-1]]
        self._marks = [np.unique(self._mark(p, ranges[p].strengths)) for p in (0, 1)]
        self.counts = [len(marks) for marks in self._marks]
        first, second = ranges
        meet = (first.masks[:, None] & second.masks == 0) * weights[0][:, None] * weights[1]
        for axis, each in enumerate(ranges):  # the ranges are in order, so a class is a run
            starts = np.searchsorted(self.of(axis, each.strengths), range(self.counts[axis]))
            meet = np.add.reduceat(meet, starts, axis)
        one_of_each = [
            each.strengths[np.searchsorted(self.of(p, each.strengths), range(self.counts[p]))]
            for p, each in enumerate(ranges)
        ]
        meet /= meet.sum()
        edge = meet * np.sign(one_of_each[0][:, None] - one_of_each[1])
        self.odds = [
            np.ascontiguousarray(pair, np.float32) for pair in ([meet.T, edge.T], [meet, -edge])
        ]

    def of(self, player: int, strengths: Ints | int) -> Ints:
        """A hand that a blind player's sample missed goes with the next weaker class."""
        found = np.searchsorted(self._marks[player], self._mark(player, strengths), "right")
        return np.maximum(found - 1, 0)

    def _mark(self, player: int, strengths: Ints | int) -> Ints:
        rival = self._rivals[player]
        weaker = np.searchsorted(rival, strengths)
        return np.asarray(weaker + np.searchsorted(rival, strengths, "right"))


class ByClass:
    """A game some thirty times smaller. It loses only what a hand's cards say of the rival's."""

    def __init__(self, tree: Tree, classes: Classes) -> None:
        self.hands, self._odds, self._sizes = classes.counts, classes.odds, tree.sizes
        self._leaves = [_leaves(tree, player) for player in (0, 1)]

    def gains(self, player: int, reaches: Sequence[Floats]) -> Floats:
        gains = np.zeros((self._sizes[player], self.hands[player]), np.float32)
        kernels.gains_by_class(
            *self._leaves[player], self._odds[player], reaches[1 - player], gains
        )
        return gains
