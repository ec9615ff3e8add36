"""One table played against itself on several boards at once, with whole ranges for hands.

The tree of the betting is grown as it is played. Lines that are likely, or that put many chips at
stake, are always followed. Any other is followed by lot, and then counts for as many as were
dropped. The players' hands are taken to be independent.

Plain self-play runs in circles, so the tree is walked twice. The first walk finds a step towards
the best reply, and the strategy learns from the second, against players who have taken that step.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from gorka.analysis.policy.holdings import MARKS, MOST_CELLS, Holdings
from gorka.analysis.policy.spots import LEVEL, SLOTS, Spot
from gorka.rules.pots import layers
from scripts.train import self_play_kernels as kernels
from scripts.train import tables
from scripts.train.learner import Floats, Ints, Learner

ALWAYS = (
    0.04  # a line is always followed if its chance times its pot is this share of the first pot
)
HIGHEST = 60  # a pot counts for no more than so many first ones
CURIOSITY = 0.12  # the share of moves that are looked at as if made at random
EVERYWHERE = 0.1  # the heed paid to hands that the strategy wouldn't bring here
FORCED = 0.01  # a rarer move still learns which hands should make it
STEP, WHIM, CLIP = 28.0, 0.04, 5.0  # of the step towards the best reply
DEEPEST = 40


class Board:
    """Holdings as arrays."""

    def __init__(self, holdings: Holdings) -> None:
        self.holdings = holdings
        self.chances, self.strengths = np.zeros((2, len(holdings.seats), MOST_CELLS), np.float32)
        order = sorted({strength for each in holdings.seats for strength in each.typical()})
        for seat, each in enumerate(holdings.seats):
            self.chances[seat, : len(each.cells)] = each.chances()
            self.strengths[seat, : len(each.cells)] = np.searchsorted(order, each.typical())
        self._outlooks: dict[tuple[int, tuple[int, ...]], Floats] = {}

    def outlook(self, seat: int, rivals: tuple[int, ...]) -> Floats:
        """The marks of all the cells, and then the features."""
        if (seat, rivals) not in self._outlooks:
            features, marks, _ = self.holdings.describe(seat, rivals)
            spare = [0.0] * MARKS * (MOST_CELLS - len(marks))
            flat = [mark for cell in marks for mark in cell] + spare + features
            self._outlooks[seat, rivals] = np.array(flat, np.float32)
        return self._outlooks[seat, rivals]


class Edges(NamedTuple):
    """Moves from one depth that are followed."""

    places: Ints
    """Each one's node and slot."""
    counts: Floats
    """For how many it stands."""
    before: Floats
    """By seat: what it costs, and what a line that is dropped is taken to bring."""
    spots: list[Spot]


class Level(NamedTuple):
    """All the spots at one depth."""

    actors: Ints
    pots: Floats
    allowed: Floats
    counts: Floats
    """By slot, for how many lines the move stands: 1 if it is always followed, 0 if dropped."""
    marks: Floats
    seen: list[Floats]
    appeals: Floats
    shares: Floats
    played: Floats
    """What is done there, which is the `shares` unless some play by another way."""
    going_on: Edges
    ended: Edges


class Pass(NamedTuple):
    """What was found at one depth."""

    ranges: Floats
    often: Floats
    gains: Floats


