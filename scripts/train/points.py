"""The points game: the claims, the dealer's opening, and each seat's share of a carried pot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from random import Random

import numpy as np

from gorka import Action, Points
from gorka.analysis.policy import opening, starts
from gorka.analysis.policy.holdings import Holdings
from gorka.analysis.policy.spots import LEVEL, PASS, Spot
from scripts.train import tables
from scripts.train.crowd import START_HIDDEN, START_RATE, learn_start, policy_for
from scripts.train.learner import Floats, Learner, falling, rate_at
from scripts.train.self_play import Board, SelfPlay

HIDDEN, OPENING_HIDDEN = (96, 64), (32, 32)
TABLES, BOARDS = 8, 6
RATE, HAZE = 0.02, (0.03, 0.003)
PLAIN = 0.15  # how often, at three or four seats


class AmongPlainPlayers(SelfPlay):
    """Now and then a player claims by his bare chances, and doesn't think of blocking.

    Among three or more, the pure equilibrium hardly ever claims before the dealer, since he would
    claim over it. Against players who don't, that loses.
    """

    @cached_property
    def needed(self) -> float:
        """The least chance with which they claim at this table, however large the pot."""
        return self._rng.uniform(0, 0.6)

    def as_played(self, shares: Floats, marks: Floats, pots: Floats, allowed: Floats) -> Floats:
        needed = np.maximum(tables.ANTE / (pots + tables.ANTE), self.needed)[:, None, None]
        claims = (marks[..., 0] ** 2 >= needed) * allowed[:, LEVEL, None, None]
        played = shares * np.float32(1 - PLAIN)
        played[:, :, LEVEL] += PLAIN * claims
        played[:, :, PASS] += PLAIN * (1 - claims)
        return played


class OpenedBoard(Board):
    """A board, with the hands from which the dealer may have opened his two cards."""

    def __init__(self, holdings: Holdings) -> None:
        super().__init__(holdings)
        shown, own = [card.points for card in holdings.board[-1]], holdings.seats[-1]
        counts = Counter(
            (cell, *sorted(card.points for card in own.closed[hand]))
            for cell, hands in enumerate(own.cells)
            for hand in hands
        )
        self.cells = np.array([cell for cell, *_ in counts])
        self.weights = np.array(list(counts.values()), np.float32) / len(own.closed)
        openings = [opening.card_features(holdings.board, shown + closed) for _, *closed in counts]
        self.openings = np.array(openings, np.float32)
        """By hand and pair. The first pair is the one on the board."""


def random_start(rng: Random) -> Spot:
    players, rules = rng.randint(2, 4), tables.points_rules(rng)
    carried = 0 if rng.random() < 0.3 else round(tables.between(2, rng.choice((30, 30, 300)), rng))
    stacks = [max(stack, rules.min_chips) for stack in tables.stacks(players, rng)]
    spot = Spot.first(rules, stacks, carried * rules.ante)
    return starts.dealt(spot.after(Action("blind", rules.ante)) if rng.random() < 0.35 else spot)


def carry_shares(start: Learner, spot: Spot) -> Floats:
    hands = starts.with_and_without_carry(spot)
    features = np.array([starts.features(hand, 0) for hand in hands], np.float32)
    shares = start.forward(features)[-1][:, : len(spot.traces)]
    return np.array(starts.shares_of_carry(hands, shares.tolist()), np.float32)


def play_openings(
    learner: Learner, game: SelfPlay, spot: Spot, boards: Sequence[OpenedBoard], ranges: Floats
) -> tuple[Floats, Floats]:
    """Narrow the dealer's range by his way of opening, play, and learn what the opening brought.

    Returns the values, and how much likelier each board is than if he opened at random.
    """
    table, rows, likely = np.array(opening.table_features(spot), np.float32), [], []
    for board, own in zip(boards, ranges[:, -1], strict=True):
        cards = board.openings.reshape(-1, board.openings.shape[2])
        inputs = np.hstack([np.tile(table, (len(cards), 1)), cards])
        worths = learner.forward(inputs)[-1].reshape(len(board.cells), -1).tolist()
        weights = board.weights * [max(opening.shares(each)[0], 1e-4) for each in worths]
        own[:] = np.bincount(board.cells, weights / weights.sum(), len(own))
        likely.append([weights.sum() * len(opening.PAIRS)])
        rows.append(inputs[:: len(opening.PAIRS)])
    values = game.play(spot.after(Action("open", cards=(1, 2))), ranges)
    seen = learner.forward(np.concatenate(rows))
    found = [each[-1, board.cells] / spot.pot for board, each in zip(boards, values, strict=True)]
    heeds = np.sqrt(np.concatenate([board.weights for board in boards]))
    learner.backward(seen, (heeds * (np.concatenate(found) - seen[-1][:, 0]))[:, None])
    return values, np.array(likely, np.float32)


def train(steps: int, rng: Random) -> Iterator[dict[str, Learner]]:
    @cache
    def boards(players: int, blind: bool, look: bool) -> tables.Pool[OpenedBoard]:
        rules, seats = Points(look_at_closed=look), (blind, *[False] * (players - 1))
        return tables.Pool(lambda: OpenedBoard(tables.board(rules, seats, rng)), 400, 20, rng)

    spot, board = starts.dealt(Spot.first(Points(), [1000] * 2)), boards(2, False, False).draw()
    policy = policy_for(spot, board, HIDDEN, rng)
    start = Learner((len(starts.features(spot, 0)), *START_HIDDEN, starts.PLACES), rng)
    inputs = len(opening.table_features(spot)) + board.openings.shape[2]
    opener = Learner((inputs, *OPENING_HIDDEN, 1), rng)
    for step in range(steps):
        progress = step / steps
        for _ in range(TABLES):
            spot = random_start(rng)
            look = spot.game.players_see_closed_cards
            pool = boards(len(spot.traces), spot.position.stakes[0] > 0, look)
            drawn = [pool.draw() for _ in range(BOARDS)]
            ranges = np.stack([board.chances for board in drawn])
            kind = AmongPlainPlayers if len(spot.traces) > 2 else SelfPlay
            game = kind(policy, drawn, carry_shares(start, spot), falling(*HAZE, progress), rng)
            heeds = np.ones((BOARDS, 1), np.float32)
            if look:
                values, heeds = play_openings(opener, game, spot, drawn, ranges)
            else:
                values = game.play(spot.after(Action("open", cards=(1, 2))), ranges)
            features = np.array([starts.features(spot, 0)] * BOARDS, np.float32)
            learn_start(start, features, (ranges * values).sum(2) / spot.pot, heeds)
        policy.step(rate_at(RATE, progress))
        for each in (start, opener):
            each.step(rate_at(START_RATE, progress))
        yield {"points": policy, "points_start": start, "opening": opener}
