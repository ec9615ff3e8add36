"""What a person is offered, against what the table takes from him, at every kind of table."""

from random import Random

import pytest

from gorka.table import play
from gorka.table.commands import COMMANDS, OFFERED
from gorka.table.formats import FORMATS
from gorka.table.views.table import Views
from tests.support import any_action
from tests.table.sitting import Sitting

KEYS = ["Ann", "Bob", "Eve"]
WAYS = {"a phone each": {}, "one phone": {"company": ["Kim"]}}
WAYS["real cards"] = {"company": ["Kim"], "real": True}
# What is taken from a program, and has some effect, but that no person is asked to do.
UNOFFERED = {
    "join": lambda state, you: you.id or you.request,  # it renames, or takes a request back
    "plan": lambda state, you: state.real_deck,
    "rebuy": lambda state, you: state.match or you.rebuying,
    "start": lambda state, you: sum(each.chair is not None for each in state.ledger) < 2,
    "add_bot": lambda state, you: state.hand and not state.hand.result,  # to a chair kept for it
    "end_evening": lambda state, you: state.last_round == () or (state.match and state.match.over),
    "play_on": lambda state, you: state.match and state.match.over,
}


def fields_for(sitting, type, key, rng):
    table, newcomer = sitting.table, f"Guest {rng.getrandbits(40)}"
    seated = [each.name for each in table.seated()] or [table.owner]
    return {
        "join": {"name": newcomer},
        "rename": {"name": newcomer},
        "add_person": {"name": newcomer},
        "add_bot": {"bot": "random"},
        "plan": {"expose": rng.randint(1, 2)},
        "show": {"hand": table.dealt.number},
        "swap_chairs": {"player": table.holder(key).id if table.holder(key) else table.owner},
        "remove": {"player": rng.choice(seated)},
        "hand_over": {"player": next((e.id for e in table.members if e.is_person), table.owner)},
        "configure": {"settings": {"format": rng.choice(list(FORMATS)), "chips": 40}},
        "undo": {"step": table.steps_back[-1].id if table.steps_back else 0},
    }.get(type, {})


def take_a_step(sitting, rng):
    table, match, key = sitting.table, sitting.match, rng.choice(["Ann", *KEYS])
    if rng.random() < 0.3:
        type = rng.choice([*(each for each in OFFERED if each != "close"), *["start", "join"] * 3])
        sitting.refusal(key, type, **fields_for(sitting, type, key, rng))
    elif match.to_act and table.stage == "playing":
        action, mover = any_action(match.hand, rng), table.member(match.to_act)
        if mover.bot:
            sitting.table = play.move(table, mover.id, action, sitting.moment)
        else:
            sitting.play(str(action))
    elif match.in_play and not match.to_act:
        winner = match.players[match.hand.open_pot()[1][0]]
        pot = {"hand": table.dealt.number, "pot": len(match.hand.named)}
        sitting.refusal("Ann", "name_winners", players=[winner], **pot)
    else:
        sitting.refusal(key, "next", hand=table.dealt.number)
        sitting.wait(20)


def try_out(sitting, key, type, rng, **by):
    """Its refusal, and whether it changed anything."""
    before = sitting.table
    refusal = sitting.refusal(key, type, **fields_for(sitting, type, key, rng), **by)
    after, sitting.table = sitting.table, before
    return refusal, after != before


@pytest.mark.parametrize("steps", [25, pytest.param(400, marks=pytest.mark.long)])
@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("way", WAYS)
def test_what_is_offered_is_taken_and_what_is_of_use_is_offered(way, format, steps):
    rng, views, met = Random(f"{way} {format}"), None, set()
    names = KEYS[:1] if WAYS[way] else KEYS[:2]
    variant = rng.choice(["classic", "points"])
    sitting = Sitting(*names, **WAYS[way], format=format, variant=variant, chips=40)
    sitting.here, sitting.rng = set(KEYS), rng
    for _ in range(steps):
        take_a_step(sitting, rng)
        views = Views(sitting.table, sitting.moment, views)
        for key in KEYS:
            you = views.private(key)
            met.update(you.may)
            for type in OFFERED:
                refusal, changed = try_out(sitting, key, type, rng)
                if type in you.may:
                    names_nobody = type == "swap_chairs" and refusal == "not_seated"
                    assert refusal is None or names_nobody, (type, refusal)
                elif changed and not (sitting.table.undealt and COMMANDS[type].redeals):
                    assert UNOFFERED[type](views.public, you), type
            for each in you.company or ():
                for type in each.may:
                    assert try_out(sitting, key, type, rng, by=each.id)[0] is None, type
    assert len(met) > len(OFFERED) / 2


def test_a_bet_brings_the_offer_of_a_rebuy_with_it():
    sitting = Sitting("Ann", "Bob").play("pass").wait(20)
    views = Views(sitting.table, sitting.moment)
    assert "rebuy" not in views.private("Bob").may
    views = Views(sitting.play("raise 10").table, sitting.moment, views)
    assert views.only_bets
    assert "rebuy" in views.private("Bob").may


def test_a_closed_table_offers_only_its_record():
    assert Sitting("Ann", "Bob").do("Ann", "close").private("Ann")["may"] == ["download"]
