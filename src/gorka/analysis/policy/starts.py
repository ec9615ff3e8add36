"""What each seat can expect once the choices before the deal are made, whatever the cards."""

from collections.abc import Sequence
from math import log, log1p

from gorka.analysis.policy.network import network
from gorka.analysis.policy.spots import Spot
from gorka.rules.actions import Action
from gorka.rules.options import Classic, Points

PLACES = 5
READY = Action("ready")


def features(spot: Spot, wild_cards: int) -> list[float]:
    rules, position = spot.game.rules, spot.position
    players, ante = len(position.stacks), rules.ante
    whole: list[float] = [players == count for count in range(2, PLACES + 1)]
    for seat, stake in enumerate(position.stakes):
        room = min((spot.limit(seat) - stake) / ante, 400)
        whole += [stake > 0, 2 * stake / spot.pot, log1p(room) / 2 - 1.5]
    whole += [0.0] * 3 * (PLACES - players) + [log(min(spot.pot / ante, 400)) / 2 - 1]
    if isinstance(rules, Points):
        return [*whole, rules.look_at_closed, *(min(rules.laps, 3) == laps for laps in range(4))]
    assert isinstance(rules, Classic)
    return [*whole, min(log1p(rules.min_raise / ante), 3), wild_cards / 4 - 1]


def shares_of_pot(spot: Spot) -> list[float]:
    """For each seat, what he will take less what he has yet to put in, as a share of the pot."""
    rules, players = spot.game.rules, len(spot.traces)
    shares = network(f"{rules.variant}_start")(features(spot, len(rules.wild_cards)))[:players]
    return [share + (1 - sum(shares)) / players for share in shares]


def dealt(spot: Spot) -> Spot:
    """If everyone who has yet to choose is ready."""
    while spot.position.phase == "choosing":
        spot = spot.after(READY)
    return spot


def with_and_without_carry(spot: Spot) -> list[Spot]:
    """The next hand of the points game: with about this pot carried into it, and with none."""
    rules, stacks = spot.game.rules, spot.position.stacks
    stacks = tuple(max(stack, rules.min_chips) for stack in (*stacks[1:], stacks[0]))
    return [dealt(Spot.first(rules, stacks, carried)) for carried in (spot.pot + rules.ante, 0)]


def shares_of_carry(next_hands: Sequence[Spot], shares: Sequence[Sequence[float]]) -> list[float]:
    """How a carried pot will be shared in the end. It depends on who deals next."""
    more, less = (hand.pot for hand in next_hands)
    gains = [max(a * more - b * less, 0.02 * (more - less)) for a, b in zip(*shares, strict=True)]
    return [gains[seat - 1] / sum(gains) for seat in range(len(gains))]
