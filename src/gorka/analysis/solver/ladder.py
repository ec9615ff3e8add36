"""The sizes of raise that are solved for: many at first, and fewer as the raises mount."""

from collections.abc import Sequence

from gorka.analysis.solver.tree import Path
from gorka.rules.classic import ClassicGame
from gorka.rules.options import Classic
from gorka.rules.position import Position

LEAST, ALL_IN = 0.0, float("inf")
# For the first raise, the second and so on: by how many pots it beats the top stake.
FROM_THE_START = (
    (LEAST, 1, 2, 4, 10, ALL_IN),
    (LEAST, 0.6, 1.3, 3, 8, ALL_IN),
    (LEAST, 1, 3, ALL_IN),
    (1, ALL_IN),
    (ALL_IN,),
)
AFTER_A_RAISE = (
    (LEAST, 0.6, 1.3, 3, ALL_IN),
    (LEAST, 1, 3, ALL_IN),
    (1, ALL_IN),
    (ALL_IN,),
)
DEEPEST = 200  # in pots: where the chips go further, this stands in for all-in
APART = 1.3  # of two raises that are closer than this factor, one is left out

Sizes = Sequence[Sequence[float]]


def totals(rules: Classic, sizes: Sizes, position: Position, path: Path) -> list[int]:
    """What the player to act may raise to, after the raises in `path`."""
    amounts = ClassicGame(rules).legal(position).get("raise")
    raises = sum(action.verb == "raise" for action in path)
    if amounts is None or raises >= len(sizes):
        return []
    (low, high), stakes, top = amounts, position.stakes, max(position.stakes)
    # Raising past what the rival can match is the same as raising to it.
    matched = min(stakes[seat] + position.stacks[seat] for seat in position.still_in())
    if matched <= top:
        return []
    most = max(min(high, matched), low)
    pot = len(stakes) * rules.ante + sum(stakes) + top - stakes[position.turn]
    last = most if most - top <= DEEPEST * pot else _round(rules, top, DEEPEST * pot / 2)
    last = min(max(last, low), most)
    found = [low] if LEAST in sizes[raises] else []
    for pots in sizes[raises]:
        if LEAST < pots < ALL_IN:
            total = max(_round(rules, top, pots * pot), low)
            below = found[-1] if found else top
            if total - top >= APART * (below - top) and APART * (total - top) <= last - top:
                found.append(total)
    return sorted({*found, last})


def _round(rules: Classic, top: int, more: float) -> int:
    """A total near `top + more` that a person would name."""
    steps = [rules.ante * each * 10**power for power in range(13) for each in (1, 5)]
    step = max((step for step in steps if 4 * step <= more), default=rules.ante)
    return round((top + more) / step) * step
