"""What several test modules need."""

import json
import os
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from gorka import Action, Classic, Hand, Points

DATA = Path(__file__).parent / "data"
EXAMPLES = Path(__file__).parents[1] / "examples"
CARDS = ["Ah 9h 8h 7h", "Ks Qd Jc 7s", "9s 9d 9c 8s", "Td Jd 7d 8c", "As Ad Ac Kd"]


def examples(count):
    """So many of Hypothesis's examples with --long, and in proportion under another profile."""
    return settings(max_examples=max(count * settings().max_examples // 300, 5))


def data(name):
    return tomllib.loads((DATA / name).read_text(encoding="utf-8"))


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def dealt(rules, *stacks, cards=None, **more):
    """A hand in which everyone has taken the usual deal."""
    hand = Hand.deal(rules, stacks, cards or CARDS[: len(stacks)], **more)
    while hand.phase == "choosing":
        hand = hand.apply("ready")
    return hand


def any_action(hand, rng):
    verb, amounts = rng.choice(list(hand.legal().items()))
    if verb == "open":
        return Action(verb, cards=tuple(rng.sample([1, 2, 3, 4], 2)))
    return Action(verb, amounts and rng.choice([*amounts, amounts[0], rng.randint(*amounts)]))


@st.composite
def any_rules(draw):
    ante = draw(st.integers(1, 5))
    if draw(st.booleans()):
        return Points(ante, laps=draw(st.integers(0, 3)), look_at_closed=draw(st.booleans()))
    min_raise = draw(st.integers(1, 6))
    return Classic(
        ante,
        wild=draw(st.sampled_from([[], ["6"], ["Q"], ["6c"], ["6", "Q"], ["A", "Kh"]])),
        min_raise=min_raise,
        cap=draw(st.none() | st.integers(min_raise, 20)),
        no_combination=draw(st.sampled_from(["points", "best_suit"])),
    )


@st.composite
def whole_games(draw):
    """Every state of one randomly played hand, from the ante to the end."""
    rules, rng = draw(any_rules()), draw(st.randoms(use_true_random=True))
    stacks = draw(st.lists(st.integers(rules.ante, 40), min_size=2, max_size=rules.max_players))
    carried = draw(st.integers(0, 50)) if rules.carries_pot else 0
    states = [Hand.deal(rules, stacks, rng=rng, carried=carried)]
    # Every move but a pass, a stand or a choice costs a chip, so a hand can be no longer than this.
    for _ in range(sum(stacks) + 3 * len(stacks)):
        if not states[-1].finished:
            states.append(states[-1].apply(any_action(states[-1], rng)))
    return states


def missing(reason):
    """For a test that needs something which this machine may lack. CI must have it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def extra(module):
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        return missing(str(error))
