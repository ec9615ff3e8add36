"""A hand with its labels."""

from dataclasses import dataclass

from gorka.rules.checks import a_list, a_text
from gorka.rules.errors import InvalidRecord
from gorka.rules.hand import Hand


@dataclass(frozen=True, slots=True)
class Record:
    hand: Hand
    title: str | None = None
    players: tuple[str, ...] | None = None
    """The names, p1 first."""

    def __post_init__(self) -> None:
        if self.title is not None:
            a_text("title", self.title)
        if self.players is not None:
            names = tuple(a_text("players", name) for name in a_list("players", self.players))
            seats = len(self.hand.cards)
            if len(names) != seats:
                raise InvalidRecord(
                    "one_for_each_player", key="players", count=len(names), of=seats
                )
            object.__setattr__(self, "players", names)
