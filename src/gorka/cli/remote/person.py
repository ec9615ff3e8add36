"""A person in a room's seat, with the terminal game's table and keys."""

import re
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from gorka.cli.flags import means, typed_number
from gorka.cli.game.felt import Felt
from gorka.cli.game.keyboard import Keyboard
from gorka.cli.remote.guest import Guest
from gorka.cli.rules import show_pages
from gorka.cli.screen import Screen
from gorka.client.seat import Seat
from gorka.rules.errors import GorkaError
from gorka.rules.options import make_rules

_PLAIN = ("start", "rebuy", "sit_out", "sit_in")
_WORD_AND_NUMBER = re.compile(r"(.*?)\s*([0-9][0-9 ]*)?", re.DOTALL)


class _TurnOver(Exception):
    """The table moved on while he was being asked."""


class Person(Guest):
    """At a terminal he may type at any time. From a pipe, lines are read only as his moves."""

    def __init__(self, screen: Screen, seat: Seat) -> None:
        super().__init__(screen, seat)
        rules = make_rules(seat.table["settings"]["variant"], seat.table["settings"]["options"])
        self._keyboard = Keyboard(screen, rules, False, self._answer)
        self._typed: deque[str] = deque()
        self._asked: tuple[int, int] | None = None
        self._prompt = self._advice = ""
        screen.say(self.words("play.welcome"), "dim")
        if self._keyboard.live:
            screen.say(self.words("join.keys"), "dim")
        threading.Thread(target=self._read_lines, daemon=True).start()

    def take_turn(self, turn: tuple[int, int]) -> None:
        view, keyboard = self.seat.view(), self._keyboard
        keyboard.rules, keyboard.hints = view.rules, self.seat.table["hints"]
        keyboard.last_hand, self._asked = self.commentary.last_view, turn
        draw: Callable[[], None] = Felt(self.screen, view, self.commentary.story(view).names).draw
        if view.phase == "choosing":
            draw = lambda: None  # noqa: E731
        draw()
        if until := self.seat.table["wait"]["until"]:
            seconds = round(until - self.seat.table["wait"]["since"])
            self.screen.say(self.words("join.timer", seconds=seconds), "dim")
        with suppress(_TurnOver):
            self.seat.move(keyboard.move(view, None, draw), turn)

    def pass_time(self) -> None:
        seat, hand, live = self.seat, self.seat.table["hand"], self._keyboard.live
        self._advise()
        if live and self._typed:
            self._out_of_turn(self._typed.popleft())
        elif not live and seat.account and self._advice == "join.broke":
            seat.do("rebuy")
        elif not live and seat.account and hand and hand["result"] and not seat.you["ready"]:
            seat.do("next", hand=hand["number"])
        else:
            seat.hear()

    def tell_news(self) -> None:
        lines = self.commentary.news()
        if lines and self._prompt:
            print()
        for line in lines:
            self.screen.say(line)
        if lines and self._prompt and self.seat.turn == self._asked:
            print(self._prompt, end="")
        elif lines:
            self._prompt = ""
        self.screen.flush()

    def _read_lines(self) -> None:
        # Not through `sys.stdin`, whose lock this thread would still hold as Python exits.
        with open(sys.stdin.fileno(), "rb", 0, closefd=False) as raw:
            for line in raw:
                self._typed.append(line.decode(sys.stdin.encoding, "replace"))
                self.seat.inbox.put({"type": "typed"})
        self._typed.append("")

    def _answer(self, prompt: str) -> str:
        """A line for the keyboard. Meanwhile the table is followed, and he may chat."""
        while True:
            self._prompt = prompt
            print(prompt, end="", flush=True)
            self.seat.wait(lambda: self._typed or self.seat.turn != self._asked)
            prompted, self._prompt = self._prompt, ""
            if self.seat.turn != self._asked:
                print(end="\n" if prompted else "")
                raise _TurnOver
            if not self._chats(line := self._typed.popleft()):
                return line

    def _chats(self, line: str) -> bool:
        word, _, text = line.strip().partition(" ")
        return bool(text) and means("say", word) and self._try("say", text=text)

    def _out_of_turn(self, line: str) -> None:
        typed, hand, plan = line.strip(), self.seat.table["hand"], self.seat.you["plan"]
        parts = _WORD_AND_NUMBER.fullmatch(typed)
        word, number = (parts[1], typed_number(parts[2] or "")) if parts else (typed, None)
        if not line or means("quit", typed):
            raise EOFError
        if not typed:
            if hand and hand["result"] and self.seat.account:
                self._try("next", hand=hand["number"], told="dock.next_waits")
        elif command := next((each for each in _PLAIN if means(each, typed)), None):
            self._try(command)
        elif means("show", typed) and hand:
            self._try("show", hand=hand["number"], told="dock.shown")
        elif means("skip", typed) and hand:
            self._try("skip", hand=hand["number"], turn=hand["turn"])
        elif means("blind", word):
            self._try("plan", **plan | {"blind": number or "smallest"}, told="join.planned_blind")
        elif means("expose", word) and number in (1, 2):
            self._try("plan", **plan | {"expose": number}, told="join.planned_expose")
        elif means("usual", typed):
            self._try("plan", told="join.planned_usual")
        elif means("review", typed):
            self._keyboard.last_hand = self.commentary.last_view
            self._keyboard.review()
        elif means("reminder", typed) or means("rules", typed):
            show_pages(self.screen, [f"{self.seat.table['settings']['variant']}-brief"])
            self.screen.say(self.words("join.keys"), "dim")
        elif not self._chats(line):
            self.screen.say(self.words("join.not_your_turn"), "red")

    def _try(self, command: str, told: str | None = None, **fields: object) -> bool:
        """Give a command that he typed. A refusal is his to read."""
        try:
            self.seat.do(command, **fields)
        except GorkaError as error:
            self.screen.say(error.details["fault"], "red")
        else:
            if told and (command != "next" or self.seat.you["ready"]):
                self.screen.say(self.words(told), "dim")
        return True

    def _advise(self) -> None:
        """Say, once, what he has to type for the game to go on."""
        seat, account, hand, advice = self.seat, self.seat.account, self.seat.table["hand"], ""
        if account and account["chips"] < seat.table["min_chips"] and not seat.you["rebuying"]:
            advice = "join.broke"
        elif account and account["sitting_out"]:
            advice = "join.sitting_out"
        elif account and hand and hand["result"] and seat.table["wait"]["reason"] == "deal":
            advice = "join.next"
        if advice and advice != self._advice and self._keyboard.live:
            self.screen.say(self.words(advice), "dim")
        self._advice = advice
