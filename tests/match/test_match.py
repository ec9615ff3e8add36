from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gorka import Classic, GorkaError, IllegalAction, Match, Points
from tests.support import any_action, any_rules, examples


def seated(rules, **chips):
    match = Match(rules)
    for name, stack in chips.items():
        match = match.join(name, stack)
    return match


def passed_out(match, seed=1):
    """The match after one more hand, or the rest of this one, in which everyone passes."""
    match = match if match.in_play else match.deal(Random(seed))
    while match.in_play:
        usual = {"choosing": "ready", "opening": "open 1 2", "betting": "pass"}
        match = match.apply(usual[match.hand.phase])
    return match


def chips(match):
    return {account.name: account.chips for account in match.ledger}


def test_the_first_dealer_is_drawn_by_lot():
    match = seated(Classic(), a=100, b=100, c=100)
    dealers = Counter(match.deal(Random(seed)).players[-1] for seed in range(300))
    assert min(dealers[name] for name in "abc") > 70


def test_the_deal_moves_clockwise():
    match = passed_out(seated(Classic(), a=100, b=100, c=100))
    assert "".join(match.players) in "abcab"
    for _ in range(4):
        before, match = match.players, passed_out(match)
        assert match.players == (*before[1:], before[0])


@pytest.mark.parametrize("away", [Match.sit_out, Match.leave])
def test_the_deal_skips_whoever_is_away(away):
    match = passed_out(seated(Classic(), a=100, b=100, c=100))
    next_dealer, second, last_dealer = match.players
    assert passed_out(away(match, next_dealer)).players == (last_dealer, second)


def test_classic_needs_an_ante_and_points_needs_two():
    stacks = {"a": 9, "b": 10, "c": 19, "d": 20}
    assert set(seated(Classic(), **stacks).deal(Random(1)).players) == {"b", "c", "d"}
    match = seated(Points(), **stacks)
    with pytest.raises(IllegalAction, match="too few players"):
        match.deal(Random(1))
    assert set(match.rebuy("c", 1).deal(Random(1)).players) == {"c", "d"}


def test_what_changes_in_mid_hand_counts_from_the_next():
    match = seated(Classic(), a=100, b=100).deal(Random(1))
    changed = match.rebuy("a", 50).join("c").change_rules(Classic(ante=20))
    assert changed.hand == match.hand
    after = passed_out(changed).deal(Random(1))
    assert (after.hand.pot, sum(after.hand.starting_stacks)) == (60, 1250)


def test_an_unclaimed_pot_is_carried_into_the_next_hand():
    match = passed_out(passed_out(seated(Points(), a=100, b=100)))
    assert match.carried == 40
    assert match.deal(Random(1)).hand.pot == 60


def test_a_carried_pot_goes_back_to_each_payer_even_one_who_left():
    match = passed_out(seated(Points(), a=100, b=100, c=100)).leave("c").join("d", 100)
    match = passed_out(match)
    assert chips(match) == {"a": 80, "b": 80, "c": 90, "d": 90}
    for ended in (match.close(), match.change_rules(Classic()), match.leave("a").sit_out("b")):
        assert (chips(ended), ended.carried) == (dict.fromkeys("abcd", 100), 0)
    assert match.change_rules(Points(laps=2)).carried == 60


def test_a_carried_pot_goes_back_when_it_leaves_too_few_able_to_play():
    match = passed_out(seated(Points(), a=25, b=100))
    assert (match.hand.result.carried, match.carried) == (20, 0)
    assert chips(match) == {"a": 25, "b": 100}


def test_closing_voids_the_hand_in_play():
    match = seated(Classic(), a=100, b=100).deal(Random(1)).apply("blind 50").close()
    assert (chips(match), match.hands_dealt, match.in_play) == ({"a": 100, "b": 100}, 0, False)


def test_one_who_comes_back_has_his_own_chips():
    match = passed_out(seated(Classic(), a=100, b=100))
    assert match.leave("a").join("a").ledger == match.ledger


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (lambda match: match.join("f"), "table_full"),
        (lambda match: match.join("a"), "already_seated"),
        (lambda match: match.leave("a").join("f", seat=1), "seat_taken"),
        (lambda match: match.change_rules(Points()), "too_many_seated"),
        (lambda match: match.rebuy("z", 10), "not_in_the_match"),
        (lambda match: match.rebuy("a", 0), "too_small"),
        (lambda match: match.rebuy("a", 10**12), "too_large"),
        (lambda match: match.deal(Random(1)).deal(Random(1)), "hand_in_play"),
        (lambda match: match.apply("pass"), "hand_over"),
    ],
)
def test_refusals(step, cause):
    with pytest.raises(GorkaError) as refusal:
        step(seated(Classic(), a=50, b=50, c=50, d=50, e=50))
    assert refusal.value.cause == cause


@examples(60)
@given(st.lists(any_rules(), min_size=1, max_size=3), st.randoms(use_true_random=True))
def test_the_ledger_balances_after_every_step(games, rng):
    match = seated(games[0], a=30, b=30)
    for _ in range(400):
        name = rng.choice("abcdef")
        step, *arguments = rng.choice(
            [
                (Match.join, name, 20),
                (Match.rebuy, name, 15),
                (Match.sit_in, name),
                (rng.choice([Match.leave, Match.sit_out]), name),
                (Match.change_rules, rng.choice(games)),
                *[(Match.deal, rng)] * 4,
            ]
        )
        if match.in_play and rng.random() < 0.8:
            match = match.apply(any_action(match.hand, rng))
        else:
            with suppress(IllegalAction):
                match = step(match, *arguments)
        assert sum(account.net for account in match.ledger) + match.carried == 0
        assert all(account.chips >= 0 <= account.in_carried_pot for account in match.ledger)
    assert match.hands_dealt > 0
    assert sum(account.net for account in match.close().ledger) == 0


def test_a_known_hand_can_be_dealt_again_and_moves_can_name_their_player():
    match = Match(Classic()).join("Ann").join("Bob").join("Eve").sit_out("Eve")
    match = match.deal(cards=["Ah 9h 8h 7h", "Kh Qh Jh Th"], dealer="Ann")
    assert (match.players, str(match.hand.cards[0][0])) == (("Bob", "Ann"), "Ah")
    assert match.apply("ready", "Bob").to_act == "Ann"
    for name, cause in [("Ann", "out of turn"), ("Eve", "not dealt in")]:
        with pytest.raises(IllegalAction, match=cause):
            match.apply("ready", name)
