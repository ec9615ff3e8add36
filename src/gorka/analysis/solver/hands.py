"""The hands that two players may hold on a board, and which of them can meet.

Hands are solved by *kind*. Two cards are alike when swapping them changes no hand's strength, as
is often so of the ten, jack and queen of a suit. Pairs of like cards are of one kind, which loses
nothing. A blind player's hands are sampled, and are of one kind when they beat the same hands;
what his cards say of his rival's is lost.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gorka.analysis.solver.lanes import LANES
from gorka.rules.cards import DECK, HAND_SIZE, Card, mask_of
from gorka.rules.options import Rules

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int64]
Board: TypeAlias = tuple[tuple[Card, ...], ...]
"""Each seat's open cards."""
BLIND_SAMPLE = 1000
UNSAMPLED = 1e-4  # the weight of a kind that the sample missed, in hands
NO_CARD = len(DECK)


class Side(NamedTuple):
    """One player's hands, weakest first. Arrays by kind are padded to a multiple of `LANES`."""

    closed: list[tuple[Card, ...]]
    strengths: Ints
    masks: Ints
    """A bit for each closed card."""
    kinds: Ints
    """The kind of each hand."""
    counts: Floats
    """How many hands are of each kind."""


class Sweep(NamedTuple):
    """What the kernel needs in order to set one player's kinds against the other's."""

    ours: Ints
    """For each of our kinds: its two cards, and the rival's kind that has the same two."""
    twins: Floats
    """For each of ours: 1 if there is such a twin, and the sign of our showdown with it."""
    theirs: Ints
    weights: Floats
    """For each of theirs: how many hands hold a given first card, a given second, and in all."""
    steps: Ints
    """Where our kinds and theirs stop, for each step up in strength."""


class Matchup:
    def __init__(self, rules: Rules, board: Board, seats: tuple[int, ...]) -> None:
        """The open cards of the other seats are dead."""
        shown = {card for cards in board for card in cards}
        unseen = [card for card in rules.deck if card not in shown]
        self.blind = [not board[seat] for seat in seats]
        held = [_hands(rules, unseen, board[seat]) for seat in seats]
        paired = [each for each, blind in zip(held, self.blind, strict=True) if not blind]
        self._levels = np.unique(np.concatenate([each[2] for each in paired or held]))
        like = _like_cards([each[1:] for each in paired])
        self.sides: list[Side] = []
        tables = []
        for (closed, cards, strengths), blind in zip(held, self.blind, strict=True):
            marks = self._marks(strengths)
            if blind:
                table = np.full((2 * len(self._levels) + 1, 3), NO_CARD)
                table[:, 0], kinds = np.arange(len(table)), marks
            else:
                first, second = np.sort(like[cards]).T
                keys, kinds = np.unique(marks << 12 | first << 6 | second, return_inverse=True)
                table = np.column_stack([keys >> 12, keys >> 6 & 63, keys & 63])
            counts = np.zeros(-(-len(table) // LANES) * LANES, np.float32)
            counts[: len(table)] = np.maximum(np.bincount(kinds, minlength=len(table)), UNSAMPLED)
            self.sides.append(Side(closed, strengths, (1 << cards).sum(axis=1), kinds, counts))
            tables.append(table)
        copies = np.bincount(like, minlength=NO_CARD + 1)
        self.sweeps = [
            _sweep(tables[player], tables[1 - player], self.sides[1 - player].counts, copies)
            for player in (0, 1)
        ]

    def kind_of(self, player: int, closed: Sequence[Card], strength: int) -> int:
        if self.blind[player]:
            return int(self._marks(strength))
        side = self.sides[player]
        return int(side.kinds[np.flatnonzero(side.masks == mask_of(closed))[0]])

    def by_kind(
        self,
        player: int,
        closed: Sequence[Sequence[Card]],
        strengths: Sequence[int],
        weights: Sequence[float],
    ) -> Floats:
        """Weights for any hands of his, as the weight of one hand of each kind."""
        side = self.sides[player]
        if self.blind[player]:
            kinds = self._marks(np.array(strengths))
        else:
            known = dict(zip(side.masks.tolist(), side.kinds.tolist(), strict=True))
            kinds = np.array([known[mask_of(cards)] for cards in closed])
        totals = np.bincount(kinds, weights, len(side.counts))
        return np.asarray(totals / np.maximum(side.counts, UNSAMPLED), np.float32)

    def _marks(self, strengths: Ints | int) -> Ints:
        """Small numbers that settle a showdown as the strengths do."""
        weaker = np.searchsorted(self._levels, strengths)
        return np.asarray(weaker + np.searchsorted(self._levels, strengths, "right"), np.int64)


matchup_of = lru_cache(maxsize=8)(Matchup)


def _hands(
    rules: Rules, unseen: list[Card], face_up: tuple[Card, ...]
) -> tuple[list[tuple[Card, ...]], Ints, Ints]:
    """Closed cards, their indexes and their strengths. A sample depends on the board alone."""
    if face_up:
        closed = list(combinations(unseen, HAND_SIZE - len(face_up)))
    else:
        rng = Random(mask_of(unseen))
        closed = [tuple(rng.sample(unseen, HAND_SIZE)) for _ in range(BLIND_SAMPLE)]
    strengths = np.array([rules.strength(cards + face_up) for cards in closed], np.int64)
    order = np.argsort(strengths, kind="stable")
    closed = [closed[place] for place in order.tolist()]
    indexes = np.array([[card.index for card in cards] for cards in closed], np.int64)
    return closed, indexes, strengths[order]


def _like_cards(players: list[tuple[Ints, Ints]]) -> Ints:
    """For each card, the first that can take its place in any pair without changing a strength."""
    grid = np.full((NO_CARD, NO_CARD, len(players)), -1)
    for player, (cards, strengths) in enumerate(players):
        grid[cards[:, 0], cards[:, 1], player] = grid[cards[:, 1], cards[:, 0], player] = strengths
    itself = np.eye(NO_CARD, dtype=bool)
    same = (grid[:, None] == grid).all(axis=3) | itself[:, None] | itself
    return np.asarray(same.all(axis=2).argmax(axis=1))


def _sweep(ours: Ints, theirs: Ints, counts: Floats, copies: Ints) -> Sweep:
    """A kind here is its mark and its two cards."""
    places = np.full((NO_CARD + 1, NO_CARD + 1), -1)
    places[theirs[:, 1], theirs[:, 2]] = np.arange(len(theirs))
    places[NO_CARD, NO_CARD] = -1
    twins = places[ours[:, 1], ours[:, 2]]
    signs = np.column_stack([np.ones(len(ours)), np.sign(ours[:, 0] - theirs[twins, 0])])

    first, second = theirs[:, 1], theirs[:, 2]
    holding = np.column_stack([copies[second], copies[first], counts[: len(theirs)]])
    holding[first == second, 1] = 0
    holding[(first == second) & (first != NO_CARD), 0] -= 1

    marks = np.union1d(ours[:, 0], theirs[:, 0])
    steps = [np.searchsorted(each[:, 0], marks, "right") for each in (ours, theirs)]
    return Sweep(
        np.column_stack([ours[:, 1:], np.maximum(twins, 0)]).astype(np.int64),
        (signs * (twins >= 0)[:, None]).astype(np.float32),
        np.ascontiguousarray(theirs[:, 1:], np.int64),
        holding.astype(np.float32),
        np.column_stack(steps).astype(np.int64),
    )
