"""The compiled loops of self-play. Ranges and values are `[node, board, seat, cell]`."""

import numpy as np

from gorka.analysis.policy.network import KNOTS
from scripts.train.compiled import ONE, ZERO, compiled, exp_of
from scripts.train.learner import Floats, Ints


@compiled
def decide(
    outputs: Floats, marks: Floats, allowed: Floats, actors: Ints, ranges: Floats
) -> tuple[Floats, Floats]:
    """By `[node, board, slot, cell]`: each move's appeal, and its share."""
    nodes, boards, slots, _ = outputs.shape
    cells = marks.shape[2]
    appeals = np.zeros((nodes, boards, slots, cells), np.float32)
    shares, top = np.zeros_like(appeals), np.empty(cells, np.float32)
    for node in range(nodes):
        for board in range(boards):
            for cell in range(cells):
                if not ranges[node, board, actors[node], cell]:
                    break
                for mark in range(marks.shape[3]):
                    knot, part = _between(marks[node, board, cell, mark], mark)
                    for slot in range(slots):
                        low = outputs[node, board, slot, knot]
                        rise = outputs[node, board, slot, knot + 1] - low
                        appeals[node, board, slot, cell] += low + part * rise
            top[:] = -1e9
            for slot in range(slots):
                if allowed[node, slot]:
                    for cell in range(cells):
                        top[cell] = max(top[cell], appeals[node, board, slot, cell])
            for slot in range(slots):
                if allowed[node, slot]:
                    for cell in range(cells):
                        behind = appeals[node, board, slot, cell] - top[cell]
                        shares[node, board, slot, cell] = exp_of(behind)
    return appeals, _in_proportion(shares)


@compiled
def improved(
    shares: Floats, gains: Floats, counts: Floats, steps: Floats, whim: float, clip: float
) -> Floats:
    """A step towards the best reply: a move gets `steps` of appeal for each chip that it gains.

    Moves that are followed only by lot are left alone, as their worth is hardly known.
    """
    nodes, boards, slots, cells = shares.shape
    odds, usual, most = shares.copy(), _usual(shares, gains, counts), np.float32(clip)
    for node in range(nodes):
        for board in range(boards):
            for slot in range(slots):
                step = steps[node] * np.float32(counts[node, slot] == 1)
                for cell in range(cells):
                    ahead = (gains[node, board, slot, cell] - usual[node, board, cell]) * step
                    odds[node, board, slot, cell] += np.float32(whim) * min(max(ahead, ZERO), ONE)
                    odds[node, board, slot, cell] *= exp_of(max(min(ahead, most), -most) - most)
    return _in_proportion(odds)


@compiled
def steadied(shares: Floats, gains: Floats, counts: Floats) -> Floats:
    """The same gains on average, with less luck: a dropped move is worth as much as the others."""
    found, usual = gains.copy(), _usual(shares, gains, counts)
    nodes, boards, slots, cells = shares.shape
    for node in range(nodes):
        for board in range(boards):
            for slot in range(slots):
                missing = ONE - counts[node, slot]
                for cell in range(cells):
                    found[node, board, slot, cell] += missing * usual[node, board, cell]
    return found


@compiled
def _usual(shares: Floats, gains: Floats, counts: Floats) -> Floats:
    """By `[node, board, cell]`, the mean gain of the moves that are always followed."""
    nodes, boards, slots, cells = shares.shape
    usual, total = np.zeros((nodes, boards, cells), np.float32), np.empty(cells, np.float32)
    for node in range(nodes):
        for board in range(boards):
            total[:] = 1e-20
            for slot in range(slots):
                if counts[node, slot] == 1:
                    for cell in range(cells):
                        share = shares[node, board, slot, cell]
                        usual[node, board, cell] += share * gains[node, board, slot, cell]
                        total[cell] += share
            for cell in range(cells):
                usual[node, board, cell] /= total[cell]
    return usual


