"""A bot in a room's seat."""

import time
from contextlib import suppress
from random import SystemRandom

from gorka.arena.entrants import checked_move
from gorka.bots import Bot
from gorka.cli.remote.guest import Guest
from gorka.cli.screen import Screen
from gorka.client.seat import Seat
from gorka.rules.errors import GorkaError

PAUSE = 0.9
"""Seconds that a move takes at least, so that people can follow the game."""


class Robot(Guest):
    def __init__(self, screen: Screen, seat: Seat, bot: Bot, name: str, fast: bool) -> None:
        super().__init__(screen, seat)
        self._bot, self._name, self._fast = bot, name, fast

    def take_turn(self, turn: tuple[int, int]) -> None:
        view, began = self.seat.view(), time.monotonic()
        action = checked_move(self._bot, view, SystemRandom(), self._name)
        if not self._fast and view.phase != "choosing":
            self.seat.wait(lambda: self.seat.turn != turn, began + PAUSE - time.monotonic())
        self.seat.move(action, turn)

    def pass_time(self) -> None:
        seat, account, hand = self.seat, self.seat.account, self.seat.table["hand"]
        if not account or not seat.online or seat.stalled:
            seat.hear()
        elif account["sitting_out"]:  # it thought for too long
            seat.do("sit_in")
        elif account["chips"] < seat.table["min_chips"] and self._may_rebuy():
            with suppress(GorkaError):
                seat.do("rebuy")
        elif self._fast and hand and hand["result"] and not seat.you["ready"]:
            seat.do("next", hand=hand["number"])
        else:
            seat.hear()

    def _may_rebuy(self) -> bool:
        return bool(self.seat.you["rebuy"]) and not self.seat.you["rebuying"]
