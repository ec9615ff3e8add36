"""Digests and mistakes, a moment's worth at a time, since a hint or a bot may be waiting."""

from time import monotonic

from gorka import GorkaError, View
from gorka.records.code import from_code
from gorka.records.digest import Digest, OwnMistake

MOMENT = 0.2  # seconds, after which nothing new is begun


def digests(hands: list[tuple[View, int]]) -> list[Digest]:
    """Of the first of these hands, and of as many more as there is time for."""
    from gorka.coach.digests import digest

    found = [digest(*hands[0])]  # before the clock starts, as it may have much to load
    until = monotonic() + MOMENT
    for view, number in hands[1:]:
        if monotonic() >= until:
            break
        found.append(digest(view, number))
    return found


def mistakes(codes: list[str], after: int) -> tuple[list[list[OwnMistake]], int]:
    """Those of each hand that there is time for, starting after this turn of the first.

    Also the turn at which the last of them was left off, or 0 if it was gone over to its end.
    """
    from gorka.coach.digests import turn_by_turn

    found: list[list[OwnMistake]] = []
    until = monotonic() + MOMENT
    for code in codes:
        found.append([])
        try:
            hand, seat = from_code(code)
            for turn, mistake in turn_by_turn(hand.view(seat), after):
                found[-1] += [mistake] if mistake else []
                if monotonic() >= until:
                    return found, turn
        except GorkaError:  # a code from a file that was tampered with mustn't stop the rest
            pass
        after = 0
    return found, 0
