"""Whatever is sent, the room answers, and what it refuses changes nothing."""

import json

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from gorka.room.limits import Limits, Rate
from tests.fuzzing import ANYTHING, spoilt
from tests.protocol.test_roles import COMMANDS

SETTINGS = {"variant": "classic", "preset": "book", "seats": 4, "chips": 500, "timer": 600}
SETTINGS |= {"hints": True, "options": {"ante": 5, "wild": ["6c", "Q"], "cap": 100}}
SOUND = [
    {"type": type, "id": "fuzz", **fields}
    for commands in COMMANDS.values()
    for type, fields in commands.items()
] + [{"type": "configure", "id": "fuzz", "settings": SETTINGS}] * 8
BODIES = {
    "/tables": {"name": "Ann", "settings": SETTINGS, "bots": ["timid"], "start": True},
    "/odds": {
        "hands": ["Ah Kh 7h 8c", "9c 9d 6h 6s"],
        "variant": "classic",
        "options": {"ante": 5},
    },
}
NO_LIMITS = {key: Rate(1e9, 1e9) for key, was in Limits()._asdict().items() if type(was) is Rate}
one_room = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def server(room, caplog):
    yield room(limits=NO_LIMITS)
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def ann(server, company):
    return company(server, "Ann", "Bob")[0].move("pass")


@pytest.fixture
def seated():
    """Those at the table that the frames go to, Ann first."""
    return []


def as_frame(value):
    return json.dumps(value).encode()


FRAMES = st.one_of(
    *(spoilt(SOUND) for _ in range(5)), ANYTHING.map(as_frame), st.binary(), st.text()
).filter(
    lambda frame: len(str(frame)) < 12_000  # a larger one would close the socket
)


@pytest.mark.long
@one_room
@given(FRAMES, st.booleans())
def test_any_frame_is_answered_and_a_refused_one_changes_nothing(
    server, company, seated, frame, hand_over
):
    if not seated:
        seated += company(server, "Ann", "Bob", "Eve", seats=4)
        for each in seated[:2] if hand_over else ():
            each.move("pass")
    ann = seated[0]
    ann.refusal("no such command")  # by now she has heard all that went before
    before, heard = server.load(ann.table_id), len(ann.heard)
    if isinstance(frame, dict):
        frame = as_frame(frame | ({"turn": ann.hand["turn"]} if frame.get("turn") == 4 else {}))
    assume("pong" not in str(frame))  # which needs no answer
    ann.socket.send(frame)
    ann.refusal("no such command")
    reply, _ = (each for each in map(json.loads, ann.heard[heard:]) if "id" in each)
    if reply["type"] == "refused":
        assert (reply["error"] != "room_fault", bool(reply["message"])) == (True, True)
        assert (server.load(ann.table_id), len(ann.heard)) == (before, heard + 2)
    else:
        assert server.load(ann.table_id).version > before.version  # so what it saved can be read
        while seated:
            seated.pop().hang_up()


@pytest.mark.long
@one_room
@given(
    st.sampled_from(list(BODIES)).flatmap(lambda at: st.tuples(st.just(at), spoilt([BODIES[at]])))
)
def test_any_body_gets_an_answer_or_a_refusal(ann, request_to):
    path, body = request_to
    answer = ann.http.post(path, content=as_frame(body))
    assert answer.status_code < 500
    assert answer.is_success or answer.json()["message"]
    if answer.status_code == 201:
        assert ann.server.load(answer.json()["id"]).version == 0
