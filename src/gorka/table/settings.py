"""What the host chooses: the game, its house rules and format, the seats, chips and timer."""

from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gorka.match.formats import USUAL_ROUNDS, Format, most_rounds
from gorka.rules.checks import MIN_PLAYERS, MOST_CHIPS, whole_number
from gorka.rules.options import Rules, make_rules
from gorka.rules.presets import STARTING_CHIPS, preset_with
from gorka.table.refusal import Refused

TIMER_RANGE = (5, 600)


class Choices(Struct, frozen=True, forbid_unknown_fields=True):
    """Settings as they are asked for: a preset, and the options that differ from it."""

    variant: str = "classic"
    preset: str = "friendly"
    options: dict[str, Any] = {}
    seats: int | None = None
    chips: int = STARTING_CHIPS
    timer: int | None = None
    hints: bool | None = None
    format: Format = "evening"
    rounds: int | None = None


class Settings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    variant: str
    options: dict[str, Any]
    seats: int
    chips: int
    """What a newcomer gets, and what a rebuy brings a stack up to."""
    timer: int | None
    hints: bool | None = None
    """If neither on nor off, they are on in a hand that has only one person."""
    whole_rebuys: bool = False
    """Whether a rebuy adds all of `chips` instead, as it does in the terminal."""
    format: Format = "evening"
    rounds: int | None = None
    """How many a match lasts, or how many a knockout plays at each ante."""

    @cached_property
    def rules(self) -> Rules:
        return make_rules(self.variant, self.options)

    def with_rules(self, rules: Rules) -> "Settings":
        return replace(self, options=_plain_options(rules))


def settings_from(choices: Choices) -> Settings:
    rules = preset_with(choices.preset, choices.variant, choices.options)
    for key, value in rules.options().items():
        if type(value) is int:
            whole_number(key, value, 0, MOST_CHIPS)
    seats = rules.max_players if choices.seats is None else choices.seats
    whole_number("seats", seats, MIN_PLAYERS, rules.max_players)
    if whole_number("chips", choices.chips, 1, MOST_CHIPS) < rules.min_chips:
        raise Refused("chips_below_ante", low=rules.min_chips, ante=rules.ante)
    if choices.timer is not None:
        whole_number("timer", choices.timer, *TIMER_RANGE)
    game = (rules.variant, _plain_options(rules), seats, choices.chips)
    rounds = checked_rounds(choices.format, choices.rounds, choices.chips)
    return Settings(*game, choices.timer, choices.hints, format=choices.format, rounds=rounds)


def checked_rounds(format: Format, rounds: int | None, chips: int) -> int | None:
    if rounds is None:
        return USUAL_ROUNDS.get(format)
    if format == "evening":
        raise Refused("rounds_need_a_match")
    return whole_number("rounds", rounds, 1, most_rounds(chips))


def _plain_options(rules: Rules) -> dict[str, Any]:
    return {k: list(v) if isinstance(v, tuple) else v for k, v in rules.options().items()}
