"""A bot among players who have names.

A view has no names, so `master` keeps its notes on a rival by how far clockwise he sits. Whoever
knows the names keeps the notes by those, and they then follow a player from chair to chair.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from gorka import Action, View
from gorka.bots import Bot
from gorka.bots.entrants import checked_move, checked_observe
from gorka.bots.master import Master

Rivals: TypeAlias = dict[int, list[float]]
"""The notes of `master`, by distance."""


def by_distance(notes: Mapping[str, Sequence[float]], players: Sequence[str], seat: int) -> Rivals:
    known = (place for place, name in enumerate(players) if name in notes and place != seat)
    return {(place - seat) % len(players): list(notes[players[place]]) for place in known}


def by_name(
    rivals: Mapping[int, list[float]], players: Sequence[str], seat: int
) -> dict[str, list[float]]:
    return {players[(seat + distance) % len(players)]: rivals[distance] for distance in rivals}


class SeatedBot:
    """`players` are those of the hand, p1 first. A fault of the bot is raised under its `name`."""

    def __init__(self, bot: Bot, name: str) -> None:
        self.bot, self.name = bot, name
        self._notes: dict[str, list[float]] = {}

    def move(self, view: View, players: Sequence[str], rng: Random) -> Action:
        self.remind(view, players)
        return checked_move(self.bot, view, rng, self.name)

    def observe(self, view: View, players: Sequence[str]) -> None:
        self.remind(view, players)
        checked_observe(self.bot, view, self.name)
        if type(self.bot) is Master:
            self._notes |= by_name(self.bot.rivals, players, view.seat or 0)

    def remind(self, view: View, players: Sequence[str]) -> None:
        if type(self.bot) is Master:  # in another's bot, `rivals` may mean anything
            self.bot.rivals = by_distance(self._notes, players, view.seat or 0)
