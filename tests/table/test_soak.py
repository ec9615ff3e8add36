"""What holds of any table, after every step of random evenings."""

from collections import Counter
from random import Random

import pytest

from gorka.table.codec import event, restore
from gorka.table.commands import COMMANDS
from gorka.table.views.table import Views
from tests.table.evenings import PHONES, Evening


def some(quick, long):
    return pytest.mark.parametrize("evenings", [quick, pytest.param(long, marks=pytest.mark.long)])


def check_chips(table):
    match = table.match
    chips, pot = {each.name: each.chips for each in match.ledger}, match.carried
    if match.in_play:
        pot = match.hand.pot
        for seat, player in enumerate(match.players):
            chips[player] += match.hand.stacks[seat] - match.hand.starting_stacks[seat]
    assert sum(chips.values()) + pot == sum(each.brought for each in match.ledger)
    assert min(chips.values(), default=0) >= 0
    chairs = [each.seat for each in table.seated() if each.seat is not None]
    assert len(set(chairs)) == len(chairs) <= table.settings.seats
    assert sum(each.net for each in table.season) == 0


@pytest.mark.long
def test_no_chip_is_lost_though_every_command_is_obeyed():
    obeyed = set()
    for seed in range(200):
        for step in Evening(seed).steps(300):
            check_chips(step.after)
            obeyed.add(None if step.refusal else step.what.replace("link", "offer_seat"))
    assert set(COMMANDS) - obeyed == set()


@some(3, 40)
def test_a_table_comes_back_whole_from_its_events_and_catches_up_from_them_alone(evenings):
    for seed in range(evenings):
        stored, behind, missed = [], None, []
        for _, before, table, *_ in Evening(seed).steps(150):
            latest = event(before, table)
            stored = [*stored, latest] if 0 < len(stored) < 20 else [event(None, table)]
            assert restore(stored) == table
            behind, missed = behind or before, [*missed, latest]
            if len(missed) > table.serial % 4:
                behind, missed = restore(missed, behind), []
                assert behind == table


@some(2, 30)
@pytest.mark.parametrize("missing", [0, 0.5])
def test_views_made_from_earlier_ones_show_what_fresh_ones_would(missing, evenings):
    for seed in range(evenings):
        kept, rng = None, Random(seed)
        for _, _, table, moment, *_ in Evening(seed).steps(150):
            if rng.random() >= missing:
                kept, fresh = Views(table, moment, kept), Views(table, moment)
                assert kept.public == fresh.public
                for key in (None, *PHONES):
                    assert kept.private(key) == fresh.private(key)


def check_results(sheet, agreed, dealers):
    scores, stayed = sheet.scores, [each for each in sheet.scores if not each.out]
    assert (sheet.format, sheet.cut_short) == (agreed.format, False)
    assert (sheet.hands, sum(each.net for each in scores)) == (dealers.total(), 0)
    for each in scores:
        assert each.place == 1 + sum(other.place < each.place for other in scores)
    for each in stayed:
        assert each.place == 1 + sum(other.net > each.net for other in stayed)
    deals = [dealers[each.player] for each in stayed]
    assert max(deals, default=0) - min(deals, default=0) <= 1
    if agreed.format == "knockout":
        assert {each.brought for each in scores} == {agreed.chips}
    elif all(each.out is None for each in scores):
        assert set(deals) == {agreed.rounds}
    else:
        assert {each.out for each in scores} <= {None, "left"}
        assert max(deals, default=0) <= agreed.rounds


@some(1, 200)
@pytest.mark.parametrize("format", ["rounds", "knockout"])
@pytest.mark.parametrize("variant", ["classic", "points"])
def test_every_match_ends_with_no_chip_lost_and_the_deals_equal(variant, format, evenings):
    for seed in range(evenings):
        fixed = {"variant": variant, "format": format, "chips": Random(seed).choice([20, 45, 200])}
        evening = Evening(seed, real=False, without=("close", "end_evening"), **fixed)
        dealers = Counter()
        for _, before, table, *_ in evening.steps(5000):
            check_chips(table)
            if table.scoresheet:
                break
            if table.dealt.number > before.dealt.number:
                agreed = table.contest.agreed
                dealers[table.match.players[-1]] += 1
                if contest := before.contest:
                    assert set(table.match.players) == {each.player for each in contest.playing}
                    assert table.match.hand.rules.ante == agreed.rules.ante * 2**contest.level
        assert table.scoresheet, f"the match of seed {seed} doesn't end"
        check_results(table.scoresheet, agreed, dealers)
        assert table.settings.rules.ante in (5, 10)
