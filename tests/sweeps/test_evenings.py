"""Every sentence and figure at a table is true, after every step of random evenings.

The sweep is closed. The keys that a table can say are read from its source, and each needs a truth
condition in `truths/`, and must be found true at least once. GORKA_EVENINGS sets how many.
"""

import ast
import asyncio
import json
import os
import re
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

import gorka
from gorka.i18n import Words
from gorka.page import WEB
from gorka.room import Asker, Room
from gorka.room.requests.history import Download
from gorka.room.requests.stats import OwnHands
from gorka.room.room import new_table_id
from gorka.room.services import InlineThinker, SystemClock
from gorka.room.storage import Commit
from tests.memory import MemoryStorage
from tests.sweeps.evening_judge import Judge
from tests.sweeps.rare_scenes import rare_scenes
from tests.sweeps.truths.seen import condition_of
from tests.table.evenings import Evening

SOURCE, MESSAGES = Path(gorka.__file__).parent, Words("en").messages
EVENINGS = int(os.environ.get("GORKA_EVENINGS", "70"))
ONCE_FALSE = [98, 106, 207, 230, 274, 1152]
ELSEWHERE = ["referee.*", "practice.*", "seat.unseen.record", "note.refund.unsaid"]
"""What the same modules say of hands that lie on no table, and what only the terminal says."""
ELSEWHERE += ["result.refunded", "result.shares_unknown", "move.ready"]
ELSEWHERE += ["undo.other_step"]  # only a table of an earlier release says it: test_migration.py
ALIKE = ["face.*", "rank.*", "suit.*", "kind.*", "bot.*"]
"""Mere names. One of each family is enough."""


def keys_that_a_table_can_say():
    patterns = set()
    for path in [*(SOURCE / "table").rglob("*.py"), *(SOURCE / "story").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("Refused" | "IllegalAction"), [ast.Constant(cause), *_]):
                    patterns.add(f"error.{cause}")
                case ast.Call(ast.Name("phrase"), [ast.Constant(key), *_]):
                    patterns.add(key)
                case ast.Constant(str(key)) if re.fullmatch(r"\w+(\.\w+)+", key):
                    patterns.add(key)
                case ast.JoinedStr(parts):
                    key = "".join(e.value if type(e) is ast.Constant else "*" for e in parts)
                    if re.fullmatch(r"[\w*]+(\.[\w*]+)+", key) and not key.startswith("*.*"):
                        patterns.add(key)
    keys = {key for key in MESSAGES if any(fnmatchcase(key, each) for each in patterns)}
    own = {key for key in keys if not any(fnmatchcase(key, each) for each in ELSEWHERE)}
    addressed = {key for key in own if re.sub("(_by)?_you$", "", key) in own - {key}}
    return own - addressed - {e for e in own if e.startswith("instead.")} | {"status.paused_by_you"}


def family(key):
    return next((each for each in ALIKE if fnmatchcase(key, each)), key)


def test_whatever_a_table_can_say_has_a_truth_condition():
    keys = keys_that_a_table_can_say()
    assert len(keys) > 200
    assert sorted(key for key in keys if not condition_of(key)) == []


def test_all_is_true_in_a_few_evenings():
    judge = Judge()
    for seed in range(3):
        judge.follow(Evening(seed), 80)
    assert judge.faults == {}


@pytest.mark.long
def test_all_that_a_table_can_say_is_said_and_is_true(monkeypatch):
    judge = Judge()
    for seed in [*range(EVENINGS), *ONCE_FALSE]:
        judge.follow(Evening(seed), 150)
    for seed in range(4):  # the rarer hands and places, and pots that nobody can pay for
        wild = {"variant": "classic", "options": {"wild": ["6", "Q"], "cap": 10}, "chips": 1000}
        judge.follow(Evening(seed, players=5, unrest=0, real=False, format="rounds", **wild), 500)
        poor = {"variant": "points", "format": "evening", "chips": 25}
        judge.follow(Evening(seed, players=3, unrest=0.3, **poor), 200)
        judge.follow(Evening(seed, real=True, unrest=0.5), 200)
    for seed in range(8):
        judge.follow(Evening(seed, real=False, shared=False, days=1), 150)
    for scene in rare_scenes():
        judge.follow(scene, len(scene.script))
    monkeypatch.setattr("gorka.table.formats.evening.MAX_CHIPS", 400)
    monkeypatch.setattr("gorka.table.identity.MOST_MEMBERS", 5)
    for seed in range(3):
        judge.follow(Evening(seed, real=False, format="evening", chips=25), 200, chips_are_few=True)
    proved = {family(key) for key in +judge.proved}
    never = dict.fromkeys(set(map(family, keys_that_a_table_can_say())) - proved, "is never said")
    assert never | judge.faults == {}


@pytest.mark.long
def test_the_scores_your_game_and_gorka_stats_agree(gorka, tmp_path, monkeypatch):
    monkeypatch.setattr("gorka.coach.digests.mistakes", lambda *_: [])  # slow, and no figure here
    monkeypatch.setattr("gorka.coach.digests.luck", lambda *_: 0)
    compared = 0
    for seed in range(EVENINGS // 2):
        evening = Evening(seed, real=False, shared=False, without=["add_person"])
        steps, table = list(evening.steps(200)), evening.table
        nets = Counter({each.player: each.net for each in table.season})
        nets.update({e.name: e.net for e in table.match.ledger if table.stage != "closed"})
        for member in table.members:
            is_whole = table.reader(member.key) == member and not member.sees_from
            if is_whole and member.has_played and not any(e.covered for e in evening.history):
                digests, record = asyncio.run(taken_home(steps, member.key))
                assert sum(each["net"] for each in digests) == nets[member.id], seed
                if digests:
                    (tmp_path / "hands.toml").write_text(record, encoding="utf-8")
                    ran = gorka("stats", tmp_path / "hands.toml", "--json", "--jobs", 1)
                    counted = json.loads(ran.out)
                    assert (counted["hands"], counted["net"]) == (len(digests), nets[member.id]), (
                        seed
                    )
                    compared += 1
    assert compared > EVENINGS // 5


async def taken_home(steps, key):
    """The digests of Your game, and the record, from a room that has stored these steps."""
    storage, id, asker = MemoryStorage(), new_table_id(), Asker(key, Words("en"))
    for version, step in enumerate(steps):
        await storage.save(Commit(id, version, 0, None, step.before, step.after))
    room, digests, last = Room(storage, SystemClock(), InlineThinker()), [], 999
    while last:
        page = await OwnHands(id, 1, last).answer(room, asker)
        digests, last = digests + page.hands, page.next
    once = {each["id"]: each for each in digests[::-1]}  # as a browser keeps them
    return list(once.values()), (await (await Download(id).answer(room, asker)).whole())["text"]


def test_the_page_leaves_it_to_the_room_what_is_going_on():
    """It may only label what it draws, and tell of its own connection."""
    folders = (WEB / "js" / "felt", WEB / "js" / "screens" / "table")
    scripts = "".join(path.read_text("utf-8") for each in folders for path in each.rglob("*.js"))
    named = set(re.findall(r'(?<!=== )"([\w.]+)"', scripts)) & keys_that_a_table_can_say()
    assert named <= {
        "move.all_in_call",
        "line",
        "points",
        "seat.away",
        "status.turn_of",
        "status.rebought_later",
    }
