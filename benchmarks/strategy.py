"""The figures and charts of docs/strategy.md. It takes about ten minutes of CPU time."""

from functools import partial
from itertools import combinations, groupby
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np

from gorka import Action, Classic, Hand, Match, Points, preset
from gorka.analysis.odds import frequencies
from gorka.analysis.policy.beliefs import Reading
from gorka.analysis.solver.study import Study
from gorka.bots import BOTS
from gorka.bots.master import Master
from gorka.bots.workers import cores, worker_pool
from gorka.coach import advise

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
COLOURS = ("#1a6243", "#d9a032", "#7d1f28", "#3b5b8c")
KINDS = {
    "nothing": "no combination",
    "three_cards": "three of a suit",
    "trynka": "trynka",
    "khlyust": "khlyust",
    "chetverik": "chetverik",
}
QUALITIES = ("bad", "middling", "good")
ANTE, CHIPS = 10, 1000
SOLVED, BOARDS, DEALS, MATCHES = 60, 150, 12, 100


class Played(NamedTuple):
    """One player's part in one hand."""

    bot: str
    seat: int
    kind: str
    quality: str
    first_move: Action
    net: float
    won: bool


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


def mean_of(boards, measure, where):
    """Hands on one board are alike, so the interval is taken over boards."""
    kept = [[measure(row) for row in rows if where(row)] for rows in boards]
    sums, counts = np.array([(sum(each), len(each)) for each in kept], float).T
    mean = sums.sum() / counts.sum()
    return mean, estimate((sums - mean * counts) / counts.mean())[1]


def solved(p1_shows, p2_shows):
    """What p1 gains at best play, in antes. One who shows no cards is blind for an ante."""
    shown = (p1_shows, p2_shows)
    cards = [(None,) * (4 - len(each)) + tuple(each) for each in shown]
    choices = ["ready" if each else f"blind {ANTE}" for each in shown]
    study = Study(0.005)
    study.spot(Hand.deal(Classic(ANTE), [CHIPS] * 2, cards).play(*choices))
    return study.progress.value / ANTE


def first_seat(number):
    """A board is solved both ways round, which takes away the luck of it."""
    a, b, c, d = Random(number).sample(Classic.deck, 4)
    return (solved((a, b), (c, d)) + solved((c, d), (a, b))) / 2


def blinds(pairs):
    """What p1 gains with his own blind and with the dealer's, against one of these like pairs."""
    shown = Random(len(pairs) + pairs[0][0].index).choice(pairs)
    return solved((), shown), solved(shown, ())


def like_pairs():
    def likeness(pair):
        return sorted(card.rank for card in pair), pair[0].suit == pair[1].suit

    pairs = sorted(combinations(Classic.deck, 2), key=likeness)
    return [list(each) for _, each in groupby(pairs, likeness)]


def on_a_board(rules, names, number):
    """One set of open cards, turned through the seats, with several deals under it each time."""
    rng, seats, rows = Random(f"{names} {number}"), range(len(names)), []
    deck = rng.sample(rules.deck, len(rules.deck))
    shown, rest = deck[: 2 * len(names)], deck[2 * len(names) :]
    for turn in seats:
        for _ in range(DEALS):
            closed, sitting = rng.sample(rest, len(shown)), rng.sample(names, len(names))
            own = ((seat + turn) % len(names) for seat in seats)
            cards = [closed[each :: len(names)] + shown[each :: len(names)] for each in own]
            hand = Hand.deal(rules, [CHIPS] * len(names), cards).play(*["ready"] * len(names))
            rows += played(hand, sitting, rng)
    return rows


def played(hand, names, rng):
    bots = [Master(solver=False) if name == "master" else BOTS[name]() for name in names]
    holdings = Reading(hand).holdings
    while not hand.finished:
        hand = hand.apply(bots[hand.to_act].act(hand.view(hand.to_act), rng))
    for seat, name in enumerate(names):
        rivals = tuple(each for each in range(len(names)) if each != seat)
        chance = holdings.outlook(seat, rivals).chances[holdings.cell_of(seat, hand.cards[seat])]
        quality = QUALITIES[(chance > 0.1) + (chance > 0.5)]
        moves = (move.action for move in hand.moves[len(names) :] if move.seat == seat)
        kind, net = hand.view(seat).combination.kind, (hand.stacks[seat] - CHIPS) / ANTE
        yield Played(name, seat, kind, quality, next(moves, None), net, seat in hand.result.winners)


