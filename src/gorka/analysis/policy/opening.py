"""Which two cards the dealer of the points game opens, when he may look at them first."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import log

from gorka.analysis.policy.holdings import Board
from gorka.analysis.policy.network import network, softmax
from gorka.analysis.policy.spots import Spot
from gorka.rules.cards import HAND_SIZE
from gorka.rules.options import Points

PAIRS = list(combinations(range(HAND_SIZE), 2))
HAZE = 0.012
"""An opening that is worth this share of the pot less is e times rarer."""


def table_features(spot: Spot) -> list[float]:
    rules = spot.game.rules
    assert isinstance(rules, Points)
    seats = [
        len(spot.traces) - 3,
        spot.position.stakes[0] > 0,
        1 / (1 + spot.limit(-1) / rules.ante),
    ]
    laps = (min(rules.laps, 3) == laps for laps in range(4))
    return [*seats, log(min(spot.pot / rules.ante, 400)) / 2 - 1, *laps]


def card_features(board: Board, points: Sequence[int]) -> list[list[float]]:
    """For each pair that he may open of cards with these points, given the others' open cards."""
    sums = [sum(card.points for card in cards) / 2 - 9.5 if cards else 0 for cards in board[:-1]]
    rivals = [max(sums), sum(sums) / len(sums), sums[0], sums[-1]]
    shown = (sorted(points[place] for place in pair) for pair in PAIRS)
    return [[*rivals, sum(points) / 2 - 19, (a + b) / 2 - 9.5, (b - a) / 2] for a, b in shown]


def worth(spot: Spot, board: Board, points: Sequence[int]) -> list[float]:
    """Of each opening, as a share of the pot."""
    table = table_features(spot)
    return [network("opening")(table + cards)[0] for cards in card_features(board, points)]


def shares(worths: Iterable[float]) -> list[float]:
    return softmax(each / HAZE for each in worths)
