"""What to do now, from one seat's view alone."""

from gorka.analysis.advice import Advice, Option
from gorka.analysis.claims import advise_on_claim, advise_on_opening
from gorka.analysis.crowd import advise_in_crowd
from gorka.analysis.heads_up import advise_heads_up
from gorka.rules.actions import Action
from gorka.rules.hand import View


def advise(view: View, also: Action | None = None) -> Advice:
    """The options of the player to act, whose view this is. `also` is a raise to weigh as well."""
    seat = view.seat
    assert seat is not None
    if view.phase == "choosing":  # docs/strategy.md shows that a blind doesn't pay
        return Advice([Option(Action("ready"), 1, 0)], solved=False)
    if view.phase == "opening":
        return advise_on_opening(view, seat)
    if view.rules.carries_pot:
        return advise_on_claim(view, seat)
    if len(view.contenders) == 2:
        return advise_heads_up(view, seat, also)
    return advise_in_crowd(view, seat, also)
