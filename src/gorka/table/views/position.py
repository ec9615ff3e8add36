"""A hand that lies on no table, as one seat sees it: in a lesson, a puzzle or a study."""

from collections.abc import Collection, Sequence

from gorka import Hand
from gorka.rules.actions import Legal
from gorka.story.phrase import Phrase, phrase
from gorka.table.history import Played
from gorka.table.state import Member
from gorka.table.views.hand import hand_view
from gorka.table.views.shapes import HandView, PersonView, Shape


class PositionView(Shape):
    hand: HandView
    people: list[PersonView]
    you: str
    legal: Legal | None
    """None unless it is his turn."""
    costs: dict[str, int]


def position_view(
    hand: Hand, seat: int, names: Sequence[Phrase | str] | None = None, shown: Collection[int] = ()
) -> PositionView:
    """The players' ids are p1, p2 and so on. `shown` are seats whose cards are all turned up."""
    played, seats = as_played(hand, shown), range(len(hand.cards))
    called = names or [
        phrase("practice.you") if each == seat else phrase("practice.rival", number=each + 1)
        for each in seats
    ]
    ids = played.players
    people = [PersonView(ids[each], ids[each], None, 1, False, called[each]) for each in seats]
    legal = hand.legal() if hand.to_act == seat else None
    costs = {verb: hand.cost(verb) for verb in ("call", "claim") if verb in (legal or ())}
    seen = hand_view(played, Member(ids[seat], ids[seat]))
    return PositionView(seen, people, ids[seat], legal, costs)


def as_played(hand: Hand, shown: Collection[int] = ()) -> Played:
    seats = tuple(range(len(hand.cards)))
    ids = tuple(f"p{each + 1}" for each in seats)
    return Played(1, hand, ids, seats, tuple(ids[each] for each in shown))
