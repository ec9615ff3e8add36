"""A place at a table: taking it, following the table, and giving commands."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from gorka import Action, GorkaError, Hand, View
from gorka.client.invitation import Invitation
from gorka.client.link import Link, Message
from gorka.rules.options import make_rules
from gorka.table.refusal import Refused

GOODBYE_PATIENCE = 3


class TableLost(GorkaError):
    """The room has hung up for good."""


class Seat:
    """`table`, `you` and `lines` are the protocol's. They change only within `hear`."""

    def __init__(self, invitation: Invitation, secret: str | None, language: str) -> None:
        self.table: dict[str, Any] = {}
        self.you: dict[str, Any] = {}
        self.lines: list[dict[str, Any]] | None = None
        self.online = self.stalled = False
        self.on_news: Callable[[], None] = lambda: None
        self.impatient: Callable[[], bool] = lambda: False
        """Whether to give up waiting for an answer while the room is out of reach."""
        self._inbox: SimpleQueue[Message] = SimpleQueue()
        self._lost: GorkaError | None = None
        self._clock_lead = 0.0
        self._origin, self._replies = invitation.origin, dict[str, Message]()
        self._link = Link(invitation, secret, language, self._inbox.put)
        try:
            self.wait(lambda: self.lines is not None)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._link.close()

    def wake(self) -> None:
        """From any thread: end the present `hear`."""
        self._inbox.put({"type": "wake"})

    def hear(self, seconds: float = 0.2) -> None:
        """Take in one message, if any comes so soon. Windows can't break off a longer wait."""
        if self._lost:
            raise self._lost
        try:
            message = self._inbox.get(timeout=seconds)
        except Empty:
            return
        match message["type"]:
            case "state":
                self.table, self.you = message["table"], message["you"]
                self.online, self.stalled = True, message["stalled"]
                self._clock_lead = message["now"] - time.time()
            case "chat":
                self.lines = message["lines"]
            case "done" | "refused":
                self._replies[message["id"]] = message
            case "offline" if not self.table:
                raise Refused("room_unreachable", origin=self._origin, fault=message["reason"])
            case "offline":
                self.online = False
            case "fatal":
                self.online, self._lost = False, _refusal(message, TableLost)
                raise self._lost
        if self.lines is not None:
            self.on_news()

    def wait(self, until: Callable[[], object], seconds: float = float("inf")) -> None:
        deadline = time.monotonic() + seconds
        while not until() and (left := deadline - time.monotonic()) > 0:
            self.hear(min(left, 0.2))

    def do(self, type: str, **fields: object) -> None:
        """Returns once it is saved, however many reconnections that takes; or raises."""
        id = self._link.send(type, **fields)
        self.wait(lambda: id in self._replies or (not self.online and self.impatient()))
        if id not in self._replies:
            raise KeyboardInterrupt
        if (reply := self._replies.pop(id))["type"] == "refused":
            raise _refusal(reply)

    def leave(self) -> None:
        self.on_news = lambda: None
        asking = self.you["request"] is not None
        placed = (self.account and not self.is_kept) or self.you["id"] in self.table["queue"]
        if self.online and (asking or placed):
            id = self._link.send("withdraw" if asking else "leave")
            with suppress(TableLost):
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

    @property
    def is_slow(self) -> bool:
        return self.table.get("pace") == "slow"

    @property
    def is_kept(self) -> bool:
        """Whether our seat is to wait for us. A program that has stopped may never come back."""
        programs = [each["id"] for each in self.table["people"] if each["program"]]
        plays_on = self.is_slow and self.table["stage"] != "closed"
        return bool(plays_on and self.account and self.you["id"] not in programs)

    @property
    def now(self) -> float:
        """By the room's clock."""
        return time.time() + self._clock_lead

    @property
    def in_play(self) -> bool:
        return "cards" in self.you and not self.table["hand"]["result"]

    @property
    def is_broke(self) -> bool:
        """Whether it takes a rebuy for us to be dealt in."""
        short = (account := self.account) and account["chips"] < self.table["min_chips"]
        return bool(short and self.you["rebuy"] and not self.you["rebuying"])

    def bots(self) -> dict[int, str]:
        """The room's own in the latest hand, by seat."""
        kinds = {each["id"]: each["bot"] for each in self.table["people"]}
        ids = (each["id"] for each in self.table["hand"]["players"])
        return {seat: kinds[id] for seat, id in enumerate(ids) if kinds[id]}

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


def _refusal(message: Message, kind: type[GorkaError] = GorkaError) -> GorkaError:
    """With the room's own code, and its words for it."""
    player = message["details"].get("player")
    return kind(message["error"], "room_says", fault=message["message"], player=player)
