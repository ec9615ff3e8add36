"""What all matches with a finish share: who deals next, who is out, and the places.

Invariants:
- Whoever is still in is dealt into every hand, there or not: staying away keeps no lead.
- The next dealer is one of those who have dealt least. So every hand brings the last round, or a
  higher ante, nearer, and the match must end.
- In the ledger, those sit out who are not in the match. Who has asked to is in `Contest.resting`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gorka import Hand
from gorka.rules.checks import MIN_PLAYERS, MOST_CHIPS
from gorka.rules.position import next_clockwise
from gorka.story.phrase import Phrase, both, phrase, who
from gorka.table.formats.evening import Format
from gorka.table.notes import noted, refunded
from gorka.table.refusal import Refused
from gorka.table.state import BestHand, Contest, Entrant, Out, Scoresheet, Settings, Table
from gorka.table.views.shapes import EntrantView, MatchView

MOST_ROUNDS = 100


class ToAFinish(Format):
    """In a round everyone deals once. It is over when its rounds have been played."""

    noun = "match"

    def most_rounds(self, chips: int) -> int:
        """Few enough that all the rebuys that a match could need still fit in a record."""
        return min(MOST_ROUNDS, 20 * MOST_CHIPS // chips)

    def can_be_played(self, table: Table) -> bool:
        return bool(table.contest) or not table.tonight  # it starts from equal chips

    def willing(self, table: Table) -> list[str]:
        return [each.name for each in table.seated() if not table.sits_out(each)]

    def playing(self, table: Table) -> list[str]:
        return [e.player for e in table.contest.playing] if table.contest else self.willing(table)

    def dealt_in(self, playing: Sequence[str], present: Sequence[str]) -> Sequence[str]:
        return playing

    def before_deal(self, table: Table, players: Collection[str]) -> tuple[Table, str | None]:
        if not table.contest:
            resting = tuple(sorted(each.name for each in table.seated() if each.sitting_out))
            contest = Contest(table.settings, tuple(map(Entrant, players)), resting)
            return replace(table, contest=contest, last_round=None), None
        playing, account = table.contest.playing, table.match.account
        fewest = min(each.deals for each in playing)
        due = {account(e.player).seat or 0: e.player for e in playing if e.deals == fewest}
        return table, due[next_clockwise(sorted(due), table.match.dealer_seat or 0)]

    def after_deal(self, table: Table) -> Table:
        contest, dealer = contest_at(table), table.match.players[-1]
        entrants = (replace(e, deals=e.deals + (e.player == dealer)) for e in contest.entrants)
        table = replace(table, dealt=replace(table.dealt, resting=contest.resting))
        return amended(table, entrants=tuple(entrants))

    def after_step(self, table: Table) -> Table:
        """Between hands, it draws the conclusions from who has left or lost."""
        if not table.contest or table.contest.over or table.match.in_play:
            return table
        table = self.after_hand(without_leavers(_with_best_hand(table)))
        if is_decided(table) or not contest_at(table).deals_left:
            return amended(refunded(table, "match"), over=True)
        return table

    def after_hand(self, table: Table) -> Table:
        """It may put players out, change the rules, or declare the match over."""
        return table

    def rebuy(self, table: Table, player: str, hand: Hand | None = None) -> int:
        return super().rebuy(table, player, hand) if _plays_on(table, player) else 0

    def why_no_rebuy(self, table: Table, player: str) -> Refused | None:
        if _plays_on(table, player):
            return super().why_no_rebuy(table, player)
        return Refused("not_in_this_match")

    def rebuys_unasked(self, table: Table, player: str) -> bool:
        return True

    def check_last_round(self) -> None:
        raise Refused("not_in_a_match")

    def is_over(self, table: Table) -> bool:
        return table.contest is not None and table.is_ending

    def with_places(self, table: Table, sheet: Scoresheet) -> Scoresheet:
        contest, place = contest_at(table), _standings(table)
        scores = (
            replace(
                score,
                place=place[e.player],
                out=e.out,
                out_after=e.hands if e.out else None,
                removed=e.removed,
            )
            for score in sheet.scores
            for e in contest.entrants
            if e.player == score.player
        )
        return replace(
            sheet,
            scores=tuple(sorted(scores, key=lambda score: score.place or 0)),
            refunded=sum(each.amount or 0 for each in table.dealt.notes if each.kind == "refund"),
            cut_short=not contest.over,
            best=contest.best,
            climb=contest.climb,
        )

    def winners(self, sheet: Scoresheet) -> tuple[str, ...]:
        first = tuple(each.player for each in sheet.scores if each.place == 1)
        return () if sheet.cut_short or len(first) == len(sheet.scores) else first

    def outcome(self, sheet: Scoresheet) -> Phrase:
        if winners := list(map(who, self.winners(sheet))):
            return phrase("match.shared" if winners[1:] else "match.won", name=both(winners))
        return phrase("match.cut_short" if sheet.cut_short else "match.drawn")

    def summary(self, settings: Settings) -> dict[str, Phrase]:
        return {"format": phrase(f"format.{self.name}.summary", n=settings.rounds)}

    def view(self, table: Table) -> MatchView | None:
        """One who has left in mid-hand is already counted out."""
        if not table.contest:
            return None
        table = table if table.contest.over else without_leavers(table)
        contest, hand, place = contest_at(table), table.match.hands_dealt, _standings(table)
        goes_on = not (table.is_ending or is_decided(table))
        return MatchView(
            format=self.name,
            hand=hand,
            hands=hand + goes_on * contest.deals_left,
            ante=table.settings.rules.ante,
            rises_after=None,
            goes_on=goes_on,
            over=contest.over,
            entrants=[
                _entrant_view(e, place[e.player], net_so_far(table, e.player))
                for e in sorted(contest.entrants, key=lambda each: place[each.player])
            ],
            options=contest.agreed.options,
        )

    def progress(self, match: MatchView, reader: str | None) -> list[Phrase]:
        """One who isn't playing is told who leads."""
        if match.over:
            return [phrase("match.over")]
        playing = [each for each in match.entrants if not each.out]
        own = next((each for each in playing if each.player == reader), None)
        level = [each for each in playing if each.place == (own.place if own else 1)]
        place = phrase("match.leads", name=who(level[0].player)) if len(level) == 1 else None
        if own:
            place = phrase(f"match.{'shares' if level[1:] else 'stands'}.{own.place}")
        return self.how_far(match, place if len(level) < len(playing) else None)

    def how_far(self, match: MatchView, place: Phrase | None) -> list[Phrase]:
        """As in "Hand 7 of 12, you are second"."""
        hand = phrase("match.hand", number=match.hand, of=match.hands)
        return [phrase("list.comma", first=hand, last=place) if place else hand]


