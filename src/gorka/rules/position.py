"""Where a hand stands. A position holds no card, so all of it is public."""

from typing import Literal, NamedTuple, TypeAlias, TypeVar

Phase: TypeAlias = Literal["choosing", "opening", "betting", "over"]
_T = TypeVar("_T")


class Position(NamedTuple):
    phase: Phase
    turn: int
    """The seat to act. It has no meaning once the hand is over."""
    stacks: tuple[int, ...]
    """Chips behind: after the ante and the stake, before any winnings."""
    stakes: tuple[int, ...]
    passed: tuple[bool, ...]
    face_up: tuple[tuple[int, ...], ...]
    """For each seat, which of his cards are open, counted from 0."""
    claimant: int | None = None
    lap: int = 1

    def staking(self, total: int) -> "Position":
        """The player to act brings his stake up to this total."""
        seat = self.turn
        stack = self.stacks[seat] + self.stakes[seat] - total
        return self._replace(
            stacks=changed(self.stacks, seat, stack), stakes=changed(self.stakes, seat, total)
        )

    def passing(self) -> "Position":
        return self._replace(passed=changed(self.passed, self.turn, True))

    def showing(self, places: tuple[int, ...]) -> "Position":
        return self._replace(face_up=changed(self.face_up, self.turn, places))

    def still_in(self) -> list[int]:
        return [seat for seat, passed in enumerate(self.passed) if not passed]


def changed(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def next_clockwise(seats: list[int], after: int) -> int:
    """The first of these seats, given in rising order, to the left of `after`."""
    for seat in seats:
        if seat > after:
            return seat
    return seats[0]
