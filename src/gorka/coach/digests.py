"""One finished hand boiled down, from one seat's view, to figures that only need adding up."""

from hashlib import sha256

from gorka import View
from gorka.coach.characters import NO_BOTS, Bots
from gorka.coach.checks import seat_of
from gorka.coach.habits import THEMES, habit_of
from gorka.coach.luck import luck
from gorka.coach.reviews import Decision, review
from gorka.records.code import Marks, to_code
from gorka.stats.digest import BANDS, Digest, OwnMistake


def digest(view: View, number: int, bots: Bots = NO_BOTS, open_only: bool = False) -> Digest:
    """Without the mistakes, which take far longer to find."""
    seat, last = seat_of(view), len(view.cards) - 1
    hand = view.suppose()
    return {
        # Without the bots, as in the ids that browsers have stored.
        "id": sha256(f"{number} {to_code(hand, seat)}".encode()).hexdigest()[:16],
        "number": number,
        "code": to_code(hand, seat, Marks(bots=bots)),
        "game": view.rules.variant,
        "ante": view.rules.ante,
        "net": view.stacks[seat] - view.starting_stacks[seat],
        "luck": round(luck(view, open_only), 2),
        "seat": {0: "first", last: "dealer"}.get(seat, "middle"),
        "held": held(view),
        "mistakes": None,
    }


def mistakes(view: View, bots: Bots = NO_BOTS) -> list[OwnMistake]:
    return [own_mistake(e, bots) for e in review(view, bots) if e.made.grade == "mistake"]


def own_mistake(made: Decision, bots: Bots) -> OwnMistake:
    habit, code = habit_of(made), to_code(made.view.suppose(), seat_of(made.view), Marks(bots=bots))
    cost = round(made.cost, 3)
    return OwnMistake(turn=made.turn, cost=cost, habit=habit, theme=THEMES[habit], code=code)


def held(view: View) -> str:
    made = view.combination
    if made is None:
        return "unseen"
    if made.kind != "sum":
        return made.kind
    return next(band for band, highest in BANDS.items() if (made.points or 0) <= highest)
