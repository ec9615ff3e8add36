"""Why a move is advised. Each reason is given only where its figures bear it out."""

from typing import NamedTuple

from gorka import View
from gorka.coach.chances import break_even, has_side_pot
from gorka.coach.grades import Option

AHEAD, WEAK = 0.5, 0.3  # chances of the best hand
MATTERS = 0.15  # how often a raise must win in some way, for that way to be a reason
LEVEL_WITH = 0.01  # a chance this near to the price is neither above it nor below
NEAR = 0.25  # a figure that misses its mark by this part of it just about meets it


class Spot(NamedTuple):
    view: View
    advised: Option
    options: list[Option]
    bare: float
    """The chance against any cards."""
    chance: float
    price: int
    pot: int

    @property
    def needed(self) -> float:
        return break_even(self.price, self.pot)


def why(spot: Spot) -> str:
    verb, legal = spot.advised.action.verb, spot.view.legal()
    if verb == "pass" and len(legal) == 1:
        return "broke"
    reasons = {"raise": _to_raise, "call": _to_call, "claim": _to_claim, "pass": _to_pass}
    reason = reasons[verb](spot) if verb in reasons else verb
    on_the_line = abs(spot.chance - spot.needed) < min(LEVEL_WITH, NEAR * spot.needed)
    return "borderline" if on_the_line and reason in ("price", "weak", "read") else reason


def _to_raise(spot: Spot) -> str:
    answered, gives_up = spot.advised.chance_if_answered, spot.advised.gives_up or 0
    cost = spot.view.cost(spot.advised.action)
    if (spot.chance if answered is None else answered) >= AHEAD:
        return "value"
    if gives_up >= MATTERS:
        if (answered or 0) >= (MATTERS if spot.chance < AHEAD else WEAK):
            return "pressure"
        if spot.chance >= WEAK and answered is not None:
            return "take"
        if gives_up >= (1 - NEAR) * break_even(cost, spot.pot):
            return "bluff"
    if cost == spot.price and spot.chance >= spot.needed:
        return "price"
    return "side_pot" if has_side_pot(spot.view, cost) else "balance"


def _to_call(spot: Spot) -> str:
    if not spot.price:
        return "free"
    if spot.chance < spot.needed:
        return "side_pot" if has_side_pot(spot.view, spot.price) else _for_want_of_better(spot)
    raises = [each for each in spot.options if each.action.verb == "raise"]
    gains_no_more = raises and all(o.close or o.value < spot.advised.value for o in raises)
    return "enough" if spot.chance >= AHEAD and gains_no_more else "price"


def _to_claim(spot: Spot) -> str:
    if spot.chance >= spot.needed:
        return "price"
    return "outlast" if spot.view.claimant is None else "block"


def _to_pass(spot: Spot) -> str:
    view, legal = spot.view, spot.view.legal()
    if spot.chance < spot.needed:
        return "weak" if spot.bare < spot.needed else "read"
    if view.rules.carries_pot:
        after = view.suppose(view.unseen).apply("claim")
        if not after.finished and "claim" in after.legal():
            return "overclaimed"
        return "carry"
    if "call" not in legal and (sizes := legal["raise"]) and sizes[0] < sizes[1]:
        return "behind"
    return _for_want_of_better(spot)


def _for_want_of_better(spot: Spot) -> str:
    return "borderline" if abs(spot.chance - spot.needed) <= NEAR * spot.needed else "balance"
