"""Stars go by the play: whole matches on the hill, and the arithmetic by itself."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from gorka.bots import BOTS
from gorka.room.requests import hill
from gorka.room.services import InlineThinker
from gorka.rules.presets import preset
from gorka.stats.stars import PASS, SHOVE, STAY, Turn, follows_a_rule, is_sharp, stars
from gorka.table.formats import FORMATS
from gorka.table.hill import RUNGS
from gorka.table.settings import settings_from
from tests.browser.devices import new_table, story

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "stars.py"
PASSER = """
from gorka.bots.simple import Caller
from gorka import Action
class Passer(Caller):
    def act(self, view, rng):
        return Action("pass") if "pass" in view.legal() else super().act(view, rng)
"""


def turn(move=None, made=0, book=0, by_rule=(0, 0, 0), held=0, chance=0):
    return Turn(1, made, book, by_rule, tuple(each == move for each in range(3)), held, chance, 0)


NO_RULE_FITS = [turn(STAY, by_rule=(9, 0, 9)), turn(PASS, by_rule=(0, 9, 9))] * 4


def test_what_each_star_takes():
    ways = [(first, sharp, sound) for first in (0, 1) for sharp, sound in ((0, 0), (0, 1), (1, 1))]
    assert [stars(*each, hinted=False) for each in ways] == [0, 1, 2, 1, 1, 3]
    assert [stars(*each, hinted=True) for each in ways] == [0, 1, 1, 1, 1, 1]


def test_play_that_one_rule_of_thumb_explains_is_found_out():
    always_pass = [turn(PASS)] * 12
    shove_a_trynka = [*always_pass, turn(SHOVE, held=2)]
    for turns in ([], always_pass, shove_a_trynka):
        assert follows_a_rule(turns)
    stay_with_anything = [turn(STAY)] * 12
    stay_on_good_odds = [turn(STAY if n > 5 else PASS, chance=n / 12) for n in range(12)]
    for turns in (stay_with_anything, stay_on_good_odds):
        assert follows_a_rule(turns)
    assert not follows_a_rule(NO_RULE_FITS)
    assert is_sharp(NO_RULE_FITS, 12)


def test_a_rule_of_thumb_is_sharp_only_where_it_bets_and_the_coach_could_do_no_better():
    always_pass, a_trynka = [turn(PASS)] * 11, turn(SHOVE, held=2)
    assert not is_sharp([], 12)
    assert not is_sharp(always_pass, 12)
    assert is_sharp([*always_pass, a_trynka], 12)
    assert not is_sharp([*always_pass, a_trynka, turn(PASS, 0.1, by_rule=(0.1, 0.1, 0.1))], 12)


def test_sharp_play_takes_most_of_what_the_habit_offers():
    assert is_sharp([*NO_RULE_FITS, turn(made=3, book=12)], 12)
    assert not is_sharp([*NO_RULE_FITS, turn(made=3, book=3)], 12)


def test_play_that_a_rule_of_thumb_would_have_bettered_is_not_good():
    assert not is_sharp([turn(STAY), turn(made=0.5, by_rule=(0.6, 0.6, 0.6))], 12)


@pytest.mark.long
@pytest.mark.parametrize(
    ("others", "true", "plain", "earns"),
    [
        (NO_RULE_FITS, turn(made=4), turn(made=0), 1),
        (NO_RULE_FITS, turn(made=4), turn(made=4), 0),
        (NO_RULE_FITS, turn(made=4, book=5), turn(made=4), 1),
        (NO_RULE_FITS, turn(made=4), turn(made=4)._replace(share=0.5), 1),
        ([turn(PASS)], turn(PASS, made=4), turn(made=0), 0),
    ],
    ids=["good against sound play", "bad", "no worse than the book", "usual", "a rule of thumb"],
)
def test_which_lost_match_earns_a_star_for_sound_play(monkeypatch, others, true, plain, earns):
    monkeypatch.syspath_prepend(SCRIPT.parent)
    from stars import play_match

    table, hands = play_match(RUNGS["kolobok"], BOTS["random"](), Random(1))
    sheet = hill.sheet_of(table, 1)
    [loser, *_] = (e for e in table.members if e.id not in FORMATS[sheet.format].winners(sheet))
    turns = iter([[*others, true._replace(number=2)]])
    monkeypatch.setattr(hill.jobs, "priced", lambda *_: (next(turns, []), 0))
    monkeypatch.setattr(hill.jobs, "priced_again", lambda _, numbers: [plain] * (numbers == [2]))
    assert asyncio.run(hill.earned(InlineThinker(), table, sheet, loser, hands)).stars == earns


def test_the_rungs_show_the_whole_game():
    terms = [settings_from(each.choices) for each in RUNGS.values()]
    assert {each.seats for each in terms} == {2, 3, 5}
    assert {each.format for each in terms} == {"rounds", "knockout"}
    games = [preset(), preset(wild="Q"), preset(variant="points"), preset("book")]
    assert {each.rules for each in terms} == set(games)


async def play_out(tab, rung, hints=False):
    """Passing, and gives the table's id and the owner's line."""
    id = await new_table(tab, rung=rung, start=True)
    ann, requests = await tab.owner("table", id).seen(), tab.owner("requests")
    while not (ann.table["match"] or {}).get("over"):
        seen, hand = ann.latest["state"], ann.table["hand"]
        if legal := ann.you.get("legal"):
            if hints:
                await requests.ask("hint", table=id)
            await ann.move(next(each for each in ("ready", "pass", "call") if each in legal))
        elif hand and hand["result"]:
            await ann.send("next", hand=hand["number"])
        await ann.until(lambda seen=seen: ann.latest["state"] is not seen)
    return id, ann


@pytest.mark.long
@pytest.mark.parametrize("hints", [False, True])
@story
async def test_a_match_is_judged_alike_before_and_after_its_results_and_recalls_a_hint(tab, hints):
    id, ann = await play_out(tab, "kolobok", hints)
    requests = tab.owner("requests")
    early = await requests.ask("stars", table=id, match=1)
    await ann.send("next", hand=12)
    await ann.seen(lambda table: table["night"])
    assert ann.table["night"]["climb"] == {"rung": "kolobok", "first_hand": 1, "hinted": hints}
    assert await requests.ask("stars", table=id, match=1) == early
    assert early["stars"] == (ann.table["night"]["winners"] == ["m1"])
    reviews = [await requests.ask("review", table=id, hand=n) for n in range(1, 13)]
    costs = {(n, e["turn"]): e["cost"] for n, r in enumerate(reviews, 1) for e in r["decisions"]}
    assert early["lost"] == pytest.approx(sum(costs.values()), abs=0.51)
    assert costs[early["hand"], early["turn"]] == max(costs.values())
    assert await requests.ask("stars", table=id, match=2) == "no_stars"
    stranger = tab.guest("requests", id, "s" * 32)
    assert await stranger.ask("stars", table=id, match=1) == "no_stars"


@pytest.mark.long
@story
async def test_yemelya_goes_blind_whenever_he_is_first_on_his_rung(tab):
    id, _ = await play_out(tab, "yemelya")
    hands = await tab.room._storage.hands(id, 1, 12)
    firsts = [str(each.hand.moves[0].action) for each in hands if each.players[0] == "m2"]
    assert firsts == ["blind 10"] * 4


@pytest.mark.long
def test_the_coachs_moves_earn_two_stars_and_passing_earns_none(tmp_path):
    (tmp_path / "passer.py").write_text(PASSER)

    def earned(bot):
        flags = ["--rung", "2", "--matches", "2", "--seed", "5", "--json"]
        return json.loads(subprocess.check_output([sys.executable, SCRIPT, bot, *flags]))["stars"]

    assert earned("coach")[:2] == [0, 0]
    assert earned(f"{tmp_path / 'passer.py'}:Passer") == [2, 0, 0, 0]
