"""Coming to a table, and leaving it."""

from typing import Annotated

from msgspec import Meta

from gorka.table import identity, seating
from gorka.table.commands.command import Command
from gorka.table.dealing import dealing_of
from gorka.table.moment import Moment
from gorka.table.refusal import Refused
from gorka.table.roles import Sender
from gorka.table.state import Plan, Table


class Join(Command, frozen=True):
    role = "anyone"
    redeals = True
    name: str
    program: bool = False

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        dealing_of(table).check_newcomer(table, sender.key)

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        """At a shared phone, one comes back by `add_person`."""
        asked = any(each.key == sender.key for each in table.requests)
        return not (asked or table.is_shared(sender.key) or _has_place(table, sender))

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        table, player = _introduced(table, sender, self.name, moment)
        if self.program or table.member(player).program:  # it makes its own choices before the deal
            table = table.amend(player, program=self.program, plan=Plan(ask=self.program))
        if table.member(player).removed:
            return identity.ask_host(table, sender.key, player)
        return seating.sit_down(identity.withdraw(table, sender.key), player)


class Watch(Command, frozen=True):
    role = "anyone"
    is_step = False
    name: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return _introduced(table, sender, self.name, moment)[0]


class OfferSeat(Command, frozen=True):
    """Make a private link, with a token of the sender's own choosing."""

    role = "named"
    is_step = False
    token: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,128}\Z")]

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return identity.offer_seat(table, sender.key, self.token)


class TakeSeat(Command, frozen=True):
    role = "anyone"
    is_step = False
    token: str
    company: bool = False

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return identity.take_seat(table, sender.key, self.token, self.company)


class Reclaim(Command, frozen=True):
    role = "anyone"
    is_step = False
    player: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return identity.ask_host(table, sender.key, self.player)


class Agree(Command, frozen=True):
    """The answer of one who is connected, when someone asks for his place."""

    role = "anyone"
    is_step = False
    request: int
    allow: bool

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        table, request = identity.taken_up(table, self.request)
        holder = table.member(request.member)
        if holder.key != sender.key or request.key == sender.key:
            raise Refused("no_such_request")
        return identity.grant(table, request, holder) if self.allow else table


class Withdraw(Command, frozen=True):
    role = "anyone"
    is_step = False

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return identity.withdraw(table, sender.key)


class Leave(Command, frozen=True):
    role = "named"
    redeals = True

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return _has_place(table, sender)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.stand_up(table, sender.id)


def _introduced(table: Table, sender: Sender, name: str, moment: Moment) -> tuple[Table, str]:
    table = table if sender.id else identity.with_room_for_one(table, moment.here)
    return identity.introduce(table, sender.key, name, sender.id)


def _has_place(table: Table, sender: Sender) -> bool:
    return table.is_seated(sender.id) or sender.id in table.queue
