"""The stars for a match on the hill, which go by what each decision gave up and not by the cards.

docs/programmers/strategy.md has the method, and benchmarks/stars.py measures it.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from gorka.stats.summary import HOLDINGS

OF_A_RULE = 0.5
"""Good play gives up less than this share of what the best rule of thumb would at its turns."""
OF_THE_HABIT = 0.5
"""Sharp play gives up at most this share of what it would by ignoring the rivals' habits."""
SLIPS = 0.1
"""In antes a hand. So much is forgiven in sound play and in sharp."""


class Turn(NamedTuple):
    """What each of some ways to play gives up at one decision, in antes. A near miss is nothing."""

    number: int
    made: float
    by_the_book: float
    """On average, for one who plays soundly and takes no notice of habits."""
    passing: float
    staying: float
    """As cheaply as the rules allow."""
    shoving: float
    held: int
    """The place of his hand in HOLDINGS."""
    lead: float
    """What his move brings beyond the best move of another kind."""


def is_sharp(turns: Sequence[Turn], hands: int) -> bool:
    """Whether it punishes the rivals' habits. The turns are priced against their true play."""
    allowed = max(SLIPS * hands, OF_THE_HABIT * sum(each.by_the_book for each in turns))
    return _is_good(turns, allowed)


def is_sound(turns: Iterable[Turn], against_sound_play: Iterable[Turn], hands: int) -> bool:
    """A move will do if it is good either against these rivals or against sound ones."""
    both = zip(turns, against_sound_play, strict=True)
    return _is_good([Turn._make(map(min, *pair)) for pair in both], SLIPS * hands)


def stars(first: bool, sharp: bool, sound: bool, hinted: bool) -> int:
    earned = 2 + first if sharp else int(first or sound)
    return min(earned, 1) if hinted else earned


def _is_good(turns: Sequence[Turn], allowed: float) -> bool:
    lost = sum(each.made for each in turns)
    return lost <= allowed and lost < OF_A_RULE * _by_the_best_rule(turns)


def _by_the_best_rule(turns: Sequence[Turn]) -> float:
    """Of all those that pass below some holding, and from there up always stay, or always shove."""
    return min(
        sum(e.passing if e.held < least else e.shoving if shoves else e.staying for e in turns)
        for least, shoves in product(range(len(HOLDINGS) + 1), (False, True))
    )
