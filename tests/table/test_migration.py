"""Tables as 8b7fa9f stored them. Their file must never be made again."""

import json
import re

import pytest

from gorka.i18n import Words
from gorka.table import codec, migration, undo
from gorka.table.history import latest
from tests.support import DATA
from tests.table.sitting import Sitting

STORED = json.loads((DATA / "8b7fa9f" / "tables.json").read_text(encoding="utf-8"))


def opened(name):
    sitting = Sitting("Ann")
    sitting.table = codec.restore(STORED[name])
    return sitting


def test_a_table_of_the_hill_is_given_its_rung():
    assert opened("on the hill").public()["rung"] == "yaga"
    climb = opened("on the hill").table.contest.climb
    assert (climb.rung, climb.first_hand) == ("yaga", 1)
    assert opened("an evening with characters").public()["rung"] is None


def test_new_steps_are_laid_over_an_old_snapshot_and_its_old_steps():
    sitting = opened("on the hill")
    before = sitting.table
    assert before.member("m1").waits_for_next
    step = codec.event(before, sitting.do("Ann", "rename", name="Anna").table)
    assert codec.restore([*STORED["on the hill"], step]) == sitting.table


def test_the_steps_of_an_old_table_with_real_cards_can_be_undone():
    sitting = opened("real cards")
    assert sitting.public()["night"]["format"] == "evening"
    assert sitting.refusal("Ann", "swap_chairs", player="m1") is None  # from before the deal
    while sitting.table.scoresheet:
        sitting.do("Ann", "undo", step=sitting.public()["real_deck"]["undo"]["step"])
    assert [each.chips for each in sitting.match.ledger] == [1010, 990]


def test_an_old_step_that_undo_has_no_name_for_is_still_told():
    events = [
        re.sub(r'"command":"\w+"', '"command":"watch"', each) for each in STORED["real cards"]
    ]
    told = undo.step_told(codec.restore(events))
    assert Words("en").say(told, {}) == "the last change at the table"


def test_an_old_hand_of_a_shared_phone_stays_hidden_when_one_of_them_is_left_with_it():
    sitting = Sitting("Ann", company=["Bob"]).play("pass")
    old = json.loads(codec.event(None, sitting.table))
    del old["v"], old["dealt"]["covered"]
    sitting.table = codec.restore([json.dumps(old)])
    assert sitting.do("Ann", "leave", by="m2").private("Ann")["cards"][:2] == [None, None]


def test_a_damaged_old_hand_gets_no_new_checksum():
    stored = json.dumps(latest(Sitting("Ann", "Bob").play("pass").table).to_data())
    assert "covered" in migration.migrated_hand(stored, [{"m1", "m2"}])
    for damaged in (stored.replace("pass", "call"), stored[:-1], "[]"):
        assert migration.migrated_hand(damaged, [{"m1", "m2"}]) == damaged


def test_a_table_of_a_later_version_is_not_guessed_at():
    later = json.loads(codec.event(None, Sitting("Ann").table)) | {"v": migration.VERSION + 1}
    with pytest.raises(ValueError, match="unknown version"):
        codec.restore([json.dumps(later)])
