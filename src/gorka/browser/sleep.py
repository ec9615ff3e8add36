"""A phone sleeps and changes networks, and no player at its table may lose by that."""

from collections.abc import Callable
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
        came = (moment.came_at.get(key, 0) for key in moment.here if key != OWNER)
        return since and max(since, min(came, default=0))

    def move_by(self, table: Table, member: Member, moment: Moment) -> float | None:
        """His time doesn't run while he is away, and starts afresh when he is back."""
        until = Pace.move_by(self, table, member, moment)
        if until is None or member.key not in moment.here:
            return None
        return until + max(moment.came_at.get(member.key, 0) - table.since, 0)

    def grace(self, table: Table) -> float:
        """A guest may have been cut off just before his time ran out."""
        key = table.match.to_act and table.member(table.match.to_act).key
        return NOTICING if key and key != OWNER else 0