@compiled
def _in_proportion(odds: Floats) -> Floats:
    nodes, boards, slots, cells = odds.shape
    total = np.empty(cells, np.float32)
    for node in range(nodes):
        for board in range(boards):
            total[:] = 0
            for slot in range(slots):
                for cell in range(cells):
                    total[cell] += odds[node, board, slot, cell]
            for slot in range(slots):
                for cell in range(cells):
                    odds[node, board, slot, cell] /= total[cell]
    return odds


@compiled
def how_often(shares: Floats, actors: Ints, ranges: Floats) -> Floats:
    """Each move is made, by `[node, board, slot]`."""
    often = np.empty(shares.shape[:3], np.float32)
    for node in range(len(shares)):
        for board in range(shares.shape[1]):
            for slot in range(shares.shape[2]):
                made, actor = ZERO, actors[node]
                for cell in range(shares.shape[3]):
                    made += shares[node, board, slot, cell] * ranges[node, board, actor, cell]
                often[node, board, slot] = made
    return often


@compiled
def _between(mark: np.float32, place: int) -> tuple[int, np.float32]:
    along = min(mark, np.float32(0.99999)) * np.float32(KNOTS - 1)
    return place * KNOTS + int(along), along - np.float32(int(along))


@compiled
def narrowed(ranges: Floats, actors: Ints, shares: Floats, often: Floats, edges: Ints) -> Floats:
    """The ranges after each edge, which is a node and a slot."""
    after = ranges[edges[:, 0]]
    for edge in range(len(edges)):
        node, slot = edges[edge, 0], edges[edge, 1]
        for board in range(ranges.shape[1]):
            for cell in range(ranges.shape[3]):
                weight = ranges[node, board, actors[node], cell]
                narrow = weight * shares[node, board, slot, cell] / often[node, board, slot]
                after[edge, board, actors[node], cell] = max(narrow, min(weight, np.float32(1e-12)))
    return after


@compiled
def _ahead(
    ranges: Floats, strengths: Floats, seat: int, rival: int, tie: float, out: Floats
) -> None:
    """Multiply `out` by how much of the rival's range each of the seat's cells beats."""
    for cell in range(len(out)):
        ours, beaten = strengths[seat, cell], ZERO
        for other in range(len(out)):
            theirs = strengths[rival, other]
            edge = ONE if ours > theirs else np.float32(tie) if ours == theirs else ZERO
            beaten += edge * ranges[rival, other]
        out[cell] *= beaten


@compiled
def showdowns(ranges: Floats, strengths: Floats, pots: Ints, values: Floats) -> None:
    """Classic. A pot is its leaf, its chips, and a bit for each seat that can win it."""
    won = np.empty(ranges.shape[3], np.float32)
    for pot in range(len(pots)):
        leaf, chips, seats = pots[pot, 0], pots[pot, 1], pots[pot, 2]
        for board in range(ranges.shape[1]):
            for seat in range(ranges.shape[2]):
                if seats >> seat & 1:
                    won[:] = chips
                    for rival in range(ranges.shape[2]):
                        if rival != seat and seats >> rival & 1:
                            _ahead(ranges[leaf, board], strengths[board], seat, rival, 0.5, won)
                    for cell in range(len(won)):
                        values[leaf, board, seat, cell] += won[cell]


@compiled
def claims(ranges: Floats, strengths: Floats, pots: Ints, carry: Floats, values: Floats) -> None:
    """The points game. A pot is its leaf, its chips and its claimant, or -1."""
    seats, cells = ranges.shape[2:]
    takes = np.empty(cells, np.float32)
    for pot in range(len(pots)):
        leaf, chips, claimant = pots[pot, 0], pots[pot, 1], pots[pot, 2]
        for board in range(ranges.shape[1]):
            for seat in range(seats):
                takes[:] = claimant >= 0
                for rival in range(seats):
                    if rival != seat and rival != claimant >= 0:
                        _ahead(ranges[leaf, board], strengths[board], claimant, rival, 0.0, takes)
                for cell in range(cells):
                    taken = takes[cell]
                    if seat != claimant >= 0:
                        taken, ours = ZERO, strengths[board, seat, cell]
                        for his in range(cells):
                            if strengths[board, claimant, his] > ours:
                                taken += takes[his] * ranges[leaf, board, claimant, his]
                    share = taken * (seat == claimant) + (1 - taken) * carry[seat]
                    values[leaf, board, seat, cell] = chips * share


