"""The odds of one hand against others, when any of the unseen cards is as likely as any other."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import comb, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from gorka.analysis.counting import MOST_IN_A_HALF, deals_by_sum, disjoint_deals, sets_of
from gorka.rules.cards import HAND_SIZE, Card
from gorka.rules.combinations import Kind
from gorka.rules.deck import filled
from gorka.rules.hand import View
from gorka.rules.options import Rules

Known: TypeAlias = Sequence[Card]
"""The cards of one hand that are known: from none to all four."""
SAMPLES = 40_000


class Odds(NamedTuple):
    """Deals in which the hand beats all the others, ties for the best, or loses."""

    win: int
    tie: int
    lose: int
    exact: bool

    @property
    def deals(self) -> int:
        return self.win + self.tie + self.lose

    @property
    def margin(self) -> float:
        """With 95 % confidence, no share is further than this from the truth."""
        return 0 if self.exact else 0.98 / sqrt(self.deals)


def odds(
    rules: Rules, hand: Known, rivals: Sequence[Known], dead: Known = (), samples: int = SAMPLES
) -> Odds:
    """Counted where at most eight cards are hidden, and always in the points game; else sampled."""
    hands = [hand, *rivals]
    seen = {card for cards in (*hands, dead) for card in cards}
    unseen = [card for card in rules.deck if card not in seen]
    hidden = [HAND_SIZE - len(cards) for cards in hands]
    deals, left = 1, len(unseen)
    for count in hidden:
        deals, left = deals * comb(left, count), left - count

    if rules.carries_pot:
        sums = [sum(card.points for card in cards) for cards in hands]
        pool = Counter(card.points for card in unseen)
        wins, unbeaten = deals_by_sum(pool, list(zip(sums, hidden, strict=True)))
    elif (halves := _halves(rivals)) and (not hidden[0] or sum(hidden) <= MOST_IN_A_HALF):
        wins = unbeaten = 0
        for closed in combinations(unseen, hidden[0]):
            rest = [card for card in unseen if card not in closed]
            beats, holds = _counted(rules, rules.strength((*hand, *closed)), halves, rest)
            wins, unbeaten = wins + beats, unbeaten + holds
    else:
        return _sampled(rules, hands, unseen, samples)
    return Odds(wins, unbeaten - wins, deals - unbeaten, exact=True)


def odds_in(view: View, samples: int) -> Odds:
    """The odds of the seat whose view this is, if the cards were turned up now."""
    known = [list(filter(None, cards)) for cards in view.cards]
    rivals = [known[seat] for seat in view.contenders if seat != view.seat]
    dead = [
        card for seat, cards in enumerate(known) if seat not in view.contenders for card in cards
    ]
    hand = known[view.seat or 0]
    if not view.rules.carries_pot and not all(rivals):  # a first count would take a second or two
        return _sampled(view.rules, [hand, *rivals], list(view.unseen), samples)
    return odds(view.rules, hand, rivals, dead, samples)


def frequencies(rules: Rules) -> Counter[tuple[Kind, int | None]]:
    """How many hands of the deck make each kind; in the points game, each sum."""
    ranked = map(rules.rank, combinations(rules.deck, HAND_SIZE))
    return Counter((each.kind, each.points if rules.carries_pot else None) for each in ranked)


def _halves(rivals: Sequence[Known]) -> tuple[list[Known], list[Known]] | None:
    halves: tuple[list[Known], list[Known]] = ([], [])
    for rival in sorted(rivals, key=len):
        min(halves, key=_hidden_in).append(rival)
    return halves if max(map(_hidden_in, halves)) <= MOST_IN_A_HALF else None


def _hidden_in(hands: Sequence[Known]) -> int:
    return sum(HAND_SIZE - len(cards) for cards in hands)


def _counted(
    rules: Rules, ours: int, halves: Sequence[Sequence[Known]], unseen: Sequence[Card]
) -> tuple[int, int]:
    def strengths(rival: Known) -> tuple[int, np.ndarray]:
        size = HAND_SIZE - len(rival)
        sets = sets_of(len(unseen), size).tolist()
        return size, np.array([rules.strength([*rival, *(unseen[i] for i in s)]) for s in sets])

    ranked = [list(map(strengths, half)) for half in halves]
    wins, unbeaten = (
        disjoint_deals(
            len(unseen),
            [[(size, (each < bound).astype(np.int64)) for size, each in half] for half in ranked],
        )
        for bound in (ours, ours + 1)
    )
    return wins, unbeaten


def _sampled(rules: Rules, hands: Sequence[Known], unseen: Sequence[Card], samples: int) -> Odds:
    rng, outcomes = Random(0), [0, 0, 0]
    for _ in range(samples):
        own, *others = map(rules.strength, filled(hands, unseen, rng))
        best = max(others)
        outcomes[(own <= best) + (own < best)] += 1
    return Odds(outcomes[0], outcomes[1], outcomes[2], exact=False)
