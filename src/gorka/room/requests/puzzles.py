"""What the puzzles ask. They need no table, and the room keeps nothing of them."""

from msgspec import Struct

from gorka import GorkaError, Hand, View, judge
from gorka.i18n.puzzles import PuzzleVerdictView
from gorka.records.code import Marks, to_code
from gorka.room.codes import decoded
from gorka.room.jobs import puzzles as jobs
from gorka.room.puzzle_table import puzzle_table
from gorka.room.requests.request import Asker, Request
from gorka.room.room import Room
from gorka.rules.actions import parse_action
from gorka.rules.hand import retraced
from gorka.story.cards import ruling
from gorka.story.house_rules import summary
from gorka.story.phrase import Phrase
from gorka.table.refusal import Refused
from gorka.table.views.hand import combination_view
from gorka.table.views.position import PositionView
from gorka.table.views.shapes import CombinationView

AROUND_A_LINK = " \n.,;:!?()<>«»\"'"


class ListPuzzles(Request):
    costly = True
    personal = False
    day: int
    """The reader's own date, in days after 1 January 1970."""

    async def answer(self, room: Room, asker: Asker) -> jobs.PuzzleIndex:
        return await room.services.thinker.coach(jobs.index, self.day)


class HandsToCompare(Struct):
    variant: str
    rules: list[Phrase]
    wild: list[str]
    cards: list[list[str]]
    combinations: list[CombinationView]
    winners: tuple[int, ...]
    ties: bool
    right: tuple[int, ...]
    """The hands that it is right to point at: the best, unless all are alike."""
    told: Phrase


class Puzzle(Struct):
    code: str
    name: str | None
    """It and the difficulty are None, and there are no themes, unless it is one that ships."""
    difficulty: int | None
    themes: tuple[str, ...]
    clear: bool
    position: PositionView | None
    hands: HandsToCompare | None
    """In place of a position, where the question is who wins."""


class PosePuzzle(Request):
    """By its name, or else by its code."""

    costly = True
    personal = False
    name: str = ""
    code: str = ""

    async def answer(self, room: Room, asker: Asker) -> Puzzle:
        think = room.services.thinker.coach
        hand, seat, marks = _read(await think(jobs.code_of, self.name) if self.name else self.code)
        if not hand.moves and all(map(all, hand.cards)):
            code = to_code(hand, seat)
            return Puzzle(code, *await think(jobs.look_up, code, None, {}), None, _compared(hand))
        view = _last_turn(hand, seat)
        code = to_code(view.suppose(), seat, Marks(bots=marks.bots))
        found = await think(jobs.look_up, code, view, marks.bots)
        return Puzzle(code, *found, puzzle_table(code, view, seat, marks.bots), None)


class AnswerPuzzle(Request):
    costly = True
    personal = False
    code: str
    action: str

    async def answer(self, room: Room, asker: Asker) -> PuzzleVerdictView:
        hand, seat, marks = _read(self.code)
        view = _last_turn(hand, seat)
        view.cost(self.action)  # which refuses an unlawful move
        _, action = parse_action(self.action)
        if action.cards:
            action = action._replace(cards=(min(action.cards), max(action.cards)))
        language = asker.words.language
        return await room.services.thinker.coach(jobs.verdict, language, view, marks.bots, action)


def _read(code: str) -> tuple[Hand, int, Marks]:
    try:
        return decoded(code.strip(AROUND_A_LINK))
    except GorkaError:
        raise Refused("damaged_puzzle") from None


def _last_turn(hand: Hand, seat: int) -> View:
    """A hand that has gone on past the seat's turn is wound back to it."""
    steps = [*(before for before, _, _ in retraced(hand)), hand]
    turns = [each for each in steps if each.to_act == seat]
    if not turns:
        raise Refused("no_turn_to_solve")
    return turns[-1].view(seat)


def _compared(hand: Hand) -> HandsToCompare:
    rules, cards = hand.rules, [list(map(str, held)) for held in hand.cards]
    made = list(map(rules.rank, cards))
    verdict, told = judge(made), summary(rules)
    return HandsToCompare(
        variant=rules.variant,
        rules=[told[name] for name in ("variant", "wild", "no_combination") if name in told],
        wild=list(map(str, sorted(rules.wild_cards))),
        cards=cards,
        combinations=list(map(combination_view, made)),
        winners=verdict.winners,
        ties=len(verdict.winners) > 1,
        right=verdict.winners if len(verdict.winners) < len(cards) else (),
        told=ruling(verdict, made),
    )
