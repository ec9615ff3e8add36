"""What the host chooses: the game and its house rules, the seats, the chips and the timer."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gorka.rules.checks import MOST_CHIPS, whole_number
from gorka.rules.options import MIN_PLAYERS, Rules, make_rules
from gorka.rules.presets import preset
from gorka.table.commands import Choices
from gorka.table.refusal import Refused

TIMER_RANGE = (5, 600)


@dataclass(frozen=True)
class Settings:
    variant: str
    options: dict[str, Any]
    seats: int
    chips: int
    """What a newcomer gets, and what a rebuy brings a stack up to."""
    timer: int | None
    hints: bool | None = None
    """If neither on nor off, they are on in a hand that has only one person."""

    @cached_property
    def rules(self) -> Rules:
        return make_rules(self.variant, self.options)


def settings_from(choices: Choices) -> Settings:
    make_rules(choices.variant, choices.options)  # refuses any name that is not an option
    rules = preset(choices.preset, choices.variant, **choices.options)
    for key, value in rules.options().items():
        if type(value) is int:
            whole_number(key, value, 0, MOST_CHIPS)
    seats = rules.max_players if choices.seats is None else choices.seats
    whole_number("seats", seats, MIN_PLAYERS, rules.max_players)
    if whole_number("chips", choices.chips, 1, MOST_CHIPS) < rules.min_chips:
        raise Refused("chips_below_ante", low=rules.min_chips, ante=rules.ante)
    if choices.timer is not None:
        whole_number("timer", choices.timer, *TIMER_RANGE)
    options = {k: list(v) if isinstance(v, tuple) else v for k, v in rules.options().items()}
    return Settings(rules.variant, options, seats, choices.chips, choices.timer, choices.hints)
