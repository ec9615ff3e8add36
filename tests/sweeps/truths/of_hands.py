"""When each sentence about a hand is true, judged from its cards and chips."""

from gorka.rules.hand import game_of
from gorka.rules.options import make_rules
from gorka.rules.real_hand import RealHand
from gorka.story.phrase import listed
from gorka.table.views import shapes
from tests.sweeps.truths.seen import ids, truth, truths

KINDS = ["sum", "nothing", "three_cards", "trynka", "khlyust", "chetverik"]
SUITS, RANKS = "scdh", "6789TJQKA"


def made(at, seat):
    cards = at.hand.cards[seat]
    return None if None in cards else at.hand.rules.rank(cards)


def strongest(at, seats):
    best = max(made(at, seat).strength for seat in seats)
    return [seat for seat in seats if made(at, seat).strength == best]


def part(gap):
    """The middle of a key such as `suit.h.of`."""
    return gap.key.split(".")[1]


def points(gap):
    return gap.gaps["n"] if gap.key == "points" else points(gap.gaps["points"])


@truth("list.*", "points", "card_name", "face.*", "suit.*", "rank.*", "kind.*", "result.and")
def a_word(at, **gaps):
    """It claims nothing by itself, and the phrase that holds it answers for it."""
    return at.in_a_phrase or at.key in ("result.and", "list.comma")


@truth("line")
def line(at, name, said):
    seat, shown = at.seat(name), at.inside(shapes.MoveView)
    at.made = made(at, seat)
    if said.key.startswith("move."):
        moves = at.inside(shapes.HandView).moves if shown else []
        own = [n for n, each in enumerate(at.hand.moves) if each.seat == seat]
        at.turn = next((n for n in own if moves and moves[n] is shown), own[-1])
        at.move = at.hand.moves[at.turn]
        return at.move.seat == seat
    return bool(at.hand.result.combinations[seat]) or ids(name)[0] in at.played.shown


def top_before(at):
    return max([0, *(each.stake for each in at.hand.moves[: at.turn])])


def does(at, verb):
    return at.move.action.verb == verb


def opened(at, move, card):
    named = card.gaps["face"].key[-1] + "shdc"["♠♥♦♣".index(card.gaps["sign"])]
    return named in map(str, at.hand.open_cards[at.move.seat])


truths(
    {
        "move.ready": lambda at, n: does(at, "ready"),
        "move.expose": lambda at, n: does(at, "expose") and n == at.move.action.amount,
        "move.blind": lambda at, n: does(at, "blind") and n == at.move.paid,
        "move.open": lambda at, n: does(at, "open"),
        "move.pass": lambda at, n: does(at, "pass"),
        "move.claim": lambda at, n: does(at, "claim"),
        "move.raise": lambda at, n: does(at, "raise") and n == at.move.stake > top_before(at),
        "move.call": lambda at, n: at.move.paid > 0 and n == at.move.stake == top_before(at),
        "move.stand": lambda at, n: not at.move.paid and n == at.move.stake == top_before(at),
        "move.all_in": lambda at, move: at.move.stack == 0 < at.move.paid,
        "move.all_in_call": lambda at, n: at.move.stack == 0 and n == at.move.stake,
        "move.with_card": opened,
        "real.opens": lambda at, name: at.hand.moves[at.seat(name)].action.verb == "open",
    }
)


@truth("combination.*")
def combination(at, points=None, in_suit=None, of_rank=None):
    holder = at.inside(shapes.PlayerView, shapes.You, shapes.BestHandView)
    if isinstance(holder, shapes.BestHandView):
        held = at.history[holder.hand].hand.rules.rank(holder.cards)
    else:
        held = at.hand.rules.rank(holder.cards) if holder else at.made
    told = (points and points.gaps["n"], in_suit and part(in_suit), of_rank and part(of_rank))
    kind = at.key.removeprefix("combination.").removesuffix("_in_suit")
    return (kind, *told) == (held.kind, held.points, held.suit, held.rank)


