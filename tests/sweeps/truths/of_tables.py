"""When a status, a caption or a result is true. Advice is followed, and a promise is played out."""

from dataclasses import replace as changed
from unittest.mock import patch

from gorka.table import identity
from gorka.table.clock import waiting
from gorka.table.identity import MOST_MEMBERS
from gorka.table.undo import before_the_deal
from gorka.table.views import shapes
from tests.sweeps.truths.seen import STRANGER, UNTRIED, ids, played_on, truth, truths


def to_act(at, name):
    return ids(name) == [at.match.to_act] and at.table.stage == "playing"


def is_stuck(at):
    return at.table.stage == "playing" and not at.match.in_play and not at.now.future(1)


def seats_one_more(at, key, type, **fields):
    after = at.after(key, type, **fields)
    return bool(after) and len(after.seated()) > len(at.table.seated())


def has_room(at):
    """For a friend and for a bot, as the reader is told to get one or the other."""
    bot = seats_one_more(at, at.phone, "add_bot", bot="random")
    return bot and seats_one_more(at, STRANGER, "join", name="Newcomer")


def can_start(at, name):
    after = at.after_his(ids(name)[0], "start")
    return bool(after) and after.stage == "playing"


def can_start_alone(at, key, table=None):
    alone = at.having(moment=changed(at.moment, here={key}))
    return bool(next(played_on(alone.after(key, "start", table), alone.moment), None)) or UNTRIED


def a_newcomer_can_start(at):
    joined = at.after(STRANGER, "join", name="Newcomer")
    return at.is_slow and can_start_alone(at, STRANGER, joined)


def playing(at):
    return [e for e in at.able if not at.table.sits_out(at.account(e))]


@truth("status.wait_sitting_out")
def wait_sitting_out(at, names, n):
    table = at.table
    for player in ids(names):
        if not table.sits_out(at.account(player)):
            return False
        table = at.after_his(player, "sit_in", table) or table
    wait = waiting(table, at.moment).reason
    goes_on = table.match.in_play or wait in ("deal", "return")
    return is_stuck(at) and n == len(ids(names)) and (goes_on or (wait == "person" and UNTRIED))


@truth("status.wait_rebuy.*")
def wait_rebuy(at, name, amount):
    """So many rebuys keep the pot, and one fewer doesn't."""
    short, which = ids(name), at.key.split(".")[2]
    needed, table = 2 if which in ("both", "two_of") else 1, at.table
    for player in short[-needed:]:
        if table.match.can_deal:
            return False
        table = at.after_his(player, "rebuy", table)
    kept = table.match.carried == amount and (table.match.can_deal or table.match.in_play)
    return kept and (len(short) > needed) == which.endswith("_of")


def is_dealt_in_next(at, player):
    deals, ends = at.deals(1)
    if not deals and not ends:
        return UNTRIED
    return (bool(deals) and player in deals[0].match.players) or at.overtaken


def misses_the_next(at, player):
    return not any(player in each.match.players for each in at.deals(1)[0])


def is_short(at, player):
    chips = at.account(player).chips
    return chips < at.match.rules.min_chips and (chips > 0) == at.key.endswith("short")


def request(at):
    return next(each for each in at.table.requests if each.key == at.phone)


def watches(at):
    return not at.you.id or not (at.table.is_seated(at.you.id) or at.you.id in at.table.queue)


@truth("status.name_to_play", "status.name_to_queue")
def give_a_name(at):
    after = at.after(STRANGER, "join", name="Newcomer")
    if after is None and len(at.table.members) >= identity.MOST_MEMBERS:
        return UNTRIED
    sits = after.is_seated(after.holder(STRANGER).id)
    return not at.you.id and sits == at.key.endswith("play")


@truth("status.removed")
def removed(at):
    asked = at.after(at.phone, "join", name="Any")
    return watches(at) and not (asked and asked.is_seated(at.you.id)) and bool(asked)


@truth("status.may_sit_again")
def may_sit_again(at, by):
    after = at.after(at.phone, "join", name=at.table.member(at.you.id).name)
    return at.was_removed(at.you.id, by) and not watches(at.having(table=after))


