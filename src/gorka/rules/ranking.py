"""Ranking four cards fast: each hand is read once and then looked up."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from gorka.rules.cards import HAND_SIZE, Card
from gorka.rules.combinations import Combination
from gorka.rules.deck import four_cards
from gorka.rules.errors import InvalidRecord
from gorka.rules.memo import Memo


class Ranking(ABC):
    """The part of a game's rules that ranks hands.

    The look-ups come before any check, as only hands that passed the checks are ever stored.
    """

    deck: ClassVar[tuple[Card, ...]]
    _memos: tuple[Memo, Memo]
    _combinations: Any
    _strengths: Any

    def rank(self, cards: str | Sequence[Card | str]) -> Combination:
        """The best that these four cards make."""
        try:
            a, b, c, d = cards  # type: ignore[str-unpack]
            found: Combination | None = self._combinations[a.index][b.index][c.index][d.index]
        except (AttributeError, TypeError, ValueError):
            found = None
        return self._learn(cards, whole=True) if found is None else found

    def strength(self, cards: str | Sequence[Card | str]) -> int:
        """The same as `rank(cards).strength`, but faster."""
        try:
            a, b, c, d = cards  # type: ignore[str-unpack]
            found: int | None = self._strengths[a.index][b.index][c.index][d.index]
        except (AttributeError, TypeError, ValueError):
            found = None
        return self._learn(cards, whole=False).strength if found is None else found

    @abstractmethod
    def _read(self, cards: Sequence[Card]) -> Combination: ...

    def _rank_alike(self, key: Hashable) -> None:
        """Share what is learnt with all rules that give the same key."""
        memos = _memos_for(key)
        object.__setattr__(self, "_memos", memos)
        object.__setattr__(self, "_combinations", memos[0].root)
        object.__setattr__(self, "_strengths", memos[1].root)

    def _learn(self, given: str | Sequence[Card | str], whole: bool) -> Combination:
        if isinstance(given, Iterator):  # the look-up has used it up
            raise TypeError("cards must be text or a sequence, not an iterator")
        cards = tuple(filter(None, four_cards(given, self.deck)))
        if len(cards) < HAND_SIZE:
            raise InvalidRecord("unknown_card")
        combination = self._read(cards)
        indexes = tuple(sorted(card.index for card in cards))
        self._memos[not whole].keep(indexes, combination if whole else combination.strength)
        return combination


@lru_cache(maxsize=16)
def _memos_for(key: Hashable) -> tuple[Memo, Memo]:
    return Memo(), Memo()
