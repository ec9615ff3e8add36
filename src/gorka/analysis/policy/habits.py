"""How one rival differs from the trained strategy, learnt from the hands played with him.

He is taken to follow the strategy with a tilt: each of some twenty *traits* of a move, such as
staying in with a good hand or raising by much, adds its own amount to that move's appeal. The amounts
are fitted after every hand by an online Newton step, with his cards weighed by Bayes' rule where they
weren't shown. Beside them is kept the evidence that this model foretells his moves better than the
strategy itself does.
"""

from collections.abc import Iterable, Sequence
from math import exp, isfinite, log
from operator import mul

from gorka.analysis.policy import play
from gorka.analysis.policy.beliefs import Reading
from gorka.analysis.policy.holdings import Holdings
from gorka.analysis.policy.play import BySlot
from gorka.analysis.policy.spots import LEAST, LEVEL, MOST, PASS, Spot

WHIM = 0.004
"""The least share that any move has before the tilt, so that a tilt can make it usual."""
DRIFT = 0.002
"""With each hand, this share of what is known of him is doubted again."""
LEAST_EVIDENCE, ENOUGH_EVIDENCE, MOST_EVIDENCE = -3.0, 5.0, 14.0
"""In nats. At ENOUGH, the model is half trusted. The limits let a change be noticed soon."""
MOST_TRUST = 0.97
_SPREADS = (0.4, *[2.0] * 13, *[3.0] * 6, *[2.0] * 3)
"""How far each amount may be from 0 in an unknown player. The first scales the strategy itself."""
_PLAIN, _BY_CHANCE, _BY_TOP = slice(1, 14), slice(14, 20), slice(20, 23)
_LEAST_SHARE = 1e-5
_COUNT = len(_SPREADS)


class Habits:
    def __init__(self, notes: Sequence[float], points: bool) -> None:
        """Notes that aren't of this game, or that can't be read, are of an unknown player."""
        self._points = points
        self._forget()
        if len(notes) == len(self.notes()) and notes[0] == points and all(map(isfinite, notes)):
            self.evidence, self._amounts = notes[1], list(notes[2 : 2 + _COUNT])
            half = iter(notes[2 + _COUNT :])
            for row in range(_COUNT):
                for column in range(row + 1):
                    self._doubts[row][column] = self._doubts[column][row] = next(half)

    def notes(self) -> list[float]:
        half = (each for place, row in enumerate(self._doubts) for each in row[: place + 1])
        return [float(self._points), self.evidence, *self._amounts, *half]

    @property
    def trust(self) -> float:
        """The chance that he plays this hand by the model, and not by the strategy."""
        return MOST_TRUST / (1 + exp(ENOUGH_EVIDENCE - self.evidence))

    def tilted(self, spot: Spot, holdings: Holdings, cells: Iterable[int], usual: BySlot) -> BySlot:
        """His shares with these cells, where the strategy's are `usual`."""
        goods, scale = _goodness(spot, holdings, cells), max(1 + self._amounts[0], 0)
        appeals = {}
        for slot, traits in _traits(spot).items():
            plain, by_chance, by_top = (
                sum(map(mul, self._amounts[part], each))
                for part, each in zip((_PLAIN, _BY_CHANCE, _BY_TOP), traits, strict=True)
            )
            appeals[slot] = [
                scale * log(share + WHIM) + plain + by_chance * chance + by_top * top
                for share, (chance, top) in zip(usual[slot], goods, strict=True)
            ]
        return play.by_appeal(appeals)

    def learn(self, reading: Reading, seat: int, priors: dict[int, float]) -> None:
        """From his moves in a finished hand. `priors` weighs the cells that he may have held."""
        cells, holdings = list(priors), reading.holdings
        by_model = by_strategy = list(priors.values())
        seen = []
        for spot, slots in reading.moves_of(seat):
            usual = play.shares(spot, holdings, cells)
            tilted = self.tilted(spot, holdings, cells, usual)
            by_model = [
                a * (b + _LEAST_SHARE)
                for a, b in zip(by_model, play.blended(tilted, slots), strict=True)
            ]
            by_strategy = [
                a * (b + WHIM) for a, b in zip(by_strategy, play.blended(usual, slots), strict=True)
            ]
            seen.append((spot, slots, usual, tilted))
        if not seen:
            return
        was_trusted, total = self.evidence > ENOUGH_EVIDENCE, sum(by_model)
        evidence = self.evidence + log(total / sum(by_strategy))
        self.evidence = min(max(evidence, LEAST_EVIDENCE), MOST_EVIDENCE)
        if was_trusted and self.evidence < ENOUGH_EVIDENCE:  # he has changed
            self._doubt(0.5)
        weights = [each / total for each in by_model]
        for spot, slots, usual, tilted in seen:
            goods = _goodness(spot, holdings, cells)
            self._step(_surprise(_traits(spot), goods, weights, slots, usual, tilted))
        self._doubt(DRIFT)

    def _forget(self) -> None:
        self.evidence, self._amounts = 0.0, [0.0] * _COUNT
        self._doubts = [[0.0] * _COUNT for _ in _SPREADS]
        """The covariance of the amounts."""
        self._doubt(1)

    def _doubt(self, share: float) -> None:
        self._doubts = [[(1 - share) * each for each in row] for row in self._doubts]
        for place, spread in enumerate(_SPREADS):
            self._doubts[place][place] += share * spread**2

    def _step(self, slope: list[float]) -> None:
        way = [sum(map(mul, row, slope)) for row in self._doubts]
        damping = 1 + sum(map(mul, way, slope))
        self._amounts = [a + b / damping for a, b in zip(self._amounts, way, strict=True)]
        self._doubts = [
            [each - a * b / damping for each, b in zip(row, way, strict=True)]
            for row, a in zip(self._doubts, way, strict=True)
        ]


