"""Classic at three to five seats, and wherever someone is blind; and what each seat can expect."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np

from gorka import Action
from gorka.analysis.policy import starts
from gorka.analysis.policy.holdings import MARKS, MOST_CELLS
from gorka.analysis.policy.network import KNOTS
from gorka.analysis.policy.spots import SLOTS, Spot
from scripts.train import tables
from scripts.train.learner import Floats, Learner, falling, rate_at
from scripts.train.self_play import Board, SelfPlay

HIDDEN, START_HIDDEN = (192, 160, 128), (48, 48)
TABLES, BOARDS = 4, 6  # in one step, and at each table
RATE, START_RATE, MOMENTUM, HAZE = 0.012, 0.008, 0.7, (0.06, 0.008)
SEATS = {2: 2, 3: 4, 4: 4, 5: 4}


def random_start(rng: Random) -> Spot:
    players = rng.choices(list(SEATS), list(SEATS.values()))[0]
    spot = Spot.first(tables.classic_rules(rng), tables.stacks(players, rng))
    blinds = 0.5 if players == 2 else rng.choice((0, 0.3))
    while spot.position.phase == "choosing":
        action, amounts = starts.READY, spot.game.legal(spot.position).get("blind")
        if amounts and rng.random() < blinds:
            times = 1 if rng.random() < 0.7 else tables.between(1, rng.choice((4, 4, 100)), rng)
            action = Action("blind", min(round(amounts[0] * times), amounts[1]))
        spot = spot.after(action)
    return spot


def learn_start(start: Learner, features: Floats, shares: Floats, heeds: Floats | int = 1) -> None:
    """Bring the estimate of each seat's share of the pot nearer to what these boards gave."""
    seen = start.forward(features)
    players, errors = shares.shape[1], np.zeros_like(seen[-1])
    errors[:, :players] = heeds * (shares - seen[-1][:, :players])
    start.backward(seen, errors)


def policy_for(spot: Spot, board: Board, hidden: tuple[int, ...], rng: Random) -> Learner:
    seen = len(board.outlook(spot.position.turn, spot.rivals())) - MOST_CELLS * MARKS
    sizes = (len(spot.features(board.holdings.places)) + seen, *hidden, SLOTS * MARKS * KNOTS)
    return Learner(sizes, rng, MOMENTUM)


def train(steps: int, rng: Random) -> Iterator[dict[str, Learner]]:
    @cache
    def boards(blind: tuple[bool, ...]) -> tables.Pool[Board]:
        def make() -> Board:
            return Board(tables.board(tables.ranking(rng), blind, rng, by_pair=False))

        return tables.Pool(make, 600 // 3 ** min(sum(blind), 3), 20, rng)

    sample = starts.dealt(Spot.first(tables.classic_rules(rng), [1000] * 3))
    policy = policy_for(sample, boards((False,) * 3).draw(), HIDDEN, rng)
    start = Learner((len(starts.features(sample, 0)), *START_HIDDEN, starts.PLACES), rng)
    for step in range(steps):
        progress = step / steps
        for _ in range(TABLES):
            spot = random_start(rng)
            pool = boards(tuple(stake > 0 for stake in spot.position.stakes))
            drawn = [pool.draw() for _ in range(BOARDS)]
            ranges = np.stack([board.chances for board in drawn])
            no_carry = np.zeros(len(spot.traces), np.float32)
            game = SelfPlay(policy, drawn, no_carry, falling(*HAZE, progress), rng)
            values = game.play(spot, ranges)
            wilds = (len(board.holdings.rules.wild_cards) for board in drawn)
            features = np.array([starts.features(spot, each) for each in wilds], np.float32)
            learn_start(start, features, (ranges * values).sum(2) / spot.pot)
        policy.step(rate_at(RATE, progress))
        start.step(rate_at(START_RATE, progress))
        yield {"crowd": policy, "classic_start": start}
