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
    """The owner while he sits at the table; failing him, the player of longest standing."""
    there = [each for each in table.members if each.key in moment.here and table.is_seated(each.id)]
    there = [each for each in there if each.is_person or each.id == table.owner]
    there.sort(key=lambda each: (each.id != table.owner, not each.trusted))
    return there[0].id if there else table.owner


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
            # Or else anyone who found the table empty could hand himself its seats.
            if allow and table.dealt.number and not member.trusted and member.id != table.owner:
                raise Refused("owner_only", name=table.member(table.owner).name)
            return _answer(table, request, allow)
        case commands.AboutPlayer(type="remove", player=player):
            keep_out = not table.member(player).bot and player not in (table.owner, member.id)
            return seating.stand_up(table, player).amend(player, removed=keep_out)
        case commands.AboutPlayer(type="hand_over", player=player):
            if not table.member(player).is_person:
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
    if not table.match.in_play:
        return end_evening(table)
    return _change_stage(replace(table, last_round=()), "start", now)


def _answer(table: Table, number: int, allow: bool) -> Table:
    request = next((each for each in table.requests if each.id == number), None)
    if request is None:
        raise Refused("no_such_request")
    table = replace(table, requests=tuple(each for each in table.requests if each is not request))
    if not allow:
        return table
    member = table.member(request.member)
    if member.key != request.key:
        # The host's word gives a place, but not what its holder kept secret in earlier hands.
        sees_from = table.dealt.number + (not table.match.in_play)
        table = identity.move_to(table, member.id, request.key).amend(
            member.id, sees_from=sees_from
        )
    return (
        seating.sit_down(table.amend(member.id, removed=False), member.id)
        if member.removed
        else table
    )
