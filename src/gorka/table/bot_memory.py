"""What the table's bots have learnt of their rivals. It is stored with the table and never shown.

Invariant: a bot's `Memory.hand` and its notes change in one step, so no hand is learnt twice.
"""

import struct
from collections.abc import Sequence

from msgspec.structs import replace

from gorka.bots import BOTS
from gorka.bots.seated import Rivals, by_distance, by_name
from gorka.table.state import Memory, Table

RIVALS_KEPT = 12
"""A bot forgets those it has gone longest without playing, so a table's size has a bound."""


def yet_to_observe(table: Table) -> str | None:
    """A bot that played the hand that has just ended, and has yet to learn from it."""
    if table.match.hand and table.match.hand.finished:
        for player in table.match.players:
            learns = hasattr(BOTS.get(table.member(player).bot or ""), "observe")
            if learns and table.is_seated(player) and _of(table, player).hand < table.dealt.number:
                return player
    return None


def recalled(table: Table, bot: str) -> Rivals:
    """Its notes on the others in the latest hand."""
    notes, players = _of(table, bot).notes, table.match.players
    known = {player: _unpacked(notes[player]) for player in players if player in notes}
    return by_distance(known, players, players.index(bot))


def observed(table: Table, bot: str, rivals: Rivals) -> Table:
    """The table once the bot has these notes from the latest hand."""
    players = table.match.players
    new = by_name(rivals, players, players.index(bot))
    notes = [(player, old) for player, old in _of(table, bot).notes.items() if player not in new]
    notes += [(player, _packed(numbers)) for player, numbers in new.items()]
    memory = Memory(bot, table.dealt.number, dict(notes[-RIVALS_KEPT:]))
    return replace(table, memories=(*forgotten(table, bot).memories, memory))


def forgotten(table: Table, bot: str) -> Table:
    kept = tuple(each for each in table.memories if each.bot != bot)
    return table if len(kept) == len(table.memories) else replace(table, memories=kept)


def _of(table: Table, bot: str) -> Memory:
    return next((each for each in table.memories if each.bot == bot), Memory(bot))


def _packed(numbers: Sequence[float]) -> bytes:
    return struct.pack(f"<{len(numbers)}f", *numbers)


def _unpacked(data: bytes) -> tuple[float, ...]:
    return struct.unpack_from(f"<{len(data) // 4}f", data)
