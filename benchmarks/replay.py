"""Replaying a record of 100,000 hands, beside only parsing it with tomllib. Needs Linux."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

from gorka import Hand, Record, preset, write_records
from gorka.bots import BOTS

HANDS = 100_000
PARSE = "import sys, tomllib; tomllib.load(open(sys.argv[1], 'rb'))"


def records():
    rng, bot, rules = Random(1), BOTS["random"](), preset()
    for number in range(HANDS):
        hand = Hand.deal(rules, [1000] * 4, rng=rng)
        while not hand.finished:
            hand = hand.apply(bot.act(hand.view(hand.to_act), rng))
        yield Record(hand, f"Hand {number}", ("North", "East", "South", "West"))


def measure(name, *args):
    start = perf_counter()
    with subprocess.Popen([sys.executable, *args], stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    print(f"  {name:28} {perf_counter() - start:6.1f} s  {usage.ru_maxrss / 1024:5.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands.toml")
        with file.open("w", encoding="utf-8") as out:
            out.writelines(write_records([record]) for record in records())
        print(f"\n{HANDS:,} hands, {file.stat().st_size / 2**20:.0f} MiB")
        measure("tomllib alone", "-c", PARSE, file)
        measure("gorka replay --json", "-m", "gorka", "replay", "--json", file)
        measure("gorka replay", "-m", "gorka", "replay", file)
