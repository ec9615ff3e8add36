"""Why a move is advised. Each reason is given only where its figures bear it out."""

from typing import NamedTuple

from gorka import View
from gorka.coach.chances import break_even
from gorka.coach.grades import Option

AHEAD, WEAK = 0.5, 0.3  # chances of the best hand
MATTERS = 0.15  # how often a raise must win in some way, for that way to be a reason
NEAR = 0.05  # a chance this near to the price just about meets it


class Spot(NamedTuple):
    view: View
    advised: Option
    options: list[Option]
    margin: float
    bare: float
    """The chance against any cards."""
    chance: float
    price: int
    pot: int

    @property
    def needed(self) -> float:
        return break_even(self.price, self.pot)

    def best(self, verb: str) -> float | None:
        return max((o.value for o in self.options if o.action.verb == verb), default=None)


def why(spot: Spot) -> str:
    verb, legal = spot.advised.action.verb, spot.view.legal()
    if verb == "pass" and len(legal) == 1:
        return "broke"
    reasons = {"raise": _to_raise, "call": _to_call, "claim": _to_claim, "pass": _to_pass}
    return reasons[verb](spot) if verb in reasons else verb


def _to_raise(spot: Spot) -> str:
    answered = spot.advised.chance_if_answered
    if (spot.chance if answered is None else answered) >= AHEAD:
        return "value"
    if (spot.advised.gives_up or 0) >= MATTERS:
        if spot.chance >= AHEAD:
            return "ahead"
        return "pressure" if spot.chance >= WEAK and (answered or 0) >= MATTERS else "bluff"
    cheapest = spot.view.cost(spot.advised.action) == spot.price
    if cheapest and spot.chance >= spot.needed:
        return "price"
    return "side_pot" if _has_side_pot(spot) else "balance"


def _to_call(spot: Spot) -> str:
    if not spot.price:
        return "free"
    if spot.chance < spot.needed:
        return "side_pot" if _has_side_pot(spot) else _for_want_of_better(spot)
    raised = spot.best("raise")
    gains_no_more = raised is not None and raised <= spot.advised.value + spot.margin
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
    elif "call" not in legal and (sizes := legal["raise"]) and sizes[0] < sizes[1]:
        return "behind"
    return _for_want_of_better(spot)


def _has_side_pot(spot: Spot) -> bool:
    """Whether we stake against one rival more than another has the chips to match."""
    view, seat = spot.view, spot.view.seat or 0
    rivals = [other for other in view.contenders if other != seat]
    staked = view.stakes[seat] + view.cost(spot.advised.action)
    matched = min(staked, max(view.stakes[other] for other in rivals))
    return any(not view.stacks[other] and view.stakes[other] < matched for other in rivals)


def _for_want_of_better(spot: Spot) -> str:
    return "borderline" if abs(spot.chance - spot.needed) <= NEAR else "balance"
