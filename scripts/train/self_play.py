"""One table played against itself on several boards at once, with whole ranges for hands.

The tree of the betting is grown as it is played. Likely lines are always followed; an unlikely one is
followed by lot, and then counts for as many as were dropped. The players' hands are taken to be
independent.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from gorka.analysis.policy.holdings import MARKS, MOST_CELLS, Holdings
from gorka.analysis.policy.spots import LEVEL, SLOTS, Spot
from gorka.rules.pots import layers
from scripts.train import self_play_kernels as kernels
from scripts.train import tables
from scripts.train.learner import Floats, Learner

ALWAYS = 0.02  # a line that is this likely is always followed
CURIOSITY = 0.12  # the share of moves that are looked at as if made at random
EVERYWHERE = 0.1  # the heed paid to hands that the strategy wouldn't bring here
FORCED = 0.01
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
        self._lessons: list[tuple[list[Floats], Floats]] = []

    def play(self, root: Spot, ranges: Floats) -> Floats:
        """By board, seat and cell, the chips to come. The learner is told what to change."""
        if root.position.phase == "over":
            return np.asarray(self._settled([root], ranges[None])[0])
        self._first_pot = root.pot
        heeds = np.ones((1, len(self._boards)), np.float32)
        values = self._level([root], ranges[None], [1.0], heeds, 0)
        seen, wanted = zip(*self._lessons, strict=True)
        self._learner.backward(
            [np.concatenate(layer) for layer in zip(*seen, strict=True)], np.concatenate(wanted)
        )
        return np.asarray(values[0])

    def _level(
        self, spots: list[Spot], ranges: Floats, likely: list[float], heeds: Floats, depth: int
    ) -> Floats:
        """The values of all the spots at one depth."""
        count, boards = len(spots), len(self._boards)
        moves = [spot.moves(self._sizes) for spot in spots]
        allowed = np.array([[slot in each for slot in range(SLOTS)] for each in moves], np.int64)
        actors = np.array([spot.position.turn for spot in spots])
        outlooks = np.stack([self._outlook(spot) for spot in spots])
        marks = outlooks[..., : MOST_CELLS * MARKS].reshape(count, boards, MOST_CELLS, MARKS).copy()
        places = self._boards[0].holdings.places
        betting = np.array([spot.features(places) for spot in spots], np.float32)
        inputs = np.dstack(
            [betting[:, None].repeat(boards, 1), outlooks[..., MOST_CELLS * MARKS :]]
        )
        *seen, outputs = self._learner.forward(inputs.reshape(count * boards, -1))
        outputs = outputs.reshape(count, boards, SLOTS, -1)
        appeals, shares, often = kernels.decide(outputs, marks, allowed, actors, ranges)

        looked = (1 - CURIOSITY) * often + (CURIOSITY * allowed / allowed.sum(1)[:, None])[:, None]
        going_on, ended = [], []
        for node, (spot, chances) in enumerate(zip(spots, looked.mean(1).tolist(), strict=True)):
            for slot, action in moves[node].items():
                reached = likely[node] * chances[slot]
                after = spot.after(action) if slot <= LEVEL else None
                if after and after.position.phase == "over":
                    ended.append((node, slot, 1.0, after, reached))
                elif self._rng.random() < (kept := min(reached / ALWAYS, 1)) and depth < DEEPEST:
                    after = after or spot.after(action)
                    group = ended if after.position.phase == "over" else going_on
                    group.append((node, slot, 1 / kept, after, reached / kept))

        pots = np.array([spot.pot for spot in spots], np.float32)
        usual = pots[:, None] * self._carry  # what a line that is dropped is taken to bring
        values = np.zeros_like(ranges) + usual[:, None, :, None]
        gains = np.zeros_like(shares)
        for group in filter(None, (going_on, ended)):
            nodes, slots, counts, afters, reaches = map(list, zip(*group, strict=True))
            edges, counted = np.array([nodes, slots]).T.copy(), np.array(counts, np.float32)
            narrowed = kernels.narrowed(ranges, actors, shares, often, edges)
            if group is ended:
                beyond = self._settled(afters, narrowed)
            else:
                heeded = heeds[nodes] * looked[nodes, :, slots] * counted[:, None]
                beyond = self._level(afters, narrowed, reaches, np.float32(heeded), depth + 1)
            less = usual[nodes]
            less[range(len(nodes)), actors[nodes]] += [each.pot for each in afters] - pots[nodes]
            beyond -= less[:, None, :, None]
            beyond *= counted[:, None, None, None]
            gains += kernels.back_up(actors, shares, often, edges, beyond, values)

        own = ranges[range(count), :, actors] + EVERYWHERE * self._chances.swapaxes(0, 1)[actors]
        weights = own * (heeds / np.sqrt(pots * self._first_pot)[:, None])[..., None]
        forced = FORCED * allowed.astype(np.float32)
        pulls = kernels.pulls(weights, shares, appeals, gains, self._haze * pots, forced)
        wanted = kernels.at_knots(marks, weights, pulls)
        self._lessons.append((seen, wanted.reshape(count * boards, -1)))
        return values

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
