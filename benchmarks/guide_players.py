"""Players made for the guide: one who follows it, one who hasn't read it, and two tempers.

The first two also play in the arena:

    gorka arena benchmarks/guide_players.py:Reader timid bold --preset friendly
"""

import numpy as np
from board_players import Master
from boards import kinds_of

from gorka import Action
from gorka.rules.combinations import KINDS

LOOKS = ("plain", "suited", "pair", "wild")
NOTHING, THREE, TRYNKA, KHLYUST = HELD = ("nothing", "three", "trynka", "khlyust")
SMALL_IN_ANTES = 2
PASS, LEVEL = Action("pass"), Action("call")


def look(rules, cards):
    """What two open cards show. A blind player's none are plain."""
    if not rules.wild_cards.isdisjoint(cards):
        return "wild"
    if len({card.rank for card in cards}) < len(cards):
        return "pair"
    return "suited" if len({card.suit for card in cards}) < len(cards) else "plain"


def held(combination):
    """A chetverik goes with the khlyusts."""
    return HELD[min(KINDS.index(combination.kind), len(HELD)) - 1]


def rivals_looks(hand):
    """Of those still in, the highest stake first."""
    rivals = sorted(set(hand.contenders) - {hand.to_act}, key=lambda seat: -hand.stakes[seat])
    return [look(hand.rules, hand.open_cards[seat]) for seat in rivals]


def by_one_ante(hand):
    return Action("raise", hand.legal()["raise"][0])


def stay(hand):
    """The cheapest way to stay in."""
    return LEVEL if "call" in hand.legal() else by_one_ante(hand)


def give_up(hand):
    return PASS if "pass" in hand.legal() else LEVEL


class ByRule:
    """He decides by his combination and by what everyone can see, and tosses no coin."""

    def act(self, view, rng):
        return self.move(view, view.combination) if view.phase == "betting" else Action("ready")

    def strategy(self, board, hand):
        seat = hand.to_act
        firsts, back = kinds_of(board.strengths[seat])
        fours = [(*board.closed[seat][first], *hand.open_cards[seat]) for first in firsts]
        moves = [self.move(hand, hand.rules.rank(four)) for four in fours]
        actions = list(dict.fromkeys(moves))
        return actions, np.eye(len(actions))[list(map(actions.index, moves))][back]


class Newcomer(ByRule):
    """He stays in with any combination, as cheaply as he can, and passes without one."""

    def move(self, hand, combination):
        return give_up(hand) if held(combination) == NOTHING else stay(hand)


class Reader(ByRule):
    """He follows the guide's rules of thumb, and knows nothing else."""

    def move(self, hand, combination):
        if not any(hand.stakes):
            return by_one_ante(hand) if self._enters(hand, combination) else PASS
        if self._presses(hand, combination) and "raise" in hand.legal():
            return Action("raise", hand.legal()["raise"][1])
        return stay(hand) if self._answers(hand, combination) else give_up(hand)

    def _enters(self, hand, combination):
        rivals, own = rivals_looks(hand), look(hand.rules, hand.open_cards[hand.to_act])
        if held(combination) == NOTHING:
            return "wild" not in rivals and (len(rivals) == 1 or own != "plain")
        return held(combination) != THREE or "wild" not in rivals or combination.suit in "hd"

    def _presses(self, hand, combination):
        return held(combination) == KHLYUST and "wild" not in rivals_looks(hand)

    def _answers(self, hand, combination):
        raiser, price = rivals_looks(hand)[0], max(hand.stakes) - hand.stakes[hand.to_act]
        small = price <= SMALL_IN_ANTES * hand.rules.ante
        if held(combination) == THREE:
            return small and "call" in hand.legal()
        if held(combination) == TRYNKA:
            return small or raiser == "plain"
        return held(combination) == KHLYUST


TRAINED = Master(solver=False)


class Timid:
    """The strategy, except that he passes whatever is below a trynka."""

    def strategy(self, board, hand):
        actions, shares = board.strategy(TRAINED, hand)
        seat, shares = hand.to_act, shares.copy()
        fours = ((*closed, *hand.open_cards[seat]) for closed in board.closed[seat])
        weak = [held(hand.rules.rank(four)) in (NOTHING, THREE) for four in fours]
        shares[weak] = [action == give_up(hand) for action in actions]
        return actions, shares


class Bold:
    """The strategy, except that he never gives up while he has staked nothing."""

    def strategy(self, board, hand):
        actions, shares = board.strategy(TRAINED, hand)
        if hand.stakes[hand.to_act] or max(hand.stakes) > SMALL_IN_ANTES * hand.rules.ante:
            return actions, shares
        shares, passes = shares.copy(), actions.index(PASS)
        shares[:, actions.index(stay(hand))] += shares[:, passes]
        shares[:, passes] = 0
        return actions, shares