def pair(at):
    """The two hands that a reason compares, the better first."""
    if panel := at.inside(shapes.ShowdownView):
        players = panel.players
    elif verdict := at.inside(shapes.VerdictView):
        players = [*verdict.winners, verdict.runner_up]
    else:
        return at.pair
    return [made(at, at.played.players.index(each)) for each in players[:2]]


def only_wilds_differ(best, second):
    alike = [(e.kind, e.suit, e.rank, e.points) for e in (best, second)]
    return alike[0] == alike[1] and len(best.wilds) < len(second.wilds)


@truth("reason.kind", "reason.suit", "reason.rank")
def beats(at, higher, lower):
    ground, (best, second) = at.key.split(".")[1], pair(at)
    order = {"kind": KINDS, "suit": SUITS, "rank": RANKS}[ground]
    told = (part(higher), part(lower))
    is_higher = order.index(told[0]) > order.index(told[1]) and best.strength > second.strength
    return told == (getattr(best, ground), getattr(second, ground)) and is_higher


@truth("reason.points")
def more_points(at, against, **gaps):
    at.made, second = pair(at)
    told = (points(gaps["points"]), against)
    return told == (at.made.points, second.points) and told[0] > told[1]


@truth("reason.both.*")
def both_hold(at, reason):
    best, second = pair(at)
    equal_points = best.kind != "nothing" or best.points == second.points
    return best.kind == second.kind == at.key.split(".")[2] and equal_points


@truth("reason.tie")
def tie(at):
    best, second = pair(at)
    if best is None or second is None:
        return any(len(each) > 1 for each in at.hand.named)
    return best.strength == second.strength


def others_passed(at):
    return at.hand.passed.count(False) == 1 and not at.hand.passed[at.winners[0]]


truths(
    {
        "reason.anything": lambda at, higher: (
            [e.kind for e in pair(at)] == [part(higher), "nothing"]
        ),
        "reason.natural": lambda at: only_wilds_differ(*pair(at)) and not pair(at)[0].wilds,
        "reason.fewer_wilds": lambda at: only_wilds_differ(*pair(at)),
        "reason.named": lambda at: bool(at.hand.named),
        "reason.unopposed": others_passed,
        "reason.passed": lambda at, name: others_passed(at) and at.hand.passed[at.seat(name)],
        "reason.alone": lambda at: at.rivals == [] and not others_passed(at),
        "reason.over": lambda at, reason, name: at.seat(name) in strongest(at, at.rivals),
    }
)


@truth("result.takes", "result.takes_named", "result.share", "result.terse")
def takes(at, name, pot, amount, reason):
    """The chips that each really gets, and who was in the running for them."""
    hand, result = at.hand, at.hand.result
    at.winners = [at.played.players.index(each) for each in ids(name)]
    [(number, won)] = [(n, e) for n, e in enumerate(result.pots) if list(e.winners) == at.winners]
    at.pot = (number, len(result.pots))
    reach = min(hand.stakes[seat] for seat in won.contenders) if number else 0
    running = [seat for seat in hand.contenders if hand.stakes[seat] >= reach]
    at.rivals = [seat for seat in running if seat not in at.winners]
    at.pair = [None, None]
    if any(result.combinations):
        if strongest(at, running) != at.winners:
            return False
        order = at.winners + (strongest(at, at.rivals) if at.rivals else [])
        at.pair = [made(at, seat) for seat in order[:2]]
    shared = at.key == "result.terse" or (at.key == "result.share") == (len(at.winners) > 1)
    return shared and amount == (sum(won.shares) if result.verdict else hand.pot)


def unmatched(at, name, amount):
    own = at.hand.stakes[at.seat(name)]
    return amount == own - sorted(at.hand.stakes)[-2] > 0


def claim_meets(at, fails, against, name, **gaps):
    own, rival = made(at, at.hand.claimant).points, at.seat(name)
    others = [seat for seat in range(len(at.hand.cards)) if seat != at.hand.claimant]
    figures = (points(gaps["points"]), against) == (own, made(at, rival).points)
    is_tie = at.key == "result.claim_tied"
    return (
        figures and rival in strongest(at, others) and (own == against if is_tie else own < against)
    )


