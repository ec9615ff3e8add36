"""One unit of a contest: the same cards, played once for each way round the table."""

from random import Random
from typing import NamedTuple

from gorka.arena.entrants import described, entrant
from gorka.match import Match
from gorka.records import Record, write_records
from gorka.rules.deck import shuffled
from gorka.rules.errors import GorkaError
from gorka.rules.options import Rules

STACK_IN_ANTES = 100
HANDS_IN_A_MATCH = 20


class Contest(NamedTuple):
    rules: Rules
    bots: tuple[str, ...]
    seed: int

    @property
    def hands_in_a_sitting(self) -> int:
        return HANDS_IN_A_MATCH if self.rules.carries_pot else 1

    @property
    def hands_in_a_unit(self) -> int:
        return self.hands_in_a_sitting * len(self.bots)


def play_unit(contest: Contest, unit: int) -> list[float]:
    """Each bot's antes a hand. They depend on nothing but the contest and this number."""
    seats = range(len(contest.bots))
    nets = [_sitting(contest, unit, turn) for turn in seats]
    return [
        sum(net[bot] for net in nets) / contest.rules.ante / contest.hands_in_a_unit
        for bot in seats
    ]


def _sitting(contest: Contest, unit: int, turn: int) -> list[int]:
    rules, count = contest.rules, len(contest.bots)
    match, order = Match(rules), [(turn + chair) % count for chair in range(count)]
    for number in order:
        match = match.join(str(number), STACK_IN_ANTES * rules.ante)
    shuffler = Random(f"{contest.seed} {unit}")
    # Chance goes with the chair, so that equal bots play alike in every turn and luck cancels.
    whims = {number: Random(f"{contest.seed} {unit} {chair}") for chair, number in enumerate(order)}
    makers, bots = list(map(entrant, contest.bots)), {}
    for played in range(contest.hands_in_a_sitting):
        if not match.can_deal:
            break
        dealt_in = sum(each.chips >= rules.min_chips for each in match.ledger)
        cards = shuffled(rules.deck, count, shuffler)[:dealt_in]
        match = match.deal(cards=cards, dealer=None if played else str(order[-1]))
        while match.hand and match.to_act:
            number, view = int(match.to_act), match.hand.view(match.hand.to_act)
            try:
                if number not in bots:
                    bots[number] = makers[number]()
                action = bots[number].act(view, whims[number])
            except (Exception, SystemExit) as error:
                raise _fault("bot_raised", contest, match, fault=described(error)) from None
            try:
                match = match.apply(action)
            except GorkaError:
                raise _fault(
                    "bot_moved_illegally", contest, match, typed=str(action), legal=view.legal()
                ) from None
    closed = match.close()
    return [closed.account(str(number)).net for number in range(count)]


def _fault(cause: str, contest: Contest, match: Match, **details: object) -> GorkaError:
    assert match.hand is not None
    names = tuple(contest.bots[int(player)] for player in match.players)
    record = write_records([Record(match.hand, players=names)])
    seat = match.hand.to_act or 0
    return GorkaError("bot_failed", cause, name=names[seat], seat=seat, record=record, **details)
