"""A match with a finish: who deals next, who is out, when the ante rises, and when it is over.

Invariants:
- Whoever is still in is dealt into every hand, there or not: staying away keeps no lead.
- The next dealer is one of those who have dealt least. So every hand brings the last round, or a
  higher ante, nearer, and the match must end.
- In the ledger, those sit out who are not in the match. Who has asked to is in `Contest.resting`.
"""

from typing import Any, Literal

from msgspec.structs import replace

from gorka.match.formats import doubled, places
from gorka.rules.checks import MIN_PLAYERS
from gorka.rules.position import next_clockwise
from gorka.table.carried_pot import refund_noted
from gorka.table.notes import noted
from gorka.table.settings import Settings
from gorka.table.state import BestHand, Contest, Entrant, Table


def entered(table: Table, players: tuple[str, ...]) -> Table:
    """Just before the first deal."""
    resting = tuple(each.name for each in table.seated() if each.sitting_out)
    contest = Contest(table.settings, tuple(map(Entrant, players)), resting)
    return replace(table, contest=contest, last_round=None)


def next_dealer(table: Table) -> str | None:
    """None for the first deal, which goes as at any table."""
    if not table.contest or not table.match.hands_dealt:
        return None
    playing = table.contest.playing
    fewest = min(each.deals for each in playing)
    due = {table.match.account(e.player).seat or 0: e.player for e in playing if e.deals == fewest}
    return due[next_clockwise(sorted(due), table.match.dealer_seat or 0)]


def with_deal_counted(contest: Contest, dealer: str) -> Contest:
    entrants = (replace(e, deals=e.deals + (e.player == dealer)) for e in contest.entrants)
    return replace(contest, entrants=tuple(entrants))


def reconfigured(table: Table, contest: Contest, settings: Settings) -> Table:
    """Only the timer and the hints change in mid-match. The rest waits for the next one."""
    at_once = {"timer": settings.timer, "hints": settings.hints}
    agreed = replace(contest.agreed, **at_once)
    return replace(
        table,
        settings=replace(table.settings, **at_once),
        contest=replace(contest, agreed=agreed),
        wanted=None if settings == agreed else settings,
    )


def reviewed(table: Table) -> Table:
    """After any step. Between hands, it draws the conclusions from who has left or lost."""
    if not table.contest or table.contest.over or table.match.in_play:
        return table
    table = _with_best_hand(table)
    gone = (each.player for each in _of(table).playing if not table.is_seated(each.player))
    table = _put_out(table, dict.fromkeys(gone, 0), "left")
    while table.settings.format == "knockout" and not _is_decided(table):
        table = _without_the_short(table)
        if _is_decided(table) or _of(table).deals_left:
            break
        table = _with_ante_doubled(table)
    if _is_decided(table) or not _of(table).deals_left:
        table = refund_noted(table.with_match(table.match.close()), "match")
        return _amended(table, over=True)
    return table


def standings(table: Table) -> dict[str, int]:
    """Everyone's place if the match ended now."""
    contest = _of(table)
    ahead = places({each.player: net_so_far(table, each.player) for each in contest.playing})
    out = sorted((each for each in contest.entrants if each.out), key=lambda each: each.place)
    return ahead | {each.player: each.place for each in out}


def net_so_far(table: Table, player: str) -> int:
    """With his share of a carried pot, which would go back if the match ended now."""
    account = table.match.account(player)
    return account.net + account.in_carried_pot


def _is_decided(table: Table) -> bool:
    """One is left, or nobody whom the others were there to play with."""
    contest = _of(table)
    entrants = [table.member(each.player) for each in contest.entrants]
    people = [e.id for e in entrants if e.is_person] or [e.id for e in entrants if not e.bot]
    playing = {each.player for each in contest.playing}
    return contest.over or len(playing) < MIN_PLAYERS or playing.isdisjoint(people or playing)


def _without_the_short(table: Table) -> Table:
    """Whoever can't pay is out, the poorest first. If nobody can, the richest wins."""
    if not table.match.can_deal:  # a carried pot goes back, which may let them play on
        table = refund_noted(table.with_match(table.match.close()), "short")
    match = table.match
    assert match.hand is not None
    before = dict(zip(match.players, match.hand.starting_stacks, strict=True))
    chips = {each.player: match.account(each.player).chips for each in _of(table).playing}
    enough = min(match.rules.min_chips, max(chips.values()))
    short = {player: (own, before[player]) for player, own in chips.items() if own < enough}
    table = _put_out(table, short, "broke")
    return _amended(table, over=True) if enough < match.rules.min_chips else table


def _put_out(table: Table, merits: dict[str, Any], why: Literal["left", "broke"]) -> Table:
    """They take the lowest places that are still open."""
    above = len(_of(table).playing) - len(merits)
    for player, place in reversed(places(merits).items()):
        facts = {"out": why, "place": above + place, "hands": table.match.hands_dealt}
        entrants = (replace(e, **facts) if e.player == player else e for e in _of(table).entrants)
        table = _amended(table, entrants=tuple(entrants)).with_match(table.match.sit_out(player))
        table = noted(table, "out", player=player, why=why)
    return table


def _with_ante_doubled(table: Table) -> Table:
    settings = table.settings.with_rules(doubled(table.settings.rules))
    table = replace(table, settings=settings, match=table.match.change_rules(settings.rules))
    return _amended(table, level=_of(table).level + 1)


def _with_best_hand(table: Table) -> Table:
    """Only a showdown counts, so it gives no secret away. Of equal hands the first stays."""
    hand, best = table.match.hand, _of(table).best
    if not hand or not hand.result or not hand.result.verdict:
        return table
    seat = hand.result.verdict.winners[0]
    made = hand.result.combinations[seat]
    if not made or (best and made.strength <= hand.rules.strength(best.cards)):
        return table
    cards, agreed = tuple(map(str, hand.cards[seat])), _of(table).agreed
    facts = (table.match.players[seat], table.dealt.number, cards, agreed.variant, agreed.options)
    return _amended(table, best=BestHand(*facts))


def _of(table: Table) -> Contest:
    assert table.contest is not None
    return table.contest


def _amended(table: Table, **changes: Any) -> Table:
    return replace(table, contest=replace(_of(table), **changes))
