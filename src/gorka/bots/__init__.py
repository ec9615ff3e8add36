"""Bots: a view and a random source go in, an action comes out."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Protocol

from gorka import Action, View
from gorka.bots.biased import BiasedBot
from gorka.bots.hill import HILL
from gorka.bots.master import Master
from gorka.bots.simple import Caller, RandomBot, Shover
from gorka.bots.tempers import BOLD, TIMID
from gorka.bots.thinking import ThinkingBot

__all__ = ["BOTS", "Bot"]


class Bot(Protocol):
    """It may also have `observe(view)`, which is given its view of each hand that it finished."""

    def act(self, view: View, rng: Random) -> Action:
        """A legal action for `view.seat`, whose turn it is. All chance must come from `rng`."""
        ...


BOTS: Mapping[str, Callable[[], Bot]] = MappingProxyType(
    {
        "random": RandomBot,
        "caller": Caller,
        "shover": Shover,
        "timid": partial(ThinkingBot, TIMID),
        "bold": partial(ThinkingBot, BOLD),
        "master": Master,
        **{name: partial(BiasedBot, bias) for name, bias in HILL.items()},
    }
)
"""Each built-in bot by name. Call one to get a fresh bot."""
