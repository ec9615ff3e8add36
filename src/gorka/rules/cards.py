"""The 36 cards."""

from collections.abc import Iterable
from typing import Any, NoReturn, final

from gorka.rules.errors import InvalidRecord

RANKS = "6789TJQKA"  # weakest first
SUITS = "scdh"  # weakest first
HAND_SIZE = 4
UNKNOWN = "??"

_POINTS = dict(zip(RANKS, (6, 7, 8, 9, 10, 10, 10, 10, 11), strict=True))


@final
class Card:
    """`Card("Th")` is the ten of hearts. Each card exists once, so cards compare by identity."""

    __slots__ = ("index", "points", "rank", "suit")

    rank: str
    suit: str
    points: int
    index: int
    """From 0 to 35, rising by rank and then by suit."""

    def __new__(cls, name: str) -> "Card":
        try:
            return BY_NAME[name]
        except KeyError:
            raise InvalidRecord("unreadable_card", typed=name) from None

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card can't be changed")

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (str(self),)


def _print_card(index: int) -> Card:
    rank, suit = RANKS[index // len(SUITS)], SUITS[index % len(SUITS)]
    card = object.__new__(Card)
    face = {"rank": rank, "suit": suit, "points": _POINTS[rank], "index": index}
    for name, value in face.items():
        object.__setattr__(card, name, value)
    return card


DECK = tuple(map(_print_card, range(len(RANKS) * len(SUITS))))
BY_NAME = {str(card): card for card in DECK}


def spell(cards: Iterable[Card | None]) -> str:
    """The standard spelling, with `??` for a card that isn't known."""
    return " ".join(UNKNOWN if card is None else str(card) for card in cards)