def contest_at(table: Table) -> Contest:
    assert table.contest is not None
    return table.contest


def _plays_on(table: Table, player: str) -> bool:
    return not table.contest or (not table.contest.over and table.contest.has_playing(player))


def amended(table: Table, **changes: Any) -> Table:
    return replace(table, contest=replace(contest_at(table), **changes))


def net_so_far(table: Table, player: str) -> int:
    """With his share of a carried pot, which would go back if the match ended now."""
    account = table.match.account(player)
    return account.net + account.in_carried_pot


def is_decided(table: Table) -> bool:
    """One is left, or nobody whom the others were there to play with."""
    contest = contest_at(table)
    entrants = [table.member(each.player) for each in contest.entrants]
    people = [e.id for e in entrants if e.is_person] or [e.id for e in entrants if not e.bot]
    playing = {each.player for each in contest.playing}
    return contest.over or len(playing) < MIN_PLAYERS or playing.isdisjoint(people or playing)


def put_out(table: Table, merits: dict[str, Any], why: Out) -> Table:
    """They take the lowest places that are still open."""
    above = len(contest_at(table).playing) - len(merits)
    for player, place in reversed(_places(merits).items()):
        by, hands = (
            table.removed_by.get(player) if why == "left" else None,
            table.match.hands_dealt,
        )
        facts = {"out": why, "place": above + place, "hands": hands, "removed": bool(by)}
        entrants = contest_at(table).entrants
        entrants = tuple(replace(e, **facts) if e.player == player else e for e in entrants)
        table = amended(table, entrants=entrants).with_match(table.match.sit_out(player))
        table = noted(table, "out", player=player, why=why, by=by)
    return table


def without_leavers(table: Table) -> Table:
    gone = (each.player for each in contest_at(table).playing if not table.is_seated(each.player))
    return put_out(table, dict.fromkeys(gone, 0), "left")


def _entrant_view(entrant: Entrant, place: int, net: int) -> EntrantView:
    gone = "seat.removed" if entrant.removed else "seat.left"
    told = phrase(gone if entrant.out == "left" else "match.seat.broke") if entrant.out else None
    return EntrantView(entrant.player, place, net, entrant.deals, entrant.out, told)


def _places(merits: Mapping[str, Any]) -> dict[str, int]:
    """From 1, the best first. Equals share a place, and the next is then left out: 1, 1, 3."""
    found = {name: 1 + sum(e > own for e in merits.values()) for name, own in merits.items()}
    return dict(sorted(found.items(), key=lambda each: each[1]))


def _standings(table: Table) -> dict[str, int]:
    """Everyone's place if the match ended now."""
    contest = contest_at(table)
    ahead = _places({each.player: net_so_far(table, each.player) for each in contest.playing})
    return ahead | {each.player: each.place for each in contest.entrants if each.out}


def _with_best_hand(table: Table) -> Table:
    """Only a showdown counts, so it gives no secret away. Of equal hands the first stays."""
    hand, best = table.match.hand, contest_at(table).best
    if not hand or not hand.result or not hand.result.verdict:
        return table
    seat = hand.result.verdict.winners[0]
    made = hand.result.combinations[seat]
    if not made or (best and made.strength <= hand.rules.strength(best.cards)):
        return table
    cards, agreed = tuple(map(str, hand.cards[seat])), contest_at(table).agreed
    facts = (table.match.players[seat], table.dealt.number, cards, agreed.variant, agreed.options)
    return amended(table, best=BestHand(*facts))
