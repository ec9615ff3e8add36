"""What a player gave up at each turn of a hand, and what simpler ways to play would have."""

from collections.abc import Collection

from gorka import View
from gorka.analysis import policy
from gorka.coach.characters import Bots
from gorka.coach.digests import held
from gorka.coach.grades import Option
from gorka.coach.reviews import Decision, cost_of, judged, turns_to_review
from gorka.stats.stars import Turn
from gorka.stats.summary import HOLDINGS


def turns_of(view: View, bots: Bots) -> list[Turn]:
    """Of a finished hand, priced as its review is."""
    return [_turn(judged(*each, bots)) for each in turns_to_review(view)]


def against_sound_play(view: View, numbers: Collection[int]) -> list[Turn]:
    return [_turn(judged(*each)) for each in turns_to_review(view) if each[0] in numbers]


def _turn(decision: Decision) -> Turn:
    turn, view, advice, made, cost = decision
    ante = view.rules.ante

    def lost(option: Option) -> float:
        return cost_of(option, advice) / ante

    options = sorted({*advice.options, made}, key=lambda e: (view.cost(e.action), -e.value))
    onward = [each for each in options if each.action.verb != "pass"] or options
    passing = next((each for each in options if each.action.verb == "pass"), onward[0])
    ways = (passing, onward[0], onward[-1]) if view.phase == "betting" else (made,) * 3
    shares = policy.shares(view) if advice.against else {}
    book = sum(shares.get(each.action, 0) * lost(each) for each in options)
    others = (each.value for each in options if each.action.verb != made.action.verb)
    lead = (made.value - max(others, default=made.value)) / ante
    by_rule, as_made = tuple(map(lost, ways)), tuple(each == made for each in ways)
    place, chance = HOLDINGS.index(held(view)), advice.bare_chance or 0
    return Turn(turn, cost / ante, book, by_rule, as_made, place, chance, lead, made.share)
