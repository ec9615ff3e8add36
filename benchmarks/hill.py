"""The hill, in the arena: does each rung beat the one below, and can each habit be punished?

    python benchmarks/hill.py [two three counters habits newcomer] [--rungs yaga,koschei]

All of it is classic with the friendly preset, on one core. Tune with any seed but the default.
"""

import argparse
import time
from functools import partial
from itertools import pairwise, product
from random import Random
from unittest.mock import patch

import numpy as np

from gorka import Hand, preset
from gorka.analysis.policy.beliefs import Reading
from gorka.analysis.policy.lookahead import own_cell
from gorka.arena.rounds import Tournament, play_unit
from gorka.arena.scores import estimate, less_luck
from gorka.arena.tally import Tally
from gorka.bots import BOTS
from gorka.bots.bias import PASS, PRESS, STAY, Lean, cards_of
from gorka.bots.biased import BiasedBot
from gorka.bots.hill import HILL
from gorka.bots.leaning import Leaning, turn_at
from gorka.table import hill

SEED = 2718
RULES = preset("friendly")
RUNGS = list(hill.RUNGS)
BELOW = dict(pairwise(reversed(RUNGS)))
HANDS_IN_A_MATCH = 12
POOR, GOOD = ("weak", "fair"), ("strong", "sure")

FOR_VALUE = (Lean(PRESS, "stay", 1, POOR), Lean(STAY + PRESS, "shove", 1, GOOD))
COUNTERS = {
    "kolobok": FOR_VALUE,
    "petrushka": (Lean(PASS + STAY, "raise", 1, ("fair", *GOOD), when=("dear",)),),
    "yemelya": FOR_VALUE,
    "toptygin": (Lean(PASS, "stay", 1, ("strong",), when=("dear",)),),
    "nesmeyana": (
        Lean(PASS, "stay", 1, when=("first",)),
        Lean(STAY + PRESS, "pass", 1, (*POOR, "strong"), when=("cheap",)),
        Lean(STAY + PRESS, "pass", 1, (*POOR, "strong"), when=("dear",)),
    ),
    "yaga": (
        Lean(PASS + STAY, "shove", 1, when=("dear",)),
        Lean(STAY, "pass", 1, POOR, when=("cheap",)),
    ),
}
"""Each is the tip that the hill gives, as a bias. Koschei's is for the points game."""
HABITS = {  # the moves, the cards and the occasions
    "kolobok": (STAY + PRESS, ("weak",), ()),
    "petrushka": (PRESS, ("weak",), ()),
    "yemelya": (STAY + PRESS, POOR, ("dear",)),
    "toptygin": (("shove",), ("fair",), ()),
    "nesmeyana": (PASS, ("fair", "strong"), ()),
    "yaga": (("overbet", "shove"), POOR, ()),
    "koschei": (STAY + PRESS, POOR, ("staked",)),
}
GUESTS = {
    "unbiased": partial(BiasedBot, ()),
    **{f"counter-{name}": partial(BiasedBot, bias) for name, bias in COUNTERS.items()},
}


def won(hands, seed, *tables):
    """For each table of bots, antes a hand less luck, by deal and bot. This is the arena's own play
    and figure, but all plays of a deal come together, so that its board is worked out only once."""
    seats = len(tables[0])
    deals, contests = hands // seats, [Tournament(RULES, bots, seed) for bots in tables]
    tallies = {tournament: Tally.empty(tournament, deals) for tournament in contests}
    with patch("gorka.bots.entrants.BOTS", {**BOTS, **GUESTS}):
        for deal, tournament, rotation in product(range(deals), contests, range(seats)):
            (played,) = play_unit(tournament, deal, rotation)
            tallies[tournament].enter(deal, played, Random(f"{seed} {deal} luck"))
    units = np.arange(deals)
    return [less_luck(e.chips / RULES.ante / seats, e.luck, units).T for e in tallies.values()]


def figure(samples):
    mean, (_, high) = estimate(samples)
    return f"{mean:+.2f} ± {high - mean:.2f}"


