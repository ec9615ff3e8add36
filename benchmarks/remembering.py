"""What `master` wins two-handed from a rival whom it remembers for a block of 500 hands.

    python benchmarks/remembering.py [RIVAL ...] [--blocks N] [--trained]

Each rival plays by thresholds on how good his hand is, so the best reply to him can be worked out
for every deal. Master's result is the best reply's, less what each of master's moves gave up
against the best one. That is right on average, and has none of the luck of the rival's cards.
"""

import argparse
from functools import cache, partial
from itertools import combinations
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gorka import Action, Classic, Hand
from gorka.arena.scores import estimate
from gorka.bots.master import Master
from gorka.bots.workers import cores, worker_pool

ANTE, CHIPS, BLOCK = 10, 1000, 500
STAGES = ((0, 50), (50, 150), (150, None))
SIZES = (0, 0.33, 0.6, 1, 1.5, 2.5, 4, 7, 12, 24, CHIPS)  # the best reply's raises, in pots
SURE = 0.97  # no price frightens a rival off such a hand
MOST_RAISES = 3  # after so many, a rival only levels or passes


class Leaky(NamedTuple):
    enters: float
    """The chance from which he makes the first raise."""
    levels: float
    """The chance from which he levels, if the price is a third of the pot."""
    fear: float
    """How much more he needs for each further share of the pot that he must pay."""
    raises: float
    """The chance from which he raises by `size` pots."""
    size: float
    bluffs: float = 0
    """How often he does so with a hand that he would throw away."""
    heed: float = 1
    """How far he looks at the other's open cards. At 0, he goes by his combination alone."""

    def strategy(self, hand, deal):
        legal, owed = hand.legal(), max(hand.stakes) - hand.stakes[hand.to_act]
        chances = self.heed * deal.chances + (1 - self.heed) * deal.ranks
        needed = self.levels + self.fear * (owed / (hand.pot + owed) - 1 / 3)
        needed = min(needed, max(self.levels, SURE))
        stays = chances >= (needed if "call" in legal else self.enters)
        shares = {Action("pass"): 1.0 * ~stays}
        staying = Action("call") if "call" in legal else raised(hand, 0)
        shares[staying] = 1.0 * stays
        if "raise" in legal and len(hand.moves) - 2 < MOST_RAISES:
            bold = np.where(stays, chances >= self.raises, self.bluffs)
            shares = {action: share * (1 - bold) for action, share in shares.items()}
            shares[raised(hand, self.size)] = shares.get(raised(hand, self.size), 0) + bold
        return shares


FOLDER, STATION = Leaky(0.75, 0.8, 0.5, 0.95, 0.7), Leaky(0, 0, 0, 2, 0)
PRICE = Leaky(0.33, 0.33, 1, 0.8, 0.7)
RIVALS = {
    "gives-up": [Leaky(2, 2, 0, 2, 0)],
    "folder": [FOLDER],
    "station": [STATION],
    "price": [PRICE],
    "bluffer": [Leaky(0.3, 0.5, 1.5, 0.7, 1.5, 0.6)],
    "own-cards": [Leaky(0.4, 0.55, 1.5, 0.88, 1, 0.05, heed=0)],
    "half-heeding": [Leaky(0.25, 0.35, 1.6, 0.75, 0.4, 0.15, heed=0.5)],
    # The rest change their ways in equal turns, each time to what punishes the reply to the last.
    "folder-then-trapper": [FOLDER, Leaky(0.25, 0.3, 2.5, 0.6, 2, 0.3)],
    "station-then-rock": [STATION, Leaky(0.3, 0.45, 3, 0.92, 1)],
    "scared-then-not": [Leaky(0.3, 0.35, 8, 0.9, 1), Leaky(0.3, 0.4, 2.8, 0.9, 1)] * 5,
}


def raised(hand, pots):
    (low, high), top = hand.legal()["raise"], max(hand.stakes)
    return Action("raise", min(max(top + round(pots * 2 * (ANTE + top)), low), high))


@cache
def all_strengths():
    return np.sort(list(map(Classic().strength, combinations(Classic.deck, 4))))


