"""The one declaration of what a state holds. docs/programmers/protocol.md explains each field."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from gorka.rules.actions import Legal
from gorka.rules.combinations import Ground, Kind
from gorka.rules.position import Phase
from gorka.story.phrase import Phrase
from gorka.table.state import Climb, NoteKind, Out, Plan, Reason, Score, Stage, Standing


class Shape(Struct, gc=False):
    """None holds itself, so the garbage collector need never look at one."""


class CombinationView(Shape):
    kind: Kind
    cards: list[str]
    wilds: dict[str, str]
    suit: str | None
    rank: str | None
    points: int | None
    name: Phrase


class PlayerView(Shape):
    id: str
    chair: int
    starting_stack: int
    stack: int
    stake: int
    passed: bool
    contends: bool
    open: tuple[int, ...]
    open_points: int
    cards: tuple[str | None, ...]
    combination: CombinationView | None


class MoveView(Shape):
    player: str
    action: str
    paid: int
    stake: int
    stack: int
    verb: str
    told: Phrase | None


class VerdictView(Shape):
    winners: list[str]
    runner_up: str | None
    decided_by: Ground
    told: Phrase


class PotView(Shape):
    amount: int
    winners: list[str]
    shares: tuple[int, ...]
    verdict: VerdictView | None
    taken: int


class ShowdownView(Shape):
    players: list[str]
    told: Phrase


class ResultView(Shape):
    pots: list[PotView]
    verdict: VerdictView | None
    returned: dict[str, int]
    carried: int
    outcome: list[Phrase]
    terse: list[Phrase]
    given_back: list[Phrase]
    refunded: bool
    gains: dict[str, int]
    showdown: ShowdownView | None
    told: list[Phrase]


class NoteView(Shape):
    id: int
    kind: NoteKind
    player: str | None
    amount: int | None
    why: str | None
    after_moves: int | None
    told: Phrase


class GameView(Shape):
    variant: str
    options: dict[str, Any]
    summary: dict[str, Phrase]


class FrameView(GameView):
    number: int
    wild: tuple[str, ...]
    phase: Phase
    turn: int
    to_act: str | None
    claimant: str | None
    pot: int
    carried_in: int
    players: list[PlayerView]
    result: ResultView | None
    unseen: Phrase | None


class HandView(FrameView):
    moves: list[MoveView]
    notes: list[NoteView]


class SettingsView(GameView):
    seats: int
    chips: int
    timer: int | None
    hints: bool | None
    format: str
    noun: str
    rounds: int | None
    days: int | None


class PersonView(Shape):
    id: str
    name: str
    bot: str | None
    number: int
    program: bool
    called: Phrase | str
    away: bool | UnsetType = UNSET


class AccountView(Shape):
    player: str
    chair: int | None
    chips: int
    brought: int
    sitting_out: bool
    told: Phrase | None


class SeatRequestView(Shape):
    id: int
    player: str
    moves_seat: bool
    held: bool


class WaitView(Shape):
    reason: Reason
    who: tuple[str, ...]
    until: float | None
    skip_at: float | None
    since: float


class OpenPot(Shape):
    number: int
    amount: int
    players: list[str]
    won: list[str]
    alone: bool


class UndoView(Shape):
    step: int
    told: Phrase


class RealDeckView(Shape):
    blinds: dict[str, tuple[int, int]]
    open_pot: OpenPot | None
    undo: UndoView | None


class EntrantView(Shape):
    player: str
    place: int
    net: int
    deals: int
    out: Out | None
    told: Phrase | None


class MatchView(Shape):
    format: str
    hand: int
    hands: int | None
    ante: int
    rises_after: int | None
    goes_on: bool
    over: bool
    entrants: list[EntrantView]
    options: dict[str, Any]


class BestHandView(Shape):
    player: str
    hand: int
    cards: tuple[str, ...]
    wild: tuple[str, ...]
    combination: CombinationView


class ScoresheetView(Shape):
    evening: int
    """Its number among evenings and matches together."""
    matches: int
    """How many of those, up to and with this one, were matches."""
    hands: int
    scores: tuple[Score, ...]
    refunded: int
    ended: float | None
    format: str
    noun: str
    cut_short: bool
    best: BestHandView | None
    climb: Climb | None
    winners: tuple[str, ...]
    outcome: Phrase
    footnote: Phrase | None
    remarks: dict[str, Phrase]


class TableState(Shape):
    settings: SettingsView
    wanted: SettingsView | None
    stage: Stage
    owner: str
    host: str
    people: list[PersonView]
    ledger: list[AccountView]
    carried: int
    min_chips: int
    queue: tuple[str, ...]
    requests: list[SeatRequestView]
    hints: bool
    hands_dealt: int
    last_round: tuple[str, ...] | None
    match: MatchView | None
    night: ScoresheetView | None
    season: tuple[Standing, ...]
    wait: WaitView
    hand: HandView | None
    rung: str | None
    pace: str
    dealing: str
    real_deck: RealDeckView | None
    notes: list[NoteView]
    changes: list[Phrase]
    caption: list[Phrase]
    unlisted: int


class BlindLimits(Shape):
    low: int
    high: int
    all_in: int | None


class Companion(Shape):
    id: str
    plan: Plan
    rebuy: int
    blind: BlindLimits | None
    may: list[str]
    pot_goes_back: list[str]


class You(Shape):
    id: str | None
    request: int | None
    awaited: Phrase | None
    standing: Phrase | None
    may: list[str]
    progress: list[Phrase] | UnsetType = UNSET
    plan: Plan | UnsetType = UNSET
    removed: bool | UnsetType = UNSET
    rebuying: bool | UnsetType = UNSET
    may_show: bool | UnsetType = UNSET
    rebuy: int | UnsetType = UNSET
    ready: bool | UnsetType = UNSET
    blind: BlindLimits | UnsetType = UNSET
    cards: tuple[str | None, ...] | UnsetType = UNSET
    combination: CombinationView | UnsetType | None = UNSET
    legal: Legal | UnsetType = UNSET
    costs: dict[str, int] | UnsetType = UNSET
    company: list[Companion] | UnsetType = UNSET
    pot_at_stake: int | UnsetType = UNSET
    pot_goes_back: list[str] | UnsetType = UNSET
    has_link: bool | UnsetType = UNSET
    unseen: Phrase | UnsetType = UNSET
    curtain: bool | UnsetType = UNSET
