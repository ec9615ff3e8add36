"""Where a phrase was met, what had really happened by then, and the truth conditions by key."""

from dataclasses import replace as changed
from fnmatch import fnmatchcase
from functools import cache
from itertools import islice
from random import Random

import msgspec
from msgspec.structs import replace

from gorka import GorkaError
from gorka.story.phrase import listed
from gorka.table import play
from gorka.table.clock import waiting
from gorka.table.commands import COMMANDS, obey
from gorka.table.ending import end_evening
from gorka.table.history import latest

TRUTHS = {}
STRANGER = "a phone that the table hasn't met"
UNTRIED = object()
"""A condition's answer where it can't tell, as of a promise that is overtaken by events."""


def truth(*patterns):
    """The condition gets a `Seen` and the phrase's gaps. What it sets, the inner phrases see."""

    def register(condition):
        TRUTHS.update(dict.fromkeys(patterns, condition))
        return condition

    return register


def truths(conditions):
    TRUTHS.update(conditions)


@cache
def condition_of(key):
    return TRUTHS.get(key) or next((TRUTHS[e] for e in TRUTHS if fnmatchcase(key, e)), None)


def ids(gap):
    return [each["player"] for each in listed(gap)]


class Witness:
    """What an evening's steps showed, kept apart from what the table says of itself."""

    def __init__(self):
        self.gone, self._before = {}, {}
        """Who last got up, each with whoever removed him."""

    def follow(self, step):
        before, after, gone = step.before, step.after, self.gone
        if step.what == "undo" and not step.refusal:
            self.gone = self._before.get(before.steps_back[-1].id, gone)
        elif step.what in ("leave", "remove") and not step.refusal:
            had, has = (_with_a_place(each) for each in (before, after))
            at_phone = [each.id for each in before.members if each.key == step.key]
            for player in had - has:
                by_host = step.what == "remove" and player not in at_phone
                unclear = step.what == "remove" and not by_host  # one phone, and so one will
                self.gone = self.gone | {player: None if unclear else at_phone * by_host}
        if after.steps_back:
            self._before.setdefault(after.steps_back[-1].id, gone)


def _with_a_place(table):
    return {*table.queue, *(each.name for each in table.seated())}


class Now:
    """One step, with what would follow if everyone just played on."""

    def __init__(self, step, witness):
        self.step, self.witness = step, witness
        self.moment = changed(step.moment, rng=Random(0))
        self._known, self._rest = [], played_on(step.after, self.moment)

    def future(self, most=None):
        self._known += islice(self._rest, most and max(most - len(self._known), 0))
        return self._known[:most]


def played_on(table, moment, between_hands=False):
    """The table at each deal to come, and at its results. It stops short if the game does."""
    moment = changed(moment, rng=Random(0))  # so that every look ahead sees the same cards
    table = replace(table, stage="playing") if table.stage == "paused" else table
    table, last = play.carry_on(table, moment), table.dealt.number + 12
    while table.dealt.number < last:
        wait, hand = waiting(table, moment), table.match.hand
        yield from [table] * (between_hands and not table.match.in_play)
        if wait.reason in ("move", "bot"):
            verb = next(e for e in ("ready", "pass", "call", "open") if e in hand.legal())
            table = play.move(table, wait.who[0], verb.replace("open", "open 3 4"), moment)
        elif wait.reason == "showdown":
            named = hand.won_by(hand.open_pot()[1][:1])
            table = play.carry_on(play.advanced(table, named, moment), moment, table)
        elif wait.reason == "deal":
            yield (table := play.deal(table, wait.who, moment))
        else:
            yield from [end_evening(table, 0)] if wait.reason == "results" else []
            return


class Seen:
    """`key` is the phrase's, `phone` the viewer's, and `within` the shapes round it."""

    you = phone = None
    is_live, chips_are_few = True, False
    within = ()

    def __init__(self, now, public):
        self.now, self.step, self.public = now, now.step, public
        self.table, self.before, self.moment = now.step.after, now.step.before, now.moment
        self.match, self.latest = self.table.match, latest(self.table)
        self.played = self.latest

    def having(self, **more):
        new = object.__new__(Seen)
        new.__dict__ = vars(self) | more
        return new

    def inside(self, *shapes):
        return next((each for each in self.within[::-1] if isinstance(each, shapes)), None)

    @property
    def hand(self):
        """With every card, whoever is looking."""
        return self.played.hand

    def seat(self, gap):
        [player] = ids(gap)
        return self.played.players.index(player)

    def account(self, player=None):
        return self.match.account(player or self.you.id)

    def is_here(self, player):
        member = self.table.member(player)
        return bool(member.bot) or member.key in self.moment.here

    @property
    def is_slow(self):
        return bool((self.table.dealt if self.match.in_play else self.table.settings).days)

    def is_kept(self, player):
        """Whether a slow table counts on him, though he isn't there."""
        plays = self.table.is_seated(player) and not self.table.sits_out(self.account(player))
        return self.is_slow and plays and not self.is_here(player)

    def is_at_this_phone(self, player):
        return self.phone is not None and self.table.member(player).key == self.phone

    def has_left(self, player):
        return not self.now.witness.gone[player]

    def was_removed(self, player, by=None):
        hosts = self.now.witness.gone[player]
        return hosts is None or (bool(hosts) and (by is None or ids(by)[0] in hosts))

    def after(self, key, type, table=None, **fields):
        """The table if this command were given now; None if it would be refused."""
        command = msgspec.convert({"type": type, "id": "1", **fields}, COMMANDS[type])
        moment = changed(self.moment, here={*self.moment.here, key})
        try:
            return obey(table or self.table, key, command, moment)
        except GorkaError:
            return None

    def after_his(self, player, type, table=None, **fields):
        return self.after(self.table.member(player).key, type, table, by=player, **fields)

    @property
    def able(self):
        """Those who are seated, and could pay for a hand."""
        sure, least = self.table.contest, self.match.rules.min_chips
        seated = self.table.seated()
        return [e.name for e in seated if e.chips >= least or sure or self.table.member(e.name).bot]

    def deals(self, most=None):
        """The tables at the deals to come, and whether the results follow them."""
        future = self.now.future(most)
        ends = bool(future) and future[-1].stage == "gathering"
        return future[: len(future) - ends], ends

    @property
    def is_last(self):
        return self.deals(1) == ([], True)

    @property
    def overtaken(self):
        """A promise needn't hold if someone's chips run out first."""
        able = [_with_chips(self.table)]
        for table in played_on(self.table, self.moment, between_hands=True):
            able += [_with_chips(table)] * (table.stage != "gathering")
        return any(each != able[0] for each in able) and UNTRIED


def _with_chips(table):
    out = [each.player for each in table.contest.entrants if each.out] if table.contest else []
    least = table.match.rules.min_chips
    return {each.name for each in table.seated() if each.chips >= least and each.name not in out}
