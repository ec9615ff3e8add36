"""From the public history of a hand to the plan, and the node in it, that a player moves by.

The answer depends on that history alone. The caches only save time.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gorka.analysis import policy
from gorka.analysis.solver import resolving
from gorka.analysis.solver.cfr import normalised
from gorka.analysis.solver.hands import Board, Floats, Matchup, matchup_of
from gorka.analysis.solver.ladder import AFTER_A_RAISE, FROM_THE_START, Ladder, Sizes
from gorka.analysis.solver.plan import Plan
from gorka.analysis.solver.resolving import BRIEF, FULL, ROUGH, Effort, Stage
from gorka.analysis.solver.tree import Node, Path
from gorka.rules.actions import Action, Move
from gorka.rules.hand import Hand
from gorka.rules.hand_facts import HandFacts
from gorka.rules.options import Classic
from gorka.rules.position import Position

MOST_NESTED = 3
MOST_RAISES = 10  # in a longer war, nothing is left of the first plan
SELDOM = 0.01  # a plan's answer to a move that is rarer than this has hardly been trained
CONVERGED = 0.01  # of both antes
ANY_HAND = 0.002  # of an estimated range, the part that may be any hand at all


class Spot(NamedTuple):
    stage: Stage
    path: Path
    """The moves since the plan's own root."""
    is_exact: bool
    """Whether the first plan was for just two players, from the deal, with no hands sampled."""
    is_afresh: bool = False
    """Whether that plan has been dropped, after too many raises."""

    @property
    def plan(self) -> Plan:
        return self.stage.plan

    @property
    def is_thin(self) -> bool:
        return self.stage.ladder.is_thin(self.node.position, self.path)

    @property
    def node(self) -> Node:
        return self.plan.tree.nodes[self.path]

    @property
    def solved(self) -> bool:
        return self.is_exact and self.stage.error <= CONVERGED * 2 * self.plan.tree.rules.ante

    def after(self, action: Action) -> "Spot":
        """In the same plan if the move is on the ladder, and otherwise in a new one."""
        if action in self.node.actions:
            return self._replace(path=(*self.path, action))
        return self.solved_after(action)

    def solved_after(self, action: Action) -> "Spot":
        return self._replace(stage=_stage_after(self.stage, self.path, action), path=())


@dataclass(frozen=True)
class Start:
    """The point in a hand from which the betting is solved."""

    rules: Classic
    stacks: tuple[int, ...]
    board: Board
    moves: tuple[Move, ...]
    public: HandFacts = field(compare=False)
    """The hand at that point or later."""

    @classmethod
    def of(cls, public: HandFacts, moves: tuple[Move, ...]) -> "Start":
        assert isinstance(public.rules, Classic)
        return cls(public.rules, public.starting_stacks, public.open_cards, moves, public)

    @property
    def is_the_deal(self) -> bool:
        return len(self.moves) == len(self.stacks)

    @property
    def is_exact(self) -> bool:
        return self.is_the_deal and len(self.board) == 2 and all(self.board)

    def hand(self) -> HandFacts:
        if len(self.public.moves) == len(self.moves):
            return self.public
        dealt = Hand.deal(self.rules, self.stacks, self.public.cards)
        return dealt.play(*(move.action for move in self.moves))

    def game(self) -> tuple[Position, Matchup, Sequence[Floats]]:
        """The position, the hands, and how likely the trained strategy has made each of them."""
        hand = self.hand()
        assert hand.to_act is not None
        no_cards = ((),) * len(self.stacks)
        root = Position("betting", hand.to_act, hand.stacks, hand.stakes, hand.passed, no_cards)
        matchup = matchup_of(self.rules, self.board, hand.contenders)
        weights = [normalised(side.counts > 0, side.counts) for side in matchup.sides]
        if not self.is_the_deal:
            ranges = policy.ranges(hand)
            for player, seat in enumerate(hand.contenders):
                weights[player] = (
                    matchup.by_kind(player, *ranges[seat]) + ANY_HAND * weights[player]
                )
        return root, matchup, weights


@lru_cache(maxsize=8)
def _first_stage(start: Start, sizes: Sizes, effort: Effort) -> Stage:
    root, matchup, weights = start.game()
    return resolving.first_stage(Ladder(start.rules, root, sizes), matchup, weights, effort)


_stage_after = lru_cache(maxsize=16)(resolving.stage_after)


def duel_begins(moves: Sequence[Move], players: int) -> int:
    """How many of these moves were made before the last two were left alone."""
    passes = (number for number, move in enumerate(moves, 1) if move.action.verb == "pass")
    return max(passes, default=players)


def spot_of(
    public: HandFacts, seat: int, solve: Callable[[Start, Sizes, Effort], Stage] = _first_stage
) -> Spot:
    """Where the betting stands for `seat`, who is one of the last two.

    His own moves that the plan makes are always followed: only the other player is safe in a
    re-solve. His rival's are followed while the plan has a well-trained answer with enough sizes.
    """

    def afresh() -> Spot:
        return Spot(solve(Start.of(public, moves), AFTER_A_RAISE, BRIEF), (), False, True)

    moves = public.moves
    first = duel_begins(moves, len(public.stakes))
    if len(moves) - first > MOST_RAISES:
        return afresh()
    start = Start.of(public, moves[:first])
    stage = solve(start, FROM_THE_START, FULL if start.is_exact else ROUGH)
    spot, nested = Spot(stage, (), start.is_exact), 0
    for move in moves[first:]:
        often, may_nest = spot.plan.how_often(spot.node, move.action), nested < MOST_NESTED
        is_good = often >= SELDOM and not spot.after(move.action).is_thin
        if is_good or (often and (move.seat == seat or not may_nest)):
            spot = spot.after(move.action)
        elif may_nest:
            spot, nested = spot.solved_after(move.action), nested + 1
        else:
            return afresh()
    return spot


def forget() -> None:
    """Empty the caches of plans, so that the next move is worked out cold."""
    for cached in (_first_stage, _stage_after, resolving.tree_of, matchup_of):
        cached.cache_clear()
