"""Who may ask the coach what. A hint is made from its asker's view alone."""

from typing import Any

from msgspec import Struct

from gorka import Classic, Verdict, judge
from gorka.i18n.coaching import HintView, OddsView
from gorka.room.jobs import coach as coach_jobs
from gorka.room.requests.request import Asker, Request
from gorka.room.room import Room
from gorka.rules.cards import HAND_SIZE
from gorka.rules.deck import partial_holdings
from gorka.rules.options import make_rules
from gorka.story.cards import ruling
from gorka.story.phrase import Phrase
from gorka.table.hill import with_a_hint_taken
from gorka.table.history import latest
from gorka.table.refusal import Refused
from gorka.table.views.hand import combination_view
from gorka.table.views.shapes import CombinationView


class HintAtTurn(HintView):
    hand: int
    turn: int


class Hint(Request):
    costly = True
    table: str

    async def answer(self, room: Room, asker: Asker) -> HintAtTurn:
        table = await room.look_at(self.table)
        played, viewer = latest(table), table.holder(asker.key)
        if not table.hints:
            raise Refused("hints_off")
        if played is None or viewer is None or viewer.id != table.match.to_act:
            raise Refused("not_your_turn")
        view = played.view(viewer)
        if view.seat is None:
            raise Refused("not_your_hand")
        job = (coach_jobs.hint, asker.words.language, view, played.bots_at(table))
        found = await room.services.thinker.coach(*job)
        if with_a_hint_taken(table) is not table:
            async with room.open(self.table) as live:
                await live.change(lambda table, _: with_a_hint_taken(table))
        return {**found, "hand": played.number, "turn": len(view.moves) + 1}


class WildCards(Request):
    """Those that were typed into a form, spelt out."""

    personal = False
    typed: str

    async def answer(self, room: Room, asker: Asker) -> list[str]:
        return list(map(str, sorted(Classic(wild=self.typed).wild_cards)))


class Comparison(Struct):
    combinations: list[CombinationView | None]
    verdict: Verdict | None
    told: Phrase | None
    odds: OddsView | None


class WhoWins(Request):
    """The verdict if every card is given; if not, the odds of the first hand."""

    costly = True
    personal = False
    hands: list[str]
    variant: str = "classic"
    options: dict[str, Any] = {}

    async def answer(self, room: Room, asker: Asker) -> Comparison:
        rules = make_rules(self.variant, self.options)
        hands, _ = partial_holdings(self.hands, "", rules.deck, rules.max_players)
        ranked = [rules.rank(cards) if len(cards) == HAND_SIZE else None for cards in hands]
        made = [combination_view(each) if each else None for each in ranked]
        whole = list(filter(None, ranked))
        if len(whole) == len(hands):
            return Comparison(made, judge(whole), ruling(judge(whole), whole), None)
        odds = await room.services.thinker.coach(coach_jobs.odds, rules, hands)
        return Comparison(made, None, None, odds)
