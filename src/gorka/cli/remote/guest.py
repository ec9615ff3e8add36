"""What a bot and a person do alike: sit down, play until it is time to go, and leave."""

from abc import ABC, abstractmethod
from contextlib import suppress

from gorka.cli.game.scoreboard import show_scoreboard
from gorka.cli.remote.commentary import Commentary
from gorka.cli.screen import Screen
from gorka.client.seat import Seat
from gorka.match import Account
from gorka.rules.errors import GorkaError

# The table moved on, or stood still, while a command was on its way.
OVERTAKEN = ("stale", "paused", "storage_failed", "seat_needed", "removed", "table_closed")


class Guest(ABC):
    def __init__(self, screen: Screen, seat: Seat) -> None:
        self.screen, self.words, self.seat = screen, screen.words, seat
        self.commentary = Commentary(screen, seat)

    @abstractmethod
    def take_turn(self, turn: tuple[int, int]) -> None: ...

    @abstractmethod
    def pass_time(self) -> None:
        """Do what there is to do out of turn, or else wait for a little news."""

    def tell_news(self) -> None:
        for line in self.commentary.news():
            self.screen.say(line)
        self.screen.flush()

    def play(self, hands: int | None) -> None:
        seat, own = self.seat, self.seat.you["id"]
        seat.on_news = self.tell_news
        self.tell_news()
        try:
            while hands is None or self.commentary.hands_played < hands:
                if why := self._why_it_is_over(own):
                    self.screen.say(self.words(why), "yellow")
                    break
                self._step()
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            with suppress(GorkaError, KeyboardInterrupt):
                seat.leave()
        self._show_scores()

    def _step(self) -> None:
        try:
            if turn := self.seat.turn:
                self.take_turn(turn)
            else:
                self.pass_time()
        except GorkaError as error:
            if error.code not in OVERTAKEN:
                raise
            self.seat.hear()

    def _why_it_is_over(self, own: str) -> str | None:
        seat = self.seat
        if seat.table["stage"] == "closed":
            return "dock.closed"
        if seat.you["id"] != own:
            return "dock.seat_moved"
        if not seat.account and own not in seat.table["queue"]:
            return "join.unseated"
        return None

    def _show_scores(self) -> None:
        if played := self.commentary.hands_played:
            ledger = self.seat.table["ledger"]
            accounts = [Account(e["player"], e["chair"], e["chips"], e["brought"]) for e in ledger]
            show_scoreboard(self.screen, accounts, played, self.commentary.name)
        self.screen.say(self.words("play.goodbye"))
