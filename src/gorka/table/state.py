"""A table, as data.

Invariants:
- The match knows people by their ids, and its rules are those of `settings`.
- A key holds one member, unless several people share a phone.
- No more people sit than `settings.seats`.
- A member who was ever dealt in is never dropped, so the history can always name him.
"""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from gorka import Account, Match
from gorka.rules.options import Rules, make_rules
from gorka.table.refusal import Refused

Stage: TypeAlias = Literal["gathering", "playing", "paused", "closed"]
Reason: TypeAlias = (
    Literal["move", "bot", "showdown", "rebuy", "deal", "results", "return", "players", "person"]
    | Stage
)
NoteKind: TypeAlias = Literal[
    "refund", "rebuy", "forced", "sat_out", "seated", "seat_given", "chips", "out", "removed"
]
Out: TypeAlias = Literal["left", "broke"]


class Part(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Of a table. None can hold itself, so the garbage collector need never look at one."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    variant: str
    options: dict[str, Any]
    seats: int
    chips: int
    """What a newcomer gets, and what a rebuy brings a stack up to."""
    format: str
    rounds: int | None = None
    """How many a match lasts, or how many a knockout plays at each ante."""
    timer: int | None = None
    hints: bool | None = None
    """If neither on nor off, they are on in a hand that has only one person."""
    whole_rebuys: bool = False
    """Whether a rebuy adds all of `chips` instead, as it does in the terminal."""
    days: int | None = None
    """For a move, at a slow table, which has no `timer`."""

    @cached_property
    def rules(self) -> Rules:
        return make_rules(self.variant, self.options)

    def with_rules(self, rules: Rules) -> "Settings":
        plain = {k: list(v) if isinstance(v, tuple) else v for k, v in rules.options().items()}
        return replace(self, options=plain)


class Plan(Part, frozen=True):
    """A person's answer, given ahead, to the choice before the deal."""

    blind: int | Literal["smallest"] | None = None
    expose: int = 0
    ask: bool = False
    once: bool = False
    """Whether he exposes for one hand only."""


class Member(Part, frozen=True):
    id: str
    name: str
    key: str | None = None
    """The hash of the secret that holds his seat."""
    seat_token: str | None = None
    """The hash of the token in his private link."""
    bot: str | None = None
    number: int = 1
    """Tells bots of one kind apart."""
    plan: Plan = Plan()
    timeouts: int = 0
    removed: bool = False
    """Whether he needs the host's leave to sit down."""
    has_played: bool = False
    trusted: bool = False
    """Whether he has sat here while the owner was there too."""
    sees_from: int = 0
    """The first hand whose closed cards his present secret may see."""
    program: bool = False
    """Someone's own bot, which holds a seat as a person does."""

    waits_for_next: bool = False
    """Whether, when he is alone with bots, a result stays until he asks for the next hand."""
    over_blinds: bool = True
    """Whether he is to be asked when he could."""

    @property
    def is_person(self) -> bool:
        return not self.bot and not self.program


class SeatRequest(Part, frozen=True):
    """Someone asks the host to be let into this member's place."""

    id: int
    key: str
    member: str


class Line(Part, frozen=True):
    id: int
    at: float
    player: str
    text: str | None = None
    reaction: str | None = None


class Note(Part, frozen=True, omit_defaults=True):
    id: int
    kind: NoteKind
    player: str | None = None
    by: str | None = None
    amount: int | None = None
    why: str | None = None
    action: str | None = None
    after_moves: int | None = None
    """How far the hand had got; None once it was over."""
    shares: dict[str, int] = {}
    """What each got back of a refund."""


class Dealt(Part, frozen=True):
    """What the table knows of the latest hand, beyond the hand itself."""

    number: int = 0
    """Counted over all evenings."""
    chairs: tuple[int, ...] = ()
    timer: int | None = None
    hints: bool = False
    shown: tuple[str, ...] = ()
    ready_for_next: tuple[str, ...] = ()
    rebuying: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    resting: tuple[str, ...] = ()
    """Who was dealt in while he sat out, as happens in a match."""
    covered: tuple[str, ...] = ()
    """Who shared his phone at the deal. It is never shown their closed cards unasked."""
    paid_in: dict[str, int] = {}
    """Each one's part of the pot that it left to be carried."""
    days: int | None = None


class Entrant(Part, frozen=True):
    player: str
    deals: int = 0
    out: Out | None = None
    place: int = 0
    """This and the `hands` that he lasted are settled when he goes out."""
    hands: int = 0
    removed: bool = False


class BestHand(Part, frozen=True):
    player: str
    hand: int
    cards: tuple[str, ...]
    variant: str
    options: dict[str, Any]


class Climb(Part, frozen=True):
    """Of a match on the hill."""

    rung: str
    first_hand: int
    hinted: bool = False


class Contest(Part, frozen=True):
    """A match of rounds or a knockout, from its first deal until its results."""

    agreed: Settings
    """As they were before any ante rose."""
    entrants: tuple[Entrant, ...]
    resting: tuple[str, ...] = ()
    level: int = 0
    """How many times the ante has doubled."""
    best: BestHand | None = None
    over: bool = False
    climb: Climb | None = None

    @property
    def playing(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.out]

    @property
    def deals_left(self) -> int:
        """Until the end; in a knockout, until the ante rises."""
        due = (self.agreed.rounds or 0) * (self.level + 1)
        return sum(due - each.deals for each in self.playing)

    def has_playing(self, player: str) -> bool:
        return any(each.player == player for each in self.playing)


class Score(Part, frozen=True):
    player: str
    brought: int
    net: int
    place: int | None = None
    """In a match, from 1."""
    out: Out | None = None
    out_after: int | None = None
    """How many of the match's hands had been played by then."""
    removed: bool = False
    """Whether it was the host who made him leave."""


class Scoresheet(Part, frozen=True):
    """The results of an evening or a match, best first."""

    evening: int
    format: str
    hands: int
    scores: tuple[Score, ...]
    refunded: int = 0
    """The carried pot that went back at its end."""
    ended: float | None = None
    cut_short: bool = False
    """Whether a match was stopped before its finish."""
    best: BestHand | None = None
    climb: Climb | None = None


class Standing(Part, frozen=True):
    player: str
    evenings: int = 0
    wins: int = 0
    net: int = 0


class StepBack(Part, frozen=True):
    id: int
    command: str
    event: str
    newcomer: str | None = None
    """The member whom the step brought to the table."""


class Memory(Part, frozen=True):
    """What a bot has learnt."""

    bot: str
    hand: int = 0
    """The last that it learnt from."""
    notes: dict[str, bytes] = {}
    """By rival, the latest played last: single-precision numbers, little-endian."""


class Table(Part, frozen=True):
    settings: Settings
    match: Match
    owner: str
    """The host by right. Another may be acting for him."""
    since: float
    """When the present wait began. Every deadline is counted from it."""
    stage: Stage = "gathering"
    wanted: Settings | None = None
    """Settings that wait for someone to stand up, or for a match to end."""
    members: tuple[Member, ...] = ()
    queue: tuple[str, ...] = ()
    requests: tuple[SeatRequest, ...] = ()
    chat: tuple[Line, ...] = ()
    serial: int = 0
    """The last number given to a member, a request or a line."""
    dealt: Dealt = Dealt()
    tonight: tuple[str, ...] = ()
    """Who has been dealt in this evening."""
    last_round: tuple[str, ...] | None = None
    """Who has yet to deal before the evening ends."""
    scoresheet: Scoresheet | None = None
    earlier_scoresheets: tuple[Scoresheet, ...] = ()
    season: tuple[Standing, ...] = ()
    notes_made: int = 0
    dealing: str = "gorka"
    steps_back: tuple[StepBack, ...] = ()
    """What can be undone, where the dealing allows it, the latest last."""
    undealt: str = ""
    """Until someone speaks in a hand there: the event that leads back to before its deal."""
    memories: tuple[Memory, ...] = ()
    contest: Contest | None = None
    removed_by: dict[str, str] = {}
    """For each who didn't get up by himself, the last time that he did: who made him."""
    rung: str | None = None
    """Of the hill, if the table was made for one."""

    @property
    def agreed(self) -> Settings:
        """The settings as they were chosen, whatever a match has made of them since."""
        return self.contest.agreed if self.contest else self.settings

    @property
    def is_ending(self) -> bool:
        """Whether no hand is to follow the latest."""
        return self.last_round == () or bool(self.contest and self.contest.over)

    @property
    def hints(self) -> bool:
        return self.dealt.hints if self.match.hand else bool(self.settings.hints)

    def member(self, player: str) -> Member:
        for member in self.members:
            if member.id == player:
                return member
        raise Refused("no_such_member")

    def holders(self, key: str | None) -> list[Member]:
        return [member for member in self.members if member.key == key] if key else []

    def company(self, key: str | None) -> list[Member]:
        """Those who pass its phone round now. One that keeps a real deck's chips is everyone's."""
        found = self.holders(key)
        if not found[1:] or self.dealing == "real":
            return found
        in_hand = self.match.players if self.match.in_play else ()
        placed = [e for e in found if self.is_seated(e.id) or e.id in (*self.queue, *in_hand)]
        return placed or [each for each in found if each.has_played or each is found[0]]

    def holder(self, key: str | None) -> Member | None:
        """At a shared phone it is the one whose turn it is, or else the first who is seated."""
        found = self.company(key)
        if found[1:]:
            found.sort(key=lambda each: (each.id != self.match.to_act, not self.is_seated(each.id)))
        return found[0] if found else None

    def is_shared(self, key: str | None) -> bool:
        return len(self.company(key)) > 1

    def reader(self, key: str | None) -> Member | None:
        """Whose closed cards this key is shown unasked. A shared phone is shown nobody's."""
        found = self.company(key)
        return found[0] if len(found) == 1 else None

    def seated(self) -> list[Account]:
        return [account for account in self.match.ledger if account.seat is not None]

    def is_seated(self, player: str) -> bool:
        for account in self.match.ledger:
            if account.name == player:
                return account.seat is not None
        return False

    def sits_out(self, account: Account) -> bool:
        """By his own choice, or for not answering."""
        return account.name in self.contest.resting if self.contest else account.sitting_out

    def amend(self, player: str, **changes: Any) -> "Table":
        old = self.member(player)
        if all(getattr(old, name) == value for name, value in changes.items()):
            return self
        new = replace(old, **changes)
        return replace(self, members=tuple(new if each is old else each for each in self.members))

    def with_match(self, match: Match) -> "Table":
        return replace(self, match=match)


def without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(each for each in players if each != player)
