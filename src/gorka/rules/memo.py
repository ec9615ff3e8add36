"""A memory for answers about four cards, filled as they are asked for.

It is four nested lists, `root[a][b][c][d]` by card index, because in CPython that is twice as fast
as hashing. Every order of the same cards leads through the same lists, which keeps it to 2.5 MB
when full. Paths not yet taken lead through shared blank lists to None.
"""

from collections.abc import Hashable
from typing import Any

from gorka.rules.cards import DECK

_BLANK: list[Any] = [None]
for _ in range(4):
    _BLANK.insert(0, [_BLANK[0]] * len(DECK))


class Memo:
    def __init__(self) -> None:
        self.root: list[Any] = list(_BLANK[0])
        self._lists: dict[tuple[int, ...], list[Any]] = {(): self.root}
        self._values: dict[Hashable, Hashable] = {}

    def keep(self, indexes: tuple[int, ...], value: Hashable) -> None:
        """Store a value for the cards with these rising indexes, under every order of them."""
        # Equal values become one object, so that more of them stay in the processor's cache.
        self._link(indexes, self._values.setdefault(value, value))

    def _link(self, indexes: tuple[int, ...], value: object) -> None:
        for place, last in enumerate(indexes):
            self._list_for(indexes[:place] + indexes[place + 1 :])[last] = value

    def _list_for(self, indexes: tuple[int, ...]) -> list[Any]:
        found = self._lists.get(indexes)
        if found is None:
            found = self._lists.setdefault(indexes, list(_BLANK[len(indexes)]))
            self._link(indexes, found)
        return found
