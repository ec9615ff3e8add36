"""A rival that plays by its chances against any cards, and by the price. It reads no bets."""

from gorka import Action
from gorka.rules.deck import filled

SAMPLES = 150


class PriceBot:
    def act(self, view, rng):
        legal, seat = view.legal(), view.seat
        if "ready" in legal:
            return Action("ready")
        if "open" in legal:
            return Action("open", cards=(3, 4))
        chance = chances(view, rng)

        def pays(action):
            return chance * (view.pot + view.cost(action)) >= view.cost(action)

        if "claim" in legal:
            return Action("claim" if pays("claim") else "pass")
        if "raise" in legal:
            low, high = legal["raise"]
            raised = sum(move.seat == seat and move.action.verb == "raise" for move in view.moves)
            if chance >= 1 - 0.2 / 3**raised:  # each further raise takes a better hand
                return Action("raise", min(max(max(view.stakes) + view.pot * 2 // 3, low), high))
            if "call" not in legal and pays(Action("raise", low)):
                return Action("raise", low)
        return Action("call" if "call" in legal and pays("call") else "pass")


def chances(view, rng):
    seats = sorted(view.contenders, key=lambda seat: seat != view.seat)
    known, unseen = [list(filter(None, view.cards[seat])) for seat in seats], view.unseen
    deals = (list(map(view.rules.strength, filled(known, unseen, rng))) for _ in range(SAMPLES))
    return sum(own > max(others) for own, *others in deals) / SAMPLES
