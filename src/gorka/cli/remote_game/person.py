"""A person in a room's seat, with the terminal game's table and keys."""

from contextlib import suppress

from gorka.cli.commands.rules import show_pages
from gorka.cli.remote_game.guest import Guest
from gorka.cli.remote_game.table_commands import TableCommands
from gorka.cli.remote_game.typed_lines import lines_typed
from gorka.cli.terminal.felt import Felt
from gorka.cli.terminal.keyboard import Keyboard
from gorka.cli.terminal.screen import Screen
from gorka.cli.terminal.typed_words import means
from gorka.client.seat import Seat
from gorka.rules.options import make_rules


class _TurnOver(Exception):
    """The table moved on, or was lost sight of, while he was being asked."""


class Person(Guest):
    """At a terminal he may type at any time. From a pipe, lines are read only on his turn."""

    def __init__(self, screen: Screen, seat: Seat) -> None:
        super().__init__(screen, seat, plays_by_hand=True)
        rules = make_rules(seat.table["settings"]["variant"], seat.table["settings"]["options"])
        self._lines, self._commands = lines_typed(seat.wake), TableCommands(screen, seat)
        self._keyboard = Keyboard(screen, rules, False, self._answer)
        self._keyboard.live = self._lines.live
        self._asked: tuple[int, int] | None = None
        self._advice = ""
        seat.impatient = lambda: (
            any(map(_is_goodbye, list(self._lines.waiting))) and self._lines.live
        )

    def play_on(self, hands: int | None) -> None:
        self.screen.say(self.words("play.welcome"), "dim")
        if self._lines.live:
            self._commands.list_them()
        with self._lines.reading():
            super().play_on(hands)

    def take_turn(self, turn: tuple[int, int]) -> None:
        seat, view, keyboard = self.seat, self.seat.view(), self._keyboard
        keyboard.rules, keyboard.hints = view.rules, seat.table["hints"]
        keyboard.last_hand, self._asked = self.commentary.last_view, turn
        felt = Felt(self.screen, view, self.commentary.story(view).names)
        felt.draw()
        if until := seat.table["wait"]["until"]:
            self.screen.say(self._time_left(round(until - seat.now)), "dim")
        with suppress(_TurnOver):  # the room's note says why
            seat.move(keyboard.move(view, seat.bots(), None, felt.draw), turn)

    def _time_left(self, seconds: int) -> str:
        if not self.seat.is_slow:
            return self.words("join.timer", seconds=seconds)
        hours, minutes = divmod(max(round(seconds / 60), 1), 60)
        return self.words("join.hours", hours=hours, minutes=minutes)

    def pass_time(self) -> None:
        lines = self._lines
        if not lines.live:
            if list(lines.waiting) == [""] and not self.seat.in_play:
                raise EOFError
            if lines.waiting and _is_goodbye(lines.waiting[0]) and self.seat.is_kept:
                raise EOFError  # his next turn may be days away
            if (
                self.commentary.match_has_ended
                and lines.waiting
                and _answers_a_finish(lines.waiting[0])
            ):
                self._out_of_turn(lines.take())
            else:
                self.keep_up(hurry=True)
        elif lines.waiting:
            self._out_of_turn(lines.take())
        else:
            self._advise()
            self.seat.hear()

    def _answer(self, prompt: str) -> str:
        """A line for the keyboard. Meanwhile the table is followed, and he may chat."""
        lines, seat = self._lines, self.seat
        try:
            while True:
                if lines.live:
                    lines.prompt(prompt)
                seat.wait(lambda: lines.waiting or seat.turn != self._asked)
                if seat.turn != self._asked:
                    raise _TurnOver
                if not self._commands.at_any_time((line := lines.take()).strip()):
                    break
        finally:
            lines.prompt("")
        if not lines.live:  # only now, so that no news comes between it and its answer
            lines.prompt(prompt)
        return line

    def _out_of_turn(self, line: str) -> None:
        typed = line.strip()
        if _is_goodbye(line):
            raise EOFError
        if means("review", typed):
            self._keyboard.last_hand = self.commentary.last_view
            self._keyboard.review()
        elif means("reminder", typed) or means("rules", typed):
            show_pages(self.screen, [f"{self.seat.table['settings']['variant']}-brief"])
            self._commands.list_them()
        elif not self._commands.out_of_turn(typed):
            held_up = not self.seat.online or self.seat.stalled
            self.screen.say(self.words("join.not_sent" if held_up else "join.not_your_turn"), "red")

    def _advise(self) -> None:
        """Say, once, what he has to type for the game to go on."""
        seat, account, hand, advice = self.seat, self.seat.account, self.seat.table["hand"], ""
        if seat.is_broke and not seat.table["match"]:
            advice = "join.broke"
        elif account and account["sitting_out"]:
            advice = "join.sitting_out"
        elif account and hand and hand["result"] and seat.table["wait"]["reason"] == "deal":
            advice = "actions.next_waits" if seat.you["ready"] else "join.next"
        if advice and advice != self._advice:
            self.screen.say(self.words(advice), "dim")
        self._advice = advice


def _answers_a_finish(line: str) -> bool:
    return means("rematch", line) or means("quit", line)


def _is_goodbye(line: str) -> bool:
    return not line or means("quit", line)
