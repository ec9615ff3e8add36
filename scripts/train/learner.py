"""A small network that learns: layers of rectified units, and the steps that improve them."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int64]
DECAY = 0.02


class Learner:
    """Each layer is a matrix whose last row is the bias."""

    def __init__(self, sizes: Sequence[int], rng: Random, momentum: float = 0.9) -> None:
        """One who plays against himself needs little `momentum`, or he runs in circles."""
        self._momentum = momentum
        normal = np.random.default_rng(rng.getrandbits(64)).normal
        self.layers = [
            normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]
        for layer in self.layers:
            layer[-1] = 0
        self.layers[-1][:] = 0
        self._gradients, self._momenta = ([0 * each for each in self.layers] for _ in range(2))

    def forward(self, inputs: Floats) -> list[Floats]:
        """The values in every layer, from the inputs to the outputs."""
        values = [inputs]
        for layer in self.layers:
            summed = values[-1] @ layer[:-1]
            summed += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(summed, 0, out=summed)
            values.append(summed)
        return values

    def backward(self, values: Sequence[Floats], wanted: Floats) -> None:
        """Note that these outputs should move this way."""
        for place in reversed(range(len(self.layers))):
            self._gradients[place][:-1] += values[place].T @ wanted
            self._gradients[place][-1] += wanted.sum(axis=0)
            if place:
                wanted = wanted @ self.layers[place][:-1].T
                wanted *= values[place] > 0

    def step(self, rate: float) -> None:
        """Muon: follow the gradient's momentum, equally far along each of its directions."""
        size = sum(float(np.vdot(each, each)) for each in self._gradients) ** 0.5
        for layer, gradient, momentum in zip(
            self.layers, self._gradients, self._momenta, strict=True
        ):
            gradient /= size + 1e-20  # so that one freak batch counts no more than another
            momentum *= self._momentum
            momentum += gradient
            layer *= 1 - rate * DECAY
            layer += rate * _levelled(gradient + self._momentum * momentum)
            gradient[:] = 0


def _levelled(matrix: Floats) -> Floats:
    """The same directions, with every singular value brought near 1 by Newton-Schulz steps."""
    if len(matrix) > matrix.shape[1]:
        return _levelled(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + np.float32(1e-20))
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * (gram @ gram) - 4.775 * gram) @ matrix
    return matrix


def falling(start: float, end: float, progress: float) -> float:
    """From one to the other, by the same factor in each equal stretch."""
    return float(start * (end / start) ** progress)


def rate_at(peak: float, progress: float) -> float:
    return peak * min(progress * 50 + 0.02, 1.01 - progress)