@truth("status.rebought_later")
def rebought_later(at):
    deals, _ = at.deals(1)
    if not deals or at.you.id not in deals[0].match.players:
        return UNTRIED
    return deals[0].match.account(at.you.id).chips >= at.table.settings.chips


def has_ended(at):
    fresh = {each.chips for each in at.table.seated()} <= {at.table.settings.chips}
    is_match = at.table.scoresheet.format != "evening"
    return at.table.stage == "gathering" and fresh and is_match == at.key.startswith("match")


truths(
    {
        "status.turn_of": to_act,
        "status.away": lambda at, name: to_act(at, name) and not at.is_here(*ids(name)),
        "status.choosing": lambda at, name: to_act(at, name) and "blind" in at.match.hand.legal(),
        "status.dealing": lambda at: (
            at.match.hand.phase == "choosing" if at.match.hand else bool(at.deals(1)[0])
        ),
        "status.closed": lambda at: at.table.stage == "closed",
        "status.paused": lambda at, name: at.table.stage == "paused" and can_start(at, name),
        "status.paused_by_you": lambda at, name: at.table.stage == "paused",
        "status.wait_start": lambda at, name: at.table.stage == "gathering" and can_start(at, name),
        "status.gathered": lambda at: at.after(at.phone, "start").stage == "playing",
        "status.gather": lambda at: has_room(at) and bool(at.after(at.phone, "start")),
        "status.anyone_starts": lambda at: at.is_slow and can_start_alone(at, at.phone),
        "status.invite_and_go": lambda at: has_room(at) and a_newcomer_can_start(at),
        "status.showdown": lambda at: bool(at.match.hand.open_pot()),
        "status.wait_return": lambda at, names, n: (
            is_stuck(at)
            and n == len(ids(names))
            and all(e in at.able and not at.is_here(e) for e in ids(names))
        ),
        "status.wait_players": lambda at: is_stuck(at) and not playing(at)[1:] and has_room(at),
        "status.wait_chips": lambda at: not at.match.in_play and not playing(at)[1:],
        "status.wait_person": lambda at: (
            is_stuck(at)
            and any(not at.table.member(each).is_person for each in playing(at))
            and not any(at.table.member(e).is_person and at.is_here(e) for e in playing(at))
        ),
        "status.asked": lambda at: at.table.member(request(at).member).key != at.phone,
        "status.asked_kept": lambda at: at.is_kept(request(at).member),
        "status.asked_back": lambda at: at.table.member(request(at).member).key == at.phone,
        "status.shut_out": lambda at: at.table.member(at.you.id).removed and watches(at),
        "status.queued": lambda at, place: at.table.queue[place - 1] == at.you.id,
        "status.watching": lambda at: watches(at) and bool(at.you.id),
        "status.watching_real": lambda at: watches(at) and at.table.dealing == "real",
        "status.out_later": lambda at: at.match.in_play and misses_the_next(at, at.you.id),
        "status.sitting_out": lambda at: at.table.sits_out(at.account()),
        "status.next_hand": lambda at: is_dealt_in_next(at, at.you.id),
        "status.too_late": lambda at: misses_the_next(at, at.you.id) or at.overtaken,
        "status.broke": lambda at: is_short(at, at.you.id),
        "status.short": lambda at: is_short(at, at.you.id),
        "status.no_more_chips": lambda at: (
            at.you.id not in at.able and not at.after(at.phone, "rebuy")
        ),
        "evening.ended": has_ended,
        "match.ended": has_ended,
    }
)


def whose(at):
    return at.inside(shapes.AccountView, shapes.EntrantView).player


def entrant(at, player):
    return next((each for each in at.table.contest.entrants if each.player == player), None)


def has_gone(at):
    player = whose(at)
    if at.table.is_seated(player) or player in at.table.queue:  # back, but out of this match
        return UNTRIED if player in at.table.queue else entrant(at, player).out == "left"
    if at.inside(shapes.EntrantView) and entrant(at, player).out:  # as the note told at the time
        return entrant(at, player).removed == (at.key == "seat.removed")
    return at.was_removed(player) if at.key == "seat.removed" else at.has_left(player)


