"""From a command to the next table, by the role of whoever sent it."""

from dataclasses import replace

from gorka.match import Match
from gorka.table import commands, identity, play, seating, talk
from gorka.table.clock import tick, waiting
from gorka.table.hosting import FOR_THE_HOST, obey_host
from gorka.table.moment import Moment
from gorka.table.refusal import Refused
from gorka.table.settings import settings_from
from gorka.table.state import Member, Plan, Table


def new_table(order: commands.NewTable, key: str, now: float) -> Table:
    settings = settings_from(order.settings)
    table = Table(settings, Match(settings.rules), "", now)
    table, owner = identity.introduce(table, key, order.name)
    table = seating.sit_down(replace(table, owner=owner), owner)
    for kind in order.bots:
        table = seating.add_bot(table, kind)
    return replace(table, stage="playing") if order.start else table


def obey(table: Table, key: str | None, command: commands.Command, moment: Moment) -> Table:
    """The table after this command from the holder of this key; or a `GorkaError`."""
    if key is None:
        raise Refused("secret_needed")
    if table.stage == "closed":
        raise Refused("table_closed")
    return play.carry_on(_from_anyone(table, key, command, moment), moment)


def _from_anyone(table: Table, key: str, command: commands.Command, moment: Moment) -> Table:
    match command:
        case commands.Named(type="watch", name=name):
            return identity.introduce(table, key, name)[0]
        case commands.Join(name=name, program=program):
            table, player = identity.introduce(table, key, name)
            if program or table.member(player).program:  # it makes its own choices before the deal
                table = table.amend(player, program=program, plan=Plan(ask=program))
            if table.member(player).removed:
                return identity.ask_host(table, key, player)
            return seating.sit_down(identity.withdraw(table, key), player)
        case commands.Plain(type="withdraw"):
            return identity.withdraw(table, key)
        case commands.TakeSeat(token=token):
            return identity.take_seat(table, key, token)
        case commands.AboutPlayer(type="reclaim", player=player):
            return identity.ask_host(table, key, player)
    member = table.holder(key)
    if member is None:
        raise Refused("name_needed")
    if member.removed:
        raise Refused("removed")
    if command.type in FOR_THE_HOST:
        return obey_host(table, member, command, moment)
    return _from_member(table, member, command, moment)


def _from_member(table: Table, member: Member, command: commands.Command, moment: Moment) -> Table:
    match command:
        case commands.Named(name=name):
            return table.amend(member.id, name=talk.free_name(table, name, member))
        case commands.Say(text=text):
            return talk.say(table, member.id, text, moment.now)
        case commands.React(reaction=reaction):
            return talk.react(table, member.id, reaction, moment.now)
        case commands.Plain(type="leave"):
            return seating.stand_up(table, member.id)
    if not table.is_seated(member.id):
        raise Refused("seat_needed")
    return _from_player(table, member.id, command, moment)


def _from_player(table: Table, player: str, command: commands.Command, moment: Moment) -> Table:
    match command:
        case commands.Move():
            play.check_turn(table, command.hand, command.turn)
            return play.move(table, player, command.action, moment)
        case commands.Skip():
            play.check_turn(table, command.hand, command.turn)
            skip_at = waiting(table, moment).skip_at
            if skip_at is None or moment.now < skip_at:
                raise Refused("too_soon_to_skip")
            return play.time_out(table, moment, play.TIMEOUTS_TO_SIT_OUT)
        case commands.Prepare():
            return table.amend(player, plan=Plan(command.blind, command.expose, command.ask))
        case commands.AboutHand(type="show"):
            return play.show_cards(table, player, command.hand, moment)
        case commands.AboutHand(type="next"):
            return tick(play.ready_for_next(table, player, command.hand), moment)
        case commands.Plain(type="sit_out"):
            return table.with_match(table.match.sit_out(player))
        case commands.Plain(type="sit_in"):
            return table.with_match(table.match.sit_in(player))
        case commands.Plain(type="rebuy"):
            return seating.rebuy(table, player)
    raise AssertionError(f"no role may {command.type}")
