"""How a hand ended: who won what, and why."""

from dataclasses import dataclass

from gorka.rules.combinations import Combination, Verdict


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    contenders: tuple[int, ...]
    """The seats that could win it, or at least part of it where pots were added up."""
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    """What each of the winners takes."""
    verdict: Verdict | None
    """None when nobody else contended for it."""


@dataclass(frozen=True, slots=True)
class Result:
    pots: tuple[Pot, ...]
    """The main pot first, then side pots. None at all when the pot carries over."""
    combinations: tuple[Combination | None, ...]
    """For each seat, the hand that he showed."""
    verdict: Verdict | None
    """The best of all the hands shown."""
    returned: tuple[int, ...]
    """For each seat, the chips that nobody matched."""
    carried: int = 0

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that take any pot."""
        return tuple(sorted({seat for pot in self.pots for seat in pot.winners}))

    @property
    def won(self) -> tuple[int, ...]:
        """For each seat, what he takes from all the pots."""
        won = [0] * len(self.returned)
        for pot in self.pots:
            for seat, share in zip(pot.winners, pot.shares, strict=True):
                won[seat] += share
        return tuple(won)
