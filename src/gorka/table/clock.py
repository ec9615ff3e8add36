"""What a table is waiting for, until when, and what it does then."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from gorka import Hand
from gorka.rules.checks import MIN_PLAYERS
from gorka.table import play, undo
from gorka.table.carried_pot import refund_noted
from gorka.table.evening import end_evening
from gorka.table.moment import Moment
from gorka.table.seating import rebuy_size, short_people
from gorka.table.state import Stage, Table

Reason: TypeAlias = (
    Literal["move", "bot", "showdown", "rebuy", "deal", "results", "return", "players", "person"]
    | Stage
)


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
    return _in_a_match(table, moment) if table.plays_a_match else _between_hands(table, moment)


def tick(table: Table, moment: Moment) -> Table:
    """Do what has fallen due, as a step of its own. A bot's move is for the caller to get."""
    after = do_what_is_due(table, moment)
    return undo.remembered(table, after, "next") if table.real_deck else after


def do_what_is_due(table: Table, moment: Moment) -> Table:
    wait = waiting(table, moment)
    if wait.until is None or wait.until > moment.now:
        return table
    match wait.reason:
        case "move":
            return play.time_out(table, moment)
        case "deal":
            dealt = play.deal(table, wait.who, moment)
            return undo.with_a_way_back(table, dealt) if table.real_deck else dealt
        case "rebuy":
            return refund_noted(
                replace(table, match=table.match.close(), since=moment.now), "short"
            )
        case "results":
            return end_evening(table, moment.now)
    return table


def _for_a_move(table: Table, hand: Hand, player: str, moment: Moment) -> Wait:
    member, pace = table.member(player), moment.pace
    if member.bot:
        return Wait("bot", (player,), table.since + _bot_pause(table, hand, moment))
    others = (table.member(each) for each in table.match.players)
    company = not member.unhurried or any(not e.bot and e.key != member.key for e in others)
    hurried = hand.phase == "choosing" and company and not table.is_shared(member.key)
    allowed = pace.choice if hurried else table.dealt.timer
    away_since = moment.away_since(member.key)
    skip_at = table.since + pace.idle
    if away_since is not None:
        skip_at = min(skip_at, away_since + pace.gone)
    elif member.key in moment.back_at:
        skip_at = max(skip_at, moment.back_at[member.key] + pace.back)
    return Wait("move", (player,), None if allowed is None else table.since + allowed, skip_at)


def _bot_pause(table: Table, hand: Hand, moment: Moment) -> float:
    """Uneven, like a person's, but drawn from nothing that could betray the cards."""
    if hand.phase == "choosing":
        return 0
    in_hand = zip(table.match.players, hand.passed, strict=True)
    if all(passed or table.member(p).bot or not table.is_seated(p) for p, passed in in_hand):
        return moment.pace.hurried_bot
    turn = len(hand.moves)
    pause = moment.pace.bot * (1 + Random(table.dealt.number * 1000 + turn).random())
    return pause + (moment.pace.dealing if turn <= len(hand.cards) else 0)


def _between_hands(table: Table, moment: Moment) -> Wait:
    able = [table.member(player) for player in _able_to_play(table)]
    away = {each.id: moment.away_since(each.key) for each in able if not each.bot}
    present = tuple(each.id for each in able if away.get(each.id) is None)
    people = _played_for(table, present, moment)
    absent = tuple(player for player in away if player not in present)

    hold = _a_program_is_rebuying(table, present, moment)
    read_by = _read_by(table, people, len(away), moment, hold)
    if table.match.carried and not table.match.can_deal and table.last_round != ():
        return _for_a_rebuy(table, moment)
    if table.last_round is not None:
        over = not {each.id for each in able} & set(table.last_round)
        if over or len(able) < MIN_PLAYERS or not away:
            return Wait("results", until=read_by)
    if len(present) >= MIN_PLAYERS and people:
        return Wait("deal", present, _held(read_by, away.values(), moment))
    if absent:
        return Wait("return", absent)
    return Wait("players" if len(able) < MIN_PLAYERS else "person")


