"""What a table plays: an open evening, a match of so many rounds, or a knockout."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, get_args

from gorka.rules.checks import MAX_CHIPS, MOST_CHIPS
from gorka.rules.options import Rules, house_rules_of, make_rules

Format: TypeAlias = Literal["evening", "rounds", "knockout"]
FORMATS: tuple[Format, ...] = get_args(Format)
USUAL_ROUNDS = {"rounds": 3, "knockout": 2}
"""In a round everyone deals once. A knockout's ante doubles after so many."""
MOST_ROUNDS = 100


def most_rounds(chips: int) -> int:
    """Few enough that all the rebuys that a match could need still fit in a record."""
    return min(MOST_ROUNDS, 20 * MOST_CHIPS // chips)


def doubled(rules: Rules) -> Rules:
    """The same game for twice the chips: the ante, the smallest raise and the cap."""
    declared, options = house_rules_of(type(rules)), rules.options()
    for name, value in options.items():
        if value and declared[name].kind in ("chips", "chips_or_ante", "limit"):
            options[name] = min(2 * value, MAX_CHIPS)
    return make_rules(rules.variant, options)


def places(merits: Mapping[str, Any]) -> dict[str, int]:
    """From 1, the best first. Equals share a place, and the next is then left out: 1, 1, 3."""
    found = {name: 1 + sum(e > own for e in merits.values()) for name, own in merits.items()}
    return dict(sorted(found.items(), key=lambda each: each[1]))
