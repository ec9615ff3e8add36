"""A table as it is sent."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from gorka import Hand, Rules
from gorka.rules.cards import HAND_SIZE
from gorka.rules.checks import MOST_CHIPS
from gorka.story.phrase import called
from gorka.table.carried_pot import could_play_on
from gorka.table.clock import hands_to_come, waiting
from gorka.table.commands import COMMANDS, obey, offered
from gorka.table.dealing import dealing_of
from gorka.table.formats import FORMATS, format_of
from gorka.table.hill import rung_of
from gorka.table.history import latest
from gorka.table.identity import spoken_of
from gorka.table.moment import Moment
from gorka.table.pace import pace_of
from gorka.table.rebuys import rebuy_size
from gorka.table.roles import acting_host
from gorka.table.state import Member, Settings, Table
from gorka.table.views import shapes, status
from gorka.table.views.captions import caption, seat_note
from gorka.table.views.hand import after_more_bets, game_view, hand_view, held, why_unseen
from gorka.table.views.notes import coming_changes, note_views, timer_rule
from gorka.table.views.scoresheet import scoresheet_view
from gorka.table.views.shapes import AccountView, TableState, You

MOST_IDLE_LISTED = 20
"""Of those who only watch or queue, or a state would grow with the crowd that it is sent to."""


class Views:
    """Of a table at one moment: `public` is for anyone, and `private` gives one person's part.

    Most steps are a bet, or someone being ready for the next hand. After those, all that they
    can't have changed is taken from the `earlier` views.
    """

    def __init__(self, table: Table, moment: Moment, earlier: "Views | None" = None) -> None:
        self._table, self._moment, self.wait = table, moment, waiting(table, moment)
        wait = shapes.WaitView(*self.wait, table.since)
        self.only_bets = bool(
            earlier and earlier._moment.here == moment.here and _alike(earlier._table, table)
        )
        if earlier and self.only_bets:
            self._settled: dict[tuple[object, ...], tuple[You, AccountView | None]] = (
                earlier._settled
            )
            self._rebuys: dict[str, int] = earlier._rebuys
            hand = earlier.public.hand
            if hand and table.match.hand is not earlier._table.match.hand:
                known, hand = len(hand.moves), after_more_bets(hand, table.match)
                self._follow_rebuys(move.player for move in hand.moves[known:] if move.paid)
            self.public: TableState = replace(earlier.public, wait=wait, hand=hand)
        else:
            self._settled, self.public = {}, _table_state(table, moment, wait)
            self._rebuys = {each.name: rebuy_size(table, each.name) for each in table.seated()}
        self._pace, to_act = pace_of(table, moment), table.match.to_act
        missed = self._pace.away_since(table.member(to_act), moment) if to_act else None
        self._turn = status.turn(self.public, table.match.hand, missed is not None)

    def _follow_rebuys(self, bettors: Iterable[str]) -> None:
        """A bet changes what a rebuy would bring, and so it may be that one is now offered."""
        for player in self._rebuys.keys() & bettors:
            had, chips = self._rebuys[player], rebuy_size(self._table, player)
            self._rebuys = self._rebuys | {player: chips}
            if chips and not had:
                key = self._table.member(player).key
                self._settled = {k: part for k, part in self._settled.items() if k[0] != key}

    def public_for(self, you: You) -> TableState | None:
        """The state with him among its people, if he isn't there already."""
        if (
            not self.public.unlisted
            or not you.id
            or any(e.id == you.id for e in self.public.people)
        ):
            return None
        people = [*self.public.people, person_view(self._table.member(you.id), False)]
        return replace(self.public, people=people, unlisted=self.public.unlisted - 1)

    def private(self, key: str | None) -> You:
        table, member, rebuys = self._table, self._table.holder(key), self._rebuys
        may_look = bool(member and member.id == table.match.to_act and table.is_shared(key))
        whose = (key, member and member.id, may_look)
        if whose not in self._settled:
            self._settled[whose] = _settled_part(table, self.public, key, self._moment)
        you, account = self._settled[whose]
        awaited = self._turn or status.awaited(self.public, you, account, self._pace)
        you = replace(you, awaited=awaited)
        if you.id:
            you.rebuy = rebuys.get(you.id, 0)
            if you.company:
                you.company = [replace(e, rebuy=rebuys.get(e.id, 0)) for e in you.company]
            you.ready = you.id in table.dealt.ready_for_next
            if you.cards and self.wait.who == (you.id,) and table.match.to_act:
                hand = table.match.hand
                assert hand is not None
                you.legal = legal = hand.legal()  # which no card has any bearing on
                you.costs = {verb: hand.cost(verb) for verb in ("call", "claim") if verb in legal}
        return you


