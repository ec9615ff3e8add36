"""The files of `hosting`, with only their paths and ports changed. rehearse.sh runs the rest."""

import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from tests.rooms import PATIENCE, Process, eventually
from tests.support import CARDS

pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="for Debian")]

ROOT = Path(__file__).parents[2]
HOSTING = ROOT / "hosting"
MANUAL = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/hosts/*.md"))
DAY = 24 * 3600


class Machine:
    """A folder that stands for the root, in which the units' commands are run by hand."""

    def __init__(self, root, port, closing):
        self.root, self.port, self._closing = root, port, closing
        self.data, self.backups = root / "var/lib/gorka", root / "var/backups/gorka"
        gorka = root / "opt/gorka/current/bin/gorka"
        for folder in (self.data, self.backups, gorka.parent):
            folder.mkdir(parents=True)
        gorka.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m gorka "$@"\n')
        gorka.chmod(0o755)

    def moved(self, text):
        return re.sub(r"(?=/(opt|var)/)", str(self.root), text.replace("8642", str(self.port)))

    def file(self, name):
        return self.moved((HOSTING / name).read_text())

    def commands(self, unit):
        lines = re.findall(r"^ExecStart=(.*)", self.file(unit), re.MULTILINE)
        return [shlex.split(line.replace("$$", "$").replace("%%", "%")) for line in lines]

    def start_room(self):
        [command] = self.commands("gorka.service")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self._room = self._closing.enter_context(subprocess.Popen(command, **pipes))
        self._closing.callback(self._room.terminate)
        assert self._room.stdout.readline(), self._room.communicate()

    def stop_room(self):
        """Returns its log."""
        self._room.terminate()
        return self._room.communicate(timeout=PATIENCE)[1]

    def back_up(self):
        """As systemd does, it stops at the first command that fails."""
        commands = self.commands("gorka-backup.service")
        return all(subprocess.run(each).returncode == 0 for each in commands)

    def old_backup(self, name, days):
        (self.backups / name).touch()
        os.utime(self.backups / name, (time.time() - days * DAY,) * 2)
        return self.backups / name


@pytest.fixture
def machine(tmp_path, free_ports, closing):
    return Machine(tmp_path / "root", *free_ports(1), closing)


@pytest.fixture
def hosted(machine, caddy):
    machine.start_room()
    return caddy(machine.file("Caddyfile"))


def test_a_hand_played_over_https_is_backed_up_and_restored(machine, hosted, program):
    ann = program(hosted).create("Ann")
    bob = program(hosted).open(ann.table_id).do("join", name="Bob")
    assert ann.get("/invitation").json()["links"][0]["url"].startswith(f"{hosted.url}/")
    ann.do("start").until(lambda: ann.hand and ann.hand["phase"] != "choosing")
    (ann if "legal" in ann.you else bob).move("pass")
    result = ann.until(lambda: ann.hand.get("result"))

    expired = machine.old_backup("2020-01-01-040000.db", 14.5)
    kept = {machine.old_backup("2020-01-02-040000.db", 13.5), machine.old_backup("mine.db", 99)}
    assert machine.back_up()
    left = set(machine.backups.iterdir())
    assert (expired in left, kept < left) == (False, True)
    [backup] = left - kept

    machine.stop_room()
    for file in machine.data.iterdir():
        file.unlink()
    [restore] = re.findall(r"^runuser -u gorka -- (.* restore .*)", MANUAL, re.MULTILINE)
    subprocess.run(shlex.split(machine.moved(restore).replace("FILE", backup.name)), check=True)
    machine.start_room()
    seat = ann.id
    assert ann.is_cut_off()
    assert ann.open(ann.table_id).id == seat
    assert ann.hand["result"] == result


def test_a_failed_backup_deletes_no_older_one(machine):
    last = machine.old_backup("2020-01-01-040000.db", 99)
    assert not machine.back_up()
    assert list(machine.backups.iterdir()) == [last]


def test_the_limits_go_by_the_players_own_address(machine, hosted, program):
    def make_table(player, **headers):
        return player.http.post("/tables", json={"name": "Ann"}, headers=headers).status_code

    eager, other = (program(hosted.seen_from(each)) for each in ("127.0.0.2", "127.0.0.3"))
    assert 429 in (make_table(eager, **{"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(100))
    assert make_table(other) == 201
    assert "127.0.0.2 was refused: too_many_tables" in machine.stop_room()


def test_plain_http_only_leads_to_https_and_no_link_is_logged(machine, caddy, program):
    front = caddy(machine.file("Caddyfile"))
    address, host = f"http://127.0.0.1:{front.http_port}/t/link", {"Host": "cards.example.org"}
    moved = httpx.get(address, headers=host, trust_env=False)
    assert (moved.status_code, moved.headers["Location"]) == (308, f"{front.url}/t/link")

    assert program(front).http.get("/tables/secret-link").status_code == 502
    eventually(lambda: front.log.read_text().count("connection refused") >= 2)  # and /healthz
    assert "secret-link" not in front.log.read_text()


@pytest.mark.extra
def test_a_table_keeps_to_one_of_several_processes_and_outlives_it(
    postgres, caddy, program, closing
):
    rooms = []
    for _ in range(2):
        rooms.append(Process(postgres.url, CARDS, flags=["--public-url", "cards.example.org"]))
        closing.callback(rooms[-1].stop)
    [proxy] = re.findall(r"```caddyfile\n(.*?)```", MANUAL, re.DOTALL)
    ports = (each.port for each in rooms)
    proxy = re.sub(r"10\.[\d.]+:8642", lambda _: f"127.0.0.1:{next(ports)}", proxy)
    shipped = (HOSTING / "Caddyfile").read_text().partition("\treverse_proxy")[0]
    front = caddy(f"{shipped}{proxy}}}\n")

    ann = program(front).create("Ann")
    bob = program(front).open(ann.table_id).do("join", name="Bob")
    watchers = [program(front).open(ann.table_id) for _ in range(6)]
    ann.do("start").move("raise 20")
    bob.turn()
    rooms[0].stop()
    if not ann.is_cut_off(within=2):  # the table is at the other one
        rooms[0].start()
        rooms[1].stop()
    assert all(each.is_cut_off() for each in (ann, bob, *watchers))
    bob.open(ann.table_id).move("raise 30")
    assert ann.open(ann.table_id).move("call").actions[2:] == ["raise 20", "raise 30", "call"]
    assert ann.get("/invitation").json()["links"][0]["url"].startswith(front.url)


def install(*args):
    """Never as root, so that it can't install anything here."""
    command = ["bash", "-c", (HOSTING / "install.sh").read_text(), "install.sh", *args]
    user = 65534 if os.geteuid() == 0 else None
    ran = subprocess.run(command, user=user, cwd="/", capture_output=True, encoding="utf-8")
    assert ran.returncode == 1
    return ran.stderr


@pytest.mark.parametrize("args", [[], ["--help"], ["cards", "example.org"]])
def test_the_installer_asks_for_one_domain(args):
    assert install(*args) == "Give the room's domain, like this: install.sh cards.example.org\n"


@pytest.mark.parametrize(
    "typed",
    ["", "cards", "127.0.0.1", "a.org:8443", "a.org/gorka", "a..org", "a b.org", "*.a.org"],
)
def test_the_installer_refuses_what_is_not_a_domain(typed):
    assert install(typed).startswith(f"'{typed}' isn't a domain.")


@pytest.mark.parametrize(
    ("typed", "domain"),
    [("https://Cards.example.org/", "cards.example.org"), ("HTTP://Горка.РФ.", "горка.рф")],
)
def test_the_installer_finds_the_domain_in_an_address_and_asks_for_root(typed, domain):
    assert install(typed) == f"Run this as root: sudo install.sh {domain}\n"


def test_systemd_finds_no_fault_in_the_units(machine, tool):
    units = [machine.root / each.name for each in HOSTING.glob("gorka*")]
    for unit in units:
        unit.write_text(machine.file(unit.name))
    ran = subprocess.run([tool("systemd-analyze"), "verify", *units], capture_output=True)
    assert (len(units), ran.returncode) == (3, 0)
    assert b"gorka" not in ran.stderr  # an unknown setting is only warned of


def test_shellcheck_finds_no_fault_in_the_scripts(tool):
    scripts = [HOSTING / "install.sh", *Path(__file__).parent.glob("*.sh")]
    assert subprocess.run([tool("shellcheck"), *scripts]).returncode == 0
