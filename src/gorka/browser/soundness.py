"""Whether a table from a file is one that play could have led to. If not, these raise anything."""

from collections.abc import Iterator

from msgspec import convert, json
from msgspec.structs import replace

from gorka.bots import BOTS
from gorka.i18n import Words
from gorka.match.account import LONGEST_NAME
from gorka.rules.checks import MAX_CHIPS
from gorka.rules.options import VARIANTS, make_rules
from gorka.rules.real_hand import RealHand
from gorka.table import codec, undo
from gorka.table.chat import LONGEST_LINE, tidy
from gorka.table.commands.playing import MakePlan
from gorka.table.hill import RUNGS
from gorka.table.history import Played, latest
from gorka.table.identity import spoken_of
from gorka.table.moment import Moment
from gorka.table.settings import Choices, settings_from
from gorka.table.state import Settings, Table
from gorka.table.views.notes import note_views
from gorka.table.views.scoresheet import scoresheet_view
from gorka.table.views.table import Views

_MOST_SEATS = max(each.max_players for each in VARIANTS.values())
_WORDS = Words("en")


def check_table(table: Table, moment: Moment) -> None:
    """It, and each state that an undo leads back to, must be sound and must draw."""
    while True:
        for each in (table, undo.before_the_deal(table)) if table.undealt else (table,):
            _check_numbers(json.decode(codec.event(None, replace(each, steps_back=()))))
            _check_people(each)
            _check_settings(each)
            _check_chips(each)
            _check_results(each)
            if played := latest(each):
                check_hand(played, each)
            views = Views(each, moment)
            json.encode([views.public, *map(views.private, moment.here)])
        if not table.steps_back:
            return
        require(0 < table.steps_back[-1].id <= table.serial)
        _WORDS.say(undo.step_told(table), {each.id: "" for each in table.members})
        table = undo.undone(table, table.steps_back[-1].id)


def check_hand(played: Played, table: Table) -> None:
    seats, members = len(played.hand.cards), {each.id for each in table.members}
    require(seats == len(played.players) == len(members & {*played.players}))
    require(seats == len(played.chairs) == len({*played.chairs} & {*range(_MOST_SEATS)}))
    require(all(type(each) is int for each in played.chairs))
    require({*played.shown} <= {*played.players})
    require(isinstance(played.hand, RealHand) == (table.dealing == "real"))
    _check_numbers(json.decode(json.encode([played.notes, played.hand.pot])))
    for note, view in zip(played.notes, note_views(played.notes), strict=True):
        require({note.player, note.by} <= {None, *members})
        _WORDS.say(view.told, dict.fromkeys(members, ""))


def require(condition: object) -> None:
    if not condition:
        raise ValueError("no play leads to such a table")


def _check_numbers(value: object, name: str = "") -> None:
    if isinstance(value, dict):
        for key, each in value.items():
            _check_numbers(each, key)
    elif isinstance(value, list):
        for each in value:
            _check_numbers(each, name)
    elif isinstance(value, int | float):
        require((-MAX_CHIPS if name == "net" else 0) <= value <= MAX_CHIPS)


def _check_people(table: Table) -> None:
    ids = {each.id for each in table.members}
    require(len(ids) == len(table.members) and ids.issuperset(_named(table)))
    for each in table.members:
        require(each.id == f"m{int(each.id[1:])}" and 0 < int(each.id[1:]) <= table.serial)
        require(each.name and each.name == tidy(each.name)[:LONGEST_NAME])
        require(each.bot is None or (each.bot in BOTS and each.key is None))
        convert({"id": "-", **json.decode(json.encode(each.plan))}, MakePlan)
    for line in table.chat:
        require(line.id <= table.serial and len(line.text or "") <= LONGEST_LINE)
        require(line.text or f"chat.reactions.{line.reaction}" in _WORDS.messages)


def _named(table: Table) -> Iterator[str]:
    dealt = table.dealt
    yield from (*spoken_of(table), *table.queue, *table.tonight, *(table.last_round or ()))
    yield from (*dealt.shown, *dealt.ready_for_next, *dealt.rebuying, *dealt.resting)
    yield from (each.player for each in table.season)
    for sheet in filter(None, (table.scoresheet, *table.earlier_scoresheets)):
        yield from (each.player for each in (*sheet.scores, sheet.best) if each)
    if contest := table.contest:
        yield from (each.player for each in (*contest.entrants, contest.best) if each)
        yield from contest.resting


def _check_settings(table: Table) -> None:
    for each in filter(None, (table.agreed, table.wanted)):
        require(_as_chosen(each) == replace(each.with_rules(each.rules), whole_rebuys=False))
    require(not any(e and e.days for e in (table.agreed, table.wanted, table.dealt)))
    require(replace(table.settings, options=table.agreed.options) == table.agreed)
    chairs = [each.seat for each in table.seated()]
    require(len(chairs) == len({*chairs} & {*range(_MOST_SEATS)}) <= table.settings.seats)


def _as_chosen(settings: Settings) -> Settings:
    fields = json.decode(json.encode(replace(settings, whole_rebuys=False)))
    return settings_from(convert(fields | {"preset": "book"}, Choices))


def _check_chips(table: Table) -> None:
    match, ledger = table.match, table.match.ledger
    require(len({each.name for each in ledger}) == len(ledger))
    require(sum(each.net for each in ledger) + match.carried == 0)
    require(match.hands_dealt <= table.dealt.number)
    require(match.hand or not match.players)
    require(
        not match.hands_dealt or table.stage == "closed" or {*match.players} <= {*table.tonight}
    )
    if match.hand and match.in_play:
        for player, stack in zip(match.players, match.hand.starting_stacks, strict=True):
            require(match.account(player).chips >= stack)
        require(match.hand.carried_in == match.carried)


def _check_results(table: Table) -> None:
    for sheet in filter(None, (table.scoresheet, *table.earlier_scoresheets)):
        view = scoresheet_view(sheet, table)
        require(view.scores and all((e.place or 0) <= len(view.scores) for e in view.scores))
        require(len({each.player for each in sheet.scores}) == len(sheet.scores))
        require(all(each.out_after is not None for each in sheet.scores if each.out))
    require(table.rung in (None, *RUNGS))
    sheets = (table.scoresheet, *table.earlier_scoresheets)
    for climb in (each.climb for each in (table.contest, *sheets) if each and each.climb):
        require(climb.rung in RUNGS and 0 < climb.first_hand <= table.dealt.number + 1)
    if contest := table.contest:
        require(table.settings.rounds and contest.level <= table.match.hands_dealt)
        for each in contest.entrants:
            table.match.account(each.player)
            require(each.deals <= table.match.hands_dealt and each.place <= len(contest.entrants))
        require({each.player for each in contest.entrants} == {*table.tonight})
        if best := contest.best:
            require(best.variant == table.settings.variant)
            make_rules(best.variant, best.options).rank(best.cards)
