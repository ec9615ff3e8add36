import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import ifaddr
import pytest
import segno

from gorka.server.transport.listener import Listener


@pytest.fixture
def announced(gorka, monkeypatch, tmp_path):
    """What the command says on starting. It binds nothing, on a machine with one Wi-Fi card."""
    asked = []

    class Bound(socket.socket):
        def getsockname(self):
            return asked[0]

    def bind(host, port):
        asked.append((host, port))
        return Bound()

    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    monkeypatch.setattr("gorka.server.transport.listener.bind", bind)
    monkeypatch.setattr(Listener, "listen", lambda listener: listener.on_start())
    monkeypatch.setattr("gorka.server.transport.process.prepare_process", lambda: None)
    monkeypatch.setattr("gorka.server.logs.start_logging", lambda verbose: None)
    monkeypatch.setenv("GORKA_DB", str(tmp_path / "room.db"))
    monkeypatch.setenv("GORKA_NO_BROWSER", "1")
    return lambda *args: (gorka(*args).out, asked[0])


def test_the_room_listens_on_this_machine_alone_unless_told(announced):
    out, address = announced()
    assert address == ("127.0.0.1", 8642)
    assert ("http://localhost:8642" in out, "Only this machine" in out) == (True, True)
    assert "192.168" not in out


def test_variables_stand_in_for_flags_and_flags_win(announced, monkeypatch):
    monkeypatch.setenv("GORKA_HOST", "127.0.0.3")
    monkeypatch.setenv("GORKA_PORT", "1")
    monkeypatch.setenv("GORKA_PUBLIC_URL", "cards.example.org")
    out, address = announced("serve", "--port", "9000")
    assert address == ("127.0.0.3", 9000)
    assert "https://cards.example.org" in out


def test_lan_prints_the_address_and_its_qr_code(announced):
    out, address = announced("--lan", "--port", "9001")
    lines = [line for line in out.splitlines() if line.startswith("██")]
    dark = [[char in half for char in line] for line in lines for half in ("▄ ", "▀ ")]
    code = segno.make_qr("http://192.168.1.20:9001").matrix
    assert [row[2:-2] for row in dark[2 : 2 + len(code)]] == [list(map(bool, row)) for row in code]
    assert (address[0], "http://192.168.1.20:9001" in out) == ("0.0.0.0", True)


def test_a_busy_port_gets_a_clear_message(gorka):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = gorka("serve", "--port", port)
    assert (ran.status, f"port {port} is busy" in ran.err) == (1, True)


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's data folder and BROWSER")
def test_gorka_alone_opens_the_browser_and_keeps_its_tables_in_the_data_folder(tmp_path):
    env = os.environ | {"BROWSER": "echo %s", "XDG_DATA_HOME": str(tmp_path), "GORKA_PORT": "0"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "gorka"], env=env, **pipes) as room:
        try:
            opened = next(line for line in room.stdout if line.startswith("http"))
            url = re.fullmatch(r"(http://localhost:\d+)/#starter=[\w-]{43}\n", opened)[1]
            assert httpx.get(f"{url}/healthz", trust_env=False).status_code == 200
        finally:
            room.send_signal(signal.SIGINT)
        out, err = room.communicate(timeout=20)
    assert (room.returncode, err, "The tables are saved" in out) == (0, "", True)
    assert (tmp_path / "gorka" / "gorka.db").exists()


@pytest.mark.long
def test_the_way_to_the_first_deal_loads_no_numpy():
    code = (
        "import sys, gorka.cli, gorka.server.transport.listener; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