def _alike(before: Table, after: Table) -> bool:
    """Whether they differ in nothing but bets, the time, and who is ready."""
    old, new = before.match.hand, after.match.hand
    bets = old and new and old.cards is new.cards and old.phase == new.phase == "betting"
    if not (old is new or bets) or before.match.ledger != after.match.ledger:
        return False
    dealt = replace(after.dealt, ready_for_next=before.dealt.ready_for_next)
    return before == replace(after, match=before.match, since=before.since, dealt=dealt)


def _table_state(table: Table, moment: Moment, wait: shapes.WaitView) -> TableState:
    played, listed, gone = latest(table), _listed(table, moment), _gone_from_phones(table)
    here = {each.id for each in table.members if each.key in moment.here} - gone
    listed -= gone and gone - spoken_of(table)
    to_come, pace = hands_to_come(table, moment), pace_of(table, moment)
    return TableState(
        settings=settings_view(table.settings),
        wanted=settings_view(table.wanted) if table.wanted else None,
        stage=table.stage,
        owner=table.owner,
        host=acting_host(table, moment),
        people=[
            person_view(e, not e.bot and e.id not in here) for e in table.members if e.id in listed
        ],
        ledger=[
            AccountView(e.name, e.seat, e.chips, e.brought, table.sits_out(e), told)
            for e in table.match.ledger
            for told in [seat_note(table, e, moment, to_come)]
        ],
        carried=table.match.carried,
        min_chips=table.match.rules.min_chips,
        queue=table.queue,
        requests=[
            shapes.SeatRequestView(e.id, e.member, e.key != holder.key, is_held)
            for e in table.requests
            for holder in [table.member(e.member)]
            for is_held in [pace.holds_his_place(table, holder, moment)]
        ],
        hints=table.hints,
        hands_dealt=table.dealt.number,
        last_round=table.last_round,
        match=format_of(table).view(table),
        night=scoresheet_view(table.scoresheet, table) if table.scoresheet else None,
        season=table.season,
        wait=wait,
        hand=hand_view(played, is_last=to_come == 0) if played else None,
        rung=rung_of(table),
        pace=pace.name,
        dealing=table.dealing,
        real_deck=dealing_of(table).view(table),
        notes=note_views(table.dealt.notes),
        changes=coming_changes(table),
        unlisted=len(here - listed),
        caption=caption(table, to_come),
    )


def _gone_from_phones(table: Table) -> set[str]:
    """Those who have left a phone to one person. They can come back to it by their names."""
    keys = Counter(each.key for each in table.members)
    readers = filter(None, (table.reader(key) for key, count in keys.items() if count > 1))
    return {e.id for reader in readers for e in table.holders(reader.key) if e is not reader}


def _listed(table: Table, moment: Moment) -> set[str]:
    if len(table.members) <= MOST_IDLE_LISTED:
        return {each.id for each in table.members}
    named = spoken_of(table)
    rest = sorted(table.members, key=lambda each: each.key not in moment.here)
    idle = dict.fromkeys(e for e in (*table.queue, *(each.id for each in rest)) if e not in named)
    return named | set(list(idle)[:MOST_IDLE_LISTED])


