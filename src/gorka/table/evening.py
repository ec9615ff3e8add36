"""The end of an evening or a match, and the season that they add up to."""

import dataclasses

from msgspec.structs import replace

from gorka import Account
from gorka.table.carried_pot import refund_noted
from gorka.table.contest import standings
from gorka.table.history import hands_finished
from gorka.table.refusal import Refused
from gorka.table.seating import fill_seats, with_fresh_chips
from gorka.table.state import Contest, Night, Score, Standing, Table


def call_last_round(table: Table) -> Table:
    """Everyone who is playing deals once more."""
    if table.plays_a_match:
        raise Refused("not_in_a_match")
    if table.last_round is not None:
        return table
    return replace(table, last_round=tuple(e.name for e in table.seated() if not e.sitting_out))


def end_evening(table: Table, now: float) -> Table:
    """Settle up, enter the results in the season, and lay out fresh chips."""
    fresh = with_fresh_chips(replace(_settled(table, now), stage="gathering", undealt=""))
    return fill_seats(fresh) if table.contest else fresh  # settings may have waited for this


def close_table(table: Table, now: float) -> Table:
    """A hand in play is void. The chips stay as the last evening left them."""
    finished = hands_finished(table)
    table = _settled(table, now)
    match = dataclasses.replace(table.match, hand=None, players=())
    if table.night and not match.hands_dealt:
        chairs = {each.name: each.seat for each in match.ledger}
        final = (
            Account(e.player, chairs.get(e.player), e.brought + e.net, e.brought)
            for e in table.night.scores
        )
        match = dataclasses.replace(match, ledger=tuple(final))
    table = replace(table, match=match, dealt=replace(table.dealt, number=finished), contest=None)
    return replace(
        table, stage="closed", queue=(), requests=(), wanted=None, tonight=(), memories=()
    )


def _settled(table: Table, now: float) -> Table:
    refunded, match = table.match.carried, table.match.close()
    why = "match" if table.contest else "evening"
    table = refund_noted(replace(table, match=match, last_round=None), why)
    if not match.hands_dealt:
        return table
    scores = [Score(e.name, e.brought, e.net) for e in match.ledger if e.name in table.tonight]
    scores.sort(key=lambda score: -score.net)
    number = table.night.evening + 1 if table.night else 1
    night = Night(number, match.hands_dealt, tuple(scores), refunded, now)
    night = _with_places(night, table, table.contest) if table.contest else night
    earlier = (*table.earlier_nights, table.night) if table.night else ()
    return replace(
        table, night=night, earlier_nights=earlier, season=_with_night(table.season, night)
    )


def _with_places(night: Night, table: Table, contest: Contest) -> Night:
    entrants, places = {each.player: each for each in contest.entrants}, standings(table)
    scores = (
        replace(score, place=places[e.player], out=e.out, out_after=e.hands if e.out else None)
        for score in night.scores
        for e in [entrants[score.player]]
    )
    refunds = (each.amount or 0 for each in table.dealt.notes if each.kind == "refund")
    return replace(
        night,
        scores=tuple(sorted(scores, key=lambda score: score.place or 0)),
        refunded=sum(refunds),
        format=contest.agreed.format,
        cut_short=not contest.over,
        best=contest.best,
    )


def winners(night: Night) -> tuple[str, ...]:
    """Nobody, if all are level or a match was cut short."""
    if night.format == "evening":
        return tuple(e.player for e in night.scores if e.net == night.scores[0].net > 0)
    first = tuple(each.player for each in night.scores if each.place == 1)
    return () if night.cut_short or len(first) == len(night.scores) else first


def _with_night(season: tuple[Standing, ...], night: Night) -> tuple[Standing, ...]:
    lines, won = {each.player: each for each in season}, winners(night)
    for score in night.scores:
        old = lines.get(score.player, Standing(score.player))
        lines[score.player] = Standing(
            score.player, old.evenings + 1, old.wins + (score.player in won), old.net + score.net
        )
    return tuple(sorted(lines.values(), key=lambda each: -each.net))
