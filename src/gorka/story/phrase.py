"""A sentence as data."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeAlias


class Phrase(NamedTuple):
    key: str
    gaps: dict[str, Any]
    """Each is a `Gap`. If `name` is the reader, or a list with him in it, the message
    `<key>_you` is preferred. If `by` is the reader, `<key>_by_you` is."""


Gap: TypeAlias = Phrase | dict[str, str] | str | int


def phrase(key: str, /, **gaps: Gap | None) -> Phrase:
    return Phrase(key, {name: value for name, value in gaps.items() if value is not None})


def who(player: str) -> Gap:
    """A player by his id. Whoever says the phrase knows what he is called."""
    return {"player": player}


def both(items: Sequence[Gap]) -> Gap:
    """As in "a, b and c"."""
    if len(items) == 1:
        return items[0]
    first = reduce(lambda first, last: phrase("list.comma", first=first, last=last), items[:-1])
    return phrase("list.and", first=first, last=items[-1])


def listed(said: Any) -> list[Gap]:
    """What `both` was given."""
    if isinstance(said, Phrase | list) and said[0] in ("list.and", "list.comma"):
        return [*listed(said[1]["first"]), said[1]["last"]]
    return [said]


def called(name: str, bot: str | None, number: int, program: bool = False) -> Phrase | str:
    """One of the room's own bots goes by its kind. Someone's own program is marked as one."""
    if not bot:
        return phrase("program", name=name) if program else name
    kind = phrase(f"bot.{bot}.name")
    return phrase("numbered", name=kind, number=number) if number > 1 else kind
