"""The bot that plays the trained strategy with a bias."""

from random import Random

from gorka import Action, View
from gorka.bots.bias import Bias


class BiasedBot:
    slow = True

    def __init__(self, bias: Bias) -> None:
        self.bias = bias

    def act(self, view: View, rng: Random) -> Action:
        from gorka.bots.leaning import shares  # it loads the analysis, which is slow

        chosen = shares(view, self.bias)
        return rng.choices(list(chosen), list(chosen.values()))[0]
