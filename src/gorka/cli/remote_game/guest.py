"""What a bot and a person do alike: sit down, play until it is time to go, and leave."""

from abc import ABC, abstractmethod
from contextlib import suppress

from gorka import GorkaError
from gorka.cli.remote_game.commentary import Commentary
from gorka.cli.terminal.finish import show_scoreboard
from gorka.cli.terminal.screen import Screen
from gorka.client.seat import Seat
from gorka.table.state import Score

# The table moved on, or stood still, while a command was on its way.
OVERTAKEN = {"stale", "paused", "storage_failed", "enough_chips"}
OVERTAKEN |= {"seat_needed", "removed", "table_closed", "not_in_this_match"}


class Guest(ABC):
    def __init__(self, screen: Screen, seat: Seat, plays_by_hand: bool) -> None:
        self.screen, self.words, self.seat = screen, screen.words, seat
        self.commentary = Commentary(screen, seat, plays_by_hand)

    @abstractmethod
    def take_turn(self, turn: tuple[int, int]) -> None: ...

    @abstractmethod
    def pass_time(self) -> None:
        """Do what there is to do out of turn, or else wait for a little news."""

    def play(self, hands: int | None) -> None:
        self.screen.say(self.commentary.who_is_seated())
        with suppress(EOFError, KeyboardInterrupt):
            self.play_on(hands)
        if self.seat.is_kept:
            self.screen.say(self.words("join.seat_is_kept"))
            return
        unfinished, match = self.seat.in_play, self.seat.table["match"]
        played = self.commentary.hands_played - self.commentary.hands_settled
        keeps_chips = self.seat.account and played and not match
        self.seat.leave()
        self._show_scores(match["hand"] - unfinished if match else played)
        if unfinished:
            self.screen.say(self.words("join.unfinished"))
        self.screen.say(self.words("join.goodbye" if keeps_chips else "play.goodbye"))

    def play_on(self, hands: int | None) -> None:
        own, self.seat.on_news = self.seat.you["id"], self.take_news
        self.take_news()
        while hands is None or self.commentary.hands_played < hands:
            if why := self._why_it_is_over(own):
                self.screen.say(self.words(why), "yellow")
                return
            self._step()

    def keep_up(self, hurry: bool) -> None:
        """For one who can't be asked: do whatever it takes to be dealt in again."""
        seat, account, hand = self.seat, self.seat.account, self.seat.table["hand"]
        if not account or not seat.online or seat.stalled:
            seat.hear()
        elif account["sitting_out"]:  # he took too long
            seat.do("sit_in")
        elif seat.is_broke:
            seat.do("rebuy")
        elif hurry and hand and hand["result"] and not seat.you["ready"]:
            seat.do("next", hand=hand["number"])
        else:
            seat.hear()

    def take_news(self) -> None:
        self.screen.say_each(self.commentary.news())
        self.screen.flush()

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
            return "status.closed"
        if seat.you["id"] != own:
            return "actions.seat_moved"
        if not seat.account and own not in seat.table["queue"]:
            return "join.unseated"
        return None

    def _show_scores(self, played: int) -> None:
        if played:
            ledger = self.seat.table["ledger"]
            scores = [Score(e["player"], e["brought"], e["chips"] - e["brought"]) for e in ledger]
            show_scoreboard(self.screen, scores, played, self.commentary.names())
