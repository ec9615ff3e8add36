"""The command line and the figures that `strength.py` and `local_reply.py` share."""

import argparse
import time
from pathlib import Path

from runs import gains

from gorka import preset
from gorka.analysis.policy import network
from gorka.arena.scores import estimate

SEED = "measured"
"""Tune with any other."""


def arguments(about, rows, **lists):
    """Each of `lists` is a flag that takes names with commas between, and its default."""
    parser = argparse.ArgumentParser(description=about.partition("\n")[0])
    parser.add_argument("rows", nargs="*", default=list(rows), metavar="GAME:SEATS[:friendly]")
    parser.add_argument("--boards", type=int, help="in place of each row's own number")
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--weights", type=Path, help="in place of the shipped weights.zip")
    for name, default in lists.items():
        parser.add_argument(f"--{name}", default=default, help=f"default: {default}")
    flags = parser.parse_args()
    if not flags.boards and (odd := set(flags.rows) - set(rows)):
        parser.error(f"give --boards for {', '.join(odd)}")
    network.WEIGHTS = flags.weights or network.WEIGHTS
    return flags


def table_of(row):
    """Its rules and its number of seats."""
    variant, seats, name, *_ = *row.split(":"), "book"
    return preset(name, variant), int(seats)


def measured(row, seed, boards, player, rival):
    began = time.process_time()
    mean, (_, high) = estimate(gains(*table_of(row), seed, boards, player, rival))
    spent = f"{boards} boards, {time.process_time() - began:.0f} s"
    return f"{mean:+7.3f} ± {high - mean:.3f} antes a hand ({spent})"
