"""Short scripts for what a table says too seldom for random evenings to be sure of it."""

from random import Random

from gorka.table import identity
from gorka.table.pace import Pace
from tests.table.evenings import Evening
from tests.table.sitting import Sitting


class _NoSlips(Random):
    def random(self):
        return 0.5


class Scene(Evening):
    """Each line of its script is a key, a command and its fields; or seconds that pass."""

    def __init__(self, script, *names, away=(), **settings):
        Sitting.__init__(self, *names, **settings)
        self.seed, self.whim, self.unrest, self.stored = script, _NoSlips(), 0, {}
        self.script = list(script)
        self.table = identity.offer_seat(self.table, names[0], f"link of {names[0]}")
        for name in away:
            self.drop(name)

    def _go_on(self):
        match self.script.pop(0):
            case key, type, fields:
                return self._give(key, type, by=None, **fields)
            case seconds:
                return self._pass_time(seconds)


def rare_scenes():
    def configure(**settings):
        return "Ann", "configure", {"settings": settings}

    def plan(key, blind, expose):
        return key, "plan", {"blind": blind, "expose": expose, "ask": False}

    def reclaim(key):
        return key, "reclaim", {"player": "m2"}

    start, answer, play_on = (("Ann", type, {}) for type in ("start", "answer", "play_on"))
    yield Scene([("Ann", "say", {"text": "hello"}), configure(chips=1)], "Ann", start=False)
    rules = [configure(options={"cap": None}), configure(format="rounds"), play_on]
    yield Scene(rules, "Ann", "Bob")
    late = [plan("Ann", "smallest", 0), plan("Bob", None, 1), start, 0, 6, 16]
    yield Scene(late, "Ann", "Bob", start=False, timer=15)
    yield Scene([reclaim("Kit"), answer], "Ann", "Bob", away=["Bob"])
    yield Scene([reclaim(f"phone {n}") for n in range(identity.MOST_REQUESTS + 1)], "Ann", "Bob")
    yield Scene([reclaim("Kit"), answer], "Ann", "Bob", away=["Bob"], days=1)
    friend = [("Ann", "add_person", {"name": "Ida"}), ("Bob", "join", {"name": "Bob"})]
    yield Scene([("Ann", "say", {"text": "hello"}), *friend], "Ann", start=False, days=3)
    on_a_phone = Scene([configure(days=1)], "Ann", "Bob")
    on_a_phone.pace = Pace()
    yield on_a_phone
    link = "Zoe", "take_seat", {"token": "link of Ann", "company": False}
    yield Scene([reclaim("Kit"), answer, link], "Ann", "Bob", company=["Ida"])
    yield Scene([("Ann", "last_round", {}), play_on], "Ann", company=["Bob"], real=True)
