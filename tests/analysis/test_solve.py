import json

import numpy as np
import pytest
from scipy.optimize import linprog

from gorka import Classic, parse_cards
from gorka.analysis.solve import Solution
from tests.support import data

BOARD = (parse_cards("7s Jd"), parse_cards("8c Th"))


@pytest.mark.parametrize("case", data("analysis.toml")["solve"], ids=lambda case: str(case["open"]))
def test_the_reference_values(gorka, case):
    flags = "--ante 1 --chips 100 --ladder 2,5,12,30,60,99 --target 0.001 --json"
    found = json.loads(gorka("solve", *case["open"], *flags.split()).out)
    assert found["value"] == pytest.approx(case["value"], abs=0.003)
    assert 0 < found["exploitability"] <= 0.001
    assert {"iterations", "seconds"} < set(found)


def deals_and_signs(solution):
    first, second = solution.ranges
    meet = np.array([[not set(a) & set(b) for b in second.closed] for a in first.closed])
    return meet / meet.sum(), np.sign(first.strengths[:, None] - second.strengths)


def test_a_game_of_one_raise_has_the_value_that_linear_programming_gives():
    """p1 passes (-1) or raises to 3; p2 passes (+1) or calls (±4)."""
    solution = Solution(Classic(1), 4, BOARD, [3])
    chance, sign = deals_and_signs(solution)
    hands = len(chance)
    # For how often each p1 hand raises, p2 holds each of his hands to the lesser of two answers.
    answers = [np.hstack([-gain.T, np.eye(hands)]) for gain in (chance, 4 * chance * sign)]
    best = linprog(
        -np.concatenate([chance.sum(axis=1), np.ones(hands)]),
        A_ub=np.vstack(answers) * 1e4,
        b_ub=np.zeros(2 * hands),
        bounds=[(0, 1)] * hands + [(None, None)] * hands,
    )
    *_, found = solution.improve(0.0001)
    assert found.value == pytest.approx(-best.fun - 1, abs=0.0005)


def test_exploitability_is_what_best_replies_gain():
    solution = Solution(Classic(1), 4, BOARD, [3])
    chance, sign = deals_and_signs(solution)
    always = [np.tile(np.float32([[1], [0], [1]]), len(chance))] * 2  # raise; and call
    showdown = 4 * chance * sign
    best_p1 = np.maximum(showdown.sum(axis=1), -chance.sum(axis=1)).sum()
    best_p2 = np.maximum(-showdown.sum(axis=0), -chance.sum(axis=0)).sum()
    _, value, exploitability = solution.measure(always)
    assert (value, exploitability) == pytest.approx(
        (showdown.sum(), (best_p1 + best_p2) / 4), abs=1e-4
    )


def test_the_strategy_is_shown_by_class_of_hand(gorka):
    out = gorka("solve", "Ah Kh", "9c 9d", "--target", "1%").out
    assert all(
        text in out for text in ("p1's first move", "p2's answer to 1", "chetverik 9")
    )


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["Ah Kh"], "two open cards"),
        (["Ah Kh Qh", "9c 9d"], "two open cards"),
        (["Ah Kh", "9c 9d", "--ladder", "500"], "from 1 to 99"),
        (["Ah Kh", "9c 9d", "--ladder", "1,2,3,4,5,6,7,8,9,10,11"], "at most 10"),
        (["Ah Kh", "9c 9d", "--target", "nan"], "won't do"),
    ],
)
def test_a_game_that_cannot_be_solved_is_explained(gorka, args, complaint):
    assert complaint in gorka("solve", *args).err
