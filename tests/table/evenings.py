"""Random evenings of every kind, for any test that wants to see a table go through everything.

    evening = Evening(seed=7)                       # or Evening(7, real=True, variant="points")
    for step in evening.steps(300):
        ...  # step.before, step.after, step.command, step.refusal, evening.history

The seed chooses the game, the format, the dealing and the company. Commands come from `COMMANDS`,
and their fields from `Evening.field`, so a new command is given with no change here.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import msgspec
from msgspec import inspect, json

from gorka import GorkaError
from gorka.rules.presets import PRESETS
from gorka.table import identity, play
from gorka.table.clock import tick
from gorka.table.commands import COMMANDS, Command, obey, offered
from gorka.table.dealing import DEALINGS
from gorka.table.formats import FORMATS
from gorka.table.history import Played, hands_finished, of_its_members
from gorka.table.moment import Moment
from gorka.table.recording import newly_played
from gorka.table.state import Table
from tests.support import any_action
from tests.table.sitting import Sitting

PHONES = ["Ann", "Bob", "Eve", "Max", "Zoe", "Kit", "Sam"]
"""Each is a key, and the name that its holder usually gives."""
COMPANY = ["Ida", "Lev", "Oleg", "Rita"]
OFTEN = {"join": 5, "sit_in": 4, "rebuy": 3, "undo": 6, "answer": 4, "configure": 2, "remove": 2}
OFTEN |= {"close": 0.1, "end_evening": 0.5, "pause": 0.5, "say": 0.3, "react": 0.3}
"""How much more often than the rest a command is tried out of the blue."""
OPTIONS = {
    "classic": {
        "wild": [[], ["Q"], ["6c"], ["6", "Q"]],
        "min_raise": [1, 15],
        "cap": [None, 30],
        "no_combination": ["points", "best_suit"],
    },
    "points": {"laps": [0, 1, 3], "look_at_closed": [False, True]},
}


def link_of(key):
    return f"link-of-{key}".ljust(32, "-")


class Step(NamedTuple):
    what: str
    """A command's name, or `bot`, `time`, `link`, or `presence` as someone comes or goes."""
    before: Table
    after: Table
    moment: Moment
    key: str | None = None
    command: Command | None = None
    refusal: GorkaError | None = None


