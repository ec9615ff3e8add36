"""The bot that plays by the analysis."""

from functools import cache
from random import Random

from gorka import Action, Classic, Hand, Points, View


class Master:
    slow = True
    """A server has such a bot think in a worker process."""

    def __init__(self) -> None:
        get_ready()

    def act(self, view: View, rng: Random) -> Action:
        from gorka.analysis.advise import advise

        actions, shares, *_ = zip(*advise(view).options, strict=True)
        action: Action = rng.choices(actions, shares)[0]
        return action


@cache
def get_ready() -> None:
    """Load the solver, which the very first time means compiling it, so that no move has to."""
    from gorka.analysis.advise import advise  # slow to load, and the other bots don't need it

    for rules, choices in (
        (Classic(), ["ready"] * 2),
        (Classic(), ["ready"] * 3),
        (Points(), ["ready", "open 1 2"]),
    ):
        hand = Hand.deal(rules, [20] * len(choices), rng=Random(0))
        advise(hand.play(*choices).view(0))
