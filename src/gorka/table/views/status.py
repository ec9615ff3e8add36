"""What a table is waiting for, and why someone isn't playing, each as one sentence for him."""

from gorka import Account, Hand
from gorka.rules.checks import MIN_PLAYERS
from gorka.story.phrase import Phrase, both, phrase, who
from gorka.table.clock import hands_to_come
from gorka.table.dealing import dealing_of
from gorka.table.moment import Moment
from gorka.table.pace import Pace, pace_of
from gorka.table.seating import has_seat_for
from gorka.table.state import Contest, Table
from gorka.table.views.shapes import AccountView, TableState, You


def turn(table: TableState, hand: Hand | None, is_missed: bool) -> Phrase | None:
    """While a move is awaited, everyone is told the same."""
    wait = table.wait
    if wait.reason not in ("move", "bot") or hand is None:
        return None
    if is_missed:
        return phrase("status.away", name=who(wait.who[0]))
    if hand.phase == "choosing" and wait.reason == "bot":
        return phrase("status.dealing")
    may_go_blind = hand.phase == "choosing" and "blind" in hand.legal()
    return phrase("status.choosing" if may_go_blind else "status.turn_of", name=who(wait.who[0]))


def awaited(table: TableState, you: You, account: AccountView | None, pace: Pace) -> Phrase | None:
    wait, here = table.wait, {you.id, *(each.id for each in you.company or ())}
    hosting = "configure" in you.may and bool(here & {table.host, table.owner})
    match wait.reason:
        case "closed":
            return phrase("status.closed")
        case "paused":
            return phrase(f"status.paused{'_by_you' * hosting}", name=who(table.host))
        case "gathering" if table.night:
            return phrase(f"{table.night.noun}.ended")
        case "gathering" if "start" in you.may:
            return phrase("status.anyone_starts" if pace.anyone_starts else "status.gathered")
        case "gathering" if hosting:
            gather = "status.invite_and_go" if pace.anyone_starts else "status.gather"
            return phrase(gather if "add_bot" in you.may else "status.wait_chips")
        case "gathering":
            return phrase("status.wait_start", name=who(table.host)) if account else None
        case "showdown":
            return phrase("status.showdown")
        case "rebuy":
            return _for_rebuys(table)
        case "return":
            return phrase("status.wait_return", names=both([*map(who, wait.who)]), n=len(wait.who))
        case "players" | "person":  # unless it is he who holds the game up
            return None if account and you.standing else _for_players(table, you)
    return None if table.hand else phrase("status.dealing")


def _with_chips(table: TableState) -> list[AccountView]:
    """A bot buys more by itself, and in a match everyone does or is out."""
    sure = {each.id for each in table.people if each.bot or table.match}
    seated = (each for each in table.ledger if each.chair is not None)
    return [each for each in seated if each.chips >= table.min_chips or each.player in sure]


def _for_rebuys(table: TableState) -> Phrase | None:
    short = list(map(who, table.wait.who))
    able = (e for e in table.ledger if e.chair is not None and e.chips >= table.min_chips)
    needed = MIN_PLAYERS - sum(not each.sitting_out for each in able)
    if len(short) < needed:
        return None
    which = ("one", "both") if len(short) == needed else ("one_of", "two_of")
    return phrase(f"status.wait_rebuy.{which[needed - 1]}", name=both(short), amount=table.carried)


def _for_players(table: TableState, you: You) -> Phrase:
    able = _with_chips(table)
    resting = [who(each.player) for each in able if each.sitting_out]
    if resting and len(able) >= MIN_PLAYERS:
        return phrase("status.wait_sitting_out", names=both(resting), n=len(resting))
    if table.wait.reason == "person":
        return phrase("status.wait_person")
    may_invite = "add_bot" in you.may and not you.company
    return phrase("status.wait_players" if may_invite else "status.wait_chips")


def standing(table: Table, you: You, moment: Moment) -> Phrase | None:
    if table.stage == "closed" or you.company:
        return None
    if you.request is not None:
        return _asking(table, you, moment)
    if you.removed:
        return phrase("status.removed" if "join" in you.may else "status.shut_out")
    if you.id in table.queue:
        return phrase("status.queued", place=table.queue.index(you.id) + 1)
    if not you.id or not table.is_seated(you.id):
        return _watching(table, you)
    account = table.match.account(you.id)
    if table.contest:
        return _in_a_match(table.contest, account)
    if table.match.in_play and you.id in table.match.players:
        if account.sitting_out:
            return phrase("status.out_later")
        return phrase("status.rebought_later") if you.rebuying else None
    if account.chips < table.match.rules.min_chips:
        short = "status.short" if account.chips else "status.broke"
        return phrase(short if you.rebuy else "status.no_more_chips")
    if account.sitting_out:
        return phrase("status.sitting_out")
    if not table.match.in_play:
        return None
    return phrase("status.too_late" if hands_to_come(table, moment) == 0 else "status.next_hand")


def _asking(table: Table, you: You, moment: Moment) -> Phrase:
    holder = next(table.member(e.member) for e in table.requests if e.id == you.request)
    if holder.id == you.id:
        return phrase("status.asked_back")
    held = pace_of(table, moment).holds_his_place(table, holder, moment)
    return phrase("status.asked_kept" if held and holder.key not in moment.here else "status.asked")


def _watching(table: Table, you: You) -> Phrase:
    if you.id and (by := table.removed_by.get(you.id)) and "join" in you.may:
        return phrase("status.may_sit_again", by=who(by))
    nameless = "status.name_to_play" if has_seat_for(table) else "status.name_to_queue"
    return dealing_of(table).watching or phrase("status.watching" if you.id else nameless)


def _in_a_match(contest: Contest, account: Account) -> Phrase | None:
    own = next((each for each in contest.entrants if each.player == account.name), None)
    resting = account.name in contest.resting
    if own and own.out == "broke":
        return phrase("match.you_are_out", place=own.place)
    if own and not own.out:
        return phrase("match.sitting_out") if resting else None
    return phrase("status.sitting_out" if resting else "match.next")
