"""Two seats with open cards: the strategy plays a nearly best reply to itself, and mends its leaks.

This is exploitability descent. The reply is worked out afresh for every board, over exact pairs,
and raises by sizes drawn at random.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from gorka import Action
from gorka.analysis.policy.holdings import MARKS, Holdings
from gorka.analysis.policy.network import KNOTS
from gorka.analysis.policy.spots import LEAST, LEVEL, MOST, SLOTS, Spot
from scripts.train import tables
from scripts.train.duel_kernels import against_reply, spread
from scripts.train.learner import Floats, Ints, Learner, falling, rate_at

HIDDEN = (192, 160, 128)
TREES, BOARDS = 4, 4  # in one step, and for each tree
REPLY_SIZES = (4, 2, 1, 0)  # besides the most: at its first raise, its second, and so on
RATE, HAZE, BLUR = 0.012, (0.03, 0.003), (0.06, 0.012)


class Side(NamedTuple):
    """One seat's side of a board."""

    features: Floats
    marks: Floats
    hands: Ints


class Tree:
    """The learner's own moves from this seat, and the reply's."""

    def __init__(self, root: Spot, seat: int, rng: Random, sizes: tuple[int, ...]) -> None:
        self.seat, self._rng, self._sizes = seat, rng, sizes
        self._found: list[tuple[Spot, list[tuple[int, int, float, float]]]] = []
        self._grow(root, 0)
        edges: list[tuple[int, int, float, float]] = []
        spans, rows, features = {}, [], list[list[float]]()
        replies = [spot.position.turn != seat for spot, _ in self._found]
        for node in sorted(range(len(replies)), key=replies.__getitem__):  # the learner's first
            spot, own = self._found[node]
            spans[node] = (len(edges), len(edges) + len(own), replies[node])
            edges += own
            if not replies[node]:
                rows += [len(features) * SLOTS + slot for slot, *_ in own]
                features.append(spot.features(1))
        self.nodes = np.array([spans[node] for node in range(len(spans))], np.int64)
        self.pots = np.array([spot.pot / tables.ANTE for spot, _ in self._found], np.float32)
        self.targets = np.array([edge[1] for edge in edges], np.int64)
        self.chips = np.array([edge[2:] for edge in edges], np.float32) / np.float32(tables.ANTE)
        self.rows, self.features = np.array(rows, np.int64), np.array(features, np.float32)
        self._found.clear()

    def _grow(self, spot: Spot, replies: int) -> int:
        node, edges = len(self._found), list[tuple[int, int, float, float]]()
        self._found.append((spot, edges))
        own = spot.position.turn == self.seat
        for slot, action in spot.moves().items() if own else self._replies(spot, replies):
            after = spot.after(action)
            stakes, passed = after.position.stakes, after.position.passed
            if after.position.phase != "over":
                edges.append((slot, self._grow(after, replies + (not own)), 0, 0))
            elif True in passed:
                lost = tables.ANTE + stakes[passed.index(True)]
                edges.append((slot, 0, -lost if passed[self.seat] else lost, 0))
            else:
                edges.append((slot, 0, 0, tables.ANTE + min(stakes)))
        return node

    def _replies(self, spot: Spot, earlier: int) -> list[tuple[int, Action]]:
        moves, top = spot.moves(), max(spot.position.stakes)
        chosen = [(slot, action) for slot, action in moves.items() if slot <= LEVEL]
        if MOST not in moves:
            return chosen
        most = (moves[MOST].amount or 0) - top
        least = (spot.game.legal(spot.position)["raise"] or (0,))[0] - top
        count, steps = self._sizes[min(earlier, len(self._sizes) - 1)], {most}
        for part in range(count):  # one from each stretch, and often the least of all
            along = (part + self._rng.random()) / count * 1.15 - 0.15
            steps.add(round(least * (most / least) ** max(along, 0)))
        return chosen + [(LEAST, Action("raise", top + step)) for step in sorted(steps)]


def sides(holdings: Holdings) -> list[Side]:
    found = []
    for seat, own in enumerate(holdings.seats):
        twins = {pair: place for place, pair in enumerate(holdings.seats[1 - seat].closed)}
        hands = [
            (pair[0].index, pair[1].index, strength, twins[pair])
            for pair, strength in zip(own.closed, own.strengths, strict=True)
        ]
        features, marks, _ = holdings.outlook(seat, (1 - seat,))
        seen, marked = np.array(features, np.float32), np.array(marks, np.float32)
        found.append(Side(seen, marked, np.array(hands, np.int64)))
    return found


def random_tree(rng: Random) -> Tree:
    while True:
        spot = Spot.first(tables.classic_rules(rng), tables.stacks(2, rng))
        spot = spot.after(Action("ready")).after(Action("ready"))
        if spot.position.phase == "betting":
            return Tree(spot, rng.randrange(2), rng, REPLY_SIZES)


def play(
    learner: Learner, tree: Tree, boards: list[list[Side]], haze: float, blur: float
) -> tuple[float, list[Floats], Floats]:
    """What the reply wins, in antes; the network's values; and how its outputs should change."""
    nodes = len(tree.features)
    seen = np.repeat([own.features for own, _ in boards], nodes, axis=0)
    values = learner.forward(np.hstack([np.tile(tree.features, (len(boards), 1)), seen]))
    outputs = values[-1].reshape(len(boards), nodes * SLOTS, -1)
    wanted, won = np.zeros_like(outputs), 0.0
    for place, (own, rival) in enumerate(boards):
        basis = spread(own.marks)
        logits, hands = outputs[place, tree.rows] @ basis, np.stack([own.hands, rival.hands])
        won += against_reply(
            tree.nodes, tree.pots, tree.targets, tree.chips, hands, logits, haze, blur
        )
        wanted[place, tree.rows] = logits @ basis.T
    return won / len(boards), values, wanted.reshape(values[-1].shape)


def train(steps: int, rng: Random) -> Iterator[dict[str, Learner]]:
    trees = tables.Pool(lambda: random_tree(rng), 400, 25, rng)
    boards = tables.Pool(
        lambda: sides(tables.board(tables.ranking(rng), (False, False), rng)), 2000, 30, rng
    )
    inputs = trees.draw().features.shape[1] + len(boards.draw()[0].features)
    sizes = (inputs, *HIDDEN, SLOTS * MARKS * KNOTS)
    learner = Learner(sizes, rng)
    for step in range(steps):
        progress = step / steps
        for _ in range(TREES):
            tree = trees.draw()
            drawn = [boards.draw()[:: rng.choice((1, -1))] for _ in range(BOARDS)]
            haze, blur = falling(*HAZE, progress), falling(*BLUR, progress)
            _, values, wanted = play(learner, tree, drawn, haze, blur)
            learner.backward(values, wanted)
        learner.step(rate_at(RATE, progress))
        yield {"duel": learner}
