"""What the analysis of a decision comes to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gorka.rules.actions import Action
from gorka.rules.cards import Card
from gorka.rules.hand import View

EQUAL, EQUAL_OF_STAKE = 0.025, 0.1  # of the pot; of the best move's cost, or a large pot hides all
CLOSE = 0.05  # two moves are close if their values differ by no more than this share of the pot
OFTEN = 0.045  # a move with this share is one that is played; it is shown as 5 %
LAPSE = 0.15  # how often rivals forget to claim over a claim, as they did in training


class ValuedMove(NamedTuple):
    action: Action
    share: float
    """How often to choose it."""
    value: float
    """The chips that it can be expected to bring from here on. In classic, a pass is worth 0."""
    gives_up: float | None = None
    """After a raise: how often everyone else passes."""
    chance_if_answered: float | None = None
    """After a raise: the chance of holding the best hand when someone doesn't pass."""


class Range(NamedTuple):
    """The closed cards that a player may hold, weakest first. For a blind player, a sample."""

    closed: Sequence[tuple[Card, ...]]
    strengths: Sequence[int]
    weights: Sequence[float]
    """How likely each is, given his moves. They add up to 1."""


class Evaluation(NamedTuple):
    options: list[ValuedMove]
    solved: bool
    """Whether the solver has followed the betting from the deal on, with every hand counted."""
    chance: float | None = None
    """Of holding the best hand, against the hands that would have bet this way. A tie counts half
    in classic, and as a loss in the points game. None before the deal."""
    rivals: Mapping[int, Range] = {}
    """By seat, the range of each rival whose hand counts, without the cards that we can see."""

    def advised(self, view: View) -> ValuedMove:
        """Of the moves that are worth the most, and are played, the one that risks least."""
        equals = self._replace(options=[self._hoped(view, e) for e in self.options]).equals(view)
        played = [each for each in equals if each.share >= OFTEN] or equals
        best = min(played, key=lambda each: (view.cost(each.action), -each.value, -each.share))
        return next(each for each in self.options if each.action == best.action)

    def equals(self, view: View) -> list[ValuedMove]:
        """The best move, and those that fall short of it by no more than the values may be out."""
        best = max(self.options, key=lambda each: each.value)
        stake = max(view.cost(best.action), view.rules.ante)
        margin = min(EQUAL * view.pot, EQUAL_OF_STAKE * stake)
        return [each for each in self.options if best.value - each.value <= margin]

    def _hoped(self, view: View, option: ValuedMove) -> ValuedMove:
        """A claim that the strategy makes counts a part of what it would win if it stood.

        Else the best hand would pass a carried pot to save a bet, as a sound dealer claims over it.
        """
        if option.action.verb != "claim" or option.share < OFTEN:
            return option
        if any(each.value - option.value > CLOSE * view.pot for each in self.options):
            return option
        cost = view.cost(option.action)
        if_it_stands = (self.chance or 0) * (view.pot + cost) - cost
        return option._replace(value=option.value + LAPSE * max(if_it_stands - option.value, 0))
