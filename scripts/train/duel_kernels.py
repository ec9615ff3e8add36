"""The compiled loops of the two-handed training. Tables are `[node or edge, hand]`."""

import numpy as np

from gorka.analysis.policy.network import KNOTS
from scripts.train.compiled import ONE, ZERO, compiled, exp_of
from scripts.train.learner import Floats, Ints

ALL = 36  # the line after the cards' own, for sums over all hands
STRAY, EVERYWHERE = np.float32(0.002), np.float32(0.01)


@compiled
def spread(marks: Floats) -> Floats:
    """Each mark shared between the two knots that it lies between."""
    basis = np.zeros((marks.shape[1] * KNOTS, len(marks)), np.float32)
    for hand in range(len(marks)):
        for mark in range(marks.shape[1]):
            place = min(marks[hand, mark], 0.99999) * (KNOTS - 1)
            knot = int(place)
            basis[mark * KNOTS + knot, hand] = 1 - (place - knot)
            basis[mark * KNOTS + knot + 1, hand] = place - knot
    return basis


@compiled
def against_reply(
    nodes: Ints,
    pots: Floats,
    targets: Ints,
    chips: Floats,
    hands: Ints,
    logits: Floats,
    haze: float,
    blur: float,
) -> float:
    """What a reply wins from the learner. The `logits` are replaced by how they should change.

    A node is its first edge, its last + 1, and 1 if the reply moves there. An edge leads to the
    node `targets[edge]`, or else ends the hand: `chips` is then what the learner gets for certain,
    and what the showdown adds or takes away. The reply errs by about `blur` pots, and the learner
    is paid `haze` pots for each unit of entropy.
    """
    count = hands.shape[1]
    shares = np.empty((len(targets), count), np.float32)
    top, total = np.empty(count, np.float32), np.empty(count, np.float32)
    for node in range(len(nodes)):
        if not nodes[node, 2]:
            _highest(logits, nodes[node, 0], nodes[node, 1], top)
            for edge in range(nodes[node, 0], nodes[node, 1]):
                for hand in range(count):
                    shares[edge, hand] = exp_of(logits[edge, hand] - top[hand])
            _normalise(shares, nodes[node, 0], nodes[node, 1], total)

    gains = np.empty_like(shares)
    reach, won = np.ones((len(nodes), count), np.float32), 0.0
    for player in (1, 0):
        own_reach, reach = reach, _reach(nodes, targets, shares, 1 - player)
        worth, swing = _at_leaves(nodes, targets, chips, hands, shares, reach, player)
        for node in range(len(nodes) - 1, -1, -1):
            first, last = nodes[node, 0], nodes[node, 1]
            if nodes[node, 2] != player:
                for edge in range(first, last):
                    below = targets[edge]
                    if below > 0:
                        for hand in range(count):
                            worth[node, hand] += worth[below, hand]
                continue
            for edge in range(first, last):
                below = targets[edge]
                if below > 0:
                    for hand in range(count):
                        gains[edge, hand] = worth[below, hand]
                else:
                    certain, shown = chips[edge, 0] * np.float32(1 - 2 * player), chips[edge, 1]
                    for hand in range(count):
                        gains[edge, hand] = certain * worth[node, hand] + shown * swing[node, hand]
            unit = pots[node] * np.float32(blur if player else haze)
            for hand in range(count):  # from here on, `swing` holds the size of that unit
                swing[node, hand] = max(worth[node, hand], np.float32(1e-12)) * unit
            if player:
                _highest(gains, first, last, top)
                for edge in range(first, last):
                    for hand in range(count):
                        behind = max(top[hand] - gains[edge, hand], ZERO) / swing[node, hand]
                        near = ONE / (ONE + np.float32(0.25) * behind)
                        near = max(near * near * near, np.float32(1e-6))
                        shares[edge, hand] = near * near
                _normalise(shares, first, last, total)
            for hand in range(count):
                worth[node, hand] = total[hand] = ZERO
            for edge in range(first, last):
                for hand in range(count):
                    worth[node, hand] += shares[edge, hand] * gains[edge, hand]
            if player:
                for edge in range(first, last):
                    for hand in range(count):
                        shares[edge, hand] += STRAY
                continue
            for edge in range(first, last):
                for hand in range(count):
                    gains[edge, hand] -= swing[node, hand] * logits[edge, hand]
                    total[hand] += shares[edge, hand] * gains[edge, hand]
            for edge in range(first, last):
                for hand in range(count):
                    heed = (own_reach[node, hand] + EVERYWHERE) * shares[edge, hand]
                    logits[edge, hand] = heed * (gains[edge, hand] - total[hand])
        if player:
            won = worth[0].sum()
    return float(won / (count * 435))  # 435 of his 496 pairs share no card with one of ours


