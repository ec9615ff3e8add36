"""Side pots, ties and unmatched chips."""

from collections.abc import Iterator, Mapping, Sequence

from gorka.rules.combinations import Combination, judge
from gorka.rules.result import Pot


def unmatched(paid: Sequence[int]) -> tuple[int, ...]:
    """For each seat, what he put in beyond everyone else."""
    second = sorted(paid)[-2]
    return tuple(max(chips - second, 0) for chips in paid)


def layers(paid: Sequence[int], still_in: Sequence[int]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """The matched chips, cut into a layer for each size of stake, with who could win each.

    The top stake can't pass, so every layer has someone to take it.
    """
    floor = 0
    for level in sorted({paid[seat] for seat in still_in}):
        amount = sum(min(chips, level) - floor for chips in paid if chips > floor)
        yield amount, tuple(seat for seat in still_in if paid[seat] >= level)
        floor = level


def share_out(
    paid: Sequence[int], still_in: Sequence[int], shown: Mapping[int, Combination]
) -> tuple[Pot, ...]:
    pots: list[Pot] = []
    for amount, contenders in layers(paid, still_in):
        verdict = judge({seat: shown[seat] for seat in contenders}) if contenders[1:] else None
        winners = verdict.winners if verdict else contenders
        if pots and pots[-1].winners == winners:
            below = pots.pop()
            amount, contenders, verdict = amount + below.amount, below.contenders, below.verdict
        share, odd = divmod(amount, len(winners))
        shares = tuple(share + (place < odd) for place in range(len(winners)))
        pots.append(Pot(amount, contenders, winners, shares, verdict))
    return tuple(pots)
