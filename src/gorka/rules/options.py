"""The two games and their house rules. The defaults are by the book."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from typing import Any, ClassVar

from gorka.rules.cards import DECK, RANKS, Card
from gorka.rules.checks import a_list, a_text, one_of, whole_number
from gorka.rules.combinations import Combination
from gorka.rules.errors import InvalidRecord
from gorka.rules.ranking import Ranking
from gorka.rules.reading import read_classic, read_sum
from gorka.rules.spelling import parse_wild

ANTE = 10
MIN_PLAYERS = 2
MAX_WILD_CARDS = 8
NO_COMBINATION = ("points", "best_suit")


@dataclass(frozen=True)
class Rules(Ranking):
    """What `Classic` and `Points` have in common."""

    ante: int

    variant: ClassVar[str]
    max_players: ClassVar[int]
    carries_pot: ClassVar[bool]

    @property
    def wild_cards(self) -> frozenset[Card]:
        return frozenset()

    @property
    def min_chips(self) -> int:
        """What a player must have for a match to deal him in."""
        return self.ante

    def options(self) -> dict[str, Any]:
        """Every option by name, as the constructor takes them."""
        return {option.name: getattr(self, option.name) for option in fields(self)}

    def _set(self, **values: object) -> None:
        for name, value in values.items():
            object.__setattr__(self, name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.options()), ()


@dataclass(frozen=True, init=False)
class Classic(Rules):
    """The game of combinations and raising. `min_raise` is the ante unless given."""

    wild: tuple[str, ...]
    min_raise: int
    cap: int | None
    no_combination: str

    variant = "classic"
    deck = DECK
    max_players = 5
    carries_pot = False

    def __init__(
        self,
        ante: int = ANTE,
        *,
        wild: str | Sequence[str] = ("6",),
        min_raise: int | None = None,
        cap: int | None = None,
        no_combination: str = "points",
    ) -> None:
        whole_number("ante", ante, 1)
        min_raise = ante if min_raise is None else whole_number("min_raise", min_raise, 1)
        if cap is not None and whole_number("cap", cap, 1) < min_raise:
            raise InvalidRecord("cap_below_min_raise", cap=cap, min_raise=min_raise)
        one_of("no_combination", no_combination, NO_COMBINATION)
        names = _wild_names(wild)
        cards = _wild_cards(names)
        if len(cards) > MAX_WILD_CARDS:
            raise InvalidRecord("too_many_wild_cards", count=len(cards), most=MAX_WILD_CARDS)
        self._set(ante=ante, wild=names, min_raise=min_raise, cap=cap)
        self._set(no_combination=no_combination)
        self._rank_alike((cards, no_combination))

    @property
    def wild_cards(self) -> frozenset[Card]:
        return _wild_cards(self.wild)

    def _read(self, cards: Sequence[Card]) -> Combination:
        return read_classic(cards, self.wild_cards, self.no_combination)


@dataclass(frozen=True, init=False)
class Points(Rules):
    """The game of one claimant and a pot that carries over. `laps=0` sets no limit."""

    laps: int
    look_at_closed: bool

    variant = "points"
    deck = tuple(card for card in DECK if card.rank != "6")
    max_players = 4
    carries_pot = True

    def __init__(self, ante: int = ANTE, *, laps: int = 1, look_at_closed: bool = False) -> None:
        self._set(ante=whole_number("ante", ante, 1), laps=whole_number("laps", laps, 0))
        if type(look_at_closed) is not bool:
            raise InvalidRecord("not_true_or_false", key="look_at_closed", value=look_at_closed)
        self._set(look_at_closed=look_at_closed)
        self._rank_alike(self.variant)

    @property
    def min_chips(self) -> int:
        return 2 * self.ante  # with less, he couldn't claim

    def _read(self, cards: Sequence[Card]) -> Combination:
        return read_sum(cards)


VARIANTS: dict[str, type[Classic] | type[Points]] = {"classic": Classic, "points": Points}


def make_rules(variant: object, options: dict[str, Any]) -> Rules:
    """Rules from plain data, refusing an option that this game doesn't have."""
    game = VARIANTS[one_of("variant", variant, VARIANTS)]
    for key in options:
        if key not in option_names(game):
            raise InvalidRecord("not_of_this_game", key=key, variant=game.variant)
    return game(**options)


def option_names(game: type[Rules]) -> tuple[str, ...]:
    return tuple(option.name for option in fields(game))


def _wild_names(wild: str | Sequence[str]) -> tuple[str, ...]:
    """In one order, so that the same wild cards make equal rules however they were listed."""
    names: set[str] = set()
    for typed in [wild] if isinstance(wild, str) else a_list("wild", wild):
        read = parse_wild(a_text("wild", typed))
        if not read and typed is not wild:
            raise InvalidRecord("unreadable_card", typed=typed)
        names.update(read)
    return tuple(sorted(names, key=lambda name: (RANKS.index(name[0]), name)))


@lru_cache(maxsize=64)
def _wild_cards(names: tuple[str, ...]) -> frozenset[Card]:
    return frozenset(card for card in DECK if card.rank in names or str(card) in names)
