"""What the host chooses: the game, its house rules and format, the seats, chips and timer."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from gorka.rules.checks import MIN_PLAYERS, MOST_CHIPS, whole_number
from gorka.rules.presets import STARTING_CHIPS, preset_with
from gorka.table.formats import FORMATS, Format
from gorka.table.pace import MOST_DAYS
from gorka.table.refusal import Refused
from gorka.table.state import Settings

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
    format: Annotated[str, Meta(pattern=rf"^({'|'.join(FORMATS)})\Z")] = Format.name
    rounds: int | None = None
    days: int | None = None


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
    if choices.days is not None:
        whole_number("days", choices.days, 1, MOST_DAYS)
    format = FORMATS[choices.format]
    rounds = format.usual_rounds
    if choices.rounds is not None:
        rounds = whole_number("rounds", choices.rounds, 1, format.most_rounds(choices.chips))
    timer = None if choices.days else choices.timer
    own = (seats, choices.chips, format.name, rounds, timer, choices.hints)
    return Settings(rules.variant, {}, *own, days=choices.days).with_rules(rules)
