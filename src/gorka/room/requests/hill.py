"""The stars for a finished match on the hill."""

from collections.abc import Sequence

from msgspec import Struct

from gorka.room.jobs import stars as jobs
from gorka.room.requests.history import giving_way
from gorka.room.requests.request import Asker, Request
from gorka.room.room import Room
from gorka.room.services import Thinker
from gorka.stats.stars import follows_a_rule, is_sharp, is_sound, stars
from gorka.table.ending import end_evening
from gorka.table.formats import FORMATS
from gorka.table.history import Played, of_its_members
from gorka.table.refusal import Refused
from gorka.table.state import Member, Scoresheet, Table


class Earned(Struct):
    stars: int
    sharp: bool
    """Whether the play punished the rivals' habits. With a hint, that brings no second star."""
    luck: int
    lost: int
    """The chips that the cards were worth, and that the mistakes cost."""
    hand: int
    turn: int
    """The costliest mistake, or else the move that gained most. Both are 0 if he made no move."""


class Stars(Request):
    costly = True
    table: str
    match: int
    """Its number among the table's evenings and matches."""

    async def answer(self, room: Room, asker: Asker) -> Earned:
        table = await room.look_at(self.table)
        sheet, player = sheet_of(table, self.match), table.reader(asker.key)
        if not (sheet and sheet.climb and player) or sheet.cut_short:
            raise Refused("no_stars")
        first, storage = sheet.climb.first_hand, room.services.storage
        stored = await storage.hands(self.table, first, first + sheet.hands - 1)
        hands = list(of_its_members(stored, table))
        if len(hands) < sheet.hands or any(e.view(player).seat is None for e in hands):
            raise Refused("no_stars")
        return await earned(room.services.thinker, table, sheet, player, hands)


def sheet_of(table: Table, number: int) -> Scoresheet | None:
    """A match is over before its last hand has been put away."""
    if table.contest and table.contest.over:
        table = end_evening(table, table.since)
    sheets = filter(None, (*table.earlier_scoresheets, table.scoresheet))
    return next((each for each in sheets if each.evening == number), None)


async def earned(
    thinker: Thinker, table: Table, sheet: Scoresheet, player: Member, hands: Sequence[Played]
) -> Earned:
    found = [
        await thinker.coach(jobs.priced, each.view(player), each.bots_at(table))
        async for each in giving_way(hands)
    ]
    turns = [(played, turn) for played, (own, _) in zip(hands, found, strict=True) for turn in own]
    true = [turn for _, turn in turns]
    first = player.id in FORMATS[sheet.format].winners(sheet)
    sound = sharp = is_sharp(true, len(hands))
    if not (first or sharp or follows_a_rule(true)):  # the rest is slow, as it takes the solver
        in_doubt = []
        async for played, (own, _) in giving_way(zip(hands, found, strict=True)):
            if numbers := [turn.number for turn in own if turn.is_in_doubt]:
                in_doubt += await thinker.coach(jobs.priced_again, played.view(player), numbers)
        sound = is_sound(in_doubt, len(hands))
    weights = [
        (turn.made * played.hand.rules.ante, turn.lead, played.number, turn.number)
        for played, turn in turns
    ]
    return Earned(
        stars(first, sharp, sound, bool(sheet.climb and sheet.climb.hinted)),
        sharp,
        round(sum(luck for _, luck in found)),
        round(sum(each[0] for each in weights)),
        *max(weights, default=(0, 0, 0, 0))[2:],
    )
