import copy
import pickle
from random import Random

import numpy as np
import pytest

from gorka import GorkaError, IllegalAction
from tests.support import CARDS, extra

pytestmark = [
    pytest.mark.extra,
    # What PettingZoo says of every environment with action masks that isn't one of its own.
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]


@pytest.fixture
def env():
    return extra("gorka.envs.pettingzoo").env


def play(env, *actions):
    spelt = list(map(str, env.unwrapped.actions))
    for action in actions:
        env.step(spelt.index(action))


def test_it_passes_pettingzoos_own_tests(env, table):
    tests = extra("pettingzoo.test")
    tests.api_test(env(**table), num_cycles=100)
    tests.seed_test(lambda: env(**table))
    tests.render_test(lambda render_mode: env(**table, render_mode=render_mode))


def test_a_hand_is_an_episode_with_rewards_in_antes(env):
    game = env(players=2, ladder=[3, 1], render_mode="ansi")
    game.reset(options={"cards": CARDS[:2]})
    play(game, "ready", "ready", "raise 10")
    mask = game.last()[0]["action_mask"]
    assert [str(game.unwrapped.actions[n]) for n in mask.nonzero()[0]] == [
        "pass",
        "call",
        "raise 30",
    ]
    assert not game.observe("player_0")["action_mask"].any()
    assert game.render().splitlines() == [
        "  p1  ?? ?? 8h 7h     980  ready, raise 10",
        "> p2  ?? ?? Jc 7s     990  ready",
        "betting, pot 30",
    ]
    play(game, "raise 30", "call")
    assert (game.rewards, all(game.terminations.values())) == (
        {"player_0": 4, "player_1": -4},
        True,
    )


def test_the_points_game_is_general_sum(env):
    game = env("points", 2, carried=3)
    for last, rewards in [("pass", [-1, -1]), ("claim", [-1, 4])]:
        game.reset(options={"cards": CARDS[:2]})
        play(game, "ready", "open 3 4", "pass", last)
        assert list(game.rewards.values()) == rewards


@pytest.mark.parametrize("preset", ["friendly", "book"])
def test_no_observation_depends_on_a_card_that_its_agent_cannot_see(env, table, preset):
    rng, game, twin = Random(1), env(**table, preset=preset), env(**table, preset=preset)
    for seed in range(15):
        game.reset(seed=seed)
        played = []
        while not any(game.terminations.values()):
            played.append(rng.choice(game.last()[0]["action_mask"].nonzero()[0]))
            game.step(played[-1])
            agent = rng.choice(game.agents)
            view = game.unwrapped.view(agent)
            other = view.suppose(rng.sample(view.unseen, len(view.unseen)))
            twin.reset(options={"cards": other.cards})
            for action in played:
                twin.step(action)
            for part, seen in game.observe(agent).items():
                assert np.array_equal(seen, twin.observe(agent)[part])
            assert game.unwrapped.render() == twin.unwrapped.render()


def test_an_observation_does_depend_on_the_agents_own_cards(env):
    seen = []
    for cards in (CARDS[:2], ["Ad 9h 8h 7h", CARDS[1]]):
        game = env(players=2)
        game.reset(options={"cards": cards})
        play(game, "ready", "ready")
        seen.append([game.observe(agent)["observation"] for agent in game.agents])
    assert [np.array_equal(*pair) for pair in zip(*seen, strict=True)] == [False, True]


@pytest.mark.parametrize("action", [-1, 99, 8])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(env, action):
    game = env()
    game.reset()
    with pytest.raises(IllegalAction):
        game.step(action)
    assert game.unwrapped.view("player_0").moves == ()


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"players": 6}, "players"),
        ({"ladder": []}, "ladder"),
        ({"ladder": [1, 50]}, "ladder"),
        ({"ladder": [1.5]}, "ladder"),
        ({"laps": 2}, "laps"),
        ({"carried": 2}, "carried"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_a_wrong_setting_is_named(env, wrong, named):
    with pytest.raises(GorkaError, match=named):
        env(**wrong)


def test_the_top_rung_can_always_be_called(env):
    game = env(players=5, preset="book", ladder=[1, 5])
    game.reset()
    play(game, *["ready"] * 5, "raise 50", *["call"] * 4)
    assert game.unwrapped.view("player_0").result.verdict


@pytest.mark.parametrize(
    ("settings", "rungs"),
    [
        ({"stack": 10}, [10, 20, 40, 80, 90]),
        ({"cap": 50, "min_raise": 20}, [20, 40, 50]),
        ({"players": np.int64(2), "ladder": np.array([2, 1]), "ante": np.int32(5)}, [5, 10]),
    ],
)
def test_the_usual_ladder_fits_itself_to_the_rules(env, settings, rungs):
    actions = env(**settings).unwrapped.actions
    assert [action.amount for action in actions if action.verb == "raise"] == rungs


def test_a_copy_observes_what_its_original_does(env):
    game = env()
    game.reset(seed=1)
    play(game, "ready", "ready", "ready")
    for copied in (copy.deepcopy(game.unwrapped), pickle.loads(pickle.dumps(game.unwrapped))):
        play(copied, "pass")
        seen = copied.observe("player_1")["observation"]
        assert (
            seen.sum() == game.observe("player_1")["observation"].sum() + 2
        )  # a move, and "passed"
