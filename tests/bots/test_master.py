from random import Random

import pytest
from hypothesis import given, settings

from benchmarks.exploitability import exploitability
from gorka import Classic, Hand, Points
from gorka.analysis import heads_up
from gorka.analysis.advise import advise
from gorka.bots import BOTS
from tests.support import dealt, whole_games


def shares(hand):
    found = {}
    for option in advise(hand.view(hand.to_act)).options:
        found[option.action.verb] = found.get(option.action.verb, 0) + option.share
    return found


@pytest.mark.parametrize("amount", [13, 170, 990])
@pytest.mark.parametrize(("cards", "passes"), [("Ah As Ac Ad", 0), ("7s 8h 9c 9d", 1)])
def test_facing_any_size_it_never_passes_the_best_hand_nor_pays_with_a_beaten_one(
    amount, cards, passes
):
    hand = dealt(Classic(), 1000, 1000, cards=["Ks Kd 6h 6d", cards]).apply(f"raise {amount}")
    found = shares(hand)
    assert found["call" if passes else "pass"] == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "bluffs"), [("Ah Kh", "9c 9d", 1), ("Jc Td", "Ah Kh", 0)]
)
def test_it_bluffs_behind_frightening_open_cards_and_not_into_them(ours, theirs, bluffs):
    hand = dealt(Classic(), 1000, 1000, cards=[f"7s 8d {ours}", f"Js Qc {theirs}"])
    assert shares(hand)["raise"] == pytest.approx(bluffs, abs=0.3)


def test_among_several_it_reads_the_betting():
    hand = dealt(Classic(), 1000, 1000, 1000, cards=["7c 8s 9d Th", "7d 8c Js Qh", "Ks Qs 9s 7h"])
    assert shares(hand.play("raise 10", "pass"))["pass"] < 0.1
    assert shares(hand.play("raise 60", "raise 300"))["pass"] > 0.9


def test_in_points_it_claims_last_to_keep_a_large_pot_from_a_likely_winner():
    cards = ["9s 9d Ah Ad", "Ks Qd 7c 7s"]

    def claims(carried):
        hand = dealt(Points(), 500, 500, cards=cards, carried=carried)
        return shares(hand.play("open 3 4", "claim" if carried else "pass"))["claim"]

    assert (claims(0), claims(200)) == (0, 1)


def test_its_move_does_not_depend_on_what_it_has_thought_before():
    start, war = dealt(Classic(), 1000, 1000), ["raise 10", "raise 33", "raise 70", "raise 171"]
    for length in range(len(war)):
        advise(start.play(*war[:length]).view(length % 2))
    warm = advise(start.play(*war).view(0))
    for name in ("_solution", "_tree", "_classes", "_ladder"):
        getattr(heads_up, name).cache_clear()
    assert advise(start.play(*war).view(0)) == warm


@pytest.mark.parametrize(
    ("rules", "stacks", "actions"),
    [
        (Classic(), (1000, 20), []),
        (Classic(), (15, 1000), []),
        (Classic(cap=10), (1000, 1000), []),
        (Classic(min_raise=100), (1000, 100), []),
        (Classic(), (20_000, 20_000), ["raise 10", "raise 2500"]),
    ],
)
def test_it_raises_with_four_aces_however_short_or_deep_the_stacks(rules, stacks, actions):
    hand = dealt(rules, *stacks, cards=["Ah As Ac Ad", "7s 8h Kc Kd"]).play(*actions)
    assert shares(hand)["raise"] > 0.9


def test_it_does_not_bluff_on_against_players_who_never_give_up():
    hand = dealt(Classic(), 1000, 1000, 1000, cards=["7s 8h 9c Qd", "Ks Kd 6h 6d", "Js Jc Th 7c"])
    assert shares(hand.play(*(f"raise {10 * n}" for n in range(1, 31))))["pass"] == 1


def test_a_long_war_of_small_raises_is_played_to_its_end():
    hand, master, rng = (
        dealt(Classic(1), 300, 300, cards=["9h 9s 9c 9d", "Ks Qd Jc 7s"]),
        BOTS["master"](),
        Random(1),
    )
    hand = hand.play(*(f"raise {total}" for total in range(1, 61)))
    assert master.act(hand.view(0), rng).verb != "pass"


@settings(max_examples=25)
@given(whole_games())
def test_its_advice_is_a_distribution_over_legal_moves(states):
    for hand in states[:-1]:
        options = advise(hand.view(hand.to_act)).options
        chips = [hand.stakes[seat] + hand.stacks[seat] for seat in hand.contenders]
        if "raise" in hand.legal() and len(chips) == 2:
            assert any(option.action.verb == "raise" for option in options)
        assert sum(option.share for option in options) == pytest.approx(1, abs=1e-4)
        assert all(
            isinstance(hand.apply(each.action), Hand) and abs(each.value) < 500 for each in options
        )


def test_the_best_reply_to_it_gains_little():
    assert 0 < sum(map(exploitability, range(6))) / 6 < 0.06