def two(name, hands, seed):
    """What he wins from the one below."""
    [(own, _)] = won(hands, seed, (name, BELOW[name]))
    return figure(own)


def three(name, hands, seed):
    """How far he finishes ahead of the one below, seated as in a match; and what the player wins,
    if he plays the unbiased strategy."""
    [(player, own, other)] = won(hands, seed, ("unbiased", name, BELOW[name]))
    return f"{figure(own - other)}, the player {figure(player)}"


def counters(name, hands, seed):
    """What the unbiased strategy and the counter win from him on the same deals, and the gain."""
    (usual, _), (counter, _) = won(hands, seed, ("unbiased", name), (f"counter-{name}", name))
    return f"{figure(usual)}, the counter {figure(counter)}, more by {figure(counter - usual)}"


def habits(name, hands, seed):
    """How often he makes his habit's move, and how often the strategy would at the same turns."""
    (moves, cards, occasions), rng, found = HABITS[name], Random(seed), []
    for number in range(hands):
        hand, bots = Hand.deal(RULES, [1000] * 2, rng=rng), [BOTS[name](), BiasedBot(())]
        while not hand.finished:
            view, bot = hand.view(hand.to_act), bots[(hand.to_act + number) % 2]
            if bot is bots[0] and hand.phase == "betting":
                reading = Reading(view)
                spot, holdings, cell = reading.spot, reading.holdings, own_cell(view, reading)
                chance = holdings.outlook(hand.to_act, spot.rivals()).chances[cell]
                turn = turn_at(spot, cards_of(chance, 1), chance > 0, chance < 1)
                if turn.cards in cards and turn.occasions.issuperset(occasions):
                    both = (Leaning(bias)(spot, holdings, [cell]) for bias in (HILL[name], ()))
                    found.append([sum(s[a][0] for a in s if turn.kinds[a] in moves) for s in both])
            hand = hand.apply(bot.act(view, rng))
    own, usual = np.mean(found, axis=0)
    return f"{own:.0%} against {usual:.0%}, in {len(found)} turns"


def newcomer(name, hands, seed):
    """How often a simple bot in the player's seat takes the first match."""
    rng, rows = Random(seed), []
    for player in ("caller", "random", "timid", "bold"):
        bots, nets = [BOTS[player](), BOTS[name]()], []
        for number in range(hands // HANDS_IN_A_MATCH * HANDS_IN_A_MATCH):
            hand = Hand.deal(RULES, [1000] * 2, rng=rng)
            while not hand.finished:
                hand = hand.apply(bots[(hand.to_act + number) % 2].act(hand.view(hand.to_act), rng))
            nets.append(hand.stacks[number % 2] - 1000)
        firsts = np.reshape(nets, (-1, HANDS_IN_A_MATCH)).sum(axis=1) >= 0
        mean, (_, high) = estimate(firsts.astype(float))
        rows.append(f"{player} {100 * mean:.0f} ± {100 * (high - mean):.0f} %")
    return ", ".join(rows)


PARTS = {
    two: dict.fromkeys(RUNGS[1:], 1200) | {"petrushka": 2000, "master": 2000},
    three: dict.fromkeys(RUNGS[1:], 2400) | {"yemelya": 6000, "yaga": 6000, "koschei": 6000},
    counters: dict.fromkeys(COUNTERS, 1000),
    habits: dict.fromkeys(HILL, 200),
    newcomer: {RUNGS[0]: 720},
}
"""The hands for each rung: more where the tuning found a narrow gap."""


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="|".join(parts))
    parser.add_argument("--rungs", default=",".join(RUNGS))
    parser.add_argument("--hands", type=int, help="in place of each part's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    flags = parser.parse_args()
    for part in map(parts.__getitem__, flags.parts):
        for name in filter(PARTS[part].__contains__, flags.rungs.split(",")):
            began, hands = time.process_time(), flags.hands or PARTS[part][name]
            row = part(name, hands, flags.seed)
            spent = f"{hands} hands, {time.process_time() - began:.0f} s"
            print(f"{part.__name__:9}{name:10}{row} ({spent})", flush=True)


if __name__ == "__main__":
    main()