def waits_for_the_next_match(at, player):
    is_out = not at.table.contest.has_playing(player) and at.table.is_seated(player)
    return is_out and misses_the_next(at, player) and not at.table.sits_out(at.account(player))


truths(
    {
        "seat.left": has_gone,
        "seat.removed": has_gone,
        "seat.away": lambda at: not at.is_here(whose(at)),
        "seat.sitting_out": lambda at: at.table.sits_out(at.account(whose(at))),
        "seat.broke": lambda at: is_short(at, whose(at)),
        "seat.short": lambda at: is_short(at, whose(at)),
        "seat.next_hand": lambda at: is_dealt_in_next(at, whose(at)),
        "match.seat.broke": lambda at: entrant(at, whose(at)).out == "broke",
        "match.seat.next": lambda at: waits_for_the_next_match(at, whose(at)),
        "match.next": lambda at: waits_for_the_next_match(at, at.you.id),
        "match.sitting_out": lambda at: (
            at.table.sits_out(at.account()) and at.table.contest.has_playing(at.you.id)
        ),
    }
)


@truth("pot.last_round", "pot.last_hand", "match.last_hand")
def hands_to_come(at, n=0):
    deals, ends = at.deals()
    if not ends or bool(at.table.contest) != at.key.startswith("match"):
        return not ends and UNTRIED
    return len(deals) == n or at.overtaken


@patch("gorka.table.identity.MOST_MEMBERS", MOST_MEMBERS)  # which some evenings lower
def free_seats(at):
    owner = at.table.member(at.table.owner).key or STRANGER  # his phone may hold another's seat
    table, seated = at.table.amend(at.table.owner, key=owner), 0
    newcomer = {"type": "add_bot", "bot": "random"} if at.is_slow else {"type": "add_person"}
    while True:
        name = {} if at.is_slow else {"name": f"Newcomer {'ABCDEF'[seated]}"}
        if not (table := at.after(owner, table=table, **newcomer, **name)):
            return seated
        seated += 1


truths(
    {
        "pot.paused": lambda at: at.table.stage == "paused",
        "pot.wanted": lambda at, seats: seats == at.table.wanted.seats < len(at.table.seated()),
        "pot.queue": lambda at, names: ids(names) == list(at.table.queue),
        "pot.long_queue": lambda at, names, n: ids(names) == list(at.table.queue[:-n]),
        "pot.gathering": lambda at, n: n == free_seats(at),
        "pot.full": lambda at: free_seats(at) == 0,
    }
)


def nets(at):
    """Of those still in the match, as they would be if it ended now."""
    still_in = (e.player for e in at.table.contest.playing if at.table.is_seated(e.player))
    return {e.name: e.net + e.in_carried_pot for e in map(at.account, still_in)}


@truth("match.stands.*", "match.shares.*")
def stands(at):
    all_nets = list(nets(at).values())
    own = nets(at)[at.you.id]
    place, level = 1 + sum(each > own for each in all_nets), all_nets.count(own) > 1
    return at.key == f"match.{'shares' if level else 'stands'}.{place}"


@truth("match.hand")
def hand_of(at, number, of):
    deals, ends = at.deals()
    return number == at.match.hands_dealt and (number + len(deals) == of if ends else UNTRIED)


@truth("match.ante", "match.last_at_ante", "match.last_ante")
def doubling(at, ante, n=0):
    deals, ends = at.deals(n + 1)
    antes = [each.match.hand.rules.ante for each in deals]
    if ante != at.match.rules.ante or at.key == "match.last_ante":
        return ante == at.match.rules.ante and not deals
    if any(len(each.match.players) != len(nets(at)) for each in deals[: n + 1]):
        return UNTRIED
    if len(deals) <= n:
        return at.overtaken if ends else UNTRIED
    return antes[: n + 1] == [ante] * n + [2 * ante]


@truth("match.you_are_out")
def you_are_out(at, place):
    if not at.deals()[1]:
        return UNTRIED
    scores = at.now.future()[-1].scoresheet.scores
    return (at.you.id, place, "broke") in [(e.player, e.place, e.out) for e in scores]