class Evening(Sitting):
    """`fixed` are settings that never change. `unrest` is the share of steps that meddle."""

    def __init__(
        self, seed, *, real=None, shared=None, players=None, unrest=None, without=(), **fixed
    ):
        fixed |= {"seats": players} if players else {}
        self.seed, self.whim, self.fixed = seed, Random(seed), fixed
        whim = self.whim
        real = whim.choice([*DEALINGS, "gorka"]) == "real" if real is None else real
        shared = whim.random() < 0.25 if shared is None else shared
        settings = self.any_settings()
        seats = players or whim.randint(2, settings["seats"] or 4)
        company = COMPANY[: seats - 1 if real else whim.randint(1, seats - 1) * shared]
        bots = ["random"] * (0 if real else whim.randint(0, seats - 1 - len(company)))
        phones = PHONES[: seats - len(company) - len(bots)]
        super().__init__(*phones, bots=bots, company=company, real=real, start=False, **settings)
        self.rng, self.timidity, self.stored = Random(seed), whim.choice([0, 0.3, 0.7]), {}
        self.unrest = whim.choice([0.05, 0.2, 0.4]) if unrest is None else unrest
        # A private link is a step of its own.
        self.types = [type for type in COMMANDS if type not in (*without, "offer_seat")]

    @property
    def history(self):
        """The finished hands, as a room reads them back from its storage."""
        numbers = range(1, hands_finished(self.table) + 1)
        hands = (_read(n, self.stored[n]) for n in numbers)
        return list(of_its_members(hands, self.table))

    @property
    def links(self):
        """The tokens that would move a seat."""
        good = {each.seat_token for each in self.table.members}
        return [link for key in PHONES if identity.key_of(link := link_of(key)) in good]

    def steps(self, count):
        """So many, or fewer if the table is closed."""
        for _ in range(count):
            closed = self.table.stage == "closed"
            step = self._meddle() if closed or self.whim.random() < self.unrest else self._go_on()
            self.table = step.after
            for played in newly_played(step.before, step.after):
                self.stored[played.number] = json.encode(played.to_data())
            yield step
            if closed:
                return

    def any_settings(self):
        pick = self.whim.choice
        variant = self.fixed.get("variant") or pick(list(OPTIONS))
        format = self.fixed.get("format") or pick([*FORMATS, "evening"])
        options = {name: pick(all) for name, all in OPTIONS[variant].items() if pick([0, 1])}
        return {
            "variant": variant,
            "preset": pick(list(PRESETS)),
            "options": options | {"ante": pick([10, 10, 5])},
            "seats": pick([None, None, 2, 3]),
            "chips": pick([20, 25, 45, 200, 1000]),
            "timer": pick([None, 15, 30]),
            "hints": pick([None, True, False]),
            "format": format,
            "rounds": FORMATS[format].usual_rounds and pick([1, 2]),
        } | self.fixed

    def field(self, type, field, key):
        """Mostly a value that fits the table as it stands."""
        if field.name == "once":  # a draw would change the evenings that the sweeps know by seed
            return False
        table, whim, hand = self.table, self.whim, self.match.hand
        pick, slip = whim.choice, whim.random() < 0.03
        anyone = [each.id for each in table.members]
        deck = self.real_deck
        match field.name:
            case "hand":
                return table.dealt.number + slip
            case "turn":
                return len(hand.moves) + 1 if hand else 1
            case "action":
                return str(self._action()) if self.match.to_act and not slip else "raise 0"
            case "name":
                usual = pick(COMPANY) if type == "add_person" else key or "Nobody"
                return "" if slip else pick([usual] * 5 + [pick(PHONES)])
            case "player" if type == "went_blind" and deck and deck.blinds and not slip:
                return pick(list(deck.blinds))
            case "player":
                return "m0" if slip else pick(anyone + [each.name for each in table.seated()] * 2)
            case "players":
                rivals = deck.open_pot.players if deck and deck.open_pot and not slip else anyone
                return whim.sample(rivals, min(pick([1, 1, 2]), len(rivals)))
            case "pot":
                return deck.open_pot.number if deck and deck.open_pot else 0
            case "cards" if hand:
                cards = list(map(str, whim.sample(hand.rules.deck, 4 * len(hand.cards))))
                ids = self.match.players
                return {ids[s]: " ".join(cards[4 * s : 4 * s + 4]) for s in hand.contenders}
            case "amount":
                return self.match.rules.ante * pick([1, 1, 2])
            case "blind":
                return pick([None, "smallest", "smallest", 30])
            case "request":
                return pick([each.id for each in table.requests] or [0])
            case "step":
                return table.steps_back[-1].id if table.steps_back else 0
            case "settings":
                now = table.agreed
                same = {"variant": now.variant, "format": now.format, "rounds": now.rounds}
                fixed, self.fixed = self.fixed, pick([{}, same]) | self.fixed
                settings, self.fixed = self.any_settings(), fixed
                return settings | pick([{"chips": 1}, {"rounds": 1}]) if slip else settings
            case "bot":
                return "random"
            case "token":
                return link_of(key if type == "offer_seat" else pick(PHONES))
            case "allow":
                return whim.random() < 0.8
            case "program":
                return whim.random() < 0.1
            case "by":
                holders = [each.id for each in table.holders(key)]
                return pick(anyone) if slip else pick([None, *holders]) if holders[1:] else None
        return self._any(field.type) if field.required or whim.random() < 0.5 else field.default

    @property
    def real_deck(self):
        return DEALINGS[self.table.dealing].view(self.table)

    def _any(self, kind):
        pick = self.whim.choice
        match kind:
            case inspect.BoolType():
                return pick([False, True])
            case inspect.IntType():
                return self.whim.randint(kind.ge or 0, kind.le or 3)
            case inspect.StrType():
                return pick(["hello", "привет", " "])
            case inspect.LiteralType():
                return pick(kind.values)
            case inspect.UnionType():
                return self._any(pick(kind.types))
            case inspect.NoneType():
                return None
            case inspect.DictType():
                return {}
        raise AssertionError(f"teach Evening.field to make a {kind}")

    def _action(self):
        hand = self.match.hand
        timid = "pass" in hand.legal() and self.whim.random() < self.timidity
        return "pass" if timid else any_action(hand, self.whim)

    def _give(self, key, type, **given):
        fields = {e.name: self.field(type, e, key) for e in _FIELDS[type] if e.name not in given}
        command = msgspec.convert({"type": type, "id": "1"} | fields | given, COMMANDS[type])
        if key:
            self.here.add(key)
        table, moment = self.table, self.moment
        try:
            return Step(type, table, obey(table, key, command, moment), moment, key, command)
        except GorkaError as error:
            return Step(type, table, table, moment, key, command, error)

    def _pass_time(self, seconds):
        self.now += seconds
        return Step("time", self.table, tick(self.table, self.moment), self.moment)

    def _go_on(self):
        """What the table is waiting for."""
        table, wait, whim = self.table, self.awaited, self.whim
        owner = table.member(table.owner).key
        seated = [table.member(each.name) for each in table.seated()]
        keys = [each.key for each in seated if each.key] or [owner]
        match wait.reason:
            case "gathering" | "paused" if len(seated) > 1:
                return self._give(owner, "start", by=None)
            case "bot":
                after = play.move(table, wait.who[0], self._action(), self.moment)
                return Step("bot", table, after, self.moment)
            case "move":
                key = table.member(wait.who[0]).key
                if key in self.here and whim.random() >= self.unrest / 3:
                    return self._give(key, "move", by=None)
                if wait.skip_at is not None and self.now >= wait.skip_at:
                    return self._give(whim.choice(keys), "skip")
                return self._pass_time(max((wait.until or wait.skip_at) - self.now, 0))
            case "showdown":
                return self._give(owner, whim.choice(["name_winners", "enter_cards"]), by=None)
            case "deal" | "results" | "rebuy" if wait.until is None or whim.random() < 0.2:
                return self._give(whim.choice(keys), whim.choice(["next", "next", "rebuy"]))
            case "deal" | "results" | "rebuy":
                return self._pass_time(max(wait.until - self.now, 0))
        type = whim.choice(["sit_in", "rebuy", "rebuy", "join", "add_person", "answer"])
        return self._give(whim.choice({"join": PHONES, "answer": [owner]}.get(type, keys)), type)

    def _meddle(self):
        table, whim, key = self.table, self.whim, self.whim.choice(PHONES)
        chance = whim.random()
        if chance < 0.12:
            self.drop(key) if key in self.here else self.here.add(key)
            return Step("presence", table, table, self.moment, key)
        if chance < 0.14 and table.holder(key):
            after = identity.offer_seat(table, key, link_of(key))
            return Step("link", table, after, self.moment, key)
        [type] = whim.choices(self.types, [OFTEN.get(each, 1) for each in self.types])
        if whim.random() < 0.8:  # by someone who is likely to be obeyed
            able = (e for e in whim.sample(PHONES, len(PHONES)) if self._is_for(e, type))
            key = next(able, key)
        return self._give(None if chance > 0.995 else key, type)

    def _is_for(self, key, type):
        role, table = COMMANDS[type].role, self.table
        if role in ("convener", "host", "owner"):
            return key in self.here and "configure" in offered(table, key, None, self.moment)
        if type == "agree":
            return any(table.member(each.member).key == key for each in table.requests)
        holder = table.holder(key)
        return role == "anyone" or (holder and (role == "named" or table.is_seated(holder.id)))


@lru_cache(maxsize=512)
def _read(number, stored):
    return Played.from_data(number, json.decode(stored))


_FIELDS = {
    type: [each for each in inspect.type_info(command).fields if each.name != "id"]
    for type, command in COMMANDS.items()
}
