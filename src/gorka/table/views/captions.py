"""The few words that stand in the middle of a table, and at each seat."""

from gorka import Account
from gorka.story.phrase import Phrase, both, phrase, who
from gorka.table.moment import Moment
from gorka.table.pace import pace_of
from gorka.table.state import Table

QUEUE_NAMED = 2


def caption(table: Table, to_come: int | None) -> list[Phrase]:
    """`to_come` is how many hands will follow the latest, once the end has been called."""
    parts: list[Phrase] = []
    if table.stage == "closed":
        return parts
    if table.stage == "paused":
        parts.append(phrase("pot.paused"))
    if table.wanted and not table.contest:
        parts.append(phrase("pot.wanted", seats=table.wanted.seats))
    if table.match.hand and to_come:
        parts.append(phrase("pot.last_round", n=to_come))
    elif table.match.hand and to_come == 0 and not (table.contest and table.contest.over):
        parts.append(phrase("match.last_hand" if table.contest else "pot.last_hand"))
    if table.queue:
        names = both([who(player) for player in table.queue[:QUEUE_NAMED]])
        more = len(table.queue[QUEUE_NAMED:])
        parts.append(phrase("pot.long_queue" if more else "pot.queue", names=names, n=more or None))
    if not parts and not table.match.hand:
        free = table.settings.seats - len(table.seated())
        parts.append(phrase("pot.gathering", n=free) if free else phrase("pot.full"))
    return parts


def seat_note(table: Table, account: Account, moment: Moment, to_come: int | None) -> Phrase | None:
    """Why he isn't playing."""
    member, contest = table.member(account.name), table.contest
    if table.stage == "closed":
        return None
    if account.seat is None:
        return phrase("seat.removed" if table.removed_by.get(member.id) else "seat.left")
    if contest and any(e.player == member.id and e.out == "broke" for e in contest.entrants):
        return phrase("match.seat.broke")
    if pace_of(table, moment).away_since(member, moment) is not None:
        return phrase("seat.away")
    if not contest and member.id in table.match.players:
        return None
    if table.sits_out(account):
        return phrase("seat.sitting_out")
    if contest:
        return None if contest.has_playing(member.id) else phrase("match.seat.next")
    if account.chips < table.match.rules.min_chips and not member.bot:
        return phrase("seat.short" if account.chips else "seat.broke")
    return phrase("seat.next_hand") if table.match.hand and to_come != 0 else None
