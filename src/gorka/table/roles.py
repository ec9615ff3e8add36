"""Who may give a command, and who is the host just now."""

from typing import Literal, NamedTuple, TypeAlias

from gorka.table.moment import Moment
from gorka.table.pace import pace_of
from gorka.table.refusal import Refused
from gorka.table.state import Table

Role: TypeAlias = Literal["anyone", "named", "seated", "convener", "host", "owner"]
"""A convener is the host, or where the pace allows it, anyone seated before a game."""


class Sender(NamedTuple):
    key: str
    id: str
    """Empty for one who has given no name."""


def sender_in_role(
    table: Table, key: str | None, by: str | None, role: Role, moment: Moment
) -> Sender:
    if key is None:
        raise Refused("secret_needed")
    if table.stage == "closed":
        raise Refused("table_closed")
    member = table.member(by) if by else table.holder(key)
    if member and member.key != key:
        raise Refused("not_at_this_phone")
    if role == "convener":
        is_open = table.stage == "gathering" and pace_of(table, moment).anyone_starts
        role = "seated" if is_open and member and table.is_seated(member.id) else "host"
    if role in ("host", "owner") and not by:  # the host's word, whoever holds his phone
        hosts = map(table.member, (table.owner, acting_host(table, moment)))
        member = next((each for each in hosts if each.key == key), member)
    if role == "anyone":
        return Sender(key, member.id if member else "")
    if member is None:
        raise Refused("name_needed")
    if member.removed:
        raise Refused("removed")
    if role == "seated" and not table.is_seated(member.id):
        raise Refused("seat_needed")
    if role in ("host", "owner") and member.id not in (table.owner, acting_host(table, moment)):
        raise Refused("host_only")
    if role == "owner":
        check_owner(table, member.id)
    return Sender(key, member.id)


def check_owner(table: Table, player: str) -> None:
    if player != table.owner:
        raise Refused("owner_only", name=table.member(table.owner).name)


def acting_host(table: Table, moment: Moment) -> str:
    """The owner while he sits at the table; failing him, the player of longest standing."""
    holds_it = pace_of(table, moment).holds_his_place(table, table.member(table.owner), moment)
    if holds_it and table.is_seated(table.owner):
        return table.owner
    there = [e for e in table.members if e.key in moment.here and e.is_person]
    there = [each for each in there if table.is_seated(each.id)]
    return min(there, key=lambda each: not each.trusted).id if there else table.owner
