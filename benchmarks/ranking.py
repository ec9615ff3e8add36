"""Ranking parsed cards: Gorka's four with the sixes wild, and eval7's five."""

from itertools import combinations
from random import Random

import eval7
from timing import race, report

from gorka import Classic

HANDS = 200_000


def runner(rank, hands):
    def run():
        for cards in hands:
            rank(cards)
        return len(hands)

    return run


if __name__ == "__main__":
    rng, rules, poker_deck = Random(1), Classic(), eval7.Deck().cards
    ours = [rng.sample(rules.deck, 4) for _ in range(HANDS)]
    theirs = [rng.sample(poker_deck, 5) for _ in range(HANDS)]
    cold = race(1, cold=runner(rules.rank, list(combinations(rules.deck, 4))))
    warm = race(
        15,
        **{
            "rules.strength, warm": runner(rules.strength, ours),
            "rules.rank, warm": runner(rules.rank, ours),
            "eval7": runner(eval7.evaluate, theirs),
        },
    )
    report("Hands ranked a second", warm | {"rules.rank, cold": cold["cold"]}, "eval7")
