"""Grading a move against the one that the coach advises."""

from math import inf, isclose
from typing import Literal, NamedTuple, TypeAlias

from gorka import Action, View
from gorka.analysis.evaluation import CLOSE, OFTEN, ValuedMove
from gorka.coach.chances import pot_to_win

Grade: TypeAlias = Literal["sound", "playable", "mistake"]

DOUBT = 0.1  # a move that the strategy plays is given the benefit of this share of the pot
OF_COST = 1 / 3  # it and CLOSE stop at this share of the cost, else a large pot excuses any level


class Option(NamedTuple):
    action: Action
    share: float
    """How often the strategy plays it here."""
    value: float
    """The chips that it brings on average from here on. In classic, a pass is worth 0."""
    grade: Grade
    close: bool
    """Whether it is worth about as much as the advised move."""
    gives_up: float | None
    """After a raise: how often everyone else passes."""
    chance_if_answered: float | None
    """After a raise: the chance of holding the best hand when someone doesn't pass."""

    @property
    def played_often(self) -> bool:
        return self.share >= OFTEN


def graded(view: View, option: ValuedMove, advised: ValuedMove | Option) -> Option:
    action, share, value, gives_up, chance_if_answered = option
    pot, cost = pot_to_win(view, view.seat or 0), max(view.cost(action), view.cost(advised.action))
    margin, doubt = (min(part * pot, OF_COST * cost or inf) for part in (CLOSE, DOUBT))
    if view.rules.carries_pot:  # the values take it that the dealer never fails to claim last
        doubt = DOUBT * pot
    close, is_played = advised.value - value <= margin, share >= OFTEN
    # Exposing, or opening cards that one hasn't seen, can be the same move by another name.
    same = action.verb in ("ready", "expose", "open") and isclose(value, advised.value)
    grade: Grade = "mistake"
    if action == advised.action or same or (close and is_played):
        grade = "sound"
    elif close or (is_played and advised.value - value <= doubt):
        grade = "playable"
    return Option(action, share, value, grade, close, gives_up, chance_if_answered)
