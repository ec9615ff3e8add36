"""A slow table in each kind of database."""

import pytest

from gorka.table.pace import DAY
from tests.support import CARDS


@pytest.mark.long
def test_a_turn_and_its_deadline_outlast_the_room(room, company):
    def listed(player):
        [table] = player.http.get("/tables").json()["tables"]
        return table["your_turn"], table["seconds_left"]

    server = room(CARDS, killable=True)
    ann, bob = company(server, "Ann", "Bob", days=3)
    until = ann.move("raise 10").table["wait"]["until"]
    server.stop()
    server.start()
    assert (listed(ann)[0], listed(bob)) == (False, (True, pytest.approx(3 * DAY, abs=600)))
    assert bob.open(ann.table_id).table["wait"]["until"] == until
    bob.move("raise 20")
    assert (listed(ann)[0], listed(bob)[0]) == (True, False)
