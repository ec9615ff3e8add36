"""The end of an evening, and the season that evenings add up to."""

import dataclasses

from msgspec.structs import replace

from gorka import Account
from gorka.table.carried_pot import refund_noted
from gorka.table.history import hands_finished
from gorka.table.seating import with_fresh_chips
from gorka.table.state import Night, Score, Standing, Table


def call_last_round(table: Table) -> Table:
    """Everyone who is playing deals once more."""
    if table.last_round is not None:
        return table
    return replace(table, last_round=tuple(e.name for e in table.seated() if not e.sitting_out))


def end_evening(table: Table, now: float) -> Table:
    """Settle up, enter the results in the season, and lay out fresh chips."""
    return with_fresh_chips(replace(_settled(table, now), stage="gathering"))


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
    table = replace(table, match=match, dealt=replace(table.dealt, number=finished))
    return replace(
        table, stage="closed", queue=(), requests=(), wanted=None, tonight=(), memories=()
    )


def _settled(table: Table, now: float) -> Table:
    refunded, match = table.match.carried, table.match.close()
    table = refund_noted(replace(table, match=match, last_round=None), "evening")
    if not match.hands_dealt:
        return table
    scores = [Score(e.name, e.brought, e.net) for e in match.ledger if e.name in table.tonight]
    scores.sort(key=lambda score: -score.net)
    number = table.night.evening + 1 if table.night else 1
    night = Night(number, match.hands_dealt, tuple(scores), refunded, now)
    earlier = (*table.earlier_nights, table.night) if table.night else ()
    return replace(
        table, night=night, earlier_nights=earlier, season=_with_night(table.season, night)
    )


def _with_night(season: tuple[Standing, ...], night: Night) -> tuple[Standing, ...]:
    standings = {each.player: each for each in season}
    for score in night.scores:
        old = standings.get(score.player, Standing(score.player))
        won = score.net == night.scores[0].net > 0
        standings[score.player] = Standing(
            score.player, old.evenings + 1, old.wins + won, old.net + score.net
        )
    return tuple(sorted(standings.values(), key=lambda each: -each.net))
