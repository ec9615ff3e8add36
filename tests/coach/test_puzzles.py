import asyncio
import re
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import islice
from random import Random

import pytest

from gorka import Action, GorkaError, Hand, judge, preset
from gorka.bots import BOTS
from gorka.coach.habits import THEMES, habit_of
from gorka.coach.puzzles.collection import DAILY, STRIDE, dealt, of_the_day, shipped
from gorka.coach.puzzles.judging import OF_THE_POT, solution
from gorka.coach.rules_of_thumb import rule_for
from gorka.i18n import LANGUAGES, Words
from gorka.records.code import from_code, to_code
from gorka.room import REQUESTS, Asker, Room
from gorka.room.messages import encoded
from gorka.room.puzzle_table import REGULARS
from gorka.room.services import InlineThinker, SystemClock
from tests.memory import MemoryStorage

LINES = {name: each for name, each in shipped().items() if name[0] == "m"}
MOVES = {name: each for name, each in LINES.items() if not each.is_retired}
CLAIMS = {name: each for name, each in dealt().items() if name[0] == "p"}
QUICK = {name: each for name, each in shipped().items() if name[0] == "w"}
START = "classic-ante:10.cap:200-1000.1000-"
# The rival's two open wild cards make a trynka at the least.
HOPELESS = f"{START}xxxx6h6d.Ts8sJsAh-r.r.u10-p2"
# Ahead with no combination: a small raise wins the antes, and the largest only meets better hands.
SMALL_RAISE = f"{START}JsKh9sQc.xxxxAs7c-r.r-p1"
POINTS = "points-ante:10.look_at_closed:true-500.500-xxxx7h7s.AhAsKdKc-r.o34.k-p2"
ENDLESS = "points-ante:1.laps:0-9000.9000-xxxx7h7s.AhAsKdKc-r.o34."


def ask(request, language="en", **fields):
    room = Room(MemoryStorage(), SystemClock(), InlineThinker())
    return asyncio.run(REQUESTS[request](**fields).answer(room, Asker(None, Words(language))))


@cache
def view_of(code):
    hand, seat = from_code(code)
    return hand.view(seat)


def test_every_move_puzzle_is_a_lawful_turn_with_no_hidden_card_in_it():
    assert len(MOVES) >= 1000
    for puzzle in MOVES.values():
        view = view_of(puzzle.code)
        assert (view.to_act, view.rules) == (view.seat, preset())
        assert puzzle.answer in view.legal()
        assert puzzle.code.count("xxxx") == len(view.cards) - 1
        assert puzzle.margin >= 100 * OF_THE_POT
    still_in = Counter(len(view_of(each.code).contenders) for each in MOVES.values())
    assert min(still_in[players] for players in (2, 3, 4, 5)) >= 15


def test_a_puzzles_look_is_its_own_combination_and_what_the_rival_shows():
    assert MOVES["m518"].look == ("trynka", "shows_pair")
    assert MOVES["m2"].look == ("three_cards", "shows_wild")  # three spades, against two sixes
    for puzzle in MOVES.values():
        assert puzzle.look[0] == view_of(puzzle.code).combination.kind


def test_no_two_puzzles_are_the_same_cards_and_bets():
    views = [view_of(each.code) for each in MOVES.values()]
    assert len({(tuple(map(frozenset, v.cards)), v.moves) for v in views}) == len(MOVES)
    dealt = {frozenset(map(frozenset, from_code(each.code)[0].cards)) for each in QUICK.values()}
    assert len(dealt) == len(QUICK)


def test_no_button_wins_by_habit_and_nor_does_playing_ones_own_cards():
    answers = Counter(each.answer for each in MOVES.values())
    assert set(answers) == {"pass", "call", "raise"}
    assert max(answers.values()) < 0.37 * len(MOVES)
    for puzzle in MOVES.values():
        view = view_of(puzzle.code)
        liked = {"nothing": ["pass"], "three_cards": ["call", "raise"]}
        by_habit = liked.get(view.combination.kind, ["raise", "call"])
        assert puzzle.answer != next(verb for verb in by_habit if verb in view.legal())


