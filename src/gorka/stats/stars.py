"""The stars for a match on the hill, which go by what each decision gave up and not by the cards.

docs/programmers/strategy.md has the method, and benchmarks/stars.py measures it.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gorka.stats.summary import HOLDINGS

OF_A_RULE = 0.5
"""Good play gives up at most this share of what the best rule of thumb would at its turns."""
OF_THE_HABIT = 0.35
"""Sharp play gives up at most this share of what it would by ignoring the rivals' habits."""
SLIPS = 0.1
"""In antes a hand. So much is forgiven in sound play and in sharp."""
USUAL = 1 / 3
FEWEST_BETS = 2
"""Without so many he has punished nobody, though there was nothing to do but pass."""
FEWEST_OWN_MOVES = {"classic": 3, "points": 1}
"""Sound play parts from every rule of thumb so often. In points it has fewer moves to part by."""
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
    lead: float
    """What his move brings beyond the best move of another kind."""
    share: float = 0
    """How often the strategy makes his move."""


def is_sharp(turns: Sequence[Turn], hands: int) -> bool:
    """Whether it punishes the rivals' habits. The turns are priced against their true play."""
    allowed = max(SLIPS * hands, OF_THE_HABIT * sum(each.by_the_book for each in turns))
    bets = sum(not each.as_made[PASS] for each in turns)
    return bets >= FEWEST_BETS and _is_good(turns, allowed)


def is_sound(
    turns: Sequence[Turn], against_sound_play: Sequence[Turn], hands: int, game: str
) -> bool:
    """A move that is no mistake against these rivals is forgiven, and so is a usual one."""
    forgiven = [
        plain if true.made and plain.share < USUAL else plain._replace(made=0)
        for true, plain in zip(turns, against_sound_play, strict=True)
    ]
    own = min(sum(not each.as_made[move] for each, move in rule) for rule in _rules(turns))
    return own >= FEWEST_OWN_MOVES[game] and _is_good(forgiven, SLIPS * hands)


def stars(first: bool, sharp: bool, sound: bool, hinted: bool) -> int:
    earned = 2 + first if sharp else int(first or sound)
    return min(earned, 1) if hinted else earned


def _is_good(turns: Sequence[Turn], allowed: float) -> bool:
    by_rule = min(sum(each.by_rule[move] for each, move in rule) for rule in _rules(turns))
    return sum(each.made for each in turns) <= min(allowed, OF_A_RULE * by_rule)


def _rules(turns: Sequence[Turn]) -> Iterator[list[tuple[Turn, int]]]:
    """Each passes below some holding, and from there up always stays, or always shoves."""
    for least, way in product(range(len(HOLDINGS) + 1), (STAY, SHOVE)):
        yield [(each, PASS if each.held < least else way) for each in turns]
