"""A hand gone over afterwards, knowing at each decision only what could be known then."""

from typing import NamedTuple

from gorka import Action, View
from gorka.coach.characters import NO_BOTS, Bots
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


def review(view: View, bots: Bots = NO_BOTS) -> list[Decision]:
    """This seat's decisions so far, other than taking the usual deal; of a great many, the last."""
    return [judged(*each, bots) for each in turns_to_review(view)]


def turns_to_review(view: View) -> list[tuple[int, View, Action]]:
    """Each with its number, what the player saw then, and what he did."""
    seat = seat_of(view)
    turns = [
        (turn, before, move.action)
        for turn, (before, move, _) in enumerate(retraced(view), 1)
        if move.seat == seat and move.action.verb != "ready"
    ]
    seen = [(turn, before.view(seat), action) for turn, before, action in turns[-MOST_DECISIONS:]]
    return [each for each in seen if each[2].verb != "open" or not lacks_own_cards(each[1])]


def judged(turn: int, seen: View, action: Action, bots: Bots = NO_BOTS) -> Decision:
    advice = advise(seen, bots)
    made = weigh(seen, advice, action)
    return Decision(turn, seen, advice, made, cost_of(made, advice))


def cost_of(option: Option, advice: Advice) -> float:
    advised = advice.option(advice.action)
    assert advised is not None
    return advised.value - option.value if option.grade == "mistake" else 0
