"""What a room offers: its games and their house rules, its bots and its limits."""

from typing import Any

from msgspec import Struct

from gorka.bots import BOTS
from gorka.match.account import LONGEST_NAME
from gorka.room.requests.request import Asker, Request
from gorka.room.room import Room
from gorka.rules.checks import MOST_CHIPS
from gorka.rules.house_rules import RuleKind
from gorka.rules.options import VARIANTS, house_rules_of
from gorka.rules.presets import PRESETS, STARTING_CHIPS, preset
from gorka.table.chat import LONGEST_LINE
from gorka.table.formats import FORMATS
from gorka.table.formats.contest import MOST_ROUNDS
from gorka.table.hill import RUNGS
from gorka.table.pace import MOST_DAYS


class RuleOffer(Struct):
    name: str
    kind: RuleKind
    low: int
    choices: tuple[str, ...]
    ranks: bool
    """Whether it bears on which hand wins."""


class GameOffer(Struct):
    seats: int
    presets: dict[str, dict[str, Any]]
    rules: list[RuleOffer]
    ranks: list[str]


class Rung(Struct):
    name: str
    bots: tuple[str, ...]
    hands: int | None


class Offer(Struct):
    games: dict[str, GameOffer]
    chips: int
    bots: list[str]
    limits: dict[str, int]
    formats: list[str]
    """The usual one first."""
    rounds: dict[str, int]
    hill: list[Rung]
    days: list[int]
    """The usual times for a move at a slow table; none if the room has no such tables."""


class Session(Request):
    personal = False

    async def answer(self, room: Room, asker: Asker) -> Offer:
        return offered(room.services.pace.can_be_slow)


def offered(slow_tables: bool = False) -> Offer:
    games = {variant: _game_offer(variant) for variant in VARIANTS}
    limits = {
        "name": LONGEST_NAME,
        "line": LONGEST_LINE,
        "chips": MOST_CHIPS,
        "rounds": MOST_ROUNDS,
    }
    rounds = {name: each.usual_rounds for name, each in FORMATS.items() if each.usual_rounds}
    days = [1, MOST_DAYS] if slow_tables else []
    hill = [Rung(each.name, each.bots, each.hands) for each in RUNGS.values()]
    return Offer(games, STARTING_CHIPS, list(BOTS), limits, list(FORMATS), rounds, hill, days)


def _game_offer(variant: str) -> GameOffer:
    game = VARIANTS[variant]
    rules = [
        RuleOffer(e.name, e.kind, e.low, e.choices, e.ranks) for e in house_rules_of(game).values()
    ]
    presets = {name: preset(name, variant).options() for name in PRESETS}
    ranks = list(dict.fromkeys(card.rank for card in reversed(game.deck)))
    return GameOffer(game.max_players, presets, rules, ranks)
