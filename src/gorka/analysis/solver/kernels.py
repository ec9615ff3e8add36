"""The solver's inner loops. Tables are `[row, kind]`, in single precision."""

from math import prod

import numpy as np

from gorka.analysis.solver.hands import NO_CARD, Floats, Ints, Sweep
from gorka.analysis.solver.lanes import (
    LANES,
    add_back,
    compiled,
    if_above,
    load,
    spread,
    store,
    turn_in,
)
from gorka.analysis.solver.tree import Leaves

# Regrets and reaches are kept clear of denormal numbers, which are very slow.
TINY, FAINT = 1e-15, 1e-12
CARD_LINES = NO_CARD + 1


@compiled
def add_gains(leaves: Leaves, sweep: Sweep, reach: Floats, gains: Floats, room: Floats) -> None:
    """Add to each of our rows what it gains at the leaves that end on it, against this `reach`.

    Sixteen leaves are done at once, one in each lane, in a sweep from the weakest kinds up. A
    running sum is kept for each card, to take out the rival's hands that share a card with ours.
    The hand with both our cards is taken out twice, and so is put back.
    """
    ours, twins, theirs, weights, steps = sweep
    held, worth, sums = room[0], room[1], room[2]
    zero = spread(0)
    for kind in range(len(ours), gains.shape[1]):
        store(worth, kind, 0, zero)
    for batch in range(len(leaves.chips)):
        our_rows, their_rows = leaves.ours[batch], leaves.theirs[batch]
        for column in range(0, reach.shape[1], LANES):
            turn_in(reach, their_rows, column, held)
        for card in range(CARD_LINES):
            store(sums, card, 0, zero)
        total, chips = zero, load(leaves.chips, batch, 0)
        is_pass = batch < leaves.passes
        kind = rival = 0
        for step in range(len(steps) - 1 if is_pass else 0, len(steps)):
            our_stop, their_stop = 0 if is_pass else steps[step, 0], steps[step, 1]
            for tied in range(kind, our_stop):
                weaker = total - load(sums, ours[tied, 0], 0) - load(sums, ours[tied, 1], 0)
                store(worth, tied, 0, weaker)
            while rival < their_stop:
                reached, a, b = load(held, rival, 0), theirs[rival, 0], theirs[rival, 1]
                store(sums, a, 0, load(sums, a, 0) + reached * spread(weights[rival, 0]))
                store(sums, b, 0, load(sums, b, 0) + reached * spread(weights[rival, 1]))
                total += reached * spread(weights[rival, 2])
                rival += 1
            while kind < our_stop:
                no_stronger = total - load(sums, ours[kind, 0], 0) - load(sums, ours[kind, 1], 0)
                store(worth, kind, 0, load(worth, kind, 0) + no_stronger)
                kind += 1
        for kind in range(len(ours)):
            met = total - load(sums, ours[kind, 0], 0) - load(sums, ours[kind, 1], 0)
            twin = load(held, ours[kind, 2], 0)
            if is_pass:
                edge = met + twin * spread(twins[kind, 0])
            else:
                edge = load(worth, kind, 0) - met + twin * spread(twins[kind, 1])
            store(worth, kind, 0, edge * chips)
        for column in range(0, gains.shape[1], LANES):
            add_back(gains, our_rows, column, worth)


@compiled
def learn(spans: Ints, gains: Floats, regrets: Floats, kept: float, forgiven: float) -> None:
    """From the leaves up, add this round's regrets. The strategy is their positive part."""
    zero, tiny = spread(0), spread(TINY)
    for node in range(len(spans) - 1, -1, -1):
        first, last, above = spans[node, 0], spans[node, 1], spans[node, 2]
        for column in range(0, gains.shape[1], LANES):
            value = total = zero
            for row in range(first, last):
                regret = load(regrets, row, column)
                wanted = if_above(regret, tiny, regret, tiny)
                value += wanted * load(gains, row, column)
                total += wanted
            value = value / total
            store(gains, above, column, load(gains, above, column) + value)
            for row in range(first, last):
                regret = load(regrets, row, column) + (load(gains, row, column) - value)
                faded = regret * if_above(regret, zero, spread(kept), spread(forgiven))
                store(regrets, row, column, if_above(regret, zero, faded, faded - tiny))


@compiled
def follow(spans: Ints, wanted: Floats, reach: Floats, average: Floats, weight: float) -> None:
    """From `reach[0]` down, how often each row is reached. Add that to the average."""
    zero, tiny, counted = spread(0), spread(TINY), spread(weight)
    for node in range(len(spans)):
        first, last, above = spans[node, 0], spans[node, 1], spans[node, 2]
        for column in range(0, reach.shape[1], LANES):
            total = zero
            for row in range(first, last):
                share = load(wanted, row, column)
                total += if_above(share, tiny, share, tiny)
            scale = load(reach, above, column) / total
            for row in range(first, last):
                share = load(wanted, row, column)
                chosen = if_above(share, tiny, share, tiny) * scale
                chosen = if_above(chosen, spread(FAINT), chosen, zero)
                store(reach, row, column, chosen)
                if weight:
                    store(average, row, column, load(average, row, column) + counted * chosen)


@compiled
def enter(gate: Floats, gains: Floats, kept: float, forgiven: float) -> None:
    """Each kind learns whether to come in; `gains[0]` goes from what that is worth to how often.

    The rows of `gate`: what staying out is worth, the regrets for staying out and for coming in,
    the weight that has the choice, and the weight that comes in regardless.
    """
    for kind in range(gains.shape[1]):
        out, inside = max(gate[1, kind], TINY), max(gate[2, kind], TINY)
        better = (gains[0, kind] - gate[0, kind]) / (out + inside)
        for row, latest in ((1, -better * inside), (2, better * out)):
            regret = gate[row, kind] + latest
            gate[row, kind] = regret * kept if regret > 0 else regret * forgiven - TINY
        out, inside = max(gate[1, kind], TINY), max(gate[2, kind], TINY)
        gains[0, kind] = gate[3, kind] * inside / (out + inside) + gate[4, kind]


@compiled
def reply_best(spans: Ints, gains: Floats) -> None:
    """Turn each row's own gains into its worth when the best is chosen from there on."""
    for node in range(len(spans) - 1, -1, -1):
        first, last, above = spans[node, 0], spans[node, 1], spans[node, 2]
        for column in range(0, gains.shape[1], LANES):
            best = load(gains, first, column)
            for row in range(first + 1, last):
                gain = load(gains, row, column)
                best = if_above(gain, best, gain, best)
            store(gains, above, column, load(gains, above, column) + best)


def table(*shape: int) -> Floats:
    """Zeros that start on a cache line, so that no load of `LANES` numbers straddles two."""
    size = prod(shape)
    spare = np.zeros(size + LANES, np.float32)
    skip = -spare.ctypes.data // spare.itemsize % LANES
    return spare[skip : skip + size].reshape(shape)
