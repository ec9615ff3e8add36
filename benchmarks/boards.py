"""One board of open cards, played with every hand at once. It is worth hundreds of single deals.

A player here has `shares(view, rng)`, his moves with one hand, and `strategy(board, hand)`, his
moves and their shares for each of `board.closed[hand.to_act]`. `minds_order` says whether the cards
that he opens as the dealer may depend on the order in which they came.
"""

from collections import Counter
from functools import cache
from itertools import combinations, islice, permutations

import numpy as np

from gorka import Hand
from gorka.rules.cards import mask_of

DEALS = {"classic": 20_000, "points": 3000}


class Board:
    """A hand whose betting is about to start, and a sample of all that may lie face down."""

    def __init__(self, hand, dealer, rng):
        self.hand, self.rules, self.seats = hand, hand.rules, range(len(hand.cards))
        self.rng, self.unseen = rng, hand.view().unseen
        self.closed, self.strengths, deals, self._held = [], [], [], []
        generator = np.random.default_rng(rng.getrandbits(64))
        cards = generator.random((DEALS[self.rules.variant], len(self.unseen))).argsort(axis=1)
        for shown in hand.open_cards:
            own, cards = np.hsplit(cards, [4 - len(shown)])
            closed, dealt = self._pairs(own) if shown else self._blind_hands(own)
            self.closed.append(closed)
            self.strengths.append(np.array([self.rules.strength((*shown, *e)) for e in closed]))
            self._held.append(np.array([mask_of([card]) for card in self.unseen])[own].sum(axis=1))
            deals.append(dealt)
        self.deals = np.array(deals)
        """By seat and deal, which of `closed` he has."""
        self.priors = [np.ones(len(each), np.float32) for each in self.closed]
        if self.rules.carries_pot and self.rules.look_at_closed:
            self.priors[-1] = self._kept_by(dealer)
        self._weights = self.priors[-1][self.deals[-1]].astype(float)
        self._weights /= self._weights.sum()
        self.strategy = cache(lambda player, hand: player.strategy(self, hand))
        self.chance, self._best_of = cache(self._chance), cache(self._best_of)

    def _pairs(self, dealt):
        size = len(self.unseen)
        number = np.zeros((size, size), int)
        number[np.triu_indices(size, 1)] = range(size * (size - 1) // 2)
        return list(combinations(self.unseen, 2)), (number + number.T)[dealt[:, 0], dealt[:, 1]]

    def _blind_hands(self, dealt):
        """One of each strength stands for the rest."""
        hands = [tuple(map(self.unseen.__getitem__, each)) for each in dealt.tolist()]
        firsts, back = kinds_of(list(map(self.rules.strength, hands)))
        return [hands[each] for each in firsts], back

    def _kept_by(self, dealer):
        """How likely the dealer was to open these two cards, with each pair that he may have."""
        hand, shown = self.hand, self.hand.open_cards[-1]
        choices = [move.action for move in hand.moves[:-1]]
        firsts, back = kinds_of([100 * a + b for a, b in map(points, self.closed[-1])])
        found = np.full(len(firsts), 1e-6, np.float32)
        for kind, first in enumerate(firsts):
            four = (*self.closed[-1][first], *shown)
            for own in permutations(four) if dealer.minds_order else [four]:
                cards = [*hand.view().cards[:-1], own]
                dealt = Hand.deal(self.rules, hand.starting_stacks, cards, carried=hand.carried_in)
                shares = dealer.shares(dealt.play(*choices).view(len(choices)), self.rng)
                alike = Counter(map(points, combinations(own, 2)))[points(shown)]
                for action, share in shares.items():
                    if points(own[number - 1] for number in action.cards) == points(shown):
                        found[kind] += share / alike
        return found[back]

    def views(self, hand, places):
        """Those of the player to act, with each of these of his `closed`."""
        public, seat = hand.view(), hand.to_act
        before = sum(cards.count(None) for cards in public.cards[:seat])
        for closed in (self.closed[seat][place] for place in places):
            others = islice((card for card in self.unseen if card not in closed), before)
            yield public.suppose([*others, *closed]).view(seat)

    def _chance(self, seat, cards, rivals):
        """That one who knows these cards of his own beats any that these rivals may have."""
        best, held = self._best_of(rivals)
        if None in cards:
            return np.mean(self.strengths[seat][self.deals[seat]] > best)
        return np.mean(self.rules.strength(cards) > best[held & mask_of(cards) == 0])

    def _best_of(self, seats):
        best = np.max([self.strengths[each][self.deals[each]] for each in seats], axis=0)
        return best, sum(self._held[each] for each in seats)

    def gain(self, players, seat, lines):
        """The antes that this seat wins a hand, without bias, from so many lines of betting."""
        return (
            self._won(players, seat, self.hand, self.deals, self._weights, lines) / self.rules.ante
        )

    def carried_out(self, players):
        """The chance of each pot that a hand of the points game may leave."""
        strengths = np.array([self.strengths[seat][self.deals[seat]] for seat in self.seats])
        best = strengths == strengths.max(axis=0)
        takes, chances = best & (best.sum(axis=0) == 1), Counter()
        lines = [(self.hand, self._weights)]
        for hand, weights in lines:
            if hand.finished:
                taken = 0 if hand.claimant is None else weights @ takes[hand.claimant]
                chances[0] += taken
                chances[hand.pot] += weights.sum() - taken
                continue
            actions, shares = self.strategy(players[hand.to_act], hand)
            reached = zip(actions, shares[self.deals[hand.to_act]].T * weights, strict=True)
            lines += [(hand.apply(action), each) for action, each in reached if each.any()]
        return chances

    def _won(self, players, seat, hand, deals, weights, lines):
        """The lines are shared among the moves by their pots and their chances, with some favour
        to the rare. A move that gets less than one is guessed at, and with that chance followed,
        to correct the guess."""
        actions, shares = self.strategy(players[hand.to_act], hand)
        reached = shares[deals[hand.to_act]].T * weights
        moves = [(hand.apply(a), e) for a, e in zip(actions, reached, strict=True) if e.any()]
        claims = np.array([(e.pot + max(e.stakes)) * each.sum() ** 0.7 for e, each in moves])
        total, lot = 0, self.rng.random()
        for (after, each), own in zip(moves, lines * claims / claims.sum(), strict=True):
            kept = each > 0
            some, each = deals[:, kept], each[kept]
            if self.is_over(after, seat):
                total += each @ self._payoffs(after, seat, some, after.contenders)
            elif own >= 1:
                total += self._won(players, seat, after, some, each, own)
            else:
                keen = [e for e in after.contenders if after.stakes[e]]
                seats = after.contenders if self.rules.carries_pot or not keen else keen
                total += (guess := each @ self._payoffs(after, seat, some, seats))
                followed, lot = divmod(lot + own, 1)
                if followed:
                    total += (self._won(players, seat, after, some, each, 1) - guess) / own
        return total

    def is_over(self, hand, seat):
        return hand.finished or (hand.passed[seat] and not self.rules.carries_pot)

    def _payoffs(self, hand, seat, deals, seats):
        """If these seats showed their cards now. The stacks are equal, so there is one pot."""
        strengths = {each: self.strengths[each][deals[each]] for each in seats}
        best = np.max(list(strengths.values()), axis=0)
        winners = sum(each == best for each in strengths.values())
        if not self.rules.carries_pot:
            share = (strengths[seat] == best) / winners if seat in seats else 0 * winners
        elif hand.claimant is None:
            share = np.full(len(best), 1 / len(seats))
        else:
            taken = (strengths[hand.claimant] == best) & (winners == 1)
            share = np.where(taken, hand.claimant == seat, 1 / len(seats))
        return share * hand.pot - paid(hand, seat)


def paid(hand, seat):
    """A pot that is carried, in or out, counts as everyone's equally. Over a run, those cancel."""
    return hand.rules.ante + hand.stakes[seat] + hand.carried_in / len(hand.cards)


def kinds_of(keys):
    """The place of the first with each key, and for each place which of those it is like."""
    return np.unique(keys, return_index=True, return_inverse=True)[1:]


def points(cards):
    return tuple(sorted(card.points for card in cards))
