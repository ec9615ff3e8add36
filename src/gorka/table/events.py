"""A table as JSON. An event holds the parts that a step changed; a snapshot holds them all.

Laying events over a snapshot gives the table back, with no logic run but the replay of its latest
hand. The fields' names are the stored format: a new one needs a default, and any other change a
migration.
"""

import json
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from pydantic import ConfigDict, TypeAdapter, with_config
from typing_extensions import TypedDict

from gorka.match import Account, Match
from gorka.records import Record
from gorka.records.read import from_table
from gorka.records.write import to_table
from gorka.table.settings import Settings
from gorka.table.state import Dealt, Line, Member, Night, Request, Stage, Standing, Table


# A field that has been renamed without a migration must fail loudly, not fall back to its default.
@with_config(ConfigDict(extra="forbid"))
class _Parts(TypedDict, total=False):
    settings: Settings
    wanted: Settings | None
    owner: str
    since: float
    stage: Stage
    members: tuple[Member, ...]
    queue: tuple[str, ...]
    requests: tuple[Request, ...]
    chat: tuple[Line, ...]
    serial: int
    dealt: Dealt
    tonight: tuple[str, ...]
    last_round: tuple[str, ...] | None
    night: Night | None
    season: tuple[Standing, ...]
    ledger: tuple[Account, ...]
    players: tuple[str, ...]
    hands_dealt: int
    dealer_seat: int | None
    deal: dict[str, Any] | None
    """The record of the latest hand, but for its actions."""
    actions: list[str]


_PARTS: TypeAdapter[Any] = TypeAdapter(_Parts)
_OF_TABLE = tuple(each.name for each in fields(Table) if each.name != "match")
_OF_MATCH = ("ledger", "players", "hands_dealt", "dealer_seat")


def event(before: Table | None, after: Table) -> str:
    """What has changed; everything, if there was no table before."""
    parts = _changed(before, after, _OF_TABLE)
    parts |= _changed(before and before.match, after.match, _OF_MATCH)
    hand = after.match.hand
    if before is None or hand is not before.match.hand:
        parts["actions"] = [str(move) for move in hand.moves] if hand else []
        if before is None or hand is None or before.dealt.number != after.dealt.number:
            parts["deal"] = hand and to_table(Record(hand)) | {"actions": []}
    return _PARTS.dump_json(parts).decode()


def restore(events: Iterable[str], earlier: Table | None = None) -> Table:
    """The table from a snapshot, or from an earlier state of it, and the events after that."""
    merged: dict[str, Any] = {}
    for text in events:
        merged |= json.loads(text)
    parts, hand = _PARTS.validate_python(merged), None
    if earlier:
        parts = (
            _changed(None, earlier, _OF_TABLE) | _changed(None, earlier.match, _OF_MATCH) | parts
        )
        hand = earlier.match.hand
    if not earlier or "deal" in parts:
        hand = parts["deal"] and from_table(parts["deal"] | {"actions": parts["actions"]}).hand
    elif hand and "actions" in parts:
        hand = hand.play(*parts["actions"][len(hand.moves) :])
    match = Match(parts["settings"].rules, hand=hand, **{name: parts[name] for name in _OF_MATCH})
    return Table(match=match, **{name: parts[name] for name in _OF_TABLE if name in parts})


def _changed(before: object, after: object, names: Iterable[str]) -> dict[str, Any]:
    if before is None:
        return {name: getattr(after, name) for name in names}
    pairs = ((name, getattr(before, name), getattr(after, name)) for name in names)
    return {name: new for name, old, new in pairs if new is not old and new != old}
