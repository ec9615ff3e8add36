"""The characters of the thinking bots."""

from typing import NamedTuple


class Temper(NamedTuple):
    blind: float
    """How often it goes blind, where that is cheap."""
    expose: float
    """How often it exposes cards."""
    plays_from: float
    """The chance of winning from which it enters the betting."""
    presses_from: float
    """The chance from which it raises when it could level."""
    bluff: float
    """How often it raises or claims with a hand that it would otherwise throw away."""
    respect: float
    """How much each rival's raise or claim lowers its opinion of its own hand."""
    margin: float
    """How far its chance must exceed the price of staying in."""
    sizes: tuple[float, ...]
    """The raises that it picks from, as shares of the pot."""
    shows_off: bool
    """Whether, as the dealer, it opens its best cards or hides them."""


TIMID = Temper(
    blind=0.02,
    expose=0.03,
    plays_from=0.55,
    presses_from=0.85,
    bluff=0.0,
    respect=0.6,
    margin=0.15,
    sizes=(0.0, 0.25, 0.4, 0.6),
    shows_off=False,
)
BOLD = Temper(
    blind=0.12,
    expose=0.08,
    plays_from=0.3,
    presses_from=0.62,
    bluff=0.25,
    respect=0.35,
    margin=0.0,
    sizes=(0.25, 0.4, 0.6, 0.8, 1.0),
    shows_off=True,
)
