"""Who sits at a puzzle's table.

An answer is judged against sound play, so the rivals are regulars who have no habits. A character
of the hill sits there only if the code names him, since then the coach reckons with him too.
"""

from collections import Counter
from collections.abc import Mapping
from zlib import crc32

from gorka import View
from gorka.bots.hill import HILL
from gorka.story.phrase import called, phrase
from gorka.table.views.position import PositionView, position_view
from gorka.table.views.shapes import PersonView

REGULARS = ("kotofey", "filimon", "karlusha", "prokhor", "savely")


def puzzle_table(code: str, view: View, seat: int, bots: Mapping[int, str]) -> PositionView:
    """Everyone who opens the puzzle meets the same rivals."""
    position, first = position_view(view.suppose(), seat), crc32(code.encode())
    seated = Counter[str]()
    for place, person in enumerate(position.people):
        if place == seat:
            continue
        who = bots[place] if bots.get(place) in HILL else REGULARS[(first + place) % len(REGULARS)]
        seated[who] += 1
        name = called(who, who, seated[who]) if who in HILL else phrase(f"regular.{who}")
        position.people[place] = PersonView(person.id, who, who, seated[who], False, name)
    return position