def _in_a_match(table: Table, moment: Moment) -> Wait:
    """It goes on for as long as anyone at the table is waiting for it to."""
    contest = table.contest
    willing = [table.member(each.name) for each in table.seated() if not table.sits_out(each)]
    away = {each.id: moment.away_since(each.key) for each in willing if not each.bot}
    people = _played_for(table, [player for player in away if away[player] is None], moment)
    playing = [e.player for e in contest.playing] if contest else [each.id for each in willing]
    if contest and (contest.over or table.last_round == ()):
        return Wait("results", until=_read_by(table, people, len(away), moment))
    if people and len(playing) >= MIN_PLAYERS:
        readers = [player for player in people if player in playing] or people
        read_by = _read_by(table, readers, len(away), moment)
        return Wait("deal", tuple(playing), _held(read_by, map(away.get, playing), moment))
    if absent := tuple(player for player in playing if away.get(player) is not None):
        return Wait("return", absent)
    return Wait("players" if len(playing) < MIN_PLAYERS else "person")


def _played_for(table: Table, present: Sequence[str], moment: Moment) -> list[str]:
    """The people among these; failing them the programs, if someone is there to watch."""
    people = [player for player in present if table.member(player).is_person]
    watchers = (each for each in table.members if each.is_person or each.id == table.owner)
    if not people and any(each.key in moment.here for each in watchers):
        return [player for player in present if not table.member(player).bot]
    return people


def _read_by(
    table: Table, people: list[str], company: int, moment: Moment, hold: bool = False
) -> float | None:
    """When these will have read the result. `company` counts all but the bots, here or not."""
    phones = {table.member(player).key for player in people}
    ready = {each.key for each in table.members if each.id in table.dealt.ready_for_next}
    seconds = _time_to_read(table, moment)
    if not seconds or ((people or table.real_deck) and ready and phones <= ready and not hold):
        return table.since
    at_one_phone = table.real_deck or (len(phones) == 1 and table.is_shared(*phones))
    unhurried = company == len(people) == 1 and table.member(people[0]).waits_for_next
    return None if at_one_phone or unhurried else table.since + seconds  # None: until they tap


def _held(read_by: float | None, away: Iterable[float | None], moment: Moment) -> float | None:
    """A deal waits a little for one who has just dropped out."""
    held = [since + moment.pace.reconnect for since in away if since is not None]
    return None if read_by is None else max([read_by, *held])


def _for_a_rebuy(table: Table, moment: Moment) -> Wait:
    """The carried pot goes back unless someone rebuys. With `next` he says that he won't."""
    short = short_people(table)
    if set(short) <= set(table.dealt.ready_for_next):
        return Wait("rebuy", short, table.since)
    keys = {table.member(each.name).key for each in table.seated()} - {None}
    return Wait("rebuy", short, table.since + moment.pace.rebuy if len(keys) > 1 else None)


def _able_to_play(table: Table) -> list[str]:
    """Those who have the chips and haven't sat out. A bot buys more by itself."""
    return [
        each.name
        for each in table.seated()
        if not each.sitting_out
        and each.chips + (rebuy_size(table, each.name) if table.member(each.name).bot else 0)
        >= table.match.rules.min_chips
    ]


def _a_program_is_rebuying(table: Table, present: tuple[str, ...], moment: Moment) -> bool:
    """One that has just lost its chips is about to ask for more, and must not be outrun."""
    short = (e.name for e in table.seated() if e.name not in present and not e.sitting_out)
    members = (table.member(player) for player in short if player in table.match.players)
    return any(each.program and each.key in moment.here for each in members)


def _time_to_read(table: Table, moment: Moment) -> float:
    result, pace = table.match.hand and table.match.hand.result, moment.pace
    if not result:
        return 0
    if result.verdict is None:
        return pace.unseen_win
    return pace.showdown + pace.side_pot * len(result.pots[1:])
