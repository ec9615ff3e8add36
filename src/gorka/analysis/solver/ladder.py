"""The sizes of raise that are solved for: many at first, and fewer as the raises mount."""

from typing import NamedTuple, TypeAlias

from gorka.analysis.solver.tree import Path
from gorka.rules.actions import Action
from gorka.rules.classic import ClassicGame
from gorka.rules.options import Classic
from gorka.rules.position import Position

Sizes: TypeAlias = tuple[tuple[float, ...], ...]
"""For the first raise, the second and so on: by how many pots it may beat the top stake, if less
than all-in. The pot is counted with the stakes levelled."""
LEAST = 0.0
FROM_THE_START: Sizes = ((LEAST, 1, 2, 4, 10), (LEAST, 0.7, 1.6, 4), (LEAST, 0.8), ())
AFTER_A_RAISE: Sizes = FROM_THE_START[1:]
DEEPEST = 100  # in pots at the root: where the chips go further, this stands in for all-in
APART = 1.3  # of two raises that are closer than this factor, one is left out


class Ladder(NamedTuple):
    rules: Classic
    root: Position
    sizes: Sizes

    def totals(self, position: Position, path: Path) -> list[int]:
        """What the player to act may raise to, after these moves from the root."""
        raises, amounts = sum(each.verb == "raise" for each in path), self._useful(position)
        if amounts is None or raises >= len(self.sizes):
            return []
        low, most, top = *amounts, max(position.stakes)
        first_top, least = max(self.root.stakes), self.rules.min_raise
        ceiling = self._round(first_top, max(DEEPEST * self._pot(self.root), 4 * least))
        last = most if most <= APART * ceiling else ceiling
        if last < low:
            return []
        found = [low] if LEAST in self.sizes[raises] else []
        for pots in filter(None, self.sizes[raises]):
            total = max(self._round(top, pots * self._pot(position)), low)
            below = found[-1] if found else top
            if total - top >= APART * (below - top) and APART * (total - top) <= last - top:
                found.append(total)
        return sorted({*found, last})

    def is_thin(self, position: Position, path: Path) -> bool:
        """Whether the ladder has run so short here that it lacks even the least raise."""
        amounts = self._useful(position)
        return amounts is not None and amounts[0] not in self.totals(position, path)

    def after(self, position: Position, action: Action) -> "Ladder":
        """The ladder for a re-solve that begins after this move."""
        return Ladder(self.rules, ClassicGame(self.rules).advance(position, action), AFTER_A_RAISE)

    def _useful(self, position: Position) -> tuple[int, int] | None:
        """The lawful raises. To go past what the rival can match is the same as to stop there."""
        amounts = ClassicGame(self.rules).legal(position).get("raise")
        matched = min(position.stakes[seat] + position.stacks[seat] for seat in position.still_in())
        if amounts is None or matched <= max(position.stakes):
            return None
        return amounts[0], max(min(amounts[1], matched), amounts[0])

    def _pot(self, position: Position) -> int:
        return pot_of(self.rules, position) + max(position.stakes) - position.stakes[position.turn]

    def _round(self, top: int, more: float) -> int:
        """A total near `top + more` that a person would name."""
        step, factor = self.rules.ante, 5
        while 4 * step * factor <= more:
            step, factor = step * factor, 10 // factor
        return round((top + more) / step) * step


class FixedLadder(NamedTuple):
    """The same totals for every raise."""

    rules: Classic
    root: Position
    rungs: tuple[int, ...]

    def totals(self, position: Position, path: Path) -> tuple[int, ...]:
        return self.rungs

    def is_thin(self, position: Position, path: Path) -> bool:
        return False

    def after(self, position: Position, action: Action) -> "FixedLadder":
        return self._replace(root=ClassicGame(self.rules).advance(position, action))


def pot_of(rules: Classic, position: Position) -> int:
    return len(position.stakes) * rules.ante + sum(position.stakes)
