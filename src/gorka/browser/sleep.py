"""A phone sleeps and changes networks, and no player at its table may lose by that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gorka.browser.storage import OWNER
from gorka.room.services import SystemClock
from gorka.table.moment import Moment
from gorka.table.pace import Pace
from gorka.table.state import Member, Table

SLEEP = 3
"""Seconds. The worker looks at its clock every second, unless the phone is asleep or too busy."""
NOTICING = 5
"""Seconds within which net/friend/door.js finds that a guest has fallen silent."""


class PhoneClock(SystemClock):
    def __init__(self, on_waking: Callable[[], None]) -> None:
        self._on_waking, self._seen = on_waking, super().now()

    def now(self) -> float:
        before, self._seen = self._seen, super().now()
        if self._seen - before > SLEEP:
            self._on_waking()
        return self._seen


@dataclass(frozen=True, slots=True)
class PhonePace(Pace):
    """The phone can't tell whether a guest has lost the network or it has itself."""

    def away_since(self, member: Member, moment: Moment) -> float | None:
        """Guests come back one by one, so the rest are missed only from when the first has."""
        since = Pace.away_since(self, member, moment)
        return since and max(since, _first_guest_came(moment) or 0)

    def move_by(self, table: Table, member: Member, moment: Moment) -> float | None:
        until, began = Pace.move_by(self, table, member, moment), _began(table, member, moment)
        return until and began and until + (began - table.since)

    def skip_from(self, table: Table, member: Member, moment: Moment) -> float | None:
        if (away_since := self.away_since(member, moment)) is not None:
            return away_since + self.gone
        began = _began(table, member, moment)
        return began and began + self.idle

    def rebuy_by(self, table: Table, short: Sequence[Member], moment: Moment) -> float | None:
        """One who stays away while other guests are here is waited for as long as for a move."""
        if _is_cut_off(table, moment):
            return None
        ends = [table.since + self.rebuy]
        for member in short:
            if (away_since := self.away_since(member, moment)) is not None:
                ends.append(away_since + self.gone)
            elif began := _began(table, member, moment):
                ends.append(began + self.rebuy)
        return max(ends)

    def grace(self, table: Table) -> float:
        """A guest may have been cut off just before his time ran out."""
        key = table.match.to_act and table.member(table.match.to_act).key
        return NOTICING if key and key != OWNER else 0


def _began(table: Table, member: Member, moment: Moment) -> float | None:
    """His time doesn't run while he or the phone is cut off, and then starts afresh."""
    if member.key not in moment.here or _is_cut_off(table, moment):
        return None
    return max(table.since, moment.came_at.get(member.key, 0), _first_guest_came(moment) or 0)


def _is_cut_off(table: Table, moment: Moment) -> bool:
    keys = {table.member(each.name).key for each in table.seated()}
    return bool(keys - {None, OWNER}) and _first_guest_came(moment) is None


def _first_guest_came(moment: Moment) -> float | None:
    """Of those who are here."""
    return min((moment.came_at.get(key, 0) for key in moment.here if key != OWNER), default=None)
