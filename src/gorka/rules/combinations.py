"""What four cards are worth, and why one hand beats another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gorka.rules.cards import HAND_SIZE, RANKS, SUITS, Card

Kind: TypeAlias = Literal["sum", "nothing", "three_cards", "trynka", "khlyust", "chetverik"]
Ground: TypeAlias = Literal["kind", "suit", "points", "rank", "natural", "tie"]

# Weakest kind first, each with what settles two hands of that kind, in order.
_GROUNDS: dict[Kind, tuple[Ground, ...]] = {
    "sum": ("points",),
    "nothing": ("points", "suit"),
    "three_cards": ("suit", "points"),
    "trynka": ("rank",),
    "khlyust": ("suit", "points"),
    "chetverik": ("rank",),
}
KINDS = tuple(_GROUNDS)


@dataclass(frozen=True, slots=True)
class Combination:
    """The best reading of four cards. The points game has the one kind `sum`."""

    kind: Kind
    cards: tuple[Card, ...]
    """The cards that count, highest first, each wild card as what it became."""
    wilds: tuple[tuple[Card, Card], ...] = ()
    """Each wild card that was used, with the card that it became."""
    suit: str | None = None
    rank: str | None = None
    points: int | None = None
    strength: int = field(init=False, compare=False, repr=False)
    """Higher is better and equal is a tie. Only the order of these numbers has a meaning."""

    def __post_init__(self) -> None:
        scores = [score for _, score in _scores(self)]
        strength = sum(score << 6 * (3 - place) for place, score in enumerate(scores))
        object.__setattr__(self, "strength", strength)


@dataclass(frozen=True, slots=True)
class Verdict:
    """Who holds the best hand, and what put it above the next best, the `runner_up`'s."""

    winners: tuple[int, ...]
    runner_up: int | None
    decided_by: Ground


def judge(hands: Sequence[Combination] | Mapping[int, Combination]) -> Verdict:
    """Compare two or more hands, in order of seats or keyed by seat."""
    held = hands if isinstance(hands, Mapping) else dict(enumerate(hands))
    if len(held) < 2:
        raise ValueError("judge needs two or more hands")
    best, second, *_ = order = sorted(held, key=lambda seat: (-held[seat].strength, seat))
    winners = tuple(seat for seat in order if held[seat].strength == held[best].strength)
    if len(winners) > 1:
        return Verdict(winners, None, "tie")
    pairs = zip(_scores(held[best]), _scores(held[second]), strict=False)
    return Verdict(winners, second, next(ours[0] for ours, theirs in pairs if ours != theirs))


def _scores(hand: Combination) -> list[tuple[Ground, int]]:
    """What is compared, in order: at most four numbers, each below 64."""
    score: dict[Ground, int] = {
        "suit": SUITS.index(hand.suit) if hand.suit else 0,
        "rank": RANKS.index(hand.rank) if hand.rank else 0,
        "points": hand.points or 0,
    }
    return [
        ("kind", KINDS.index(hand.kind)),
        *((ground, score[ground]) for ground in _GROUNDS[hand.kind]),
        ("natural", HAND_SIZE - len(hand.wilds)),
    ]
