"""When the cause that a refusal gives is the true one."""

from gorka.table import identity
from gorka.table.clock import waiting
from gorka.table.names import same_name
from gorka.table.roles import acting_host
from gorka.table.undo import before_the_deal
from tests.sweeps.truths.seen import truths


def sender(at):
    by = at.step.command.by
    return at.table.member(by) if by else at.table.holder(at.step.key)


def named(at):
    return at.table.member(at.step.command.player)


def start(at):
    """The table that the command meets."""
    return before_the_deal(at.table) if at.step.command.redeals else at.table


def is_stale(at):
    command, hand = at.step.command, at.match.hand
    if at.step.what == "undo":
        return command.step not in [each.id for each in at.table.steps_back[-1:]]
    if hand is None or command.hand != at.table.dealt.number:
        return True
    if at.step.what in ("show", "next"):
        return not hand.finished
    return hand.finished or getattr(command, "pot", None) not in (None, len(hand.named))


def asked(at):
    return next((e for e in at.table.requests if e.id == at.step.command.request), None)


def is_not_to_be_answered(at):
    if not (request := asked(at)):
        return True
    return at.step.key == request.key or at.step.key != at.table.member(request.member).key


def is_full(at):
    table = start(at)
    held = {*table.match.players} if table.match.in_play else set()
    taken = len(held | {each.name for each in table.seated()}) + len(table.queue)
    return taken >= min(table.settings.seats, (table.wanted or table.settings).seats)


def has_a_place(at, name):
    [player] = [e.id for e in at.table.members if e.name == name and not e.bot]
    return at.table.is_seated(player) or player in at.table.queue


def has_nothing_closed(at):
    played, reader = at.latest, at.table.reader(at.step.key)
    if not played or not reader or reader.id not in played.players:
        return True
    seat = played.players.index(reader.id)
    return None in played.view(reader).cards[seat] or None not in played.view(None).cards[seat]


def chips_now(at):
    player, match = sender(at).id, start(at).match
    if match.in_play and player in match.players:
        return match.hand.stacks[match.players.index(player)]
    return match.account(player).chips


def has_no_more_hands(at):
    table = start(at)
    return table.contest.over or not table.contest.has_playing(sender(at).id)


def mentions_a_stranger(at):
    command, members = at.step.command, [each.id for each in at.table.members]
    return any(e and e not in members for e in (command.by, getattr(command, "player", None)))


def names_an_outsider(at):
    command, hand, players = at.step.command, at.match.hand, at.match.players
    if at.step.what == "went_blind":
        return command.player not in players
    rivals = [players[seat] for seat in hand.open_pot()[1]] if hand.open_pot() else players
    return not set(command.players) <= set(rivals)


def would_share_at_a_slow_table(at):
    table = at.table
    if at.step.what == "add_person":
        return any(each and each.days for each in (table.settings, table.wanted))
    keys = [each.key for each in table.members if each.key]
    return at.step.command.settings.days and (table.dealing == "real" or len({*keys}) < len(keys))


def says_whose_turn(at, action, to_act, legal):
    is_legal = action.split()[0] in legal
    return is_legal == (at.key == "error.bad_amount") and (
        at.step.what == "went_blind"
        or (to_act, legal) == (at.match.hand.to_act, at.match.hand.legal())
    )


CAUSES = {
    "secret_needed": lambda at: at.step.key is None,
    "table_closed": lambda at: at.table.stage == "closed",
    "name_needed": lambda at: not sender(at),
    "name_length": lambda at, most: not 0 < len(at.step.command.name.strip()) <= most,
    "line_length": lambda at, most: not 0 < len(at.step.command.text.strip()) <= most,
    "name_taken": lambda at, name, player: (
        same_name(at.step.command.name, name) and at.table.member(player).name == name
    ),
    "not_at_this_phone": lambda at: sender(at).key != at.step.key,
    "removed": lambda at: any(e.removed for e in at.table.holders(at.step.key)),
    "seat_needed": lambda at: not start(at).is_seated(sender(at).id),
    "not_seated": lambda at, name: not start(at).is_seated(named(at).id),
    "host_only": lambda at: sender(at).id not in (at.table.owner, acting_host(at.table, at.moment)),
    "owner_only": lambda at, name: (
        name == at.table.member(at.table.owner).name
        and (at.step.command.by or at.table.member(at.table.owner).key != at.step.key)
    ),
    "no_such_member": mentions_a_stranger,
    "no_such_request": is_not_to_be_answered,
    "link_used": lambda at: at.step.command.token not in at.links,
    "one_seat_each": has_a_place,
    "not_a_person": lambda at: not named(at).is_person,
    "no_free_seat": is_full,
    "stale": is_stale,
    "not_your_turn": lambda at: sender(at).id != at.match.to_act,
    "paused": lambda at: at.table.stage == "paused",
    "not_started": lambda at: at.table.stage == "gathering",
    "too_soon_to_skip": lambda at: at.moment.now < (waiting(at.table, at.moment).skip_at or 1e99),
    "nothing_to_show": has_nothing_closed,
    "enough_chips": lambda at, chips: chips_now(at) >= chips == at.table.settings.chips,
    "no_more_chips": lambda at: chips_now(at) < at.table.settings.chips and at.chips_are_few,
    "no_rebuys": lambda at: at.table.settings.format == "knockout",
    "not_in_this_match": has_no_more_hands,
    "match_is_chosen": lambda at: at.table.settings.format != "evening" and at.table.is_ending,
    "not_in_a_match": lambda at: at.table.settings.format != "evening",
    "rounds_need_a_match": lambda at: at.step.command.settings.format == "evening",
    "chips_below_ante": lambda at, low, ante: at.step.command.settings.chips < low >= ante,
    "real_deck": lambda at: at.table.dealing == "real",
    "real_deck_only": lambda at: at.table.dealing != "real",
    "between_hands": lambda at: at.match.in_play,
    "shared_seat": lambda at: not at.step.command.company,
    "shared_in_play": lambda at: (
        at.match.in_play and at.table.is_shared(at.table.member(asked(at).member).key)
    ),
    "seat_in_use": lambda at, name: at.is_here(asked(at).member),
    "seat_is_kept": lambda at, name: at.is_kept(asked(at).member),
    "slow_needs_a_server": lambda at: not at.moment.pace.can_be_slow,
    "slow_needs_a_phone_each": would_share_at_a_slow_table,
    "too_many_asking": lambda at, **_: len(at.table.requests) >= identity.MOST_REQUESTS,
    "too_many_members": lambda at, most: len(at.table.members) >= most,
    "not_in_this_pot": names_an_outsider,
    "too_late_for_a_blind": lambda at: named(at).id not in at.public.real_deck.blinds,
    "no_showdown": lambda at: at.match.hand.open_pot() is None,
    "hand_over": lambda at, action: not at.match.in_play,
    "not_allowed_now": says_whose_turn,
    "bad_amount": says_whose_turn,
}
truths({f"error.{cause}": condition for cause, condition in CAUSES.items()})
