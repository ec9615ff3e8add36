"""Dealing and moving, and the moves that the table makes for people."""

from collections.abc import Collection

from msgspec.structs import replace

from gorka import Action, Hand, IllegalAction
from gorka.match.match import with_hand
from gorka.rules.hand import game_of
from gorka.table import hill
from gorka.table.carried_pot import could_play_on, held_or_noted
from gorka.table.dealing import dealing_of
from gorka.table.formats import format_of
from gorka.table.moment import Moment
from gorka.table.notes import noted, paid_in
from gorka.table.pace import pace_of
from gorka.table.rebuys import bought, rebuy_size
from gorka.table.refusal import Refused
from gorka.table.seating import fill_seats, sitting_out
from gorka.table.state import Dealt, Member, Plan, Table

TIMEOUTS_TO_SIT_OUT = 2
LARGE_BLIND = 1 / 4  # of a stack


def deal(table: Table, players: Collection[str], moment: Moment) -> Table:
    """Deal to these players. Others who are seated miss the hand, and pay no ante."""
    before, format, dealing = table, format_of(table), dealing_of(table)
    table, dealer = format.before_deal(table, players)
    table, rebought = hill.with_climb(before, table), {}
    for player in players:
        table = table.amend(player, has_played=True)
        if table.match.account(player).chips < table.match.rules.min_chips:
            rebought[player] = rebuy_size(table, player)  # the format deals him in all the same
            table = table.with_match(table.match.rebuy(player, rebought[player]))
    match = table.match
    absent = [e.name for e in table.seated() if e.name not in players and not e.sitting_out]
    for player in absent:
        match = match.sit_out(player)
    match = dealing.deal(match, len(players), dealer, moment.rng)
    for player in absent:
        match = match.sit_in(player)

    chairs = tuple(match.account(player).seat or 0 for player in match.players)
    alone = sum(table.member(player).is_person for player in match.players) == 1
    settings = dealing.in_force(table.settings)
    hints = alone if settings.hints is None else settings.hints
    yet_to_deal = table.last_round and tuple(p for p in table.last_round if p in match.players[:-1])
    covered = tuple(each for each in match.players if table.is_shared(table.member(each).key))
    dealt = Dealt(table.dealt.number + 1, chairs, settings.timer, hints, days=settings.days)
    table = replace(
        table,
        match=match,
        since=moment.now,
        dealt=replace(dealt, covered=covered),
        tonight=tuple(dict.fromkeys((*table.tonight, *match.players))),
        last_round=yet_to_deal,
    )
    for player, chips in rebought.items():
        table = noted(table, "rebuy", player=player, amount=chips)
    return dealing.after_deal(before, carry_on(format.after_deal(table), moment))


def check_turn(table: Table, number: int, turn: int) -> None:
    """The hand must still stand where the sender saw it."""
    hand = table.match.hand
    if hand is None or (number, turn) != (table.dealt.number, len(hand.moves) + 1):
        raise Refused("stale")
    if table.stage == "paused":
        raise Refused("paused")


def move(table: Table, player: str, action: Action | str, moment: Moment) -> Table:
    if not table.match.in_play:
        raise IllegalAction("hand_over", action=str(action))
    if player != table.match.to_act:
        raise Refused("not_your_turn")
    return carry_on(_moved(table.amend(player, timeouts=0), action, moment), moment, table)


def time_out(table: Table, moment: Moment, by: str | None = None) -> Table:
    """Take the free action for the player to act, as his time is up or as another has asked.

    If his time keeps running out, or he is passed though he is there, he sits out.
    """
    before, (hand, member) = table, _turn(table)
    choosing = hand.phase == "choosing"
    action = _without_blind(member.plan) if choosing else _free_action(hand)
    if not (choosing and member.plan.ask):  # he who is always asked often lets it go
        table = _forced(table, action, "skip" if by else "timer", by)
    table = _moved(table, action, moment)
    # Outside a match, one who is away isn't dealt in anyway.
    if (
        pace_of(before, moment).away_since(member, moment) is None or table.contest
    ) and not choosing:
        table = table.amend(member.id, timeouts=member.timeouts + 1)
        if by or member.timeouts + 1 >= TIMEOUTS_TO_SIT_OUT:
            table = sitting_out(table, member.id, True).amend(member.id, timeouts=0)
            table = noted(table, "sat_out", player=member.id)
    return carry_on(table, moment, before)


def _forced(table: Table, action: Action, why: str, by: str | None = None) -> Table:
    return noted(table, "forced", player=table.match.to_act, action=action.verb, why=why, by=by)


