"""What a person may type at a room's table besides his moves."""

import re

from gorka import GorkaError
from gorka.cli.terminal.screen import Screen
from gorka.cli.terminal.typed_words import means, typed_number
from gorka.client.seat import Seat, TableLost
from gorka.i18n.faults import explain
from gorka.rules.checks import MOST_CHIPS

KEYS = ("say", "next", "blind", "expose", "usual", "show", "skip", "rebuy", "sit_out")
_PLAIN = ("start", "rebuy", "sit_out", "sit_in")
_WORD_AND_NUMBER = re.compile(r"(.*?)\s*([0-9][0-9 ]*)?", re.DOTALL)


class TableCommands:
    """Each method says whether the line was one of its own."""

    def __init__(self, screen: Screen, seat: Seat) -> None:
        self._screen, self._words, self._seat = screen, screen.words, seat

    def list_them(self) -> None:
        rows = [self._words(f"join.keys.{key}").split("|") for key in KEYS]
        width = max(len(typed) for typed, _ in rows)
        for typed, meaning in rows:
            self._screen.say(f"  {typed:{width}}  {meaning}", "dim")

    def at_any_time(self, typed: str) -> bool:
        word, _, text = typed.partition(" ")
        hand = self._seat.table["hand"]
        if text and means("say", word):
            self._give("say", None, text=text)
        elif command := next((each for each in _PLAIN if means(each, typed)), None):
            self._give(command, f"join.done.{command}")
        elif means("rematch", typed):
            self._rematch()
        elif means("show", typed):
            if hand and hand["result"]:
                self._give("show", "actions.shown", hand=hand["number"])
            else:
                self._screen.say(self._words("join.show_later"), "red")
        elif means("skip", typed):
            if hand and not hand["result"] and not self._seat.turn:
                self._give("skip", None, hand=hand["number"], turn=hand["turn"])
            else:
                self._screen.say(self._words("join.nobody_to_skip"), "red")
        else:
            return False
        return True

    def out_of_turn(self, typed: str) -> bool:
        hand, plan = self._seat.table["hand"], self._seat.you["plan"]
        parts = _WORD_AND_NUMBER.fullmatch(typed)
        assert parts is not None
        word, number = parts[1], typed_number(parts[2] or "")
        if not typed:
            if hand and hand["result"] and self._seat.account:
                self._give("next", None, hand=hand["number"])
        elif means("blind", word) and (not parts[2] or 0 < (number or 0) <= MOST_CHIPS):
            self._give("plan", "join.done.blind", **plan | {"blind": number or "smallest"})
        elif means("expose", word) and number in (1, 2):
            self._give("plan", "join.done.expose", **plan | {"expose": number, "once": False})
        elif means("usual", typed):
            self._give("plan", "join.done.usual")
        else:
            return self.at_any_time(typed)
        return True

    def _rematch(self) -> None:
        """The host starts one, and anyone else asks for one in the chat."""
        table = self._seat.table
        if table["stage"] != "gathering" or not table["night"]:
            self._screen.say(self._words("join.rematch_later"), "red")
        elif "configure" in self._seat.you["may"] or "start" in self._seat.you["may"]:
            self._give("start", "join.done.start")
        else:
            self._give("say", None, text=self._words("match.rematch_call"))

    def _give(self, command: str, told: str | None, **fields: object) -> None:
        if not self._seat.online:
            self._screen.say(self._words("join.not_sent"), "red")
            return
        try:
            self._seat.do(command, **fields)
        except TableLost:
            raise
        except GorkaError as error:
            if error.code == "too_soon_to_skip":
                why = "join.no_skipping" if self._seat.is_slow else "join.skip_later"
                error = GorkaError(error.code, "room_says", fault=self._words(why))
            if error.code != "stale":
                self._screen.say(explain(self._words, error), "red")
        else:
            if told:
                self._screen.say(self._words(told), "dim")
