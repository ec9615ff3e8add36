"""What a table is waiting for, until when, and what it does then."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gorka import Hand
from gorka.rules.checks import MIN_PLAYERS
from gorka.table import play, undo
from gorka.table.dealing import dealing_of
from gorka.table.ending import end_evening
from gorka.table.formats import format_of
from gorka.table.moment import Moment
from gorka.table.notes import refunded
from gorka.table.pace import Pace, pace_of
from gorka.table.rebuys import short_people
from gorka.table.state import Member, Reason, Table


class Wait(NamedTuple):
    reason: Reason
    who: tuple[str, ...] = ()
    until: float | None = None
    skip_at: float | None = None
    """From when the others may have the player to act passed."""


def waiting(table: Table, moment: Moment) -> Wait:
    if table.stage != "playing":
        return Wait(table.stage)
    if table.match.hand and table.match.to_act:
        return _for_a_move(table, table.match.hand, table.match.to_act, moment)
    if table.match.in_play:
        return Wait("showdown")
    return _between_hands(table, moment)


def tick(table: Table, moment: Moment) -> Table:
    """Do what has fallen due. A bot's move is for the caller to get."""
    return undo.as_part_of_last_step(table, do_what_is_due(table, moment))


def do_what_is_due(table: Table, moment: Moment) -> Table:
    wait = waiting(table, moment)
    if wait.until is None or wait.until > moment.now:
        return table
    match wait.reason:
        case "move":
            return play.time_out(table, moment)
        case "deal":
            return play.deal(table, wait.who, moment)
        case "rebuy":
            return refunded(replace(table, since=moment.now), "short")
        case "results":
            return end_evening(table, moment.now)
    return table


def hands_to_come(table: Table, moment: Moment) -> int | None:
    """After the latest, once the end has been called, if nobody comes, goes or runs out of chips.

    The deal goes on round, newcomers too, as far as the last who has yet to deal.
    """
    if table.last_round is None or _holds_the_pot(table):  # then all depends on a rebuy
        return None
    if table.is_ending or format_of(table).is_over(table):
        return 0
    willing = [table.member(player) for player in format_of(table).willing(table)]
    pace = pace_of(table, moment)
    present = [each for each in willing if pace.away_since(each, moment) is None]
    chairs = {
        e.id: table.match.account(e.id).seat or 0 for e in (present[1:] and present) or willing
    }
    dealt_last = table.match.dealer_seat or 0
    order = sorted(chairs, key=lambda player: (chairs[player] <= dealt_last, chairs[player]))
    return max((n for n, player in enumerate(order, 1) if player in table.last_round), default=1)


def _for_a_move(table: Table, hand: Hand, player: str, moment: Moment) -> Wait:
    member, pace = table.member(player), pace_of(table, moment)
    if member.bot:
        return Wait("bot", (player,), table.since + _bot_pause(table, hand, pace))
    times = pace.move_by(table, member, moment), pace.skip_from(table, member, moment)
    return Wait("move", (player,), *times)


def _bot_pause(table: Table, hand: Hand, pace: Pace) -> float:
    """Uneven, like a person's, but drawn from nothing that could betray the cards."""
    if hand.phase == "choosing":
        return 0
    in_hand = zip(table.match.players, hand.passed, strict=True)
    if all(passed or table.member(p).bot or not table.is_seated(p) for p, passed in in_hand):
        return pace.hurried_bot
    turn = len(hand.moves)
    pause = pace.bot * (1 + Random(table.dealt.number * 1000 + turn).random())
    return pause + (pace.dealing if turn <= len(hand.cards) else 0)


