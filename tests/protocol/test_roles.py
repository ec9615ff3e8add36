"""Every command, from every role."""

import re
from pathlib import Path

import pytest

from gorka.table import commands

ROLES = ("nobody", "stranger", "removed", "watcher", "player", "stand-in", "owner")
WHY_NOT = {"nobody": "secret_needed", "stranger": "name_needed", "removed": "removed"}
TURN = {"hand": 1, "turn": 4}
# The lowest role that may give each command, and what the roles from `watcher` up are told if not.
COMMANDS = {
    ("stranger", None): {
        "join": {"name": "Zoe"},
        "watch": {"name": "Zoe"},
        "take_seat": {"token": "guessed"},
        "reclaim": {"player": "m1"},
        "withdraw": {},
        "agree": {"request": 1, "allow": True},
    },
    ("watcher", None): {
        "say": {"text": "hello"},
        "react": {"reaction": "wow"},
        "rename": {"name": "Zoe"},
        "leave": {},
        "prefer": {},
        "offer_seat": {"token": "t" * 32},
    },
    ("player", "seat_needed"): {
        "move": {"action": "pass", **TURN},
        "skip": TURN,
        "plan": {"blind": 20},
        "show": {"hand": 1},
        "next": {"hand": 1},
        "went_blind": {"hand": 1, "player": "m1", "amount": 10},
        "name_winners": {"hand": 1, "pot": 0, "players": ["m1"]},
        "enter_cards": {"hand": 1, "cards": {}},
        **{type: {} for type in ("sit_out", "sit_in", "rebuy")},
    },
    ("stand-in", "host_only"): {
        "add_bot": {"bot": "caller"},
        "add_person": {"name": "Zoe"},
        "undo": {"step": 1},
        "swap_chairs": {"player": "m1"},
        "remove": {"player": "m3"},
        "answer": {"request": 1, "allow": True},
        "configure": {"settings": {"chips": 500}},
        **{type: {} for type in ("start", "pause", "last_round", "play_on", "end_evening")},
    },
    ("owner", "host_only"): {"hand_over": {"player": "m3"}, "close": {}},
}
DECLARED_AS = {
    "stranger": "anyone",
    "watcher": "named",
    "player": "seated",
    "stand-in": "host",
    "owner": "owner",
}
HEADINGS = {
    "anyone with a secret": "anyone",
    "anyone with a name": "named",
    "a seated player": "seated",
    "the host, or anyone seated at a slow table": "convener",
    "the host": "host",
    "the owner": "owner",
}
NOT_YOU = {*WHY_NOT.values(), "seat_needed", "host_only", "owner_only"}


def test_the_room_takes_these_commands_and_each_has_the_role_that_the_protocol_gives_it():
    page = (Path(__file__).parents[2] / "docs/programmers/protocol.md").read_text(encoding="utf-8")
    documented, role = {}, None
    for cell in re.findall(r"^\| (.+?) \|", page.split("| command |")[1].split("\n\n")[0], re.M):
        role = HEADINGS.get(cell.strip("*"), role)
        documented |= dict.fromkeys(re.findall(r"`(\w+)`", cell), role)
    tried = {type: DECLARED_AS[lowest] for (lowest, _), each in COMMANDS.items() for type in each}
    tried["start"] = "convener"  # who at these live tables is the host
    assert (
        {type: command.role for type, command in commands.COMMANDS.items()} == documented == tried
    )


@pytest.fixture
def in_role(company, program):
    """A client in this role at a new table, where it is the owner's turn."""

    def seat(server, role):
        owner, bob, eve = company(server, "Ann", "Bob", "Eve")
        other = program(server, "a" * 32)
        if role == "nobody":
            del other.http.headers["Authorization"]
        other.open(owner.table_id)
        if role in ("removed", "watcher"):
            other.do("watch", name="Max")
        if role == "removed":
            owner.do("remove", player=other.id)
        if role == "stand-in":
            owner.hang_up()
            bob.until(lambda: bob.table["host"] == bob.id)
        return {"owner": owner, "stand-in": bob, "player": eve}.get(role, other)

    return seat


@pytest.mark.parametrize("role", ROLES)
def test_a_role_may_give_its_own_commands_and_no_others(room, in_role, role):
    server = room()
    client = None
    for (lowest, refusal), theirs in COMMANDS.items():
        for type, fields in theirs.items():
            client = client or in_role(server, role)
            before = server.load(client.table_id)
            error = client.refusal(type, **fields)
            if ROLES.index(role) >= ROLES.index(lowest):
                assert error not in NOT_YOU, type
            else:
                standing_in = (role, lowest) == ("stand-in", "owner")
                assert error == ("owner_only" if standing_in else WHY_NOT.get(role, refusal)), type
            if error:
                assert server.load(client.table_id) == before, type
            else:
                client = None


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("action", ["pass", "p1 pass"])
def test_only_a_seats_holder_moves_for_it(room, in_role, role, action):
    client = in_role(room(), role)
    assert (client.refusal("move", action=action, **TURN) is None) == (role == "owner")


def test_not_even_the_owner_moves_for_another(room, company):
    ann, _, _ = company(room(), "Ann", "Bob", "Eve")
    ann.move("raise 10")
    assert ann.refusal("move", action="p2 pass", hand=1, turn=5) == "not_your_turn"
