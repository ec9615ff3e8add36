"""The trained networks, run in plain Python.

The weights are whole numbers. All those that leave one unit are packed side by side into one long
integer, so a whole layer is a single sum of products, which Python does at the speed of C. It also
means that every machine gets the same answer.
"""

import json
import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul
from zipfile import ZipFile

KNOTS = 12
"""A move's appeal is a sum of broken lines, one over each mark of a hand, with this many knots."""
WEIGHTS = files(__package__) / "weights.zip"
LARGEST_WEIGHT = 255
_LARGEST_INPUT = 2**14  # with up to 500 inputs, a sum then fits in 32 bits


class Layer:
    def __init__(self, weights: Sequence[int], outputs: int, unit: float) -> None:
        """The weights come input by input, the bias last, and each is so many `unit`s."""
        self._outputs, self._unit = outputs, unit
        self._signs = _packed([-(2**31)] * outputs)
        rows = (weights[start : start + outputs] for start in range(0, len(weights), outputs))
        self._rows = [(_packed(row) ^ self._signs) - self._signs for row in rows]

    def __call__(self, inputs: list[float]) -> list[float]:
        inputs = [*inputs, 1]
        step = max(max(inputs), -min(inputs)) / _LARGEST_INPUT
        counts = zip(inputs, self._rows, strict=True)
        total = sum([round(each / step) * row for each, row in counts if each], self._signs)
        sums = array("i", (total ^ self._signs).to_bytes(4 * self._outputs, sys.byteorder))
        unit = step * self._unit
        return [each * unit for each in sums]


class Network:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers

    def __call__(self, inputs: list[float]) -> list[float]:
        for layer in self._layers[:-1]:
            inputs = [each if each > 0 else 0 for each in layer(inputs)]
        return self._layers[-1](inputs)


@cache
def network(name: str) -> Network:
    """The file has a list of each network's layers, and each weight's size and sign."""
    layers = []
    with WEIGHTS.open("rb") as file, ZipFile(file) as archive:
        for place, (outputs, unit) in enumerate(json.loads(archive.read(f"{name}.json"))):
            sizes, signs = (archive.read(f"{name}.{place}.{part}") for part in ("size", "sign"))
            layers.append(Layer(array("i", map(mul, sizes, array("b", signs))), outputs, unit))
    return Network(layers)


def softmax(appeals: Iterable[float]) -> list[float]:
    appeals = list(appeals)
    most = max(appeals)
    odds = [exp(each - most) for each in appeals]
    total = sum(odds)
    return [each / total for each in odds]


def _packed(values: Iterable[int]) -> int:
    return int.from_bytes(array("i", values).tobytes(), sys.byteorder)
