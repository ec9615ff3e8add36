"""The hill, in the arena: does each rung beat the one below, and can each habit be punished?

    python benchmarks/hill.py [two three habits counters newcomer] [--rungs yaga,koschei]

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
from gorka.arena.rounds import Contest, play_unit
from gorka.arena.scores import estimate, less_luck
from gorka.arena.tally import Tally
from gorka.bots import BOTS
from gorka.bots.bias import PASS, PRESS, STAY, Lean
from gorka.bots.biased import BiasedBot
from gorka.bots.hill import HILL
from gorka.bots.leaning import leaned, shares, turn_of

SEED = 2718
RULES = preset("friendly")
RUNGS = [*HILL, "master"]
HANDS_IN_A_MATCH = 12
POOR, GOOD = ("weak", "fair"), ("strong", "sure")

FOR_VALUE = (Lean(PRESS, "stay", 1, POOR), Lean(STAY + PRESS, "plunge", 1, GOOD))
COUNTERS = {
    "kolobok": FOR_VALUE,
    "petrushka": (Lean(PASS, "stay", 1, ("fair", "strong")),),
    "yemelya": FOR_VALUE,
    "toptygin": (Lean(PASS, "stay", 1, ("strong",), when=("dear",)),),
    "nesmeyana": (
        Lean(PASS, "stay", 1, when=("first",)),
        Lean(STAY + PRESS, "pass", 1, (*POOR, "strong"), when=("cheap",)),
        Lean(STAY + PRESS, "pass", 1, (*POOR, "strong"), when=("dear",)),
    ),
    "yaga": (
        Lean(PASS + STAY, "plunge", 1, when=("dear",)),
        Lean(STAY, "pass", 1, POOR, when=("cheap",)),
    ),
    "koschei": (Lean(PRESS, "stay", 1, POOR), Lean(STAY + PRESS, "plunge", 1, GOOD, ("cheap",))),
}
"""Each is the tip that the hill gives, as a bias."""
HABITS = {  # the moves, the cards and the occasions
    "kolobok": (STAY + PRESS, ("weak",), ()),
    "petrushka": (PRESS, ("weak",), ()),
    "yemelya": (STAY + PRESS, POOR, ("dear",)),
    "toptygin": (("plunge",), ("fair",), ()),
    "nesmeyana": (PASS, ("fair", "strong"), ()),
    "yaga": (("leap", "plunge"), POOR, ()),
    "koschei": (STAY + PRESS, POOR, ("staked",)),
}
GUESTS = {
    "unbiased": partial(BiasedBot, ()),
    **{f"counter-{name}": partial(BiasedBot, bias) for name, bias in COUNTERS.items()},
}


def won(bots, hands, seed):
    """Antes a hand less luck, by deal and bot. It is the arena's own play and its own figure, but
    a deal's rotations come one after another, so that its board is worked out only once."""
    contest, deals = Contest(RULES, bots, seed), hands // len(bots)
    tally = Tally.empty(contest, deals)
    with patch("gorka.bots.entrants.BOTS", {**BOTS, **GUESTS}):
        for deal, rotation in product(range(deals), range(len(bots))):
            (played,) = play_unit(contest, deal, rotation)
            tally.enter(deal, played, Random(f"{seed} {deal} luck"))
    return less_luck(tally.chips / RULES.ante / len(bots), tally.luck, np.arange(deals))


def figure(samples):
    mean, (_, high) = estimate(np.asarray(samples, float))
    return f"{mean:+.2f} ± {high - mean:.2f}"


def two(name, hands, seed):
    """What he wins from the one below."""
    below = dict(pairwise(reversed(RUNGS))).get(name)
    return below and figure(won((name, below), hands, seed)[:, 0])


def three(name, hands, seed):
    """How far he finishes ahead of the one below, seated as in a match; and what the player wins,
    if he plays the unbiased strategy."""
    if below := dict(pairwise(reversed(RUNGS))).get(name):
        player, own, other = won(("unbiased", name, below), hands, seed).T
        return f"{figure(own - other)}, the player {figure(player)}"


def counters(name, hands, seed):
    """What the unbiased strategy and the counter win from him on the same deals, and the gain."""
    if name in COUNTERS:
        usual, counter = (
            won((rival, name), hands, seed)[:, 0] for rival in ("unbiased", f"counter-{name}")
        )
        return f"{figure(usual)}, the counter {figure(counter)}, more by {figure(counter - usual)}"


def habits(name, hands, seed):
    """How often he makes his habit's move, and how often the strategy would at the same turns."""
    if name not in HABITS:
        return None
    (moves, cards, occasions), rng, found = HABITS[name], Random(seed), []
    for number in range(hands):
        hand, bots = Hand.deal(RULES, [1000] * 2, rng=rng), [BOTS[name](), BiasedBot(())]
        while not hand.finished:
            view, bot = hand.view(hand.to_act), bots[(hand.to_act + number) % 2]
            if bot is bots[0] and hand.phase == "betting":
                turn, usual = turn_of(view), shares(view, ())
                if turn.cards in cards and turn.occasions.issuperset(occasions):
                    both = leaned(usual, turn, HILL[name]), usual
                    found.append([sum(s[a] for a in s if turn.kinds[a] in moves) for s in both])
            hand = hand.apply(bot.act(view, rng))
    own, usual = np.mean(found, axis=0)
    return f"{own:.0%} against {usual:.0%}, in {len(found)} turns"


def newcomer(name, hands, seed):
    """How often a simple bot in the player's seat takes the first match."""
    if name != RUNGS[0]:
        return None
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


PARTS = {two: 2000, three: 3000, habits: 300, counters: 1200, newcomer: 1200}
"""With the hands that each takes for a rung."""
NARROW = {three: ("yemelya", "yaga", "koschei")}
"""These gaps were known from the tuning to need twice as many."""


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="|".join(parts))
    parser.add_argument("--rungs", default=",".join(RUNGS))
    parser.add_argument("--hands", type=int, help="in place of each part's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    flags = parser.parse_args()
    for part in map(parts.__getitem__, flags.parts):
        for name in flags.rungs.split(","):
            hands = flags.hands or PARTS[part] * (2 if name in NARROW.get(part, ()) else 1)
            began = time.process_time()
            if row := part(name, hands, flags.seed):
                spent = f"{hands} hands, {time.process_time() - began:.0f} s"
                print(f"{part.__name__:9}{name:10}{row} ({spent})", flush=True)


if __name__ == "__main__":
    main()
