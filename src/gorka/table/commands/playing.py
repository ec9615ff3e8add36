"""What a seated player does."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gorka.rules.checks import MOST_CHIPS
from gorka.table import play, seating
from gorka.table.bot_memory import yet_to_observe
from gorka.table.clock import do_what_is_due, waiting
from gorka.table.commands.command import Command
from gorka.table.moment import Moment
from gorka.table.refusal import Refused
from gorka.table.roles import Sender
from gorka.table.state import Plan, Table


class Move(Command, frozen=True):
    role = "seated"
    hand: int
    turn: int
    action: str

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        play.check_turn(table, self.hand, self.turn)
        return play.move(table, sender.id, self.action, moment)


class Skip(Command, frozen=True):
    role = "seated"
    hand: int
    turn: int

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        play.check_turn(table, self.hand, self.turn)
        skip_at = waiting(table, moment).skip_at
        if skip_at is None or moment.now < skip_at:
            raise Refused("too_soon_to_skip")
        return play.time_out(table, moment, by=sender.id)


class MakePlan(Command, frozen=True, tag="plan"):
    role = "seated"
    blind: Annotated[int, Meta(ge=1, le=MOST_CHIPS)] | Literal["smallest"] | None = None
    expose: Annotated[int, Meta(ge=0, le=2)] = 0
    ask: bool = False

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return table.amend(sender.id, plan=Plan(self.blind, self.expose, self.ask))


class Prefer(Command, frozen=True):
    role = "named"
    waits_for_next: bool = False
    over_blinds: bool = True
    unhurried: bool = False

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        choices = ("waits_for_next", "over_blinds", "unhurried")
        after = table.amend(sender.id, **{name: getattr(self, name) for name in choices})
        if waiting(table, moment).until is None and waiting(after, moment).until is not None:
            return replace(after, since=moment.now)  # he gets the usual time from now
        return after


class Show(Command, frozen=True):
    role = "seated"
    hand: int

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return play.show_cards(table, sender.id, self.hand, moment)


class Next(Command, frozen=True):
    role = "seated"
    hand: int

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        readers = [each.id for each in table.holders(sender.key)]
        table = play.ready_for_next(table, readers, self.hand)
        # The room's timers deal as soon as the bots have learnt from this hand.
        return table if yet_to_observe(table) else do_what_is_due(table, moment)


class SitOut(Command, frozen=True):
    role = "seated"
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.sitting_out(table, sender.id, True)


class SitIn(Command, frozen=True):
    role = "seated"
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.sitting_out(table, sender.id, False)


class Rebuy(Command, frozen=True):
    role = "seated"
    redeals = True

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.rebuy(table, sender.id)