class Deal:
    """One hand as the best reply sees it: it knows its own cards, and the rival's ways."""

    def __init__(self, hand, seat, rival):
        self.seat, self.rival = seat, rival
        self.pairs = list(combinations(hand.view().unseen, 2))
        masks = np.array([1 << a.index | 1 << b.index for a, b in self.pairs])
        ours, his = (
            np.array([hand.rules.strength((*hand.open_cards[each], *pair)) for pair in self.pairs])
            for each in (seat, 1 - seat)
        )
        meet, edges = masks[:, None] & masks == 0, np.sign(ours[:, None] - his)
        self.chances = (meet * (1 - edges) / 2).sum(0) / meet.sum(0)
        self.ranks = np.searchsorted(all_strengths(), his) / len(all_strengths())
        own, self.held = (self._place(hand, each) for each in (seat, 1 - seat))
        self.edges, self.range = edges[own], meet[own] / meet[own].sum()

    def _place(self, hand, seat):
        closed = set(hand.cards[seat]) - set(hand.open_cards[seat])
        return next(place for place, pair in enumerate(self.pairs) if set(pair) == closed)

    def value(self, hand, reach):
        """The best reply's chips from this hand, times the chance that the rival comes this way."""
        if hand.to_act == self.seat:
            legal = hand.legal()
            actions = {Action(verb) for verb in legal if verb != "raise"}
            actions |= {raised(hand, pots) for pots in SIZES if "raise" in legal}
            return max(self.after(hand, action, reach) for action in actions)
        ways = self.rival.strategy(hand, self).items()
        return sum(self.after(hand, action, reach * share) for action, share in ways)

    def after(self, hand, action, reach):
        if action.verb == "pass":
            lost = ANTE + hand.stakes[hand.to_act]
            return reach.sum() * (-lost if hand.to_act == self.seat else lost)
        if action.verb == "call":
            return reach @ self.edges * (ANTE + max(hand.stakes))
        return self.value(hand.apply(action), reach) if reach.any() else 0


def block(turns, solver, seed, hands=BLOCK):
    """For each hand, in antes: what the best reply wins, and what master does."""
    master, rng, rows = Master(solver), Random(f"deals {seed}"), []
    moves = Random(f"moves {seed}")
    for number in range(hands):
        seat, rival = number % 2, turns[number * len(turns) // hands]
        hand = Hand.deal(Classic(ANTE), [CHIPS] * 2, rng=rng).play("ready", "ready")
        deal = Deal(hand, seat, rival)
        reach = deal.range
        best = won = deal.value(hand, reach)
        while not hand.finished:
            if hand.to_act == seat:
                action = master.act(hand.view(seat), moves)
                won -= (deal.value(hand, reach) - deal.after(hand, action, reach)) / reach.sum()
            else:
                shares = rival.strategy(hand, deal)
                action = moves.choices(list(shares), [s[deal.held] for s in shares.values()])[0]
                reach = reach * shares[action]
            hand = hand.apply(action)
        master.observe(hand.view(seat))
        rows.append((best / ANTE, won / ANTE))
    return rows


def report(name, turns, blocks):
    best, won = np.array(blocks).transpose(2, 0, 1)
    mean, (_, high) = estimate(won.ravel())
    line = f"{name:20} master {mean:+6.2f} ± {high - mean:.2f}, the best reply {best.mean():+6.2f}"
    if len(turns) == 1:
        parts = ", ".join(f"{won[:, a:b].sum() / best[:, a:b].sum():.0%}" for a, b in STAGES)
        print(f"{line}: {won.sum() / best.sum():.0%} ({parts})", flush=True)
    else:
        late = [each for n, each in enumerate(won.T) if n * len(turns) // len(won.T) % 2]
        print(f"{line}; after a switch {fmean(np.ravel(late)):+.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rivals", nargs="*", default=RIVALS, help=", ".join(RIVALS))
    parser.add_argument("--blocks", type=int, default=1)
    parser.add_argument("--trained", action="store_true", help="play without the solver")
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    print("In brackets: hands 1 to 50, 51 to 150, and the rest.")
    with worker_pool(asked.jobs) as pool:
        plays = {name: partial(block, RIVALS[name], not asked.trained) for name in asked.rivals}
        started = {name: pool.map(play, range(1, asked.blocks + 1)) for name, play in plays.items()}
        for name, blocks in started.items():
            report(name, RIVALS[name], list(blocks))


if __name__ == "__main__":
    main()