@compiled
def _highest(table: Floats, first: int, last: int, top: Floats) -> None:
    for hand in range(len(top)):
        top[hand] = table[first, hand]
    for edge in range(first + 1, last):
        for hand in range(len(top)):
            top[hand] = max(top[hand], table[edge, hand])


@compiled
def _normalise(table: Floats, first: int, last: int, total: Floats) -> None:
    for hand in range(len(total)):
        total[hand] = ZERO
    for edge in range(first, last):
        for hand in range(len(total)):
            total[hand] += table[edge, hand]
    for edge in range(first, last):
        for hand in range(len(total)):
            table[edge, hand] /= total[hand]


@compiled
def _reach(nodes: Ints, targets: Ints, shares: Floats, player: int) -> Floats:
    """How often this player's own moves lead to each node."""
    reach = np.empty((len(nodes), shares.shape[1]), np.float32)
    reach[0] = 1
    for node in range(len(nodes)):
        own = nodes[node, 2] == player
        for edge in range(nodes[node, 0], nodes[node, 1]):
            below = targets[edge]
            if below > 0:
                for hand in range(shares.shape[1]):
                    share = shares[edge, hand] if own else ONE
                    reach[below, hand] = max(reach[node, hand] * share, np.float32(1e-15))
    return reach


@compiled
def _at_leaves(
    nodes: Ints, targets: Ints, chips: Floats, hands: Ints, shares: Floats, reach: Floats, me: int
) -> tuple[Floats, Floats]:
    """At my nodes: how much of his range is there, and how much more of it I beat than lose to.

    At his, the first is what I gain where he ends the hand.
    """
    flat, swung = reach.copy(), reach.copy()
    for node in range(len(nodes)):
        if nodes[node, 2] != me:
            for hand in range(reach.shape[1]):
                flat[node, hand] = swung[node, hand] = ZERO
            for edge in range(nodes[node, 0], nodes[node, 1]):
                if targets[edge] <= 0:
                    certain, shown = chips[edge, 0] * np.float32(1 - 2 * me), chips[edge, 1]
                    for hand in range(reach.shape[1]):
                        there = reach[node, hand] * shares[edge, hand]
                        flat[node, hand] += certain * there
                        swung[node, hand] += shown * there
    flat, swung = _swept(hands[me], hands[1 - me], _turned(flat), _turned(swung))
    flat, swung = _turned(flat), _turned(swung)
    for node in range(len(nodes)):
        if nodes[node, 2] != me:
            for hand in range(reach.shape[1]):
                flat[node, hand] += swung[node, hand]
    return flat, swung


@compiled
def _turned(table: Floats) -> Floats:
    rows, columns = table.shape
    turned = np.empty((columns, rows), np.float32)
    for start in range(0, rows, 16):
        stop = min(start + 16, rows)
        for column in range(columns):
            for row in range(start, stop):
                turned[column, np.uint64(row)] = table[np.uint64(row), column]
    return turned


@compiled
def _swept(ours: Ints, theirs: Ints, flat: Floats, swung: Floats) -> tuple[Floats, Floats]:
    """Sum over his hands that share no card with ours, from the weakest up, at all nodes at once.

    A hand is its two cards, its strength, and the place of the same two cards among the other's.
    """
    count, nodes = flat.shape
    level, ahead = np.zeros((ALL + 1, nodes), np.float32), np.zeros((ALL + 1, nodes), np.float32)
    for rival in range(count):
        for line in (theirs[rival, 0], theirs[rival, 1], ALL):
            for node in range(nodes):
                level[line, node] += flat[rival, node]
                ahead[line, node] -= swung[rival, node]
    met, beaten, passed = np.empty_like(flat), np.empty_like(flat), np.zeros(2, np.int64)
    for hand in range(count):
        a, b, strength, twin = ours[hand, 0], ours[hand, 1], ours[hand, 2], ours[hand, 3]
        for ties in range(2):
            while passed[ties] < count and theirs[passed[ties], 2] < strength + ties:
                rival = passed[ties]
                passed[ties] += 1
                for line in (theirs[rival, 0], theirs[rival, 1], ALL):
                    for node in range(nodes):
                        ahead[line, node] += swung[rival, node]
        sign = np.float32(np.sign(strength - theirs[twin, 2]))
        for node in range(nodes):
            met[hand, node] = level[ALL, node] - level[a, node] - level[b, node] + flat[twin, node]
        for node in range(nodes):
            apart = ahead[ALL, node] - ahead[a, node] - ahead[b, node]
            beaten[hand, node] = apart + sign * swung[twin, node]
    return met, beaten