def _between_hands(table: Table, moment: Moment) -> Wait:
    """Play goes on for as long as anyone at the table is waiting for it to."""
    if _holds_the_pot(table):
        return _for_a_rebuy(table, moment)
    format, pace = format_of(table), pace_of(table, moment)
    willing, playing = format.willing(table), format.playing(table)
    away = {e.id: pace.away_since(e, moment) for e in map(table.member, willing) if not e.bot}
    present = [player for player in willing if away.get(player) is None]
    # One who is out of a match keeps it going only by watching it.
    eager = [each for each in present if each in playing or table.member(each).key in moment.here]
    people, alone = _played_for(table, eager, moment), len(away) == 1
    if format.is_over(table):
        return Wait("results", until=_read_by(table, people, alone, moment))
    absent = {player: since for player in playing if (since := away.get(player)) is not None}
    if people and len(dealt_in := format.dealt_in(playing, present)) >= MIN_PLAYERS:
        until = _read_by(table, [e for e in people if e.id in playing] or people, alone, moment)
        if until is not None:  # a deal waits a little for one who has just dropped out
            until = max([until, *(since + pace.reconnect for since in absent.values())])
        return Wait("deal", tuple(dealt_in), until)
    if absent:
        return Wait("return", tuple(absent))
    awaited = _could_come_in(table) if pace.runs_unattended else ()  # they aren't here to see it
    return Wait("players" if len(playing) < MIN_PLAYERS else "person", awaited)


def _could_come_in(table: Table) -> tuple[str, ...]:
    """The people who need only sit in, or rebuy."""
    resting = [e.name for e in table.seated() if table.sits_out(e)]
    if table.contest:
        return tuple(filter(table.contest.has_playing, resting))
    return (*resting, *short_people(table))


def _holds_the_pot(table: Table) -> bool:
    match = table.match
    goes_on = match.in_play or match.can_deal or table.contest
    return bool(match.carried) and not (goes_on or table.is_ending)


def _played_for(table: Table, present: Sequence[str], moment: Moment) -> list[Member]:
    """The people among these; failing them the programs, if someone is there to watch."""
    players = [each for each in map(table.member, present) if not each.bot]
    people = [each for each in players if each.is_person]
    watchers = (each for each in table.members if each.is_person or each.id == table.owner)
    return players if not people and any(each.key in moment.here for each in watchers) else people


def _read_by(table: Table, readers: list[Member], alone: bool, moment: Moment) -> float | None:
    """When these will have read the result; None if that is only when they say so."""
    readers = [each for each in readers if each.key in moment.here]
    waits = dealing_of(table).waits_for_a_tap(table, readers, alone)
    ready = {each.key for each in table.members if each.id in table.dealt.ready_for_next}
    all_ready = (readers or waits) and ready and all(each.key in ready for each in readers)
    seconds = _time_to_read(table, moment)
    if not seconds or (all_ready and not _a_program_is_rebuying(table, moment)):
        return table.since
    return None if waits else table.since + seconds


def _for_a_rebuy(table: Table, moment: Moment) -> Wait:
    """The carried pot goes back unless someone rebuys. With `next` he says that he won't."""
    short = short_people(table)
    if set(short) <= set(table.dealt.ready_for_next):
        return Wait("rebuy", short, table.since)
    keys = {table.member(each.name).key for each in table.seated()} - {None}
    until = pace_of(table, moment).rebuy_by(table, [table.member(e) for e in short], moment)
    return Wait("rebuy", short, until if len(keys) > 1 else None)


def _a_program_is_rebuying(table: Table, moment: Moment) -> bool:
    """One that has just lost its chips is about to ask for more, and must not be outrun."""
    willing = format_of(table).willing(table)
    short = (e.name for e in table.seated() if e.name not in willing and not table.sits_out(e))
    members = (table.member(player) for player in short if player in table.match.players)
    return any(each.program and each.key in moment.here for each in members)


def _time_to_read(table: Table, moment: Moment) -> float:
    result, pace = table.match.hand and table.match.hand.result, pace_of(table, moment)
    if not result:
        return 0
    if result.verdict is None:
        return pace.unseen_win
    return pace.showdown + pace.side_pot * len(result.pots[1:])
