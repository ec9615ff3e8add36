"""Every command and every value that it takes, with the wrong thing typed or the machine at fault.

Commands and parameters come from the Typer app. Each ends in one line, which names the cause in the
reader's language, and leaves his files whole. The sweep reads Russian, as English can't hide in it.
"""

import re
import shutil
import socket
import sys
from functools import cache

import pytest
import typer

from gorka import read_records
from gorka.cli.app import app, run
from gorka.i18n import Words
from tests.databases import Sqlite
from tests.support import DATA, EXAMPLES

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")]

WORDS = Words("ru")
COMMANDS = typer.main.get_command(app).commands
USUAL = {
    "serve": {"port": "0", "no_browser": True, "db": "room.db"},
    "play": {"hands": "3", "seed": "1", "bots": "timid", "record": "hands.toml"},
    "join": {"link": "LINK", "name": "Eve", "hands": "1"},
    "rank": {"hands": "Ah 9h 8h 7h"},
    "replay": {"file": "hands.toml"},
    "odds": {"hand": "Ah 9h 8h 7h", "vs": "Kh Qh Jh Th", "variant": "points"},
    "solve": {"board": "Ah9h KsQd", "variant": "points"},
    "arena": {"bots": "caller timid", "hands": "4", "jobs": "1", "record": "hands.toml"},
    "review": {"file": "hands.toml", "seat": "1"},
    "stats": {"file": "hands.toml", "seat": "1"},
    "site": {"folder": "public"},
    "backup": {"file": "new.db", "db": "room.db"},
    "restore": {"file": "copy.db", "db": "room.db"},
    "prune": {"older_than": "100000", "db": "room.db"},
    "completion": {"shell": "bash"},
}
"""The least that each needs in order to work. One that isn't here must work with nothing."""

TEXTS = ["", "-1", "9" * 5000, "1e999", "²", "%s{0}[ъ\n\x1b[2J\udcff"]
OF_PATHS = ("FILE", "FOLDER", "BOT", "URL")
PATHS = {
    "loop": "ELOOP",
    "x" * 300: "ENAMETOOLONG",
    "letter.txt/inside": "ENOTDIR",
    "locked/inside": "EACCES",
    "secret": "EACCES",
    "folder": None,
    "dangling": None,
    "letter.txt": None,
    "torn.db": None,
    "/dev/zero": None,
}
"""With the cause that must be named, where every command has the same."""
LINKS = ["http://", "http://[::1/t/a", "http://127.0.0.1:99999/t/a", "http://127.0.0.1:PORT/t/a"]
URLS = ["sqlite://", "sqlite:///loop", "mysql://127.0.0.1:PORT/g", "postgresql://127.0.0.1:PORT/g"]
NAMES_ANOTHER_COMPUTER = {"host"}
"""Text there would be looked up on the network."""


def parameters(*metavars, but=()):
    return [
        pytest.param(command, param, id=f"{command} {param.name}")
        for command in COMMANDS
        for param in COMMANDS[command].params
        if not getattr(param, "is_flag", False) and param.name not in but
        if not metavars or (param.metavar or "").split(" ")[0] in metavars
    ]


def line(command, values=None, link=""):
    args, values = [command], USUAL.get(command, {}) | (values or {})
    for param in COMMANDS[command].params:
        value = values.get(param.name)
        value = link if value == "LINK" else value
        if value is None:
            continue
        if param.param_type_name == "option":
            args.append(param.opts[0] if value is True else f"{param.opts[0]}={value}")
        else:
            args += value.split(" ") if command in ("solve", "arena") else [value]
    return args


@pytest.fixture(scope="module")
def belongings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("belongings")
    hands = ["arena", "caller", "timid", "--hands=2", "--variant=points", "--json"]
    assert run([*hands, f"--record={folder / 'hands.toml'}"]) == 0
    assert run(["restore", str(DATA / "8b7fa9f" / "room.db"), f"--db={folder / 'room.db'}"]) == 0
    shutil.copy(folder / "room.db", folder / "copy.db")
    shutil.copy(EXAMPLES / "cautious.py", folder / "secret")
    (folder / "torn.db").write_bytes((folder / "room.db").read_bytes()[:5000])
    (folder / "letter.txt").write_text("Dear Ann,\n" * 50, encoding="utf-8")
    (folder / "folder").mkdir()
    (folder / "folder" / "kept").touch()
    return folder


@pytest.fixture
def attempt(belongings, tmp_path_factory, request):
    """Run a command among a user's files, and check how it ends and what it leaves."""
    from tests.sweeps import mishaps

    room = cache(lambda: request.getfixturevalue("room")())

    def table():
        server = room()
        host = request.getfixturevalue("program")(server).create("Ann", bots=["caller"] * 2)
        host.do("start").do("leave")
        return f"http://127.0.0.1:{server.port}/t/{host.table_id}"

    def attempt(command, values=None, mishap=None):
        folder = shutil.copytree(belongings, tmp_path_factory.mktemp("user") / "home")
        (folder / "loop").symlink_to("loop")
        (folder / "dangling").symlink_to("nowhere/at/all")
        (folder / "locked").mkdir(0)
        (folder / "secret").chmod(0)
        needs_table = command == "join" and "link" not in (values or {})
        args = line(command, values, table() if needs_table else "")
        status, err = mishaps.run(args, folder, mishap, lasts=command == "serve")
        for each in (folder, folder / "locked", *folder.glob("*.db"), folder / "secret"):
            each.chmod(0o700)
        check_ending(args, status, err)
        check_belongings(belongings, folder)
        shutil.rmtree(folder)
        return status, err

    return attempt


