"""Pricing the hands of a match on the hill, one at a time."""

from collections.abc import Mapping

from gorka import View
from gorka.stats.stars import Turn


def priced(view: View, bots: Mapping[int, str]) -> tuple[list[Turn], float]:
    """Its turns, and its luck."""
    from gorka.coach.luck import luck
    from gorka.coach.turn_prices import turns_of

    return turns_of(view, bots), luck(view)


def priced_again(view: View, numbers: list[int]) -> list[Turn]:
    from gorka.coach.turn_prices import against_sound_play

    return against_sound_play(view, numbers)
