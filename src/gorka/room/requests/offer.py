"""What a room offers: its games and their house rules, its bots and its limits."""

from typing import Any

from msgspec import Struct

from gorka.bots import BOTS
from gorka.match.account import LONGEST_NAME
from gorka.match.formats import MOST_ROUNDS, USUAL_ROUNDS
from gorka.room.requests.request import Asker, Request
from gorka.room.room import Room
from gorka.rules.checks import MOST_CHIPS
from gorka.rules.house_rules import RuleKind
from gorka.rules.options import VARIANTS, house_rules_of
from gorka.rules.presets import PRESETS, STARTING_CHIPS, preset
from gorka.table.chat import LONGEST_LINE


class RuleOffer(Struct):
    name: str
    kind: RuleKind
    low: int
    choices: tuple[str, ...]


class GameOffer(Struct):
    seats: int
    presets: dict[str, dict[str, Any]]
    rules: list[RuleOffer]
    ranks: list[str]


class Offer(Struct):
    games: dict[str, GameOffer]
    chips: int
    bots: list[str]
    limits: dict[str, int]
    coach: bool
    rounds: dict[str, int]


class Session(Request):
    personal = False

    async def answer(self, room: Room, asker: Asker) -> Offer:
        return offered()


def offered() -> Offer:
    games = {variant: _game_offer(variant) for variant in VARIANTS}
    limits = {
        "name": LONGEST_NAME,
        "line": LONGEST_LINE,
        "chips": MOST_CHIPS,
        "rounds": MOST_ROUNDS,
    }
    return Offer(games, STARTING_CHIPS, list(BOTS), limits, coach=True, rounds=USUAL_ROUNDS)


def _game_offer(variant: str) -> GameOffer:
    game = VARIANTS[variant]
    rules = [RuleOffer(e.name, e.kind, e.low, e.choices) for e in house_rules_of(game).values()]
    presets = {name: preset(name, variant).options() for name in PRESETS}
    ranks = list(dict.fromkeys(card.rank for card in reversed(game.deck)))
    return GameOffer(game.max_players, presets, rules, ranks)
