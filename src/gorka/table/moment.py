"""All that a table learns of the world outside: the time, who is there, and chance."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from random import Random

from gorka.table.pace import Pace

__all__ = ["Moment", "Pace"]


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    here: Set[str]
    """The keys of everyone connected."""
    left_at: Mapping[str, float]
    served_since: float
    """From when someone has been connected without a break. Nobody is away for longer."""
    rng: Random
    pace: Pace
    """That of the room's live tables. `pace_of` gives a table's own."""
    back_at: Mapping[str | None, float] = field(default_factory=dict)
    """When each came back who had been `gone`."""
    came_at: Mapping[str | None, float] = field(default_factory=dict)
    """When each last connected, however briefly he had been away."""
