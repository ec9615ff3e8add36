"""Classic with two left: play from a solution of the betting since they were left alone.

The solution is for a ladder of sizes. A raise that is off the ladder is added to the tree and the
game is solved again, with our own earlier choices held as they were made.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gorka.analysis.advice import Advice, advice_from, without_rare
from gorka.analysis.beliefs import beliefs
from gorka.analysis.cfr import Solver
from gorka.analysis.duel import ByClass, Classes
from gorka.analysis.habits import habit, trust
from gorka.analysis.kernels import Floats
from gorka.analysis.ranges import Board, own_strength, range_of
from gorka.analysis.tree import Path, Tree, on_ladder, skeleton
from gorka.rules.actions import Action
from gorka.rules.hand import Hand, View

ITERATIONS = 400
HABIT, HABIT_AFTER_A_CROWD = 0.2, 0.5  # the first is as much as keeps us hard to exploit
LARGEST_RAISE = 1  # in pots
RUNGS = 6
STEEPEST, GENTLEST = 3.0, 1.6
SLIP = 0.002
RARE = 0.005
MOST_OFF_LADDER = 3


class Solved(NamedTuple):
    tree: Tree
    classes: Classes
    strategy: Floats
    worth: Floats
    rival_reach: Floats


def advise_heads_up(view: View, seat: int, also: Action | None) -> Advice:
    root, path = start_of_duel(view, seat)
    odd = (also,) if also and also not in choices(root, root.play(*path), seat) else ()
    solved = solution(root, view.open_cards, seat, (*path, *odd))
    node = solved.tree.nodes[path]
    held = solved.classes.of(node.player, own_strength(view, seat))
    met = (
        solved.classes.odds[node.player][0, :, held]
        * solved.rival_reach[node.before[1 - node.player]]
    )
    values = solved.worth[node.rows, held] / max(met.sum(), 1e-30)
    # Moves made before the root are read by guesswork, and a blind player's hands are sampled.
    exact = not any(root.stakes) and not any(root.passed)
    return advice_from(node.actions, solved.strategy[node.rows, held], values, RARE, exact)


def start_of_duel(view: View | Hand, seat: int) -> tuple[Hand, Path]:
    """Where to solve from, and the moves since. A long war of odd raises is taken up afresh."""
    actions = [move.action for move in view.moves]
    root = hand = skeleton(view.rules, view.starting_stacks, [])
    start = odd = 0
    for number, action in enumerate(actions):
        alone = hand.phase == "betting" and len(hand.contenders) == 2
        odd += alone and action not in choices(root, hand, seat)
        if odd > MOST_OFF_LADDER:
            root, start = hand, number
            odd = int(action not in choices(root, hand, seat))
        hand = hand.apply(action)
        if not alone:
            root, start = hand, number + 1
    return root, tuple(actions[start:])


def choices(root: Hand, hand: Hand, seat: int) -> list[Action]:
    """A rival may jump to any rung. We keep to the near ones, which spares us wild swings."""
    low, high = hand.legal().get("raise") or (0, 0)
    most, ladder = _ladder(root)
    top = max(hand.stakes)
    # Raising past what the shorter stack can match is the same as raising to it.
    last = [min(max(most, low), high)] if top < most <= 5 * max([top, *ladder]) else []
    totals = sorted(total for total in {*ladder, *last} if total >= low)
    farthest = top + LARGEST_RAISE * (hand.pot + top - hand.stakes[seat])
    if not totals and top < most and (hand.to_act == seat or not ladder):
        totals = [min(max(min(farthest, most), low), high)]  # the ladder is too short, or too low
    if hand.to_act == seat:
        totals = totals[:1] + [total for total in totals[1:] if total <= farthest]
    return on_ladder(hand, totals)


def solution(root: Hand, board: Board, seat: int, path: Path) -> Solved:
    """The solution that `seat` plays from, once these moves have been made."""
    hand, odd = root, 0
    for number, action in enumerate(path, 1):
        odd = odd if action in choices(root, hand, seat) else number
        hand = hand.apply(action)
    return _solution(root, board, seat, path[:odd])


@lru_cache(maxsize=32)
def _solution(root: Hand, board: Board, seat: int, path: Path) -> Solved:
    """`path` is empty, or ends with a move off the ladder."""
    tree, classes = _tree(root, seat, path), _classes(root, board)
    player = tree.seats.index(seat)
    solver = Solver(tree, ByClass(tree, classes), SLIP)
    met, edge = classes.odds[1 - player].sum(axis=1)
    rival_habit = habit(tree, 1 - player, (1 + edge / np.maximum(met, 1e-30)) / 2)
    solver.learners[1 - player].has_habit(
        rival_habit, trust(root) * (HABIT_AFTER_A_CROWD if any(root.passed) else HABIT)
    )
    for node in (tree.nodes[path[:length]] for length in range(len(path) - 1)):
        if node.player == player:
            earlier = solution(root, board, seat, path[:-1])
            strategy = earlier.strategy[earlier.tree.nodes[node.path].rows]
            solver.learners[player].fix(node, without_rare(strategy, RARE))
    solver.run(ITERATIONS)
    strategies = solver.strategies()
    reaches = solver.reaches(strategies)
    worth = solver.best_reply(player, reaches)
    return Solved(tree, classes, strategies[player], worth, reaches[1 - player])


@lru_cache(maxsize=256)
def _tree(root: Hand, seat: int, path: Path) -> Tree:
    def with_the_moves_made(hand: Hand, so_far: Path) -> list[Action]:
        actions = choices(root, hand, seat)
        made = path[len(so_far) :][:1] if path[: len(so_far)] == so_far else ()
        return actions + [action for action in made if action not in actions]

    return Tree(root, root.contenders, with_the_moves_made)


@lru_cache(maxsize=8)
def _classes(root: Hand, board: Board) -> Classes:
    ranges = [range_of(root.rules, board, seat) for seat in range(len(board))]
    weights = beliefs(root, ranges)
    seats = root.contenders
    return Classes([ranges[seat] for seat in seats], [weights[seat] for seat in seats])


@lru_cache(maxsize=64)
def _ladder(root: Hand) -> tuple[int, list[int]]:
    """The most that can be matched, and totals below it that rise by a steady factor."""
    amounts = root.legal().get("raise")
    if amounts is None:
        return 0, []
    top, step = max(root.stakes), max(root.rules.ante // 2, 1)
    most = min(amounts[1], *(root.stakes[seat] + root.stacks[seat] for seat in root.contenders))
    first = max(
        amounts[0] - top, root.pot // 2 if root.pot <= 2 * root.rules.ante else root.pot // 3
    )
    factor = min(max((max(most - top, 1) / first) ** (1 / (RUNGS - 1)), GENTLEST), STEEPEST)
    totals = {top + first} | {top + round(first * factor**k / step) * step for k in range(1, RUNGS)}
    return most, sorted(
        total for total in totals if total < 0.85 * most or total == amounts[0] < most
    )
