"""How long each wait is at a table, and what it means that someone isn't connected."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from gorka.table.refusal import Refused
from gorka.table.state import Member, Settings, Table

if TYPE_CHECKING:
    from gorka.table.moment import Moment

DAY = 24 * 60 * 60
MOST_DAYS = 3
_FOR_THE_EYE = ("bot", "hurried_bot", "dealing", "unseen_win", "showdown", "side_pot")


@dataclass(frozen=True, slots=True)
class Pace:
    """All that a pace is asked, with a live table's answers. Each room has its own, in seconds."""

    name: ClassVar[str] = "live"
    runs_unattended: ClassVar[bool] = False
    """If not, the table stands still while nobody is there, and its wait then starts afresh."""
    anyone_starts: ClassVar[bool] = False
    """Whether a seated player may begin a game without the host."""

    bot: float = 0.9
    """A bot's shortest pause; its longest is twice that."""
    hurried_bot: float = 0.25
    dealing: float = 0.7
    choice: float = 5
    """For a choice before the deal, where there is one to make."""
    unseen_win: float = 4
    showdown: float = 9
    """The page spends the first two or three on turning the cards."""
    side_pot: float = 3
    reconnect: float = 10
    """How long the deal is held for someone who has just dropped out."""
    gone: float = 60
    """After this long away, the others may have a player passed."""
    idle: float = 120
    """The same for one who is there but doesn't move."""
    back: float = 45
    """How long one who has been `gone` has to move, once he is back."""
    rebuy: float = 30
    """How long a carried pot is held for someone who must rebuy to play for it."""
    can_be_slow: bool = False
    """Only a server can be reached at whatever hour each player is free."""

    def away_since(self, member: Member, moment: "Moment") -> float | None:
        """From when the game has missed him; None if it deals to him and waits for him."""
        if member.bot or member.key in moment.here:
            return None
        return moment.left_at.get(member.key or "", moment.served_since)

    def holds_his_place(self, table: Table, member: Member, moment: "Moment") -> bool:
        """While he does, nobody can give it away, or act as host for him."""
        return member.key in moment.here

    def move_by(self, table: Table, member: Member, moment: "Moment") -> float | None:
        """When the time of the person to act runs out."""
        allowed: float | None = table.dealt.timer
        hand = table.match.hand
        if hand and hand.phase == "choosing" and not table.is_shared(member.key):
            alone = all(table.member(p).bot or p == member.id for p in table.match.players)
            if not (alone and member.is_person):  # who keeps only bots waiting needn't hurry
                allowed = self.choice
        return None if allowed is None else table.since + allowed

    def grace(self, table: Table) -> float:
        """How long after its time has run out the room still waits for the move."""
        return 0

    def skip_from(self, table: Table, member: Member, moment: "Moment") -> float | None:
        """From when the others may have the person to act passed."""
        idle = table.since + self.idle
        if (away_since := self.away_since(member, moment)) is not None:
            return min(idle, away_since + self.gone)
        if member.key in moment.back_at:
            return max(idle, moment.back_at[member.key] + self.back)
        return idle

    def rebuy_by(self, table: Table, short: Sequence[Member], moment: "Moment") -> float | None:
        """When a carried pot stops being held for these."""
        return table.since + self.rebuy


@dataclass(frozen=True, slots=True)
class SlowPace(Pace):
    """Its players are never there together, so one is missed only by letting his time run out.

    Each wait is counted from the step that began it, and no step is dated back. So however long
    nobody has looked, only one person's time can have run out.
    """

    name = "slow"
    runs_unattended = True
    anyone_starts = True

    move: float = DAY

    def away_since(self, member: Member, moment: "Moment") -> float | None:
        return None

    def holds_his_place(self, table: Table, member: Member, moment: "Moment") -> bool:
        plays = table.is_seated(member.id) and not table.sits_out(table.match.account(member.id))
        return plays or member.key in moment.here

    def move_by(self, table: Table, member: Member, moment: "Moment") -> float | None:
        return table.since + self.move

    def skip_from(self, table: Table, member: Member, moment: "Moment") -> float | None:
        return None


def pace_of(table: Table, moment: "Moment") -> Pace:
    """A hand is played out at the pace that it was dealt at."""
    days = table.dealt.days if table.match.in_play else table.settings.days
    return _slowed(moment.pace, days * DAY, bool(moment.here)) if days else moment.pace


def check_pace(table: Table, settings: Settings, room: Pace) -> None:
    """That this table, in a room of this pace, can be played by these settings."""
    if settings.days and not room.can_be_slow:
        raise Refused("slow_needs_a_server")
    shared = table.dealing == "real" or any(table.is_shared(each.key) for each in table.members)
    if settings.days and shared:
        raise Refused("slow_needs_a_phone_each")


@lru_cache(maxsize=32)
def _slowed(live: Pace, move: float, watched: bool) -> SlowPace:
    pauses = {} if watched else dict.fromkeys(_FOR_THE_EYE, 0)
    return SlowPace(**{**asdict(live), **pauses, "move": move, "rebuy": move})
