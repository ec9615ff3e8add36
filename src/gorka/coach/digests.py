"""One finished hand boiled down, from one seat's view, to figures that only need adding up."""

from collections.abc import Iterator
from hashlib import sha256

from gorka import View
from gorka.coach.checks import seat_of
from gorka.coach.habits import THEMES, habit_of
from gorka.coach.luck import luck
from gorka.coach.reviews import if_mistaken, turns_to_review
from gorka.records.code import to_code
from gorka.records.digest import Digest, OwnMistake

BANDS = {"to_34": 34, "to_37": 37, "to_40": 40, "to_44": 44}
"""Of sums in the points game, each with its highest."""


def digest(view: View, number: int) -> Digest:
    """Without the mistakes, which take far longer to find."""
    seat, last = seat_of(view), len(view.cards) - 1
    code = to_code(view.suppose(), seat)
    return {
        "id": sha256(f"{number} {code}".encode()).hexdigest()[:16],
        "number": number,
        "code": code,
        "game": view.rules.variant,
        "ante": view.rules.ante,
        "net": view.stacks[seat] - view.starting_stacks[seat],
        "luck": round(luck(view), 2),
        "seat": {0: "first", last: "dealer"}.get(seat, "middle"),
        "held": _held(view),
        "mistakes": None,
    }


def mistakes(view: View) -> list[OwnMistake]:
    return [mistake for _, mistake in turn_by_turn(view) if mistake]


def turn_by_turn(view: View, after: int = 0) -> Iterator[tuple[int, OwnMistake | None]]:
    """Each of his turns after that one, with the mistake that he made there, if any."""
    for turn, seen, action in turns_to_review(view):
        if turn <= after:
            continue
        if not (found := if_mistaken(turn, seen, action)):
            yield turn, None
            continue
        habit, code = habit_of(found), to_code(seen.suppose(), seat_of(seen))
        cost = round(found.cost, 3)
        yield turn, OwnMistake(turn=turn, cost=cost, habit=habit, theme=THEMES[habit], code=code)


def _held(view: View) -> str:
    held = view.combination
    if held is None:
        return "unseen"
    if held.kind != "sum":
        return held.kind
    return next(band for band, highest in BANDS.items() if (held.points or 0) <= highest)