def points_match(number, hands=20):
    """Four masters at points: each seat's antes a hand, above the table's average."""
    rng, master, rules, nets = Random(number), Master(solver=False), Points(), np.zeros(4)
    match = Match(rules).join("a").join("b").join("c").join("d")
    for _ in range(hands):
        match = match.deal(rng)
        while match.in_play:
            match = match.apply(master.act(match.hand.view(match.hand.to_act), rng))
        nets += np.subtract(match.hand.stacks, match.hand.starting_stacks)
    return (nets - nets.mean()) / hands / rules.ante


def show(title, cells):
    print(f"{title:24}", " | ".join(f"{value:+.2f} ± {margin:.2f}" for value, margin in cells))


def combination_figures():
    shares = {}
    for name, wild in (("no wild cards", ()), ("sixes wild", "6"), ("sixes and queens", "6 Q")):
        counts = frequencies(Classic(wild=wild))
        shares[name] = [(100 * counts[kind, None] / counts.total(), 0) for kind in KINDS]
    chart("combinations", "Hands in a hundred", list(KINDS.values()), shares)


def blind_figures(pool):
    usual, margin = estimate(list(pool.map(first_seat, range(SOLVED))))
    show("\nTwo players, p1", [(usual, margin)])
    groups = like_pairs()
    first, dealer = np.average(list(pool.map(blinds, groups)), 0, list(map(len, groups)))
    show("A blind gains, solved", [(first - usual, margin), (usual - dealer, margin)])
    for seats in range(2, 6):
        hand, gains = Hand.deal(Classic(ANTE), [CHIPS] * seats, rng=Random(0)), []
        while hand.phase == "choosing":
            values = {
                each.action.verb: each.value for each in advise(hand.view(hand.to_act)).options
            }
            gains.append(f"{(values['blind'] - values['ready']) / ANTE:+.2f}")
            hand = hand.apply("ready")
        print(f"  by the coach, {seats} seats:", " | ".join(gains))


def table_figures(pool):
    entering = {}
    for seats in range(2, 6):
        play = partial(on_a_board, Classic(ANTE), ["master"] * seats)
        boards = list(pool.map(play, range(BOARDS)))
        nets = [mean_of(boards, lambda r: r.net, lambda r, s=s: r.seat == s) for s in range(seats)]
        show(f"\n{seats} seats, antes a hand", nets)
        firsts = [[row for row in rows if not row.seat] for rows in boards]
        raises = [row.first_move.amount for rows in firsts for row in rows if row.first_move.amount]
        sizes = np.bincount(np.searchsorted([ANTE, 5 * ANTE], raises), minlength=3) / len(raises)
        print(
            f"  p1 enters {len(raises) / sum(map(len, firsts)):.0%}, by 1 ante, 2 to 5, more:",
            sizes,
        )
        entering[f"{seats} seats"] = [
            mean_of(firsts, lambda r: 100 * bool(r.first_move.amount), lambda r, k=k: r.kind == k)
            for k in list(KINDS)[:3]
        ]
    chart("entering", "How often p1 enters, in a hundred", list(KINDS.values())[:3], entering)

    nets = np.array(list(pool.map(points_match, range(MATCHES))))
    seats = {"points": list(map(estimate, nets.T))}
    chart("seats", "The points game: antes a hand", ("p1", "p2", "p3", "the dealer"), seats)


def tradition_figures(pool):
    names, nets = ["bold", "timid", "master"], {}
    boards = list(pool.map(partial(on_a_board, preset(), names), range(2 * BOARDS)))
    for name in names:
        own = [[row for row in rows if row.bot == name] for rows in boards]
        kinds = [lambda row, quality=quality: row.quality == quality for quality in QUALITIES]
        nets[name] = [mean_of(own, lambda row: row.net, kind) for kind in kinds]
        show(f"{name} takes the pot, %", [mean_of(own, lambda r: 100 * r.won, k) for k in kinds])
        show(f"{name} in all", [mean_of(own, lambda row: row.net, bool)])
    chart("tradition", "Antes a hand, by the cards held", QUALITIES, nets)


if __name__ == "__main__":
    combination_figures()
    with worker_pool(cores()) as workers:
        for figures in (blind_figures, table_figures, tradition_figures):
            figures(workers)
