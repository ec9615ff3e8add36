"""Making a table, and finding one's own."""

from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager
from typing import TypedDict

from msgspec import Struct
from msgspec.structs import replace

from gorka.room.requests.request import Asker, Request
from gorka.room.room import Room
from gorka.rules.checks import one_of
from gorka.table import seating
from gorka.table.clock import waiting
from gorka.table.dealing import Dealing, RealDeck
from gorka.table.formats import format_of
from gorka.table.hill import RUNGS, rung_of
from gorka.table.moment import Moment
from gorka.table.pace import check_pace, pace_of
from gorka.table.refusal import Refused
from gorka.table.settings import Choices, settings_from
from gorka.table.state import Stage, Table
from gorka.table.views.scoresheet import scoresheet_view
from gorka.table.views.shapes import MatchView, PersonView, ScoresheetView, SettingsView
from gorka.table.views.table import person_view, settings_view

TABLES_LISTED = 20


class Made(TypedDict):
    id: str


class NewTable(Request, forbid_unknown_fields=True):
    name: str
    settings: Choices = Choices()
    bots: list[str] = []
    start: bool = False
    company: list[str] = []
    real_deck: bool = False
    rung: str | None = None
    """Of the hill, which then decides the settings and the bots."""

    def __post_init__(self) -> None:
        chosen = self.settings != Choices() or self.bots or self.company or self.real_deck
        if self.rung is not None and chosen:
            raise ValueError("a rung has its own settings and players")

    @classmethod
    def rationed(cls, asker: Asker) -> AbstractAsyncContextManager[None]:
        asker.needed_key()
        return asker.ration.new_table()

    async def answer(self, room: Room, asker: Asker) -> Made:
        key, now = asker.needed_key(), room.services.clock.now()
        bots, choices = tuple(self.bots), self.settings
        if self.rung is not None:
            rung = RUNGS[one_of("rung", self.rung, RUNGS)]
            bots, choices = rung.bots, rung.choices
        dealing = RealDeck() if self.real_deck else Dealing()
        table = seating.new_table(settings_from(choices), key, self.name, now)
        table = replace(table, dealing=dealing.name, rung=self.rung)
        for name in self.company:
            table = seating.add_person(table, key, name)
        check_pace(table, table.settings, room.services.pace)
        for kind in bots:
            dealing.check_newcomer(table, None)
            table = seating.add_bot(table, kind)
        return {"id": await room.create(replace(table, stage="playing") if self.start else table)}


class OwnTable(Struct):
    id: str
    at: float
    stage: Stage
    settings: SettingsView
    hands_dealt: int
    you: str | None
    seated: list[PersonView]
    dealing: str
    rung: str | None
    """Only for him who plays there."""
    match: MatchView | None
    night: ScoresheetView | None
    your_turn: bool = False
    """Whether it is a slow table, and waits for him."""
    seconds_left: float | None = None


def own_table(id: str, table: Table, at: float, key: str) -> OwnTable:
    own, settings = table.reader(key), settings_view(table.settings)
    seated = [person_view(table.member(each.name)) for each in table.seated()]
    hands, you = table.dealt.number, own.id if own else None
    rung = rung_of(table) if you and table.is_seated(you) else None
    results = (
        format_of(table).view(table),
        scoresheet_view(table.scoresheet, table) if table.scoresheet else None,
    )
    return OwnTable(
        id, at, table.stage, settings, hands, you, seated, table.dealing, rung, *results
    )


async def load_tables(room: Room, ids: Iterable[str]) -> AsyncIterator[tuple[str, Table, float]]:
    """Each table with its id and the time of its last step, unless it is damaged or gone."""
    for id in ids:
        try:
            table, _, at, _ = await room.load(id)
        except Refused as error:
            if error.code not in ("table_damaged", "no_such_table"):
                raise
            continue
        yield id, table, at


class TableList(TypedDict):
    tables: list[OwnTable]


class OwnTables(Request):
    async def answer(self, room: Room, asker: Asker) -> TableList:
        key = asker.needed_key()
        ids = await room.services.storage.tables_of(key, TABLES_LISTED)
        asker.ration.tables_loaded(len(ids))
        return {"tables": [await _listed(room, *e, key) async for e in load_tables(room, ids)]}


async def _listed(room: Room, id: str, table: Table, at: float, key: str) -> OwnTable:
    now, services = room.services.clock.now(), room.services
    moment = Moment(now, frozenset(), {}, now, services.rng, services.pace)
    if not pace_of(table, moment).runs_unattended:
        return own_table(id, table, at, key)
    if (until := waiting(table, moment).until) is not None and until <= now:
        async with room.open(id) as live:  # which catches up
            table, at = live.table, now
    wait, own = waiting(table, moment), own_table(id, table, at, key)
    own.your_turn = wait.reason != "deal" and own.you in wait.who
    if own.your_turn and wait.until is not None:
        own.seconds_left = wait.until - services.clock.now()
    return own
