"""What a seated player does."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gorka.rules.checks import MOST_CHIPS
from gorka.table import play, seating
from gorka.table.bot_memory import yet_to_observe
from gorka.table.clock import do_what_is_due, waiting
from gorka.table.commands.command import Command
from gorka.table.dealing import dealing_of
from gorka.table.formats import format_of
from gorka.table.history import latest
from gorka.table.moment import Moment
from gorka.table.rebuys import bought, rebuy_size
from gorka.table.refusal import Refused
from gorka.table.roles import Sender
from gorka.table.state import Plan, Table, without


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
    is_step = False
    blind: Annotated[int, Meta(ge=1, le=MOST_CHIPS)] | Literal["smallest"] | None = None
    expose: Annotated[int, Meta(ge=0, le=2)] = 0
    ask: bool = False
    once: bool = False

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return dealing_of(table).asks_in("choosing")

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return table.amend(sender.id, plan=Plan(self.blind, self.expose, self.ask, self.once))


class Prefer(Command, frozen=True):
    role = "named"
    is_step = False
    unasked = True
    waits_for_next: bool = False
    over_blinds: bool = True
    unhurried: bool = False
    """Version 1 of the protocol has it, and it is now always so."""

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        after = table.amend(
            sender.id, waits_for_next=self.waits_for_next, over_blinds=self.over_blinds
        )
        if waiting(table, moment).until is None and waiting(after, moment).until is not None:
            return replace(after, since=moment.now)  # he gets the usual time from now
        return after


class Show(Command, frozen=True):
    role = "seated"
    hand: int

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        """At a shared phone nobody may, as anyone who held it could show another's cards."""
        _check_just_ended(table, table.dealt.number)
        played, reader = latest(table), table.reader(sender.key)
        view = played.view(reader) if played and reader and reader.id not in played.shown else None
        if (
            not (view and view.result and view.combination)
            or view.result.combinations[view.seat or 0]
        ):
            raise Refused("nothing_to_show")

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        _check_just_ended(table, self.hand)
        dealt = replace(table.dealt, shown=(*table.dealt.shown, sender.id), ready_for_next=())
        return replace(table, dealt=dealt, since=moment.now)


class Next(Command, frozen=True):
    role = "seated"
    hand: int

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        _check_just_ended(table, self.hand)
        readers = [each.id for each in table.company(sender.key)]
        ready = tuple(dict.fromkeys((*table.dealt.ready_for_next, *readers)))
        table = replace(table, dealt=replace(table.dealt, ready_for_next=ready))
        # The room's timers deal as soon as the bots have learnt from this hand.
        return table if yet_to_observe(table) else do_what_is_due(table, moment)


class SitOut(Command, frozen=True):
    role = "seated"
    redeals = True

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return not SitIn.is_of_use(table, sender)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.sitting_out(table, sender.id, True)


class SitIn(Command, frozen=True):
    role = "seated"
    redeals = True

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        return table.is_seated(sender.id) and table.sits_out(table.match.account(sender.id))

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        return seating.sitting_out(table, sender.id, False)


class Rebuy(Command, frozen=True):
    role = "seated"
    redeals = True

    @classmethod
    def check(cls, table: Table, sender: Sender) -> None:
        if not rebuy_size(table, sender.id):
            why = format_of(table).why_no_rebuy(table, sender.id)
            raise why or Refused("enough_chips", chips=table.settings.chips)

    @classmethod
    def is_of_use(cls, table: Table, sender: Sender) -> bool:
        asked = table.match.in_play and sender.id in table.dealt.rebuying
        return not asked and not format_of(table).rebuys_unasked(table, sender.id)

    def apply(self, table: Table, sender: Sender, moment: Moment) -> Table:
        if table.match.in_play and sender.id in table.match.players:  # his stake may yet come back
            rebuying = (*without(table.dealt.rebuying, sender.id), sender.id)
            return replace(table, dealt=replace(table.dealt, rebuying=rebuying))
        return bought(table, sender.id, rebuy_size(table, sender.id))


def _check_just_ended(table: Table, number: int) -> None:
    if number != table.dealt.number or table.match.in_play:
        raise Refused("stale")
