"""Ready-made sets of house rules."""

from typing import Any

from gorka.rules.checks import one_of, whole_number
from gorka.rules.options import ANTE, VARIANTS, Rules, make_rules

PRESETS = ("friendly", "book")
STARTING_CHIPS = 1000
FRIENDLY_CAP_IN_ANTES = 20


def preset(name: str = "friendly", variant: str = "classic", **changes: Any) -> Rules:
    """The rules of a preset, with any options changed. The friendly cap follows the ante."""
    friendly: dict[str, dict[str, Any]] = {
        "classic": {
            "cap": FRIENDLY_CAP_IN_ANTES * whole_number("ante", changes.get("ante", ANTE), 1)
        },
        "points": {"laps": 2, "look_at_closed": True},
    }
    one_of("variant", variant, VARIANTS)
    options = friendly[variant] if one_of("preset", name, PRESETS) == "friendly" else {}
    return make_rules(variant, options | changes)
