"""A device's tables as a saved file has them, and bringing such tables back.

Invariant: a state that has been in a file is among the `marks` of every copy that continues it.
"""

import asyncio
import re
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from msgspec import Struct, json

from gorka.browser import hidden_cards
from gorka.browser.soundness import check_hand, check_table, require
from gorka.browser.storage import OWNER, HandRow, IndexedStorage, Row, hand_row, row_of
from gorka.room.room import is_table_id, new_table_id
from gorka.room.storage import damage_refused
from gorka.rules.checks import MOST_CHIPS
from gorka.table import codec
from gorka.table.history import Played, hands_finished, of_its_members
from gorka.table.migration import migrated_hand, shared_phones
from gorka.table.moment import Moment
from gorka.table.recording import newly_played
from gorka.table.refusal import Refused
from gorka.table.state import Table

_LATEST = 10**11
"""In seconds. The log of progress takes no later time."""


class SavedTable(Struct):
    id: str
    version: int
    at: float
    table: str
    hands: list[tuple[int, str]]
    commands: list[str]
    marks: list[str]
    played: float | None = None


class TablesToSave(Struct):
    tables: list[SavedTable]
    damaged_tables: int
    damaged_hands: int
    """Both are left out, or the file wouldn't open."""


class BroughtBack(Struct):
    added: int = 0
    updated: int = 0
    copied: int = 0
    """Tables that were played on at both phones, and are now here twice."""
    dealt_again: int = 0
    """Hands in play that start again, as the file lacks cards that people had looked at."""


class _Copy(NamedTuple):
    row: Row
    table: Table

    @property
    def past(self) -> set[str]:
        return {self.row.id, *self.row.commands, *self.row.marks}

    def continues(self, other: "_Copy") -> bool:
        """Whether all that people did at the other was done here too."""
        return set(other.row.commands[-1:]) <= self.past

    def is_ahead_of(self, other: "_Copy") -> bool:
        """Where people did the same at both, bots may have finished a hand while someone looked."""
        further = hands_finished(self.table) > hands_finished(other.table)
        return self.continues(other) and (further or not other.continues(self))


async def tables_in(storage: IndexedStorage) -> TablesToSave:
    rows, found, lost = await storage.renewed_rows(), [], 0
    for row, table in _readable(rows):
        hands = []
        for played in of_its_members(await storage.hands(row.id, 1, hands_finished(table)), table):
            seen = hand_row(row.id, hidden_cards.hand_as_seen(played, table))
            hands.append((seen.number, seen.data))
            await asyncio.sleep(0)
        lost += hands_finished(table) - len(hands)
        text = codec.event(None, hidden_cards.table_as_seen(table))
        past = (row.commands, row.marks, row.played)
        found.append(SavedTable(row.id, row.version, row.at, text, hands, *past))
    return TablesToSave(found, len(rows) - len(found), lost)


async def bring_back(
    storage: IndexedStorage, tables: list[SavedTable], moment: Moment
) -> BroughtBack:
    """All are checked before any is written, and nothing played here is lost."""
    if len({each.id for each in tables if is_table_id(each.id)}) < len(tables):
        raise Refused("table_damaged")
    stored = await storage.call("tableRows", list[Row])
    versions, here = {each.id: each.version for each in stored}, _readable(stored)
    outcome, rows, hands = BroughtBack(), dict[str, Row](), list[HandRow]()
    for saved in tables:
        brought, history = await _checked(saved, moment)
        kin = [each for each in here if each.past & brought.past]
        if behind := next((each for each in kin if brought.is_ahead_of(each)), None):
            outcome.updated += 1
            here.remove(behind)
            id, version = behind.row.id, max(saved.version, behind.row.version + 1)
            copy = behind.row.copy
            await _keep_known_cards(history, storage, id)
        elif any(each.continues(brought) for each in kin):
            continue
        else:
            outcome.copied += bool(kin)
            outcome.added += not kin
            is_taken = saved.id in versions or saved.id in rows
            id, version = new_table_id() if is_taken else saved.id, saved.version
            copy = next(n for n in count(1) if all(each.row.copy != n for each in kin))
        outcome.dealt_again += hidden_cards.must_start_again(brought.table)
        table = hidden_cards.with_new_cards(brought.table, moment)
        row = rows[id] = row_of(id, version, saved.at, table, saved.commands)
        row.played, row.copy = brought.row.played, copy
        row.marks = list(dict.fromkeys([saved.id, *saved.marks, *saved.commands[-1:]]))
        here.append(_Copy(row, table))
        ended = newly_played(brought.table, table)
        hands += [hand_row(id, each) for each in (*history.values(), *ended)]
    if not await storage.call("putWhole", bool, list(rows.values()), hands, versions):
        raise Refused("stale")
    return outcome


def _readable(rows: list[Row]) -> list[_Copy]:
    found = []
    for row in rows:
        with suppress(Refused), damage_refused():
            found.append(_Copy(row, codec.restore([row.table])))
    return found


async def _checked(saved: SavedTable, moment: Moment) -> tuple[_Copy, dict[int, Played]]:
    history, played = {}, saved.at if saved.played is None else saved.played
    with damage_refused():
        table = codec.restore([saved.table])
        guests = [each for each in table.members if re.fullmatch("[0-9a-f]{64}", each.key or "")]
        require(table.holder(OWNER) or guests)  # the owner's seat may have moved to a guest's phone
        require(table.dealt.number <= saved.version < MOST_CHIPS)
        require(0 <= saved.at <= _LATEST and 0 <= played <= _LATEST)
        check_table(table, moment)
        phones = shared_phones(saved.table)
        for number, data in saved.hands:
            history[number] = Played.from_data(number, json.decode(migrated_hand(data, phones)))
            require(0 < number <= saved.version)
            check_hand(history[number], table)
            await asyncio.sleep(0)
        row = row_of(saved.id, saved.version, saved.at, table, saved.commands)
    row.marks, row.played = saved.marks, played
    return _Copy(row, table), history


async def _keep_known_cards(history: dict[int, Played], storage: IndexedStorage, id: str) -> None:
    for known in await storage.hands(id, 1, max(history, default=0)):
        if known.number in history:
            history[known.number] = hidden_cards.with_known_cards(history[known.number], known.hand)
        await asyncio.sleep(0)
