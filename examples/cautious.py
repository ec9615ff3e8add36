"""A bot that plays only good hands. Try: gorka arena examples/cautious.py:Cautious random"""

from gorka import Action


class Cautious:
    def act(self, view, rng):
        legal, hand = view.legal(), view.combination
        if "ready" in legal:  # before the deal
            return Action("ready")
        if "open" in legal:  # the dealer in the points game
            return Action("open", cards=(3, 4))
        good = hand is not None and (hand.kind not in ("nothing", "sum") or hand.points >= 39)
        if "claim" in legal and good:
            return Action("claim")
        if "raise" in legal and (good or rng.random() < 0.1) and not view.stakes[view.seat]:
            lowest, _highest = legal["raise"]
            return Action("raise", lowest)
        if "call" in legal and (good or "pass" not in legal):
            return Action("call")
        return Action("pass")
