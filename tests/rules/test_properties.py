import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gorka import Action, Hand, IllegalAction, read_records, write_records
from tests.support import examples, whole_games


@given(whole_games())
def test_every_hand_ends(states):
    assert states[-1].finished
    assert all(hand.legal() for hand in states[:-1])


@given(whole_games())
def test_chips_are_conserved(states):
    total = sum(states[0].starting_stacks) + states[0].carried_in
    for hand in states:
        assert min(hand.stacks) >= 0
        assert sum(hand.stacks) + (hand.result.carried if hand.finished else hand.pot) == total


@given(whole_games())
def test_in_classic_nobody_wins_more_from_a_rival_than_he_risked(states):
    end = states[-1]
    paid = [end.rules.ante + stake for stake in end.stakes]
    for own, won in zip(paid, end.result.won, strict=True):
        assert end.rules.carries_pot or won <= sum(min(own, theirs) for theirs in paid)


ACTIONS = [
    *map(Action, ["ready", "pass", "call", "claim"]),
    *(Action(verb, amount) for verb in ("expose", "blind", "raise") for amount in range(42)),
    *(Action("open", cards=(i, j)) for i in range(6) for j in range(6)),
]


@examples(150)
@given(whole_games())
def test_legal_and_apply_agree(states):
    for hand in states:
        legal = hand.legal()
        for action in ACTIONS:
            promised = action.verb in legal
            if promised and action.amount is not None:
                promised = legal[action.verb][0] <= action.amount <= legal[action.verb][1]
            if promised and action.cards:
                promised = len(set(action.cards) & {1, 2, 3, 4}) == 2
            try:
                hand.apply(action)
            except IllegalAction:
                assert not promised
            else:
                assert promised


@given(whole_games())
def test_a_record_survives_writing_and_reading(states):
    assert [record.hand for record in read_records(write_records(states))] == states


@pytest.mark.long
@given(whole_games())
def test_a_record_from_any_view_replays_to_that_view(states):
    for seat in [None, *range(len(states[0].cards))]:
        views = [hand.view(seat) for hand in states]
        replayed = [record.hand.view(seat) for record in read_records(write_records(views))]
        assert replayed == views
        assert replayed[-1].stacks == states[-1].stacks


def visible_places(hand, seat):
    """Worked out from the moves and the written rules, without asking for a view."""
    if hand.phase == "choosing":
        return set()
    places, points, seats = set(), hand.rules.variant == "points", range(len(hand.cards))
    for owner, action, *_ in hand.moves:
        turned = {"ready": (3, 4), "expose 1": (1, 4), "expose 2": (1, 2)}.get(str(action), ())
        places |= {(owner, number - 1) for number in action.cards or turned}
    whole = {seat} if seat is not None and (not points or hand.rules.look_at_closed) else set()
    said = [(move.seat, move.action.verb) for move in hand.moves]
    stayed = [owner for owner in seats if (owner, "pass") not in said]
    if hand.finished and points and any(verb == "claim" for _, verb in said):
        whole |= set(seats)
    if hand.finished and not points and len(stayed) > 1:
        whole |= set(stayed)
    return places | {(owner, place) for owner in whole for place in range(4)}


@given(whole_games(), st.randoms(use_true_random=True))
def test_a_view_does_not_change_when_hidden_cards_do(states, rng):
    for hand in states:
        seat = rng.choice([None, *range(len(hand.cards))])
        view = hand.view(seat)
        visible = {(i, j): hand.cards[i][j] for i, j in visible_places(hand, seat)}
        assert {card for held in view.cards for card in held} - {None} == set(visible.values())
        rest = [card for card in hand.rules.deck if card not in visible.values()]
        rng.shuffle(rest)
        cards = [
            [visible.get((i, j)) or rest.pop() for j in range(4)] for i in range(len(hand.cards))
        ]
        other = Hand.deal(hand.rules, hand.starting_stacks, cards, carried=hand.carried_in)
        other = other.play(*(move.action for move in hand.moves)).view(seat)
        assert other == view
        assert (other.result, other.combination) == (view.result, view.combination)
        assert pickle.dumps(other) == pickle.dumps(view)