def not_taken(at, reason):
    best, claimant = map(at.played.players.index, at.inside(shapes.ShowdownView).players)
    others = [seat for seat in range(len(at.hand.cards)) if seat != claimant]
    return (
        not at.hand.result.pots and claimant == at.hand.claimant and best in strongest(at, others)
    )


@truth("result.carries")
def carries(at, why, amount):
    """Into the next hand. Until there is one the pot must lie there, and the game not be ending."""
    if following := at.history.get(at.played.number + 1):
        return amount == following.hand.carried_in
    if at.match.in_play:
        return amount == at.match.hand.carried_in
    is_ending = at.is_live and at.is_last
    return amount == at.match.carried == at.hand.pot and not is_ending


truths(
    {
        "result.pot": lambda at: at.pot == (0, 1),
        "result.main_pot": lambda at: at.pot[0] == 0 and at.pot[1] > 1,
        "result.side_pot": lambda at: at.pot[0] > 0,
        "result.among": lambda at, name: any(
            [at.played.players[seat] for seat in each.contenders] == ids(name)
            for each in at.hand.result.pots[1:]
        ),
        "result.returned": unmatched,
        "result.nobody_claimed": lambda at: all(e.action.verb != "claim" for e in at.hand.moves),
        "result.claim": lambda at, name: (
            at.seat(name) == at.hand.claimant and not at.hand.result.pots
        ),
        "result.claim_beaten": claim_meets,
        "result.claim_tied": claim_meets,
        "result.named_higher": lambda at, fails, name: (
            at.seat(name) in at.hand.named[0] and at.hand.claimant not in at.hand.named[0]
        ),
        "result.named_tie": lambda at, fails, name: (
            {at.seat(name), at.hand.claimant} <= set(at.hand.named[0])
        ),
        "result.no_next_hand": lambda at, amount: amount == at.match.carried and at.is_last,
        "seat.not_taken": not_taken,
    }
)


@truth("seat.unseen.*")
def unseen(at):
    member, seat = at.table.member(at.you.id), at.played.players.index(at.you.id)
    real, sees = isinstance(at.hand, RealHand), game_of(at.hand.rules).players_see_closed_cards
    causes = {
        "real": real,
        "rules": not sees and None in at.hand.view(seat).cards[seat],
        "shared": sees and at.you.id in at.table.dealt.covered,
        "new_device": sees and member.sees_from > at.played.number,
    }
    return None in at.you.cards and causes[at.key.split(".")[2]]


def rules_told(at):
    """Those of a summary; or else, in a list of changes, those of the next hand."""
    game = at.inside(shapes.GameView)
    return make_rules(game.variant, game.options) if game else at.match.rules


@truth("rule.*")
def house_rule(at, n=None, cards=None):
    _, name, form, *choice = at.key.split(".")
    value = getattr(rules_told(at), name)
    if form == "none" or choice:
        return value == choice[0] if choice else not value
    return len(listed(cards)) == len(value) if cards else n == value != 0


def settings_told(at):
    return at.inside(shapes.SettingsView) or at.table.settings


truths(
    {
        "variant.*": lambda at: at.key == f"variant.{rules_told(at).variant}",
        "summary.timer": lambda at, n: n == settings_told(at).timer,
        "summary.no_timer": lambda at: not (settings_told(at).timer or settings_told(at).days),
        "summary.days": lambda at, n: n == settings_told(at).days,
        "format.*.summary": lambda at, n: (
            (part(at), n) == (settings_told(at).format, settings_told(at).rounds)
        ),
        "bot.*.name": lambda at: part(at) == at.table.member(at.inside(shapes.PersonView).id).bot,
        "numbered": lambda at, name, number: number == at.inside(shapes.PersonView).number > 1,
        "program": lambda at, name: at.table.member(at.inside(shapes.PersonView).id).program,
    }
)
