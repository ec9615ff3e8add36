"""A bot in a room's seat."""

import time
from random import SystemRandom

from gorka.bots import Bot
from gorka.bots.seated import SeatedBot
from gorka.cli.remote_game.guest import Guest
from gorka.cli.terminal.screen import Screen
from gorka.client.seat import Seat

PAUSE = 0.9
"""Seconds that a move takes at least, so that people can follow the game."""


class BotGuest(Guest):
    def __init__(self, screen: Screen, seat: Seat, bot: Bot, name: str, fast: bool) -> None:
        super().__init__(screen, seat, plays_by_hand=False)
        self._bot, self._fast, self._observed = SeatedBot(bot, name), fast, 0

    def take_turn(self, turn: tuple[int, int]) -> None:
        view, began = self.seat.view(), time.monotonic()
        action = self._bot.move(view, self._players(), SystemRandom())
        if not self._fast and view.phase != "choosing":
            self.seat.wait(lambda: self.seat.turn != turn, began + PAUSE - time.monotonic())
        self.seat.move(action, turn)

    def pass_time(self) -> None:
        self.keep_up(hurry=self._fast)

    def take_news(self) -> None:
        super().take_news()
        if self._observed < self.commentary.hands_played:
            self._observed = self.commentary.hands_played
            self._bot.observe(self.seat.view(), self._players())

    def _players(self) -> list[str]:
        return [each["id"] for each in self.seat.table["hand"]["players"]]
