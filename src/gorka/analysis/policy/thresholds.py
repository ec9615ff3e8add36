"""How good a hand a rival needs before he does something, as far as that is known.

The threshold is a weighted sum of the facts of a turn. What is known of the weights is a normal
distribution, and each move seen replaces it by the normal one that is nearest to Bayes' answer.
"""

from collections.abc import Iterator, Sequence
from math import erf, exp, pi, sqrt
from operator import mul


class Threshold:
    def __init__(self, usual: Sequence[float], spreads: Sequence[float], blur: float) -> None:
        """In an unknown player the weights are within about `spreads` of the `usual` ones.

        He judges his own hand with an error of about `blur`.
        """
        self._spreads, self._blur, self._weights = spreads, blur, list(usual)
        self._doubts = [[0.0] * len(usual) for _ in usual]
        """The covariance of the weights."""
        self.doubt(1)

    def notes(self) -> list[float]:
        half = (each for place, row in enumerate(self._doubts) for each in row[: place + 1])
        return [*self._weights, *half]

    def recall(self, notes: Iterator[float]) -> None:
        self._weights = [next(notes) for _ in self._weights]
        for row in range(len(self._weights)):
            for column in range(row + 1):
                self._doubts[row][column] = self._doubts[column][row] = next(notes)

    def cleared(self, facts: Sequence[float], worths: Sequence[float]) -> list[float]:
        """The chance that he finds a hand of each worth good enough."""
        level, _, width = self._at(facts)
        return [0.5 + 0.5 * erf((worth - level) / width) for worth in worths]

    def learn(
        self, facts: Sequence[float], worths: Sequence[float], pulls: Sequence[float]
    ) -> None:
        """`pulls`: by what share the move seen gets likelier with each hand's chance to clear."""
        level, way, width = self._at(facts)
        slope = bend = 0.0
        for worth, pull in zip(worths, pulls, strict=True):
            above = (worth - level) / width
            change = pull * exp(-above * above) / (width * sqrt(pi))
            slope, bend = slope - change, bend - 2 * change * above / width
        sureness = slope * slope - bend
        self._weights = [a + b * slope for a, b in zip(self._weights, way, strict=True)]
        self._doubts = [
            [each - a * b * sureness for each, b in zip(row, way, strict=True)]
            for row, a in zip(self._doubts, way, strict=True)
        ]

    def doubt(self, share: float) -> None:
        """Forget this share of how sure we are."""
        self._doubts = [[(1 - share) * each for each in row] for row in self._doubts]
        for place, spread in enumerate(self._spreads):
            self._doubts[place][place] += share * spread**2

    def _at(self, facts: Sequence[float]) -> tuple[float, list[float], float]:
        way = [sum(map(mul, row, facts)) for row in self._doubts]
        unknown = max(sum(map(mul, way, facts)), 0)
        return sum(map(mul, self._weights, facts)), way, sqrt(2 * (self._blur**2 + unknown))