def _traits(spot: Spot) -> dict[int, tuple[list[float], list[float], list[float]]]:
    """Of each move: its plain traits, and those that go with each measure of a good hand."""
    position, moves = spot.position, spot.moves()
    top, first = max(position.stakes), not any(trace.count for trace in spot.traces)
    owed = min(top, spot.limit(position.turn)) - position.stakes[position.turn]
    price = 0 if first else 4 * owed / (spot.pot + owed) - 1.3
    again, may_level = spot.traces[position.turn].count > 0, LEVEL in moves
    found = {}
    for slot, action in moves.items():
        stays, raises = float(slot != PASS), float(slot >= LEAST)
        size = log(((action.amount or 0) - top) / (spot.pot + owed)) / 2 if raises else 0
        rather = raises * may_level  # than level
        plain = [stays, stays * first, stays * price, stays * again, stays * (not may_level)]
        plain += [rather, rather * price, rather * again]
        plain += [size, size * first, -size * size, slot == MOST, slot == LEAST]
        by_chance = [stays, stays * first, stays * price, rather, size, slot == MOST]
        found[slot] = plain, by_chance, [stays, rather, size]
    return found


def _goodness(spot: Spot, holdings: Holdings, cells: Iterable[int]) -> list[tuple[float, float]]:
    """Two measures of each cell: its chance against any cards, and whether it is among his best."""
    outlook = holdings.outlook(spot.position.turn, spot.rivals())
    return [
        (2 * outlook.chances[cell] - 1, (1 - outlook.marks[cell][0]) * 2 - 0.4) for cell in cells
    ]


def _surprise(
    traits: dict[int, tuple[list[float], list[float], list[float]]],
    goods: Sequence[tuple[float, float]],
    weights: Sequence[float],
    slots: dict[int, float],
    usual: BySlot,
    tilted: BySlot,
) -> list[float]:
    """How each amount should change to make this move likelier: its trait, less that expected."""
    slope, made = [0.0] * _COUNT, play.blended(tilted, slots)
    chances, tops = zip(*goods, strict=True)
    for slot, (plain, by_chance, by_top) in traits.items():
        part, rows = slots.get(slot, 0), zip(weights, tilted[slot], made, strict=True)
        errors = [weight * share * (part / (whole + 1e-300) - 1) for weight, share, whole in rows]
        whole, chance, top = (
            sum(errors),
            sum(map(mul, errors, chances)),
            sum(map(mul, errors, tops)),
        )
        own = sum(
            error * log(share + WHIM) for error, share in zip(errors, usual[slot], strict=True)
        )
        change = [own, *(whole * each for each in plain), *(chance * each for each in by_chance)]
        change += [top * each for each in by_top]
        slope = [a + b for a, b in zip(slope, change, strict=True)]
    return slope
