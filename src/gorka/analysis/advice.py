"""What the analysis of a decision comes to."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gorka.analysis.kernels import Floats
from gorka.rules.actions import Action


class Option(NamedTuple):
    action: Action
    share: float
    """How often to choose it."""
    value: float
    """The chips that it can be expected to bring. Only differences between options have meaning."""


class Advice(NamedTuple):
    options: list[Option]
    solved: bool
    """Whether it rests on a solution of the betting from the deal on, and on no guess."""

    @property
    def usual(self) -> Action:
        return max(self.options, key=lambda option: option.share).action


def without_rare(shares: Floats, rare: float) -> Floats:
    """A very small share is what is left of the early iterations."""
    kept = np.where(shares < rare, 0, shares)
    return np.asarray(kept / kept.sum(axis=0), np.float32)


def advice_from(
    actions: Sequence[Action], shares: Floats, values: Floats, rare: float, solved: bool
) -> Advice:
    return Advice(
        list(map(Option, actions, without_rare(shares, rare).tolist(), values.tolist())), solved
    )
