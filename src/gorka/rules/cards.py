"""The 36 cards."""

from collections.abc import Iterable
from functools import total_ordering
from typing import Any, NoReturn, final

from gorka.rules.errors import InvalidRecord
from gorka.rules.spelling import UNKNOWN, standard_names

RANKS = "6789TJQKA"  # weakest first
SUITS = "scdh"  # weakest first
HAND_SIZE = 4

_POINTS = dict(zip(RANKS, (6, 7, 8, 9, 10, 10, 10, 10, 11), strict=True))


@final
@total_ordering
class Card:
    """`Card("Th")` is the ten of hearts. Each card exists once. Cards sort by rank, then suit."""

    __slots__ = ("index", "points", "rank", "suit")

    rank: str
    suit: str
    points: int
    index: int
    """From 0 to 35, rising by rank and then by suit."""

    def __new__(cls, name: str) -> "Card":
        if not isinstance(name, str):
            raise InvalidRecord("not_a_card", value=name)
        if name in BY_NAME:
            return BY_NAME[name]
        cards = parse_cards(name)
        if len(cards) != 1:
            raise InvalidRecord("unreadable_card", typed=name)
        return cards[0]

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a card can't be changed")

    __delattr__ = __setattr__

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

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


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards in any usual spelling: `"Ah 10h"`, `"A♥K♦"`, `"ТЧ, КБ"`."""
    cards = parse_partly_known(text)
    if None in cards:
        raise InvalidRecord("unknown_card")
    return tuple(filter(None, cards))


def parse_partly_known(text: str) -> tuple[Card | None, ...]:
    """Like `parse_cards`, but `??` is read as None."""
    names = text.split()
    if not all(name in BY_NAME for name in names) or len(set(names)) < len(names):
        names = standard_names(text)
    return tuple(map(BY_NAME.get, names))


def spell(cards: Iterable[Card | None]) -> str:
    """The standard spelling, with `??` for a card that isn't known."""
    return " ".join(UNKNOWN if card is None else str(card) for card in cards)


def mask_of(cards: Iterable[Card | None]) -> int:
    """A bit for each known card, so that two sets share a card if their masks share a bit."""
    return sum(1 << card.index for card in cards if card)