def _settled_part(
    table: Table, public: TableState, key: str | None, moment: Moment
) -> tuple[You, AccountView | None]:
    """What a bet can't change of a person's part; and his line of the ledger, if he is seated."""
    member, played = table.holder(key), latest(table)
    request = next((each.id for each in table.requests if each.key == key), None)
    you = You(member.id if member else None, request, None, None, offered(table, key, None, moment))
    you.may += dealing_of(table).requests
    account = next((e for e in public.ledger if e.player == you.id and e.chair is not None), None)
    if member:
        you.plan, you.removed = member.plan, member.removed
        you.has_link = any(each.seat_token for each in table.holders(key))
        you.rebuying = member.id in table.dealt.rebuying and table.match.in_play
        you.may_show, reader = "show" in you.may, table.reader(key)
        if played and member.id in played.players:
            seat = played.players.index(member.id)
            cards = played.view(reader).cards[seat]
            you.cards, you.combination = held(played.hand.rules, cards)
            is_told = None in cards and (reader or member.id == table.match.to_act)
            if is_told and (unseen := why_unseen(played, member)):
                you.unseen = unseen
            if not reader:  # his closed cards are given only to a `Look`
                you.curtain = played.view(member).cards[seat] != cards
        if not reader:
            you.company = [_companion(table, each, moment) for each in table.holders(key)]
    if account:
        you.rebuy = rebuy_size(table, account.player)
        you.blind = _blind_limits(table, account.player)
        you.pot_goes_back = _sending_the_pot_back(table, account.player, moment)
        you.pot_at_stake = table.match.carried if you.pot_goes_back else 0
    if public.match:
        you.progress = format_of(table).progress(public.match, None if you.company else you.id)
    you.standing = status.standing(table, you, moment)
    return you, account


def _companion(table: Table, member: Member, moment: Moment) -> shapes.Companion:
    blind = _blind_limits(table, member.id) if table.is_seated(member.id) else None
    may = offered(table, member.key, member.id, moment, ("named", "seated"))
    goes_back = _sending_the_pot_back(table, member.id, moment)
    return shapes.Companion(member.id, member.plan, 0, blind, may, goes_back)


def _sending_the_pot_back(table: Table, player: str, moment: Moment) -> list[str]:
    """The commands by which he would leave nobody to play for the carried pot."""
    if table.contest or table.stage == "closed":
        return []
    if not (table.match.carried and table.is_seated(player)):
        return []
    if table.match.in_play and not table.undealt:  # unless it is won first
        alone = not could_play_on(table.with_match(table.match.sit_out(player)))
        return ["sit_out"] * alone + ["leave"] * (alone and not table.queue)
    key, names = table.member(player).key, ("sit_out", "leave")
    tried = {name: obey(table, key, COMMANDS[name]("", by=player), moment) for name in names}
    return [name for name, after in tried.items() if not after.match.carried]


def _blind_limits(table: Table, player: str) -> shapes.BlindLimits:
    rules = table.match.rules
    (low, high), behind = _blind_range(rules), table.match.account(player).chips - rules.ante
    return shapes.BlindLimits(low, high, behind if behind <= high else None)


@lru_cache(maxsize=256)
def _blind_range(rules: Rules) -> tuple[int, int]:
    """What these rules would allow the first player, if he had chips enough."""
    stacks, cards = [rules.ante + MOST_CHIPS] * 2, [[None] * HAND_SIZE] * 2
    return Hand.deal(rules, stacks, cards).legal().get("blind") or (0, 0)


def person_view(member: Member, away: bool | UnsetType = UNSET) -> shapes.PersonView:
    facts = (member.name, member.bot, member.number, member.program)
    return shapes.PersonView(member.id, *facts, called(*facts), away)


def settings_view(settings: Settings) -> shapes.SettingsView:
    variant, options, told, _ = game_view(settings.rules)
    format = FORMATS[settings.format]
    told = format.summary(settings) | told
    if settings.timer or settings.days:
        told = told | {"timer": timer_rule(settings.timer, settings.days)}
    own = (settings.seats, settings.chips, settings.timer, settings.hints)
    return shapes.SettingsView(
        variant, options, told, *own, format.name, format.noun, settings.rounds, settings.days
    )
