from random import Random

import pytest

from gorka import Classic, Hand
from gorka.room.services import bot_move


@pytest.mark.parametrize("kind", ["random", "timid", "bold"])
def test_in_a_room_the_bots_bet_round_amounts(kind):
    rng, amounts = Random(1), []
    for _ in range(60):
        hand = Hand.deal(Classic(), [1000, 1000], rng=rng).play("ready", "ready", "raise 37")
        action = bot_move(kind, hand.view(1), rng.getrandbits(32), {})
        hand.apply(action)
        amounts += [action.amount] if action.verb == "raise" else []
    assert amounts
    assert {amount % 5 for amount in amounts} == {0}
