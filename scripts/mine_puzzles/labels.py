"""Which move is the obvious one, what a position is about, and how hard it is."""

from collections.abc import Sequence
from math import log10

from gorka import Action, Card, View
from gorka.coach.chances import break_even, odds, price_of_staying
from gorka.coach.puzzles.judging import OF_THE_POT, Solution

BY_KIND = {"nothing": ("pass",), "three_cards": ("call", "raise")}
STRONG = 2 / 3  # the chance against any cards from which the second rule goes uphill
FEARED = 0.4  # how often a rival must be ahead, for his open cards to be the point


def obvious(view: View, cards: Sequence[Card] = ()) -> str:
    """By one's own cards alone: pass with nothing, level three of a suit, raise anything better."""
    held = view.rules.rank(cards) if cards else view.combination
    assert held is not None
    return next(e for e in BY_KIND.get(held.kind, ("raise", "call")) if e in view.legal())


def by_the_odds(view: View) -> str:
    """A better rule, which counts the chances against any cards but reads nothing into a bet."""
    counted, legal = odds(view), view.legal()
    chance = (counted.win + counted.tie / 2) / counted.deals
    if chance < break_even(price_of_staying(view), view.pot):
        return "pass"
    return "raise" if "call" not in legal or (chance >= STRONG and "raise" in legal) else "call"


def themes(found: Solution) -> list[str]:
    """Each rests on the reason that the coach gives, or on a figure of its working."""
    view, advice, seat = found.view, found.advice, found.view.seat or 0
    verb, why, wild = advice.action.verb, advice.why, set(view.rules.wild_cards)
    assert view.combination is not None
    rival = next(each for each in view.contenders if each != seat)
    first, second = shown = view.open_cards[rival]
    held_back = verb == "pass" or (verb == "call" and obvious(view) == "raise")
    feared = held_back and advice.threat is not None and advice.threat.beats >= FEARED
    # Such a hand beats only the worse half of what the rival can hold.
    catches = view.combination.kind == "nothing" and (advice.bare_chance or 0) < 0.5
    shows_wild = verb == "raise" and why != "value" and not wild.isdisjoint(view.open_cards[seat])
    matches = first.rank == second.rank or first.suit == second.suit
    holds = {
        "value": why in ("value", "enough"),
        "bluff": why == "bluff" or (verb == "call" and why == "price" and catches),
        "price": why in ("price", "weak") and verb != "raise",
        "threat": feared and (why == "read" or matches),
        "wild": shows_wild or (feared and not wild.isdisjoint(shown)),
        "opening": not any(view.stakes),
    }
    return [name for name in holds if holds[name]]


def difficulty(found: Solution) -> int:
    """A guess from the position alone, on the scale of the player's level."""
    view, advice, legal = found.view, found.advice, found.view.legal()
    narrowness = max(1 - log10(found.margin / advice.pot / OF_THE_POT), 0)
    sizes, verb = legal.get("raise"), advice.action.verb
    size_matters = verb == "raise" and sizes and found.outcome(Action(verb, sizes[0])) != "right"
    rating = 800 + 400 * narrowness + 150 * (len(legal) == 3) + 150 * bool(size_matters)
    rating += 300 * (by_the_odds(view) != verb) + 50 * (len(view.cards) > 3)
    return 10 * round(rating / 10)


def look(view: View) -> tuple[str, str]:
    """The player's kind of combination, and what his one rival shows."""
    assert view.combination
    [rival] = (seat for seat in view.contenders if seat != view.seat)
    first, second = view.open_cards[rival]
    shows = {
        "shows_wild": not {first, second}.isdisjoint(view.rules.wild_cards),
        "shows_pair": first.rank == second.rank,
        "shows_suit": first.suit == second.suit,
    }
    return view.combination.kind, next((name for name in shows if shows[name]), "shows_little")