def check_ending(args, status, err):
    assert "Traceback" not in err, (args, err)
    assert status in (0, 1, 2, 130), (args, status, err)
    lines = err.splitlines()[: -1 if status == 2 else None]  # which adds where the help is
    assert len(lines) <= 1, (args, err)
    if status and lines:
        assert lines[0].startswith("gorka: "), (args, err)
        unquoted = re.sub(r"gorka \w+ .*|«.*»|\".*\"|\w+Error: .*", "", lines[0])
        assert re.search("[а-я]{3}", lines[0]), (args, err)
        assert not re.search(r"[a-z]+ [a-z]+ [a-z]+|Errno", unquoted), (args, err)


def check_belongings(before, after):
    for old in filter(lambda each: each.is_file(), before.rglob("*")):
        new = after / old.relative_to(before)
        if old.name == "room.db":
            query = "SELECT table_id, version FROM events"
            assert set(Sqlite(old).sql(query)) <= set(Sqlite(new).sql(query))
        elif old.name == "hands.toml":
            assert new.read_bytes().startswith(old.read_bytes())
            assert all(each.hand.finished for each in read_records(new.read_bytes()))
        else:
            assert new.read_bytes() == old.read_bytes(), old.name


@pytest.fixture
def dead_port():
    """It is ours, and nothing listens at it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield str(held.getsockname()[1])


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_reached(attempt, command):
    status, err = attempt(command)
    assert (status, err) == (0, "") or (command == "site" and "Node.js" in err)


@pytest.mark.parametrize("command", COMMANDS)
def test_whatever_goes_wrong_around_a_command(attempt, command):
    from tests.sweeps.mishaps import MISHAPS

    reads_a_record = USUAL.get(command, {}).get("file") == "hands.toml"
    for name in MISHAPS:
        asks = command in ("play", "join") or command not in USUAL
        unread = not asks and ("line" in name or ("input" in name and not reads_a_record))
        if unread or (command, name) in UNSEEN:
            continue
        values = {"file": "-"} if "input" in name and reads_a_record else {}
        if name == "data_folder_in_a_loop":
            values = {"db": None}
        status, err = attempt(command, values, name)
        assert err or not status or name == "output_that_nobody_reads", name
        if command != "site" and (cause := CAUSES.get((command, name)) or CAUSES.get(name)):
            assert WORDS(cause, most=100) in err, (name, err)


UNSEEN = {("serve", "closed_output")}
"""It serves on, and has no way to tell the test that it has begun."""
CAUSES = {
    "full_output": "system.ENOSPC",
    "ctrl_c": "system.interrupted",
    ("play", "zeros_for_input"): "error.input_not_text",
    ("join", "zeros_for_input"): "error.input_not_text",
    ("play", "endless_wrong_lines"): "error.input_makes_no_move",
    ("arena", "full_disk"): "system.EFBIG",
    ("serve", "data_folder_in_a_loop"): "system.ELOOP",
}


@pytest.mark.parametrize(("command", "param"), parameters(*OF_PATHS, but={"public_url", "turn"}))
def test_every_path(attempt, command, param):
    for path, cause in PATHS.items():
        bot = f"{path}:Cautious" + " timid" * (command == "arena")
        status, err = attempt(command, {param.name: bot if "BOT" in param.metavar else path})
        assert err or not status, path
        if cause and not (path == "secret" and command in ("site", "backup")):  # it is in the way
            assert WORDS(f"system.{cause}") in err, (path, err)


@pytest.mark.parametrize(("command", "param"), parameters("LINK", "URL"))
def test_every_address(attempt, command, param, dead_port):
    for address in URLS if param.name == "db" else LINKS:
        status, err = attempt(command, {param.name: address.replace("PORT", dead_port)})
        assert (status, bool(err)) == (1, True), address


def test_a_port_in_use(attempt):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"--port {port + 1}" in attempt("serve", {"port": str(port)})[1]


@pytest.mark.parametrize(("command", "param"), parameters(but=NAMES_ANOTHER_COMPUTER))
def test_every_value(gorka, belongings, tmp_path, monkeypatch, dead_port, command, param):
    monkeypatch.chdir(shutil.copytree(belongings, tmp_path / "home"))
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    monkeypatch.setenv("PATH", "")
    built = typer.main.get_command(app)
    monkeypatch.setattr("typer.main.get_command", lambda _: built)  # half of a short command's time
    monkeypatch.setattr("gorka.server.transport.listener.Listener.listen", lambda _: None)
    monkeypatch.setattr("gorka.server.transport.process.prepare_process", lambda: None)
    monkeypatch.setattr("gorka.server.logs.start_logging", lambda _: None)
    for text in TEXTS:
        args = line(command, {param.name: text}, f"http://127.0.0.1:{dead_port}/t/a")
        status, _, err = gorka(*args)
        check_ending(args, status, err)
        assert err or not status, args
