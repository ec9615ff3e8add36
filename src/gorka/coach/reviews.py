"""A hand gone over afterwards, knowing at each decision only what could be known then."""

from typing import NamedTuple

from gorka import View
from gorka.coach.checks import lacks_own_cards, seat_of
from gorka.coach.grades import Option
from gorka.coach.hints import Advice, advise, weigh
from gorka.rules.hand import retraced

MOST_DECISIONS = 40


class Decision(NamedTuple):
    turn: int
    """The number of the action in the hand, from 1."""
    view: View
    """What the player could see then."""
    advice: Advice
    """What `advise` says of that view."""
    made: Option
    """The move that he made, with its value and its grade."""
    cost: float
    """The chips that a mistake gave up on average; 0 for any other move."""


def review(view: View) -> list[Decision]:
    """This seat's decisions so far, other than taking the usual deal; of a great many, the last."""
    seat = seat_of(view)
    turns = [
        (turn, before, move.action)
        for turn, (before, move, _) in enumerate(retraced(view), 1)
        if move.seat == seat and move.action.verb != "ready"
    ]
    decisions = []
    for turn, before, action in turns[-MOST_DECISIONS:]:
        seen = before.view(seat)
        if action.verb == "open" and lacks_own_cards(seen):
            continue
        advice = advise(seen)
        made = weigh(seen, advice, action)
        loss = weigh(seen, advice, advice.action).value - made.value
        decisions.append(Decision(turn, seen, advice, made, loss if made.grade == "mistake" else 0))
    return decisions
