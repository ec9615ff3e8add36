"""The host: who he is just now, and what only he may do."""

from dataclasses import replace

from gorka.table import commands, identity, seating
from gorka.table.evening import call_last_round, end_evening
from gorka.table.moment import Moment
from gorka.table.refusal import Refused
from gorka.table.settings import settings_from
from gorka.table.state import Member, Table

FOR_THE_OWNER = ("hand_over", "close")  # these couldn't be undone when he is back
FOR_THE_HOST = (
    *FOR_THE_OWNER,
    *("add_bot", "remove", "answer", "configure"),
    *("start", "pause", "last_round", "play_on", "end_evening"),
)


def acting_host(table: Table, moment: Moment) -> str:
    """The owner while he sits at the table; failing him, whoever there has known it longest."""
    there = [each.id for each in table.members if each.key in moment.here and not each.removed]
    there.sort(key=lambda player: (not table.is_seated(player), player != table.owner))
    return there[0] if there else table.owner


def obey_host(table: Table, member: Member, command: commands.Command, moment: Moment) -> Table:
    if member.id != table.owner:
        if member.id != acting_host(table, moment):
            raise Refused("host_only")
        if command.type in FOR_THE_OWNER:
            raise Refused("owner_only", name=table.member(table.owner).name)
    match command:
        case commands.AddBot(bot=kind):
            return seating.add_bot(table, kind)
        case commands.Configure(settings=choices):
            return replace(table, wanted=settings_from(choices))
        case commands.Answer(request=request, allow=allow):
            return _answer(table, request, allow)
        case commands.AboutPlayer(type="remove", player=player):
            keep_out = not table.member(player).bot and player not in (table.owner, member.id)
            return seating.stand_up(table, player).amend(player, removed=keep_out)
        case commands.AboutPlayer(type="hand_over", player=player):
            if table.member(player).bot:
                raise Refused("not_a_person")
            return replace(table.amend(player, removed=False), owner=player)
    return _change_stage(table, command.type, moment.now)


def _change_stage(table: Table, order: str, now: float) -> Table:
    if order == "start":
        return table if table.stage == "playing" else replace(table, stage="playing", since=now)
    if order == "close":
        return replace(end_evening(table), stage="closed", queue=(), requests=(), wanted=None)
    if table.stage == "gathering":
        raise Refused("not_started")
    if order == "pause":
        return replace(table, stage="paused")
    if order == "last_round":
        return call_last_round(table)
    if order == "play_on":
        return replace(table, last_round=None)
    return replace(table, last_round=()) if table.match.in_play else end_evening(table)


def _answer(table: Table, number: int, allow: bool) -> Table:
    request = next((each for each in table.requests if each.id == number), None)
    if request is None:
        raise Refused("no_such_request")
    table = replace(table, requests=tuple(each for each in table.requests if each is not request))
    if not allow:
        return table
    table = identity.move_to(table, request.member, request.key)
    return seating.sit_down(table.amend(request.member, removed=False), request.member)
