"""The tables and the boards to learn on. The usual ones come up most often."""

from collections.abc import Callable
from math import exp, log
from random import Random
from typing import Generic, TypeVar

from gorka import Classic, Points
from gorka.analysis.policy.holdings import Holdings
from gorka.analysis.policy.spots import SIZES
from gorka.rules.options import Rules

_T = TypeVar("_T")
ANTE = 10
RANKINGS = {
    Classic(): 24,
    Classic(wild=["Q"]): 3,
    Classic(wild=[]): 4,
    Classic(wild=["6", "Q"]): 2,
    Classic(wild=["6c"]): 1,
    Classic(wild=["A"]): 1,
    Classic(wild=["7h", "Js"]): 1,
    Classic(no_combination="best_suit"): 2,
    Classic(wild=[], no_combination="best_suit"): 1,
    Classic(wild=["6", "7"], no_combination="best_suit"): 1,
}


class Pool(Generic[_T]):
    """Things that are slow to make. Each is drawn about `uses` times, far apart, and replaced."""

    def __init__(self, make: Callable[[], _T], size: int, uses: int, rng: Random) -> None:
        self._make, self._size, self._uses, self._rng = make, size, uses, rng
        self._kept: list[_T] = []

    def draw(self) -> _T:
        kept, rng = self._kept, self._rng
        if rng.random() * self._size >= len(kept):
            kept.append(self._make())
            return kept[-1]
        place = rng.randrange(len(kept))
        if rng.random() * self._uses < 1:
            kept[place] = self._make()
        return kept[place]


def between(low: float, high: float, rng: Random) -> float:
    return exp(rng.uniform(log(low), log(high)))


def classic_rules(rng: Random) -> Classic:
    least = ANTE if rng.random() < 0.88 else round(between(1, 6 * ANTE, rng))
    odd_cap = max(least, round(between(2 * ANTE, 100 * ANTE, rng)))
    cap = rng.choices([None, max(20 * ANTE, least), odd_cap], [10, 7, 3])[0]
    return Classic(ANTE, min_raise=least, cap=cap)


def points_rules(rng: Random) -> Points:
    laps = rng.choices([1, 2, 3, 5, 0], [7, 8, 2, 1, 2])[0]
    return Points(ANTE, laps=laps, look_at_closed=rng.random() < 0.6)


def stacks(players: int, rng: Random) -> list[int]:
    kind = rng.random()
    if kind < 0.45:
        return [100 * ANTE] * players
    low, high = (40, 220) if kind < 0.7 else (2, 150) if kind < 0.95 else (1, 2000)
    return [round(between(low * ANTE, high * ANTE, rng)) for _ in range(players)]


def shifted_sizes(rng: Random) -> list[float]:
    """The strategy's sizes, each a little off, so that it learns to answer those between."""
    return [size * between(0.65, 1.5, rng) for size in SIZES]


def ranking(rng: Random) -> Classic:
    return rng.choices(list(RANKINGS), list(RANKINGS.values()))[0]


def board(rules: Rules, blind: tuple[bool, ...], rng: Random, by_pair: bool = True) -> Holdings:
    cards = iter(rng.sample(rules.deck, 2 * len(blind)))
    dealt = tuple(() if each else (next(cards), next(cards)) for each in blind)
    return Holdings(rules, dealt, by_pair)
