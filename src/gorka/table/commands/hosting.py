"""What only the host may do. What he couldn't undo on coming back is for the owner alone."""

from contextlib import suppress

from msgspec.structs import replace

from gorka.rules.checks import MIN_PLAYERS
from gorka.table import identity, seating
from gorka.table.commands.command import Command
from gorka.table.dealing import dealing_of
from gorka.table.ending import close_table, end_evening
from gorka.table.formats import FORMATS, format_of
from gorka.table.moment import Moment
from gorka.table.pace import check_pace, pace_of
from gorka.table.refusal import Refused
from gorka.table.roles import Sender, check_owner
from gorka.table.settings import Choices, settings_from
from gorka.table.state import Table


class AddBot(Command, frozen=True):
    role = "host"
    bot: str

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        dealing_of(table).check_newcomer(table, None)

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return seating.has_seat_for(table)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.add_bot(identity.with_room_for_one(table, moment.here), self.bot)


class AddPerson(Command, frozen=True):
    role = "host"
    redeals = True
    name: str

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        if table.settings.days or (table.wanted and table.wanted.days):
            raise Refused("slow_needs_a_phone_each")

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return seating.has_seat_for(table)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        table = identity.with_room_for_one(table, moment.here)
        return seating.add_person(table, sender.key, self.name)


class SwapChairs(Command, frozen=True):
    role = "host"
    redeals = True
    player: str

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        if table.match.in_play:
            raise Refused("between_hands")

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.swap_with_next(table, table.member(self.player).id)


class Remove(Command, frozen=True):
    role = "host"
    redeals = True
    player: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        member = table.member(self.player)
        keep_out = not member.bot and member.id != table.owner and member.key != sender.key
        by = None if member.id == sender.id else sender.id
        return seating.stand_up(table, member.id, by).amend(member.id, removed=keep_out)


class Answer(Command, frozen=True):
    role = "host"
    is_step = False
    request: int
    allow: bool

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        table, request = identity.taken_up(table, self.request)
        if not self.allow:
            return table
        member, host = table.member(request.member), table.member(sender.id)
        # Or anyone who found the table empty could hand himself its seats, and the table too.
        if not host.trusted or (member.id == table.owner and not host.has_played):
            check_owner(table, sender.id)
        if member.key != request.key:
            held = pace_of(table, moment).holds_his_place(table, member, moment)
            if held and member.key != sender.key:
                if member.key in moment.here:
                    raise Refused("seat_in_use", name=member.name)
                raise Refused("seat_is_kept", name=member.name)
            table = identity.grant(table, request, host)
        if member.removed:
            with suppress(Refused):  # round a real deck he can only watch again
                dealing_of(table).check_newcomer(table, request.key)
                return seating.sit_down(table, member.id)
        return table.amend(member.id, removed=False)


class Configure(Command, frozen=True):
    role = "host"
    redeals = True
    settings: Choices

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        settings = settings_from(self.settings)
        check_pace(table, settings, moment.pace)
        if table.contest:  # only these change in mid-match, and the rest waits for the next one
            at_once = {"timer": settings.timer, "days": settings.days, "hints": settings.hints}
            contest = replace(table.contest, agreed=replace(table.contest.agreed, **at_once))
            table = replace(table, settings=replace(table.settings, **at_once), contest=contest)
            return replace(table, wanted=None if settings == contest.agreed else settings)
        if not FORMATS[settings.format].can_be_played(table):
            paused = table.stage == "paused" and table.match.in_play
            table = replace(table, last_round=()) if paused else _ending(table, moment)
        return replace(table, wanted=settings)


class Start(Command, frozen=True):
    role = "convener"

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        enough = table.stage == "gathering" and len(table.seated()) >= MIN_PLAYERS
        return enough or table.stage == "paused"

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return _playing(table, moment)


class Pause(Command, frozen=True):
    role = "host"
    needs_a_start = True

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return table.stage == "playing"

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return replace(table, stage="paused")


class LastRound(Command, frozen=True):
    role = "host"
    redeals = True
    needs_a_start = True

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        super().check(table, sender)
        format_of(table).check_last_round()

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return table.last_round is None

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        """Everyone who is playing deals once more."""
        dealers = tuple(each.name for each in table.seated() if not each.sitting_out)
        return replace(table, last_round=dealers) if table.last_round is None else table


class PlayOn(Command, frozen=True):
    role = "host"
    redeals = True
    needs_a_start = True

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        super().check(table, sender)
        if not FORMATS[table.settings.format].can_be_played(table):
            raise Refused("match_is_chosen")

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return table.last_round is not None and not (table.contest and table.contest.over)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return replace(table, last_round=None)


class EndEvening(Command, frozen=True):
    role = "host"
    redeals = True
    needs_a_start = True

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return not table.is_ending

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return _ending(table, moment)


class HandOver(Command, frozen=True):
    role = "owner"
    is_step = False
    player: str

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return any(each.is_person for each in table.members)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        if not table.member(self.player).is_person:
            raise Refused("not_a_person")
        return replace(table.amend(self.player, removed=False), owner=self.player)


class Close(Command, frozen=True):
    role = "owner"
    is_step = False
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return close_table(table, moment.now)


def _ending(table: Table, moment: Moment) -> Table:
    if table.match.in_play:
        return _playing(replace(table, last_round=()), moment)
    return end_evening(table, moment.now)


def _playing(table: Table, moment: Moment) -> Table:
    return table if table.stage == "playing" else replace(table, stage="playing", since=moment.now)