truths(
    {
        "match.over": lambda at: at.is_last and not at.match.in_play,
        "match.leads": lambda at, name: all(
            net < nets(at)[ids(name)[0]] for e, net in nets(at).items() if [e] != ids(name)
        ),
        "match.left": lambda at, count, of: (
            (count, of) == (len(nets(at)), len(at.table.contest.entrants))
        ),
    }
)


def sheet(at):
    return at.inside(shapes.ScoresheetView)


def first(at):
    """Those who have won most; in a match, of those who stayed in it."""
    scores = [each for each in sheet(at).scores if not each.out]
    if not scores:
        return [each.player for each in sheet(at).scores if each.place == 1]
    return [each.player for each in scores if each.net == max(e.net for e in scores)]


@truth("match.won", "match.shared")
def wins(at, name):
    whole = not sheet(at).cut_short and (at.key == "match.shared") == (len(ids(name)) > 1)
    return whole and set(ids(name)) == set(first(at))


@truth("match.out.*")
def way_out(at, number):
    """As the notes of that hand told it."""
    if at.before.scoresheet == at.table.scoresheet or at.step.what == "undo":
        return UNTRIED
    hand = at.history[at.table.dealt.number - sheet(at).hands + number]
    [player] = [e for e, told in sheet(at).remarks.items() if told is at.phrase]
    note = next(each for each in hand.notes if each.kind == "out" and each.player == player)
    return at.key == f"match.out.{'removed' if note.by else note.why}"


@truth("match.cut_short")
def cut_short(at):
    if at.before.scoresheet == at.table.scoresheet or at.step.what == "undo":
        return UNTRIED
    return not before_the_deal(at.before).contest.over


truths(
    {
        "evening.won": lambda at, name: set(ids(name)) == set(first(at)),
        "evening.drawn": lambda at: {each.net for each in sheet(at).scores} == {0},
        "match.drawn": lambda at: len(first(at)) == len(sheet(at).scores),
        "match.by_chips": lambda at: sum(not each.out for each in sheet(at).scores) > 1,
    }
)


@truth("undo.*")
def undo(at):
    """What the step did shows between the table as it is and as it would be once undone."""
    now, owner = at.table, at.table.member(at.table.owner).key
    was = at.after(owner, "undo", step=now.steps_back[-1].id)
    if was is None:
        return UNTRIED
    name = at.key.removeprefix("undo.")

    def differs(fact):
        return fact(was) != fact(now)

    def resting(table):
        return sum(map(table.sits_out, table.seated()))

    def places(table):
        return len(table.seated()) + len(table.queue)

    # One that has been started is a match even before its first deal.
    was_a_match = was.contest or (was.settings.format != "evening" and not was.tonight)
    did = {
        "deal": lambda: now.dealt.number > was.dealt.number,
        "next": lambda: differs(lambda e: e.dealt.ready_for_next),
        "refund": lambda: was.match.carried > now.match.carried,
        "start": lambda: (was.stage, now.stage) == ("gathering", "playing"),
        "resume": lambda: was.stage == "paused" != now.stage,
        "pause": lambda: now.stage == "paused" != was.stage,
        "rebuy": lambda: differs(lambda e: (e.dealt.rebuying, [x.brought for x in e.match.ledger])),
        "went_blind": lambda: sum(now.match.hand.stakes) > sum(was.match.hand.stakes),
        "name_winners": lambda: bool(was.match.hand.open_pot()),
        "enter_cards": lambda: bool(was.match.hand.open_pot()),
        "end_evening": lambda: not was_a_match and (now.is_ending or now.stage == "gathering"),
        "end_match": lambda: was_a_match and (now.is_ending or now.stage == "gathering"),
        "last_round": lambda: was.last_round is None,
        "play_on": lambda: was.last_round is not None,
        "sit_out": lambda: resting(now) > resting(was),
        "sit_in": lambda: resting(now) < resting(was),
        "leave": lambda: places(now) < places(was),
        "remove": lambda: places(now) < places(was) or differs(lambda e: e.members),
        "add_person": lambda: places(now) > places(was),
        "join": lambda: places(now) > places(was),
        "swap_chairs": lambda: differs(lambda e: [each.seat for each in e.match.ledger]),
        "configure": lambda: differs(lambda e: (e.settings, e.wanted)),
    }
    return bool(did[name]())
