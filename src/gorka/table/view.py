"""A table as JSON: one part that anyone may see, and a small one for each person."""

from dataclasses import asdict
from typing import Any

from orjson import dumps as to_json

from gorka.table.clock import Wait, waiting
from gorka.table.hand_view import after_more_betting, cards_data, hand_data
from gorka.table.history import Played, latest
from gorka.table.hosting import acting_host
from gorka.table.moment import Moment
from gorka.table.play import may_show
from gorka.table.seating import rebuy_size
from gorka.table.settings import Settings
from gorka.table.state import Member, Table


class Views:
    """Of one table, step after step: `follow` it, then read `public` and ask for `private`.

    Most steps are bets, which change nothing but the hand and what two players may do. All the
    rest is kept from the step before.
    """

    table: Table
    public: bytes
    wait: Wait

    def __init__(self) -> None:
        self._played: Played | None = None
        self._hand: Any = None
        self._hand_text = b"null"
        self._company_from: tuple[object, ...] = ()
        self._company_text = b""
        self._ready: tuple[str, ...] = ()
        self._private: dict[str | None, bytes] = {}
        self._seen: dict[str | None, dict[str, Any]] = {}

    def follow(self, table: Table, moment: Moment) -> None:
        self.table, match, dealt = table, table.match, table.dealt
        company_from = (
            *(table.settings, table.wanted, table.stage, table.owner, table.members, table.queue),
            *(table.requests, table.last_round, table.night, table.season, moment.here),
            *(match.ledger, match.hand is None, dealt.number, dealt.hints, dealt.rebuying),
        )
        if company_from != self._company_from:
            self._company_from, self._private, self._seen = company_from, {}, {}
            self._company_text = to_json(_company(table, moment))[:-1]
        self._follow_hand()
        if dealt.ready_for_next != self._ready:
            self._forget(*set(dealt.ready_for_next) ^ set(self._ready))
            self._ready = dealt.ready_for_next
        self.wait = waiting(table, moment)
        wait = to_json(self.wait._asdict() | {"since": table.since})
        self.public = b'%b,"wait":%b,"hand":%b}' % (self._company_text, wait, self._hand_text)

    def private(self, key: str | None) -> bytes:
        if key not in self._private:
            self._private[key] = to_json(self._private_data(key))
        return self._private[key]

    def _private_data(self, key: str | None) -> dict[str, Any]:
        table, match, member = self.table, self.table.match, self.table.holder(key)
        if key not in self._seen:
            self._seen[key] = _seen_by(table, self._played, key)
        data = self._seen[key].copy()
        if member:
            data["rebuy"] = rebuy_size(table, member.id) if table.is_seated(member.id) else 0
            data["ready"] = member.id in table.dealt.ready_for_next
            playing = "cards" in data and table.stage == "playing"
            if playing and match.hand and member.id == match.to_act:
                data["legal"] = legal = match.hand.legal()  # which no card has any bearing on
                data["costs"] = {v: match.hand.cost(v) for v in ("call", "claim") if v in legal}
        return data

    def _follow_hand(self) -> None:
        old, hand = self._played, self.table.match.hand
        if old and old.hand is hand and old.shown == self.table.dealt.shown:
            return
        self._played = new = latest(self.table)
        same_deal = old and new and old.hand.cards is new.hand.cards
        if old and new and same_deal and old.hand.phase == new.hand.phase == "betting":
            known, self._hand = len(self._hand["moves"]), after_more_betting(self._hand, new)
            movers = [move["player"] for move in self._hand["moves"][known:]]
            self._forget(self._hand["to_act"], *movers)
        else:
            self._hand, self._private, self._seen = new and hand_data(new), {}, {}
        self._hand_text = to_json(self._hand)

    def _forget(self, *players: str) -> None:
        for player in players:
            self._private.pop(self.table.member(player).key, None)


def _company(table: Table, moment: Moment) -> dict[str, Any]:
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
        "hints": hints_are_on(table),
        "hands_dealt": table.dealt.number,
        "last_round": table.last_round,
        "night": table.night and asdict(table.night),
        "season": [asdict(each) for each in table.season],
    }


def _seen_by(table: Table, played: Played | None, key: str | None) -> dict[str, Any]:
    """All of a person's part that a bet doesn't change."""
    member = table.holder(key)
    request = next((each.id for each in table.requests if each.key == key), None)
    data: dict[str, Any] = {"id": member and member.id, "request": request}
    if member is None:
        return data
    plan, seated = member.plan, table.is_seated(member.id)
    data["plan"] = {"blind": plan.blind, "expose": plan.expose, "ask": plan.ask}
    data["removed"] = member.removed
    data["rebuying"] = member.id in table.dealt.rebuying and table.match.in_play
    view = played.view(member) if played else None
    data["may_show"] = seated and may_show(table, member.id, view)
    if view and view.seat is not None:
        data |= cards_data(view, view.seat)
    return data


def hints_are_on(table: Table) -> bool:
    return table.dealt.hints if table.match.hand else bool(table.settings.hints)


def person_data(member: Member) -> dict[str, Any]:
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.bot,
        "number": member.number,
        "program": member.program,
    }


def settings_data(settings: Settings) -> dict[str, Any]:
    return {
        "variant": settings.variant,
        "options": settings.options,
        "seats": settings.seats,
        "chips": settings.chips,
        "timer": settings.timer,
        "hints": settings.hints,
    }
