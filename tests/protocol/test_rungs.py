"""A table of the hill is asked for by its rung, and says that it is that rung's."""

import pytest


def rungs_listed(person):
    return [each["rung"] for each in person.http.get("/tables").json()["tables"]]


def test_every_rung_of_the_offer_is_a_match_against_its_bots(room, program):
    server = room()
    ladder = program(server).http.post("/session").json()["hill"]
    assert ladder[0] == {"name": "kolobok", "bots": ["kolobok"], "hands": 12}
    assert ladder[-1] == {"name": "master", "bots": ["master", "koschei"], "hands": 12}
    for rung in ladder:
        ann = program(server).create("Ann", order={"rung": rung["name"]})
        assert [each["bot"] for each in ann.table["people"]] == [None, *rung["bots"]]
        settings = ann.table["settings"]
        hands = settings["rounds"] * len(ann.table["people"])
        assert rung["hands"] == (None if settings["format"] == "knockout" else hands)
        assert [ann.table["rung"]] == rungs_listed(ann) == [rung["name"]]


def test_a_table_is_a_rungs_only_while_it_has_its_players_and_its_rules(room, program):
    ann = program(room()).create("Ann", order={"rung": "kolobok"})
    usual = {"format": "rounds", "rounds": 6}
    others = [{"rounds": 5}, {"variant": "points"}, {"options": {"ante": 5}}, {"preset": "book"}]
    for other in (*others, {"chips": 50}):
        assert ann.do("configure", settings=usual | other).table["rung"] is None
    for other in ({"timer": 30}, {"hints": False}):
        assert ann.do("configure", settings=usual | other).table["rung"] == "kolobok"
    bob = program(ann.server).open(ann.table_id).do("watch", name="Bob")
    assert (rungs_listed(ann), rungs_listed(bob)) == (["kolobok"], [None])
    assert bob.do("join", name="Bob").table["rung"] is None


@pytest.mark.parametrize(
    ("order", "error"),
    [({"rung": "timid"}, "bad_record"), ({"rung": "yaga", "bots": ["timid"]}, "bad_message")],
)
def test_a_rung_must_be_known_and_takes_no_other_players(room, program, order, error):
    assert (
        program(room()).http.post("/tables", json={"name": "Ann", **order}).json()["error"] == error
    )
