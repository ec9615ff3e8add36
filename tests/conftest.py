import io
import signal
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from hypothesis import settings

from gorka.bots.workers import worker_pool
from gorka.cli.app import run
from tests.databases import either_database, postgres, sqlite  # noqa: F401
from tests.recipes import extended
from tests.rooms import Process, Program, Server

# Started in the background, we would hand "ignore Ctrl-C" down to every program that we test.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=300)
settings.register_profile("long", deadline=None, max_examples=5000)  # --hypothesis-profile long
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked as long")


def pytest_configure(config):
    if not config.getoption("hypothesis_profile"):
        settings.load_profile("seeded" if config.getoption("long") else "quick")


def pytest_collection_modifyitems(config, items):
    for item in items:
        given = getattr(getattr(item, "callspec", None), "params", {})
        kinds = [given.get(name) for name in ("either_database", "kind", "home")]
        if "postgres" in [*kinds, *getattr(item, "fixturenames", ())]:
            item.add_marker(pytest.mark.extra)
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[e for e in items if e.get_closest_marker("long")])
        items[:] = [each for each in items if not each.get_closest_marker("long")]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def plain_english_terminal(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / "data"))


@pytest.fixture(autouse=True)
def workers_at_full_priority(monkeypatch):
    """A room's workers give way to everything else, so the other tests would starve them."""
    monkeypatch.setattr("gorka.server.thinker.worker_pool", lambda n, humble: worker_pool(n))


@pytest.fixture
def gorka(capsys, monkeypatch):
    """Run a command line in this process, with these lines piped in."""

    def command(*args, typed=()):
        piped = "".join(f"{line}\n" for line in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped), encoding="utf-8"))
        status = run(list(map(str, args)))
        return Ran(status, *capsys.readouterr())

    return command


@pytest.fixture(scope="session")
def copy_with_additions(tmp_path_factory):
    return extended(tmp_path_factory.mktemp("extended"))


@pytest.fixture
def extended_gorka(copy_with_additions, monkeypatch):
    """Processes that the test starts get the Gorka of tests/recipes.py."""
    monkeypatch.setenv("PYTHONPATH", str(copy_with_additions))
    return copy_with_additions


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def database(request):
    """The store's and the server's tests put both kinds in its place."""
    return request.getfixturevalue("sqlite")


@pytest.fixture
def room(database, closing):
    """Start a room that deals these cards first. One that is `killable` is a process."""

    def start(*deals, killable=False, **more):
        server = (Process if killable else Server)(database.url, *deals, **more)
        closing.callback(server.stop)
        return server

    return start


@pytest.fixture
def program(closing):
    def start(server, secret=None):
        client = Program(server, secret)
        closing.callback(client.http.close)
        closing.callback(client.hang_up)
        return client

    return start


@pytest.fixture
def company(program):
    """Seat these people at a new table, the host first, and start the game."""

    def gather(server, *names, start=True, **settings):
        host = program(server).create(names[0], **settings)
        guests = [program(server).open(host.table_id).do("join", name=name) for name in names[1:]]
        if start:
            host.do("start")
            for each in [host, *guests]:
                each.until(lambda each=each: each.hand and each.hand["phase"] != "choosing")
        return [host, *guests]

    return gather
