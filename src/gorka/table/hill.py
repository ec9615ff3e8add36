"""The hill's ladder: at each rung, one person plays a match against its bots, by its rules."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from gorka import Action, Hand
from gorka.table.formats.contest import amended
from gorka.table.formats.matches import Knockout, Rounds
from gorka.table.settings import Choices, settings_from
from gorka.table.state import Climb, Member, Table


class Rung(NamedTuple):
    name: str
    bots: tuple[str, ...]
    hands: int | None
    """None in a knockout."""
    choices: Choices
    goes_blind: bool = False
    """Whether its character does, whenever he is first to speak."""


def _rung(*bots: str, hands: int | None = 12, goes_blind: bool = False, **rules: Any) -> Rung:
    seats = len(bots) + 1
    format, rounds = (Rounds.name, hands // seats) if hands else (Knockout.name, 1)
    choices = Choices(seats=seats, format=format, rounds=rounds, **rules)
    return Rung(bots[0], bots, hands, choices, goes_blind)


RUNGS = {
    each.name: each
    for each in (
        _rung("kolobok"),
        _rung("petrushka", "kolobok"),
        _rung("yemelya", "petrushka", goes_blind=True),
        _rung("toptygin", "yemelya", options={"wild": ["Q"]}),
        _rung("nesmeyana", "toptygin", "yemelya", "petrushka", hands=15),
        _rung("yaga", "nesmeyana", hands=None, chips=500),
        _rung("koschei", "yaga", variant="points"),
        _rung("master", "koschei", preset="book"),
    )
}
"""From the foot up. Each is named after its character, and brings in one more part of the game."""
_TERMS = {name: settings_from(each.choices) for name, each in RUNGS.items()}


def rung_of(table: Table) -> str | None:
    """That of the match under way; or else the table's own, while it has its players and terms."""
    if table.contest:
        return table.contest.climb.rung if table.contest.climb else None
    if table.rung is None:
        return None
    bots = sorted(table.member(each.name).bot or "" for each in table.seated())
    both = table.settings, _TERMS[table.rung]
    own, due = ((each.rules, each.chips, each.format, each.rounds) for each in both)
    return table.rung if own == due and bots == sorted(("", *RUNGS[table.rung].bots)) else None


def with_climb(before: Table, table: Table) -> Table:
    """As a hand is about to be dealt. A match is a rung's if it begins on that rung's terms."""
    if before.contest or not (rung := rung_of(before)):
        return table
    return amended(table, climb=Climb(rung, first_hand=table.dealt.number + 1))


def with_a_hint_taken(table: Table) -> Table:
    climb = table.contest and table.contest.climb
    if not climb or climb.hinted:
        return table
    return amended(table, climb=replace(climb, hinted=True))


def choice_of(table: Table, bot: Member, hand: Hand) -> Action | None:
    """Before the deal, where the rung doesn't leave that to the bot."""
    rung, amounts = RUNGS.get(rung_of(table) or ""), hand.legal().get("blind")
    if rung and rung.goes_blind and bot.bot == rung.name and hand.to_act == 0 and amounts:
        return Action("blind", amounts[0])
    return None
