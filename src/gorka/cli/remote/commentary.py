"""Telling what happens at a room's table, as it is heard, in the terminal game's words."""

from itertools import islice
from typing import Any

from rich.text import Text

from gorka.cli.screen import Screen, harmless
from gorka.cli.story import Story, heading
from gorka.client.seat import Seat
from gorka.i18n.phrases import house_rules, person_name
from gorka.rules.hand import View, retraced
from gorka.rules.options import Rules


class Commentary:
    def __init__(self, screen: Screen, seat: Seat, by_hand: bool) -> None:
        self._by_hand, self._online = by_hand, True
        self.screen, self.words, self.seat = screen, screen.words, seat
        self.hands_played = 0
        self.last_view: View | None = None
        """Of the last hand that we played to its end."""
        self._rules: Rules | None = None
        self._number = self._moves_told = 0
        self._status: str | None = None
        self._line_told = max((line["id"] for line in seat.lines or ()), default=0)
        hand = seat.table["hand"]
        if hand and hand["result"]:  # before our time
            self._number, self._moves_told = hand["number"], len(hand["moves"])

    def news(self) -> list[Text]:
        """What hasn't been told yet."""
        back, self._online = self.seat.online and not self._online, self.seat.online
        lines = [Text(self.words("join.online"), "yellow")] if back else []
        lines += [*self._hand(), *self._chat()]
        if (status := self._status_now()) != self._status:
            self._status = status
            lines += [Text(harmless(status), "yellow")] if status else []
        return lines

    def company(self) -> str:
        seated = [each["player"] for each in self.seat.table["ledger"] if each["chair"] is not None]
        return self.words("join.company", names=self.words.both(list(map(self.name, seated))))

    def name(self, player: str) -> str:
        person: dict[str, Any] = next(p for p in self.seat.table["people"] if p["id"] == player)
        name = person_name(self.words, person["name"], person["bot"], person["number"])
        return harmless(self.words("program", name=name) if person["program"] else name)

    def story(self, view: View) -> Story:
        names = [self.name(each["id"]) for each in self.seat.table["hand"]["players"]]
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
                lines += [Text(), Text(house_rules(self.words, view.rules), "bold")]
            lines += [Text(), heading(story.title(self._number, view.carried_in))]
        for before, move, after in islice(retraced(view), self._moves_told, None):
            lines += [] if move.action.verb == "ready" else [story.move(move, view)]
            dealt = before.phase == "choosing" and after.phase != "choosing"
            if dealt and not (self._by_hand and view.to_act == view.seat):  # or he gets the table
                lines += story.deal(after.view(view.seat))
        self._moves_told = len(view.moves)
        if view.result:
            lines += story.ending(view, view.result)
            if view.seat is not None:
                self.hands_played, self.last_view = self.hands_played + 1, view
        return lines

    def _chat(self) -> list[Text]:
        lines = [line for line in self.seat.lines or () if line["id"] > self._line_told]
        self._line_told = lines[-1]["id"] if lines else self._line_told
        said = (line["text"] or self.words(f"chat.reactions.{line['reaction']}") for line in lines)
        return [
            Text(
                self.words("join.said", name=self.name(line["player"]), text=harmless(text)), "cyan"
            )
            for line, text in zip(lines, said, strict=True)
        ]

    def _status_now(self) -> str | None:
        seat, table, words = self.seat, self.seat.table, self.words
        reason, host = table["wait"]["reason"], self.name(table["host"])
        if not seat.online or seat.stalled:
            return words("dock.stalled" if seat.online else "dock.offline")
        if seat.you["request"] is not None:
            return words("dock.asked")
        if seat.you["id"] in table["queue"]:
            return words("dock.queued", place=table["queue"].index(seat.you["id"]) + 1)
        if reason in ("gathering", "paused"):
            own = table["host"] == seat.you["id"]
            waits = words("dock.paused" if reason == "paused" else "dock.wait_start", name=host)
            return words("join.yours_to_start") if own else waits
        if reason == "return":
            return words(
                "dock.wait_return", names=words.both([*map(self.name, table["wait"]["who"])])
            )
        if reason in ("players", "person"):
            return words("join.wait_players" if reason == "players" else "dock.wait_person")
        account, hand = seat.account, table["hand"]
        able = account and not account["sitting_out"] and not seat.is_broke
        return (
            words("dock.next_hand")
            if able and hand and not hand["result"] and not seat.in_play
            else None
        )