@compiled
def back_up(
    actors: Ints,
    shares: Floats,
    often: Floats,
    edges: Ints,
    counts: Floats,
    before: Floats,
    beyond: Floats,
    values: Floats,
    gains: Floats,
) -> None:
    """Add what each edge brings to its node's `values`, and note the actor's part in `gains`."""
    for edge in range(len(edges)):
        node, slot = edges[edge, 0], edges[edge, 1]
        for board in range(values.shape[1]):
            for seat in range(values.shape[2]):
                less, count = before[edge, seat], counts[edge]
                if seat == actors[node]:
                    for cell in range(values.shape[3]):
                        gain = count * (beyond[edge, board, seat, cell] - less)
                        gains[node, board, slot, cell] = gain
                        values[node, board, seat, cell] += shares[node, board, slot, cell] * gain
                else:
                    count *= often[node, board, slot]
                    for cell in range(values.shape[3]):
                        gain = count * (beyond[edge, board, seat, cell] - less)
                        values[node, board, seat, cell] += gain


@compiled
def pulls(
    weights: Floats, shares: Floats, appeals: Floats, gains: Floats, hazes: Floats, forced: Floats
) -> Floats:
    """How the appeals should change, for more gain and `hazes` for each unit of entropy.

    A move that is hardly ever made still needs the right hands behind it, or the answer to it would
    be learnt wrong. So we also ask which hands would make it if it were `forced` so often.
    """
    nodes, boards, slots, cells = shares.shape
    found, usual = np.empty_like(shares), np.empty(cells, np.float32)
    for node in range(nodes):
        for board in range(boards):
            usual[:] = 0
            for slot in range(slots):
                for cell in range(cells):
                    gain = gains[node, board, slot, cell]
                    gain -= hazes[node] * appeals[node, board, slot, cell]
                    found[node, board, slot, cell] = gain
                    usual[cell] += shares[node, board, slot, cell] * gain
            for slot in range(slots):
                total, summed, whole = np.float32(1e-30), ZERO, ZERO
                for cell in range(cells):
                    found[node, board, slot, cell] -= usual[cell]
                    heed = weights[node, board, cell] * shares[node, board, slot, cell]
                    total += heed
                    summed += heed * found[node, board, slot, cell]
                    whole += weights[node, board, cell]
                extra = max(forced[node, slot] * whole / total - ONE, ZERO)
                for cell in range(cells):
                    ahead = found[node, board, slot, cell]
                    heed = weights[node, board, cell] * shares[node, board, slot, cell]
                    found[node, board, slot, cell] = heed * (
                        ahead + extra * (ahead - summed / total)
                    )
            usual[:] = 0
            for slot in range(slots):
                for cell in range(cells):
                    usual[cell] += found[node, board, slot, cell]
            for slot in range(slots):
                for cell in range(cells):
                    found[node, board, slot, cell] -= shares[node, board, slot, cell] * usual[cell]
    return found


@compiled
def at_knots(marks: Floats, weights: Floats, by_cell: Floats) -> Floats:
    """What is wanted of each cell's appeals, as what is wanted of the network's outputs."""
    nodes, boards, slots, cells = by_cell.shape
    changes = np.zeros((nodes, boards, slots, marks.shape[3] * KNOTS), np.float32)
    for node in range(nodes):
        for board in range(boards):
            for cell in range(cells):
                if not weights[node, board, cell]:
                    break
                for mark in range(marks.shape[3]):
                    knot, part = _between(marks[node, board, cell, mark], mark)
                    for slot in range(slots):
                        pull = by_cell[node, board, slot, cell]
                        changes[node, board, slot, knot] += (ONE - part) * pull
                        changes[node, board, slot, knot + 1] += part * pull
    return changes
