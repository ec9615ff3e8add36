"""A hand gone over afterwards, knowing at each decision only what could be known then."""

from typing import NamedTuple

from gorka.analysis.advise import advise
from gorka.analysis.odds import Odds, odds_in
from gorka.coach.hints import SAMPLES
from gorka.rules.actions import Action, Move
from gorka.rules.errors import InvalidRecord
from gorka.rules.hand import Hand, View

# A loss below this share of the pot is within the error of the analysis.
SLIGHT_IF_SOLVED, SLIGHT_IF_ESTIMATED = 0.03, 0.1
USUAL = 0.1  # a move that `master` itself makes this often is no mistake
MOST_DECISIONS = 40


class Decision(NamedTuple):
    number: int
    """Of the action in the hand, from 1."""
    move: Move
    pot: int
    odds: Odds
    better: Action | None
    cost: float
    """The chips that the move gave up on average; 0 if there was none better."""
    solved: bool


def review(view: View) -> list[Decision]:
    """Each decision after the deal of the seat whose view this is; of a great many, the last."""
    seat, decisions = view.seat, []
    assert seat is not None
    hand = Hand.deal(view.rules, view.starting_stacks, view.cards, carried=view.carried_in)
    for number, move in enumerate(view.moves, 1):
        if move.seat == seat and hand.phase != "choosing":
            decisions.append((number, move, hand.view(seat)))
        hand = hand.apply(move.action)
    if decisions and not view.rules.carries_pot and view.combination is None:
        raise InvalidRecord("own_cards_unknown", seat=seat)
    return [_weighed(*each) for each in decisions[-MOST_DECISIONS:]]


def _weighed(number: int, move: Move, view: View) -> Decision:
    advice, odds = advise(view, also=move.action), odds_in(view, SAMPLES)
    best = max((each for each in advice.options if each.share), key=lambda each: each.value)
    # Only the choice of which cards to open may be missing, where an equal one stands for it.
    made = next((each for each in advice.options if each.action == move.action), best)
    cost = float(best.value - made.value)
    slight = view.pot * (SLIGHT_IF_SOLVED if advice.solved else SLIGHT_IF_ESTIMATED)
    if made.share >= USUAL or cost < slight:
        return Decision(number, move, view.pot, odds, None, 0, advice.solved)
    return Decision(number, move, view.pot, odds, best.action, cost, advice.solved)
