"""A place at a table: taking it, following the table, and giving commands."""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

from gorka.client.invitation import Invitation
from gorka.client.link import Link, Message
from gorka.rules.actions import Action
from gorka.rules.errors import GorkaError
from gorka.rules.hand import Hand, View
from gorka.rules.options import make_rules
from gorka.table.refusal import Refused

GOODBYE_PATIENCE = 3


class Seat:
    """`table`, `you` and `lines` are the protocol's. They change only within `hear`."""

    def __init__(self, invitation: Invitation, secret: str | None, language: str) -> None:
        self.table: dict[str, Any] = {}
        self.you: dict[str, Any] = {}
        self.lines: list[dict[str, Any]] | None = None
        self.online = self.stalled = False
        self.on_news: Callable[[], None] = lambda: None
        self.inbox: SimpleQueue[Message] = SimpleQueue()
        self._origin, self._replies = invitation.origin, dict[str, Message]()
        self._link = Link(invitation, secret, language, self.inbox.put)
        try:
            self.wait(lambda: self.lines is not None)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._link.close()

    def hear(self, seconds: float = 0.2) -> None:
        """Take in one message, if any comes so soon. Windows can't break off a longer wait."""
        try:
            message = self.inbox.get(timeout=seconds)
        except Empty:
            return
        match message["type"]:
            case "state":
                self.table, self.you = message["table"], message["you"]
                self.online, self.stalled = True, message["stalled"]
            case "chat":
                self.lines = message["lines"]
            case "done" | "refused":
                self._replies[message["id"]] = message
            case "offline" if not self.table:
                raise Refused("room_unreachable", origin=self._origin, fault=message["reason"])
            case "offline":
                self.online = False
            case "fatal":
                raise _refusal(message)
        if self.lines is not None:
            self.on_news()

    def wait(self, until: Callable[[], object], seconds: float = float("inf")) -> None:
        deadline = time.monotonic() + seconds
        while not until() and (left := deadline - time.monotonic()) > 0:
            self.hear(min(left, 0.2))

    def do(self, type: str, **fields: object) -> None:
        """Returns once it is saved, however many reconnections that takes; or raises."""
        id = self._link.send(type, **fields)
        self.wait(lambda: id in self._replies)
        if (reply := self._replies.pop(id))["type"] == "refused":
            raise _refusal(reply)

    def leave(self) -> None:
        self.on_news = lambda: None
        if self.online and self.you.get("id"):
            id = self._link.send("leave")
            self.wait(lambda: id in self._replies, GOODBYE_PATIENCE)

    def move(self, action: Action | str, turn: tuple[int, int]) -> None:
        self.do("move", hand=turn[0], turn=turn[1], action=str(action))

    @property
    def turn(self) -> tuple[int, int] | None:
        """The hand and the turn, while a move of ours is awaited and can be made."""
        if "legal" not in self.you or self.stalled or not self.online:
            return None
        return self.table["hand"]["number"], self.table["hand"]["turn"]

    @property
    def account(self) -> dict[str, Any] | None:
        """Our line of the ledger, while we are seated."""
        seated = (each for each in self.table["ledger"] if each["chair"] is not None)
        return next((each for each in seated if each["player"] == self.you["id"]), None)

    def view(self) -> View:
        """The latest hand as we see it, played through again by the rules library."""
        hand, players = self.table["hand"], self.table["hand"]["players"]
        ids, cards = [each["id"] for each in players], [each["cards"] for each in players]
        shown = [seat for seat, held in enumerate(cards) if None not in held]
        seat = ids.index(self.you["id"]) if "cards" in self.you else None
        if seat is not None:
            cards[seat] = self.you["cards"]
        rules = make_rules(hand["variant"], hand["options"])
        stacks = [each["starting_stack"] for each in players]
        dealt = Hand.deal(rules, stacks, cards, carried=hand["carried_in"])
        return dealt.play(*(move["action"] for move in hand["moves"])).view(seat, shown=shown)


def _refusal(message: Message) -> GorkaError:
    """With the room's own code, and its words for it."""
    player = message["details"].get("player")
    return GorkaError(message["error"], "room_says", fault=message["message"], player=player)