class SelfPlay:
    def __init__(
        self, learner: Learner, boards: Sequence[Board], carry: Floats, haze: float, rng: Random
    ) -> None:
        """`carry` is each seat's share of a pot that carries over: all zero in classic."""
        self._learner, self._boards, self._carry = learner, boards, carry
        self._haze, self._rng, self._sizes = haze, rng, tables.shifted_sizes(rng)
        self._strengths = np.stack([board.strengths for board in boards])
        self._chances = np.stack([board.chances for board in boards])
        self._outlooks: dict[tuple[int, tuple[int, ...]], Floats] = {}

    def as_played(self, shares: Floats, marks: Floats, pots: Floats, allowed: Floats) -> Floats:
        return shares

    def play(self, root: Spot, ranges: Floats) -> Floats:
        """By board, seat and cell, the chips to come. The learner is told what to change."""
        if root.position.phase == "over":
            return np.asarray(self._settled([root], ranges[None])[0])
        levels = list(self._grown(root, ranges[None]))
        values, first = self._walk(levels, [each.played for each in levels], ranges[None])
        ahead = [
            kernels.improved(each.shares, found.gains, each.counts, STEP / each.pots, WHIM, CLIP)
            for each, found in zip(levels, first, strict=True)
        ]
        ahead = [
            self.as_played(shares, each.marks, each.pots, each.allowed)
            for shares, each in zip(ahead, levels, strict=True)
        ]
        _, second = self._walk(levels, ahead, ranges[None])
        heeds, wanted = np.ones((1, len(self._boards)), np.float32), []
        for level, found, then in zip(levels, first, second, strict=True):
            own = found.ranges[range(len(heeds)), :, level.actors]
            own += EVERYWHERE * self._chances.swapaxes(0, 1)[level.actors]
            scales = heeds / np.sqrt(level.pots * root.pot)[:, None]
            weights = (own * scales[..., None]).astype(np.float32)
            gains = kernels.steadied(level.shares, then.gains, level.counts)
            hazes, forced = self._haze * level.pots, FORCED * level.allowed
            pulls = kernels.pulls(weights, level.shares, level.appeals, gains, hazes, forced)
            wanted.append(kernels.at_knots(level.marks, weights, pulls).reshape(heeds.size, -1))
            nodes, slots = level.going_on.places.T
            looked = _looked_at((found.often + then.often) / 2, level.allowed)[nodes, :, slots]
            heeds = heeds[nodes] * looked * level.going_on.counts[:, None]
        seen = zip(*(level.seen for level in levels), strict=True)
        self._learner.backward(list(map(np.concatenate, seen)), np.concatenate(wanted))
        return np.asarray(values[0])

    def _grown(self, root: Spot, ranges: Floats) -> Iterator[Level]:
        spots, likely = [root], [1.0]
        for depth in range(DEEPEST + 1):
            moves = [spot.moves(self._sizes) for spot in spots]
            allowed = np.array([[s in each for s in range(SLOTS)] for each in moves], np.float32)
            actors = np.array([spot.position.turn for spot in spots])
            marks, seen, outputs = self._thought(spots)
            appeals, shares = kernels.decide(outputs, marks, allowed, actors, ranges)
            pots = np.array([spot.pot for spot in spots], np.float32)
            played = self.as_played(shares, marks, pots, allowed)
            often = kernels.how_often(played, actors, ranges)

            going_on, ended, reaches, counts = [], [], [], np.zeros_like(allowed)
            for node, looked in enumerate(_looked_at(often, allowed).mean(1).tolist()):
                spot = spots[node]
                for slot, action in moves[node].items():
                    reached = likely[node] * looked[slot]
                    stakes = min((spot.pot + (action.amount or 0)) / root.pot, HIGHEST)
                    kept = min(reached * stakes / ALWAYS, 1)
                    after = spot.after(action) if slot <= LEVEL else None
                    if after and after.position.phase == "over":
                        kept = 1
                    elif self._rng.random() >= kept or depth == DEEPEST:
                        continue
                    counts[node, slot], after = 1 / kept, after or spot.after(action)
                    if after.position.phase == "over":
                        ended.append((node, slot, after))
                    else:
                        going_on.append((node, slot, after))
                        reaches.append(reached / kept)
            on, over = (self._edges(each, counts, actors, pots) for each in (going_on, ended))
            yield Level(
                actors, pots, allowed, counts, marks, seen, appeals, shares, played, on, over
            )
            if not going_on:
                return
            ranges = kernels.narrowed(ranges, actors, played, often, on.places)
            spots, likely = on.spots, reaches

    def _thought(self, spots: Sequence[Spot]) -> tuple[Floats, list[Floats], Floats]:
        """By spot and board: the cells' marks, what the network saw, and what it gave."""
        shape, places = (len(spots), len(self._boards)), self._boards[0].holdings.places
        outlooks = np.stack(list(map(self._outlook, spots)))
        marks, features = np.dsplit(outlooks, [MOST_CELLS * MARKS])
        betting = np.array([spot.features(places) for spot in spots], np.float32)
        inputs = np.dstack([betting[:, None].repeat(shape[1], 1), features])
        *seen, outputs = self._learner.forward(inputs.reshape(-1, inputs.shape[2]))
        return marks.reshape(*shape, -1, MARKS).copy(), seen, outputs.reshape(*shape, SLOTS, -1)

    def _edges(
        self, found: list[tuple[int, int, Spot]], counts: Floats, actors: Ints, pots: Floats
    ) -> Edges:
        places = np.array([each[:2] for each in found], np.int64).reshape(-1, 2)
        (nodes, slots), spots = places.T, [each[2] for each in found]
        before = pots[nodes, None] * self._carry
        before[range(len(nodes)), actors[nodes]] += [spot.pot for spot in spots] - pots[nodes]
        return Edges(places, counts[nodes, slots], before, spots)

    def _walk(
        self, levels: Sequence[Level], strategy: Sequence[Floats], ranges: Floats
    ) -> tuple[Floats, list[Pass]]:
        """The values at the first level if all play this strategy, and what is found at each."""
        level, shares, deeper = levels[0], strategy[0], list[Pass]()
        often = kernels.how_often(shares, level.actors, ranges)
        values = np.zeros_like(ranges) + (level.pots[:, None] * self._carry)[:, None, :, None]
        gains = np.zeros_like(shares)
        for edges in (level.going_on, level.ended):
            if edges.spots:
                narrowed = kernels.narrowed(ranges, level.actors, shares, often, edges.places)
                if edges is level.ended:
                    beyond = self._settled(edges.spots, narrowed)
                else:
                    beyond, deeper = self._walk(levels[1:], strategy[1:], narrowed)
                kernels.back_up(level.actors, shares, often, *edges[:3], beyond, values, gains)
        return values, [Pass(ranges, often, gains), *deeper]

    def _outlook(self, spot: Spot) -> Floats:
        key = spot.position.turn, spot.rivals()
        if key not in self._outlooks:
            self._outlooks[key] = np.stack([board.outlook(*key) for board in self._boards])
        return self._outlooks[key]

    def _settled(self, spots: Sequence[Spot], ranges: Floats) -> Floats:
        values, pots = np.zeros_like(ranges), []
        rules = spots[0].game.rules
        for leaf, (_, position, pot, _) in enumerate(spots):
            if rules.carries_pot:
                pots.append((leaf, pot, -1 if position.claimant is None else position.claimant))
                continue
            paid = [rules.ante + stake for stake in position.stakes]
            for chips, seats in layers(paid, position.still_in()):
                pots.append((leaf, chips, sum(1 << seat for seat in seats)))
        if rules.carries_pot:
            kernels.claims(ranges, self._strengths, np.array(pots), self._carry, values)
        else:
            kernels.showdowns(ranges, self._strengths, np.array(pots), values)
        return values


def _looked_at(often: Floats, allowed: Floats) -> Floats:
    evenly = allowed / allowed.sum(axis=1, keepdims=True)
    return np.asarray((1 - CURIOSITY) * often + CURIOSITY * evenly[:, None])
