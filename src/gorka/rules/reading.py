"""The best reading of four cards, wild cards included.

Nothing is tried by brute force. A combination is three or four cards of one family (a rank or a
suit), so it can be made when the natural cards of that family and the wild cards are enough. The
wild cards then become the family's best missing cards, themselves where that is as good.
"""

from collections.abc import Iterable, Sequence, Set
from operator import attrgetter

from gorka.rules.cards import DECK, RANKS, SUITS, Card
from gorka.rules.combinations import Combination, Kind

_BY_RANK = {rank: [card for card in DECK[::-1] if card.rank == rank] for rank in RANKS[::-1]}
_BY_SUIT = {suit: [card for card in DECK[::-1] if card.suit == suit] for suit in SUITS[::-1]}
_LADDER: tuple[tuple[Kind, int, bool], ...] = (
    ("chetverik", 4, True),
    ("khlyust", 4, False),
    ("trynka", 3, True),
    ("three_cards", 3, False),
)


def read_sum(cards: Sequence[Card]) -> Combination:
    return Combination("sum", _highest_first(cards), points=_points(cards))


def read_classic(cards: Sequence[Card], wild: Set[Card], no_combination: str) -> Combination:
    held = _highest_first(cards)
    naturals = [card for card in held if card not in wild]
    wilds = [card for card in held if card in wild]
    ranks = "".join(card.rank for card in naturals)
    suits = "".join(card.suit for card in naturals)

    for kind, size, by_rank in _LADDER:
        families, marks = (_BY_RANK, ranks) if by_rank else (_BY_SUIT, suits)
        needed = size - len(wilds)
        for mark, family in families.items():
            if marks.count(mark) >= needed:
                made, used = _fill(family, size, naturals, wilds)
                if by_rank:
                    return Combination(kind, made, used, rank=mark)
                return Combination(kind, made, used, suit=mark, points=_points(made))

    # Two wild cards always make a trynka, so at most one is left here.
    if no_combination == "points":
        made, used = _fill(DECK[::-1], len(held), naturals, wilds)
        return Combination("nothing", made, used, points=_points(made))
    readings = []
    for suit, family in _BY_SUIT.items():
        made, used = _fill(family, suits.count(suit) + len(wilds), naturals, wilds)
        readings.append(Combination("nothing", made, used, suit=suit, points=_points(made)))
    return max(readings, key=attrgetter("strength"))


def _fill(
    family: Sequence[Card], size: int, naturals: Sequence[Card], wilds: Sequence[Card]
) -> tuple[tuple[Card, ...], tuple[tuple[Card, Card], ...]]:
    """The best `size` cards of a family that this hand can show, and the wild cards used."""
    made = [card for card in naturals if card in family]
    if len(made) == size:
        return tuple(made), ()
    missing = [card for card in family if card not in naturals]
    missing.sort(key=lambda card: (-card.points, card not in wilds))
    added = missing[: size - len(made)]
    free = (card for card in wilds if card not in added)
    copies = (card for card in added if card not in wilds)
    return _highest_first(made + added), tuple(zip(free, copies, strict=False))


def _highest_first(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=attrgetter("index"), reverse=True))


def _points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)