def carry_on(table: Table, moment: Moment, before: Table | None = None) -> Table:
    """Make every move that needs nobody's thought, and seat whoever now can be.

    `before` is the table as the step found it.
    """
    before = before or table
    while table.match.to_act and table.stage == "playing":
        hand, member = _turn(table)
        action, betting = None, hand.phase == "betting"
        if not table.is_seated(member.id) or not dealing_of(table).asks_in(hand.phase):
            action = _free_action(hand)
            if betting:
                table = _forced(table, action, "left", table.removed_by.get(member.id))
        elif member.id in table.dealt.resting and table.sits_out(table.match.account(member.id)):
            action = _free_action(hand)
            if betting:
                table = _forced(table, action, "sits_out")
        elif hand.phase == "choosing" and member.bot:
            action = hill.choice_of(table, member, hand)
        elif hand.phase == "choosing":
            # A shared phone isn't sent round to ask who will over-blind.
            may_ask = member.over_blinds and member.id not in table.dealt.covered
            action = _planned(hand, member.plan, may_ask)
        if action is None:
            break
        table = _moved(table, action, moment)
    table = held_or_noted(before, fill_seats(format_of(table).after_step(table), moment.here))
    if table.settings != before.settings and table.match.hand and not table.match.in_play:
        table = _with_time_to_read(table, moment)
    if table.member(table.owner).key in moment.here:
        for member in table.members:
            if not member.trusted and table.is_seated(member.id):
                table = table.amend(member.id, trusted=True)
    return table


def _with_time_to_read(table: Table, moment: Moment) -> Table:
    """Of new rules, before an ante is paid by them. The host, at least, has read them."""
    owner = table.member(table.owner).key
    knowing = {each.id for each in table.members if each.program or each.key == owner}
    ready = tuple(each for each in table.dealt.ready_for_next if each in knowing)
    return replace(table, dealt=replace(table.dealt, ready_for_next=ready), since=moment.now)


def _turn(table: Table) -> tuple[Hand, Member]:
    assert table.match.hand is not None
    assert table.match.to_act is not None
    return table.match.hand, table.member(table.match.to_act)


def advanced(table: Table, hand: Hand, moment: Moment) -> Table:
    """The table with its hand brought to this point."""
    table = _with_rebuys(table, hand) if hand.finished else table
    match = with_hand(table.match, hand, hold_pot=True)
    if hand.finished and match.carried:
        table = replace(table, dealt=replace(table.dealt, paid_in=paid_in(match)))
        with_the_queue = fill_seats(table.with_match(match))
        if not (table.contest or could_play_on(with_the_queue)):  # a match sees to its own
            match = with_hand(table.match, hand)
    return replace(table, match=match, since=moment.now, undealt="")


def _moved(table: Table, action: Action | str, moment: Moment) -> Table:
    hand, member = _turn(table)
    if hand.phase == "choosing":
        table = table.amend(member.id, plan=_left_of(member.plan, hand))
    return advanced(table, hand.apply(action), moment)


def _left_of(plan: Plan, hand: Hand) -> Plan:
    """A blind is asked for once. In points, where only p1 may, it waits until he is p1."""
    if game_of(hand.rules).may_go_blind(hand.to_act or 0):
        plan = replace(plan, blind=None)
    return replace(plan, expose=0, once=False) if plan.once else plan


def _with_rebuys(table: Table, end: Hand) -> Table:
    """Those asked for in this hand; and any that come unasked, before the carried pot goes back."""
    if table.contest and not table.contest.deals_left:
        return table
    for player, stack in zip(table.match.players, end.stacks, strict=True):
        short = end.rules.carries_pot and stack < table.match.rules.min_chips
        unasked = short and format_of(table).rebuys_unasked(table, player)
        wanted = player in table.dealt.rebuying or unasked
        if wanted and table.is_seated(player) and (chips := rebuy_size(table, player, end)):
            table = bought(table, player, chips)
    return table


def _free_action(hand: Hand) -> Action:
    legal = hand.legal()
    if "open" in legal:
        return Action("open", cards=(3, 4))
    # Where he can't pass he holds the top stake, so the call costs nothing.
    return Action(next(verb for verb in ("ready", "pass", "call") if verb in legal))


def _planned(hand: Hand, plan: Plan, may_ask: bool) -> Action | None:
    """A person's choice before the deal, or None if he has to be asked."""
    amounts, contested = hand.legal().get("blind"), any(hand.stakes)
    if amounts and plan.blind is not None:
        low, high = amounts
        assert hand.to_act is not None
        chips = hand.stacks[hand.to_act]
        if plan.blind != "smallest":
            as_meant = low <= plan.blind and (plan.blind == chips or min(plan.blind, high) < chips)
            return Action("blind", min(plan.blind, high)) if as_meant else None
        # Another's blind has made the smallest one large, which he can't have meant.
        too_much = contested and low > LARGE_BLIND * chips
        return None if too_much else Action("blind", low)
    return None if plan.ask or (amounts and contested and may_ask) else _without_blind(plan)


def _without_blind(plan: Plan) -> Action:
    return Action("expose", plan.expose) if plan.expose else Action("ready")
