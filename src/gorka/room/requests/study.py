"""What the study screen asks.

Only a request that names a table reads one. The rest work on a hand's code, which the asker
brings, so they can tell him no card that he doesn't have.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Annotated, Any

from msgspec import Meta, Struct

from gorka import GorkaError, Hand, InvalidRecord, Record
from gorka.records.code import Marks, to_code
from gorka.room.codes import LONGEST_CODE, decoded
from gorka.room.jobs import study as jobs
from gorka.room.requests.cards import OwnCards
from gorka.room.requests.history import PAGE, Retold, finished_hand, giving_way, names_at
from gorka.room.requests.request import Asker, Request
from gorka.room.requests.review import Turn
from gorka.room.requests.tables import load_tables
from gorka.room.room import Room
from gorka.rules.actions import Legal
from gorka.rules.checks import whole_number
from gorka.rules.hand import redealt, retraced
from gorka.rules.options import make_rules
from gorka.table.dealing import dealing_of
from gorka.table.history import Played, hands_finished, of_its_members, seat_among_bots
from gorka.table.refusal import Refused
from gorka.table.state import Member, Note
from gorka.table.views.hand import frames, hand_view, held
from gorka.table.views.position import as_played
from gorka.table.views.shapes import FrameView, HandView

LARGEST_RECORD = 8 * 2**20
MOST_RECALLED = 50


class Studied(Retold):
    code: str | None
    """With the cards that the asker has seen. None unless the coach can take his seat."""


class TableStudy(Studied):
    may_see_bots: bool


class StudyHand(Request):
    costly = True
    table: str
    hand: int

    async def answer(self, room: Room, asker: Asker) -> TableStudy:
        table = await room.look_at(self.table)
        played = await finished_hand(room, self.table, table, self.hand)
        viewer = table.reader(asker.key)
        view = played.view(viewer)
        player = dealing_of(table).player(table, asker.key)
        seat, marks = view.seat if player else None, Marks(bots=played.bots_at(table))
        code = None if seat is None else to_code(view.suppose(), seat, marks)
        steps = [frame async for frame in giving_way(_frames(played, viewer))]
        may_see = seat_among_bots(table, played, viewer) is not None
        return TableStudy(hand_view(played, viewer), steps, code, may_see)


class AllCards(Struct):
    code: str
    cards: list[OwnCards]


class StudyBots(Request):
    """Every card of a finished hand, for the one person who played it against the room's bots."""

    costly = True
    table: str
    hand: int

    async def answer(self, room: Room, asker: Asker) -> AllCards:
        table = await room.look_at(self.table)
        played = await finished_hand(room, self.table, table, self.hand)
        seat = seat_among_bots(table, played, table.reader(asker.key))
        if seat is None:
            raise Refused("cards_stay_closed")
        code = to_code(played.hand, seat, Marks(bots=played.bots_at(table)))
        return AllCards(code, _all_cards(played.hand))


class StudyRecord(Request):
    costly, personal, largest = True, False, LARGEST_RECORD * 4 // 3 + 100
    data: bytes

    async def answer(self, room: Room, asker: Asker) -> jobs.RecordRead:
        return await room.services.thinker.coach(jobs.read, asker.words.language, self.data)


class StudyRows(Request):
    """A page of the list."""

    costly, personal, largest = True, False, PAGE * (LONGEST_CODE + 10)
    codes: Annotated[list[str], Meta(max_length=PAGE)]

    async def answer(self, room: Room, asker: Asker) -> list[HandView]:
        rows = []
        async for code in giving_way(self.codes):
            hand, seat, marks = decoded(code)
            rows.append(hand_view(_played(hand, marks), Member(f"p{seat + 1}", "")))
        return rows


class Counted(Struct):
    table: str
    number: int
    code: str


class Recalled(Struct):
    code: str
    names: list[str]


class StudyCounted(Request):
    """Hands of "Your game", with what any spectator can still learn of them at their tables."""

    costly, personal, largest = True, False, MOST_RECALLED * (LONGEST_CODE + 100)
    hands: Annotated[list[Counted], Meta(max_length=MOST_RECALLED)]

    async def answer(self, room: Room, asker: Asker) -> list[Recalled | None]:
        """None stands for a code that can't be played, which a saved file may have brought."""
        ids = {each.table for each in self.hands}
        asker.ration.tables_loaded(len(ids))
        tables = {id: table async for id, table, _ in load_tables(room, ids)}
        found: list[Recalled | None] = []
        async for each in giving_way(self.hands):
            try:
                decoded(each.code)
            except GorkaError:
                found.append(None)
                continue
            recalled = Recalled(each.code, [])
            if (table := tables.get(each.table)) and 0 < each.number <= hands_finished(table):
                stored = await room.services.storage.hands(each.table, each.number, each.number)
                for played in of_its_members(stored, table):
                    public = played.record(table, None, names_at(table, asker.words))
                    recalled = _recalled(each.code, public)
            found.append(recalled)
        return found


class CodeStudy(Studied):
    cards: list[OwnCards]
    """All that the code has, whether or not its seat sees them."""
    legal: Legal
    costs: dict[str, int]


