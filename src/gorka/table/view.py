"""A table as JSON: one part that anyone may see, and a small one for each person."""

from dataclasses import asdict
from typing import Any

from gorka.table.clock import waiting
from gorka.table.hand_view import cards_data, hand_data
from gorka.table.history import latest
from gorka.table.hosting import acting_host
from gorka.table.moment import Moment
from gorka.table.play import may_show
from gorka.table.seating import rebuy_size
from gorka.table.settings import Settings
from gorka.table.state import Member, Table


def public_data(table: Table, moment: Moment) -> dict[str, Any]:
    played, wait = latest(table), waiting(table, moment)
    return {
        "settings": settings_data(table.settings),
        "wanted": table.wanted and settings_data(table.wanted),
        "stage": table.stage,
        "owner": table.owner,
        "host": acting_host(table, moment),
        "people": [
            person_data(each) | {"away": not each.bot and each.key not in moment.here}
            for each in table.members
        ],
        "ledger": [
            {
                "player": each.name,
                "chair": each.seat,
                "chips": each.chips,
                "brought": each.brought,
                "sitting_out": each.sitting_out,
            }
            for each in table.match.ledger
        ],
        "carried": table.match.carried,
        "min_chips": table.match.rules.min_chips,
        "queue": table.queue,
        "requests": [{"id": each.id, "player": each.member} for each in table.requests],
        "wait": wait._asdict() | {"since": table.since},
        "hand": played and hand_data(played),
        "hints": hints_are_on(table),
        "hands_dealt": table.dealt.number,
        "ready_for_next": table.dealt.ready_for_next,
        "last_round": table.last_round,
        "night": table.night and asdict(table.night),
        "season": [asdict(each) for each in table.season],
    }


def private_data(table: Table, key: str | None) -> dict[str, Any]:
    member, played = table.holder(key), latest(table)
    request = next((each.id for each in table.requests if each.key == key), None)
    data: dict[str, Any] = {"id": member and member.id, "request": request}
    if member is None:
        return data
    plan, seated = member.plan, table.is_seated(member.id)
    data["plan"] = {"blind": plan.blind, "expose": plan.expose, "ask": plan.ask}
    data["removed"] = member.removed
    data["rebuy"] = rebuy_size(table, member.id) if seated else 0
    data["rebuying"] = member.id in table.dealt.rebuying and table.match.in_play
    data["may_show"] = seated and may_show(table, member.id)
    view = played and played.view(member)
    if view and view.seat is not None:
        data |= cards_data(view, view.seat)
        if view.to_act == view.seat and table.stage == "playing":
            data["legal"] = legal = view.legal()
            data["costs"] = {verb: view.cost(verb) for verb in ("call", "claim") if verb in legal}
    return data


def hints_are_on(table: Table) -> bool:
    return table.dealt.hints if table.match.hand else bool(table.settings.hints)


def person_data(member: Member) -> dict[str, Any]:
    return {"id": member.id, "name": member.name, "bot": member.bot, "number": member.number}


def settings_data(settings: Settings) -> dict[str, Any]:
    return {
        "variant": settings.variant,
        "options": settings.options,
        "seats": settings.seats,
        "chips": settings.chips,
        "timer": settings.timer,
        "hints": settings.hints,
    }
