"""Grading a move against the one that the coach advises."""

from math import isclose
from typing import Literal, NamedTuple, TypeAlias

from gorka import Action
from gorka.analysis import advice as analysis

Grade: TypeAlias = Literal["sound", "playable", "mistake"]

# Two moves are close if their values differ by less than this share of the pot.
CLOSE_IF_SOLVED, CLOSE_IF_ESTIMATED = 0.05, 0.1
USUAL, OFTEN = 0.25, 0.1  # a move that the strategy plays so much is sound; is at least playable


class Option(NamedTuple):
    action: Action
    share: float
    """How often the strategy plays it here."""
    value: float
    """The chips that it brings on average from here on. In classic, a pass is worth 0."""
    grade: Grade
    gives_up: float | None
    """After a raise: how often everyone else passes."""
    chance_if_answered: float | None
    """After a raise: the chance of holding the best hand when someone doesn't pass."""

    @property
    def played_often(self) -> bool:
        return self.share >= OFTEN


def margin_for(pot: int, solved: bool) -> float:
    return pot * (CLOSE_IF_SOLVED if solved else CLOSE_IF_ESTIMATED)


def graded(option: analysis.Option, advised: analysis.Option | Option, margin: float) -> Option:
    # Exposing, or opening cards that one hasn't seen, can be the same move by another name.
    same = option.action.verb in ("ready", "expose", "open") and isclose(
        option.value, advised.value, abs_tol=1e-9
    )
    grade: Grade = "mistake"
    if option.action == advised.action or option.share >= USUAL or same:
        grade = "sound"
    elif option.share >= OFTEN or advised.value - option.value <= margin:
        grade = "playable"
    return Option(
        option.action, option.share, option.value, grade, option.gives_up, option.chance_if_answered
    )