class StudyCode(Request):
    costly, personal = True, False
    code: str
    watching: bool = False

    async def answer(self, room: Room, asker: Asker) -> CodeStudy:
        hand, seat, marks = decoded(self.code)
        return await _study_of(hand, None if self.watching else seat, marks)


class StudyLine(Request):
    """From this turn, after this action, until the code's seat is to move again."""

    costly, personal = True, False
    code: str
    turn: Turn
    action: str | None = None
    ids: Annotated[list[str], Meta(max_length=5)] = []
    """What to call the players, if not p1, p2 and so on."""

    async def answer(self, room: Room, asker: Asker) -> CodeStudy:
        (hand, seat, marks), seed = decoded(self.code), room.services.rng.getrandbits(64)
        job = (jobs.tried, hand, seat, marks.bots, self.turn, self.action, seed)
        after = await room.services.thinker.coach(*job)
        return await _study_of(after, seat, _made_up(marks, hand, after), self.ids)


class StudySetup(Request):
    costly, personal = True, False
    variant: str
    options: dict[str, Any]
    stacks: list[int]
    cards: list[str]
    seat: int
    carried: int = 0
    dealt: bool = True
    """Whether all have had the usual deal, and a points dealer has opened his last two cards."""
    names: Annotated[list[str], Meta(max_length=5)] = []
    """What a refusal is to call the players."""

    async def answer(self, room: Room, asker: Asker) -> CodeStudy:
        rules = make_rules(self.variant, self.options)
        try:
            hand = Hand.deal(rules, self.stacks, self.cards, carried=self.carried)
            while self.dealt and hand.phase in ("choosing", "opening"):
                hand = hand.apply("ready" if hand.phase == "choosing" else "open 3 4")
        except InvalidRecord as error:
            if error.details.get("seat") in range(len(self.names)):
                error.details["seat"] = self.names[error.details["seat"]]
            raise
        seat = whole_number("seat", self.seat, 0, len(self.cards) - 1)
        return await _study_of(hand, seat, Marks())


class StudyMove(Request):
    """One move, for whoever is to act."""

    costly, personal = True, False
    code: str
    action: str

    async def answer(self, room: Room, asker: Asker) -> CodeStudy:
        hand, seat, marks = decoded(self.code)
        try:
            after = hand.apply(self.action)
        except InvalidRecord as error:
            if error.cause != "unknown_card_opened":
                raise
            seed = room.services.rng.getrandbits(64)
            job = (jobs.turning_up, hand, marks.bots, self.action, seed)
            after = await room.services.thinker.coach(*job)
        return await _study_of(after, seat, _made_up(marks, hand, after))


def _recalled(code: str, public: Record) -> Recalled:
    """Only what all saw is compared, or the answer would tell whether a guessed card is right."""
    hand, seat, _ = decoded(code)
    if hand.view() != public.hand.view():
        return Recalled(code, [])
    pairs = zip(hand.cards, public.hand.cards, strict=True)
    fuller = redealt(hand, [own if None in shown else shown for own, shown in pairs])
    return Recalled(to_code(fuller, seat, Marks.of(public)), list(public.players or ()))


def _made_up(marks: Marks, before: Hand, after: Hand) -> Marks:
    new = set(chain(*after.cards)) - {None, *chain(*before.cards)}
    return Marks(supposed=(*marks.supposed, *sorted(map(str, new))), bots=marks.bots)


def _played(hand: Hand, marks: Marks) -> Played:
    amount = hand.result.carried if hand.result and marks.goes_back else 0
    notes = (Note(1, "refund", amount=amount, why="unsaid"),) if amount else ()
    shown = [seat for seat in range(len(hand.cards)) if f"p{seat + 1}" in marks.shown]
    return replace(as_played(hand, shown if hand.finished else ()), notes=notes)


async def _study_of(
    hand: Hand, seat: int | None, marks: Marks, ids: list[str] | None = None
) -> CodeStudy:
    played = _played(hand, marks)
    if ids and len(set(ids)) == len(ids) == len(played.players):
        played = replace(played, players=tuple(ids))
    viewer = None if seat is None else Member(played.players[seat], "")
    return CodeStudy(
        hand_view(played, viewer),
        [frame async for frame in giving_way(_frames(played, viewer))],
        code=None if seat is None else to_code(hand, seat, marks),
        cards=_all_cards(hand),
        legal=hand.legal(),
        costs={verb: hand.cost(verb) for verb in ("call", "claim") if verb in hand.legal()},
    )


def _all_cards(hand: Hand) -> list[OwnCards]:
    return [OwnCards(*held(hand.rules, cards)) for cards in hand.cards]


def _frames(played: Played, viewer: Member | None) -> Iterator[FrameView]:
    """Those of a replay; and before the deal, where the viewer chose or the hand stops."""
    seat = played.view(viewer).seat
    for before, move, _ in retraced(played.hand):
        if before.phase != "choosing":
            break
        if move.seat == seat and move.action.verb != "ready":
            yield hand_view(replace(played, hand=before, shown=()), viewer)
    if played.hand.phase == "choosing":
        yield hand_view(played, viewer)
    yield from frames(played, viewer)
