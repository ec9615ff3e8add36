import json
import pickle
import subprocess
import sys
from random import Random

import pytest

from gorka import IllegalAction
from tests.support import EXAMPLES, extra

pytestmark = pytest.mark.extra


@pytest.fixture
def pyspiel():
    return extra("gorka.envs.openspiel").pyspiel


def states(game, rng):
    """Each state of one random hand."""
    state = game.new_initial_state()
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        yield state


@pytest.mark.long
def test_it_passes_openspiels_own_test(pyspiel, table):
    game = pyspiel.load_game("gorka", table)
    pyspiel.random_sim_test(game, num_sims=10, serialize=True, verbose=False)
    kinds = pyspiel.GameType.Utility
    expected = kinds.ZERO_SUM if table["variant"] == "classic" else kinds.GENERAL_SUM
    assert (game.get_type().utility, game.num_players()) == (expected, table["players"])


@pytest.mark.parametrize(
    "name",
    [
        "gorka",
        "gorka(players=3,ladder=2;,wild=6;,ante=5)",
        "gorka(preset=book,ladder=1;10;99,wild=none,no_combination=best_suit)",
        "gorka(variant=points,laps=0,stack=4,carried=6,look_at_closed=0,players=4)",
    ],
)
def test_house_rules_go_in_the_games_name(pyspiel, name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=10, serialize=True, verbose=False)
    assert (
        pickle.loads(pickle.dumps(game)).new_initial_state().view()
        == game.new_initial_state().view()
    )


@pytest.mark.parametrize(
    "name", ["gorka(players=3,ladder=1;2;3)", "gorka(variant=points,players=3,laps=0,stack=3)"]
)
def test_no_line_of_play_passes_the_stated_length_or_utilities(pyspiel, name):
    game = pyspiel.load_game(name)
    unfinished = [next(each for each in states(game, Random(1)) if not each.is_chance_node())]
    while unfinished:
        state = unfinished.pop()
        moves = [n for n in state.legal_actions() if "expose" not in state.action_to_string(n)]
        unfinished += map(state.child, moves)
        assert len(state.view().moves) <= game.max_game_length()
        assert (
            game.min_utility() <= min(state.returns()) <= max(state.returns()) <= game.max_utility()
        )


@pytest.mark.parametrize("preset", ["friendly", "book"])
def test_a_player_sees_no_hidden_card(pyspiel, table, preset):
    def seen(state, player):
        parts = ("information_state", "observation")
        return [
            getattr(state, f"{p}_{form}")(player) for p in parts for form in ("string", "tensor")
        ]

    game, rng, differed = pyspiel.load_game("gorka", table | {"preset": preset}), Random(1), 0
    for state in (
        each for _ in range(8) for each in states(game, rng) if not each.is_chance_node()
    ):
        player = rng.randrange(game.num_players())
        twin = state.resample_from_infostate(player, rng.random)
        assert seen(twin, player) == seen(state, player)
        differed += twin.history() != state.history()
    assert differed > 10


@pytest.mark.parametrize("name", ["gorka(ladder=1;2;3)", "gorka(variant=points,laps=3)"])
def test_one_information_state_has_one_past(pyspiel, name):
    """Over every line of play of some deals, which differ in cards that p1 sees and doesn't."""
    game, pasts, unfinished = pyspiel.load_game(name), {}, []
    for cards in (
        [4, 5, 6, 7, 8, 9, 10, 11],
        [4, 5, 6, 7, 8, 12, 10, 11],
        [5, 4, 6, 7, 8, 9, 10, 11],
    ):
        state = game.new_initial_state()
        for card in cards:
            state.apply_action(card)
        unfinished.append((state, ((), ())))
    visits = 0
    while unfinished:
        state, past = unfinished.pop()
        player, visits = state.current_player(), visits + 1
        text = state.information_state_string(player)
        for key in (text, tuple(state.information_state_tensor(player))):
            assert pasts.setdefault(key, past[player]) == past[player]
        for action in state.legal_actions():
            own = (*past[player], (text, action))
            if not (child := state.child(action)).is_terminal():
                unfinished.append((child, (past[0], own) if player else (own, past[1])))
    assert visits > len(pasts) / 2 > 100  # so some states were come to more than once


def test_openspiels_own_tools_can_play_it(pyspiel):
    playthrough = extra("open_spiel.python.algorithms.generate_playthrough").playthrough
    assert "raise" in playthrough("gorka", None, seed=1)


def test_chance_deals_each_card_of_the_deck_once(pyspiel):
    state = pyspiel.load_game("gorka(variant=points)").new_initial_state()
    assert {chance for _, chance in state.chance_outcomes()} == {1 / 32}
    state.apply_action(35)
    assert (len(state.chance_outcomes()), "dealt Ah" in str(state)) == (31, True)
    for card in (35, 0, 36):
        with pytest.raises(IllegalAction):
            state.apply_action(card)


@pytest.mark.long
def test_the_example_learns_enough_to_beat_a_random_bot(pyspiel, tmp_path):
    def run(*args):
        return subprocess.check_output([sys.executable, *args], cwd=tmp_path, timeout=200)

    run(EXAMPLES / "learner.py", "600")
    arena = ["-m", "gorka", "arena", f"{EXAMPLES / 'learner.py'}:Learner", "random"]
    learner, _ = json.loads(run(*arena, "--hands", "2000", "--seed", "1", "--json"))["bots"]
    assert learner["ci95"][0] > 0


@pytest.mark.parametrize(
    "given",
    [{"ladder": "1,2,5"}, {"ladder": " 2 "}, {"wild": "6, Q"}, {"wild": ""}],
)
def test_whatever_loads_can_be_saved_and_restored(pyspiel, given):
    game = pyspiel.load_game("gorka", given)
    state = list(states(game, Random(1)))[-2]
    restored = pickle.loads(pickle.dumps(state))
    assert (str(restored), restored.legal_actions()) == (str(state), state.legal_actions())
    assert pyspiel.load_game(str(game)).actions == game.actions