def test_every_theme_has_its_puzzles_and_its_words():
    themes = Counter(theme for each in MOVES.values() for theme in each.themes)
    assert set(themes) == {"value", "bluff", "price", "threat", "wild", "opening"}
    assert min(themes.values()) >= 100
    assert {each.themes for each in CLAIMS.values()} == {("points",)}
    needed = {f"puzzles.theme.{theme}.name" for theme in (*themes, "points")}
    needed |= {f"puzzles.lesson.{each.themes[1]}" for each in QUICK.values()}
    assert needed <= set(Words("ru").for_the_page("puzzles"))


def test_no_hand_without_a_combination_is_called_good_cards():
    assert all(each.look[0] != "nothing" for each in MOVES.values() if "value" in each.themes)


# For each habit: the buttons that it would press, and those that are right in its puzzles.
TEMPTS = {
    "passes_good_hands": ({"pass"}, {"call", "raise"}),
    "misses_bluffs": ({"pass", "call"}, {"raise"}),
    "levels_too_often": ({"call"}, {"pass"}),
    "raises_weak_hands": ({"raise"}, {"pass"}),
    "ignores_strength": ({"call", "raise"}, {"pass"}),
    "misses_value": ({"call"}, {"raise"}),
    "raises_instead_of_levelling": ({"raise"}, {"call"}),
    "raises_too_much": ({"raise"}, {"raise"}),
    "raises_too_little": ({"raise"}, {"raise"}),
    "claims_too_often": ({"claim"}, {"pass"}),
    "misses_claims": ({"pass"}, {"claim"}),
}


@pytest.mark.parametrize("habit", THEMES)
def test_every_habit_of_the_betting_has_puzzles_where_it_is_wrong(habit):
    answers = [each.answer for each in dealt().values() if habit in each.habits]
    if THEMES[habit]:
        assert len(answers) >= 20
        assert set(answers) <= TEMPTS[habit][1]
    else:
        assert not answers


@pytest.mark.long
@pytest.mark.parametrize("habit", TEMPTS)
def test_giving_in_to_a_habit_in_its_puzzle_is_counted_under_that_habit(habit):
    view = view_of(next(each.code for each in dealt().values() if habit in each.habits))
    legal = view.legal()
    actions = [Action(e, size) for e in TEMPTS[habit][0] & {*legal} for size in legal[e] or [None]]
    made = map(solution(view, actions).decision, actions)
    assert habit in {habit_of(each) for each in made if each.made.grade == "mistake"}


def test_who_wins_is_answered_as_the_rules_have_it():
    grounds = {"suit": "suit", "rank": "rank", "kind": "kind", "natural": "natural"}
    for puzzle in QUICK.values():
        hand, _ = from_code(puzzle.code)
        verdict = judge([hand.rules.rank(cards) for cards in hand.cards])
        assert puzzle.answer == ("tie" if verdict.winners[1:] else f"p{verdict.winners[0] + 1}")
        assert verdict.decided_by == grounds.get(puzzle.themes[1], verdict.decided_by)


def test_a_date_keeps_its_puzzle_and_none_comes_twice_in_a_thousand_days():
    for day in range(20814, 20814 + DAILY):  # from 27 December 2026, which had m19
        released = f"m{(18 + (day - 20814) * STRIDE) % DAILY + 1}"
        assert of_the_day(day) == released or released not in MOVES
    assert len({of_the_day(day) for day in range(20814, 20814 + DAILY)} & set(MOVES)) == DAILY


@pytest.mark.parametrize(
    ("puzzles", "count", "digest"), [(LINES, 1168, "003ee3115902"), (QUICK, 220, "a09f1104ce23")]
)
def test_a_released_puzzle_keeps_its_name(puzzles, count, digest):
    codes = [each.code for each in puzzles.values()][:count]
    assert sha256(" ".join(codes).encode()).hexdigest()[:12] == digest


def test_a_released_puzzle_keeps_its_difficulty():
    said = " ".join(str(each.difficulty) for each in list(LINES.values())[:1168])
    assert sha256(said.encode()).hexdigest()[:12] == "7699d9d24c8b"


