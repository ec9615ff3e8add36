"""The stars for a match on the hill, which go by what each decision gave up and not by the cards.

docs/programmers/strategy.md has the method, and benchmarks/stars.py measures it.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf
from typing import NamedTuple

OF_A_RULE = 0.5
"""Sharp play gives up at most this share of what the best rule of thumb would at its turns."""
OF_THE_HABIT = 0.35
"""And at most this share of what it would by ignoring the rivals' habits."""
SLIPS = 0.1
"""In antes a hand. So much is forgiven in sound play and in sharp."""
USUAL = 1 / 3
PASS, STAY, SHOVE = range(3)
"""The moves of a rule of thumb. To stay is to go on as cheaply as the rules allow."""


class Turn(NamedTuple):
    """What some ways to play give up at one decision, in antes. A near miss gives up nothing."""

    number: int
    made: float
    by_the_book: float
    """On average, for one who plays soundly and takes no notice of habits."""
    by_rule: tuple[float, ...]
    """For each move of a rule of thumb."""
    as_made: tuple[bool, ...]
    """Which of those is the move that he made."""
    held: int
    """The place of his hand in HOLDINGS."""
    chance: float
    """Of the best hand, by the bare odds."""
    lead: float
    """What his move brings beyond the best move of another kind."""
    share: float = 0
    """How often the strategy makes his move."""

    @property
    def is_in_doubt(self) -> bool:
        """Whether it did worse against these rivals than sound play would have."""
        return self.made > self.by_the_book


def is_sharp(turns: Sequence[Turn], hands: int) -> bool:
    """Whether it punishes the rivals' habits. The turns are priced against their true play."""
    allowed = max(SLIPS * hands, OF_THE_HABIT * sum(each.by_the_book for each in turns))
    by_rule = min(sum(each.by_rule[move] for each, move in rule) for rule in _rules(turns))
    has_bet = not all(each.as_made[PASS] for each in turns)
    return has_bet and sum(each.made for each in turns) <= min(allowed, OF_A_RULE * by_rule)


def follows_a_rule(turns: Sequence[Turn]) -> bool:
    """Such play is never sound."""
    return any(all(each.as_made[move] for each, move in rule) for rule in _rules(turns))


def is_sound(in_doubt: Sequence[Turn], hands: int) -> bool:
    """By the turns in doubt, priced again against sound play. A usual move is forgiven."""
    return sum(each.made for each in in_doubt if each.share < USUAL) <= SLIPS * hands


def stars(first: bool, sharp: bool, sound: bool, hinted: bool) -> int:
    earned = 2 + first if sharp else int(first or sound)
    return min(earned, 1) if hinted else earned


def _rules(turns: Sequence[Turn]) -> Iterator[list[tuple[Turn, int]]]:
    """Each passes below some holding or chance, and from there up always stays, or shoves."""
    for marks in ([each.held for each in turns], [each.chance for each in turns]):
        for least, way in product({*marks, inf}, (STAY, SHOVE)):
            moves = (PASS if mark < least else way for mark in marks)
            yield list(zip(turns, moves, strict=True))
