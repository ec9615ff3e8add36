"""Telling what happens at a room's table, as it is heard, in the terminal game's words."""

from itertools import islice
from operator import itemgetter

from rich.text import Text

from gorka import Rules
from gorka.cli.terminal.finish import finish_lines, progress_line
from gorka.cli.terminal.keyboard import LastHand
from gorka.cli.terminal.screen import Screen, harmless
from gorka.cli.terminal.story import Story, heading
from gorka.client.seat import Seat
from gorka.rules.hand import View, retraced
from gorka.story.phrase import Phrase, called

# Of the statuses that the room sends, those that are worth a line, and the words for each here.
_TOLD = (
    "asked asked_back asked_kept queued paused wait_start wait_return wait_person wait_sitting_out"
)
_TOLD += " next_hand too_late wait_rebuy.one wait_rebuy.both wait_rebuy.one_of wait_rebuy.two_of"
_STATUSES = {f"status.{key}": f"status.{key}" for key in _TOLD.split()}
_STATUSES |= dict.fromkeys(("status.wait_players", "status.wait_chips"), "join.wait_players")
_STATUSES |= {key: key for key in ("match.next", "match.you_are_out", "match.sitting_out")}


class Commentary:
    def __init__(self, screen: Screen, seat: Seat, by_hand: bool) -> None:
        self._by_hand, self._online = by_hand, True
        self.screen, self.words, self.seat = screen, screen.words, seat
        self.hands_played = self.hands_settled = 0
        """The second is how many of them the results that have been told take in."""
        self.last_view: LastHand | None = None
        """Of the last hand that we played to its end."""
        self._rules: Rules | None = None
        self._number = self._moves_told = 0
        self._status: str | None = None
        self._line_told = max((line["id"] for line in seat.lines or ()), default=0)
        self._note_told = max((note["id"] for note in seat.table["notes"]), default=0)
        self._night_told = seat.table["night"]
        hand = seat.table["hand"]
        if hand and hand["result"]:  # before our time
            self._number, self._moves_told = hand["number"], len(hand["moves"])

    def news(self) -> list[Text]:
        """What hasn't been told yet."""
        back, self._online = self.seat.online and not self._online, self.seat.online
        lines = [Text(self.words("join.online"), "yellow")] if back else []
        lines += [*self._hand(), *self._notes(), *self._finish(), *self._chat()]
        if (status := self._status_now()) != self._status:
            self._status = status
            lines += [Text(harmless(status), "yellow")] if status else []
        return lines

    def who_is_seated(self) -> str:
        seated = [each["player"] for each in self.seat.table["ledger"] if each["chair"] is not None]
        return self.words("join.company", names=self.words.both([self.names()[e] for e in seated]))

    def names(self) -> dict[str, str]:
        """What everyone is called, by his id."""
        facts = itemgetter("name", "bot", "number", "program")
        people = self.seat.table["people"]
        return {each["id"]: harmless(self.words.say(called(*facts(each)))) for each in people}

    @property
    def match_has_ended(self) -> bool:
        """Whether the table stands at the results of one."""
        table = self.seat.table
        ended = table["night"] and table["night"]["scores"][0]["place"]
        return bool(ended) and table["stage"] in ("gathering", "closed")

    def story(self, view: View) -> Story:
        names = [self.names()[each["id"]] for each in self.seat.table["hand"]["players"]]
        return Story(self.screen, names, view.seat if self._by_hand else None)

    def _hand(self) -> list[Text]:
        hand, lines = self.seat.table["hand"], []
        if not hand or (hand["number"], len(hand["moves"])) == (self._number, self._moves_told):
            return []
        view = self.seat.view()
        story = self.story(view)
        if hand["number"] != self._number:
            self._number, self._moves_told = hand["number"], 0
            if view.rules != self._rules:
                self._rules = view.rules
                lines += [Text(), Text(self.words.house_rules(view.rules), "bold")]
            number = match["hand"] if (match := self.seat.table["match"]) else self._number
            lines += [Text(), heading(story.title(number, view.carried_in))]
            if progress := self.seat.you.get("progress"):
                lines.append(progress_line(self.screen, progress, self.names(), self._reader()))
        for before, move, after in islice(retraced(view), self._moves_told, None):
            lines += [] if move.action.verb == "ready" else [story.move(move, view)]
            dealt = before.phase == "choosing" and after.phase != "choosing"
            if dealt and not (self._by_hand and view.to_act == view.seat):  # or he gets the table
                lines += story.deal(after.view(view.seat))
        self._moves_told = len(view.moves)
        if view.result:
            lines += story.ending(view, view.result, hand["result"]["refunded"])
            if view.seat is not None:
                self.hands_played += 1
                self.last_view = LastHand(view, story.names, self.seat.bots())
        return lines

    def _notes(self) -> list[Text]:
        notes = [each for each in self.seat.table["notes"] if each["id"] > self._note_told]
        self._note_told = notes[-1]["id"] if notes else self._note_told
        known = [each["told"] for each in notes if each["told"][0] in self.words.messages]
        return [Text(harmless(self._say(told)), "yellow") for told in known]

    def _finish(self) -> list[Text]:
        told, night = self._night_told, self.seat.table["night"]
        self._night_told = night
        if night == told or night is None:
            return []
        self.hands_settled = self.hands_played
        return list(finish_lines(self.screen, night, self.names(), self._reader()))

    def _say(self, told: Phrase) -> str:
        return self.words.say(told, self.names(), self._reader())

    def _reader(self) -> str | None:
        return self.seat.you["id"] if self._by_hand else None

    def _chat(self) -> list[Text]:
        lines = [line for line in self.seat.lines or () if line["id"] > self._line_told]
        self._line_told = lines[-1]["id"] if lines else self._line_told
        return [Text(self._said(**line), "cyan") for line in lines]

    def _said(self, player: str, text: str | None, reaction: str | None, **_: object) -> str:
        text = harmless(text or self.words(f"chat.reactions.{reaction}"))
        return self.words("join.said", name=self.names()[player], text=text)

    def _status_now(self) -> str | None:
        seat, table, you = self.seat, self.seat.table, self.seat.you
        if not seat.online or seat.stalled:
            return self.words("status.stalled" if seat.online else "status.offline")
        starts = table["host"] == you["id"] or "start" in you["may"]
        if table["stage"] == "gathering" and self.match_has_ended and self._by_hand:
            return self.words("join.rematch" if starts else "join.ask_rematch")
        if table["stage"] in ("gathering", "paused") and starts:
            return self.words("join.anyone_starts" if seat.is_slow else "join.yours_to_start")
        if seat.is_slow and self._by_hand and table["wait"]["reason"] == "move" and not seat.turn:
            return self.words("join.come_later", name=self.names()[table["hand"]["to_act"]])
        for key, gaps in filter(None, (you["standing"], you["awaited"])):
            if key in _STATUSES:
                return self._say(Phrase(_STATUSES[key], gaps))
        return None
