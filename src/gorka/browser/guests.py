"""The lines of those who play at this device's table from their own, held to a room's limits.

net/friend/door.js counts their frames, since a flood has done its harm by the time that it is here.
"""

from gorka.room import Asker, Room, messages
from gorka.room.limits import Limits
from gorka.room.lines import ASKS, Ask, Post, RequestLine, TableLine
from gorka.room.quota import Quota, command_weight
from gorka.table.refusal import Refused

_LIMITS = Limits(all_commands=Limits().commands, jobs_at_once=1)


class Quotas:
    """Each guest's outlasts his line, or opening another would renew it."""

    def __init__(self) -> None:
        self._known: dict[str, Quota] = {}

    def of(self, key: str) -> Quota:
        if len(self._known) > _LIMITS.sockets:
            self._known = {name: each for name, each in self._known.items() if not each.is_idle()}
        return self._known.setdefault(key, Quota("a guest", _LIMITS))


class GuestAtTable(TableLine):
    def __init__(self, room: Room, asker: Asker, post: Post, table_id: str, quota: Quota) -> None:
        super().__init__(room, asker, post, table_id)
        self._quota = quota

    def charge(self, caused: int) -> float:
        return self._quota.commands.spend(command_weight(caused))

    def hear(self, message: bytes) -> bool:
        super().hear(message)
        if sum(map(len, self.inbox)) > _LIMITS.unanswered_bytes:
            self.hang_up(Refused("too_fast", most=int(_LIMITS.commands.a_second)))
        return not self.over


class GuestAsking(RequestLine):
    def __init__(self, room: Room, asker: Asker, post: Post, quota: Quota) -> None:
        super().__init__(room, asker._replace(ration=quota), post)
        self._quota = quota

    def read(self, message: bytes) -> Ask | messages.Pong:
        self._quota.request()
        return messages.read(ASKS, message)