@pytest.mark.long
def test_a_retired_puzzle_is_not_dealt_but_opens_and_is_judged_as_any_turn_is():
    retired = [name for name in LINES if name not in MOVES]
    assert {row[0] for row in ask("list_puzzles", day=0).puzzles}.isdisjoint(retired)
    for name in retired[:3]:
        puzzle, found = LINES[name], solution(view_of(LINES[name].code))
        posed = ask("pose_puzzle", code=puzzle.code)
        assert (posed.name, posed.difficulty) == (name, puzzle.difficulty)
        verdict = ask("answer_puzzle", code=puzzle.code, action=str(found.best.action))
        assert verdict["outcome"] == "right"
        assert posed.clear == found.is_clear == ("No button" not in verdict["told"][-1])


@pytest.mark.long
def test_the_verdict_names_an_exception_to_the_guide_and_only_an_exception():
    by_sort = {(rule_for(view_of(each.code)).verb, each.answer): each for each in MOVES.values()}
    assert len(by_sort) == 9
    for (ruled, answer), puzzle in by_sort.items():
        english, russian = (
            ask("answer_puzzle", each, code=puzzle.code, action="pass")["reasons"][1:]
            for each in ("en", "ru")
        )
        assert len(english) == len(russian) == (ruled != answer)
        would = {"pass": "pass", "call": "level", "raise": "go uphill"}[ruled]
        assert all(
            re.search(rf"exception to the guide, which would {would}: .*(\d|beaten)", e)
            for e in english
        )


@pytest.mark.parametrize(
    ("action", "outcome"),
    [("raise 10", "right"), ("raise 40", "size"), ("raise 200", "wrong"), ("pass", "wrong")],
)
def test_a_raise_of_the_wrong_size_is_half_right_unless_passing_was_better(action, outcome):
    verdict = ask("answer_puzzle", code=SMALL_RAISE, action=action)
    assert verdict["outcome"] == outcome
    assert (verdict["decision"]["grade"] == "mistake") == (outcome != "right")
    assert "“Uphill to 10”" in verdict["told"][0]


@pytest.mark.long
def test_the_working_says_what_speaks_against_the_tempting_raise():
    def remark(name, action):
        verdict = ask("answer_puzzle", code=MOVES[name].code, action=action)
        return verdict["decision"]["working"][-1]

    assert remark("m518", "call") == (  # a trynka of queens, against two open aces
        "Why not “Uphill to 20”? Your rival would pass 0% of the time. "
        "When he stays in, your chance is 65%, and he may go higher still."
    )
    assert remark("m518", "raise 200").endswith("your chance is 45%.")  # none is above the cap
    assert ["Why not" in remark("m1143", each) for each in ("call", "raise 80")] == [False, True]
    assert "your open wild card" in remark("m5", "pass")


@pytest.mark.long
def test_an_exception_blames_a_raise_for_driving_hands_off_only_where_it_does():
    def exception(name):
        return ask("answer_puzzle", code=MOVES[name].code, action="pass")["reasons"][1]

    assert "betting to come" in exception("m467")  # hardly anything passes to that raise
    assert "almost sure to be beaten" in exception("m164")


@pytest.mark.parametrize(
    "code",
    [
        *("", HOPELESS[:-3], HOPELESS.replace("Ts", "6h"), HOPELESS.replace("u10", "u5"), "ссылка"),
        pytest.param(f"{ENDLESS}{'k.' * 600}k-p2", id="too many moves"),
        pytest.param(f"{ENDLESS}{'k' * 601}-p2", id="and with no dots to count"),
    ],
)
def test_a_damaged_code_is_refused_as_one(code):
    with pytest.raises(GorkaError, match="damaged puzzle"):
        ask("pose_puzzle", code=code)


def test_an_unlawful_answer_is_refused():
    with pytest.raises(GorkaError, match="bad amount"):
        ask("answer_puzzle", code=HOPELESS, action="raise 15")


def test_a_link_is_known_by_its_code_despite_a_full_stop_after_it():
    posed = ask("pose_puzzle", code=f"{MOVES['m5'].code}.")
    assert (posed.name, posed.code, posed.clear) == ("m5", MOVES["m5"].code, True)


