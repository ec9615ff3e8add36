"""An internet of our own, in network namespaces: a server, and homes behind routers that translate.

Nothing leads out of it. The names that the site is built with mean something only in here.
"""

import ctypes
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.support import missing

SERVER = "203.0.113.1"
SITE, RELAY, STUN = "site.test", "relay.test", "stun.test"
SITE_FLAGS = ["--relay", f"ws://{RELAY}:7447", "--stun", f"stun:{STUN}:3478"]
SITE_FLAGS += ["--turn", f"turn:family:cards@{STUN}:3478"]
PATH = f"{os.environ.get('PATH')}:/usr/sbin"
ROUTER = """table ip router {
  set strays { type ipv4_addr; flags dynamic; }
  chain out { type nat hook postrouting priority 100; oifname wan masquerade %s; }
  chain in { type filter hook input priority 0; iifname wan drop; }
  chain through {
    type filter hook forward priority 0;
    oifname wan ip daddr != { 203.0.113.0/24, 192.168.0.0/16 } add @strays { ip daddr } drop
  }
}"""


def program(*names):
    found = (shutil.which(name, path=PATH) for name in names)
    return next(filter(None, found), None) or missing(f"no {names[0]}")


class Place:
    """One namespace. It lasts as long as a process that waits on a pipe."""

    def __init__(self, closing):
        if not hasattr(os, "geteuid") or os.geteuid():
            missing("network namespaces need root")
        waiting = [program("unshare"), "--net", "sh", "-c", "echo; cat"]
        holder = subprocess.Popen(waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        closing.enter_context(holder).stdout.readline()
        self.closing, self.pid, self.path = closing, holder.pid, f"/proc/{holder.pid}/ns/net"
        self.ip("link set lo up")
        # An IPv6 address comes a second late, which a browser takes for a change of network.
        self.run("sysctl", "-qe", "net.ipv6.conf.default.disable_ipv6=1")

    def run(self, name, *arguments, text=None):
        with self.entered():
            command = [program(name), *arguments]
            return subprocess.check_output(command, input=text, encoding="utf-8")

    def ip(self, *commands):
        self.run("ip", "-batch", "-", text="\n".join(commands) + "\n")

    def start(self, *command):
        with self.entered():
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            started = self.closing.enter_context(subprocess.Popen(command, **quiet))
        self.closing.callback(started.kill)
        return started

    @contextmanager
    def entered(self):
        """The sockets, threads and processes that are made meanwhile stay in it."""
        with Path("/proc/thread-self/ns/net").open() as back, Path(self.path).open() as there:
            _enter(there)
            try:
                yield self
            finally:
                _enter(back)

    def bridge(self, address):
        self.ip("link add lan type bridge", f"addr add {address}/24 dev lan", "link set lan up")

    def plug(self, other, name, address, gateway):
        """Into this one's bridge. Gives the name of this end."""
        end = f"to{other.pid}{name}"
        self.ip(
            f"link add {end} type veth peer name {name} netns {other.pid}",
            f"link set {end} master lan up",
        )
        other.ip(
            f"addr add {address}/24 dev {name}",
            f"link set {name} up",
            f"route add default via {gateway}",
        )
        return end


def _enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
        raise OSError(ctypes.get_errno(), "setns")


class Internet(Place):
    def __init__(self, closing):
        super().__init__(closing)
        self.bridge(SERVER)
        self.homes = []

    def home(self, strict=False):
        self.homes.append(Home(self, len(self.homes) + 1, strict))
        return self.homes[-1]

    def coturn(self, folder, relays):
        """It tells phones their outside addresses, and carries their traffic if it `relays`."""
        flags = ["-n", "--no-cli", "--no-tls", "--no-dtls", "--log-file=stdout", f"-L{SERVER}"]
        flags += [f"--pidfile={folder}/turn.pid", f"--db={folder}/turn.db", "--relay-threads=1"]
        account = ["--lt-cred-mech", "--realm=test", "--user=family:cards", f"-E{SERVER}"]
        self.start(program("turnserver"), *flags, *(account if relays else ["--stun-only"]))

    def strays(self):
        """Every address beyond it to which anything was sent."""
        sets = (e.run("nft", "-j", "list set ip router strays") for e in self.homes)
        return [
            each
            for found in sets
            for each in json.loads(found)["nftables"][1]["set"].get("elem", [])
        ]


class Home(Place):
    """A `strict` router takes a new port for each destination, as some mobile networks do."""

    def __init__(self, internet, number, strict):
        super().__init__(internet.closing)
        self._net, self._hosts = f"192.168.{number}", count(2)
        self.bridge(f"{self._net}.1")
        internet.plug(self, "wan", f"203.0.113.{10 + number}", SERVER)
        self.run("sysctl", "-q", "net.ipv4.ip_forward=1")
        self.run("nft", "-f", "-", text=ROUTER % ("fully-random" * strict))

    def phone(self):
        return self.take_in(Place(self.closing))

    def take_in(self, phone):
        """One that was on another network leaves it."""
        if hasattr(phone, "port"):
            phone.ip("link del wifi")
        phone.port = self.plug(phone, "wifi", f"{self._net}.{next(self._hosts)}", f"{self._net}.1")
        return phone
