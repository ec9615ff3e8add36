"""How a straightforward player plays: by his bare chances and the price, and seldom by a bluff.

A pure equilibrium can't lose, but it also gains little from such a player. So a rival is expected
to be one some of the time, and otherwise to reply as well as he can.
"""

import numpy as np

from gorka.analysis.kernels import Floats
from gorka.analysis.tree import Node, Tree, winnable
from gorka.rules.hand import Hand

RESPECT = 0.5  # how much each of a rival's raises lowers his opinion of his hand
LONG_WAR = 4  # raises for each player
STAYS_FROM, RAISES_FROM = 0.5, 0.8
BLUFFS = 0.03
MARGIN = 0.06  # what he wants beyond the price of levelling
SOFTNESS = 0.04
CLAIM_MARGIN = 0.12


def habit(tree: Tree, player: int, chances: Floats) -> Floats:
    """How often he reaches each row, given each hand's chance of being the best."""
    reach = np.ones((tree.sizes[player], len(chances)), np.float32)
    for node in tree.nodes_of(player):
        shares = _shares(node, tree.seats[player], chances)
        reach[node.rows] = reach[node.before[player]] * shares / shares.sum(axis=0)
    return reach


def trust(hand: Hand) -> float:
    """A long war of raises shows that these are not straightforward players."""
    raises = sum(move.action.verb == "raise" for move in hand.moves)
    return float(0.7 ** max(raises - LONG_WAR * len(hand.cards), 0))


def _shares(node: Node, seat: int, chances: Floats) -> Floats:
    hand, verbs = node.hand, [action.verb for action in node.actions]

    def above(needed: float, chances: Floats) -> Floats:
        return np.asarray(1 / (1 + np.exp((needed - chances) / SOFTNESS)))

    def price(cost: int) -> float:
        return cost / (winnable(hand, seat) + cost)

    if "claim" in verbs:
        claims = above(price(hand.rules.ante) + CLAIM_MARGIN, chances)
        return np.array([claims if verb == "claim" else 1 - claims for verb in verbs], np.float32)
    pressure = sum(move.seat != seat and move.action.verb == "raise" for move in hand.moves)
    chances, owed = (
        chances ** (1 + RESPECT * pressure),
        max(hand.stakes) - hand.stakes[seat],
    )
    needed = RAISES_FROM if "call" in verbs else max(STAYS_FROM, price(owed + hand.rules.ante))
    raises = (BLUFFS + (1 - BLUFFS) * above(needed, chances)) * ("raise" in verbs)
    calls = above(price(min(owed, hand.stacks[seat])) + MARGIN, chances) * ("call" in verbs)
    # Of his raises, those far above the pot are rare.
    sizes = np.array(
        [min(1, 2 * hand.pot / a.amount) ** 2 if a.amount else 0 for a in node.actions]
    )
    rest = {"call": (1 - raises) * calls, "pass": (1 - raises) * (1 - calls)}
    rows = [
        rest.get(verb, raises * size / (sizes.sum() or 1))
        for verb, size in zip(verbs, sizes, strict=True)
    ]
    return np.array(rows, np.float32) + np.float32(1e-9)