def test_rivals_are_regulars_unless_the_coach_reckons_with_a_characters_habit():
    def rivals(code):
        position = ask("pose_puzzle", code=code).position
        return {Words("en").say(e.called): e.bot for e in position.people if e.id != position.you}

    assert set(REGULARS).isdisjoint(BOTS)
    five = next(each.code for each in MOVES.values() if len(view_of(each.code).cards) == 5)
    assert len(rivals(five)) == 4
    assert set(rivals(five).values()) < set(REGULARS)
    assert rivals(HOPELESS.replace("cap:200", "cap:200.p1:kolobok")) == {"Kolobok": "kolobok"}
    assert set(rivals(HOPELESS.replace("cap:200", "cap:200.p1:timid")).values()) < set(REGULARS)


@pytest.mark.long
def test_a_whole_hand_is_wound_back_to_the_turn_and_gives_no_closed_card_away():
    hand = Hand.deal(preset(), [1000] * 2, ["Kc Qd 6h 6d", "Ts 8s Js Ah"])
    code = to_code(hand.play("ready", "ready", "raise 10", "call"), 1)
    posed = ask("pose_puzzle", code=code)
    assert (posed.code, posed.name, posed.clear) == (HOPELESS, None, True)
    assert b"Kc" not in encoded(posed)
    with pytest.raises(GorkaError, match="no turn to solve"):
        ask("pose_puzzle", code=f"{START}xxxx6h6d.Ts8sJsAh--p2")


@pytest.mark.long
def test_any_turn_of_either_game_can_be_answered():
    assert ask("pose_puzzle", code=POINTS).clear
    outcomes = [ask("answer_puzzle", code=POINTS, action=e)["outcome"] for e in ("claim", "pass")]
    assert outcomes == ["right", "wrong"]
    opening = "points-ante:10.look_at_closed:true-500.500-xxxxKdKc.AhAs7h7s-r-p2"
    before_the_deal = f"{START}xxxxxxxx.xxxxxxxx--p1"
    for code, action in ((opening, "open 2 1"), (before_the_deal, "blind 30")):
        assert ask("pose_puzzle", code=code).position.legal
        assert ask("answer_puzzle", "ru", code=code, action=action)["told"]


@pytest.mark.long
def test_a_mixed_turn_is_not_passed_off_as_clear():
    code = f"{START}xxxxAh7c.KsQd9cTh-r.r.u10-p2"
    assert not ask("pose_puzzle", code=code).clear
    told = ask("answer_puzzle", code=code, action="call")["told"]
    assert told[-1] == "No button is clearly the best here."


@pytest.mark.long
def test_a_sample_is_judged_again_to_the_same_lines():
    """`python -m scripts.mine_puzzles --check` does it for all."""
    from scripts.mine_puzzles.moves import judged_again

    sample = [*Random(1).sample(list(MOVES.values()), 20), *list(CLAIMS.values())[::6]]
    assert list(map(judged_again, sample)) == sample


@pytest.mark.long
def test_a_phone_gives_the_servers_verdict_on_every_button(monkeypatch):
    def verdicts():
        found = []
        for number, puzzle in enumerate(Random(2).sample(list(MOVES.values()), 4)):
            for verb, sizes in view_of(puzzle.code).legal().items():
                action, language = str(Action(verb, sizes and sizes[0])), LANGUAGES[number % 2]
                found.append(ask("answer_puzzle", language, code=puzzle.code, action=action))
                assert verb == puzzle.answer or found[-1]["outcome"] == "wrong", puzzle
                assert found[-1]["decision"]["advised"].startswith(puzzle.answer), puzzle
        return found

    served = verdicts()
    monkeypatch.setattr("gorka.coach.chances.has_numpy", lambda: False)
    assert verdicts() == served


@pytest.mark.long
def test_the_script_mines_the_same_puzzles_again():
    from scripts.mine_puzzles import moves, points, who_wins

    assert list(islice(moves.mined("after 1168", 320), 6)) == list(LINES.values())[1168:1174]
    assert list(islice(points.mined(), 3)) == list(CLAIMS.values())[:3]
    assert list(who_wins.mined()) == list(QUICK.values())
