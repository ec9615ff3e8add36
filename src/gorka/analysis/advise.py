"""What to do now, from one seat's view alone: by the solver where it can, else as trained."""

from functools import cache

from gorka.analysis import policy
from gorka.analysis.advice import Advice
from gorka.machine import has_numba
from gorka.rules.actions import Action
from gorka.rules.hand import View


def advise(view: View, also: Action | None = None, solver: bool = True) -> Advice:
    """The options of the player to act, whose view this is. `also` is a move to cost as well."""
    if solver and _can_be_solved(view):
        from gorka.analysis.solver import advise as solved

        return solved(view, also)
    return policy.advise(view, also)


def shares(view: View, solver: bool = True) -> dict[Action, float]:
    """The same options with their shares alone, which is quicker."""
    if solver and _can_be_solved(view):
        return {option.action: option.share for option in advise(view).options}
    return policy.shares(view)


@cache
def get_ready() -> None:
    """Load the solver, which the very first time means compiling it, so that no move has to."""
    if has_numba():
        from gorka.analysis import solver

        solver.get_ready()


def _can_be_solved(view: View) -> bool:
    two_left = view.phase == "betting" and len(view.contenders) == 2
    return two_left and not view.rules.carries_pot and has_numba()
