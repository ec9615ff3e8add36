"""One player's line in the ledger."""

from dataclasses import dataclass

LONGEST_NAME = 32
"""For a name that a person types; the library itself takes any."""


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    seat: int | None
    """His chair, clockwise from 0; None once he has left."""
    chips: int
    """What he has. The hand in play is entered only when it ends."""
    brought: int
    in_carried_pot: int = 0
    """What he has paid into the pot that is being carried."""
    sitting_out: bool = False

    @property
    def net(self) -> int:
        return self.chips - self.brought
