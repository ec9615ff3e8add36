"""What only the host may do. What he couldn't undo on coming back is for the owner alone."""

from msgspec.structs import replace

from gorka.table import contest, identity, seating
from gorka.table.commands.command import Command
from gorka.table.evening import call_last_round, close_table, end_evening
from gorka.table.moment import Moment
from gorka.table.refusal import Refused
from gorka.table.roles import Sender, check_owner
from gorka.table.settings import Choices, settings_from
from gorka.table.state import Table


class AddBot(Command, frozen=True):
    role = "host"
    bot: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.add_bot(identity.with_room_for_one(table, moment.here), self.bot)


class AddPerson(Command, frozen=True):
    role = "host"
    redeals = True
    name: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        table = identity.with_room_for_one(table, moment.here)
        return seating.add_person(table, sender.key, self.name)


class SwapChairs(Command, frozen=True):
    role = "host"
    redeals = True
    player: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.swap_with_next(table, table.member(self.player).id)


class Remove(Command, frozen=True):
    role = "host"
    redeals = True
    player: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        member = table.member(self.player)
        keep_out = not member.bot and member.id != table.owner and member.key != sender.key
        return seating.stand_up(table, self.player).amend(self.player, removed=keep_out)


class Answer(Command, frozen=True):
    role = "host"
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
            if member.key in moment.here and member.key != sender.key:
                raise Refused("seat_in_use", name=member.name)
            table = identity.grant(table, request, host)
        if member.removed:
            return seating.sit_down(table.amend(member.id, removed=False), member.id)
        return table


class Configure(Command, frozen=True):
    role = "host"
    redeals = True
    settings: Choices

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        settings = settings_from(self.settings)
        if table.contest:
            return contest.reconfigured(table, table.contest, settings)
        if table.tonight and settings.format != "evening":  # a match starts from equal chips
            paused = table.stage == "paused" and table.match.in_play
            table = replace(table, last_round=()) if paused else _ending(table, moment)
        return replace(table, wanted=settings)


class Start(Command, frozen=True):
    role = "host"

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return _playing(table, moment)


class Pause(Command, frozen=True):
    role = "host"

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return replace(_begun(table), stage="paused")


class LastRound(Command, frozen=True):
    role = "host"
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return call_last_round(_begun(table))


class PlayOn(Command, frozen=True):
    role = "host"
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        table = _begun(table)
        if not table.contest and (table.wanted or table.settings).format != "evening":
            raise Refused("match_is_chosen")
        return replace(table, last_round=None)


class EndEvening(Command, frozen=True):
    role = "host"
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return _ending(_begun(table), moment)


class HandOver(Command, frozen=True):
    role = "owner"
    player: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        if not table.member(self.player).is_person:
            raise Refused("not_a_person")
        return replace(table.amend(self.player, removed=False), owner=self.player)


class Close(Command, frozen=True):
    role = "owner"

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return close_table(table, moment.now)


def _ending(table: Table, moment: Moment) -> Table:
    if table.match.in_play:
        return _playing(replace(table, last_round=()), moment)
    return end_evening(table, moment.now)


def _playing(table: Table, moment: Moment) -> Table:
    return table if table.stage == "playing" else replace(table, stage="playing", since=moment.now)


def _begun(table: Table) -> Table:
    if table.stage == "gathering":
        raise Refused("not_started")
    return table
