"""The figures and charts of docs/strategy.md. It takes a few minutes."""

from collections import defaultdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import matplotlib.pyplot as plt
import numpy as np

from gorka import Action, Classic, Hand, Match, Points, preset
from gorka.analysis.cfr import Solver
from gorka.analysis.duel import ByClass, Classes
from gorka.analysis.odds import frequencies, odds_in
from gorka.analysis.ranges import range_of
from gorka.analysis.tree import Tree, on_ladder, skeleton
from gorka.bots import BOTS
from gorka.bots.workers import cores, worker_pool

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
COLOURS = ("#1a6243", "#d9a032", "#7d1f28")
KINDS = ("nothing", "three_cards", "trynka", "khlyust", "chetverik")
QUALITIES = ("bad", "middling", "good")
BOARDS, SELF_PLAY, TRADITION = 600, 2000, 12_000


def chart(name, title, labels, series):
    """Each series has a value and a margin for each label."""
    print(f"\n{title}")
    figure, axes = plt.subplots(figsize=(6.4, 2.6), layout="constrained")
    width = 0.8 / len(series)
    for number, (legend, cells) in enumerate(series.items()):
        values, margins = zip(*cells, strict=True)
        places = np.arange(len(values)) + width * (number - (len(series) - 1) / 2)
        errors = margins if any(margins) else None
        axes.bar(places, values, width, yerr=errors, label=legend, color=COLOURS[number])
        print(f"  {legend:16}", " | ".join(f"{v:+.2f} ± {m:.2f}" for v, m in cells))
    axes.set_xticks(range(len(labels)), labels)
    axes.axhline(0, color="black", linewidth=0.6)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
    axes.set_title(title, loc="left", fontsize=11)
    if len(series) > 1:
        axes.legend(frameon=False)
    with plt.rc_context({"svg.fonttype": "none", "svg.hashsalt": name}):
        figure.savefig(PICTURES / f"{name}.svg", metadata={"Date": None, "Creator": None})


def estimate(values):
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def board_values(number):
    """What p1 gains at best play: after the usual deal, his own blind, and the dealer's."""
    rules, cards, values = Classic(1), Random(number).sample(Classic.deck, 4), []
    for blind in (None, 0, 1):
        choices = [Action("blind", 1) if seat == blind else Action("ready") for seat in (0, 1)]
        root = skeleton(rules, (100, 100), choices)
        tree = Tree(root, (0, 1), lambda hand, _: on_ladder(hand, (1, 2, 5, 12, 30, 99)))
        board = tuple(() if seat == blind else tuple(cards[seat::2]) for seat in (0, 1))
        ranges = [range_of(rules, board, seat) for seat in (0, 1)]
        payoffs = ByClass(tree, Classes(ranges, [np.ones(len(each.closed)) for each in ranges]))
        solver = Solver(tree, payoffs)
        solver.run(300)
        reaches = solver.reaches(solver.strategies())
        values.append(float((payoffs.gains(0, reaches) * reaches[0]).sum()))
    return values


def self_play(number, hands=20):
    """Four masters at points: each seat's antes a hand, above the table's average."""
    rng, master, rules, nets = Random(number), BOTS["master"](), Points(), np.zeros(4)
    match = Match(rules).join("a").join("b").join("c").join("d")
    for _ in range(hands):
        match = match.deal(rng)
        while match.in_play:
            match = match.apply(master.act(match.hand.view(match.hand.to_act), rng))
        nets += np.subtract(match.hand.stacks, match.hand.starting_stacks)
    return (nets - nets.mean()) / hands / rules.ante


def bold_and_timid(number):
    """For each of four players: his temper, how good his cards were, his net, and if he won."""
    rng = Random(number)
    names = rng.sample(["bold", "timid"] * 2, 4)
    hand = Hand.deal(preset(), [1000] * 4, rng=rng).play(*["ready"] * 4)
    chances = [odds_in(hand.view(seat), 0) for seat in range(4)]
    while not hand.finished:
        hand = hand.apply(BOTS[names[hand.to_act]]().act(hand.view(hand.to_act), rng))
    rows = []
    for seat, chance in enumerate(chances):
        quality = QUALITIES[(chance.win > 0.1 * chance.deals) + (chance.win > 0.5 * chance.deals)]
        net = (hand.stacks[seat] - 1000) / 10
        rows.append((names[seat], quality, net, seat in hand.result.winners))
    return rows


def main(pool):
    shares = {}
    for name, wild in (("no wild cards", ()), ("sixes wild", "6"), ("sixes and queens", "6 Q")):
        counts = frequencies(Classic(wild=wild))
        shares[name] = [(100 * counts[kind, None] / counts.total(), 0) for kind in KINDS]
    labels = ("no combination", "three of a suit", "trynka", "khlyust", "chetverik")
    chart("combinations", "Hands in a hundred", labels, shares)

    usual, first, dealer = np.array(list(pool.map(board_values, range(BOARDS), chunksize=20))).T
    print("\nTwo players, p1's antes a hand: {:+.2f} ± {:.2f}".format(*estimate(usual)))
    gains = {"gain": [estimate(first - usual), estimate(usual - dealer)]}
    chart("blind", "What a blind of one ante gains, in antes", ("p1", "the dealer"), gains)

    nets = np.array(list(pool.map(self_play, range(SELF_PLAY // 20))))
    seats = {"points": list(map(estimate, nets.T))}
    chart("seats", "The points game: antes a hand", ("p1", "p2", "p3", "the dealer"), seats)

    nets, wins = defaultdict(list), defaultdict(list)
    for rows in pool.map(bold_and_timid, range(TRADITION), chunksize=100):
        for name, quality, net, won in rows:
            nets[name, quality].append(net)
            wins[name, quality].append(won)
    tempers = {name: [estimate(nets[name, q]) for q in QUALITIES] for name in ("bold", "timid")}
    chart("tradition", "Antes a hand, by the cards held", QUALITIES, tempers)
    for name in tempers:
        overall = estimate([net for quality in QUALITIES for net in nets[name, quality]])
        taken = ", ".join(f"{fmean(wins[name, quality]):.1%}" for quality in QUALITIES)
        print(f"  {name}: takes the pot in {taken}; overall {overall[0]:+.2f} ± {overall[1]:.2f}")


if __name__ == "__main__":
    with worker_pool(cores()) as workers:
        main(workers)
