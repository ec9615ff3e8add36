"""The betting of the last two players, as a tree. The rules library plays out every branch.

A player's *row* is one of his actions at one node; row 0 is "has not moved yet". A row comes after
every row above it.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from gorka.analysis.solver.hands import Floats, Ints
from gorka.analysis.solver.lanes import LANES
from gorka.rules.actions import Action, Legal
from gorka.rules.classic import ClassicGame
from gorka.rules.options import Classic
from gorka.rules.position import Position
from gorka.rules.pots import layers

Path: TypeAlias = tuple[Action, ...]
Totals: TypeAlias = Callable[[Position, Path], Iterable[int]]
"""The totals that a player may raise to, after these moves. Unlawful ones are ignored."""


class Node(NamedTuple):
    position: Position
    player: int
    """0 or 1, in the order of the seats."""
    actions: Sequence[Action]
    rows: slice
    before: tuple[int, int]
    """For each player, the row of his latest move."""


class Leaves(NamedTuple):
    """One player's ends of the hand, in batches of `LANES`: first the passes, then showdowns."""

    ours: Ints
    theirs: Ints
    """The row of each player's last move."""
    chips: Floats
    """What he gains by the pass, or by winning the showdown."""
    passes: int
    """How many of the batches are passes."""


class Tree:
    """Gains are counted from halfway between winning and losing, so that they add up to zero."""

    def __init__(self, rules: Classic, root: Position, totals: Totals) -> None:
        self.rules, self.seats = rules, tuple(root.still_in())
        self.nodes: dict[Path, Node] = {}
        self.sizes = [1, 1]
        game = ClassicGame(rules)
        spans: tuple[list[tuple[int, int, int]], ...] = ([], [])
        ends: tuple[list[tuple[int, int, float]], ...] = ([], [])
        known: dict[tuple[Position, Action], tuple[Position, float]] = {}
        queue: deque[tuple[Path, Position, tuple[int, int]]] = deque([((), root, (0, 0))])
        while queue:
            path, position, before = queue.popleft()
            actions = among(game.legal(position), totals(position, path))
            player = self.seats.index(position.turn)
            start = self.sizes[player]
            stop = self.sizes[player] = start + len(actions)
            self.nodes[path] = Node(position, player, actions, slice(start, stop), before)
            spans[player].append((start, stop, before[player]))
            for row, action in enumerate(actions, start):
                if (found := known.get((position, action))) is None:
                    after = game.advance(position, action)
                    found = known[position, action] = after, self._first_gains(after)
                rows = (before[0], row) if player else (row, before[1])
                if found[0].phase == "over":
                    ends[action.verb != "pass"].append((*rows, found[1]))
                else:
                    queue.append(((*path, action), found[0], rows))
        self.spans = [np.array(each, np.int64).reshape(-1, 3) for each in spans]
        """For each player's nodes: the first row, the last + 1, and his row above them."""
        self.leaves = _leaves(*ends)

    def passing(self, position: Position, player: int) -> float:
        """What he would gain, which is below zero, by giving up here."""
        return -self.rules.ante - position.stakes[self.seats[player]] - self.dead(position) / 2

    def dead(self, position: Position) -> int:
        """What either of the two can win from those who have passed."""
        ante, stakes = self.rules.ante, position.stakes
        most = min(stakes[seat] + position.stacks[seat] for seat in self.seats)
        others = (seat for seat in range(len(stakes)) if seat not in self.seats)
        return sum(ante + min(stakes[seat], most) for seat in others)

    def _first_gains(self, end: Position) -> float:
        if end.phase != "over":
            return 0
        if end.passed[self.seats[0]]:
            return self.passing(end, 0)
        if end.passed[self.seats[1]]:
            return -self.passing(end, 1)
        paid = [self.rules.ante + stake for stake in end.stakes]
        return next(layers(paid, self.seats))[0] / 2


def among(legal: Legal, totals: Iterable[int]) -> list[Action]:
    """Every lawful action, with a raise to each of these totals that is lawful."""
    actions = [Action(verb) for verb, amounts in legal.items() if amounts is None]
    low, high = legal.get("raise") or (1, 0)
    return actions + [Action("raise", total) for total in totals if low <= total <= high]


def _leaves(*groups: list[tuple[int, int, float]]) -> list[Leaves]:
    passes, showdowns = ([*each, *[(0, 0, 0)] * (-len(each) % LANES)] for each in groups)
    *rows, chips = np.array(passes + showdowns).T.reshape(3, -1, LANES)
    first, second = (np.ascontiguousarray(each, np.int64) for each in rows)
    gains, batches = np.ascontiguousarray(chips, np.float32), len(passes) // LANES
    return [
        Leaves(first, second, gains, batches),
        Leaves(second, first, np.concatenate([-gains[:batches], gains[batches:]]), batches),
    ]
