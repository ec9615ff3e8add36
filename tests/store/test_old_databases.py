"""What a release stored opens whole in every later one. These files must never be made again."""

import shutil
import sqlite3
from contextlib import closing

from gorka import read_records
from tests.support import DATA

TABLE = "zatfjcdh6meffba5x2ck"


def test_a_database_of_the_first_schema(tmp_path, database, gorka, room, program):
    with closing(sqlite3.connect(tmp_path / "room.db")) as db:
        db.executescript((DATA / "room_0001.sql").read_text(encoding="utf-8"))
    if database.shared:
        assert gorka("restore", tmp_path / "room.db", "--db", database.url).status == 0
    server = room()
    ann, bob = (program(server, letter * 32).open(TABLE) for letter in "ab")

    assert [each["name"] for each in ann.table["people"]] == ["Аня", "Bob", "Caller"]
    assert [each["chips"] for each in ann.table["ledger"]] == [990, 995, 990]
    assert [each["net"] for each in ann.table["season"]] == [10, -10]
    assert [line["text"] or line["reaction"] for line in ann.lines] == ["Привет", "wow"]
    assert (ann.table["requests"][0]["player"], ann.you["plan"]["expose"]) == (ann.id, 1)
    assert (ann.hand["pot"], ann.hand["carried_in"]) == (50, 25)
    assert ann.you["cards"] == ["9s", "9d", "9c", "8s"]
    assert [each["id"] for each in bob.http.get("/tables").json()["tables"]] == [TABLE]

    ann.move("pass")
    bob.move("pass").until(lambda: bob.hand["result"])
    hands = [record.hand for record in read_records(bob.get("/record").content)]
    assert [hand.rules.variant for hand in hands] == ["classic", "points", "points"]
    assert None not in hands[0].cards[0]  # she showed them


def test_a_file_of_the_second_schema_with_a_snapshot_behind_its_hand(
    tmp_path, database, gorka, room, program
):
    shutil.copyfile(DATA / "room_0002.db", tmp_path / "room.db")
    if database.shared:
        assert gorka("restore", tmp_path / "room.db", "--db", database.url).status == 0
    server = room()
    ann, bob = (program(server, letter * 32).open("xttqxcfmx6s322wrgsuz") for letter in "ab")

    assert [each["chips"] for each in ann.table["ledger"]] == [990, 1010]
    assert (ann.hand["number"], ann.actions[2:], bob.lines[0]["text"]) == (
        22,
        ["raise 30"],
        "Твой ход",
    )
    assert ann.you["cards"] == ["Ks", "Qd", "Jc", "7s"]
    assert [each["chips"] for each in ann.move("call").table["ledger"]] == [950, 1050]
    assert len(read_records(bob.get("/record").content)) == 22
