"""Learn two-handed Gorka with OpenSpiel's Monte Carlo CFR, and enter the result in the arena.

    python examples/learner.py                      # writes learner.json in the current folder
    gorka arena examples/learner.py:Learner random

There are far too many hands to learn one by one, so the solver is shown only a sketch of each.
"""

import json
import sys
from pathlib import Path

from gorka import Action

LADDER = (1, 3, 8, 20)
LEARNT = Path("learner.json")


def sketch(view):
    """The seat, both stakes rounded up to the ladder, and roughly what each of the two holds."""
    ante, rival = view.rules.ante, 1 - view.seat
    stakes = [next((n for n in (0, *LADDER) if n * ante >= s), LADDER[-1]) for s in view.stakes]
    if view.phase == "choosing":
        return f"{view.seat} {stakes}"
    own, shown = view.combination, view.open_cards[rival]
    held = f"nothing {own.points // 4}" if own.kind == "nothing" else own.kind
    alike = len({card.suit for card in shown}) == 1 or len({card.rank for card in shown}) == 1
    threat = alike or bool(view.rules.wild_cards & set(shown))
    return f"{view.seat} {stakes} {held} {threat}"


class Learner:
    def __init__(self):
        self.policy = json.loads(LEARNT.read_text(encoding="utf-8"))

    def act(self, view, rng):
        legal, actions, weights = view.legal(), [], []
        for verb, amount, weight in self.policy.get(sketch(view), ()):
            if verb in legal:  # a rival's odd amount may have put the rung out of reach
                span = legal[verb]
                actions.append(Action(verb, span and min(max(amount, span[0]), span[1])))
                weights.append(weight)
        if not any(weights):
            return Action(next(verb for verb in ("ready", "pass", "call") if verb in legal))
        return rng.choices(actions, weights)[0]


def train(iterations):
    import numpy as np
    from open_spiel.python.algorithms.external_sampling_mccfr import ExternalSamplingSolver

    from gorka.envs.openspiel import GorkaGame

    met = {}

    class Sketcher:
        tensor, dict = None, {}

        def set_from(self, state, player):
            """The solver needs no tensor."""

        def string_from(self, state, player):
            key = sketch(state.view(player))
            if key not in met:
                met[key] = state.clone()
            return key

    class SketchedGame(GorkaGame):
        def make_py_observer(self, kind=None, params=None):
            return Sketcher()

    np.random.seed(1)
    game = SketchedGame({"players": 2, "ladder": ";".join(map(str, LADDER))})
    solver = ExternalSamplingSolver(game)
    for _ in range(iterations):
        solver.iteration()
    chances = solver.average_policy().action_probabilities
    return {
        key: [(*game.actions[number][:2], chance) for number, chance in chances(state).items()]
        for key, state in list(met.items())
    }


if __name__ == "__main__":
    policy = train(int(sys.argv[1]) if sys.argv[1:] else 5000)
    LEARNT.write_text(json.dumps(policy), encoding="utf-8")
    print(f"Wrote {len(policy)} situations to {LEARNT}")
